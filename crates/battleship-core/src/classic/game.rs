//! The rules of play.

use std::borrow::Cow;

use tabletop_kit::{Audience, Chance, Game, Seat, Status, Viewer};

use super::hidden::HiddenBoard;
use super::layout::Layout;
use super::public::PublicState;
use super::{Command, Config, Error, Event, FireRule, Rules, View};
use crate::by_seat::{BySeat, SEATS};
use crate::progress::Progress;
use crate::{Answer, Berth, Cell, Direction, Phase};

/// A game of classic Battleship, secrets included. The [module](super) has an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Classic {
    pub(super) public: PublicState,
    pub(super) hidden: BySeat<HiddenBoard>,
}

impl Classic {
    #[inline]
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            public: PublicState::new(rules),
            hidden: BySeat([HiddenBoard::EMPTY; 2]),
        }
    }

    /// The game behind this view if the fleets lie so, or `None` if they break the rules of
    /// placing or would not give the charts' answers.
    pub(super) fn from_view(view: &View<'_>, fleets: [&[Berth]; 2]) -> Option<Self> {
        let public = PublicState::clone(&view.public);
        let [first, second] = SEATS.map(|seat| {
            HiddenBoard::behind(
                &public.charts[seat],
                &Layout::checked(&public.rules, fleets[seat.index()])?,
            )
        });
        Some(Self {
            public,
            hidden: BySeat([first?, second?]),
        })
    }

    /// The public rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.public.rules
    }

    /// A seat places its next ship.
    fn place(
        &mut self,
        seat: Seat,
        cell: Cell,
        direction: Direction,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.progress.check_turn(seat, Phase::Deploying)?;
        let mut layout = *self.hidden[seat].layout();
        layout.place(self.rules(), cell, direction)?;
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
        self.public.progress.check_turn(seat, Phase::Deploying)?;
        let layout = self
            .rules()
            .draw_rest(self.hidden[seat].layout(), chance)
            .ok_or(Error::TooCrowded)?;
        self.deploy(seat, &layout, events);
        Ok(())
    }

    /// A seat clears its board and starts again, so it is never stuck.
    fn clear(&mut self, seat: Seat, events: &mut impl Extend<Event>) -> Result<(), Error> {
        self.public.progress.check_turn(seat, Phase::Deploying)?;
        self.hidden[seat] = HiddenBoard::EMPTY;
        events.extend([Event::BoardCleared { seat }]);
        Ok(())
    }

    /// Launches the layout's new ships. The first seat deploys its whole fleet, then the second.
    fn deploy(&mut self, seat: Seat, layout: &Layout, events: &mut impl Extend<Event>) {
        for (ship, berth) in layout.ships().skip(self.hidden[seat].layout().len()) {
            self.hidden[seat].launch(ship, berth);
            events.extend([Event::ShipPlaced { seat, ship, berth }]);
        }
        if !layout.is_complete(self.rules()) {
            return;
        }
        events.extend([Event::FleetDeployed { seat }]);
        if seat == Seat::FIRST {
            self.public.progress = Progress::deploying(Seat::SECOND);
        } else {
            self.public.progress = Progress::FIRST_SHOT;
            self.public.shots_left = self.public.allowance(Seat::FIRST);
        }
    }

    /// Each shot is answered at once, and the seat that sinks the last enemy ship wins at once.
    fn fire(
        &mut self,
        seat: Seat,
        cell: Cell,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.progress.check_turn(seat, Phase::Firing)?;
        let enemy = seat.opponent();
        let answer = self.hidden[enemy].take_shot(cell, &mut self.public.charts[enemy])?;
        let has_won = self.public.afloat(enemy) == 0;
        let shots_left = if has_won {
            0
        } else {
            self.public.spend_shot(seat, answer)
        };
        events.extend([Event::ShotFired {
            seat,
            cell,
            answer,
            shots_left,
        }]);
        if has_won {
            self.lose(enemy, events);
        }
        Ok(())
    }

    /// A short cut for nearly every shot of the usual game: one that is legal, sinks nothing and
    /// passes the turn. It does what [`Self::fire`] would, and for any other shot nothing.
    #[inline(always)]
    fn fire_plainly(&mut self, seat: Seat, cell: Cell) -> Option<Answer> {
        if self.rules().fire() != FireRule::One || !self.public.progress.awaits(seat, Phase::Firing)
        {
            return None;
        }
        let chart = self.public.charts.facing_mut(seat);
        let answer = self.hidden.facing_mut(seat).take_plain_shot(cell, chart)?;
        self.public.progress.pass_turn(seat);
        Some(answer)
    }

    /// Kept out of line, so that the loop of a playout holds little but the short cut.
    #[inline(never)]
    fn carry_out<C: Chance + ?Sized>(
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

    /// A seat that resigns loses.
    fn resign(&mut self, seat: Seat, events: &mut impl Extend<Event>) -> Result<(), Error> {
        self.public.progress.check_in_play(seat)?;
        events.extend([Event::Resigned { seat }]);
        self.lose(seat, events);
        Ok(())
    }

    /// Both fleets are public once the game is over.
    pub(super) fn reveal_fleets(&mut self) {
        let fleets = BySeat::from_fn(|seat| *self.hidden[seat].layout());
        self.public.revealed = self.status().is_over().then_some(fleets);
    }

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

impl Game for Classic {
    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Error = Error;
    type View<'a> = View<'a>;

    const RESIGN: Command = Command::Resign;
    const ALWAYS_TWO_SEATS: bool = true;

    #[inline]
    fn start<C: Chance + ?Sized>(config: &Config, _: &mut C, _: &mut impl Extend<Event>) -> Self {
        config
            .set_up()
            .cloned()
            .unwrap_or_else(|| Self::new(config.rules().clone()))
    }

    #[inline(always)]
    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        if let Command::Fire { cell } = command
            && let Some(answer) = self.fire_plainly(seat, cell)
        {
            events.extend([Event::ShotFired {
                seat,
                cell,
                answer,
                shots_left: 0,
            }]);
            return Ok(());
        }
        self.carry_out(seat, command, chance, events)
    }

    #[inline]
    fn status(&self) -> Status {
        self.public.progress.status()
    }

    #[inline]
    fn seat_count(&self) -> usize {
        SEATS.len()
    }

    #[inline]
    fn turn(&self) -> u32 {
        self.public.progress.turn()
    }

    #[inline(always)]
    fn view(&self, viewer: Viewer) -> View<'_> {
        let own = viewer.seat().and_then(|seat| self.hidden.get(seat));
        let own = own.map(|hidden| Cow::Borrowed(hidden.layout()));
        View {
            public: Cow::Borrowed(&self.public),
            viewer,
            own,
        }
    }

    fn owned_view(view: View<'_>) -> View<'static> {
        view.into_owned()
    }

    #[inline]
    fn legal_commands(view: &View<'_>, out: &mut Vec<Command>) {
        view.list_commands(out);
    }

    #[inline]
    fn audience(event: &Event) -> Audience {
        event.audience()
    }

    fn unshared(config: &Config) -> Config {
        config.unshared()
    }
}
