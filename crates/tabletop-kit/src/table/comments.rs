//! Carrying on a record in which somebody has written comments.

use crate::text::{self, Words, fold};

/// A record's file as its owner left it. Only its tags and its moves are ever changed.
pub(super) struct Commented {
    written: String,
    /// The same record as it is written without them.
    plain: String,
}

pub(super) fn has_comment(written: &str) -> bool {
    text::lines(written).any(|line| comment(line).is_some())
}

impl Commented {
    pub(super) fn new(written: String, plain: String) -> Self {
        let is_old = version(&written) != version(&plain);
        let written = if is_old {
            upgraded(&written, &plain)
        } else {
            written
        };
        Self { written, plain }
    }

    /// The file for `record`, which is the same game at another point. A line that no longer holds
    /// leaves its comment behind.
    pub(super) fn rewrite(&self, record: &str) -> String {
        let (old, new) = (Parts::of(&self.plain), Parts::of(record));
        let shared = old.moves.iter().zip(&new.moves);
        let shared = shared.take_while(|(old, new)| old == new).count();
        let (kept, come): (Vec<&str>, Vec<_>) =
            new.tags.iter().partition(|tag| old.tags.contains(tag));
        let kept = Vec::from_iter(kept.into_iter().filter_map(tag_key));

        let (mut lines, mut moves_passed) = (Vec::new(), None);
        for line in text::lines(&self.written) {
            let holds = match &mut moves_passed {
                _ if Words::new(line).is_empty() => true,
                Some(passed) => {
                    *passed += 1;
                    *passed <= shared
                }
                None => tag_key(line).is_none_or(|key| kept.contains(&key)),
            };
            lines.extend(if holds { Some(line) } else { comment(line) });
            if Words::new(line).take("rules-version") {
                lines.extend(&come);
            } else if Words::new(line).take("seed") {
                moves_passed = Some(0);
            }
        }
        lines.extend(&new.moves[shared..]);
        lines.join("\n") + "\n"
    }
}

fn version(record: &str) -> Option<u32> {
    text::lines(record).map(Words::new).find_map(|mut words| {
        words.expect("rules-version").ok()?;
        words.value("a version").ok()
    })
}

/// A file of an earlier version of the rules, with the version and the moves that it has in `plain`.
fn upgraded(written: &str, plain: &str) -> String {
    let version = plain
        .lines()
        .find(|line| line.starts_with("rules-version "));
    let (mut moves, mut is_past_seed) = (Parts::of(plain).moves.into_iter(), false);
    let mut upgraded = String::new();
    for line in text::lines(written) {
        let mut words = Words::new(line);
        let new = match words.take("rules-version") {
            true => version,
            false if is_past_seed && !words.is_empty() => moves.next(),
            false => None,
        };
        is_past_seed |= words.take("seed");
        upgraded += &match (new, comment(line)) {
            (Some(new), Some(comment)) => format!("{new} {comment}\n"),
            (new, _) => format!("{}\n", new.unwrap_or(line)),
        };
    }
    upgraded
}

/// The lines that can change, in a record without comments. The outcome counts as a move.
struct Parts<'a> {
    tags: Vec<&'a str>,
    moves: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    fn of(record: &'a str) -> Self {
        let mut lines = record.lines();
        let head = lines.by_ref().take_while(|line| !line.starts_with("seed "));
        Self {
            tags: head.filter(|line| tag_key(line).is_some()).collect(),
            moves: lines.collect(),
        }
    }
}

fn tag_key(line: &str) -> Option<String> {
    let mut words = Words::new(line);
    words.expect("tag").ok()?;
    Some(fold(&words.name("a key").ok()?))
}

/// The end of a line from its first `#` outside quotes.
fn comment(line: &str) -> Option<&str> {
    Some(&line[line.find(text::outside_quotes('#'))?..])
}
