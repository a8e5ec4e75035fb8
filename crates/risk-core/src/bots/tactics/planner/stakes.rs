//! What a rule set tells the planner it is playing for.

use super::Weights;
use crate::bots::tactics::Aim;
use crate::nouns::by_seat::BySeat;

#[derive(Clone, Debug)]
pub(crate) struct Stakes {
    pub(crate) weights: &'static Weights,
    pub(crate) aim: Aim,
    /// The worth, in armies, of the card that the next capture would earn.
    pub(crate) card: f32,
    /// The worth, in armies, of each seat's hand.
    pub(crate) hands: BySeat<f32>,
    /// Whether this is the seat's last turn before the land is counted.
    pub(crate) is_last_turn: bool,
}
