//! How `rush` brings a long game to an end.
//!
//! One stack takes only so much land in a turn, however large it is, so on a large or one-way map
//! two seats could trade land for ever.

use super::defence;
use crate::bots::tactics::Situation;
use crate::{RiskView, Territory};

/// The turn from which a game counts as long. Few on the classic map get so far.
pub(super) const FIRST_TURN: u32 = 150;

/// Gives each front what it lacks for its weakest target, the cheapest first. What is left stands in
/// the way of the largest hostile stack.
#[cold]
pub(super) fn spread(situation: &Situation<'_, impl RiskView>) -> Option<(Territory, u32)> {
    let lack = |front| {
        let weakest = situation
            .targets(front)
            .map(|to| defence(situation, to))
            .min()?;
        let lack = (2 * weakest + 4).saturating_sub(defence(situation, front));
        (lack > 0).then_some((lack, front))
    };
    let reserve = situation.reserve();
    match situation.own().filter_map(lack).min() {
        Some((lack, front)) => Some((front, lack.min(reserve.into()) as u32)),
        None => Some((
            situation.own().max_by_key(|&own| situation.threat(own))?,
            reserve,
        )),
    }
}
