//! A game's state, as an open description.

use tabletop_kit::Seat;
use thiserror::Error;

use super::{Rules, SHIPS, SIZE, SharedSea};
use crate::by_seat::{BySeat, SEATS, SeatCell, is_seated};
use crate::progress::{Moment, MomentError, widen};
use crate::{Cell, CellSet};

/// A description of a game at some moment, which [`Config::with_position`] checks.
///
/// Each seat has five ships, afloat or sunk, unless the first is still deploying. The seats need
/// not have fired equally often, so a puzzle or a handicap can be set up.
///
/// ```
/// use battleship_core::shared_sea::{Config, Position};
/// use battleship_core::{Cell, Seat};
///
/// let row = |y| (0..5).map(move |x| Cell::new(x, y));
/// let position = Position::new()
///     .ships(Seat::FIRST, row(0))
///     .ships(Seat::SECOND, row(9).take(1))
///     .wrecks(Seat::SECOND, row(9).skip(1));
/// let config = Config::hidden_sea().with_position(position)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Config::with_position`]: super::Config::with_position
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[must_use]
pub struct Position {
    pub(super) ships: Vec<SeatCell>,
    pub(super) wrecks: Vec<SeatCell>,
    pub(super) misses: Vec<SeatCell>,
    pub(super) to_play: Option<Seat>,
    pub(super) turn: Option<u32>,
    pub(super) resigned: Option<Seat>,
}

impl Position {
    /// The empty board.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds ships afloat of this seat's.
    pub fn ships(mut self, seat: Seat, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.ships.extend(SeatCell::all(seat, cells));
        self
    }

    /// Adds ships of this seat's that have sunk.
    pub fn wrecks(mut self, seat: Seat, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.wrecks.extend(SeatCell::all(seat, cells));
        self
    }

    /// Adds cells where this seat has fired and missed.
    pub fn misses(mut self, seat: Seat, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.misses.extend(SeatCell::all(seat, cells));
        self
    }

    /// Says whose turn it is. By default it is the first seat's.
    pub fn to_play(self, seat: Seat) -> Self {
        Self {
            to_play: Some(seat),
            ..self
        }
    }

    /// Sets the number of the turn. By default it is 0 while deploying, and 1 after that.
    pub fn turn(self, turn: u32) -> Self {
        Self {
            turn: Some(turn),
            ..self
        }
    }

    /// Says that this seat has resigned, so the game is over.
    pub fn resigned(self, seat: Seat) -> Self {
        Self {
            resigned: Some(seat),
            ..self
        }
    }

    /// This seat's ships afloat.
    pub fn ships_of(&self, seat: Seat) -> impl Iterator<Item = Cell> {
        SeatCell::of(seat, &self.ships)
    }

    /// This seat's ships that have sunk.
    pub fn wrecks_of(&self, seat: Seat) -> impl Iterator<Item = Cell> {
        SeatCell::of(seat, &self.wrecks)
    }

    /// The cells where this seat has fired and missed.
    pub fn misses_of(&self, seat: Seat) -> impl Iterator<Item = Cell> {
        SeatCell::of(seat, &self.misses)
    }

    /// Whose turn it is, if that is said.
    pub fn seat_to_play(&self) -> Option<Seat> {
        self.to_play
    }

    /// The number of the turn, if it is set.
    pub fn turn_number(&self) -> Option<u32> {
        self.turn
    }

    /// The seat that has resigned, if one has.
    pub fn resigned_seat(&self) -> Option<Seat> {
        self.resigned
    }

    pub(super) fn moment(&self) -> Moment {
        Moment {
            to_play: self.to_play,
            turn: self.turn,
            resigned: self.resigned,
        }
    }

    pub(super) fn set_up(&self, rules: Rules) -> Result<SharedSea, PositionError> {
        let mut game = SharedSea::new(rules);
        // A cell holds one thing, except that both seats can miss on it.
        let mut taken = CellSet::EMPTY;
        game.ships = gather(&self.ships, &mut taken, Sharing::Never)?;
        let marks = &mut game.public.marks;
        marks.wrecks = gather(&self.wrecks, &mut taken, Sharing::Never)?;
        marks.misses = gather(&self.misses, &mut taken, Sharing::BetweenSeats)?;
        marks.afloat = BySeat::from_fn(|seat| game.ships[seat].len() as u8);

        // Before the firing the board holds nothing but some ships of the first seat.
        let deploying = taken == game.ships[Seat::FIRST] && taken.len() < SHIPS;
        for seat in SEATS {
            let ships = (game.ships[seat] | marks.wrecks[seat]).len();
            if !deploying && ships != SHIPS {
                return Err(PositionError::FleetSize { seat, ships });
            }
        }
        game.public.progress = self.moment().progress(
            deploying.then_some(Seat::FIRST),
            marks.sunk_fleets(),
            marks.shot_count(),
        )?;
        Ok(game)
    }
}

#[derive(PartialEq)]
enum Sharing {
    Never,
    BetweenSeats,
}

/// Sorts the cells by seat, and adds them to those that are taken.
fn gather(
    list: &[SeatCell],
    taken: &mut CellSet,
    sharing: Sharing,
) -> Result<BySeat<CellSet>, PositionError> {
    let mut sets = BySeat::<CellSet>::default();
    for &SeatCell { seat, cell } in list {
        if !is_seated(seat) {
            return Err(PositionError::NoSuchSeat { seat });
        }
        if !SIZE.contains(cell) {
            return Err(PositionError::OffBoard { cell });
        }
        let shared =
            sharing == Sharing::BetweenSeats && (sets[seat.opponent()] - sets[seat]).contains(cell);
        if taken.contains(cell) && !shared {
            return Err(PositionError::CellUsedTwice { cell });
        }
        sets[seat].insert(cell);
        taken.insert(cell);
    }
    Ok(sets)
}

impl SharedSea {
    /// The game's position, from which a config can start. It shows both fleets.
    pub fn position(&self) -> Position {
        let (progress, marks) = (self.public.progress, &self.public.marks);
        let Moment {
            to_play,
            turn,
            resigned,
        } = Moment::of(progress.status(), progress.turn(), marks.sunk_fleets());
        let list = |sets: BySeat<CellSet>| {
            SEATS
                .into_iter()
                .flat_map(|seat| SeatCell::all(seat, sets[seat]))
                .collect()
        };
        let (ships, wrecks, misses) = (list(self.ships), list(marks.wrecks), list(marks.misses));
        Position {
            ships,
            wrecks,
            misses,
            to_play,
            turn,
            resigned,
        }
    }
}

/// Why a [`Position`] is not a state of the game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum PositionError {
    /// A ship, a wreck, a miss or the turn belongs to a seat that is not one of the two.
    #[error("{}", MomentError::NoSuchSeat { seat: *seat })]
    NoSuchSeat {
        /// That seat.
        seat: Seat,
    },
    /// A ship, a wreck or a miss is off the board.
    #[error("{}", super::Error::OffBoard { cell: *cell })]
    OffBoard {
        /// Its cell.
        cell: Cell,
    },
    /// A cell holds two things, and they are not one miss of each seat.
    #[error("{} is used twice: a cell holds one ship, one wreck, or one miss of each seat", cell.pair())]
    CellUsedTwice {
        /// That cell.
        cell: Cell,
    },
    /// The deploying is over, and a seat does not have five ships.
    #[error("seat {seat} has {ships} ships, afloat and sunk, and must have {SHIPS}")]
    FleetSize {
        /// The first such seat.
        seat: Seat,
        /// Its ships and wrecks together.
        ships: usize,
    },
    /// Each fleet has sunk, or a seat has resigned after one did.
    #[error("{}", MomentError::EndsTwice)]
    EndsTwice,
    /// The game is over, or the first seat is deploying, so it is not this seat's turn.
    #[error("{}", MomentError::CannotBeToPlay { seat: *seat })]
    CannotBeToPlay {
        /// The seat given.
        seat: Seat,
    },
    /// The number of the turn does not go with the phase, or with the number of shots.
    #[error("{}", MomentError::TurnNumber { turn: *turn })]
    TurnNumber {
        /// The number given.
        turn: u32,
    },
}

widen!(MomentError => PositionError: NoSuchSeat { seat }, EndsTwice, CannotBeToPlay { seat }, TurnNumber { turn });
