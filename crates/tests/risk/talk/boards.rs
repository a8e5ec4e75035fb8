//! The position, drawn and told.

use risk_core::Seat;
use risk_core::classic::Phase;
use risk_core::kit::talk::Tone;

use crate::talk::{
    ME, classic_position, classic_table, custom_table, has, missions_attacking, ring, say,
};

#[test]
fn the_world_is_drawn_with_the_viewers_mission_and_no_other() {
    let mut table = missions_attacking();
    insta::assert_snapshot!(say(&mut table, "board") + &say(&mut table, "look alaska"));
    let board = table.board(Seat::SECOND);
    has(&board.to_string(), "Your mission: hold 41 territories");
    assert!(!board.to_string().contains("30 territories"));
    let mut spans = board.lines().iter().flat_map(|line| line.text.spans());
    assert!(spans.any(|span| span == (Tone::Seat(ME), "1:20k")));
}

#[test]
fn a_narrow_screen_gets_a_table_and_short_lines() {
    let mut table = missions_attacking();
    table.set_columns(40);
    let board = say(&mut table, "board");
    has(&board, "North America +4\n  Alaska ");
    has(&board, "Territories/units: 1 you 4/20016\n2 human 38/76\n");
    has(&board, "Can move: Siam 19999 and 2 more.");
}

#[test]
fn wide_names_line_up_in_a_table() {
    let table = custom_table(ring(&["Ur", "長安", "Tenochtitlan"]), Phase::Attack, 0);
    assert_eq!(
        table.board(ME).to_string(),
        "  Territory     Seat:units  Borders ([ ] is yours)\n\
         Ring +1\n  \
         Ur            [1:9]       長安, Tenochtitlan\n  \
         長安           2:2        Ur, Tenochtitlan\n  \
         Tenochtitlan  [1:9]       Ur, 長安\n\
         Territories/units: 1 you 2/18 | 2 human 1/2\n"
    );
}

#[test]
fn the_standing_gives_in_prose_what_a_picture_leaves_out() {
    let position = classic_position(&["Peru"]).phase(Phase::Trade);
    let table = classic_table(position.reserve(ME, 3));
    let standing = table.standing(ME);
    assert!(standing.lines().iter().all(|line| line.is_prose));
    assert_eq!(
        standing.to_string(),
        "Seat 1: 2 territories, 60 units, 3 to place, 1 card.\n\
         Seat 2: 40 territories, 80 units.\n\
         Your cards: Peru (artillery).\n\
         The next set is worth 4 armies.\n"
    );
    assert!(!table.standing(Seat::SECOND).to_string().contains("Peru"));
}
