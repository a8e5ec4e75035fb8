//! Risk at the terminal.

mod amount;
mod classic;
mod grammar;
mod missions;
mod names;
mod news;
pub(crate) mod odds;
mod reader;
mod survey;
mod table;
mod world;

use anyhow::Result;

use crate::typed::{lookalikes, not_understood, plain, verb_and_rest};

/// The end of both introductions.
const HOW_TO_TYPE: &str = "A territory goes by the start of its name, and Tab completes it.";

/// Whether what follows `end` leaves its meaning as it is.
fn is_just_the_turn(rest: &str) -> bool {
    matches!(plain(rest).as_str(), "" | "turn" | "my turn")
}

/// The `reading` of a line as if the one verb that fits had been left out. If that has failed and
/// the line looks more like a mistyped command, the complaint is about that instead.
fn without_verb<C>(line: &str, verbs: &[&str], example: &str, reading: Result<C>) -> Result<C> {
    let (first, _) = verb_and_rest(line);
    let known = verbs.iter().chain(&crate::play::VERBS).copied();
    if reading.is_err() && first.len() > 2 && !lookalikes(&first, known).is_empty() {
        return Err(not_understood(line, verbs, example));
    }
    reading
}
