//! What a seat can do.

use super::Card;
use crate::Territory;

/// What a seat can do.
///
/// Placing is listed one army at a time, and with more it is a bulk form. Moving in and fortifying
/// cannot be repeated, so they are listed with every count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Command {
    /// Takes a free territory in the draft, with one army.
    Claim {
        /// The territory.
        territory: Territory,
    },
    /// Trades a set of cards for armies.
    Trade {
        /// Three cards of the seat's hand, in any order. They are listed sorted.
        cards: [Card; 3],
    },
    /// Puts armies of the seat's reserve on one of its territories.
    Place {
        /// Where they go.
        territory: Territory,
        /// How many: just one while setting up.
        armies: u32,
    },
    /// Fights one round against another seat.
    Attack {
        /// Where the attackers stand, with at least one army staying out of it.
        from: Territory,
        /// What is attacked.
        to: Territory,
        /// How many dice are rolled, from 1 to 3.
        armies: u32,
    },
    /// Occupies the territory that was just captured.
    MoveIn {
        /// How many go: at least as many as rolled, leaving one behind.
        armies: u32,
    },
    /// Moves armies between two of the seat's territories, and ends the turn.
    Fortify {
        /// Where they leave, with at least one staying behind.
        from: Territory,
        /// Where they go.
        to: Territory,
        /// How many go.
        armies: u32,
    },
    /// Ends the turn without fortifying.
    EndTurn,
    /// Gives up. Any seat in play may do so at any time, and it is never listed.
    Resign,
}
