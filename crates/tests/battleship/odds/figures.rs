//! The counts of the default fleet are in the README of github.com/AdminGodZ/Broadside, and the
//! chances of its cells and its counts on other boards in that of
//! github.com/Canon-Regularis/mayflower.

use battleship_core::classic::Rules;
use battleship_core::classic::odds::FleetOdds;

use crate::support::cell;
use crate::support::games::{APART, TOUCHING, rules};

fn layouts(rules: &Rules) -> u128 {
    FleetOdds::after(rules, []).unwrap().layouts()
}

#[test]
fn the_default_board_has_the_published_layouts_and_chances() {
    let odds = FleetOdds::after(&Rules::default(), []).unwrap();
    assert_eq!(odds.layouts(), 30_093_975_536);
    for (cells, chance) in [
        (["A1", "J1", "A10", "J10"], "0.0800"),
        (["E5", "F5", "E6", "F6"], "0.2136"),
    ] {
        assert_eq!(
            cells.map(|name| format!("{:.4}", odds.probability(cell(name)))),
            [chance; 4]
        );
    }
    let covered: u128 = odds
        .size()
        .cells()
        .iter()
        .map(|cell| odds.covering(cell))
        .sum();
    assert_eq!(covered, 17 * odds.layouts());
    assert_eq!(odds.likeliest(), Some(cell("E5")));
}

#[test]
fn the_default_fleet_without_contact_has_the_published_layouts() {
    assert_eq!(layouts(&rules("10x10", "5,4,3,3,2", APART)), 3_851_502_784);
}

#[test]
fn the_default_fleet_has_the_published_layouts_on_other_boards() {
    // The source does not tell the two ships of length 3 apart.
    for (size, half) in [
        ("6x6", 3_343_568),
        ("7x7", 62_378_548),
        ("8x8", 571_126_760),
        ("11x11", 54_083_238_912),
    ] {
        assert_eq!(layouts(&rules(size, "5,4,3,3,2", TOUCHING)), 2 * half);
    }
}

#[test]
fn small_boards_have_their_known_layouts() {
    assert_eq!(layouts(&rules("4x4", "3,2", TOUCHING)), 264);
    assert_eq!(layouts(&rules("5x5", "4,3,2", TOUCHING)), 9_024);
}

#[test]
fn a_lone_ship_has_a_layout_for_each_berth() {
    let berths = ["5", "4", "3", "2", "1"].map(|length| layouts(&rules("10x10", length, TOUCHING)));
    assert_eq!(berths, [120, 140, 160, 180, 100]);
}

#[test]
fn the_largest_counts_are_exact() {
    let dinghies = rules("16x16", &["1"; 15].join(","), TOUCHING);
    assert_eq!(layouts(&dinghies), (242..=256).product());
    // Ships as long as the board all lie the same way.
    assert_eq!(
        layouts(&rules("16x16", "16,16,16", TOUCHING)),
        2 * 16 * 15 * 14
    );
    assert_eq!(
        layouts(&rules("16x16", "16,16,16", APART)),
        2 * 14 * 13 * 12
    );
}

#[test]
fn turning_the_board_changes_no_count() {
    for contact in [TOUCHING, APART] {
        let [wide, tall] = ["16x6", "6x16"].map(|size| layouts(&rules(size, "4,3,2,2", contact)));
        assert_eq!(wide, tall);
    }
}
