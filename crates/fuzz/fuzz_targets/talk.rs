//! Any typed lines get answers that are safe to show, and leave a game that can be saved.
#![no_main]

use tabletop_fuzz::{CATALOG, assert_safe, assert_saves, attempt, split};
use tabletop_kit::Seat;
use tabletop_kit::serde_json::json;
use tabletop_kit::talk::{Detail, Reply};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((name, text)) = split(bytes) else {
        return;
    };
    let mut table = CATALOG.create(name, json!({}), 1).expect("defaults do");
    // The first seat reads Chinese, so its lines are tried against the Chinese words and names.
    table
        .set_language(Seat::FIRST, "zh")
        .expect("it is built in");
    // An empty line has a bot make some moves, so that lines are heard in every phase.
    for line in text.lines().take(40) {
        attempt(&mut table, |table, seat| {
            if let Reply::Answered(page) = table.hear(seat, line)? {
                assert_safe(page);
            }
            assert_safe(table.report(seat, Detail::Summary));
            Ok(())
        });
        for _ in 0..if line.is_empty() { 25 } else { 0 } {
            attempt(&mut table, |table, _| table.play_bot("random"));
        }
    }
    assert_saves(&table);
});
