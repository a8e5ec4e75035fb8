//! A catalog and a table, with a game of a user's own.

use serde_json::{Value, json};
use tabletop_kit::talk::{Detail, Reply};
use tabletop_kit::{Catalog, Seat, Table, TableError, UndoError, Viewer};

use crate::heap::Heap;

const ONE: Seat = Seat::FIRST;
const TWO: Seat = Seat::SECOND;

fn catalog() -> Catalog {
    Catalog::new().with::<Heap>()
}

/// A table after moves such as `1 take 2`.
fn after(moves: &[&str]) -> Table {
    let mut table = catalog().create("heap", json!({}), 1).unwrap();
    for (seat, command) in moves.iter().map(|line| line.split_once(' ').unwrap()) {
        table.send_text(seat.parse().unwrap(), command).unwrap();
    }
    table
}

fn rules(name: &str, settings: Value) -> Result<Value, String> {
    let table = catalog().create(name, settings, 1);
    Ok(table.map_err(|error| error.to_string())?.view(ONE)["rules"].take())
}

#[test]
fn a_setting_at_the_top_wins_over_one_under_rules_and_both_over_a_preset() {
    let of = |stones, most| Ok(json!({"stones": stones, "most": most}));
    assert_eq!(rules("heap", Value::Null), of(100, 3));
    assert_eq!(rules(" HEAP/Small", json!({})), of(9, 2));
    assert_eq!(
        rules("heap/small", json!({"rules": {"stones": 5}})),
        of(5, 2)
    );
    assert_eq!(
        rules("heap/plain", json!({"stones": 7, "rules": {"stones": 5}})),
        of(7, 3)
    );
}

#[test]
fn bad_settings_are_refused_by_their_key() {
    for (name, settings, message) in [
        (
            "go",
            json!({}),
            r#"there is no rule set called "go": choose from heap/plain, heap/small"#,
        ),
        (
            "heap",
            json!({"st\nones": 1}),
            r#"there is no setting called "st\u{a}ones": choose from stones, most"#,
        ),
        (
            "heap",
            json!({"stones": 300}),
            "`stones`: invalid value: integer `300`, expected a whole number from 0 to 255",
        ),
        (
            "heap",
            json!([1]),
            r#"settings are a JSON object, such as {} or {"seats": 4}"#,
        ),
    ] {
        assert_eq!(rules(name, settings), Err(message.into()));
    }
}

#[test]
fn a_bad_command_names_its_cause_and_changes_nothing() {
    let mut table = after(&[]);
    let mut refusal = |command| table.send(ONE, command).unwrap_err();
    assert_eq!(
        serde_json::to_value(refusal(json!({"take": 9}))).unwrap(),
        json!({"refused": {"error": {"most": 3}, "reason": "take from 1 to 3, in your turn"}})
    );
    assert!(
        refusal(json!({"take": "two"}))
            .to_string()
            .starts_with("`take`: invalid type")
    );
    let hostile = refusal(json!("\u{1b}[2J\n".repeat(10_000))).to_string();
    assert!(
        hostile.len() < 5000 && !hostile.contains(char::is_control),
        "{hostile}"
    );
    assert!(hostile.ends_with("`note`, `resign`"), "{hostile}");
    assert_eq!(table.save(), after(&[]).save());
}

#[test]
fn a_record_loads_as_text_and_as_json_with_its_players() {
    let mut table = after(&["1 roll"]);
    table.set_players("Human, random").unwrap();
    let json = format!("\u{feff}\n{:#}", table.save_json());
    for saved in [table.save(), json] {
        let loaded = catalog().load(saved).unwrap();
        assert_eq!(loaded.save(), table.save());
        assert_eq!(loaded.players().bot(TWO), Some("random"));
    }
    let refusal = |text: String| catalog().load(text).unwrap_err().to_string();
    assert!(refusal(table.save().replace("plain", "other")).contains("\"heap/other\""));
    assert!(refusal(format!("{} 1", table.save_json())).contains("trailing"));
    assert!(refusal("{".repeat(100_000)).contains("line 1"));
}

#[test]
fn a_record_of_earlier_rules_plays_as_it_did_and_is_saved_as_one_of_the_latest() {
    let today = after(&["1 take 1", "2 take 3"]);
    let old = today.save().replace("rules-version 2", "rules-version 1");
    let old = old.replace("take 1", "take 0").replace("take 3", "take 2");
    let mut json = today.save_json();
    json["rules_version"] = json!(1);
    json["moves"][0]["command"]["take"] = json!(0);
    json["moves"][1]["command"]["take"] = json!(2);
    for saved in [old.clone(), json.to_string()] {
        assert_eq!(catalog().load(saved).unwrap().save(), today.save());
    }

    let comment = |record: &str| record.replace("\n2 take", " # shy\n# bold\n2 take");
    let mut commented = catalog().load(comment(&old)).unwrap();
    commented.send_text(ONE, "take 2").unwrap();
    assert_eq!(commented.save(), comment(&today.save()) + "1 take 2\n");
}

#[test]
fn a_record_that_is_not_utf_8_is_refused_with_its_line() {
    let mut table = after(&["1 take 1"]);
    table.set_tag("host", "Zoë");
    let with_comment = [table.record().as_bytes(), b"# caf\xe9\n"].concat();
    let latin_1 = |text: String| Vec::from_iter(text.chars().map(|c| c as u8));
    let damaged_utf_16 = b"\xff\xfe#\0\n\0\0\xd8\n\0".to_vec();
    for (bytes, line) in [
        (with_comment, 12),
        (latin_1(table.record()), 5),
        (latin_1(table.save_json().to_string()), 1),
        (damaged_utf_16, 2),
    ] {
        assert_eq!(
            catalog().load(bytes).unwrap_err().to_string(),
            format!("line {line}: this is not UTF-8 text: save the file as UTF-8")
        );
    }
}

#[test]
fn a_bot_draws_afresh_when_the_game_is_loaded_for_every_move() {
    let mut table = after(&[]);
    while !table.status().is_over() {
        table = catalog().load(table.save()).unwrap();
        table.play_bot("random").unwrap();
    }
    let events = table.events(Viewer::Spectator, 0);
    for count in 1..=3 {
        let firsts = events.iter().step_by(2);
        assert!(
            firsts.filter(|event| event["took"] == count).count() >= 3,
            "{events:?}"
        );
    }
    assert_eq!(table.play_bot("random"), Err(TableError::GameOver));
}

#[test]
fn resumed_bots_go_on_as_in_the_unbroken_game() {
    let mut whole = after(&[]);
    whole.set_players("random,random").unwrap();
    for _ in 0..5 {
        assert_eq!(whole.play_next(), Ok(true));
    }
    let mut loaded = catalog().load(whole.save()).unwrap();
    loaded.resume_bots();
    for table in [&mut whole, &mut loaded] {
        table.play_bots().unwrap();
    }
    assert!(whole.status().is_over());
    assert_eq!(loaded.save(), whole.save());
}

#[test]
fn a_move_is_taken_back_only_if_it_drew_and_revealed_nothing() {
    for (moves, reason) in [
        (&["2 note"][..], UndoError::NoMove),
        (&["1 roll"], UndoError::DrewChance),
        (&["1 peek"], UndoError::Revealed),
        (&["1 take 1", "2 take 1"], UndoError::Answered),
        (&["1 resign"], UndoError::GameOver),
    ] {
        let mut table = after(moves);
        assert_eq!(table.undo(ONE), Err(reason.into()));
        assert_eq!(table.save(), after(moves).save());
    }
    let mut table = after(&["1 roll", "2 roll", "1 take 3"]);
    table.undo(ONE).unwrap();
    table.send_text(ONE, "roll").unwrap();
    assert_eq!(table.save(), after(&["1 roll", "2 roll", "1 roll"]).save());
}

#[test]
fn an_undo_does_not_betray_a_move_that_the_seat_has_not_seen() {
    let mut table = after(&["1 take 1", "2 note"]);
    let before = table.update(ONE, "");
    table.undo(TWO).unwrap();
    assert_eq!(table.update(ONE, ""), before);

    let mut table = after(&["1 take 1", "2 note"]);
    table.undo(ONE).unwrap();
    assert_eq!(table.save(), after(&["2 note"]).save());
}

#[test]
fn a_hint_and_a_cursor_do_not_betray_moves_that_the_seat_has_not_seen() {
    let asked = |notes| {
        let mut table = after(&vec!["2 note"; notes]);
        (table.hear(ONE, "hint"), table.cursor(ONE))
    };
    for notes in 1..12 {
        assert_eq!(asked(notes), asked(0));
    }
}

#[test]
fn an_update_has_only_what_is_new_until_its_cursor_no_longer_fits() {
    let mut table = after(&["1 take 1", "2 note"]);
    let first = table.update(ONE, "");
    assert_eq!(first["events"], json!([{"took": 1}]));
    assert_eq!(first["view"]["rules"]["stones"], 100);

    table.send_text(TWO, "take 2").unwrap();
    let second = table.update(ONE, first["cursor"].as_str().unwrap());
    assert_eq!(
        (&second["first"], &second["sentences"]),
        (&json!(1), &json!(["Took(2)"]))
    );
    assert_eq!(second["view"].get("rules"), None);
    assert_eq!(second["choices"][0]["text"], "take 1");

    table.undo(TWO).unwrap();
    table.send_text(TWO, "take 3").unwrap();
    for stale in [second["cursor"].as_str().unwrap(), "99999999999-0", "\0"] {
        assert_eq!(table.update(ONE, stale), table.update(ONE, ""));
    }
}

#[test]
fn a_game_with_no_talk_of_its_own_is_played_by_its_notation() {
    let mut table = after(&[]);
    assert_eq!(table.hear(ONE, "TAKE  2"), Ok(Reply::Moved));
    let report = |table: &mut Table, seat| table.report(seat, Detail::Summary).to_string();
    assert_eq!(
        report(&mut table, TWO),
        "Took(2)\nSeat 2, your move in turn 2\n"
    );
    assert_eq!(table.hear(ONE, "undo"), Ok(Reply::Moved));
    assert_eq!(report(&mut table, TWO), "Seat 1 took a move back.\n");
    assert_eq!(report(&mut table, TWO), "");

    let mut refusal = |seat, line: &str| table.hear(seat, line).unwrap_err().to_string();
    assert_eq!(refusal(TWO, "hint"), "you have no move to make now");
    assert_eq!(
        refusal(Seat::THIRD, "help"),
        "the game has seats 1 to 2, and no seat 3"
    );
    assert_eq!(
        refusal(ONE, &"x".repeat(4097)),
        "a line may be at most 4096 bytes long"
    );
}

#[test]
fn a_game_says_so_when_it_is_asked_for_what_it_lacks() {
    let mut table = after(&[]);
    let mut answer = |line| match table.hear(ONE, line) {
        Ok(Reply::Answered(page)) => page.to_string(),
        other => other.unwrap_err().to_string(),
    };
    assert_eq!(answer("board"), "This game has no board to show as text.\n");
    assert_eq!(
        answer("rules").trim(),
        "This game has no text of its rules."
    );
    assert_eq!(answer("odds"), "this game has no odds to tell");
    assert_eq!(table.picture(ONE), None);
}

#[test]
fn auto_starts_with_the_hint_and_hands_the_seat_back() {
    let mut table = after(&[]);
    table.set_players("human,random").unwrap();
    let Ok(Reply::Answered(hint)) = table.hear(ONE, "hint") else {
        panic!("a hint is an answer");
    };
    table.hear(ONE, "auto turn").unwrap();
    table.play_bots().unwrap();
    let took = &table.events(ONE, 0)[0]["took"];
    assert_eq!(
        hint.to_string(),
        format!("A good bot would play: take {took}\n")
    );
    assert_eq!((table.move_count(), table.may_act(ONE)), (2, true));
}

#[test]
fn a_loaded_records_comments_outlast_new_moves_new_tags_and_an_undo() {
    let mut plain = after(&["1 take 2"]);
    plain.set_tag("Mood", "\" #1");
    let commented = format!("# Sunday\n{}", plain.save())
        .replace("1 take 2", "1 TAKE 2 # bold")
        .replace("#1\"", "#1\" # for now");
    let mut table = catalog().load(commented.replace('\n', "\r\n")).unwrap();
    assert_eq!(table.clone().save(), commented);

    for table in [&mut table, &mut plain] {
        table.undo(ONE).unwrap();
        table.send_text(ONE, "take 1").unwrap();
        table.set_tag("mood", "calm");
    }
    let expected = format!("# Sunday\n{}", plain.save())
        .replace("1 take 1", "# bold\n1 take 1")
        .replace("calm\"", "calm\"\n# for now");
    assert_eq!(table.save(), expected);
}
