//! The game itself.

use std::ops::ControlFlow;

use tabletop_kit::config::FromPosition;
use tabletop_kit::{Audience, Chance, Game, Seat, Status, Viewer};

use super::state::State;
use super::variants::Secret;
use super::{Cards, Command, Config, Error, Event, Goal, Position, PositionError, Rules, View};
use crate::by_seat::BySeat;
use crate::sink::Visitor;

/// A game of classic Risk: armies, cards and world domination. See [the module](super).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Classic {
    pub(super) hands: BySeat<Cards>,
    /// The deck has no order: a card is chosen when it is drawn.
    pub(super) deck: Cards,
    /// The missions or the hidden capitals. A game for the world has none, and pays for none.
    pub(super) secrets: Option<Box<BySeat<Secret>>>,
    // Last, here and within it, so that `clone` builds the bulk in place.
    pub(super) state: State,
}

impl Classic {
    /// A game with no secret yet, and every card in the deck but those of the capitals.
    pub(super) fn new(state: State) -> Self {
        let mut deck = state.rules.cards().clone();
        for &capital in state
            .capitals
            .first(state.rules.seat_count())
            .iter()
            .flatten()
        {
            deck.remove_all_of(capital);
        }
        Self {
            hands: BySeat::from_fn(|| deck.none_of()),
            deck,
            secrets: (state.rules.settings().goal != Goal::World).then(Box::default),
            state,
        }
    }

    /// The settings of the game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.state.rules
    }

    /// The game as it stands, every secret included, for a config to start from.
    pub fn position(&self) -> Position {
        let add_hand = |position: Position, seat| position.hand(seat, self.hands[seat].iter());
        self.rules().arena().seats().fold(
            Position::of(&self.state, |seat| self.secret(seat)),
            add_hand,
        )
    }
}

impl FromPosition for Classic {
    type Position = Position;
    type PositionError = PositionError;

    fn from_position(rules: &Rules, position: &Position) -> Result<Self, PositionError> {
        position.game(rules)
    }

    fn to_position(&self) -> Position {
        self.position()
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
            None => Self::deal(config.rules(), chance, events),
        }
    }

    #[inline]
    fn status(&self) -> Status {
        self.state.board.status()
    }

    #[inline]
    fn has_lost(&self, seat: Seat) -> bool {
        !self.state.board.is_in_play(seat)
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
        let ControlFlow::Continue(()) = view.list_commands(out);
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

    #[inline]
    fn view(&self, viewer: Viewer) -> View<'_> {
        View::new(self, viewer)
    }

    #[inline]
    fn audience(event: &Event) -> Audience {
        match *event {
            Event::CardReceived { seat, .. }
            | Event::MissionDealt { seat, .. }
            | Event::CapitalHidden { seat, .. } => Audience::Only(seat),
            _ => Audience::Everyone,
        }
    }
}
