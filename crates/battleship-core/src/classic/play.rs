//! The rules of play: placing ships, firing, and the end.

use tabletop_kit::{Chance, Seat};

use super::hidden::HiddenBoard;
use super::layout::Layout;
use super::public::PublicState;
use super::{Command, Error, Event, FireRule, Rules};
use crate::by_seat::{BySeat, SEATS};
use crate::{Answer, Cell, Direction, Phase};

/// A game of classic Battleship, secrets included.
///
/// ```
/// use battleship_core::classic::{Classic, Config, bots};
/// use battleship_core::{Engine, Limits};
///
/// let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// engine.play(&mut [bots::hunt(), bots::density()], Limits::default())?;
/// assert!(engine.status().is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Classic {
    pub(crate) public: PublicState,
    pub(crate) hidden: BySeat<HiddenBoard>,
}

impl Classic {
    #[inline]
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            public: PublicState::new(rules),
            hidden: BySeat([HiddenBoard::EMPTY; 2]),
        }
    }

    /// The game in which these legal fleets lie, or `None` if they would not give the charts' answers.
    pub(crate) fn with_fleets(public: &PublicState, fleets: &BySeat<Layout>) -> Option<Self> {
        let board =
            |seat| HiddenBoard::after_shots(&public.rules, &public.charts[seat], &fleets[seat]);
        Some(Self {
            hidden: BySeat([board(Seat::FIRST)?, board(Seat::SECOND)?]),
            public: public.clone(),
        })
    }

    /// The public rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.public.rules
    }

    /// Carries out any command, by the rules below.
    pub(super) fn carry_out<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        match command {
            Command::Place { cell, direction } => self.place(seat, cell, direction, events),
            Command::PlaceRest => self.place_rest(seat, chance, events),
            Command::Clear => self.clear(seat, events),
            Command::Fire { cell } => self.fire(seat, cell, events),
            Command::Resign => self.resign(seat, events),
        }
    }

    /// A seat places its next ship.
    fn place(
        &mut self,
        seat: Seat,
        cell: Cell,
        direction: Direction,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.check_turn(seat, Phase::Deploying)?;
        let mut layout = *self.hidden[seat].layout();
        layout.place(self.rules().settings(), cell, direction)?;
        self.deploy(seat, &layout, events);
        Ok(())
    }

    /// A seat has the rest of its ships placed by chance.
    fn place_rest<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.check_turn(seat, Phase::Deploying)?;
        let layout = self
            .rules()
            .placer()
            .draw_rest(self.hidden[seat].layout(), chance)
            .ok_or(Error::TooCrowded)?;
        self.deploy(seat, &layout, events);
        Ok(())
    }

    /// A seat clears its board and starts again, so it is never stuck.
    fn clear(&mut self, seat: Seat, events: &mut impl Extend<Event>) -> Result<(), Error> {
        self.public.check_turn(seat, Phase::Deploying)?;
        self.hidden[seat] = HiddenBoard::EMPTY;
        events.extend([Event::BoardCleared { seat }]);
        Ok(())
    }

    /// Adds the layout's new ships. Only a whole fleet is announced to the other seat.
    fn deploy(&mut self, seat: Seat, layout: &Layout, events: &mut impl Extend<Event>) {
        for (ship, berth) in layout.ships().skip(self.hidden[seat].layout().len()) {
            self.hidden[seat].add_ship(ship, berth);
            events.extend([Event::ShipPlaced { seat, ship, berth }]);
        }
        if layout.is_complete(self.rules().settings()) {
            events.extend([Event::FleetDeployed { seat }]);
            self.public.finish_deploying(seat);
        }
    }

    /// Outside a volley each shot is answered at once, and the seat that sinks the last enemy ship
    /// wins at once.
    #[inline]
    fn fire(
        &mut self,
        seat: Seat,
        cell: Cell,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.check_turn(seat, Phase::Firing)?;
        if self.rules().settings().fire == FireRule::Volley {
            return self.call(seat, cell, events);
        }
        let answer = self.take_shot(seat, cell)?;
        let has_won = self.public.afloat(seat.opponent()) == 0;
        let shots_left = if has_won {
            0
        } else {
            self.public.spend_shot(seat, answer)
        };
        self.announce(seat, (cell, answer), shots_left, events);
        if has_won {
            self.lose(seat.opponent(), events);
        }
        Ok(())
    }

    /// Answers this seat's shot, if it may be fired, and marks it on the chart.
    #[inline]
    pub(super) fn take_shot(&mut self, seat: Seat, cell: Cell) -> Result<Answer, Error> {
        let name_hits = self.rules().settings().name_hits;
        let chart = self.public.charts.of_opponent_mut(seat);
        (self.hidden.of_opponent_mut(seat)).take_shot(cell, chart, name_hits)
    }

    /// Reports a shot's answer, and the ship that a hit names.
    #[inline]
    fn announce(
        &self,
        seat: Seat,
        (cell, answer): (Cell, Answer),
        shots_left: u8,
        events: &mut impl Extend<Event>,
    ) {
        events.extend([Event::ShotFired {
            seat,
            cell,
            answer,
            shots_left,
        }]);
        if self.rules().settings().name_hits && answer == Answer::Hit {
            let ship = self.public.charts.of_opponent(seat).ship_at(cell);
            events.extend(ship.map(|ship| Event::HitNamed { seat, cell, ship }));
        }
    }

    /// A short cut for nearly every shot of the usual game: one that is legal, sinks nothing and
    /// passes the turn. It does what [`Self::fire`] would, and for any other shot nothing.
    #[inline]
    pub(super) fn fire_plainly(&mut self, seat: Seat, cell: Cell) -> Option<Answer> {
        if !self.rules().has_plain_shots() || !self.public.progress.awaits(seat, Phase::Firing) {
            return None;
        }
        let chart = self.public.charts.of_opponent_mut(seat);
        let answer = self
            .hidden
            .of_opponent_mut(seat)
            .take_plain_shot(cell, chart)?;
        self.public.progress.pass_turn(seat);
        Some(answer)
    }

    /// In a volley the seat calls all its shots, and only then are they answered.
    fn call(
        &mut self,
        seat: Seat,
        cell: Cell,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.charts.of_opponent_mut(seat).call(cell)?;
        self.public.shots_left -= 1;
        let shots_left = self.public.shots_left;
        events.extend([Event::ShotCalled {
            seat,
            cell,
            shots_left,
        }]);
        if shots_left == 0 {
            self.answer_volley(seat, events);
        }
        Ok(())
    }

    /// Every shot is answered, in the order of the calls, even after the last ship has sunk.
    fn answer_volley(&mut self, seat: Seat, events: &mut impl Extend<Event>) {
        let chart = self.public.charts.of_opponent_mut(seat);
        let shots = chart.called_cells().len() as u8;
        for (cell, shots_left) in chart.take_calls().zip((0..shots).rev()) {
            let answer = self
                .take_shot(seat, cell)
                .expect("a call is at an untried cell");
            self.announce(seat, (cell, answer), shots_left, events);
        }
        if self.public.afloat(seat.opponent()) == 0 {
            self.lose(seat.opponent(), events);
        } else {
            self.public.pass_turn(seat);
        }
    }

    /// A seat that resigns loses.
    fn resign(&mut self, seat: Seat, events: &mut impl Extend<Event>) -> Result<(), Error> {
        self.public.progress.check_in_play(seat)?;
        events.extend([Event::Resigned { seat }]);
        self.public.withdraw_calls();
        self.lose(seat, events);
        Ok(())
    }

    /// Both fleets are public once the game is over.
    pub(super) fn reveal_fleets(&mut self) {
        let fleets = BySeat::from_fn(|seat| *self.hidden[seat].layout());
        self.public.revealed = self.public.progress.status().is_over().then_some(fleets);
    }

    /// Ends the game, and shows both fleets.
    fn lose(&mut self, loser: Seat, events: &mut impl Extend<Event>) {
        let outcome = self.public.progress.end(loser);
        self.public.shots_left = 0;
        self.reveal_fleets();
        for seat in SEATS {
            let ships = self.hidden[seat].layout().ships();
            events.extend(ships.map(|(ship, berth)| Event::ShipRevealed { seat, ship, berth }));
        }
        events.extend([Event::GameOver { outcome }]);
    }
}
