//! The game itself.

use std::ops::ControlFlow;

use tabletop_kit::{Audience, Chance, Game, Seat, Status, Viewer};

use super::state::State;
use super::{Cards, Command, Config, Error, Event, Position, Rules, View};
use crate::common::sink::Visitor;
use crate::nouns::by_seat::BySeat;

/// A game of classic Risk: armies, cards and world domination. See [the module](super).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Classic {
    pub(super) hands: BySeat<Cards>,
    /// The deck has no order: a card is chosen when it is drawn.
    pub(super) deck: Cards,
    // Last, here and within it, so that `clone` builds the bulk in place.
    pub(super) state: State,
}

impl Classic {
    /// A game with every card in the deck.
    pub(super) fn new(state: State) -> Self {
        let map = state.rules.map();
        Self {
            hands: BySeat::from_fn(|| Cards::none(map)),
            deck: Cards::whole_deck(map),
            state,
        }
    }

    /// The settings of the game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.state.rules
    }

    /// The game as it stands, every hand included, for a config to start from.
    pub fn position(&self) -> Position {
        let add_hand = |position: Position, seat| position.hand(seat, self.hands[seat].iter());
        self.rules()
            .arena()
            .seats()
            .fold(Position::of(&self.state), add_hand)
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
        match config.start() {
            Some(game) => game.clone(),
            None => Self::deal(config.rules(), chance, events),
        }
    }

    #[inline]
    fn status(&self) -> Status {
        self.state.board.status()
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
        config.unshared()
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
            Command::Claim { territory } => self.claim(seat, territory, events),
            Command::Trade { cards } => self.trade(seat, cards, events),
            Command::Place { territory, armies } => self.place(seat, territory, armies, events),
            Command::Attack { from, to, armies } => {
                self.attack(seat, (from, to), armies, chance, events)
            }
            Command::MoveIn { armies } => self.move_in(seat, armies, events),
            Command::Fortify { from, to, armies } => {
                self.fortify(seat, (from, to), armies, events)?;
                self.end_turn(seat, chance, events)
            }
            Command::EndTurn => self.end_turn(seat, chance, events),
            Command::Resign => self.resign(seat, events),
        }
    }

    #[inline]
    fn view(&self, viewer: Viewer) -> View<'_> {
        View::new(&self.state, viewer, &self.hands)
    }

    #[inline]
    fn audience(event: &Event) -> Audience {
        match *event {
            Event::CardReceived { seat, .. } => Audience::Only(seat),
            _ => Audience::Everyone,
        }
    }
}
