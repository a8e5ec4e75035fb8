//! Where new units should go, and which to buy.

use super::routes::Search;
use crate::{Army, RiskView, Territory, Unit};

/// The fronts for which placing is planned in full.
const FRONTS: usize = 10;

/// Units to buy for a territory.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) at: Territory,
    pub(super) units: Army,
    /// What it gains for each point spent.
    pub(super) rate: f32,
}

impl<V: RiskView> Search<'_, V> {
    /// How much idle units want to be on a territory: near a prize, and with other units.
    pub(super) fn appeal(&self, territory: Territory) -> f32 {
        let (situation, pull) = (self.situation, self.pull[territory.index()]);
        if !situation.is_front(territory) {
            return pull;
        }
        let all = situation.board.unit_count(situation.seat) as f32;
        pull * (1.0 + self.weights.company * situation.units(territory) as f32 / all)
    }

    /// The units that a territory lacks for its guard or its garrison.
    pub(super) fn shortfall(&self, territory: Territory) -> u32 {
        let site = self.appraisal.site(territory);
        site.keep.saturating_sub(site.army.total())
    }

    /// The best way to spend all or some of `reserve` on the given kinds.
    pub(super) fn placement(&mut self, reserve: u32, kinds: &[Unit]) -> Option<Placement> {
        let (situation, weights) = (self.situation, self.weights);
        let mut sites: Vec<_> = situation.own().map(|at| (self.appeal(at), at)).collect();
        sites.sort_by(|one, other| other.0.total_cmp(&one.0));
        let (most_appeal, at) = *sites.first()?;
        let mut best = Placement {
            at,
            units: Army::soldiers(reserve),
            rate: 0.0,
        };

        if let Some(&(_, at)) = sites.iter().find(|&&(_, at)| self.shortfall(at) > 0) {
            let units = Army::soldiers(self.shortfall(at).min(reserve));
            let rate = weights.filling;
            best = Placement { at, units, rate };
            if self.appraisal.lacks_only_garrisons {
                return Some(best);
            }
        }

        let purchases = self.purchases(reserve, kinds);
        sites.retain(|&(_, at)| situation.is_front(at));
        for &(appeal, at) in sites.iter().take(FRONTS) {
            let before = self.best_route(&self.column(at, Army::EMPTY)).score;
            let massing = weights.massing * appeal / most_appeal.max(f32::MIN_POSITIVE);
            for &(units, points, merit) in &purchases {
                let after = self.best_route(&self.column(at, units)).score;
                let rate = (after - before) / points + massing + merit;
                if rate > best.rate {
                    best = Placement { at, units, rate };
                }
            }
        }
        Some(best)
    }

    /// Ways to spend all or half of the reserve on one kind, with soldiers for the change. Each comes
    /// with its cost, and with what a point of it is worth wherever it goes.
    fn purchases(&mut self, reserve: u32, kinds: &[Unit]) -> Vec<(Army, f32, f32)> {
        let half = (reserve >= 4).then_some((reserve / 2, 0.0));
        let mut purchases = Vec::new();
        for (points, merit) in [(reserve, self.weights.concentration)]
            .into_iter()
            .chain(half)
        {
            for &unit in kinds {
                let cost = self.situation.view.unit_table().cost(unit);
                if points >= cost {
                    let units = Army::of(unit, points / cost) + Army::soldiers(points % cost);
                    let lasting = self.strength(units) / points as f32 - 1.0;
                    purchases.push((units, points as f32, merit + self.weights.lasting * lasting));
                }
            }
        }
        purchases
    }

    /// An army's worth in soldiers, by how many each of its kinds destroys for one that it loses.
    fn strength(&mut self, army: Army) -> f32 {
        if let Some(soldiers) = army.only_soldiers() {
            return soldiers as f32;
        }
        let mut toll = |unit| {
            let outlook = self.battles.outlook(Army::of(unit, 6), Army::soldiers(4));
            let lost = outlook.lost[unit.index()].max(0.05);
            (outlook.destroyed * outlook.win / lost).clamp(0.1, 50.0)
        };
        let soldier = toll(Unit::Soldier);
        let kinds = army.kinds();
        kinds.map(|(unit, n)| toll(unit) / soldier * n as f32).sum()
    }
}
