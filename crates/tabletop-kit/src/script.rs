use std::collections::VecDeque;

use crate::{Chance, Game, Seat, Seed, SeededChance};

/// A [`Chance`] that answers from a list: for worked examples, tests and real dice.
///
/// [`start`](Self::start) and [`apply`](Self::apply) report a script that does not fit, and then
/// leave the game and the script as they were. Used directly as a `Chance`, a script notes its
/// first fault, goes on from a fixed stream so that the caller ends, and reports the fault in
/// [`finish`](Self::finish). A draw with one possible answer takes no value.
///
/// ```
/// use tabletop_kit::{Chance, Script};
///
/// let mut dice = Script::dice([6, 1]);
/// assert_eq!([dice.below(6), dice.below(6)], [5, 0]);
/// assert_eq!(dice.finish(), Ok(()));
/// ```
#[derive(Clone, Debug)]
pub struct Script {
    values: VecDeque<u32>,
    /// How the lowest answer is written: 0 for plain values, 1 for the faces of dice.
    lowest: u32,
    used: usize,
    fault: Option<ScriptError>,
    spare: SeededChance,
}

impl Script {
    /// A script of answers to [`Chance::below`], which count from 0.
    pub fn new(values: impl IntoIterator<Item = u32>) -> Self {
        Self {
            values: values.into_iter().collect(),
            lowest: 0,
            used: 0,
            fault: None,
            spare: Seed::from(0).chance(),
        }
    }

    /// A script of the faces of dice, which count from 1.
    pub fn dice(faces: impl IntoIterator<Item = u32>) -> Self {
        Self {
            lowest: 1,
            ..Self::new(faces)
        }
    }

    /// Starts a game by this script, and gives it with its opening events.
    ///
    /// # Errors
    ///
    /// If the script runs out or holds a value out of range.
    pub fn start<G: Game>(
        &mut self,
        config: &G::Config,
    ) -> Result<(G, Vec<G::Event>), ScriptError> {
        let (mut script, mut events) = (self.clone(), Vec::new());
        let game = G::start(config, &mut script, &mut events);
        self.advance_to(script)?;
        Ok((game, events))
    }

    /// Applies a command by this script, and gives its events.
    ///
    /// # Errors
    ///
    /// If the game refuses the command, or the script runs out or holds a value out of range.
    /// Neither the game nor the script has then changed.
    pub fn apply<G: Game>(
        &mut self,
        game: &mut G,
        seat: Seat,
        command: G::Command,
    ) -> Result<Vec<G::Event>, ScriptedError<G::Error>> {
        let (mut next, mut script, mut events) = (game.clone(), self.clone(), Vec::new());
        next.apply(seat, command, &mut script, &mut events)
            .map_err(ScriptedError::Refused)?;
        self.advance_to(script)?;
        *game = next;
        Ok(events)
    }

    /// Checks that the script fitted exactly.
    ///
    /// # Errors
    ///
    /// The first fault that was noted, or that values are left over.
    pub fn finish(self) -> Result<(), ScriptError> {
        match (self.fault, self.values.len()) {
            (Some(fault), _) => Err(fault),
            (None, 0) => Ok(()),
            (None, left) => Err(ScriptError::LeftOver { left }),
        }
    }

    fn advance_to(&mut self, later: Self) -> Result<(), ScriptError> {
        if let Some(fault) = later.fault {
            return Err(fault);
        }
        *self = later;
        Ok(())
    }

    fn next_value(&mut self, n: u32) -> Result<u32, ScriptError> {
        self.used += 1;
        let (draw, lowest, highest) = (self.used, self.lowest, n - 1 + self.lowest);
        match self.values.pop_front() {
            Some(value) if (lowest..=highest).contains(&value) => Ok(value - lowest),
            Some(value) => Err(ScriptError::OutOfRange {
                draw,
                value,
                lowest,
                highest,
            }),
            None => Err(ScriptError::RanOut {
                draw,
                lowest,
                highest,
            }),
        }
    }
}

impl Chance for Script {
    fn below(&mut self, n: u32) -> u32 {
        if n > 1 && self.fault.is_none() {
            match self.next_value(n) {
                Ok(value) => return value,
                Err(fault) => self.fault = Some(fault),
            }
        }
        self.spare.below(n)
    }
}

/// Adds values at the end, written as the script's first ones were.
impl Extend<u32> for Script {
    fn extend<I: IntoIterator<Item = u32>>(&mut self, values: I) {
        self.values.extend(values);
    }
}

/// How a [`Script`] did not fit the draws that were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ScriptError {
    /// There were more draws than values.
    #[error("the script ran out: add a value from {lowest} to {highest} for draw {draw}")]
    RanOut {
        /// Which draw, from 1.
        draw: usize,
        /// The least value that would do.
        lowest: u32,
        /// The greatest value that would do.
        highest: u32,
    },
    /// A value was not a possible answer to its draw.
    #[error("value {draw} of the script is {value}, but must be from {lowest} to {highest}")]
    OutOfRange {
        /// Which draw, from 1.
        draw: usize,
        /// The value in the script.
        value: u32,
        /// The least value that would do.
        lowest: u32,
        /// The greatest value that would do.
        highest: u32,
    },
    /// There were more values than draws.
    #[error("the script was not used up: values left over: {left}")]
    LeftOver {
        /// How many values were not drawn.
        left: usize,
    },
}

/// Why [`Script::apply`] did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ScriptedError<E> {
    /// The game refused the command.
    #[error(transparent)]
    Refused(E),
    /// The script did not fit.
    #[error(transparent)]
    Script(#[from] ScriptError),
}
