//! `planner`: puts a price on every capture, and searches for the route that earns most.
//!
//! It plans again after each capture, and when a battle turns against it. All that it keeps between
//! commands is the step in hand, the odds that it has worked out, and a count of its work.

mod appraisal;
mod battles;
mod column;
mod goals;
mod orders;
mod placing;
mod routes;
mod stakes;
mod weights;

use appraisal::Appraisal;
use battles::Battles;
use routes::Search;
pub(crate) use stakes::Stakes;
pub(crate) use weights::Weights;

use super::{Order, Rush, Situation};
use crate::{Army, MAX_UNITS, RiskView, Territory, Unit};

/// A battle is thought over again when its chance has fallen to this share of what it was.
const PERSISTENCE: f32 = 0.8;

/// The work allowed in one turn, as [`Search`] counts it. No turn on a map of ordinary shape comes
/// near it.
const TURN_BUDGET: u64 = 2_000_000;

#[derive(Clone, Copy, Debug)]
struct Battle {
    from: Territory,
    to: Territory,
    /// The units that stay out of it.
    keep: u32,
    /// The chance of conquest below which it is given up.
    floor: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Planner {
    battles: Battles,
    battle: Option<Battle>,
    /// Where the next starting armies go, and how many of them.
    depot: Option<(Territory, u32)>,
    /// The turn in hand, and the work done in it.
    turn: u32,
    work: u64,
    rush: Rush,
}

impl Planner {
    /// The bot that plays the rest of the turn, once the turn's budget of work is spent.
    pub(crate) fn stand_in(&mut self, view: &impl RiskView) -> Option<&mut Rush> {
        if self.turn != view.turn() {
            (self.turn, self.work) = (view.turn(), 0);
        }
        (self.work > TURN_BUDGET).then_some(&mut self.rush)
    }

    /// The free territory that does most for a region.
    pub(crate) fn claim(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
    ) -> Option<Territory> {
        self.work += routes::survey_work(situation.map);
        let appraisal = Appraisal::new(situation, stakes);
        let (map, board) = (situation.map, situation.board);
        let worth = |territory| {
            let friends = map.neighbours(territory).len() - situation.targets(territory).count();
            (appraisal.prize(territory) + 0.1 * friends as f32, territory)
        };
        let free = map.territories().filter(|&t| board.owner(t).is_none());
        Some(free.map(worth).max_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    /// Where one starting army goes. The board changes little in a round, so a plan serves for several.
    pub(crate) fn set_up(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
    ) -> Option<Territory> {
        let (territory, left) = match self.depot {
            Some((territory, left @ 1..)) if situation.holds(territory) => (territory, left),
            _ => {
                let (territory, units) = self.place(situation, stakes, &[Unit::Soldier])?;
                (territory, units.total().div_ceil(2))
            }
        };
        self.depot = Some((territory, left.saturating_sub(1)));
        Some(territory)
    }

    /// Where to spend some of the reserve, and on which of `kinds`.
    pub(crate) fn place(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
        kinds: &[Unit],
    ) -> Option<(Territory, Army)> {
        self.battle = None;
        let mut search = Search::new(situation, stakes, &mut self.battles, &mut self.work);
        let placement = search.placement(situation.reserve(), kinds)?;
        Some((placement.at, placement.units))
    }

    /// Whether `armies` more would do enough this turn to be worth a set that could wait.
    pub(crate) fn has_use_for(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
        armies: u32,
    ) -> bool {
        let mut search = Search::new(situation, stakes, &mut self.battles, &mut self.work);
        let mut gain = |reserve: u32| {
            let placement = search.placement(reserve.min(MAX_UNITS), &[Unit::Soldier]);
            placement.map_or(0.0, |best| best.rate * best.units.total() as f32)
        };
        let reserve = situation.reserve();
        gain(reserve.saturating_add(armies)) - gain(reserve)
            > stakes.weights.patience * armies as f32
    }

    /// The next round of the battle in hand, or else the first step of the best route. With none
    /// worth taking, it moves idle units to a territory `within_reach` of them.
    pub(crate) fn order<I: Iterator<Item = Territory>>(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
        within_reach: impl Fn(Territory) -> I,
    ) -> Option<Order> {
        if let Some(round) = self.fight_on(situation) {
            return Some(round);
        }
        let mut search = Search::new(situation, stakes, &mut self.battles, &mut self.work);
        let step = search
            .opening()
            .or_else(|| search.regrouping(within_reach))?;
        let (from, to, units) = (step.from, step.to, step.units);
        if situation.holds(to) {
            return Some(Order::March { from, to, units });
        }
        let keep = search.appraisal.site(from).keep;
        let floor = PERSISTENCE * self.battles.outlook(units, situation.view.army(to)).win;
        self.battle = Some(Battle {
            from,
            to,
            keep,
            floor,
        });
        self.fight_on(situation)
    }

    /// The next round of the battle in hand, unless that is over or has turned.
    fn fight_on(&mut self, situation: &Situation<'_, impl RiskView>) -> Option<Order> {
        let battle = self.battle.take()?;
        let (from, to) = (battle.from, battle.to);
        let (attack, defence) = (situation.spare(from, battle.keep), situation.view.army(to));
        if !situation.faces(from, to) || attack.is_empty() {
            return None;
        }
        self.battles.adopt(situation.view.unit_table());
        if self.battles.outlook(attack, defence).win < battle.floor {
            return None;
        }
        self.battle = Some(battle);
        let squad = self.battles.squad(attack, defence);
        Some(Order::Attack { from, to, squad })
    }

    /// The next step of idle armies towards a front, where fortifying may go on and on.
    pub(crate) fn bring_forward(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
    ) -> Option<Order> {
        let appraisal = Appraisal::new(situation, stakes);
        self.rush
            .bring_forward(situation, |own| appraisal.site(own).keep)
    }

    /// How many armies move into a captured territory.
    pub(crate) fn move_in(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
        border: (Territory, Territory),
        least: u32,
    ) -> u32 {
        Search::new(situation, stakes, &mut self.battles, &mut self.work).moving_in(border, least)
    }
}
