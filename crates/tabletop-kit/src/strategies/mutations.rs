//! Damaged text.

use proptest::prelude::*;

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
