//! How `rush` brings a long game to an end.
//!
//! One stack takes only so much land in a turn, however large it is, so on a large or one-way map
//! two seats could trade land for ever.

use super::Field;
use crate::{RiskView, Territory};

/// The turn from which a game counts as long. Few on the classic map get so far.
pub(super) const FIRST_TURN: u32 = 150;

/// Gives each front what it lacks for its weakest target, the cheapest first. What is left stands in
/// the way of the largest hostile stack.
#[cold]
pub(super) fn spread<const SMALL: bool>(
    field: Field<'_, impl RiskView, SMALL>,
) -> Option<(Territory, u32)> {
    let lack = |front| {
        let (weakest, _) = field.weakest_target(front, |_| u64::MAX)?;
        let lack = (2 * weakest + 4).saturating_sub(field.defence(front));
        (lack > 0).then_some((lack, front))
    };
    let reserve = field.reserve();
    match field.own().filter_map(lack).min() {
        Some((lack, front)) => Some((front, lack.min(reserve.into()) as u32)),
        None => Some((field.own().max_by_key(|&own| field.threat(own))?, reserve)),
    }
}
