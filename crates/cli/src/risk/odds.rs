//! The odds of a battle fought to the end.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use risk_core::odds::BattleOdds;
use risk_core::{Army, UnitTable};
use serde::Serialize;

use super::grammar::{self, ATTACK};
use super::survey::Survey;
use crate::args::RiskOdds;
use crate::exit::bad_argument;
use crate::histogram;
use crate::page::{self, Page, STRONG, paint};
use crate::words::percent;

/// The most attacks that `odds` lists in a game.
const MOST_ATTACKS: usize = 10;

#[derive(Serialize)]
struct Chances {
    conquest: f64,
    attacker_losses: f64,
    defender_losses: f64,
    best_squad: Army,
}

/// The verb `odds risk`.
pub(crate) fn run(args: &RiskOdds) -> Result<()> {
    let (attack, defence) = (args.attack, args.defend);
    let odds = BattleOdds::new(&UnitTable::default(), attack, defence).map_err(bad_argument)?;
    if args.json {
        return page::print_json(&Chances {
            conquest: odds.conquest(),
            attacker_losses: odds.expected_attacker_losses(),
            defender_losses: odds.expected_defender_losses(),
            best_squad: odds.best_squad(),
        });
    }
    let mut page = Page::default();
    page.say(format!(
        "{attack} against {defence}: {}",
        verdict(&odds, |squad| squad.to_string())
    ));
    draw_attackers_losses(&odds, attack, &mut page);
    page.gap();
    page.say(paint(
        STRONG,
        format!(
            "Defenders lost, {:.1} on average",
            odds.expected_defender_losses()
        ),
    ));
    draw_losses(
        defence,
        odds.defending_survivors(),
        odds.conquest(),
        &mut page,
    );
    page.print()
}

fn verdict(odds: &BattleOdds, describe: impl Fn(Army) -> String) -> String {
    let conquest = paint(STRONG, percent(odds.conquest()));
    format!(
        "{conquest} to conquer. Send {} first.",
        describe(odds.best_squad())
    )
}

fn draw_attackers_losses(odds: &BattleOdds, attack: Army, page: &mut Page) {
    page.gap();
    page.say(paint(
        STRONG,
        format!(
            "Attackers lost, {:.1} on average",
            odds.expected_attacker_losses()
        ),
    ));
    draw_losses(
        attack,
        odds.attacking_survivors(),
        1.0 - odds.conquest(),
        page,
    );
}

/// Draws how many of an army's units are lost. `defeat` is the chance that all are.
fn draw_losses(army: Army, survivors: &[(Army, f64)], defeat: f64, page: &mut Page) {
    let mut losses = BTreeMap::from([(army.total(), defeat.max(0.0))]);
    for &(left, chance) in survivors {
        *losses.entry(army.total() - left.total()).or_default() += chance;
    }
    histogram::draw(&losses.into_iter().collect::<Vec<_>>(), page);
}

/// Answers `odds` in a game: for the attack named, or else for the best that the viewer could make.
pub(super) fn tell(survey: &impl Survey, about: &str, page: &mut Page) -> Result<()> {
    if about.is_empty() {
        return list(survey, page);
    }
    let parts = grammar::read(survey.map(), about, &ATTACK)?;
    let (from, to) = parts.route(survey)?;
    let attack = parts.units(survey.spare(from), survey.spare(from));
    ensure!(
        !attack.is_empty(),
        "{} has no unit to attack with",
        survey.map().name(from)
    );
    let odds = BattleOdds::new(&survey.unit_table(), attack, survey.force(to))?;
    page.say(format!(
        "{} from {} against {}: {}",
        survey.describe(attack),
        survey.map().name(from),
        survey.describe_territory(to),
        verdict(&odds, |squad| survey.describe(squad)),
    ));
    draw_attackers_losses(&odds, attack, page);
    Ok(())
}

fn list(survey: &impl Survey, page: &mut Page) -> Result<()> {
    let (map, table) = (survey.map(), survey.unit_table());
    let (mut attacks, mut too_large) = (Vec::new(), None);
    for from in survey.own().filter(|&from| !survey.spare(from).is_empty()) {
        let is_enemy = |&&to: &&_| !survey.is_own(to) && !survey.force(to).is_empty();
        for &to in map.neighbours(from).iter().filter(is_enemy) {
            match BattleOdds::new(&table, survey.spare(from), survey.force(to)) {
                Ok(odds) => attacks.push((odds.conquest(), from, to)),
                Err(cause) => too_large = Some(cause),
            }
        }
    }
    match (&attacks[..], too_large) {
        ([], None) => bail!("you have no units that could attack now"),
        ([], Some(cause)) => return Err(cause.into()),
        _ => attacks.sort_by(|one, other| other.0.total_cmp(&one.0)),
    }
    page.say("The chance of conquest with all that can attack (`odds TARGET` tells more):");
    for &(chance, from, to) in attacks.iter().take(MOST_ATTACKS) {
        let (defenders, attackers) = (survey.force(to).total(), survey.spare(from).total());
        let attack = format!(
            "{} ({defenders}) from {} ({attackers})",
            map.name(to),
            map.name(from)
        );
        page.hang(&format!("  {:>6}  ", percent(chance)), attack);
    }
    if let more @ 1.. = attacks.len().saturating_sub(MOST_ATTACKS) {
        page.say(format!("  and {more} more that are no better"));
    }
    Ok(())
}
