//! A moment in a game, as plain data.

use tabletop_kit::{Seat, Status};

use super::hidden::HiddenBoard;
use super::layout::Layout;
use super::public::PublicState;
use super::{Classic, DeployRule, Rules};
use crate::by_seat::{BySeat, SEATS};
use crate::position::{GivenTurn, seated};
use crate::{Cell, Direction, Phase, PositionError, SeatCell};

/// A moment in a game, as plain data. [`Config::with_position`] checks it.
///
/// Ships and shots follow the rules of play, and the answers follow from them. The seats need not
/// have fired equally often, so a puzzle or a handicap can be set up.
///
/// ```
/// use battleship_core::classic::{Config, Position};
/// use battleship_core::{Cell, Direction, Seat};
///
/// let mut position = Position::new()
///     .ship(Seat::FIRST, Cell::new(0, 0), Direction::Across)
///     .ship(Seat::SECOND, Cell::new(4, 4), Direction::Down)
///     .shots(Seat::FIRST, [Cell::new(4, 4)]);
/// position.to_play = Some(Seat::SECOND);
/// let config = Config::builder().fleet("3".parse()?).build()?.with_position(position)?;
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
    /// The ships that have been placed, each seat's in the fleet's order.
    pub ships: Vec<Placement>,
    /// The shots that each seat has fired at its opponent's board, in order.
    pub shots: Vec<SeatCell>,
    /// The shots that the seat to play has called in its volley, and that are not answered yet.
    pub called: Vec<Cell>,
    /// The shots that remain in a salvo or a volley. By default that is all that can.
    pub shots_left: Option<u8>,
    /// The seat that deploys and fires first. By default that is seat 1.
    pub first: Option<Seat>,
    /// Whose turn it is. By default that is the next seat to deploy, or else the one that fires first.
    pub to_play: Option<Seat>,
    /// The number of the turn. By default it is 0 while deploying, and 1 after that.
    pub turn: Option<u32>,
    /// The seat that has resigned, if the game is over that way.
    pub resigned: Option<Seat>,
}

/// Where a [`Position`] puts a seat's next ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct Placement {
    /// The ship's owner.
    pub seat: Seat,
    /// Its leftmost or topmost cell.
    pub cell: Cell,
    /// The way that it runs from there.
    pub direction: Direction,
}

impl Position {
    /// Two empty boards.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds this seat's next ship, in the fleet's order.
    pub fn ship(mut self, seat: Seat, cell: Cell, direction: Direction) -> Self {
        self.ships.push(Placement {
            seat,
            cell,
            direction,
        });
        self
    }

    /// Adds shots that this seat has fired at its opponent's board, in order.
    pub fn shots(mut self, seat: Seat, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.shots.extend(SeatCell::all(seat, cells));
        self
    }

    pub(super) fn given_turn(&self) -> GivenTurn {
        GivenTurn {
            to_play: self.to_play,
            turn: self.turn,
            resigned: self.resigned,
        }
    }

    fn layouts(&self, rules: &Rules) -> Result<BySeat<Layout>, PositionError> {
        let mut layouts = BySeat([Layout::EMPTY; 2]);
        for ship in &self.ships {
            let seat = seated(ship.seat)?;
            (layouts[seat].place(rules.settings(), ship.cell, ship.direction))
                .map_err(|cause| PositionError::IllegalShip { seat, cause })?;
        }
        Ok(layouts)
    }
}

impl Classic {
    /// The game at a position, if that can be played.
    pub(super) fn at(rules: &Rules, position: &Position) -> Result<Self, PositionError> {
        let layouts = position.layouts(rules)?;
        let first = seated(position.first.unwrap_or(Seat::FIRST))?;
        let mut game = Self {
            hidden: BySeat::from_fn(|seat| HiddenBoard::new(&layouts[seat])),
            public: PublicState {
                first,
                deployed: BySeat::from_fn(|seat| layouts[seat].is_complete(rules.settings())),
                ..PublicState::new(rules.clone())
            },
        };
        let deploying = game.public.first_to_deploy();
        let is_in_turn = rules.settings().deploy == DeployRule::InTurn;
        if is_in_turn && deploying == Some(first) && !layouts[first.opponent()].is_empty() {
            return Err(PositionError::SecondDeploysFirst);
        }
        if deploying.is_some() && !position.shots.is_empty() {
            return Err(PositionError::ShotWhileDeploying);
        }
        for &SeatCell { seat, cell } in &position.shots {
            (game.take_shot(seated(seat)?, cell))
                .map_err(|cause| PositionError::IllegalShot { seat, cause })?;
        }
        let public = &mut game.public;
        public.progress = (position.given_turn()).progress(
            first,
            deploying,
            public.sunk_fleets(),
            public.shot_count(),
        )?;
        public.set_calls(&position.called)?;
        public.set_shots_left(position.shots_left)?;
        game.reveal_fleets();
        Ok(game)
    }

    /// The game's position, from which a config can start. It holds both seats' secrets.
    pub fn position(&self) -> Position {
        let (public, progress) = (&self.public, self.public.progress);
        let given = GivenTurn::of(progress.status(), progress.turn(), public.sunk_fleets());
        let mut position = Position {
            shots_left: Some(public.shots_left),
            first: Some(public.first).filter(|&seat| seat != Seat::FIRST),
            to_play: given.to_play,
            turn: given.turn,
            resigned: given.resigned,
            ..Position::new()
        };
        for seat in SEATS {
            for berth in self.hidden[seat].layout().iter() {
                position = position.ship(seat, berth.cell(), berth.direction());
            }
            let shots = public.charts[seat.opponent()].shots();
            position = position.shots(seat, shots.into_iter().map(|(cell, _)| cell));
            position.called.extend(public.charts[seat].called());
        }
        position
    }
}

impl PublicState {
    /// Sets up the first calls of a volley. The last would have had them all answered.
    fn set_calls(&mut self, cells: &[Cell]) -> Result<(), PositionError> {
        let most = self
            .calling()
            .map_or(0, |seat| self.calls_left(seat).saturating_sub(1));
        if cells.len() > most.into() {
            return Err(PositionError::TooManyCalls { most });
        }
        let Some(seat) = self.calling() else {
            return Ok(());
        };
        let chart = self.charts.of_opponent_mut(seat);
        (cells.iter().try_for_each(|&cell| chart.call(cell)))
            .map_err(|cause| PositionError::IllegalShot { seat, cause })
    }

    /// Sets the shots that remain, which by default are all that the turn has.
    pub(super) fn set_shots_left(&mut self, shots: Option<u8>) -> Result<(), PositionError> {
        let (least, most) = match (self.progress.phase(), self.progress.status()) {
            (Phase::Firing, Status::Turn(seat)) => (1, self.shots_allowed(seat)),
            _ => (0, 0),
        };
        let shots = shots.unwrap_or(most);
        if !(least..=most).contains(&shots) {
            return Err(PositionError::ShotsLeft { shots, least, most });
        }
        self.shots_left = shots;
        Ok(())
    }
}
