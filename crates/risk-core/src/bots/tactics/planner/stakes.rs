//! What a rule set tells the planner it is playing for.

use super::Weights;
use crate::Unit;
use crate::bots::tactics::Aim;
use crate::by_seat::BySeat;

/// The most missions that are weighed for a seat whose own is secret.
pub(crate) const MOST_GUESSES: usize = 16;

#[derive(Clone, Debug)]
pub(crate) struct Stakes {
    pub(crate) weights: &'static Weights,
    /// What wins for each seat, where the viewer knows it and it is more than outlasting the others.
    pub(crate) aims: BySeat<Option<Aim>>,
    /// What may win for each of the other seats.
    pub(crate) guesses: BySeat<Vec<Aim>>,
    /// The kinds of unit that the reserve can buy.
    pub(crate) kinds: Vec<Unit>,
    /// The fewest points that a seat receives for its territories.
    pub(crate) least_income: u32,
    /// The captures of each seat's latest turn, where those add to its income.
    pub(crate) captures: Option<BySeat<u32>>,
    pub(crate) cards: Hands,
    /// The rounds after this one, in a game that has a last.
    pub(crate) rounds_left: Option<u32>,
}

/// What the viewer knows of the cards. The default is a game without any.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hands {
    pub(crate) sizes: BySeat<u32>,
    /// Whether the viewer has a set, if that is known.
    pub(crate) has_set: Option<bool>,
    /// Whether the viewer will draw a card when its turn ends.
    pub(crate) has_captured: bool,
    /// What the next sets are worth, in order.
    pub(crate) sets: [u32; 6],
}

impl Hands {
    /// Takes three cards from a hand, and gives what they were worth.
    pub(super) fn trade(&mut self, seat: tabletop_kit::Seat) -> u32 {
        let armies = self.sets[0];
        self.sets.copy_within(1.., 0);
        self.sizes[seat] = self.sizes[seat].saturating_sub(3);
        self.has_set = None;
        armies
    }
}
