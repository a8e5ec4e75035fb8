//! A defender's choice of dice.

use tabletop_kit::talk::Page;
use tabletop_kit::talk::words::{counted, listed};

use super::armies;
use crate::classic::{Phase, View};
use crate::odds::{RoundOdds, RoundOutcome};
use crate::unit_table::MOST_DEFENDERS;
use crate::{Army, RiskView, Territory};

/// Where the attack that the viewer has to answer comes from, where it goes, and its dice.
pub(super) fn attack_on_viewer(view: &View<'_>) -> Option<(Territory, Territory, u32)> {
    match view.phase() {
        Phase::Defend { from, to, armies } => view.seat_to_act().map(|_| (from, to, armies)),
        _ => None,
    }
}

/// It tells the whole attack and no secret, since it may stand alone on the attacker's screen.
pub(super) fn question(view: &View<'_>) -> Option<String> {
    let (from, to, attackers) = attack_on_viewer(view)?;
    let held = |it| format!("{} ({})", view.map().name(it), armies(view.armies(it)));
    Some(format!(
        "seat {} attacks {} from {} with {}: defend with {}, or `auto`",
        view.seat_in_turn()?,
        held(to),
        held(from),
        dice(attackers),
        listed(
            (1..=MOST_DEFENDERS).map(|count| format!("`{count}`")),
            "or",
            usize::MAX
        ),
    ))
}

/// What each side loses on average in this round, for each number of dice.
pub(super) fn odds(view: &View<'_>) -> Option<Page> {
    let (.., attackers) = attack_on_viewer(view)?;
    let mut page = Page::default();
    for defenders in 1..=MOST_DEFENDERS {
        let [squad, garrison] = [attackers, defenders].map(Army::soldiers);
        let odds = RoundOdds::new(view.unit_table(), squad, garrison).ok()?;
        let mean = |losses: fn(&RoundOutcome) -> Army| -> f64 {
            let outcomes = odds.outcomes().iter();
            outcomes
                .map(|it| it.probability() * f64::from(losses(it).total()))
                .sum()
        };
        page.say(format!(
            "With {} you lose {:.2} on average, and the attacker {:.2}.",
            dice(defenders),
            mean(RoundOutcome::defender_losses),
            mean(RoundOutcome::attacker_losses),
        ));
    }
    Some(page)
}

fn dice(count: u32) -> String {
    counted(count, "die", "dice")
}
