//! The rule set as a [`Game`]: which rule each command goes to, and which commands are legal.

use std::ops::ControlFlow::{self, Continue};

use tabletop_kit::config::FromPosition;
use tabletop_kit::{Audience, Chance, Game, Seat, Status, Viewer};

use super::fog::{self, FogLog};
use super::{Classic, Command, Config, Error, Event, Phase, Position, PositionError, Rules, View};
use crate::Territory;
use crate::sink::{Sink, Visitor};
use crate::unit_table::{MOST_ATTACKERS, MOST_DEFENDERS};

impl Classic {
    /// The game as it stands, every secret included, for a config to start from.
    pub fn position(&self) -> Position {
        let hand = |seat| Some(&self.hands[seat]);
        Position::of(&self.state, |seat| self.secret(seat), hand)
    }
}

impl FromPosition for Classic {
    type Position = Position;
    type PositionError = PositionError;

    fn from_position(rules: &Rules, position: &Position) -> Result<Self, PositionError> {
        position.check(rules)
    }

    fn to_position(&self) -> Position {
        self.position()
    }

    fn rules(&self) -> &Rules {
        &self.state.rules
    }
}

impl Game for Classic {
    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Error = Error;
    type View<'a> = View<'a>;

    const RESIGN: Command = Command::Resign;

    fn start<C: Chance + ?Sized>(
        config: &Config,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Self {
        match config.0.game() {
            Some(game) => game.clone(),
            None if config.rules().settings().fog => {
                let log = &mut FogLog(&mut |event| events.extend([event]));
                Self::deal(config.rules(), &mut &mut *chance as &mut dyn Chance, log)
            }
            None => Self::deal(config.rules(), chance, events),
        }
    }

    #[inline]
    fn status(&self) -> Status {
        self.state.board.status()
    }

    #[inline]
    fn has_lost(&self, seat: Seat) -> bool {
        !self.state.board.is_team_in_play(seat)
    }

    #[inline]
    fn are_partners(&self, a: Seat, b: Seat) -> bool {
        self.state.board.are_partners(a, b)
    }

    #[inline]
    fn seat_count(&self) -> usize {
        self.state.rules.seat_count()
    }

    #[inline]
    fn turn(&self) -> u32 {
        self.state.board.turn()
    }

    fn owned_view(view: View<'_>) -> View<'static> {
        view.into_owned()
    }

    fn legal_commands(view: &View<'_>, out: &mut Vec<Command>) {
        let Continue(()) = view.list_commands(out);
    }

    fn visit_legal_commands<B>(
        view: &View<'_>,
        visit: impl FnMut(Command) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        view.list_commands(&mut Visitor(visit))
    }

    fn unshared(config: &Config) -> Config {
        Config(config.0.unshared(config.rules().unshared()))
    }

    #[inline(always)]
    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        if self.state.rules.settings().fog {
            let log = &mut FogLog(&mut |event| events.extend([event]));
            return self.carry_out_under_fog(seat, command, &mut &mut *chance, log);
        }
        self.carry_out(seat, command, chance, events)
    }

    #[inline(always)]
    fn view(&self, viewer: Viewer) -> View<'_> {
        View::new(self, viewer)
    }

    #[inline]
    fn audience(event: &Event) -> Audience {
        match *event {
            Event::CardReceived { seat, .. }
            | Event::MissionDealt { seat, .. }
            | Event::CapitalHidden { seat, .. } => Audience::Only(seat),
            Event::Seen { viewer, .. }
            | Event::Sighted { viewer, .. }
            | Event::SightLost { viewer, .. } => Audience::Only(viewer),
            // Each is named, so that a new event is not public by oversight.
            Event::TerritoryDealt { .. }
            | Event::Supplied { .. }
            | Event::Claimed { .. }
            | Event::TurnStarted { .. }
            | Event::Reinforced { .. }
            | Event::Traded { .. }
            | Event::CardBonusPlaced { .. }
            | Event::Placed { .. }
            | Event::Fought { .. }
            | Event::Captured { .. }
            | Event::Eliminated { .. }
            | Event::CardsTaken { .. }
            | Event::MovedIn { .. }
            | Event::Fortified { .. }
            | Event::DeckRefilled { .. }
            | Event::CardDrawn { .. }
            | Event::TurnEnded { .. }
            | Event::Resigned { .. }
            | Event::GameOver { .. }
            | Event::AttackDeclared { .. }
            | Event::MissionRevealed { .. }
            | Event::CapitalChosen { .. }
            | Event::CapitalRevealed { .. }
            | Event::GoalMet { .. }
            | Event::FirstChosen { .. }
            | Event::GoEnded { .. }
            | Event::TerritoryRevealed { .. }
            | Event::LastRoundEnded { .. } => Audience::Everyone,
        }
    }

    #[inline]
    fn as_seen_by(event: &Event, viewer: Viewer) -> Option<Event> {
        Self::audience(event)
            .includes(viewer)
            .then(|| match *event {
                Event::Seen { event, .. } => event.into(),
                plain => plain,
            })
    }

    #[inline]
    fn as_it_happened(event: &Event) -> Option<Event> {
        match *event {
            Event::Seen { viewer, event } => (viewer == event.seat()).then(|| event.into()),
            plain => Some(plain),
        }
    }
}

impl Classic {
    /// Hands a command to its rule.
    #[inline(always)]
    fn carry_out(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl fog::Log,
    ) -> Result<(), Error> {
        if !matches!(command, Command::Resign) {
            self.state.board.check_turn(seat)?;
        }
        match command {
            Command::Claim { territory } => self.claim(seat, territory, chance, events),
            Command::Trade { cards } => self.trade(seat, cards, events),
            Command::Place { territory, armies } => self.place(seat, territory, armies, events),
            Command::Attack { from, to, armies } => {
                self.attack(seat, (from, to), armies, chance, events)
            }
            Command::MoveIn { armies } => self.move_in(seat, armies, events),
            Command::Fortify { from, to, armies } => {
                self.fortify(seat, (from, to), armies, chance, events)
            }
            Command::EndTurn => self.end_turn(seat, chance, events),
            Command::Resign => self.resign(seat, chance, events),
            Command::Defend { dice } => self.defend(seat, dice, chance, events),
            Command::ChooseCapital { territory } => self.choose_capital(seat, territory, events),
        }
    }

    /// It is not generic, so the rules for fog are compiled only once.
    #[cold]
    #[inline(never)]
    fn carry_out_under_fog(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut dyn Chance,
        events: &mut FogLog<'_>,
    ) -> Result<(), Error> {
        self.carry_out(seat, command, chance, events)
    }
}

/// The legal commands.
impl View<'_> {
    fn list_commands<S: Sink<Command>>(&self, out: &mut S) -> ControlFlow<S::Break> {
        let Some(seat) = self.seat_to_act() else {
            return Continue(());
        };
        if self.may_trade() {
            out.take(self.trades().map(|cards| Command::Trade { cards }))?;
        }
        let own = self.board().territories(seat);
        let place = |territory| Command::Place {
            territory,
            armies: 1,
        };
        match self.phase() {
            _ if self.must_trade() => {}
            Phase::Draft => out.take(
                self.unclaimed()
                    .map(|territory| Command::Claim { territory }),
            )?,
            Phase::MoveIn { from, least, .. } => {
                out.take((least..self.armies(from)).map(|armies| Command::MoveIn { armies }))?;
            }
            Phase::ChooseCapital => {
                out.take(own.map(|territory| Command::ChooseCapital { territory }))?;
            }
            Phase::PlaceNeutral { .. } => out.take(self.neutral_territories().map(place))?,
            Phase::Defend { .. } => {
                out.take((1..=MOST_DEFENDERS).map(|dice| Command::Defend { dice }))?;
            }
            Phase::Attack | Phase::Fortify => {
                for from in own.filter(|&from| self.armies(from) > 1) {
                    self.list_crossings(seat, from, out)?;
                }
                out.take([Command::EndTurn])?;
            }
            _ => {
                for side in self.sides_to_reinforce(seat) {
                    out.take(self.board().territories(side).map(place))?;
                }
            }
        }
        Continue(())
    }

    fn list_crossings<S: Sink<Command>>(
        &self,
        seat: Seat,
        from: Territory,
        out: &mut S,
    ) -> ControlFlow<S::Break> {
        let counts = 1..self.armies(from);
        for &to in self.map().neighbours(from) {
            if !self.board().is_friendly(seat, to) && self.phase() == Phase::Attack {
                let dice = counts.clone().take(MOST_ATTACKERS as usize);
                out.take(dice.map(|armies| Command::Attack { from, to, armies }))?;
            }
        }
        for to in self.fortify_targets(from) {
            out.take(
                counts
                    .clone()
                    .map(|armies| Command::Fortify { from, to, armies }),
            )?;
        }
        Continue(())
    }
}
