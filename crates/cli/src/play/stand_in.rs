//! A bot that advises a person, or plays for one for a while.

use tabletop_kit::{Bot, Engine, Seat, SeededChance};

use crate::front::Front;

/// How long a stand-in plays.
#[derive(Clone, Copy)]
pub(super) enum Span {
    Phase,
    Turn,
    Game,
}

/// The game's strongest bot, in a person's seat.
pub(super) struct StandIn<G: Front> {
    bot: G::Bot,
    chance: SeededChance,
    seat: Seat,
    span: Span,
    turn: u32,
    phase: &'static str,
}

impl<G: Front> StandIn<G> {
    /// The bot is fresh, and its chance follows from the record alone. So asking for a hint changes
    /// nothing, `auto` starts with what `hint` says, and both are the same in a resumed game.
    pub(super) fn new(engine: &Engine<G>, seat: Seat, span: Span) -> Self {
        let (_, strongest) = G::BOTS[G::BOTS.len() - 1];
        let record = engine.record();
        Self {
            bot: strongest(),
            chance: record
                .seed()
                .game(record.moves().len() as u64)
                .bot_chance(seat),
            seat,
            span,
            turn: engine.game().turn(),
            phase: G::phase(&engine.view(seat)),
        }
    }

    /// Whether the seat is the person's again.
    pub(super) fn is_done(&self, engine: &Engine<G>) -> bool {
        let is_new_turn = engine.game().turn() != self.turn;
        match self.span {
            Span::Phase => is_new_turn || G::phase(&engine.view(self.seat)) != self.phase,
            Span::Turn => is_new_turn,
            Span::Game => false,
        }
    }

    pub(super) fn choose(&mut self, engine: &Engine<G>) -> G::Command {
        self.bot.choose(&engine.view(self.seat), &mut self.chance)
    }
}
