use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use tabletop_kit::{Engine, Header, Outcome, Record, RecordFault, Seat, strategies};

use crate::toy::{Command, Config, Sound};

const TEXT: &str = "\
tabletop-record 1
game toy
rule-set plain
rules-version 1
tag \"seats\" \"É # \\\"1\\\"\"


seed 5
1 step 2
1 pass
2 resign
outcome win 1
";

fn load(text: &str) -> Record<Sound> {
    text.parse().unwrap()
}

fn refusal(from: &str, to: &str) -> String {
    TEXT.replacen(from, to, 1)
        .parse::<Record<Sound>>()
        .unwrap_err()
        .to_string()
}

#[test]
fn a_record_is_this_text() {
    let mut engine = Engine::<Sound>::new(Config::default(), 5);
    engine.set_tag("Seats", "É # \"1\"");
    engine.apply(Seat::FIRST, Command::Step(2)).unwrap();
    engine.apply(Seat::FIRST, Command::Pass).unwrap();
    engine.apply(Seat::SECOND, Command::Resign).unwrap();
    assert_eq!(engine.record().to_string(), TEXT);
    assert_eq!(&load(TEXT), Engine::replay(&load(TEXT)).record());
    assert_eq!(load(TEXT).outcome(), Some(Outcome::Win(Seat::FIRST)));
    assert_eq!(load(TEXT).prefix(2).outcome(), None);
    assert_eq!(load(TEXT).prefix(99), load(TEXT));
}

#[test]
fn the_header_is_read_without_knowing_the_game() {
    let header: Header = TEXT.replace("game toy", "GAME Chess").parse().unwrap();
    assert_eq!(
        (header.game(), header.rule_set(), header.is::<Sound>()),
        ("chess", "plain", false)
    );
    assert_eq!((header.format_version(), header.rules_version()), (1, 1));
    assert_eq!(header.tag("SEATS"), Some("É # \"1\""));
    assert!(TEXT.parse::<Header>().unwrap().is::<Sound>());
}

#[test]
fn a_record_as_people_keep_it_is_the_same_game() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{TEXT}")
            .encode_utf16()
            .flat_map(unit)
            .collect()
    };
    let kept: [Vec<u8>; 10] = [
        TEXT.replace('\n', "\r\n").into(),
        TEXT.replace('\n', "\r").into(),
        format!("\u{feff}{TEXT}").into(),
        format!("# mine\n\n{}", TEXT.replace('\n', "  # so\n \t\n")).into(),
        TEXT.replace('\n', " \u{a0}\n\t")
            .replace("step ", "step\t ")
            .into(),
        TEXT.to_uppercase().into(),
        TEXT.trim_end().into(),
        TEXT.replace("outcome win 1", "").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in kept {
        assert_eq!(Record::from_bytes(&bytes), Ok(load(TEXT)), "{bytes:?}");
    }
}

#[test]
fn a_bad_record_is_refused_with_the_line_and_the_cause() {
    for (from, to, message) in [
        (
            "tabletop-record 1",
            "\nhello",
            "line 2: this is not a game record, which starts with `tabletop-record`",
        ),
        (
            "record 1",
            "record 2 and more",
            "line 1: the record has format 2, but the latest known here is 1: upgrade",
        ),
        (
            "record 1",
            "record 0",
            "line 1: expected a version, from 1, but found \"0\"",
        ),
        (
            "plain",
            "fancy",
            "line 3: the record is of \"toy fancy\", not of \"toy plain\"",
        ),
        (
            "version 1",
            "version 7",
            "line 4: the record has rules version 7, but the latest known here is 1: upgrade",
        ),
        (
            "\n\n\n",
            "\ntag \"SEATS\" \"\"\n",
            "line 6: the tag \"SEATS\" is set twice",
        ),
        ("seed 5", "", "line 9: expected `seed`, but found \"1\""),
        (
            "step 2",
            "step 4",
            "line 9: seat 1 may not `step 4`: not now (0)",
        ),
        (
            "1 pass",
            "0 pass",
            "line 10: expected a seat's number or `outcome`, but found \"0\"",
        ),
        (
            "1 pass",
            "1 jump",
            "line 10: expected `leap`, `pass` or `resign`, but found \"jump\"",
        ),
        (
            "1 pass",
            "1 pass \u{1b}[2J",
            "line 10: expected the end of the line, but found \"\\u{1b}[2J\"",
        ),
        (
            "win 1",
            "draw",
            "line 12: the record's outcome is `a draw`, but its commands lead to `seat 1 wins`",
        ),
        (
            "2 resign\n",
            "",
            "line 11: the record's outcome is `seat 1 wins`, but its commands do not end the game",
        ),
        (
            "win 1",
            "win 1\n1 pass",
            "line 13: expected nothing after the outcome, but found \"1\"",
        ),
    ] {
        assert_eq!(refusal(from, to), message);
    }
}

#[test]
fn a_record_past_64_mib_is_refused() {
    let mut bytes = TEXT.as_bytes().to_vec();
    bytes.resize((64 << 20) + 1, b' ');
    let error = Record::<Sound>::from_bytes(&bytes).unwrap_err();
    assert_eq!(
        (error.line(), error.fault()),
        (None, &RecordFault::TooLarge)
    );
    assert_eq!(Header::from_bytes(&bytes), Err(error));
    assert_eq!(Record::from_bytes(&bytes[..64 << 20]), Ok(load(TEXT)));
}

#[test]
fn a_record_from_json_is_checked_too() {
    let good = serde_json::to_value(load(TEXT)).unwrap();
    assert_eq!(
        serde_json::from_value::<Record<Sound>>(good.clone()).unwrap(),
        load(TEXT)
    );
    for (path, value, cause) in [
        ("/format_version", json!(2), "format 2"),
        ("/rules_version", json!(2), "rules version 2"),
        ("/game", json!("chess"), "chess"),
        ("/moves/1/seat", json!(2), "move 2: seat 2 may not `pass`"),
        ("/outcome", json!("draw"), "lead to"),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<Record<Sound>>(bad)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_a_record_or_are_refused_safely(
        bytes in prop_oneof![any::<Vec<u8>>(), strategies::mutations(TEXT).prop_map(Vec::from)],
    ) {
        match Record::<Sound>::from_bytes(&bytes) {
            Ok(record) => prop_assert_eq!(load(&record.to_string()), record),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn any_text_survives_as_a_tag(key in "(?s).*", value in "(?s).*") {
        let mut record = load(TEXT);
        record.set_tag(&key, &value);
        let loaded = load(&record.to_string());
        prop_assert_eq!(loaded.tag(&key), Some(value.as_str()));
        prop_assert_eq!(loaded, record);
    }
}
