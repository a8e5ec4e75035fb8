//! A bot that advises a person, or plays for one for a while.

use super::TalkError;
use super::typed::plain;
use crate::{Bot, Engine, Hosted, Seat, SeededChance};

/// How long a stand-in plays.
#[derive(Clone, Copy)]
pub(super) enum Span {
    Phase,
    Turn,
    Game,
}

impl Span {
    /// Reads what follows `auto`.
    pub(super) fn read(text: &str) -> Result<Self, TalkError> {
        match plain(text).as_str() {
            "" | "phase" => Ok(Self::Phase),
            "turn" => Ok(Self::Turn),
            "game" => Ok(Self::Game),
            _ => Err(TalkError::unusable(
                "type `auto` for this phase, `auto turn` or `auto game`",
            )),
        }
    }
}

/// The game's strongest bot, in a person's seat.
#[derive(Clone)]
pub(super) struct StandIn<G: Hosted> {
    bot: G::Bot,
    chance: SeededChance,
    seat: Seat,
    span: Span,
    turn: u32,
    phase: &'static str,
}

impl<G: Hosted> StandIn<G> {
    /// The bot is fresh, and its chance follows from the record alone. So asking for a hint changes
    /// nothing, `auto` starts with what `hint` says, and both are the same in a loaded game.
    pub(super) fn new(engine: &Engine<G>, seat: Seat, span: Span) -> Result<Self, TalkError> {
        let Some((_, strongest)) = G::BOTS.last() else {
            return Err(TalkError::unusable("this game has no bot"));
        };
        if !engine.game().may_act(seat) {
            return Err(TalkError::unusable("you have no move to make now"));
        }
        let record = engine.record();
        Ok(Self {
            bot: strongest(),
            chance: record.seed().bot_chance_after(seat, record.moves().len()),
            seat,
            span,
            turn: engine.game().turn(),
            phase: G::talk().phase(&engine.view(seat)),
        })
    }

    /// Whether the seat is the person's again.
    pub(super) fn is_done(&self, engine: &Engine<G>) -> bool {
        let is_new_turn = engine.game().turn() != self.turn;
        match self.span {
            Span::Phase => is_new_turn || G::talk().phase(&engine.view(self.seat)) != self.phase,
            Span::Turn => is_new_turn,
            Span::Game => false,
        }
    }

    pub(super) fn choose(&mut self, engine: &Engine<G>) -> G::Command {
        self.bot.choose(&engine.view(self.seat), &mut self.chance)
    }
}
