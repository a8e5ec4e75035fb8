//! How much a run tried, and whether that was enough to call it a pass.

use std::collections::BTreeMap;

use super::violation::{BrokenLaw, Checked, Law};
use crate::{Game, Viewer};

/// One search for a world may well run out of budget. So many in a row are no accident.
const FAIR_TRIES: u64 = 16;

/// How much a [`Checker`](super::Checker) tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    pub(super) games: u64,
    pub(super) finished: u64,
    pub(super) set_up: u64,
    pub(super) commands: u64,
    pub(super) refusals: u64,
    pub(super) bulk_forms: u64,
    pub(super) worlds: u64,
}

impl Coverage {
    /// How many games were checked.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many of them reached their end.
    pub fn finished(&self) -> u64 {
        self.finished
    }

    /// How many of them went on from a set-up position that play had reached.
    pub fn set_up(&self) -> u64 {
        self.set_up
    }

    /// How many commands were played.
    pub fn commands(&self) -> u64 {
        self.commands
    }

    /// How many refused commands were seen to do nothing.
    pub fn refusals(&self) -> u64 {
        self.refusals
    }

    /// How many bulk forms were compared with their runs of listed commands.
    pub fn bulk_forms(&self) -> u64 {
        self.bulk_forms
    }

    /// How many sampled worlds were compared with the real one.
    pub fn worlds(&self) -> u64 {
        self.worlds
    }
}

/// The counts of a run so far.
#[derive(Default)]
pub(super) struct Counts {
    pub(super) coverage: Coverage,
    /// For each sort of viewer and each part of a game, the worlds sought and those found.
    searches: BTreeMap<(&'static str, &'static str), (u64, u64)>,
}

impl Counts {
    pub(super) fn note_search(&mut self, game: &impl Game, viewer: Viewer, found: bool) {
        let whom = viewer.seat().map_or("a spectator", |_| "a seat");
        let when = match (game.status().is_over(), game.turn()) {
            (true, _) => "after the end",
            (false, 0) => "while setting up",
            (false, _) => "during play",
        };
        let counts = self.searches.entry((whom, when)).or_default();
        *counts = (counts.0 + 1, counts.1 + u64::from(found));
        self.coverage.worlds += u64::from(found);
    }

    /// The coverage, or a law that the run did not exercise.
    pub(super) fn conclude(self) -> Checked<Coverage> {
        if self.coverage.commands == 0 {
            let reason = "no command was played: check more or longer games, or unfinished ones";
            return Err(BrokenLaw(Law::Listing, reason.to_owned()));
        }
        for ((whom, when), (sought, found)) in self.searches {
            if found == 0 && (sought >= FAIR_TRIES || self.coverage.worlds == 0) {
                let reason = format!(
                    "`sample_world` ran out of budget in all {sought} tries for {whom} {when}, \
                     so law 6 was not tried there either"
                );
                return Err(BrokenLaw(Law::Sampling, reason));
            }
        }
        Ok(self.coverage)
    }
}
