//! Why a set-up position is refused.

use std::fmt;

use tabletop_kit::{Seat, Show};

use crate::{MAX_UNITS, Map, Territory};

/// Why a set-up position, of either rule set, was refused. Printed alone it gives a territory by
/// index; [`Show`](crate::Show) adds its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub enum PositionError {
    /// The position names a seat that the game does not have.
    #[error("this game has no seat {seat}")]
    NoSuchSeat {
        /// The seat that is named.
        seat: Seat,
    },
    /// The position names a territory that the map does not have.
    #[error("the map has no territory {}", .territory.index())]
    NoSuchTerritory {
        /// The territory that is named.
        territory: Territory,
    },
    /// Nobody holds a territory, which the deal and the phase do not allow.
    #[error("nobody holds territory {}: give it to a seat", .territory.index())]
    NotHeld {
        /// The territory with no owner.
        territory: Territory,
    },
    /// A territory is held with no unit on it.
    #[error("territory {} is held, so it needs a unit", .territory.index())]
    NoUnits {
        /// The territory with no unit.
        territory: Territory,
    },
    /// A seat has more than [`MAX_UNITS`], those still to place included.
    #[error("seat {seat} has more than {MAX_UNITS} units")]
    TooManyUnits {
        /// The seat with too many.
        seat: Seat,
    },
    /// A seat in play holds nothing, and has no claim to come.
    #[error(
        "seat {seat} is in play but holds nothing: give it a territory or say who eliminated it"
    )]
    NoTerritory {
        /// The seat that holds nothing.
        seat: Seat,
    },
    /// An eliminated seat holds a territory or a card, or eliminated itself.
    #[error("seat {seat} is eliminated, so it must have lost all that it had to another seat")]
    NotEliminated {
        /// The seat that is said to be eliminated.
        seat: Seat,
    },
    /// The seat whose turn it is, or the winner, is out of play.
    #[error("seat {seat} is out, so it can neither play nor win")]
    SeatOut {
        /// The seat that is out.
        seat: Seat,
    },
    /// The phase is over but the game has no winner, or the other way round.
    #[error("a game has a winner, or a tie after its last round, exactly when its phase is over")]
    WrongStatus,
    /// The number of the turn does not go with the phase.
    #[error("setting up is turn 0, and the turns of play are numbered from 1")]
    WrongTurn,
    /// The seat whose turn it is has fulfilled its mission, or is the last in play.
    #[error("seat {seat} has already won, so the game cannot go on")]
    AlreadyWon {
        /// The seat that would have won already.
        seat: Seat,
    },
    /// The winner has neither fulfilled a mission nor outlasted the others.
    #[error("seat {seat} has not done what it takes to win")]
    NotWon {
        /// The seat that is said to have won.
        seat: Seat,
    },
    /// A seat has a reserve at a time when it cannot place.
    #[error("seat {seat} cannot have anything to place in this phase")]
    ReserveOutOfPhase {
        /// The seat with the reserve.
        seat: Seat,
    },
    /// The seat whose turn it is must place, and has no reserve.
    #[error("seat {seat} needs something to place in this phase")]
    NothingToPlace {
        /// The seat that must place.
        seat: Seat,
    },
    /// Units have spent points, but their seat is not moving and attacking.
    #[error("the units in territory {} cannot be tired unless their seat is moving and attacking", .territory.index())]
    TiredOutOfTurn {
        /// Where those units stand.
        territory: Territory,
    },
    /// More units are tired than are there, or they have more points than their kind.
    #[error("territory {} has too few units, or their kind too few points, for those said to be tired", .territory.index())]
    TiredUnits {
        /// Where those units stand.
        territory: Territory,
    },
    /// A seat has more captures to its name than it can have made.
    #[error("seat {seat} cannot have made so many captures")]
    Captures {
        /// The seat with too many.
        seat: Seat,
    },
    /// A mission asks for nothing, for more than the game has, or that a seat destroy itself.
    #[error("the mission of seat {seat} cannot be played in this game")]
    ImpossibleMission {
        /// The seat that has the mission.
        seat: Seat,
    },
    /// The draft is on, but the deal, the armies or the reserves are not those of a draft.
    #[error(
        "a draft needs the draft deal, a free territory, one army on each claim, and no more than the starting armies"
    )]
    Draft,
    /// The move into a captured territory does not follow from an attack.
    #[error(
        "moving in needs a border between two territories of the seat, no army on the second, and a least number of 1 to 3 that leaves one behind"
    )]
    MoveIn,
    /// The position has a card that the deck does not have, or not so often.
    #[error("the position has a card that the deck lacks, or has it more often")]
    DuplicateCard,
    /// A seat has more cards than it can have at this moment.
    #[error("seat {seat} cannot have so many cards now")]
    HandSize {
        /// The seat with too many.
        seat: Seat,
    },
    /// A seat is said to be neutral, or the neutral army to be anything else.
    #[error(
        "seat {seat} is neutral exactly when it is the third side of a game with a neutral army"
    )]
    NotNeutral {
        /// The seat whose standing is wrong.
        seat: Seat,
    },
    /// The game's settings never lead to this phase.
    #[error("a game with these settings has no such phase")]
    NoSuchPhase,
    /// The choice of dice does not follow from an attack.
    #[error(
        "defending needs an attack of 1 to 3 armies by another seat in play, which leaves one behind, on 2 or more armies of the seat to play"
    )]
    Defend,
    /// The neutral armies that a seat is to place are not those of its go.
    #[error(
        "beside a neutral army a seat sets up two of its own and then one neutral, or at once all its own and then 1 or more neutral"
    )]
    PlaceNeutral,
    /// A seat has a capital when it can have none, lacks one, or shares one.
    #[error("seat {seat} must have a capital of its own exactly when it has chosen one")]
    Capital {
        /// The seat whose capital is wrong.
        seat: Seat,
    },
    /// The round is 0 or past the last, or the game does not count rounds.
    #[error("a round is given only in a game with a last round, and is from 1 to that")]
    Round,
    /// A seat is said to have left its team, but is in play or never had one.
    #[error("seat {seat} can have left its team only if it had one and is out")]
    LeftTeam {
        /// The one that is said to have left.
        seat: Seat,
    },
}

/// Adds the name of the territory that the error is about. `R` is the `Rules` of either rule set.
impl<R: AsRef<Map>> Show<R> for PositionError {
    fn write(&self, rules: &R, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotHeld { territory }
            | Self::NoUnits { territory }
            | Self::TiredOutOfTurn { territory }
            | Self::TiredUnits { territory } => {
                write!(f, "{}: {self}", rules.as_ref().name(territory))
            }
            _ => write!(f, "{self}"),
        }
    }
}
