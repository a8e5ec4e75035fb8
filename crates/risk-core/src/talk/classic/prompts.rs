//! What each phase of classic Risk asks for, and reading the answers.

use tabletop_kit::Seat;
use tabletop_kit::talk::typed::plain;
use tabletop_kit::talk::words::{counted, listed};
use tabletop_kit::talk::{Page, Reading, Scene, TalkError};

use super::cards;
use super::guide::armies;
use crate::classic::{Classic, Command, Deal, Defence, Goal, Phase, SetUp, View};
use crate::odds::{RoundOdds, RoundOutcome};
use crate::talk::grammar::read_territory;
use crate::talk::line::TypedCount;
use crate::talk::rule_set::{Read, check_kinds};
use crate::talk::{commands, look};
use crate::unit_table::MOST_DEFENDERS;
use crate::{Army, RiskView, Territory};

pub(super) fn task(view: &View<'_>, seat: Seat) -> String {
    let reserve = view.board().reserve(seat);
    match view.phase() {
        _ if view.must_trade() => "you must `trade` a set".into(),
        Phase::Draft => "name a free territory to claim, or `auto`".into(),
        Phase::SetUp if view.rules().settings().set_up == SetUp::AtOnce => {
            format!("place {}: `place N NAME`, or `auto`", armies(reserve))
        }
        Phase::SetUp if view.placeable() > 1 => {
            format!("name a territory for 1 army, or `place 2 NAME` ({reserve} left), or `auto`")
        }
        Phase::SetUp => format!("name a territory for 1 army ({reserve} left), or `auto`"),
        Phase::PlaceNeutral { armies: 1 } => {
            "name a neutral territory for 1 neutral army, or `auto`".into()
        }
        Phase::PlaceNeutral { armies } => {
            let armies = counted(armies, "neutral army", "neutral armies");
            format!("place {armies} on neutral territories: `place N NAME`, or `auto`")
        }
        Phase::ChooseCapital => "name one of your territories as your capital, or `auto`".into(),
        Phase::Attack => "`attack`, `blitz`, `fortify` or `end`".into(),
        Phase::Defend { .. } => defence_question(view).unwrap_or_default(),
        Phase::MoveIn { from, to, least } => {
            let (to, most) = (view.map().name(to), view.spare(from, 1).total());
            format!("move how many into {to}? ({least} to {most})")
        }
        Phase::Fortify => "`fortify` again, or `end`".into(),
        _ => format!("place {}: `place N NAME`", armies(reserve)),
    }
}

pub(super) fn implied_verb(view: &View<'_>) -> Option<(&'static str, &'static str)> {
    view.seat_to_act()?;
    Some(match view.phase() {
        Phase::Attack => return None,
        Phase::Draft => ("claim", "a territory's name"),
        Phase::ChooseCapital => ("capital", "a territory's name"),
        Phase::Defend { .. } => ("defend", "a number of dice"),
        Phase::MoveIn { .. } => ("move-in", "a number"),
        Phase::Fortify => ("fortify", "`fortify 3 YOURS to YOURS`, `end`"),
        _ => ("place", "`place 3 TERRITORY`"),
    })
}

/// A word that is a verb only under other settings is left to be the start of a name.
pub(super) fn read(scene: &Scene<'_, Classic>, verb: &str, rest: &str) -> Option<Read<Classic>> {
    let (view, rules) = (&scene.view, scene.rules);
    let territory = |usage| read_territory(view.map(), rest, usage);
    let command = match (verb, view.phase()) {
        _ if commands::asks_for_cards(verb, rest) => {
            let mut page = Page::of(|page| cards::show(scene, page));
            look::tell_missions(scene, &mut page);
            return Some(Ok(Reading::Show(page)));
        }
        ("trade", _) => return Some(cards::trade(scene, rest)),
        ("place", Phase::PlaceNeutral { armies }) => {
            return Some(commands::place(scene, armies, rest));
        }
        ("claim", phase) if phase == Phase::Draft || rules.settings().deal == Deal::Draft => {
            territory("`claim TERRITORY`").map(|territory| Command::Claim { territory })
        }
        ("capital", _) if rules.settings().goal == Goal::Capitals => {
            territory("`capital TERRITORY`").map(|territory| Command::ChooseCapital { territory })
        }
        ("defend" | "roll", _) if rules.settings().defence == Defence::Choose => {
            let rest = plain(rest);
            let count = if rest.is_empty() { "all" } else { &rest };
            let complaint = "type how many dice defend";
            read_count(count.trim_start_matches("with"), MOST_DEFENDERS, complaint)
                .map(|dice| Command::Defend { dice })
        }
        ("move" | "move-in", Phase::MoveIn { from, .. }) => {
            let (rest, all) = (plain(rest), view.spare(from, 1).total());
            let count = rest.trim_start_matches("in").trim_end_matches(" in");
            read_count(count, all, "first type how many armies move in, or `all`")
                .map(|armies| Command::MoveIn { armies })
        }
        _ => return None,
    };
    Some(command.map(Reading::Send))
}

/// Reads a number of armies or dice, where the word `all` stands for `all`.
fn read_count(text: &str, all: u32, complaint: &str) -> Result<u32, TalkError> {
    match TypedCount::read(text.trim_end_matches(['.', '!'])) {
        Some(TypedCount::All) => Ok(all),
        Some(TypedCount::These(units)) => check_kinds::<Classic>(units).map(Army::total),
        None => Err(TalkError::unusable(complaint)),
    }
}

/// Where the attack that the viewer has to answer comes from, where it goes, and its dice.
fn attack_on_viewer(view: &View<'_>) -> Option<(Territory, Territory, u32)> {
    match view.phase() {
        Phase::Defend { from, to, armies } => view.seat_to_act().map(|_| (from, to, armies)),
        _ => None,
    }
}

/// It tells the whole attack and no secret, since it may stand alone on the attacker's screen.
fn defence_question(view: &View<'_>) -> Option<String> {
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
pub(super) fn defence_odds(view: &View<'_>) -> Option<Page> {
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
