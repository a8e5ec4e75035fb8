//! What a seat can do.

use super::Card;
use crate::Territory;

/// What a seat can do.
///
/// Placing is listed one army at a time, and with more it is a bulk form, which stops at a win.
/// Moving in and fortifying are listed with every count, so tall stacks make a list of millions:
/// [`visit_legal_commands`](crate::Game::visit_legal_commands) walks it without holding it, and
/// [`choices`](crate::Choose::choices) has one entry for each pair of territories.
///
/// ```
/// # use risk_core::classic::*;
/// # use risk_core::{Army, Engine, Limits, Seat};
/// let mut engine = Engine::<Classic>::new(Config::builder().seats(2).build()?, 42);
/// let territory = engine.view(Seat::FIRST).board().territories(Seat::FIRST).next().unwrap();
/// engine.apply(Seat::FIRST, Command::Place { territory, armies: 1 })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub enum Command {
    /// Takes a free territory in the draft, with one army.
    Claim {
        /// Where the army goes.
        territory: Territory,
    },
    /// Trades a set of cards for armies.
    Trade {
        /// Three cards of the seat's hand. Once a turn, the first that shows a territory of the seat's
        /// own puts two more armies there. [`View::trades`](super::View::trades) has the orders that differ.
        cards: [Card; 3],
    },
    /// Puts armies of the seat's reserve on one of its territories, or after setting up on a partner's.
    /// In [`Phase::PlaceNeutral`](super::Phase::PlaceNeutral)
    /// it puts neutral armies on a neutral territory.
    Place {
        /// Where they go.
        territory: Territory,
        /// How many: while setting up in turn just one, or up to two beside a neutral army.
        armies: u32,
    },
    /// Fights one round against another seat, or names its dice if the defender chooses its own.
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
    /// Moves armies from one of the seat's territories to another, or to a partner's. It ends the turn
    /// unless fortifying is free.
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
    /// Answers an attack, where a defender chooses its dice. The round is then fought.
    Defend {
        /// How many dice are rolled: 1 or 2.
        dice: u32,
    },
    /// Makes one of the seat's territories its capital, in secret until all have chosen.
    ChooseCapital {
        /// The territory that becomes the capital.
        territory: Territory,
    },
}
