//! Maps: the builder, the file readers, and names in commands, records and JSON.

mod bonuses;
mod builder;
mod card_files;
mod files;
mod json;
mod names;
mod properties;
mod records;
mod refusals;
mod warnings;

use risk_core::{Map, Territory};

fn territory(map: &Map, name: &str) -> Territory {
    map.territory(name).unwrap()
}

fn named<'a>(map: &'a Map, territories: &[Territory]) -> Vec<&'a str> {
    territories.iter().map(|&t| map.name(t)).collect()
}

/// Whether the text has nothing that moves the cursor or reorders a line.
fn is_printable(text: &str) -> bool {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    !text.contains(|c: char| c.is_control() || reorders(c))
}
