//! Where the planner wants to be: the regions that it means to win with, and the pull of each
//! territory on units that have nothing to do.

use std::collections::BinaryHeap;

use super::appraisal::Appraisal;
use super::stakes::Aim;
use crate::bots::tactics::Situation;
use crate::map::territory_set::TerritorySet;
use crate::{Region, RiskView, Territory};

/// The regions that fulfil the aim most cheaply.
pub(super) fn wanted_regions(situation: &Situation<'_, impl RiskView>, aim: Aim) -> Vec<Region> {
    if aim.regions == 0 {
        return Vec::new();
    }
    let members = |region| situation.map.territories_in(region);
    let cost = |&territory: &Territory| match situation.holds(territory) {
        true => aim.garrison.saturating_sub(situation.units(territory)),
        false => situation.units(territory) + 2 + aim.garrison,
    };
    let mut regions: Vec<_> = situation.map.regions().collect();
    regions
        .sort_by_cached_key(|&region| members(region).iter().map(cost).map(u64::from).sum::<u64>());
    if aim.largest {
        let most = regions.iter().map(|&region| members(region).len()).max();
        let first = regions
            .iter()
            .position(|&region| Some(members(region).len()) == most);
        regions[..=first.unwrap_or(0)].rotate_right(1);
    }
    regions.truncate(aim.regions as usize);
    regions
}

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
