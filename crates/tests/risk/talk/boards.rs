//! The position, drawn and told.

use std::collections::{BTreeMap, BTreeSet};

use risk_core::classic::Phase;
use risk_core::kit::talk::Tone;
use risk_core::{Map, Seat};

use crate::talk::{
    ME, classic_attacking, classic_position, classic_table, custom_table, has, missions_attacking,
    ring, say,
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

#[test]
fn the_drawn_world_has_every_territory_and_a_line_for_every_border_but_one() {
    let (mut table, map) = (classic_attacking(), Map::classic());
    let board = say(&mut table, "board");
    let rows = Vec::from_iter(board.lines().map(|row| format!("{row:80}")));
    // A place is 8 columns by 3 lines: its label, its garrison, and then the lines that lead on.
    let text = |(x, y): (usize, usize), line: usize| &rows[3 * y + line][8 * x..8 * x + 8];
    let mut places = BTreeMap::new();
    for place in (0..10).flat_map(|x| (0..6).map(move |y| (x, y))) {
        if ["1:", "2:"]
            .iter()
            .any(|owner| text(place, 1).contains(owner))
        {
            let look = say(&mut table, &format!("look {}", text(place, 0).trim()));
            places.insert(
                place,
                map.territory(look.split(" (").next().unwrap()).unwrap(),
            );
        }
    }
    assert!(
        BTreeSet::from_iter(places.values().copied())
            .into_iter()
            .eq(map.territories())
    );

    let mut undrawn = BTreeSet::from_iter(map.borders());
    for (&(x, y), &from) in &places {
        let below = (y + 1..6).find(|&row| places.contains_key(&(x, row)));
        let ends = [
            text((x, y), 1).ends_with(['-', '~']).then(|| (x + 1, y)),
            below
                .filter(|_| text((x, y), 2)[3..].starts_with(['|', ':']))
                .map(|row| (x, row)),
            text((x, y), 2).ends_with('\\').then(|| (x + 1, y + 1)),
            (y > 0 && text((x, y - 1), 2).ends_with('/')).then(|| (x + 1, y - 1)),
        ];
        for to in ends.into_iter().flatten().map(|end| places[&end]) {
            assert!(
                undrawn.remove(&(from.min(to), from.max(to))),
                "{from:?} {to:?}"
            );
        }
    }
    let undrawn = undrawn
        .into_iter()
        .map(|(from, to)| [map.name(from), map.name(to)]);
    assert_eq!(Vec::from_iter(undrawn), [["Alaska", "Kamchatka"]]);
}

#[test]
fn a_negative_bonus_is_shown_with_its_sign_and_its_floor() {
    let map = Map::builder().region("Marsh", -2).territory("Fen", "Marsh");
    let map = map.territory("Bog", "Marsh").border("Fen", "Bog");
    let mut table = custom_table(map.build().unwrap(), Phase::Attack, 0);
    has(&say(&mut table, "board"), "Marsh -2\n");
    let rules = say(&mut table, "rules");
    has(&rules, "Whole regions bring: Marsh -2.");
    has(&rules, "never leaves you fewer than 3");
}
