//! Names, absence, standings, prompts and paging back.

use animal_trail_core::talk::Detail;
use animal_trail_core::{Engine, Hosted, Seat, Table, TableError, UndoError, Viewer};
use serde_json::{Value, json};

use crate::catalog;

const NAMES: [&str; 6] = ["Ada", "<b>&Bo", "小明", "dee", "{seat}", "Fay"];

fn create(name: &str, settings: Value) -> Table {
    catalog().create(name, settings, 7).unwrap()
}

fn column(rows: &Value, key: &str) -> Value {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[key].clone())
        .collect()
}

fn figure(table: &Table, key: &str) -> Value {
    let summary = table.summary(Viewer::Spectator);
    summary
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["key"] == key)
        .unwrap()["values"]
        .clone()
}

pub(crate) fn are_called_by_their_names<G: Hosted>(moments: &[Engine<G>]) {
    for engine in moments.iter().step_by(3) {
        let mut table = Table::from(engine.clone());
        for (seat, name) in table.players().seats().zip(NAMES) {
            table.set_name(seat, name).unwrap();
        }
        let table = catalog().load(table.record()).unwrap();
        assert_eq!(table.engine::<G>().unwrap().events(), engine.events());
        let viewer = table
            .status()
            .seat()
            .map_or(Viewer::Spectator, Viewer::Seat);
        let (update, picture) = (table.update(viewer, ""), table.picture(viewer).unwrap());
        assert!(!picture.contains("<b>"));
        let pages = format!(
            "{}{}{:?}",
            table.board(viewer),
            table.results(viewer),
            table.verdict(viewer)
        );
        let all = format!(
            "{}{}{pages}{picture}",
            update["sentences"], update["prompt"]
        );
        for n in 1..=6 {
            assert!(!all.contains(&format!("eat {n}")), "{all}");
        }
    }
}

/// Whatever the seat was to do, one call passes the game on, and takes nothing from anybody in Risk.
pub(crate) fn can_be_late<G: Hosted>(moments: &[Engine<G>]) {
    for engine in moments {
        let (mut table, Some(seat)) = (Table::from(engine.clone()), engine.status().seat()) else {
            continue;
        };
        let (moves, turn) = (table.move_count(), table.turn());
        table.end_turn(seat).unwrap();
        assert!(table.turn() != turn || !table.may_act(seat));
        assert_eq!(table.made_by(moves), None);
        assert!((moves + 1..=table.move_count()).all(|it| table.made_by(it) == Some("host")));
        let record = table.engine::<G>().unwrap().record();
        for made in &record.moves()[moves..] {
            let text = engine.show(&made.command()).to_string();
            assert!(
                !["attack", "fortify", "move ", "resign"]
                    .iter()
                    .any(|it| text.starts_with(it)),
                "{text}"
            );
        }
    }
}

pub(crate) fn are_told_what_is_wanted<G: Hosted>(moments: &[Engine<G>]) {
    for engine in moments {
        let (table, Some(seat)) = (Table::from(engine.clone()), engine.status().seat()) else {
            continue;
        };
        for viewer in [seat.into(), Viewer::Spectator] {
            let update = table.update_latest(viewer, "", 0);
            let name = update["names"][seat.index()].as_str().unwrap();
            assert!(
                update["prompt"].as_str().unwrap().starts_with(name),
                "{}",
                update["prompt"]
            );
            assert!(
                update["waiting_for"]
                    .as_array()
                    .unwrap()
                    .contains(&json!(seat))
            );
        }
        let (choices, may_go_on) = (
            table.choices(seat),
            table.view(seat)["rules"]["fire"] == "again",
        );
        for choice in choices["choices"]
            .as_array()
            .unwrap()
            .chunk_by(|a, b| a["kind"] == b["kind"])
        {
            let (choice, mut after) = (&choice[0], table.clone());
            assert!(
                choice["label"]
                    .as_str()
                    .unwrap()
                    .starts_with(char::is_uppercase)
            );
            after.send(seat, choice["command"].clone()).unwrap();
            let has_ended = table.turn() > 0 && after.turn() != table.turn();
            let is_told = choice["ends_turn"] == has_ended || may_go_on && has_ended;
            assert!(is_told || after.status().is_over(), "{choice}");
        }
    }
}

pub(crate) fn are_ranked<G: Hosted>(moments: &[Engine<G>]) {
    for engine in moments {
        let standings = Table::from(engine.clone()).standings(Viewer::Spectator);
        let standings = standings.as_array().unwrap();
        let winner = engine.status().outcome().and_then(|it| it.winner());
        for (seat, it) in Seat::all(standings.len()).zip(standings) {
            let rank = it["rank"].as_u64().unwrap();
            let ahead = standings
                .iter()
                .filter(|other| other["rank"].as_u64().unwrap() < rank);
            assert_eq!(ahead.count() as u64, rank - 1);
            let has_won =
                winner.is_some_and(|it| it == seat || engine.game().are_partners(it, seat));
            assert_eq!(it["has_won"], has_won);
            assert!(winner.is_none() || has_won == (rank == 1));
            assert!(!engine.game().has_lost(seat) || !it["out"].is_null());
        }
    }
}

pub(crate) fn can_join_late<G: Hosted>(moments: &[Engine<G>]) {
    for (most, engine) in (7..).zip(moments.iter().step_by(4)) {
        let (table, viewer) = (Table::from(engine.clone()), Seat::FIRST);
        let (whole, latest) = (
            table.update(viewer, ""),
            table.update_latest(viewer, "", most),
        );
        assert_eq!(
            (&latest["view"], &latest["cursor"]),
            (&whole["view"], &whole["cursor"])
        );
        let mut pages = vec![latest];
        while let Some(cursor) = pages[0]["earlier"].as_str() {
            pages.insert(0, table.earlier(viewer, cursor, most).unwrap());
        }
        for key in ["events", "sentences"] {
            let lists = pages
                .iter()
                .map(|page| page[key].as_array().unwrap().clone());
            assert!(lists.clone().all(|list| list.len() <= most));
            assert_eq!(Value::from_iter(lists.flatten()), whole[key]);
        }
    }
}

#[test]
fn a_bad_name_seat_bot_or_cursor_is_refused_and_changes_nothing() {
    let mut table = create("risk/classic", json!({"seats": 2, "neutral": true}));
    table.set_name(Seat::SECOND, " Bo ").unwrap();
    let (before, long) = (table.save(), "x".repeat(21));
    for name in [
        "",
        " ",
        "a\nb",
        "\u{202e}a",
        "BO",
        "\u{200b}",
        "B\u{200b}o",
        "The neutral army",
        &long,
    ] {
        let refusal = table.set_name(Seat::FIRST, name).unwrap_err();
        assert!(matches!(refusal, TableError::BadName { .. }), "{name}");
    }
    let refusals = [
        table.set_name(Seat::THIRD, "Cy"),
        table.end_turn(Seat::THIRD),
        table.hand_to_bot(Seat::THIRD, "rush"),
        table.hand_back(Seat::THIRD),
        table.undo(Seat::THIRD),
        table.set_language(Seat::THIRD, "zh"),
    ];
    assert!(
        refusals
            .iter()
            .all(|it| matches!(it, Err(TableError::NoSuchSeat { .. })))
    );
    assert_eq!(
        table.end_turn(Seat::SECOND),
        Err(TableError::NotAwaited { seat: Seat::SECOND })
    );
    assert!(matches!(
        table.play_turn(Seat::FIRST, "x"),
        Err(TableError::UnknownBot(_))
    ));
    assert!(matches!(
        table.hand_to_bot(Seat::FIRST, "x"),
        Err(TableError::UnknownBot(_))
    ));
    for cursor in ["", "x", "1-0", "99999-0", "-1-1"] {
        assert!(matches!(
            table.earlier(Seat::FIRST, cursor, 5),
            Err(TableError::BadCursor { .. })
        ));
    }
    assert_eq!(table.save(), before);
    assert_eq!(
        table.names(Seat::FIRST),
        ["Seat 1", "Bo", "The neutral army"]
    );
}

#[test]
fn on_the_trail_only_a_bot_is_the_computer() {
    let mut table = create("trail", json!({}));
    assert_eq!(table.names(Viewer::Spectator), ["Player 1", "Player 2"]);
    table.set_players("random,human").unwrap();
    assert_eq!(table.names(Viewer::Spectator), ["Computer", "Player"]);
    assert!(table.set_name(Seat::SECOND, "Wolfeschlegel").is_err());

    let mut table = create("trail", json!({"names": ["Ada", "Bo"]}));
    let cursor = table.cursor(Seat::FIRST);
    table.set_name(Seat::SECOND, "Cy").unwrap();
    assert_eq!(table.names(Viewer::Spectator), ["Ada", "Cy"]);
    assert_ne!(table.cursor(Seat::FIRST), cursor);
}

#[test]
fn the_record_says_which_moves_a_person_did_not_make() {
    let mut table = create("battleship/classic", json!({}));
    table.set_players("human,hunt").unwrap();
    table.set_name(Seat::FIRST, "Ada").unwrap();
    table.end_turn(Seat::FIRST).unwrap();
    table.play_bots().unwrap();
    let start = table.move_count();
    table.play_turn(Seat::FIRST, "random").unwrap();
    table.play_bots().unwrap();
    assert_eq!(
        (table.move_count(), table.stand_in(Seat::FIRST)),
        (start + 2, None)
    );
    table.hand_to_bot(Seat::FIRST, "Hunt").unwrap();
    assert_eq!(table.standings(Seat::SECOND)[0]["bot"], "hunt");
    (0..4).for_each(|_| assert!(table.play_next().unwrap()));
    table.hand_back(Seat::FIRST).unwrap();
    assert!(!table.play_next().unwrap());
    let own = table.choices(Seat::FIRST)["choices"][0]["command"].take();
    table.send(Seat::FIRST, own).unwrap();
    let made_by = Vec::from_iter((start + 1..=start + 7).map(|it| table.made_by(it)));
    assert_eq!(
        made_by,
        [
            Some("random"),
            None,
            Some("hunt"),
            None,
            Some("hunt"),
            None,
            None
        ]
    );

    table.hand_to_bot(Seat::FIRST, "density").unwrap();
    table.send_text(Seat::SECOND, "resign").unwrap();
    assert_eq!(table.update(Viewer::Spectator, "")["prompt"], "Ada wins.");
    assert!(table.verdict(Viewer::Spectator).unwrap().starts_with("Ada"));
}

#[test]
fn a_turn_that_the_host_ended_cannot_be_taken_back() {
    let mut table = create("risk/classic", json!({"seats": 2}));
    table.end_turn(Seat::FIRST).unwrap();
    assert_eq!(
        table.undo(Seat::FIRST),
        Err(UndoError::MadeInAbsence.into())
    );
    table.hear(Seat::SECOND, "auto").unwrap();
    table.play_bots().unwrap();
    assert_eq!(table.tag("made-by"), Some("1 host 1-1, 2 auto 2-2"));
    table.undo(Seat::SECOND).unwrap();
    assert_eq!(table.tag("made-by"), Some("1 host 1-1"));
    assert!(table.news(Seat::FIRST, Detail::Full).is_some());
}

#[test]
fn seats_that_are_out_rank_by_how_long_they_lasted() {
    let mut table = create("risk/classic", json!({"seats": 4, "set_up": "at_once"}));
    table.send_text(Seat::THIRD, "resign").unwrap();
    assert_eq!(
        column(&table.standings(Seat::FIRST), "rank"),
        json!([1, 1, 4, 1])
    );
    while table.turn() < 2 {
        table.end_turn(table.status().seat().unwrap()).unwrap();
    }
    table.send_text(Seat::FIRST, "resign").unwrap();
    let standings = table.standings(Seat::FIRST);
    assert_eq!(column(&standings, "rank"), json!([3, 1, 4, 2]));
    let out = |turn| json!({"how": "resigned", "turn": turn});
    assert_eq!(
        column(&standings, "out"),
        json!([out(2), null, out(0), null])
    );
}

#[test]
fn the_summary_of_risk_agrees_with_the_game_and_luck_averages_out() {
    let (mut total, mut rolls) = (0.0, 0);
    for (name, seed) in ["risk/classic", "risk/missions"]
        .into_iter()
        .cycle()
        .zip(0..20_u64)
    {
        let mut table = catalog().create(name, json!({"seats": 2}), seed).unwrap();
        table.set_players("rush,rush").unwrap();
        let mut held = Vec::new();
        while table.play_next().unwrap() {
            if table.turn() == 1 + 2 * held.len() as u32 {
                held.push(
                    figure(&table, "territories")[0]
                        .as_array()
                        .unwrap()
                        .last()
                        .cloned()
                        .unwrap(),
                );
            }
        }
        assert_eq!(
            figure(&table, "territories")[0].as_array().unwrap()[..held.len()],
            held
        );
        let events = table.events(Viewer::Spectator, 0);
        let own = |kind| events.iter().filter(|it| it[kind]["seat"] == 1).count();
        assert_eq!(figure(&table, "captures")[0], own("captured"));
        assert_eq!(figure(&table, "lost")[0], figure(&table, "destroyed")[1]);
        total += figure(&table, "luck")[0].as_f64().unwrap();
        rolls += events
            .iter()
            .filter(|it| it.get("fought").is_some())
            .count();
    }
    // One round's luck has a standard deviation of under 2 units.
    assert!(total != 0.0 && total.abs() < 6.0 * (rolls as f64).sqrt());
}

#[test]
fn one_roll_of_one_die_against_one_is_as_lucky_as_its_odds_say() {
    let mut table = create("risk/classic", json!({"seats": 2}));
    while table.turn() == 0 || table.choices(Seat::FIRST)["choices"][0]["kind"] == "place" {
        let seat = table.status().seat().unwrap();
        let first = table.choices(seat)["choices"][0]["command"].take();
        table.send(seat, first).unwrap();
    }
    let mut attack = table.choices(Seat::FIRST)["choices"][0]["command"].take();
    attack["attack"]["armies"] = 1.into();
    table.send(Seat::FIRST, attack).unwrap();
    let dice = table.update(Seat::FIRST, "")["dice"].take();
    assert_eq!(dice[1]["faces"].as_array().unwrap().len(), 1);
    // The attacker wins 15 of 36 rolls, so on average it is 1/6 of an army down.
    let luck = if figure(&table, "lost")[0] == 0 {
        1.2
    } else {
        -0.8
    };
    assert_eq!(
        (figure(&table, "luck"), figure(&table, "battles")),
        (json!([luck, -luck]), json!([1, 0]))
    );
}

#[test]
fn the_winner_of_battleship_has_hit_every_cell_of_the_other_fleet() {
    let mut table = create("battleship/classic", json!({}));
    table.set_players("density,random").unwrap();
    table.play_bots().unwrap();
    assert_eq!(
        (&figure(&table, "hits")[0], &figure(&table, "sunk")[0]),
        (&json!(17), &json!(5))
    );
    assert_eq!(figure(&table, "shots")[0], table.turn().div_ceil(2));
    let out = json!({"how": "eliminated", "by": 1, "turn": table.turn()});
    assert_eq!(table.standings(Seat::SECOND)[1]["out"], out);
}

#[test]
fn a_bot_that_plays_one_turn_plays_no_more() {
    let mut table = create("risk/classic", json!({"seats": 2, "last_round": 1}));
    table.play_turn(Seat::FIRST, "rush").unwrap();
    table.end_turn(Seat::SECOND).unwrap();
    assert!(!table.play_next().unwrap() && table.move_count() == 2);
    while let Some(seat) = table.status().seat() {
        table.play_turn(seat, "rush").unwrap();
    }
    assert_eq!(
        column(&table.standings(Seat::FIRST), "bot"),
        json!([null, null])
    );
}
