//! A moment in a game, as plain data.

use tabletop_kit::Seat;

use super::{Rules, SHIPS, SIZE, SharedSea};
use crate::by_seat::{BySeat, SEATS};
use crate::position::{GivenTurn, seated};
use crate::{Cell, CellSet, PositionError, SeatCell};

/// A moment in a game, as plain data. [`Config::with_position`] checks it.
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
    /// Each seat's ships afloat.
    pub ships: Vec<SeatCell>,
    /// Each seat's ships that have sunk.
    pub wrecks: Vec<SeatCell>,
    /// Where each seat has fired and missed.
    pub misses: Vec<SeatCell>,
    /// Whose turn it is. By default it is the first seat's.
    pub to_play: Option<Seat>,
    /// The number of the turn. By default it is 0 while deploying, and 1 after that.
    pub turn: Option<u32>,
    /// The seat that has resigned, if the game is over that way.
    pub resigned: Option<Seat>,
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

    pub(super) fn given_turn(&self) -> GivenTurn {
        GivenTurn {
            to_play: self.to_play,
            turn: self.turn,
            resigned: self.resigned,
        }
    }
}

impl SharedSea {
    /// The game at a position, if that can be played.
    pub(super) fn at(rules: &Rules, position: &Position) -> Result<Self, PositionError> {
        let mut game = Self::new(rules.clone());
        // A cell holds one thing, except that both seats can miss on it.
        let mut taken = CellSet::EMPTY;
        game.ships = gather(&position.ships, &mut taken, Sharing::Never)?;
        let marks = &mut game.public.marks;
        marks.wrecks = gather(&position.wrecks, &mut taken, Sharing::Never)?;
        marks.misses = gather(&position.misses, &mut taken, Sharing::BetweenSeats)?;
        marks.afloat = BySeat::from_fn(|seat| game.ships[seat].len() as u8);

        // Before the firing the board holds nothing but some ships of the first seat.
        let deploying = taken == game.ships[Seat::FIRST] && taken.len() < SHIPS;
        for seat in SEATS {
            let ships = (game.ships[seat] | marks.wrecks[seat]).len();
            if !deploying && ships != SHIPS {
                return Err(PositionError::FleetSize { seat, ships });
            }
        }
        game.public.progress = position.given_turn().progress(
            Seat::FIRST,
            deploying.then_some(Seat::FIRST),
            marks.sunk_fleets(),
            marks.shot_count(),
        )?;
        Ok(game)
    }

    /// The game's position, from which a config can start. It shows both fleets.
    pub fn position(&self) -> Position {
        let (progress, marks) = (self.public.progress, &self.public.marks);
        let given = GivenTurn::of(progress.status(), progress.turn(), marks.sunk_fleets());
        let list = |sets: BySeat<CellSet>| {
            let of = |seat| SeatCell::all(seat, sets[seat]);
            SEATS.into_iter().flat_map(of).collect()
        };
        Position {
            ships: list(self.ships),
            wrecks: list(marks.wrecks),
            misses: list(marks.misses),
            to_play: given.to_play,
            turn: given.turn,
            resigned: given.resigned,
        }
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
        seated(seat)?;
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
