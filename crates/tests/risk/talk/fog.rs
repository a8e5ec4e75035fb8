//! A table gives nothing away under fog, and tells of teams.

use risk_core::classic::{Card, Classic, Config, Phase, Position};
use risk_core::talk::Detail;
use risk_core::{Engine, Seat, Table, TableError, UndoError, Viewer};
use serde_json::json;

use crate::support::{ONE, THREE, TWO, WORLD, at};

/// Seat 1 has Eastern Australia, and is to end its turn. Seat 2 has all else but one territory.
fn foggy(third_seats: &str, armies: u32) -> Table {
    let position = Position::new()
        .hold_all(TWO, WORLD.territories(), 2)
        .phase(Phase::Trade);
    let position = position
        .hold(THREE, at(third_seats), armies)
        .reserve(ONE, 3);
    let config = Config::builder().seats(3).fog(true).build().unwrap();
    let config = config.with_position(position.hold(ONE, at("Eastern Australia"), 5));
    Engine::<Classic>::new(config.unwrap(), 1).into()
}

/// All that a viewer can get from a table.
fn all_for(table: &mut Table, viewer: Viewer) -> Vec<String> {
    let mut all = vec![
        table.update(viewer, "").to_string(),
        table.update_latest(viewer, "", 2).to_string(),
        table.cursor(viewer),
        table.summary(viewer).to_string(),
        table.results(viewer).to_string(),
        table.report(viewer, Detail::Full).to_string(),
        table.board(viewer).to_string(),
        format!("{:?}", table.picture(viewer)),
    ];
    let questions = [
        "undo",
        "hint",
        "look",
        "look peru",
        "look new guinea",
        "odds peru",
        "odds peru from brazil",
        "odds new guinea",
        "attack peru",
        "blitz peru",
        "fortify peru",
        "place 1 peru",
        "cards",
    ];
    for (seat, line) in viewer
        .seat()
        .into_iter()
        .flat_map(|seat| questions.map(|it| (seat, it)))
    {
        all.push(format!("{line}: {:?}", table.clone().hear(seat, line)));
    }
    all
}

#[test]
fn two_games_that_differ_only_under_the_fog_look_the_same_however_many_moves_that_hides() {
    let mut tables = [foggy("Peru", 1), foggy("Alaska", 40)];
    let mut send = |seat: Seat, lines: [&[&str]; 2]| {
        for (table, lines) in tables.iter_mut().zip(lines) {
            lines
                .iter()
                .for_each(|line| table.send_text(seat, line).unwrap());
        }
        for viewer in [ONE.into(), Viewer::Spectator] {
            let [one, other] = tables.each_mut().map(|table| all_for(table, viewer));
            one.iter()
                .zip(&other)
                .for_each(|(one, other)| assert_eq!(one, other));
        }
    };
    send(ONE, [&[]; 2]);
    send(ONE, [&[r#"place 3 on "Eastern Australia""#]; 2]);
    send(ONE, [&["end"]; 2]);
    send(
        TWO,
        [&[], &[r#"place 1 on "Ural""#, r#"place 1 on "Japan""#]],
    );
    // A whole South America brings 2 and a whole North America 5, so the incomes differ by 3.
    let attack = r#"attack "Alaska" from "Alberta" with 1"#;
    send(
        TWO,
        [
            &[r#"place 33 on "Ural""#],
            &[r#"place 28 on "Ural""#, attack],
        ],
    );
    send(
        TWO,
        [&["end"], &[r#"fortify "Siberia" from "Ural" with 9"#]],
    );
}

#[test]
fn under_fog_a_placing_is_taken_back_unnoticed_and_the_end_of_a_turn_stands() {
    let mut table = foggy("Peru", 1);
    let before = all_for(&mut table.clone(), THREE.into());
    table
        .send_text(ONE, r#"place 3 on "Eastern Australia""#)
        .unwrap();
    table.undo(ONE).unwrap();
    assert_eq!(all_for(&mut table, THREE.into()), before);
    table
        .send_text(ONE, r#"place 3 on "Eastern Australia""#)
        .unwrap();
    table.send_text(ONE, "end").unwrap();
    assert_eq!(table.undo(ONE), Err(TableError::from(UndoError::Revealed)));
}

#[test]
fn under_fog_the_seats_in_play_share_a_rank_and_an_update_has_plain_events() {
    let mut table = foggy("Peru", 1);
    table
        .send_text(ONE, r#"place 3 on "Eastern Australia""#)
        .unwrap();
    let update = table.update(TWO, "");
    let placed = json!({"seat": 1, "territory": at("Eastern Australia"), "armies": 3});
    assert_eq!(update["events"], json!([{ "placed": placed }]));
    assert!((0..3).all(|index| update["standings"][index]["rank"] == 1));
    assert_eq!(table.summary(TWO)[0]["values"], json!([null, 0, null]));
    assert_eq!(
        table.update(ONE, "")["facts"]["unseen"]
            .as_array()
            .unwrap()
            .len(),
        39
    );
}

/// The first turn of a game of two against two under fog.
fn teams_in_fog() -> Table {
    let position = Position::new()
        .hold_all(TWO, WORLD.territories(), 2)
        .hold(ONE, at("Eastern Australia"), 5)
        .hold(THREE, at("Argentina"), 7)
        .hold(Seat::FOURTH, at("Japan"), 1)
        .hand(THREE, [Card::Wild])
        .phase(Phase::Attack);
    let config = Config::builder().seats(4).fog(true);
    let config = config.teams([[ONE, THREE], [TWO, Seat::FOURTH]]).build();
    Engine::<Classic>::new(config.unwrap().with_position(position).unwrap(), 1).into()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

#[test]
fn a_board_marks_fog_and_partners_and_gives_no_false_totals() {
    let board = teams_in_fog().board(ONE).to_string();
    let teams = "Teams: seat 1 and seat 3 versus seat 2 and seat 4.";
    assert_has(&board, &["[1:5]", "(3:7)", "?/?", teams, "Seat 3's cards"]);
    assert!(!board.contains("free"), "{board}");
    let rivals = teams_in_fog().board(TWO).to_string();
    assert!(!rivals.contains("'s cards"), "{rivals}");
}

#[test]
fn answers_tell_of_fog_and_partners() {
    for (line, answer) in [
        ("look japan", "Japan (unseen)"),
        ("look argentina", "your partner seat 3"),
        ("rules", "Win as a team"),
        ("rules", "Fog hides"),
    ] {
        assert_has(&format!("{:?}", teams_in_fog().hear(ONE, line)), &[answer]);
    }
    let refusal = teams_in_fog().hear(ONE, "odds japan from eastern australia");
    assert_has(&refusal.unwrap_err().to_string(), &["the fog hides Japan"]);
}

#[test]
fn a_picture_draws_fog_as_fog_and_rings_a_partner() {
    let picture = teams_in_fog().picture(ONE).unwrap().to_string();
    assert_eq!(picture.matches(r#"class="fog""#).count(), 36);
    assert_eq!(picture.matches(r#"class="partner""#).count(), 2);
    let seen = "4 territories, 8 units in sight";
    assert_has(&picture, &["Japan (Asia): unseen.", "with seat 3", seen]);
}

#[test]
fn a_win_is_told_as_the_teams() {
    let mut table = teams_in_fog();
    for seat in [TWO, Seat::FOURTH] {
        table.send_text(seat, "resign").unwrap();
    }
    assert_has(&table.picture(TWO).unwrap().to_string(), &["team wins"]);
    assert!(!table.board(ONE).to_string().contains('?'));
}
