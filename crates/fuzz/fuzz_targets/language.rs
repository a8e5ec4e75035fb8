//! Any file of translations is refused, or gives a language whose words are safe to show.
#![no_main]

use tabletop_fuzz::{CATALOG, assert_safe};
use tabletop_kit::serde_json::json;
use tabletop_kit::talk::Detail;
use tabletop_kit::{Language, Seat};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let language = match Language::read(text) {
        Ok(language) => language,
        Err(error) => return assert_safe(error),
    };
    let table = CATALOG.create("battleship/classic", json!({}), 1);
    let mut table = table.expect("defaults do");
    table.use_language(Seat::FIRST, language);
    for line in ["帮助", "随机"].into_iter().chain(text.lines().last()) {
        if let Err(error) = table.hear(Seat::FIRST, line) {
            assert_safe(table.say(Seat::FIRST, error));
        }
    }
    assert_safe(table.report(Seat::FIRST, Detail::Full));
});
