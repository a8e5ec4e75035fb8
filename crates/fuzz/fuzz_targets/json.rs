//! Any JSON is refused with a safe message, or is a record, or settings and then commands.
#![no_main]

use tabletop_fuzz::{CATALOG, assert_safe, assert_saves, attempt, split};
use tabletop_kit::serde_json::{Deserializer, Value};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((name, text)) = split(bytes) else {
        return;
    };
    let values = Deserializer::from_str(text).into_iter::<Value>();
    let mut values = values.map_while(Result::ok);
    let table = match values.next() {
        Some(settings) if settings.get("seed").is_none() => CATALOG.create(name, settings, 1),
        _ => CATALOG.load(text),
    };
    let mut table = match table {
        Ok(table) => table,
        Err(error) => return assert_safe(error),
    };
    for command in values {
        attempt(&mut table, |table, seat| table.send(seat, command));
    }
    assert_saves(&table);
});
