//! Whatever a table's own tags hold and a host does, the table can be shown, played on and saved.
#![no_main]

use tabletop_fuzz::{CATALOG, assert_safe, assert_saves, attempt, split};
use tabletop_kit::serde_json::from_str;
use tabletop_kit::talk::Detail;
use tabletop_kit::{Seat, Table, TableError};

/// A line is a letter that says what to do, and then the text to do it with.
fn obey(table: &mut Table, seat: Seat, line: &str) -> Result<(), TableError> {
    match line.split_once(' ').unwrap_or((line, "")) {
        ("m", text) => table.set_tag("table-memory", text),
        ("b", text) => table.set_tag("made-by", text),
        ("s", text) => table.set_tag("seats", text),
        ("t", text) => table.set_tag("name-1", text),
        ("n", name) => table.set_name(seat, name)?,
        ("e", _) => table.end_turn(seat)?,
        ("u", _) => table.undo(Seat::FIRST)?,
        ("a", bot) => table.hand_to_bot(seat, bot)?,
        ("p", _) => drop(table.play_next()?),
        ("c", cursor) => drop(table.update_latest(seat, cursor, 3)),
        ("o", cursor) => drop(table.earlier(seat, cursor, 3)?),
        ("r", _) => assert_safe(table.results(seat)),
        ("l", _) => *table = CATALOG.load(table.save()).expect("a saved game loads"),
        _ => assert_safe(table.report(seat, Detail::Full)),
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((name, text)) = split(bytes) else {
        return;
    };
    let mut lines = text.lines().take(20);
    let settings = lines.next().and_then(|line| from_str(line).ok());
    let Ok(mut table) = CATALOG.create(name, settings.unwrap_or_default(), 1) else {
        return;
    };
    for line in lines {
        attempt(&mut table, |table, seat| obey(table, seat, line));
    }
    assert_saves(&table);
});
