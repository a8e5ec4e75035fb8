//! `proptest` strategies for any game that has the hooks of [`Lawful`].
//!
//! [`Games`] generates [`Playthrough`]s, each a row of [`Step`]s. Every state in them was reached
//! by legal commands.

use proptest::prelude::*;

pub use super::games::Games;
use super::lawful::Lawful;
pub use super::playthrough::Playthrough;
pub use super::step::{Draw, Step};
use crate::Seat;
use crate::config::Settings;

/// [`Games`] on these configs.
///
/// # Panics
///
/// While generating, as [`Games`] does.
pub fn games<G: Lawful>(
    configs: impl Strategy<Value = G::Config> + 'static,
) -> BoxedStrategy<Playthrough<G>> {
    Games::on(configs.boxed()).boxed()
}

/// Settings of which each has its default or one of the values that its form says to try. They shrink
/// towards the defaults. They are not checked, so some may not go together.
pub fn settings<S: Settings>() -> BoxedStrategy<S> {
    let pick = prop_oneof![1 => Just(0), 2 => 1..=PICKS];
    let picks = prop::collection::vec(pick, S::declared().len());
    let set = |picks: Vec<usize>| {
        let mut settings = S::default();
        for (setting, pick) in S::declared().iter().zip(picks) {
            setting.field.try_value(&mut settings, pick);
        }
        settings
    };
    picks.prop_map(set).boxed()
}

/// Every number up to 8 divides it, so a setting's values are equally likely.
const PICKS: usize = 840;

/// Seats, mostly of the first six, and now and then one that no game has.
pub fn seats() -> BoxedStrategy<Seat> {
    let numbers = prop_oneof![6 => 1..=2u8, 3 => 3..=7u8, 1 => any::<u8>()];
    numbers
        .prop_map(|number| Seat::new(number).unwrap_or(Seat::FIRST))
        .boxed()
}

/// Damaged copies of `sample`, for testing a parser: words, lines and characters are dropped,
/// doubled, swapped and replaced by awkward ones.
pub fn mutations(sample: &str) -> BoxedStrategy<String> {
    const AWKWARD: &[&str] = &[
        "",
        "0",
        "-1",
        "1",
        "255",
        "256",
        "65536",
        "4294967295",
        "18446744073709551616",
        "\"",
        "\\",
        "#",
        ",",
        "\n",
        "\r",
        "\0",
        "\u{1b}[2J",
        "\u{feff}",
        "ß",
        "小",
    ];
    let pieces: Vec<String> = sample
        .split_inclusive([' ', '\n', ','])
        .map(str::to_owned)
        .collect();
    let index = any::<prop::sample::Index>;
    let edit = (
        0..6u8,
        index(),
        index(),
        prop::sample::select(AWKWARD),
        any::<char>(),
    );
    let damage = move |edits: Vec<(u8, prop::sample::Index, prop::sample::Index, &str, char)>| {
        let mut pieces = pieces.clone();
        pieces.push(String::new());
        for (kind, here, there, awkward, c) in edits {
            let (here, there) = (here.index(pieces.len()), there.index(pieces.len()));
            let word = pieces[here].trim_end_matches([' ', '\n', ',']).len();
            match kind {
                0 => pieces.swap(here, there),
                1 => pieces.insert(here, pieces[there].clone()),
                2 => pieces[here].insert(word, c),
                3 => pieces[here.min(there)..here.max(there)].fill(String::new()),
                _ => pieces[here].replace_range(..word, awkward),
            }
        }
        pieces.concat()
    };
    prop::collection::vec(edit, 1..4).prop_map(damage).boxed()
}
