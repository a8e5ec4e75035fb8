//! Going on without a person who is late or away.

use serde_json::Value;

use super::error::TableError;
use super::made_by::MadeBy;
use super::memory::StandIn;
use super::seated::Table;
use crate::{Limits, Seat};

/// Absence. The libraries read no clock, so the host decides when a seat is late. The seat keeps its
/// person and its name, and the record says [who made each move](Self::made_by).
impl Table {
    /// Ends a late seat's turn with the least that the rules need. What must be placed is placed and
    /// a shot that is due is fired, at random, and nothing is attacked. A seat that is only asked
    /// to answer within another's turn gives that answer.
    ///
    /// ```
    /// # use battleship_core::{Catalog, Seat, classic::Classic};
    /// # use serde_json::json;
    /// # let catalog = Catalog::new().with::<Classic>();
    /// # let mut table = catalog.create("battleship", json!({}), 42)?;
    /// table.end_turn(Seat::FIRST)?;
    /// assert!(!table.may_act(Seat::FIRST));
    /// assert_eq!(table.made_by(1), Some("host"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game does not wait for this seat.
    pub fn end_turn(&mut self, seat: Seat) -> Result<(), TableError> {
        self.check_awaited(seat)?;
        let listener = self.memory.of_mut(seat);
        (listener.begun, listener.repeating) = (None, None);
        self.through_turn(seat, |table| {
            let commands = table.game.least_moves(seat);
            let mut tries = commands
                .iter()
                .map(|it| table.send_by(seat, it, MadeBy::HOST));
            let first = tries.next().ok_or(TableError::NotAwaited { seat })?;
            first.or_else(|refusal| tries.next().unwrap_or(Err(refusal)))
        })
    }

    /// Has the bot of this name play the rest of a seat's turn, or of its go at setting up. If another
    /// seat has to move on the way, [`play_bots`](Self::play_bots) goes on with it afterwards.
    ///
    /// # Errors
    ///
    /// If the game does not wait for this seat, or has no such bot.
    pub fn play_turn(&mut self, seat: Seat, bot: &str) -> Result<(), TableError> {
        self.check_awaited(seat)?;
        let by = self.game.find_bot(bot)?;
        // All of setting up is turn 0, and the seat is late only for this go.
        if self.stand_in(seat).is_none() && self.turn() > 0 {
            self.seat_stand_in(seat, by, Some(self.turn()), None);
        }
        self.through_turn(seat, |table| table.play_for(seat, by))
    }

    /// Has the bot of this name play for a seat until it is [handed back](Self::hand_back). The bot
    /// moves in [`play_bots`](Self::play_bots).
    ///
    /// # Errors
    ///
    /// If the game has no such seat or no such bot.
    pub fn hand_to_bot(&mut self, seat: Seat, bot: &str) -> Result<(), TableError> {
        self.check_seat(seat)?;
        self.seat_stand_in(seat, self.game.find_bot(bot)?, None, None);
        Ok(())
    }

    /// Gives a seat back to its person, from any bot that stands in.
    ///
    /// # Errors
    ///
    /// If the game has no such seat.
    pub fn hand_back(&mut self, seat: Seat) -> Result<(), TableError> {
        self.check_seat(seat)?;
        self.memory.of_mut(seat).stand_in = None;
        Ok(())
    }

    /// The name of the bot that stands in for a seat's person now, if any does.
    pub fn stand_in(&self, seat: Seat) -> Option<&'static str> {
        let stand_in = self.memory.stand_in(seat, self.turn())?;
        let has_done = stand_in.turn.is_some() && self.status().is_over();
        self.bot_called(&stand_in.by).filter(|_| !has_done)
    }

    /// The bot that has a seat, or stands in for its person.
    pub(super) fn bot_in(&self, seat: Seat) -> Option<&'static str> {
        self.stand_in(seat).or(self.players().bot(seat))
    }

    /// Who made the record's move with this number, from 1, if the seat is a person's and somebody
    /// else did: `host` for [`end_turn`](Self::end_turn), `auto` if the person typed that, or a
    /// bot's name. Moves may be secret, so this is for the host.
    pub fn made_by(&self, number: usize) -> Option<&str> {
        self.made_by.of(self.game.mover(number)?, number)
    }

    /// What the strongest bot would do in the seat's place, as one of its [`choices`](Self::choices)
    /// with the bot's `command`. It changes nothing. The `kind` is `other` if no listed choice has that command.
    ///
    /// ```
    /// # use battleship_core::{Catalog, Seat, classic::Classic};
    /// # use serde_json::json;
    /// # let catalog = Catalog::new().with::<Classic>();
    /// # let mut table = catalog.create("battleship", json!({}), 42)?;
    /// let hint = table.hint(Seat::FIRST)?;
    /// table.send(Seat::FIRST, hint["command"].clone())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game does not wait for this seat, or has no bot.
    pub fn hint(&self, seat: Seat) -> Result<Value, TableError> {
        self.check_awaited(seat)?;
        self.game
            .choice_of(seat, &self.advice(seat)?, &self.wording(seat))
    }

    /// The strongest bot's command. It is asked on a copy, so that `auto` starts with what it says.
    pub(super) fn advice(&self, seat: Seat) -> Result<String, TableError> {
        let mut game = self.game.clone();
        game.renew_bot(seat);
        game.ask_bot(seat, self.bots.last().unwrap_or(&MadeBy::AUTO))
    }

    pub(super) fn seat_stand_in(
        &mut self,
        seat: Seat,
        by: &str,
        turn: Option<u32>,
        phase: Option<String>,
    ) {
        let (listener, by) = (self.memory.of_mut(seat), by.into());
        (listener.begun, listener.repeating) = (None, None);
        listener.stand_in = Some(StandIn { by, turn, phase });
        self.game.renew_bot(seat);
    }

    /// Sends one command if a bot stands in for a seat that may act, and says whether it did.
    pub(super) fn play_stand_in(&mut self) -> Result<bool, TableError> {
        for seat in self.players().seats() {
            let stand_in = self.memory.stand_in(seat, self.turn());
            let Some(stand_in) = stand_in.filter(|_| self.may_act(seat)) else {
                continue;
            };
            #[cfg(feature = "talk")]
            if stand_in
                .phase
                .as_ref()
                .is_some_and(|it| it != self.phase(seat))
            {
                self.memory.of_mut(seat).stand_in = None;
                continue;
            }
            if self.bot_called(&stand_in.by).is_some() {
                return self.play_for(seat, &stand_in.by.clone()).map(|()| true);
            }
        }
        Ok(false)
    }

    /// Sends one command for a seat, from the bot that `by` stands for.
    pub(super) fn play_for(&mut self, seat: Seat, by: &str) -> Result<(), TableError> {
        let command = self.game.ask_bot(seat, self.bot_called(by).unwrap_or(by))?;
        self.send_by(seat, &command, by)
    }

    fn bot_called(&self, by: &str) -> Option<&'static str> {
        let mut bots = self.bots.iter().copied();
        bots.rfind(|&name| name == by || by == MadeBy::AUTO)
    }

    /// Sends a command for a seat, and notes who did if the seat is a person's.
    fn send_by(&mut self, seat: Seat, command: &str, by: &str) -> Result<(), TableError> {
        if self.players().bot(seat).is_some() {
            return self.send_text(seat, command);
        }
        let previous = self.last_move(seat);
        self.send_text(seat, command)?;
        self.made_by.add(seat, by, self.move_count(), previous);
        self.keep_made_by();
        Ok(())
    }

    /// Repeats a step for as long as the seat may act in the present turn.
    fn through_turn(
        &mut self,
        seat: Seat,
        mut step: impl FnMut(&mut Self) -> Result<(), TableError>,
    ) -> Result<(), TableError> {
        let turn = self.turn();
        for _ in 0..Limits::default().commands_per_turn() {
            if self.turn() != turn || !self.may_act(seat) {
                break;
            }
            step(self)?;
        }
        Ok(())
    }

    fn check_awaited(&self, seat: Seat) -> Result<(), TableError> {
        self.check_seat(seat)?;
        match self.may_act(seat) {
            true => Ok(()),
            false if self.status().is_over() => Err(TableError::GameOver),
            false => Err(TableError::NotAwaited { seat }),
        }
    }
}
