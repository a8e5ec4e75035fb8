//! A user's own file of translations.

use serde_json::json;
use tabletop_kit::{Language, LanguageError, Seat, Wording, msg, strategies};

use crate::{catalog, samples};

const POLISH: &str = r#"# A comment.
msgid ""
msgstr ""
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} karta"
msgstr[1] "{n} karty"
msgstr[2] "{n} kart"
msgctxt "typed"
msgid "roll"
msgstr "rzuć|a"

#, fuzzy
msgid "Roll the die"
msgstr "?"

msgid "{Who}, press Enter to roll"
msgstr "{Who}, naciśnij "
"Enter"
"#;

#[test]
fn a_count_picks_its_form_by_the_files_rule() {
    let polish = Wording::from(Language::read(&POLISH.replace('\n', "\r\n")).unwrap());
    let said = [1, 3, 5, 12, 22].map(|n| polish.say(&msg!("{n} card" | "{n} cards", n)));
    assert_eq!(
        said,
        ["1 karta", "3 karty", "5 kart", "12 kart", "22 karty"]
    );
}

#[test]
fn a_viewer_reads_and_types_a_users_language_with_english_for_the_rest() {
    let mut table = catalog().create("trail", json!({}), 1).unwrap();
    table.set_name(Seat::FIRST, "{who}").unwrap();
    table.use_language(Seat::FIRST, Language::read(POLISH).unwrap());
    assert_eq!(
        table.prompt(Seat::FIRST).unwrap().question,
        "{who}, naciśnij Enter"
    );
    assert_eq!(
        table.choices(Seat::FIRST)["choices"][0]["label"],
        "Roll the die"
    );
    // In a script with spaces, only a whole word counts.
    assert!(table.hear(Seat::FIRST, "aa").is_err());
    table.hear(Seat::FIRST, "RZUĆ").unwrap();
    assert_eq!(table.move_count(), 1);
}

#[test]
fn a_users_file_changes_only_what_it_has_of_a_built_in_language() {
    let own = "msgid \"\"\nmsgstr \"Language: zh_CN\\n\"\nmsgid \"Roll the die\"\nmsgstr \"走\"";
    let mut table = catalog().create("trail", json!({}), 1).unwrap();
    table.use_language(Seat::FIRST, Language::read(own).unwrap());
    let update = table.update(Seat::FIRST, "");
    assert_eq!(update["choices"][0]["label"], "走");
    assert_eq!(update["prompt"], "轮到玩家1掷骰子。");
}

#[test]
fn a_broken_file_is_refused_with_its_line() {
    for (good, bad, at, cause) in [
        ("\"rzuć|a\"", "\"rzuć", 14, "not closed"),
        ("\"rzuć|a\"", "\"a\"b\"", 14, "backslash"),
        ("\"rzuć|a\"", r#""\q""#, 14, "backslash"),
        ("\"rzuć|a\"", r#""a\nb""#, 12, "control character"),
        ("msgid \"roll\"", "msgidd \"roll\"", 13, "expected msgid,"),
        ("msgstr[1]", "msgstr[7]", 10, "msgstr[1]"),
        ("msgstr[2] \"{n} kart\"", "", 7, "3 forms"),
        ("{n} karty", "{m} karty", 7, "no place {m}"),
        ("Language: pl", "Language: ", 2, "Language"),
        ("? 1 : 2)", "? 1 : 3)", 2, "nplurals"),
        ("? 1 : 2)", "? 1 : 2", 2, "expression"),
        ("Roll the die", "{Who}, press Enter to roll", 17, "again"),
        (
            "msgstr \"{Who}, naciśnij \"\n\"Enter\"",
            "",
            20,
            "no msgstr",
        ),
        (POLISH, "", 1, "Language"),
    ] {
        match Language::read(&POLISH.replace(good, bad)) {
            Err(LanguageError::BadFile { line, reason })
                if line == at && reason.contains(cause) => {}
            other => panic!("{bad}: {other:?}"),
        }
    }
}

#[test]
fn a_damaged_file_is_read_or_refused_at_a_line_that_it_has() {
    for file in samples(strategies::mutations(POLISH), 2000) {
        if let Err(LanguageError::BadFile { line, .. }) = Language::read(&file) {
            assert!((1..=file.lines().count().max(1)).contains(&line), "{file}");
        }
    }
}
