//! `proptest` strategies for any game that has the hooks of [`Lawful`].

use std::fmt;
use std::ops::Deref;

use proptest::prelude::*;

use crate::laws::Lawful;
use crate::walk::{Style, Walk, Walker};
use crate::{Discard, Engine, Notation, Seat};

/// Games on these configs, played with legal commands to any point from the start to the end.
///
/// The commands are a mix of the game's guide bot, picks from the legal list and a few
/// resignations. About one game in four starts from a set-up position, itself reached by play. A
/// failing game shrinks to a short one, and prints as its record.
///
/// # Panics
///
/// While generating, if the game refuses a command that it listed or cannot start from its own
/// position. The [`Checker`](crate::laws::Checker) explains such faults.
pub fn games<G: Lawful>(
    configs: impl Strategy<Value = G::Config> + 'static,
) -> BoxedStrategy<Playthrough<G>> {
    let reach = |walk: Walk<G>| {
        let mut config = walk.config;
        if walk.head_start > 0 {
            let opening = play::<G>(config, !walk.seed, walk.head_start, walk.style);
            config = opening
                .game()
                .as_config()
                .expect("a position reached by play is valid");
        }
        Playthrough(play(config, walk.seed, walk.length, walk.style))
    };
    Walk::strategy(configs, G::LONG_GAME)
        .prop_map(reach)
        .boxed()
}

fn play<G: Lawful>(config: G::Config, seed: u64, length: usize, style: Style) -> Engine<G> {
    let mut engine = Engine::new(config, seed);
    let mut walker = Walker::new(&engine, style);
    for _ in 0..length {
        let Some((seat, command)) = walker.next(&mut engine) else {
            break;
        };
        engine
            .apply(seat, command)
            .expect("listed commands and the guide's are accepted");
    }
    engine
}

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

/// A generated game. It derefs to its [`Engine`], and `Debug` prints its record.
#[derive(Clone)]
pub struct Playthrough<G: Notation>(Engine<G>);

impl<G: Notation> Playthrough<G> {
    /// Every state that the game went through, from the start to where it stands.
    pub fn states(&self) -> impl Iterator<Item = G> {
        let record = self.0.record();
        let mut chance = record.seed().chance();
        let start = G::start(record.config(), &mut chance, &mut Discard);
        let mut moves = record.moves().iter();
        std::iter::successors(Some(start), move |before: &G| {
            let (next, mut game) = (moves.next()?, before.clone());
            game.apply(next.seat(), next.command(), &mut chance, &mut Discard)
                .ok()?;
            Some(game)
        })
    }

    /// The engine, to play on.
    pub fn into_engine(self) -> Engine<G> {
        self.0
    }
}

impl<G: Notation> Deref for Playthrough<G> {
    type Target = Engine<G>;

    fn deref(&self) -> &Engine<G> {
        &self.0
    }
}

impl<G: Notation> fmt::Debug for Playthrough<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{}", self.0.record())
    }
}
