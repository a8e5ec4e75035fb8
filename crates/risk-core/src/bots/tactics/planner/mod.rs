//! `planner`: searches for the plan whose end leaves it the best chance of winning.
//!
//! A [`Sketch`] is the board as a plan leaves it, the [`Judge`] turns that into a chance of winning,
//! and the [`Search`] proposes the plans. The [`Planner`] carries them out, and plans again when the
//! dice have had their say.

mod attacking;
mod battles;
mod effort;
mod judge;
mod reinforcing;
mod search;
mod sketch;
mod stakes;
mod troops;

use std::sync::Arc;

use tabletop_kit::Seat;

use attacking::Battle;
use battles::Battles;
pub use effort::Effort;
use judge::Judge;
pub use judge::{FEATURES, SUMS, Values, Weights};
pub(crate) use judge::{GOALS, MISSIONS, WORLD};
use search::{Search, Step};
use sketch::Sketch;
pub(crate) use stakes::{Hands, MOST_GUESSES, Stakes};

use super::{Rush, Situation};
use crate::map::territory_set::TerritorySet;
use crate::{RiskView, Territory};

/// The work allowed in one turn, as [`Search`] counts it.
const TURN_BUDGET: u64 = 30_000_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Planner {
    effort: Effort,
    /// Weights that are being fitted, in place of those for the rules in play.
    weights: Option<Arc<Weights>>,
    battles: Battles,
    battle: Option<Battle>,
    /// What follows that battle.
    plan: Vec<Step>,
    /// Whether the turn's attacks are over.
    is_regrouping: bool,
    /// The turn in hand, and the work done in it.
    turn: u32,
    work: u64,
    rush: Rush,
}

impl Planner {
    pub(crate) fn new(effort: Effort, weights: Option<Arc<Weights>>) -> Self {
        Self {
            effort,
            weights,
            ..Self::default()
        }
    }

    /// The bot that plays the rest of the turn, once the turn's budget of work is spent.
    pub(crate) fn stand_in(&mut self, view: &impl RiskView) -> Option<&mut Rush> {
        if self.turn != view.turn() {
            (self.turn, self.work) = (view.turn(), 0);
            (self.battle, self.is_regrouping) = (None, false);
            self.plan.clear();
        }
        (self.work > TURN_BUDGET).then_some(&mut self.rush)
    }

    fn search<'a>(
        &'a mut self,
        situation: &Situation<'a, impl RiskView>,
        stakes: &'a Stakes,
    ) -> Search<'a> {
        let (map, view) = (situation.map, situation.view);
        let sketch = Sketch::new(situation, stakes, &mut self.battles);
        let weights = self.weights.as_deref().unwrap_or(stakes.weights);
        let borders: usize = map.territories().map(|it| map.neighbours(it).len()).sum();
        let aims = Seat::all(crate::MAX_SEATS).map(|seat| 1 + stakes.guesses[seat].len());
        let pass = map.territory_count() + borders + aims.sum::<usize>() * map.region_count();
        self.work += pass as u64;
        // A long turn on a large map goes on with less search rather than none.
        let effort = match self.work / (TURN_BUDGET / 4) {
            0 => self.effort,
            1 | 2 => self.effort.min(Effort::Normal),
            _ => Effort::Easy,
        };
        Search {
            judge: Judge::new(&sketch, stakes, weights, |it| view.region_bonus(it)),
            sketch,
            stakes,
            battles: &mut self.battles,
            scope: effort.scope(),
            wanted: match stakes.aims[situation.seat] {
                Some(aim) => aim.wanted(situation),
                None => TerritorySet::empty(map),
            },
            work: &mut self.work,
            pass: pass as u64,
        }
    }

    /// Each seat's features if the turn ends now, after a last march if there is one.
    pub(crate) fn features(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
        march: Option<(Territory, Territory, u32)>,
    ) -> Vec<(Seat, Values)> {
        let mut search = self.search(situation, stakes);
        if let Some((from, to, count)) = march {
            search.sketch.march(from, to, count as f32);
        }
        search.judge.features(&search.sketch)
    }
}
