//! Trying steps on the planned board, and weighing a plan by all the ways in which its battles can go.

use super::effort::SearchLimits;
use super::plan::{Plan, PlanOdds, Step};
use crate::bots::battles::Battles;
use crate::bots::judge::{GameFacts, Judge};
use crate::bots::planned_board::{Force, PlannedBoard, Troops};
use crate::map::territory_set::TerritorySet;
use crate::{Army, Territory, Unit};

/// The work allowed in one turn, as [`Search`] counts it.
pub(crate) const TURN_BUDGET: u64 = 30_000_000;
/// The most borders that are followed from one territory. Real maps have at most 11.
pub(super) const BREADTH: usize = 16;
/// A plan is not followed past the point that it reaches less often than this.
pub(super) const HOPELESS: f32 = 0.12;
/// A defeat that is rarer than this is not judged, but taken to halve the seat's chance.
const NEGLIGIBLE: f32 = 0.01;

pub(crate) struct Search<'a> {
    pub(crate) planned: PlannedBoard<'a>,
    pub(crate) judge: Judge<'a>,
    pub(crate) facts: &'a GameFacts,
    pub(crate) battles: &'a mut Battles,
    pub(crate) limits: SearchLimits,
    /// The territories that the seat's goal needs.
    pub(crate) wanted: TerritorySet,
    /// Counts one for each territory and border that is looked at.
    pub(crate) work: &'a mut u64,
    /// The work of one look at the whole map.
    pub(crate) pass: u64,
}

impl Search<'_> {
    pub(super) fn judge(&mut self) -> f32 {
        *self.work += self.pass;
        self.judge.worth(&self.planned)
    }

    pub(super) fn is_spent(&self) -> bool {
        *self.work > TURN_BUDGET
    }

    /// The units that stay on a territory when its stack moves on.
    pub(crate) fn keep(&self) -> f32 {
        let aim = self.facts.aims[self.planned.seat];
        aim.map_or(1, |aim| aim.garrison.max(1)) as f32
    }

    /// Spends points on one kind, with soldiers for the change.
    pub(super) fn purchase(&self, at: Territory, unit: Unit, points: u32) -> Step {
        let cost = self.planned.table.cost(unit);
        let units = Army::of(unit, points / cost) + Army::soldiers(points % cost);
        Step::Place { at, units }
    }

    pub(super) fn is_capital(&self, territory: Territory) -> bool {
        let aim = self.facts.aims[self.planned.seat];
        aim.is_some_and(|aim| aim.capital_of(territory).is_some())
    }

    /// Takes a step on the planned board as if it went well, and says whether it could be taken.
    pub(super) fn take(&mut self, step: Step) -> bool {
        let planned = &self.planned;
        let leads = |from, to| planned.map.has_border(from, to) && planned.holds(from);
        match step {
            Step::Place { at, units }
                if planned.map.contains(at)
                    && planned.is_friendly(at)
                    && planned.table.army_cost(units) <= planned.totals.reserve.into() =>
            {
                self.planned.place(at, units);
            }
            Step::March { from, to } if leads(from, to) && planned.holds(to) => {
                let count = planned.at(from).units - self.keep();
                self.planned.march(from, to, count);
            }
            Step::Attack { from, to, share } => match self.fight(from, to) {
                Some(fight) => self.win(&fight, share),
                None => return false,
            },
            _ => return false,
        }
        true
    }

    /// The best point at which to stop along some steps. It is never before the first attack's
    /// preparations are made.
    pub(super) fn weigh(&mut self, steps: &[Step]) -> Plan {
        let start = self.planned.mark();
        let is_placing = |step: &&Step| matches!(step, Step::Place { .. });
        let placed = steps.iter().take_while(is_placing).count();
        let placed = steps[..placed]
            .iter()
            .take_while(|&&it| self.take(it))
            .count();
        let mut odds = PlanOdds::certain(self.judge());
        let mut best = (placed, odds.worth());
        for (place, &step) in steps.iter().enumerate().skip(placed) {
            let Step::Attack { from, to, share } = step else {
                match self.take(step) {
                    true => continue,
                    false => break,
                }
            };
            let Some(fight) = self.fight(from, to) else {
                break;
            };
            odds = self.risk(odds, &fight);
            if odds.chance < HOPELESS || self.is_spent() {
                break;
            }
            self.win(&fight, share);
            odds.success = self.judge();
            if odds.worth() > best.1 {
                best = (place + 1, odds.worth());
            }
        }
        self.planned.rewind(start);
        Plan {
            steps: steps[..best.0].to_vec(),
            worth: best.1,
        }
    }
}

/// The variance of an attacker's losses, for each unit that it loses on average.
const VARIANCE: f32 = 2.0;

/// A battle on the planned board: its chance, and what a win and a defeat leave.
pub(super) struct Fight {
    from: Territory,
    to: Territory,
    pub(super) win: f32,
    attackers: Force,
    /// The attacker's mean losses when it wins.
    lost: Force,
    /// The mean share of the defence that is left when it does not.
    left: f32,
}

impl Search<'_> {
    /// The battle across a border, if the seat can fight one there.
    ///
    /// A stack that has fought before may be larger or smaller than its mean, so the odds are taken
    /// at a size on either side. With the mean alone, a long route would look too safe.
    pub(super) fn fight(&mut self, from: Territory, to: Territory) -> Option<Fight> {
        let planned = &self.planned;
        if !planned.map.has_border(from, to) || !planned.holds(from) || planned.is_friendly(to) {
            return None;
        }
        let (base, target) = (planned.at(from), planned.at(to));
        let attackers = base.troops.spare(1.0);
        let (mean, deviation) = (attackers.total(), 0.8 * base.variance.sqrt());
        if mean < 0.9 {
            return None;
        }
        let defence = target.troops.all().army((target.units + 0.5) as u32);
        let few = (mean - deviation).max(0.0) as u32;
        let many = (mean + deviation + 0.999) as u32;
        let luck = (mean - few as f32) / (many - few).max(1) as f32;
        let (mut win, mut destroyed, mut survivors) = (0.0, 0.0, Force::default());
        for (count, chance) in [(few, 1.0 - luck), (many, luck)] {
            if chance > 0.0 {
                let army = attackers.army(count);
                let forecast = self.battles.forecast(army, defence);
                let (left, won) = (
                    Force::of(army).less(Force(forecast.lost)),
                    chance * forecast.win,
                );
                survivors = survivors.zip(left, |sum, left| sum + won * left);
                win += won;
                destroyed += chance * forecast.destroyed;
            }
        }
        let cost = planned.table.army_cost(defence).max(1) as f32;
        (win > 0.01).then(|| Fight {
            from,
            to,
            win: win.min(1.0),
            attackers,
            lost: attackers.zip(survivors, |all, left| (all - left / win).max(0.0)),
            left: ((1.0 - destroyed / cost) / (1.0 - win).max(1e-3)).clamp(0.0, 1.0),
        })
    }

    /// Wins the battle, and moves in a share of the survivors, or the squad if that is more.
    pub(super) fn win(&mut self, fight: &Fight, share: f32) {
        let survivors = fight.attackers.total() - fight.lost.total();
        let is_empty = self.planned.at(fight.to).units == 0.0;
        let squad = if is_empty { 1.0 } else { 3.0 };
        self.planned.change(fight.from, |site| {
            let most = (fight.attackers.total() - 1.0).max(0.0);
            site.troops.remove(fight.lost.take(most));
            site.variance = (site.variance + VARIANCE * fight.lost.total()) * fight.win * fight.win;
        });
        self.planned.capture(fight.to);
        let count = share * (survivors + 1.0 - self.keep());
        self.planned.march(fight.from, fight.to, count.max(squad));
    }

    /// A prospect after it takes the risk of losing a battle.
    pub(super) fn risk(&mut self, odds: PlanOdds, fight: &Fight) -> PlanOdds {
        let chance = odds.chance * (1.0 - fight.win);
        let mut defeat = 0.5 * odds.success;
        if chance >= NEGLIGIBLE {
            let before = self.planned.mark();
            self.planned
                .change(fight.from, |site| site.troops.remove(fight.attackers));
            self.planned.change(fight.to, |site| {
                let left = site.troops.all().take((site.units * fight.left).max(1.0));
                site.troops = Troops::still(left);
            });
            defeat = self.judge();
            self.planned.rewind(before);
        }
        PlanOdds {
            chance: odds.chance * fight.win,
            defeats: odds.defeats + chance * defeat,
            ..odds
        }
    }
}
