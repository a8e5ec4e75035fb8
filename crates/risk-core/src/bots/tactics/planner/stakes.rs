//! What a rule set tells the planner it is playing for.

use tabletop_kit::Seat;

use super::Weights;
use crate::nouns::by_seat::BySeat;

/// What wins the game. A requirement of 0 is none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Aim {
    pub(crate) territories: u32,
    /// Whole regions.
    pub(crate) regions: u32,
    /// Whether one of the regions must be a largest one.
    pub(crate) largest: bool,
    /// The units needed on each territory that counts.
    pub(crate) garrison: u32,
    /// The seat to destroy.
    pub(crate) victim: Option<Seat>,
}

#[derive(Clone, Debug)]
pub(crate) struct Stakes {
    pub(crate) weights: &'static Weights,
    pub(crate) aim: Aim,
    /// The worth, in armies, of the card that the next capture would earn.
    pub(crate) card: f32,
    /// The worth, in armies, of each seat's hand.
    pub(crate) hands: BySeat<f32>,
}
