//! Which of a person's moves somebody else made.

use std::fmt;
use std::ops::RangeInclusive;

use crate::Seat;

/// The moves that people did not make themselves. It prints as `2 rush 14-19, 1 host 30-31`: all of
/// seat 2's moves from the record's 14th to its 19th were made by the bot `rush`, and so on.
#[derive(Clone, Default)]
pub(super) struct MadeBy(Vec<Run>);

#[derive(Clone)]
struct Run {
    seat: Seat,
    by: String,
    moves: RangeInclusive<usize>,
}

impl MadeBy {
    pub(super) const TAG: &str = "made-by";
    /// The maker of the moves that end a late seat's turn.
    pub(super) const HOST: &str = "host";
    /// The maker of the moves that a person left to the strongest bot.
    pub(super) const AUTO: &str = "auto";

    /// Reads the tag, as far as it makes sense.
    pub(super) fn read(text: &str) -> Self {
        let run = |text: &str| {
            let (seat, rest) = text.trim().split_once(' ')?;
            let (by, range) = rest.rsplit_once(' ')?;
            let (first, last) = range.split_once('-')?;
            let moves = first.parse().ok()?..=last.parse().ok()?;
            let (seat, by) = (seat.parse().ok()?, by.into());
            (!moves.is_empty()).then_some(Run { seat, by, moves })
        };
        Self(text.split(',').filter_map(run).collect())
    }

    /// Who made the seat's move with this number, if its person did not.
    pub(super) fn of(&self, seat: Seat, number: usize) -> Option<&str> {
        let mut runs = self.0.iter();
        let run = runs.rfind(|run| run.seat == seat && run.moves.contains(&number))?;
        Some(&run.by)
    }

    /// Notes the seat's move with this number. `previous` is the number of its move before that.
    pub(super) fn add(&mut self, seat: Seat, by: &str, number: usize, previous: Option<usize>) {
        match self.0.iter_mut().rfind(|run| run.seat == seat) {
            Some(run) if run.by == by && previous.is_some_and(|it| run.moves.contains(&it)) => {
                run.moves = *run.moves.start()..=number;
            }
            _ => self.0.push(Run {
                seat,
                by: by.into(),
                moves: number..=number,
            }),
        }
    }

    /// Forgets the moves after so many, and says whether there were any.
    pub(super) fn cut_at(&mut self, moves: usize) -> bool {
        let goes_further = self.0.iter().any(|run| *run.moves.end() > moves);
        self.keep(|first, last| first..=last.min(moves));
        goes_further
    }

    /// Notes that the move with this number has been taken back.
    pub(super) fn remove(&mut self, number: usize) {
        self.keep(|first, last| {
            first - usize::from(first > number)..=last - usize::from(last >= number)
        });
    }

    /// Keeps of each run the moves that `part` gives for its first and its last.
    fn keep(&mut self, part: impl Fn(usize, usize) -> RangeInclusive<usize>) {
        for run in &mut self.0 {
            run.moves = part(*run.moves.start(), *run.moves.end());
        }
        self.0.retain(|run| !run.moves.is_empty());
    }
}

impl fmt::Display for MadeBy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Run { seat, by, moves }) in self.0.iter().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            write!(f, "{comma}{seat} {by} {}-{}", moves.start(), moves.end())?;
        }
        Ok(())
    }
}
