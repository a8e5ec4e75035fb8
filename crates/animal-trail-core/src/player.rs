use crate::{Cell, Name};

/// A player as a [`View`](crate::View) shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player<'a> {
    pub(crate) name: &'a Name,
    pub(crate) position: Cell,
    pub(crate) score: i32,
}

impl<'a> Player<'a> {
    /// The player's name.
    pub fn name(&self) -> &'a Name {
        self.name
    }

    /// The cell that the player is on.
    pub fn position(&self) -> Cell {
        self.position
    }

    /// The player's points, which may be below zero. They stop at the ends of `i32`.
    pub fn score(&self) -> i32 {
        self.score
    }
}
