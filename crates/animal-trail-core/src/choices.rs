//! The one move, as a screen offers it.

use crate::{AnimalTrail, Cell, Choice, Choose, Command, GameView, View};

impl Choose for AnimalTrail {
    type Place = Cell;

    fn choices(view: &View<'_>) -> Vec<Choice<Command, Cell>> {
        let player = view.seat_to_act().and_then(|seat| view.player(seat));
        Vec::from_iter(player.map(|it| Choice::new("roll", Command::Roll).from(it.position())))
    }
}
