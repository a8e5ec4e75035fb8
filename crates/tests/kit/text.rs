use tabletop_kit::talk::typed::{plain, unaccented};
use tabletop_kit::talk::{Text, Tone};
use tabletop_kit::text::{Words, decode_or_windows_1252, fold, lines};
use tabletop_kit::{ParseError, Seat};

#[test]
fn folding_ignores_case_in_every_script_and_is_settled_after_once() {
    for c in (char::MIN..='\u{1ffff}').filter(|c| c.is_alphabetic()) {
        let folded = fold(&c.to_string());
        assert_eq!(fold(&c.to_uppercase().to_string()), folded);
        assert_eq!(fold(&folded), folded);
    }
}

#[test]
fn a_name_must_be_closed_and_its_escapes_known() {
    let read = |text| {
        Words::new(text)
            .whole(|words| words.name("a name"))
            .map(String::from)
    };
    assert_eq!(read(r#" "a\\b\"\U{1B}#" "#), Ok("a\\b\"\u{1b}#".to_owned()));
    assert_eq!(read(r#""abc"#), Err(ParseError::UnclosedQuote));
    for bad in [r#""\n""#, r#""\u{d800}""#, r#""\u{1b""#, r#""\"#] {
        assert_eq!(read(bad), Err(ParseError::BadEscape));
    }
    assert_eq!(
        read("").unwrap_err().to_string(),
        "expected a name in quotes, but found nothing more"
    );
}

#[test]
fn a_comment_does_not_hide_a_second_line() {
    assert!(
        Words::new("roll # now\n")
            .whole(|words| words.expect("roll"))
            .is_ok()
    );
    assert!(
        Words::new("roll # now\nresign")
            .whole(|words| words.expect("roll"))
            .is_err()
    );
}

#[test]
fn an_error_repeats_only_the_start_of_a_long_word() {
    assert!(
        Words::new(&"x".repeat(10_000))
            .seat()
            .unwrap_err()
            .to_string()
            .len()
            < 120
    );
}

#[test]
fn map_files_decode_and_split_however_they_were_saved() {
    assert_eq!(decode_or_windows_1252(b"Z\xfcrich \x96 \x9f"), "Zürich – Ÿ");
    assert_eq!(decode_or_windows_1252(b"\xff\xfea\0b"), "a\u{fffd}");
    assert!(lines("\u{feff}a\r\n\rb\nc").eq(["a", "", "b", "c"]));
}

#[test]
fn seats_are_numbered_from_one_in_text_and_json() {
    assert_eq!(
        (Seat::SECOND.to_string(), Seat::SECOND.index()),
        ("2".to_owned(), 1)
    );
    assert_eq!(serde_json::to_string(&Seat::FIRST).unwrap(), "1");
    for bad in ["0", "-1", "256"] {
        assert!(bad.parse::<Seat>().is_err() && serde_json::from_str::<Seat>(bad).is_err());
    }
    assert_eq!(
        (Seat::from_index(254), Seat::from_index(255)),
        (Seat::new(255), None)
    );
    assert_eq!(Seat::all(usize::MAX).next_back(), Seat::new(255));
}

#[test]
fn every_byte_of_a_map_file_that_is_not_utf_8_is_one_character() {
    let high = Vec::from_iter(0x80..=0xff);
    let text = decode_or_windows_1252(&high);
    assert!(text.starts_with("€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ"));
    assert!(text.chars().skip(32).eq('\u{a0}'..='ÿ'));
    assert_eq!(decode_or_windows_1252(b"\xef\xbb\xbfa\xff"), "a\u{fffd}");
    assert_eq!(decode_or_windows_1252(b"\xfe\xff\xd8\0\0a"), "\u{fffd}a");
}

#[test]
fn a_typed_line_is_the_same_from_any_keyboard() {
    assert_eq!(
        plain(" “Que\u{301}bec”、ＡＢ\u{a0}−３ "),
        "\"québec\",ab -3"
    );
    assert_eq!(unaccented("Île-de-QUÉBEC"), "ile-de-quebec");
}

#[test]
fn toned_text_holds_no_control_character() {
    let text = Text::from("a\u{1b}[2J\n") + Tone::Strong.text("小\tb");
    assert_eq!(text.to_string(), "a\u{fffd}[2J\u{fffd}小 b");
    assert_eq!(text.padded(12).width(), 12);
}
