//! The slow guide of classic Risk.

use tabletop_kit::{Bot, Chance, GameView};

use crate::Territory;
use crate::classic::{Classic, Command, Event, Phase, View, bots};

/// On a large map it gives up waiting for the deck to run out, so that the game still ends.
const LAST_SLOW_TURN: u32 = 80;

/// Plays for cards until the deck has been refilled: it takes one territory a turn, and trades only
/// when it must. Then it is `rush`, but for holding its cards, so that the seats that it puts out
/// leave it more than a hand can hold.
pub(super) struct Collector {
    rush: bots::Builtin,
    has_seen_a_refill: bool,
}

impl Collector {
    pub(super) fn new() -> Self {
        Self {
            rush: bots::rush(),
            has_seen_a_refill: false,
        }
    }
}

impl Bot<Classic> for Collector {
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        let is_slow = !self.has_seen_a_refill && view.turn() <= LAST_SLOW_TURN;
        if is_slow && view.phase() == Phase::Attack && view.has_captured() {
            return Command::EndTurn;
        }
        match self.rush.choose(view, chance) {
            trade @ Command::Trade { .. } if !view.must_trade() => muster(view).unwrap_or(trade),
            command => command,
        }
    }

    fn observe(&mut self, event: &Event) {
        self.has_seen_a_refill |= matches!(event, Event::DeckRefilled { .. });
        self.rush.observe(event);
    }
}

/// Places the whole reserve on the largest stack that has an enemy beside it.
fn muster(view: &View<'_>) -> Option<Command> {
    let seat = GameView::seat_to_act(view)?;
    let is_foreign = |&territory: &Territory| view.owner(territory) != Some(seat);
    let is_front = |territory| view.map().neighbours(territory).iter().any(is_foreign);
    let own = view.board().territories(seat);
    let territory = own.max_by_key(|&it| (is_front(it), view.armies(it)))?;
    let armies = view.board().reserve(seat);
    (armies > 0).then_some(Command::Place { territory, armies })
}
