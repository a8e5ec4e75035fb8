//! The search for the plan that leaves the best position.

mod campaigns;
mod draft;
mod fights;
mod moving;
mod placing;
mod routes;
mod tracing;

use super::battles::Battles;
use super::effort::Scope;
use super::judge::Judge;
use super::sketch::Sketch;
use super::{Stakes, TURN_BUDGET};
use crate::map::territory_set::TerritorySet;
use crate::{Army, Territory};

/// The most borders that are followed from one territory. Real maps have at most 11.
const BREADTH: usize = 16;
/// A plan is not followed past the point that it reaches less often than this.
const HOPELESS: f32 = 0.12;
/// A defeat that is rarer than this is not judged, but taken to halve the seat's chance.
const NEGLIGIBLE: f32 = 0.01;

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Place {
        at: Territory,
        units: Army,
    },
    /// All the units that can be spared join a neighbouring stack.
    March {
        from: Territory,
        to: Territory,
    },
    /// A battle to the end, after which this share of the survivors moves in.
    Attack {
        from: Territory,
        to: Territory,
        share: f32,
    },
}

/// The rest of a turn, and its mean worth over the ways in which it can go.
#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    pub(super) steps: Vec<Step>,
    pub(super) worth: f32,
}

impl Plan {
    fn keep_better(&mut self, other: Self) {
        if other.worth > self.worth {
            *self = other;
        }
    }
}

/// The odds of a plan so far. It ends at the first battle that is lost.
#[derive(Clone, Copy)]
struct Prospect {
    /// The chance that every battle is won, and the worth of the position then.
    chance: f32,
    success: f32,
    /// The worth of each defeat times its chance.
    defeats: f32,
}

impl Prospect {
    fn certain(success: f32) -> Self {
        Self {
            chance: 1.0,
            success,
            defeats: 0.0,
        }
    }

    fn worth(self) -> f32 {
        self.defeats + self.chance * self.success
    }
}

pub(super) struct Search<'a> {
    pub(super) sketch: Sketch<'a>,
    pub(super) judge: Judge<'a>,
    pub(super) stakes: &'a Stakes,
    pub(super) battles: &'a mut Battles,
    pub(super) scope: Scope,
    /// The territories that the seat's goal needs.
    pub(super) wanted: TerritorySet,
    /// Counts one for each territory and border that is looked at.
    pub(super) work: &'a mut u64,
    /// The work of one look at the whole map.
    pub(super) pass: u64,
}

impl Search<'_> {
    /// The best plan for units on the board. `known` is what is left of the last one.
    pub(super) fn attacks(&mut self, known: &[Step]) -> Plan {
        let mut best = self.weigh(known);
        if best.steps.is_empty() || self.scope.rethinks {
            let starts = self.stacks();
            best.keep_better(self.best_route(starts));
            best.keep_better(self.best_campaign());
        }
        best
    }

    fn judge(&mut self) -> f32 {
        *self.work += self.pass;
        self.judge.worth(&self.sketch)
    }

    fn is_spent(&self) -> bool {
        *self.work > TURN_BUDGET
    }

    /// The units that stay on a territory when its stack moves on.
    pub(super) fn keep(&self) -> f32 {
        let aim = self.stakes.aims[self.sketch.seat];
        aim.map_or(1, |aim| aim.garrison.max(1)) as f32
    }

    /// Takes a step on the sketch as if it went well, and says whether it could be taken.
    fn take(&mut self, step: Step) -> bool {
        let sketch = &self.sketch;
        let leads = |from, to| sketch.map.has_border(from, to) && sketch.holds(from);
        match step {
            Step::Place { at, units }
                if sketch.map.contains(at)
                    && sketch.holds(at)
                    && sketch.table.army_cost(units) <= sketch.tally.reserve.into() =>
            {
                self.sketch.place(at, units);
            }
            Step::March { from, to } if leads(from, to) && sketch.holds(to) => {
                let count = sketch.site(from).units - self.keep();
                self.sketch.march(from, to, count);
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
    fn weigh(&mut self, steps: &[Step]) -> Plan {
        let start = self.sketch.mark();
        let is_placing = |step: &&Step| matches!(step, Step::Place { .. });
        let placed = steps.iter().take_while(is_placing).count();
        let placed = steps[..placed]
            .iter()
            .take_while(|&&it| self.take(it))
            .count();
        let mut prospect = Prospect::certain(self.judge());
        let mut best = (placed, prospect.worth());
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
            prospect = self.risk(prospect, &fight);
            if prospect.chance < HOPELESS || self.is_spent() {
                break;
            }
            self.win(&fight, share);
            prospect.success = self.judge();
            if prospect.worth() > best.1 {
                best = (place + 1, prospect.worth());
            }
        }
        self.sketch.rewind(start);
        Plan {
            steps: steps[..best.0].to_vec(),
            worth: best.1,
        }
    }
}
