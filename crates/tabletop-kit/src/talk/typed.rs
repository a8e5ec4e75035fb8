//! What people type, brought to one form.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::text::fold;

/// Text in lower case, with single spaces, straight quotes and composed accents, and with the wide
/// forms of East Asian keyboards narrow.
pub fn plain(text: &str) -> String {
    let folded = fold(&text.nfkc().collect::<String>());
    let typed: String = folded.nfc().map(as_typed).collect();
    typed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The mark that was meant, where a phone or a keyboard for another script gives a finer one.
fn as_typed(c: char) -> char {
    match c {
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '−' | '–' => '-',
        _ => c,
    }
}

/// Text in [plain] form, and without its accents.
pub fn unaccented(text: &str) -> String {
    let plain = plain(text);
    plain
        .nfd()
        .filter(|&c| !is_combining_mark(c))
        .nfc()
        .collect()
}

/// Whether a character is a letter of a script that puts no spaces between words: those of East and
/// South East Asia.
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3040}'..='\u{9fff}' | '\u{20000}'..)
}

/// The first word of a line in [plain] form, and the rest as it was typed.
pub fn verb_and_rest(line: &str) -> (String, &str) {
    let line = line.trim();
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (plain(verb), rest.trim_start())
}

/// The words and numbers of a line, in [plain] form, so that `(B7)` gives `b` and `7`. Brackets and
/// the marks that separate are dropped. A sign or a point stays with its number, to be refused.
pub fn tokens(line: &str) -> Vec<String> {
    let line = plain(line);
    let mut tokens = Vec::new();
    for word in line.split([' ', ',', ';', ':', '=', '(', ')', '[', ']']) {
        let chars: Vec<char> = word.chars().collect();
        let runs = chars.chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic());
        tokens.extend(runs.map(String::from_iter));
    }
    tokens
}

/// The few names that `word` might be a misspelling of, the likeliest first.
pub fn lookalikes<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let word = unaccented(word);
    let likeness = |name| {
        let name = unaccented(name);
        let start: String = name.chars().take(word.chars().count()).collect();
        let like = |text| strsim::normalized_damerau_levenshtein(&word, text);
        // A near miss of the start, or a part from the middle, counts for less than of the whole.
        let inside = if name.contains(&word) { 0.7 } else { 0.0 };
        like(&name).max(like(&start) * 0.85).max(inside)
    };
    // The work grows with the product of the lengths, and a word this long is no misspelling.
    let names = names.into_iter().take_while(|_| word.len() <= 256);
    let mut near: Vec<_> = names.map(|name| (likeness(name), name)).collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let enough = near.first().map_or(0.0, |best| best.0 - 0.15).max(0.55);
    let near = near.into_iter().take_while(|&(like, _)| like >= enough);
    near.map(|(_, name)| name).take(5).collect()
}
