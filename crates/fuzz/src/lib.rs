//! What the targets that drive a table share.

use std::fmt::Display;
use std::sync::LazyLock;

use tabletop_kit::text::is_control;
use tabletop_kit::{Catalog, Seat, Table, TableError};

/// Every rule set.
pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    Catalog::new()
        .with::<animal_trail_core::AnimalTrail>()
        .with::<battleship_core::classic::Classic>()
        .with::<battleship_core::shared_sea::SharedSea>()
        .with::<risk_core::classic::Classic>()
        .with::<risk_core::missions::Missions>()
});

/// Splits an input into the rule set or preset that its first byte picks, and its text.
pub fn split(bytes: &[u8]) -> Option<(&'static str, &str)> {
    let (&pick, text) = bytes.split_first()?;
    let all = CATALOG.rule_sets();
    let name = all[usize::from(pick) % all.len()].name();
    Some((name, str::from_utf8(text).ok()?))
}

/// Fails unless every line of the text is safe to show.
pub fn assert_safe(text: impl Display) {
    let text = text.to_string();
    assert!(!text.split('\n').any(|line| line.contains(is_control)));
}

/// Has the seat to act try something, which must leave the record alone if it is refused.
pub fn attempt(table: &mut Table, act: impl FnOnce(&mut Table, Seat) -> Result<(), TableError>) {
    let moves = table.move_count();
    if let Err(error) = act(table, table.status().seat().unwrap_or(Seat::FIRST)) {
        assert_safe(table.say(Seat::FIRST, &error));
        assert_safe(error);
        assert_eq!(table.move_count(), moves);
    }
}

/// Fails unless the table's record loads as the same game, from text and from JSON.
pub fn assert_saves(table: &Table) {
    for saved in [table.save(), table.save_json().to_string()] {
        let loaded = CATALOG.load(saved).expect("a saved game loads");
        assert_eq!(loaded.view(Seat::FIRST), table.view(Seat::FIRST));
    }
}
