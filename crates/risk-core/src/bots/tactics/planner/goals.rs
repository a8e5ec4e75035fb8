//! Where the planner wants to be: the pull of each territory on units that have nothing to do.

use std::collections::BinaryHeap;

use super::appraisal::Appraisal;
use crate::bots::tactics::Situation;
use crate::map::territory_set::TerritorySet;
use crate::{RiskView, Territory};

/// For each territory, the best prize that units there can head for, faded by every border and
/// every defender on the way. It is positive wherever something can be reached.
pub(super) fn pull(situation: &Situation<'_, impl RiskView>, appraisal: &Appraisal) -> Vec<f32> {
    let weights = appraisal.weights;
    let fade = |territory| {
        let site = appraisal.site(territory);
        let defenders = if site.held {
            0.0
        } else {
            site.army.total() as f32
        };
        weights.distance / (1.0 + weights.toll * defenders)
    };
    let mut pull = vec![0.0; situation.map.territory_count()];
    // Positive floats sort as their bits do.
    let offer = |territory, worth: f32| ((worth * fade(territory)).to_bits(), territory);
    let targets = situation
        .map
        .territories()
        .filter(|&territory| !appraisal.site(territory).held);
    let mut offers: BinaryHeap<_> = targets
        .map(|t| offer(t, appraisal.prize(t).max(0.1)))
        .collect();
    while let Some((worth, territory)) = offers.pop() {
        let worth = f32::from_bits(worth);
        for &from in situation.map.approaches(territory) {
            if worth > pull[from.index()] {
                pull[from.index()] = worth;
                offers.push(offer(from, worth));
            }
        }
    }
    pull
}

/// The armies that it takes, with some to spare, to sweep all that can be reached from each start
/// without crossing the seat's own land. What both can reach is left to the first.
pub(super) fn needs(situation: &Situation<'_, impl RiskView>, starts: [Territory; 2]) -> [u32; 2] {
    let mut seen = TerritorySet::empty(situation.map);
    starts.map(|start| {
        let (mut open, mut cost) = (vec![start], 0);
        while let Some(territory) = open.pop() {
            for next in situation.targets(territory) {
                if !seen.contains(next) {
                    seen.insert(next);
                    open.push(next);
                    cost += situation.units(next) + 1;
                }
            }
        }
        cost + cost.isqrt()
    })
}
