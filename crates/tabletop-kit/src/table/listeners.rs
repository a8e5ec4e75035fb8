//! What a table remembers of its talk with each viewer.

use super::any_scene::{Bookmark, Routine};
use crate::talk::{COLUMNS, TalkError, typed};
use crate::{Seat, Viewer};

#[derive(Clone)]
pub(super) struct Listeners {
    pub(super) columns: usize,
    /// In the order of [`Viewer::all`].
    all: Vec<Listener>,
}

#[derive(Clone)]
pub(super) struct Listener {
    /// How far the viewer has been told of the game.
    pub(super) told: Bookmark,
    /// Whether the game is new, and the viewer has had no report of it.
    pub(super) is_new: bool,
    /// The seats that have since taken back a move that was told.
    pub(super) undone: Vec<Seat>,
    /// The start of a command, and the question about its rest.
    pub(super) begun: Option<(String, &'static str)>,
    /// For how long a bot plays for the viewer, after `auto`.
    pub(super) auto: Option<Auto>,
    /// The rest of a command that repeats, and the turn in which it was typed.
    pub(super) routine: Option<(Routine, u32)>,
}

impl Listeners {
    /// A new game is told from its opening events, and a loaded one from where it stands.
    pub(super) fn new(seats: usize, mut now: Bookmark, is_new: bool) -> Self {
        if is_new {
            now.events = 0;
        }
        let listener = Listener {
            told: now,
            is_new,
            undone: Vec::new(),
            begun: None,
            auto: None,
            routine: None,
        };
        Self {
            columns: COLUMNS,
            all: vec![listener; seats + 1],
        }
    }

    pub(super) fn get(&self, viewer: impl Into<Viewer>) -> &Listener {
        &self.all[self.place(viewer.into())]
    }

    pub(super) fn get_mut(&mut self, viewer: impl Into<Viewer>) -> &mut Listener {
        let place = self.place(viewer.into());
        &mut self.all[place]
    }

    /// A seat that the game does not have is a spectator.
    fn place(&self, viewer: Viewer) -> usize {
        let spectator = self.all.len() - 1;
        viewer.seat().map_or(spectator, Seat::index).min(spectator)
    }
}

/// The part of a game that a bot plays in a person's seat.
#[derive(Clone, Copy)]
pub(super) enum Auto {
    Phase(u32, &'static str),
    Turn(u32),
    Game,
}

impl Auto {
    /// Reads what follows `auto`, as typed in this turn and phase.
    pub(super) fn read(text: &str, turn: u32, phase: &'static str) -> Result<Self, TalkError> {
        match typed::plain(text).as_str() {
            "" | "phase" => Ok(Self::Phase(turn, phase)),
            "turn" => Ok(Self::Turn(turn)),
            "game" => Ok(Self::Game),
            _ => Err(TalkError::unusable(
                "type `auto` for this phase, `auto turn` or `auto game`",
            )),
        }
    }

    pub(super) fn covers(self, turn: u32, phase: &str) -> bool {
        match self {
            Self::Phase(its_turn, its_phase) => (its_turn, its_phase) == (turn, phase),
            Self::Turn(its_turn) => its_turn == turn,
            Self::Game => true,
        }
    }
}
