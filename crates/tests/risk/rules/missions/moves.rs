//! Moving, and movement points.

use risk_core::missions::{Command, Config, Event, Missions, Position};
use risk_core::{Army, Error, Unit, UnitTable};

use super::{base, sparse_table, table};
use crate::support::{NOWHERE, ONE, Scripted, THREE, TWO, at, hash, nth, row};

fn there(units: &str) -> String {
    format!(r#"move {units} from "Alaska" to "Alberta""#)
}

fn back(units: &str) -> String {
    format!(r#"move {units} from "Alberta" to "Alaska""#)
}

/// The first seat has `army` in Alaska, and a soldier in Alberta.
fn pair(army: Army) -> Position {
    base()
        .hold(ONE, at("Alaska"), army)
        .hold(ONE, at("Alberta"), Army::soldiers(1))
}

/// The units in a territory with 0, 1, 2 and 3 points left.
pub(super) fn by_points(table: &Scripted<Missions>, name: &str) -> [Army; 4] {
    [0, 1, 2, 3].map(|points| table.view().army_with_points(at(name), points))
}

#[test]
fn a_move_crosses_one_border_and_costs_each_unit_a_point() {
    let mut table = table(pair(Army::new(3, 2, 1)));
    let (from, to, units) = (at("Alaska"), at("Alberta"), Army::new(2, 1, 1));
    let events = table.play(&there("2 soldiers, 1 cavalry, 1 cannon"));
    assert_eq!(
        events,
        [Event::Moved {
            seat: ONE,
            from,
            to,
            units
        }]
    );
    let arrived = [
        Army::cannons(1),
        Army::soldiers(2),
        Army::new(1, 1, 0),
        Army::EMPTY,
    ];
    assert_eq!(by_points(&table, "Alberta"), arrived);
    assert_eq!(
        (table.view().army(from), table.view().movable(to)),
        (Army::new(1, 1, 0), Army::new(3, 1, 0))
    );
    assert_eq!(table.view().captures(ONE), 0);
}

#[test]
fn a_soldier_moves_twice_cavalry_three_times_and_a_cannon_once() {
    for (unit, points) in Unit::ALL.into_iter().zip([2, 3, 1]) {
        let guard = Army::of(
            if unit == Unit::Cannon {
                Unit::Soldier
            } else {
                Unit::Cannon
            },
            1,
        );
        let position = pair(guard + Army::of(unit, 1)).hold(ONE, at("Alberta"), guard);
        let (mut table, one) = (table(position), format!("1 {unit}"));
        let mut steps = [there(&one), back(&one)].into_iter().cycle();
        for step in steps.by_ref().take(points) {
            table.play(&step);
        }
        let territory = at(if points == 2 { "Alaska" } else { "Alberta" });
        let refusal = table.refusal(&steps.next().unwrap());
        assert_eq!(
            refusal,
            Error::NoMovementLeft {
                territory,
                movable: guard
            }
        );
    }
}

#[test]
fn those_with_the_most_points_go() {
    let alaska = at("Alaska");
    let tired = pair(Army::cavalry(10)).tired(alaska, Army::cavalry(1), 0);
    let mut table = table(tired.tired(alaska, Army::cavalry(4), 1).tired(
        alaska,
        Army::cavalry(2),
        2,
    ));
    table.play(&there("6 cavalry"));
    assert_eq!(by_points(&table, "Alaska"), [1, 3, 0, 0].map(Army::cavalry));
    assert_eq!(
        by_points(&table, "Alberta").map(|army| army.count(Unit::Cavalry)),
        [1, 2, 3, 0]
    );
}

#[test]
fn joining_fresh_units_gives_tired_ones_nothing_back() {
    let mut table = table(pair(Army::cannons(3)).hold(ONE, at("Alberta"), Army::cannons(2)));
    table.play(&there("2 cannons"));
    let refusal = Error::NoMovementLeft {
        territory: at("Alberta"),
        movable: Army::cannons(2),
    };
    assert_eq!(table.refusal(&back("3 cannons")), refusal);
    table.play(&back("2 cannons"));
    assert_eq!(table.view().movable(at("Alberta")), Army::EMPTY);
}

#[test]
fn every_unit_has_all_its_points_when_its_turn_starts() {
    let position = pair(Army::new(4, 2, 2)).tired(at("Alaska"), Army::new(1, 1, 1), 0);
    let mut table = table(position.standing(TWO, risk_core::Standing::Resigned));
    table.play(&there("1 soldier, 1 cavalry, 1 cannon"));
    table.play("end");
    table.play(r#"place 2 soldiers on "Argentina""#);
    table.play("end");
    let rested = |a, b, c| {
        [
            Army::EMPTY,
            Army::cannons(c),
            Army::soldiers(a),
            Army::cavalry(b),
        ]
    };
    assert_eq!(by_points(&table, "Alaska"), rested(3, 1, 1));
    assert_eq!(by_points(&table, "Alberta"), rested(2, 1, 1));
}

#[test]
fn a_house_table_sets_the_points_on_a_map_of_any_size() {
    let units = UnitTable::builder()
        .movement(Unit::Cannon, 20)
        .movement(Unit::Soldier, 1);
    let config = Config::builder()
        .map(row(&[90]))
        .units(units.build().unwrap())
        .build()
        .unwrap();
    let position = Position::new()
        .hold_all(ONE, (1..90).map(nth), Army::soldiers(1))
        .hold(TWO, nth(0), Army::soldiers(1))
        .hold(ONE, nth(50), Army::new(1, 0, 1));
    let mut table = Scripted::<Missions>::new(config.with_position(position).unwrap());
    for from in 50..70 {
        table.play(&format!(r#"move 1 cannon from "{from}" to "{}""#, from + 1));
    }
    assert_eq!(table.view().movable(nth(70)), Army::soldiers(1));
    table.play("end");
    assert_eq!(table.view().army_with_points(nth(70), 20), Army::cannons(1));
}

#[test]
fn a_move_never_empties_a_territory() {
    let (table, territory) = (table(pair(Army::new(2, 0, 1))), at("Alaska"));
    assert_eq!(
        table.refusal(&there("2 soldiers, 1 cannon")),
        Error::NoneLeftBehind {
            territory,
            present: 3
        }
    );
    assert_eq!(
        table.refusal(&back("1 soldier")),
        Error::NoneLeftBehind {
            territory: at("Alberta"),
            present: 1
        }
    );
}

#[test]
fn a_move_needs_units_that_are_there_and_a_border_to_the_seats_own_territory() {
    let (from, present) = (at("Alaska"), Army::soldiers(5));
    let table = table(pair(present).hold(ONE, at("Peru"), present));
    assert_eq!(table.refusal(&there("0 soldiers")), Error::NoUnits);
    for absent in ["1 cavalry", "4294967295 soldiers"] {
        assert_eq!(
            table.refusal(&there(absent)),
            Error::NotEnoughUnits {
                territory: from,
                present
            }
        );
    }
    let refusal = |from, to| {
        table.refusal_of(
            ONE,
            Command::Move {
                from,
                to,
                units: Army::soldiers(1),
            },
        )
    };
    assert_eq!(
        refusal(from, at("Peru")),
        Error::NoBorder {
            from,
            to: at("Peru")
        }
    );
    assert_eq!(refusal(from, from), Error::NoBorder { from, to: from });
    assert_eq!(
        refusal(from, at("Kamchatka")),
        Error::NotYours {
            territory: at("Kamchatka")
        }
    );
    assert_eq!(
        refusal(at("Kamchatka"), from),
        Error::NotYours {
            territory: at("Kamchatka")
        }
    );
    assert_eq!(
        refusal(from, NOWHERE),
        Error::NoSuchTerritory { territory: NOWHERE }
    );
}

#[test]
fn a_move_into_an_empty_territory_captures_it_with_no_battle() {
    let (from, to, units) = (at("Alaska"), at("Alberta"), Army::soldiers(3));
    let position = Position::new()
        .hold(TWO, at("Peru"), units)
        .hold(THREE, at("Siam"), units);
    let mut table = sparse_table(position.hold(ONE, from, Army::soldiers(4)));
    let refusal = table.refusal(r#"attack "Alberta" from "Alaska" with 1 soldier"#);
    assert_eq!(refusal, Error::EmptyTerritory { territory: to });
    assert!(table.listed().contains(&there("1 soldier")));
    let captured = Event::Captured {
        seat: ONE,
        territory: to,
        loser: None,
    };
    assert_eq!(
        table.play(&there("3 soldiers")),
        [
            captured,
            Event::Moved {
                seat: ONE,
                from,
                to,
                units
            }
        ]
    );
    let view = table.view();
    assert_eq!(
        (view.owner(to), view.army(to), view.captures(ONE)),
        (Some(ONE), units, 1)
    );
}

#[test]
fn moves_are_listed_by_the_unit_and_attacks_by_the_squad() {
    let position = pair(Army::new(1, 1, 1)).hold(ONE, at("Northwest Territory"), Army::soldiers(1));
    let table = table(position.clone().tired(at("Alaska"), Army::cavalry(1), 0));
    let attack = |squad| format!(r#"attack "Kamchatka" from "Alaska" with {squad}"#);
    let north = |unit| format!(r#"move {unit} from "Alaska" to "Northwest Territory""#);
    let moves = [
        there("1 soldier"),
        there("1 cannon"),
        north("1 soldier"),
        north("1 cannon"),
    ];
    let attacks = ["1 soldier", "1 cannon", "1 soldier, 1 cannon"].map(attack);
    assert_eq!(
        table.listed(),
        [&moves[..], &attacks, &["end".into()]].concat()
    );
    // All three cannot attack together, since one stays out.
    assert_eq!(super::table(position).listed().len(), 6 + 6 + 1);
}

#[test]
fn games_are_equal_by_their_units_and_points_whatever_led_there() {
    let start = || table(pair(Army::cavalry(3)));
    let (mut at_once, mut singly, mut further) = (start(), start(), start());
    at_once.play(&there("2 cavalry"));
    singly.play(&there("1 cavalry"));
    singly.play(&there("1 cavalry"));
    assert_eq!(
        (&at_once.game, hash(&at_once.game)),
        (&singly.game, hash(&singly.game))
    );
    further.play(&there("1 cavalry"));
    further.play(&back("1 cavalry"));
    assert_eq!(table(further.game.position()).game, further.game);
    assert_ne!(further.game, start().game);
    assert_ne!(hash(&further.game), hash(&start().game));
}

#[test]
fn games_that_differ_only_in_movement_points_are_debugged_differently() {
    let debugged = |points| {
        let position = pair(Army::cavalry(3)).tired(at("Alaska"), Army::cavalry(1), points);
        format!("{:?}", table(position).game)
    };
    assert_eq!(debugged(1), debugged(1));
    assert_ne!(debugged(1), debugged(2));
}
