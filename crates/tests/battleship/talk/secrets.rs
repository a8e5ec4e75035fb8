//! How many hidden moves the other seat has made changes nothing that a seat can ask a table for.

use battleship_core::talk::{Detail, Reply};
use battleship_core::{Seat, Table};
use serde_json::{Value, json};

use crate::support::table::{Type, create};
use crate::support::{ONE, TWO};

/// Lines that leave a classic fleet incomplete, so that the other seat sees none of them.
const HIDDEN_MOVES: [&str; 5] = [
    "",
    "a1 h",
    "clear",
    "a1 v\nb1 v\nc1 v",
    "a1 h\nclear\nb2 v\nundo\nc3 v\nd3 v",
];

const BY_HAND: &str = "a1 h\na2 h\na3 h\na4 h\na5 h";

/// All that the seat is given, and the answer to each line that it could type next.
fn given(set_up: impl Fn() -> Table, seat: Seat, lines: &[&str]) -> Vec<String> {
    let answer = |line: &&str| {
        let mut table = set_up();
        let reply = table.hear(seat, line).map(|reply| match reply {
            Reply::Answered(page) => Some(page.to_string()),
            Reply::Moved => None,
        });
        format!("{line}: {reply:?} {}", shown(&mut table, seat))
    };
    lines.iter().map(answer).collect()
}

fn shown(table: &mut Table, seat: Seat) -> String {
    format!(
        "{} {} {:?} {:?} {} {:?} {:?} {}",
        table.view(seat),
        table.choices(seat),
        table.status(),
        table.prompt(seat),
        table.board(seat),
        table.picture(seat),
        table.news(seat, Detail::Full),
        table.update(seat, ""),
    )
}

/// The seat types its lines, the other seat makes each run of hidden moves, and then `later` is
/// played. The seat must be given the same every time.
#[track_caller]
fn assert_blind(settings: Value, seat: Seat, own: &str, later: &[(Seat, &str)], asked: &[&str]) {
    let runs = HIDDEN_MOVES.map(|hidden| {
        let set_up = || {
            let mut table = create("classic", settings.clone()).unwrap();
            table.types(seat, own);
            table.types(seat.opponent(), hidden);
            for &(seat, lines) in later {
                table.types(seat, lines);
            }
            table
        };
        given(set_up, seat, asked)
    });
    for (run, hidden) in runs.iter().zip(HIDDEN_MOVES) {
        for (answer, first) in run.iter().zip(&runs[0]) {
            assert_eq!(answer, first, "after {hidden:?}");
        }
    }
}

const QUESTIONS: [&str; 7] = [
    "status", "board", "odds", "fire c4", "j1 v", "a1 h", "clear",
];

#[test]
fn views_choices_prompts_and_refusals_do_not_count_the_other_seats_hidden_moves() {
    assert_blind(json!({}), ONE, BY_HAND, &[], &QUESTIONS);
    assert_blind(json!({}), TWO, "", &[], &QUESTIONS);
    for seat in [ONE, TWO] {
        for own in ["", "a1 h", BY_HAND] {
            assert_blind(json!({ "deploy": "together" }), seat, own, &[], &QUESTIONS);
        }
    }
}

#[test]
fn undo_does_not_tell_whether_the_other_seat_has_placed_a_ship() {
    assert_blind(json!({}), ONE, BY_HAND, &[], &["undo"]);
    for seat in [ONE, TWO] {
        for own in ["", "a1 h", BY_HAND] {
            assert_blind(json!({ "deploy": "together" }), seat, own, &[], &["undo"]);
        }
    }
}

#[test]
fn a_hint_does_not_count_the_other_seats_hidden_moves() {
    // The first shot at an empty board is one of several that are equally good.
    let other_fleet = format!("clear\n{BY_HAND}");
    for deploy in ["in_turn", "together"] {
        let settings = json!({ "deploy": deploy });
        assert_blind(settings.clone(), ONE, BY_HAND, &[], &["hint"]);
        assert_blind(settings, ONE, BY_HAND, &[(TWO, &other_fleet)], &["hint"]);
    }
    assert_blind(json!({ "deploy": "together" }), TWO, "a1 h", &[], &["hint"]);
}

/// In the shared sea every move is announced, so only the cells can be secret.
#[test]
fn hidden_sea_tells_the_second_seat_nothing_of_where_the_first_has_placed() {
    let [one, other] = ["0 0\n1 0", "7 7\n2 9"].map(|lines| {
        let set_up = || {
            let mut table = create("hidden-sea", json!({})).unwrap();
            table.types(ONE, lines);
            table
        };
        given(
            set_up,
            TWO,
            &[
                "status", "board", "odds", "hint", "undo", "0 0", "fire 0 0", "rest",
            ],
        )
    });
    assert_eq!(one, other);
}
