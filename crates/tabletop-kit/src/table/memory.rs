//! What a table remembers of each viewer. It is no part of the game, and is saved in one tag.

use serde::{Deserialize, Serialize};

use crate::{Seat, Viewer};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Memory {
    /// The columns that drawings fit in, if a front end has said.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) columns: Option<usize>,
    /// In the order of [`Viewer::all`].
    viewers: Vec<Listener>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Listener {
    /// Of how many moves the viewer has been told. With none, the opening events are news too.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) told: Option<usize>,
    /// Whether the viewer has had its first report, which shows the board.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) greeted: bool,
    /// The seats that have since taken back a move that was told.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) undone: Vec<Seat>,
    /// The start of a command, whose rest was asked for.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) begun: Option<String>,
    /// A command that repeats, and is not done yet.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) repeating: Option<Repeating>,
    /// The bot that plays in the viewer's place.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) stand_in: Option<StandIn>,
    /// The game as it was when the viewer was last told. A replay can make it again.
    #[cfg(feature = "talk")]
    #[serde(skip)]
    pub(super) bookmark: Option<super::any_scene::Bookmark>,
    /// What gives the next command of `repeating`. Reading its line again can make it again.
    #[cfg(feature = "talk")]
    #[serde(skip)]
    pub(super) routine: Option<super::any_scene::Routine>,
}

/// A line that was typed after so many moves, in this turn.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Repeating {
    pub(super) line: String,
    pub(super) moves: usize,
    pub(super) turn: u32,
}

/// A bot in a person's seat. It plays to the end of the game, unless a turn or a phase is named.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct StandIn {
    /// The bot's name, or `auto`.
    pub(super) by: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) turn: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) phase: Option<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Memory {
    pub(super) const TAG: &str = "table-memory";

    /// What a record without the tag stands for: a new game is told from its opening events, and
    /// any other from where it stands.
    pub(super) fn new(seats: usize, moves: usize) -> Self {
        let listener = Listener {
            told: (moves > 0).then_some(moves),
            greeted: moves > 0,
            ..Listener::default()
        };
        Self {
            columns: None,
            viewers: vec![listener; seats + 1],
        }
    }

    /// Reads the tag, unless it is not of this game.
    pub(super) fn read(text: &str, seats: usize, moves: usize) -> Option<Self> {
        let mut memory: Self = serde_json::from_str(text).ok()?;
        // Somebody may have cut the record short.
        for listener in &mut memory.viewers {
            listener.told = listener.told.min(Some(moves));
            listener.repeating.take_if(|it| it.moves >= moves);
        }
        (memory.viewers.len() == seats + 1).then_some(memory)
    }

    /// The tag's value, unless the record says as much without it.
    pub(super) fn write(&self, moves: usize) -> Option<String> {
        let text = |memory| serde_json::to_string(memory).ok();
        let plain = Self::new(self.viewers.len() - 1, moves);
        text(self).filter(|it| Some(it) != text(&plain).as_ref())
    }

    #[cfg(feature = "talk")]
    pub(super) fn of(&self, viewer: impl Into<Viewer>) -> &Listener {
        &self.viewers[self.place(viewer.into())]
    }

    pub(super) fn of_mut(&mut self, viewer: impl Into<Viewer>) -> &mut Listener {
        let place = self.place(viewer.into());
        &mut self.viewers[place]
    }

    /// Who stands in for a seat in this turn.
    pub(super) fn stand_in(&self, seat: Seat, turn: u32) -> Option<&StandIn> {
        let stand_in = self.viewers[self.place(seat.into())].stand_in.as_ref();
        stand_in.filter(|it| it.turn.is_none_or(|last| last == turn))
    }

    /// A seat that the game does not have is a spectator.
    fn place(&self, viewer: Viewer) -> usize {
        let spectator = self.viewers.len() - 1;
        viewer.seat().map_or(spectator, Seat::index).min(spectator)
    }
}
