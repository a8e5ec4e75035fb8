//! Where units should stand: placing new ones, and moving those with nothing to attack.

use super::routes::{Column, Search};
use crate::tactics::{Forces, Theatre};
use crate::{Army, Territory, Unit};

/// The fronts for which placing is planned in full.
const FRONTS: usize = 10;

impl Search<'_> {
    /// How much idle units want to be on a territory: near a prize, and with other units.
    fn appeal(&self, theatre: &Theatre<'_, impl Forces>, territory: Territory) -> f32 {
        let units = theatre.units(territory) as f32;
        let share = units / (theatre.board.unit_count(theatre.seat) as f32);
        let company = if theatre.is_front(territory) {
            share
        } else {
            0.0
        };
        self.pull[territory.index()] * (1.0 + self.appraisal.weights.company * company)
    }

    /// The units that a territory lacks for its guard or its garrison.
    fn shortfall(&self, territory: Territory) -> u32 {
        let site = self.appraisal.site(territory);
        site.keep.saturating_sub(site.army.total())
    }

    /// The best way to spend some of `reserve` on the given kinds, and what it gains for each point.
    pub(super) fn placement(
        &mut self,
        theatre: &Theatre<'_, impl Forces>,
        reserve: u32,
        kinds: &[Unit],
    ) -> Option<(f32, Territory, Army)> {
        let weights = self.appraisal.weights;
        let mut fronts: Vec<_> = theatre
            .own()
            .map(|at| (self.appeal(theatre, at), at))
            .collect();
        fronts.sort_by(|one, other| other.0.total_cmp(&one.0));
        let (most_appeal, fallback) = *fronts.first()?;
        let mut best = (0.0, fallback, Army::soldiers(reserve));

        if let Some(&(_, at)) = fronts.iter().find(|&&(_, at)| self.shortfall(at) > 0) {
            let units = Army::soldiers(self.shortfall(at).min(reserve));
            let rate = if self.appraisal.lacks_only_garrisons {
                f32::MAX
            } else {
                weights.filling
            };
            best = (rate, at, units);
        }

        fronts.retain(|&(_, at)| theatre.is_front(at));
        for &(appeal, at) in fronts.iter().take(FRONTS) {
            let keep = self.appraisal.site(at).keep;
            let before = self
                .best_route(&Column::new(theatre, at, Army::EMPTY, keep))
                .score;
            let parts = [reserve, reserve / 2]
                .into_iter()
                .filter(|&part| part == reserve || part >= 2);
            for (points, &unit) in parts.flat_map(|part| kinds.iter().map(move |unit| (part, unit)))
            {
                let (count, change) = (
                    points / self.table.cost(unit),
                    points % self.table.cost(unit),
                );
                if count > 0 {
                    let units = Army::of(unit, count) + Army::soldiers(change);
                    let after = self
                        .best_route(&Column::new(theatre, at, units, keep))
                        .score;
                    let rate = (after - before) / points as f32
                        + weights.massing * appeal / most_appeal.max(f32::MIN_POSITIVE)
                        + if points == reserve {
                            weights.concentration
                        } else {
                            0.0
                        }
                        + self.lasting_worth(units, points);
                    if rate > best.0 {
                        best = (rate, at, units);
                    }
                }
            }
        }
        Some(best)
    }

    /// What units bought for `points` are worth in later turns, for each point and beyond soldiers:
    /// how many soldiers they destroy before they fall.
    fn lasting_worth(&mut self, units: Army, points: u32) -> f32 {
        let mut worth = |unit| {
            let outlook = self.battles.outlook(Army::of(unit, 6), Army::soldiers(4));
            (outlook.destroyed * outlook.win / outlook.lost[unit.index()].max(0.05)).min(50.0)
        };
        let soldier = worth(Unit::Soldier).max(0.1);
        let total: f32 = units
            .kinds()
            .map(|(unit, count)| worth(unit) * count as f32)
            .sum();
        let soldiers = units.count(Unit::Soldier) == units.total();
        if soldiers {
            0.0
        } else {
            self.appraisal.weights.lasting * (total / soldier / points as f32 - 1.0)
        }
    }

    /// The most useful move of idle units to one of the territories `within_reach` of them.
    pub(super) fn regroup<I: Iterator<Item = Territory>>(
        &self,
        theatre: &Theatre<'_, impl Forces>,
        within_reach: impl Fn(Territory) -> I,
    ) -> Option<(Territory, Territory, Army)> {
        let (mut best, mut most) = (None, 0.0);
        for from in theatre.own() {
            let idle = theatre.spare(from, self.appraisal.site(from).keep);
            if idle.is_empty() {
                continue;
            }
            for to in within_reach(from).filter(|&to| theatre.holds(to)) {
                let (there, here) = (self.appeal(theatre, to), self.appeal(theatre, from));
                let guards = idle.take(self.shortfall(to), Unit::ALL);
                let moves = [
                    (idle, (there - here) / there.max(f32::MIN_POSITIVE)),
                    (guards, self.appraisal.weights.relief),
                ];
                for (units, each) in moves {
                    if each * units.total() as f32 > most {
                        (best, most) = (Some((from, to, units)), each * units.total() as f32);
                    }
                }
            }
        }
        best
    }
}
