//! The odds of a blitz.

use std::collections::HashMap;

use tabletop_kit::talk::words::percent;
use tabletop_kit::talk::{Page, Scene, TalkError, Tone};
use tabletop_kit::{GameView, Message, Wording, msg};

use super::commands::{BLITZ, route};
use super::grammar::Forms;
use super::line::TypedCount;
use super::look;
use super::rule_set::{RiskRuleSet, check_kinds, describe_units};
use crate::odds::{BattleOdds, OddsError, battle_size};
use crate::sort::CompactSort;
use crate::wording::territory_name;
use crate::{Army, Blitz, RiskView, Territory, UnitTable};

const ODDS: Forms<'_> = Forms {
    usage: || msg!("`odds`, or `odds TARGET from YOURS`"),
    ..BLITZ
};
/// The most attacks that are listed.
const MOST_ATTACKS: usize = 10;
/// The sizes of the battles that are worked out for one list add up to no more than this.
const BUDGET: u64 = 2 * BattleOdds::MAX_SIZE;
/// What even the smallest battle counts for.
const LEAST_SIZE: u64 = 10_000;

/// Answers `odds`: for the attack named, or else for the best that the viewer could make.
pub(super) fn tell<G: RiskRuleSet>(scene: &Scene<'_, G>, about: &str) -> Result<Page, TalkError> {
    let (view, map) = (&scene.view, scene.view.map());
    if about.is_empty() {
        return list(scene);
    }
    let parts = ODDS.read(scene, about)?;
    let (from, to) = route(scene, &parts)?;
    check_attack(scene, from, to)?;
    let spare = view.spare(from, parts.floor.unwrap_or(1));
    let attack = check_kinds::<G>(parts.units(spare, spare))?;
    let (from, target) = (territory_name(map, from), look::describe(scene, to));
    match (parts.amount, parts.floor) {
        (Some(TypedCount::These(_)), Some(_)) => {
            return Err(TalkError::unusable(msg!(
                "give `with` or `until`, but not both"
            )));
        }
        _ if attack.is_empty() => {
            let reason = msg!("{from} has no unit to attack with", from);
            return Err(TalkError::unusable(reason));
        }
        _ => {}
    }
    let odds = BattleOdds::new(view.unit_table(), attack, view.army(to));
    let odds = odds.map_err(TalkError::unusable)?;
    let [units, squad] = [attack, odds.best_squad()].map(describe_units::<G>);
    let sides = msg!("{units} from {from} against {target}", units, from, target);
    Ok(scene.page_of(|page| odds.tell_attacker(sides, squad, page)))
}

/// The chance of one blitz, in a sentence.
pub(super) fn in_short<G: RiskRuleSet>(
    scene: &Scene<'_, G>,
    from: Territory,
    to: Territory,
) -> Result<Page, TalkError> {
    check_attack(scene, from, to)?;
    let odds = Blitz::new(from, to).odds(&scene.view);
    let chance = Tone::Strong.of(percent(odds.map_err(TalkError::unusable)?.conquest()));
    let [from, to] = [from, to].map(|territory| territory_name(scene.view.map(), territory));
    let sentence = msg!(
        "{chance} to conquer {to} from {from}, attacking to the end.",
        chance,
        to,
        from
    );
    Ok(scene.page_of(|page| page.say(sentence)))
}

/// There are odds for an attack that the holder of `from` could make, so a seat may ask what it has
/// to fear. Any other is refused as the viewer's attack would be.
fn check_attack<G: RiskRuleSet>(
    scene: &Scene<'_, G>,
    from: Territory,
    to: Territory,
) -> Result<(), TalkError> {
    let (view, map) = (&scene.view, scene.view.map());
    if let Some(land) = [from, to].into_iter().find(|&it| !view.is_seen(it)) {
        let land = territory_name(map, land);
        return Err(TalkError::unusable(msg!("the fog hides {land}", land)));
    }
    let refusal = |seat| view.board().check_target(map, seat, from, to).err();
    let is_possible = view
        .board()
        .owner(from)
        .is_some_and(|it| refusal(it).is_none());
    match view.viewer().seat().and_then(refusal) {
        Some(why) if !is_possible => Err(TalkError::unusable(scene.message(&why))),
        _ => Ok(()),
    }
}

impl BattleOdds {
    /// The odds in words, with a histogram of each side's losses.
    ///
    /// ```
    /// use risk_core::odds::BattleOdds;
    /// use risk_core::{Army, UnitTable};
    ///
    /// let odds = BattleOdds::new(&UnitTable::default(), Army::soldiers(1), Army::soldiers(1))?;
    /// let text = odds.to_page(&Default::default()).to_string();
    /// assert!(text.starts_with("1 soldier against 1 soldier: 41.7% to conquer."));
    /// # Ok::<(), risk_core::odds::OddsError>(())
    /// ```
    pub fn to_page(&self, wording: &Wording) -> Page {
        let (mut page, attack, defence) = (Page::new(wording), self.attack, self.defence);
        let sides = msg!("{attack} against {defence}", attack, defence);
        self.tell_attacker(sides, self.best_squad().into(), &mut page);
        let mean = format!("{:.1}", self.expected_defender_losses());
        page.gap();
        page.say(Tone::Strong.of(msg!("Defenders lost, {mean} on average", mean)));
        page.histogram(losses(defence, self.defending_survivors(), self.conquest()));
        page
    }

    fn tell_attacker(&self, sides: Message, squad: Message, page: &mut Page) {
        let chance = Tone::Strong.of(percent(self.conquest()));
        page.say(msg!(
            "{sides}: {chance} to conquer. Send {squad} first.",
            sides,
            chance,
            squad
        ));
        let mean = format!("{:.1}", self.expected_attacker_losses());
        page.gap();
        page.say(Tone::Strong.of(msg!("Attackers lost, {mean} on average", mean)));
        let defeat = 1.0 - self.conquest();
        page.histogram(losses(self.attack, self.attacking_survivors(), defeat));
    }
}

/// Each number of an army's units that can be lost, with its chance. `defeat` is that of all.
fn losses(army: Army, survivors: &[(Army, f64)], defeat: f64) -> impl Iterator<Item = (u32, f64)> {
    let ends = survivors
        .iter()
        .copied()
        .chain([(Army::EMPTY, defeat.max(0.0))]);
    ends.map(move |(left, chance)| (army.total() - left.total(), chance))
}

/// A blitz that the viewer could make.
struct Attack {
    from: Territory,
    to: Territory,
    sides: (Army, Army),
}

fn list<G: RiskRuleSet>(scene: &Scene<'_, G>) -> Result<Page, TalkError> {
    let (view, attacks) = (&scene.view, attacks(&scene.view));
    let (mut chances, mut page) = (chances(view.unit_table(), &attacks), scene.page());
    if attacks.is_empty() {
        return Err(TalkError::unusable(msg!(
            "you have no units that could attack now"
        )));
    } else if chances.is_empty() {
        return Err(TalkError::unusable(OddsError::TooLarge));
    }
    chances.compact_sort_by(|one, other| other.0.total_cmp(&one.0));
    page.say(msg!("The chance of conquest with all that can attack:"));
    for (chance, Attack { from, to, sides }) in chances.iter().take(MOST_ATTACKS) {
        let [from, to] = [*from, *to].map(|territory| territory_name(view.map(), territory));
        let (ours, theirs) = (sides.0.total(), sides.1.total());
        let attack = msg!(
            "{to} ({theirs}) from {from} ({ours})",
            to,
            theirs,
            from,
            ours
        );
        page.hang(format!("  {:>6}  ", percent(*chance)), attack);
    }
    if let n @ 1.. = chances.len().saturating_sub(MOST_ATTACKS) {
        page.hang(
            "  ",
            msg!(
                "and {n} more that is no better" | "and {n} more that are no better",
                n
            ),
        );
    }
    if let n @ 1.. = attacks.len() - chances.len() {
        page.hang(
            "  ",
            msg!(
                "and {n} more is too large to work out here"
                    | "and {n} more are too large to work out here",
                n
            ),
        );
    }
    Ok(page)
}

fn attacks(view: &impl RiskView) -> Vec<Attack> {
    let attacks = look::own(view).flat_map(|from| {
        let spare = view.spare(from, 1);
        view.targets(from).map(move |to| Attack {
            from,
            to,
            sides: (spare, view.army(to)),
        })
    });
    attacks.filter(|it| !it.sides.0.is_empty()).collect()
}

/// The chance of each attack that the budget allows, in the order given. Those with the most
/// attackers for each defender are worked out first.
fn chances<'a>(table: &UnitTable, attacks: &'a [Attack]) -> Vec<(f64, &'a Attack)> {
    let ratio = |sides: &(Army, Army)| f64::from(sides.0.total()) / f64::from(sides.1.total());
    let mut battles: Vec<_> = attacks.iter().map(|attack| attack.sides).collect();
    battles.compact_sort_by(|one, other| ratio(other).total_cmp(&ratio(one)));
    let (mut known, mut budget) = (HashMap::new(), BUDGET);
    for (attack, defence) in battles {
        if !known.contains_key(&(attack, defence))
            && let Some(left) = budget.checked_sub(battle_size(attack, defence).max(LEAST_SIZE))
            && let Ok(odds) = BattleOdds::new(table, attack, defence)
        {
            known.insert((attack, defence), odds.conquest());
            budget = left;
        }
    }
    let chance = |attack: &'a Attack| Some((*known.get(&attack.sides)?, attack));
    attacks.iter().filter_map(chance).collect()
}
