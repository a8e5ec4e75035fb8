//! Why a config is refused.

use super::mission::MissionDeck;
use crate::{MAX_SEATS, MAX_UNITS, MIN_SEATS};

/// Why a config, of either rule set, was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum ConfigError {
    /// The number of seats is not 2 to 6.
    #[error("Risk is for {MIN_SEATS} to {MAX_SEATS} seats, not {seats}")]
    SeatCount {
        /// The number given.
        seats: usize,
    },
    /// The map does not have a territory for each seat.
    #[error("{seats} seats need a territory each, and the map has only {territories}")]
    TooFewTerritories {
        /// How many it has.
        territories: usize,
        /// The number of seats.
        seats: usize,
    },
    /// The map has no territory from which every other can be reached.
    #[error("the map has no territory from which every other can be reached")]
    Disconnected,
    /// With one territory each, every seat must start where it can reach all the others.
    #[error(
        "{seats} seats must each start where they can reach the whole map, which has only {origins} such territories: deal them all instead"
    )]
    TooFewOrigins {
        /// How many such territories the map has.
        origins: usize,
        /// The number of seats.
        seats: usize,
    },
    /// The mission deck is too large.
    #[error("a mission deck has at most {max} cards, not {cards}", max = MissionDeck::MAX_CARDS)]
    TooManyMissions {
        /// How many cards it has.
        cards: usize,
    },
    /// A mission card is for no number of seats, or for one that no game has.
    #[error("mission card {card} must be for a range of seats within {MIN_SEATS} to {MAX_SEATS}")]
    MissionSeats {
        /// Its place in the deck, from 1.
        card: usize,
    },
    /// A mission card asks for nothing, or for more units than a seat can have.
    #[error(
        "mission card {card} must ask for at least one territory or region, with 1 to {MAX_UNITS} units on each"
    )]
    MalformedMission {
        /// Its place in the deck, from 1.
        card: usize,
    },
}
