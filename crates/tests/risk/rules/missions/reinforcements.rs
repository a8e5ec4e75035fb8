//! What a seat receives, and how it spends it.

use risk_core::missions::{Command, Event, Missions, Phase, Position};
use risk_core::{Army, Error, MAX_UNITS};

use super::{base, table};
use crate::support::{NOWHERE, ONE, Scripted, THREE, TWO, WORLD, at, regions};

/// What the first seat gets for territories, for regions, for captures, and in all.
fn received(position: Position, coins: &[u32]) -> [u32; 4] {
    let mut table = table(position.to_play(THREE));
    match table.roll("end", coins)[..] {
        [
            Event::TurnEnded { seat: THREE },
            Event::TurnStarted { seat: ONE, turn: 2 },
            Event::Reinforced {
                seat: ONE,
                for_territories,
                for_regions,
                for_captures,
                reserve,
            },
        ] => {
            assert_eq!(
                (
                    table.view().board().reserve(ONE),
                    table.view().captures(ONE)
                ),
                (reserve, 0)
            );
            [for_territories, for_regions, for_captures, reserve]
        }
        ref events => panic!("{events:?}"),
    }
}

/// The first seat holds so many territories, and no whole region.
fn scattered(count: usize) -> Position {
    base().hold_all(
        ONE,
        WORLD.territories().step_by(2).take(count),
        Army::soldiers(1),
    )
}

fn with_reserve(reserve: u32) -> Scripted<Missions> {
    table(
        base()
            .hold(ONE, at("Alaska"), Army::soldiers(3))
            .phase(Phase::Reinforce)
            .reserve(ONE, reserve),
    )
}

#[test]
fn territories_bring_a_third_of_their_number_rounded_down() {
    assert_eq!(received(scattered(14), &[]), [4, 0, 0, 4]);
    assert_eq!(received(scattered(15), &[]), [5, 0, 0, 5]);
}

#[test]
fn the_sum_is_raised_to_two() {
    assert_eq!(received(scattered(1), &[]), [0, 0, 0, 2]);
    assert_eq!(received(scattered(5).captures(ONE, 1), &[2]), [1, 0, 1, 2]);
}

#[test]
fn a_whole_region_brings_half_its_territories_rounded_down() {
    let holding = |names| base().hold_all(ONE, regions(names), Army::soldiers(1));
    assert_eq!(received(holding(&["Australia"]), &[]), [1, 2, 0, 3]);
    assert_eq!(received(holding(&["Europe", "Asia"]), &[]), [6, 9, 0, 15]);
    let rules = table(base()).game.rules().clone();
    assert!(
        WORLD
            .regions()
            .map(|region| rules.region_bonus(region))
            .eq([4, 2, 3, 3, 6, 2])
    );
}

#[test]
fn each_capture_of_the_previous_turn_brings_one_on_the_toss_of_a_coin() {
    assert_eq!(
        received(scattered(9).captures(ONE, 4), &[2, 1, 2, 2]),
        [3, 0, 3, 6]
    );
}

#[test]
fn a_capture_counts_though_the_territory_is_lost_again() {
    let mut table = table(base().hold(ONE, at("Alaska"), Army::soldiers(2)));
    table.roll(
        r#"attack "Kamchatka" from "Alaska" with 1 soldier"#,
        &[6, 1],
    );
    table.play("end");
    table.play(&format!(
        r#"place {} soldiers on "Japan""#,
        table.view().board().reserve(TWO)
    ));
    table.roll(r#"attack "Kamchatka" from "Japan" with 1 soldier"#, &[6, 1]);
    table.play("end");
    table.play(r#"place 2 soldiers on "Argentina""#);
    assert_eq!(table.view().captures(ONE), 1);
    assert!(matches!(
        table.roll("end", &[2])[2],
        Event::Reinforced {
            for_captures: 1,
            ..
        }
    ));
}

#[test]
fn units_are_bought_at_their_cost_and_each_counts_as_one() {
    let mut table = with_reserve(15);
    let events = table.play(r#"place 1 soldier, 1 cavalry, 1 cannon on "Alaska""#);
    assert_eq!(
        events,
        [Event::Placed {
            seat: ONE,
            territory: at("Alaska"),
            units: Army::new(1, 1, 1)
        }]
    );
    assert_eq!(
        (
            table.view().board().reserve(ONE),
            table.view().board().unit_count(ONE)
        ),
        (4, 6)
    );
    assert_eq!(
        table.refusal(r#"place 5 soldiers on "Alaska""#),
        Error::ReserveExceeded { reserve: 4 }
    );
    table.play(r#"place 1 soldier, 1 cavalry on "Alaska""#);
    assert_eq!(
        (table.view().phase(), table.view().movable(at("Alaska"))),
        (Phase::Attack, Army::new(5, 2, 1))
    );
    assert_eq!(
        table.refusal(r#"place 1 soldier on "Alaska""#),
        Error::NothingToPlace
    );
}

#[test]
fn a_seat_reinforces_until_its_whole_reserve_is_spent() {
    let mut table = with_reserve(2);
    let place = r#"place 1 soldier on "Alaska""#;
    table.play(place);
    assert_eq!(table.view().phase(), Phase::Reinforce);
    assert_eq!(table.listed(), [place]);
    table.play(place);
    assert_eq!(table.view().phase(), Phase::Attack);
}

#[test]
fn only_the_units_that_the_reserve_can_buy_are_listed() {
    let listed =
        ["soldier", "cavalry", "cannon"].map(|unit| format!(r#"place 1 {unit} on "Alaska""#));
    for (reserve, kinds) in [(2, 1), (3, 2), (6, 2), (7, 3)] {
        assert_eq!(with_reserve(reserve).listed(), listed[..kinds]);
    }
}

#[test]
fn reinforcements_are_never_carried_over() {
    let (table, unspent) = (with_reserve(1), Error::ReserveUnspent { reserve: 1 });
    assert_eq!(
        table.refusal(r#"move 1 soldier from "Alaska" to "Alberta""#),
        unspent
    );
    assert_eq!(
        table.refusal(r#"attack "Alberta" from "Alaska" with 1 soldier"#),
        unspent
    );
    assert_eq!(table.refusal("end"), unspent);
}

#[test]
fn a_placement_needs_a_sane_count_and_a_territory_of_the_seats_own() {
    let table = with_reserve(9);
    assert_eq!(
        table.refusal(r#"place 0 soldiers on "Alaska""#),
        Error::NoUnits
    );
    for huge in [
        "4294967295 soldiers",
        "613566757 cannons",
        "4294967295 soldiers, 2 cavalry",
    ] {
        let refusal = table.refusal(&format!(r#"place {huge} on "Alaska""#));
        assert_eq!(refusal, Error::ReserveExceeded { reserve: 9 });
    }
    assert_eq!(
        table.refusal(r#"place 1 soldier on "Peru""#),
        Error::NotYours {
            territory: at("Peru")
        }
    );
    let astray = Command::Place {
        territory: NOWHERE,
        units: Army::soldiers(1),
    };
    assert_eq!(
        table.refusal_of(ONE, astray),
        Error::NoSuchTerritory { territory: NOWHERE }
    );
}

#[test]
fn reinforcements_past_the_cap_are_lost_and_the_seat_plays_on() {
    let with = |units| base().hold(ONE, at("Alaska"), Army::soldiers(units));
    assert_eq!(received(with(MAX_UNITS - 1), &[]), [0, 0, 0, 1]);
    let mut table = table(with(MAX_UNITS).to_play(THREE));
    table.play("end");
    assert_eq!(
        (table.view().phase(), table.view().board().reserve(ONE)),
        (Phase::Attack, 0)
    );
    table.play("end");
}
