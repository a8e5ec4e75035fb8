//! What people type, brought to one form.

use anyhow::{Error, anyhow};
use tabletop_kit::text::{Quoted, fold};

use crate::words::listed;

/// Text in lower case, with single spaces, and with the wide forms of East Asian keyboards narrow.
pub(crate) fn plain(text: &str) -> String {
    let narrow: String = fold(text).chars().map(narrow).collect();
    narrow.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn narrow(c: char) -> char {
    const WIDE_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - WIDE_OFFSET).unwrap_or(c),
        '、' => ',',
        '−' => '-',
        _ => c,
    }
}

/// The first word of a line in [plain] form, and the rest as it was typed.
pub(crate) fn verb_and_rest(line: &str) -> (String, &str) {
    let line = line.trim();
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (plain(verb), rest.trim_start())
}

/// The words and numbers of a line, in [plain] form, so that `(B7)` gives `b` and `7`. Brackets and
/// the marks that separate are dropped. A sign or a point stays with its number, to be refused.
pub(crate) fn tokens(line: &str) -> Vec<String> {
    let line = plain(line);
    let mut tokens = Vec::new();
    for word in line.split([' ', ',', ';', ':', '=', '(', ')', '[', ']']) {
        let chars: Vec<char> = word.chars().collect();
        let runs = chars.chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic());
        tokens.extend(runs.map(String::from_iter));
    }
    tokens
}

/// Something that was typed, in quotes and cut short, for a message.
pub(crate) fn quoted(text: &str) -> String {
    let short: String = text.chars().take(40).collect();
    let more = if short.len() < text.len() { "…" } else { "" };
    Quoted(&(short + more)).to_string()
}

/// The few names that `word` might be a misspelling of, the likeliest first.
pub(crate) fn lookalikes<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let word = plain(word);
    let likeness = |name| {
        let name = plain(name);
        let start: String = name.chars().take(word.chars().count()).collect();
        let like = |text| strsim::normalized_damerau_levenshtein(&word, text);
        // A near miss of the start, or a part from the middle, counts for less than of the whole.
        let inside = if name.contains(&word) { 0.7 } else { 0.0 };
        like(&name).max(like(&start) * 0.85).max(inside)
    };
    let mut near: Vec<_> = names.map(|name| (likeness(name), name)).collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let enough = near.first().map_or(0.0, |best| best.0 - 0.15).max(0.55);
    let near = near.into_iter().take_while(|&(like, _)| like >= enough);
    near.map(|(_, name)| name).take(5).collect()
}

/// The complaint about a line that is no command. `example` is one that would do now.
pub(crate) fn not_understood(line: &str, verbs: &[&str], example: &str) -> Error {
    let (verb, _) = verb_and_rest(line);
    let known = verbs.iter().chain(&crate::play::VERBS).copied();
    let near = lookalikes(&verb, known);
    if verb.len() > 2 && !near.is_empty() && !near.contains(&verb.as_str()) {
        let near = listed(near.iter().map(|verb| format!("`{verb}`")), "or", 3);
        anyhow!("{} is not a command. Did you mean {near}?", quoted(&verb))
    } else {
        let line = quoted(line.trim());
        anyhow!("{line} is not a command. Type {example}, or `help`")
    }
}
