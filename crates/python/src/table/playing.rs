//! Moves, and those who make them.

use pyo3::prelude::*;

use super::class::{Inner, Table};
use crate::convert::{Json, SeatNumber, type_error};

#[pymethods]
impl Table {
    /// Carries out a command, such as that of a choice.
    fn send(&self, py: Python<'_>, seat: SeatNumber, command: Json) -> PyResult<()> {
        self.with_seat(py, seat, |table, seat| table.send(seat, command.0))
    }

    /// Carries out a command in the strict notation of records.
    fn send_text(&self, py: Python<'_>, seat: SeatNumber, command: &str) -> PyResult<()> {
        self.with_seat(py, seat, |table, seat| table.send_text(seat, command))
    }

    /// What the strongest bot would do in the seat's place, as a choice. It changes nothing.
    fn hint(&self, py: Python<'_>, seat: SeatNumber) -> PyResult<Json> {
        self.with_seat(py, seat, |table, seat| table.hint(seat).map(Json))
    }

    /// Takes back the seat's last move, if that drew on no chance and revealed nothing.
    fn undo(&self, py: Python<'_>, seat: SeatNumber) -> PyResult<()> {
        self.with_seat(py, seat, Inner::undo)
    }

    /// Who has each seat: `human`, or a bot's name.
    fn players(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        let list = self.read(py, |table| table.players().to_string())?;
        Ok(list.split(',').map(String::from).collect())
    }

    /// Seats `human` or a bot in each seat, from `["human", "rush"]` or `"human,rush"`.
    fn set_players(&self, py: Python<'_>, players: &Bound<'_, PyAny>) -> PyResult<()> {
        let names = || {
            players
                .extract::<Vec<String>>()
                .map(|names| names.join(","))
        };
        let list = players.extract::<String>().or_else(|_| names());
        let list = list.map_err(|_| type_error("`players` is a list of names", players))?;
        self.with(py, |table| table.set_players(&list))
    }

    /// Has the bot of this name send one command for the seat whose turn it is.
    fn play_bot(&self, py: Python<'_>, name: &str) -> PyResult<()> {
        self.with(py, |table| table.play_bot(name))
    }

    /// Sends one command if the game waits for a bot, and says whether it did.
    fn play_next(&self, py: Python<'_>) -> PyResult<bool> {
        self.with(py, Inner::play_next)
    }

    /// Has the bots play until the game waits for a person, ends, or has gone on for 10,000 turns.
    fn play_bots(&self, py: Python<'_>) -> PyResult<()> {
        self.with(py, Inner::play_bots)
    }

    /// Makes the bots of a loaded game go on exactly as they would have without the break.
    fn resume_bots(&self, py: Python<'_>) -> PyResult<()> {
        self.with(py, |table| {
            table.resume_bots();
            Ok(())
        })
    }

    /// Names the person in a seat, for sentences, boards, pictures and the record.
    fn set_name(&self, py: Python<'_>, seat: SeatNumber, name: &str) -> PyResult<()> {
        self.with_seat(py, seat, |table, seat| table.set_name(seat, name))
    }

    /// Ends a late seat's turn with the least that the rules need, done at random.
    fn end_turn(&self, py: Python<'_>, seat: SeatNumber) -> PyResult<()> {
        self.with_seat(py, seat, Inner::end_turn)
    }

    /// Has the bot of this name play the rest of a seat's turn, or of its setting up.
    fn play_turn(&self, py: Python<'_>, seat: SeatNumber, bot: &str) -> PyResult<()> {
        self.with_seat(py, seat, |table, seat| table.play_turn(seat, bot))
    }

    /// Has the bot of this name play for a seat in `play_bots`, until the seat is handed back.
    fn hand_to_bot(&self, py: Python<'_>, seat: SeatNumber, bot: &str) -> PyResult<()> {
        self.with_seat(py, seat, |table, seat| table.hand_to_bot(seat, bot))
    }

    /// Gives a seat back to its person, from any bot that stands in.
    fn hand_back(&self, py: Python<'_>, seat: SeatNumber) -> PyResult<()> {
        self.with_seat(py, seat, Inner::hand_back)
    }

    /// The name of the bot that stands in for a seat's person now, if any does.
    fn stand_in(&self, py: Python<'_>, seat: SeatNumber) -> PyResult<Option<&'static str>> {
        self.with_seat(py, seat, |table, seat| Ok(table.stand_in(seat)))
    }
}
