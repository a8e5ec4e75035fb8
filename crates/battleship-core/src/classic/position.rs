//! A game's state, as an open description.

use tabletop_kit::{Seat, Status};
use thiserror::Error;

use super::hidden::HiddenBoard;
use super::layout::Layout;
use super::public::PublicState;
use super::{Classic, DeployRule, Error, Rules};
use crate::by_seat::{BySeat, SEATS, SeatCell, is_seated};
use crate::progress::{Moment, MomentError, widen};
use crate::{Cell, Direction, Phase};

/// A description of a game at some moment, which [`Config::with_position`] checks.
///
/// Ships and shots follow the rules of play, and the answers follow from them. The seats need not
/// have fired equally often, so a puzzle or a handicap can be set up.
///
/// ```
/// use battleship_core::classic::{Config, Position};
/// use battleship_core::{Cell, Direction, Seat};
///
/// let position = Position::new()
///     .ship(Seat::FIRST, Cell::new(0, 0), Direction::Across)
///     .ship(Seat::SECOND, Cell::new(4, 4), Direction::Down)
///     .shots(Seat::FIRST, [Cell::new(4, 4)])
///     .to_play(Seat::SECOND);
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
    pub(super) ships: Vec<Placement>,
    pub(super) shots: Vec<SeatCell>,
    pub(super) to_play: Option<Seat>,
    pub(super) turn: Option<u32>,
    pub(super) shots_left: Option<u8>,
    pub(super) resigned: Option<Seat>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub(super) called: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(super) struct Placement {
    pub(super) seat: Seat,
    pub(super) cell: Cell,
    pub(super) direction: Direction,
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

    /// Adds shots that the seat to play has called in its volley, and that are not answered yet.
    pub fn called(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.called.extend(cells);
        self
    }

    /// Says whose turn it is. By default it is the first seat that has yet to deploy, or else the
    /// first.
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

    /// Sets the shots that remain in a salvo or a volley. By default that is all that can.
    pub fn shots_left(self, shots: u8) -> Self {
        Self {
            shots_left: Some(shots),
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

    /// The first cell and the direction of each of this seat's ships, in the fleet's order.
    pub fn ships_of(&self, seat: Seat) -> impl Iterator<Item = (Cell, Direction)> {
        let own = self.ships.iter().filter(move |ship| ship.seat == seat);
        own.map(|ship| (ship.cell, ship.direction))
    }

    /// The shots that this seat has fired.
    pub fn shots_of(&self, seat: Seat) -> impl Iterator<Item = Cell> {
        SeatCell::of(seat, &self.shots)
    }

    /// The shots that are called and not answered yet, in order.
    pub fn called_cells(&self) -> &[Cell] {
        &self.called
    }

    /// The shots that remain in the turn, if they are set.
    pub fn remaining_shots(&self) -> Option<u8> {
        self.shots_left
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

    pub(super) fn set_up(&self, rules: Rules) -> Result<Classic, PositionError> {
        let layouts = self.layouts(&rules)?;
        let mut game = Classic {
            hidden: BySeat::from_fn(|seat| HiddenBoard::new(&layouts[seat])),
            public: PublicState {
                deployed: BySeat::from_fn(|seat| layouts[seat].is_complete(&rules)),
                ..PublicState::new(rules)
            },
        };
        let deploying = game.public.first_to_deploy();
        let is_in_turn = game.rules().deploy() == DeployRule::InTurn;
        if is_in_turn && deploying == Some(Seat::FIRST) && !layouts[Seat::SECOND].is_empty() {
            return Err(PositionError::SecondDeploysFirst);
        }
        if deploying.is_some() && !self.shots.is_empty() {
            return Err(PositionError::ShotWhileDeploying);
        }
        for &SeatCell { seat, cell } in &self.shots {
            (game.take_shot(seated(seat)?, cell))
                .map_err(|cause| PositionError::IllegalShot { seat, cause })?;
        }
        let public = &mut game.public;
        public.progress =
            (self.moment()).progress(deploying, public.sunk_fleets(), public.shot_count())?;
        public.set_calls(&self.called)?;
        public.set_shots_left(self.shots_left)?;
        game.reveal_fleets();
        Ok(game)
    }

    fn layouts(&self, rules: &Rules) -> Result<BySeat<Layout>, PositionError> {
        let mut layouts = BySeat([Layout::EMPTY; 2]);
        for &Placement {
            seat,
            cell,
            direction,
        } in &self.ships
        {
            (layouts[seated(seat)?].place(rules, cell, direction))
                .map_err(|cause| PositionError::IllegalShip { seat, cause })?;
        }
        Ok(layouts)
    }
}

fn seated(seat: Seat) -> Result<Seat, PositionError> {
    if is_seated(seat) {
        Ok(seat)
    } else {
        Err(PositionError::NoSuchSeat { seat })
    }
}

impl PublicState {
    /// Sets the shots that remain, which by default are all that the turn has.
    pub(super) fn set_shots_left(&mut self, shots: Option<u8>) -> Result<(), PositionError> {
        let (least, most) = match (self.progress.phase(), self.progress.status()) {
            (Phase::Firing, Status::Turn(seat)) => (1, self.allowance(seat)),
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

impl Classic {
    /// The game's position, from which a config can start. It holds both seats' secrets.
    pub fn position(&self) -> Position {
        let public = &self.public;
        let Moment {
            to_play,
            turn,
            resigned,
        } = Moment::of(
            public.progress.status(),
            public.progress.turn(),
            public.sunk_fleets(),
        );
        let shots_left = Some(public.shots_left);
        let mut position = Position {
            to_play,
            turn,
            resigned,
            shots_left,
            ..Position::new()
        };
        for seat in SEATS {
            for berth in self.hidden[seat].layout().iter() {
                position = position.ship(seat, berth.cell(), berth.direction());
            }
            let shots = public.charts[seat.opponent()].shots();
            position = position.shots(seat, shots.into_iter().map(|(cell, _)| cell));
            position = position.called(public.charts[seat].called());
        }
        position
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
    /// It names a seat that is not one of the two.
    #[error("{}", MomentError::NoSuchSeat { seat: *seat })]
    NoSuchSeat {
        /// That seat.
        seat: Seat,
    },
    /// A ship lies where it could not be placed, or is one more than the fleet has.
    #[error("a ship of seat {seat} cannot be placed: {cause}")]
    IllegalShip {
        /// The ship's owner.
        seat: Seat,
        /// The refusal that placing it would get.
        cause: Error,
    },
    /// The second seat has a ship, and the first has not placed all of its own.
    #[error("seat 2 has a ship, but seat 1 deploys its whole fleet first")]
    SecondDeploysFirst,
    /// There is a shot, and a fleet is not complete.
    #[error("there is a shot, but the firing starts only when both fleets are deployed")]
    ShotWhileDeploying,
    /// A shot is off the board, or repeats another.
    #[error("a shot of seat {seat} cannot be fired: {cause}")]
    IllegalShot {
        /// The seat that fired.
        seat: Seat,
        /// The refusal that firing it would get.
        cause: Error,
    },
    /// Both fleets have sunk, or one has sunk and a seat has resigned.
    #[error("{}", MomentError::EndsTwice)]
    EndsTwice,
    /// The seat said to be to play cannot be.
    #[error("{}", MomentError::CannotBeToPlay { seat: *seat })]
    CannotBeToPlay {
        /// That seat.
        seat: Seat,
    },
    /// The turn is 0 after deploying or above 0 before, or too few shots have been fired for it.
    #[error("{}", MomentError::TurnNumber { turn: *turn })]
    TurnNumber {
        /// The number given.
        turn: u32,
    },
    /// The turn cannot have that many shots left.
    #[error("there cannot be {shots} shots left: this turn has from {least} to {most}")]
    ShotsLeft {
        /// The number given.
        shots: u8,
        /// The fewest that there can be.
        least: u8,
        /// The most that there can be.
        most: u8,
    },
    /// Shots are called outside a volley, or so many that they would have been answered.
    #[error(
        "at most {most} called shots can wait here: they wait only in a volley, until its last"
    )]
    TooManyCalls {
        /// The most that there can be.
        most: u8,
    },
}

widen!(MomentError => PositionError: NoSuchSeat { seat }, EndsTwice, CannotBeToPlay { seat }, TurnNumber { turn });
