//! Reinforcing and fortifying.

use risk_core::classic::{Classic, Config, ConfigBuilder, Event, Fortifying, Phase, Position};
use risk_core::{Error, MAX_UNITS, Map, Status};

use super::{base, cards, opening, table};
use crate::support::{Edit, ONE, Scripted, THREE, TWO, WORLD, at, nth, regions, row, slope};

/// What the first seat gets for territories, for regions, and in all.
fn received(position: Position) -> [u32; 3] {
    match table(position.to_play(THREE)).play("end")[..] {
        [
            Event::TurnEnded { seat: THREE },
            Event::TurnStarted { seat: ONE, turn: 2 },
            Event::Reinforced {
                seat: ONE,
                for_territories,
                for_regions,
                reserve,
            },
        ] => [for_territories, for_regions.try_into().unwrap(), reserve],
        ref events => panic!("{events:?}"),
    }
}

/// The first seat has 3 armies on each territory of a map but `foreign`.
fn fortifying(map: Map, fortifying: Fortifying, foreign: usize) -> Scripted<Classic> {
    let position = Position::new()
        .hold_all(ONE, map.territories(), 3)
        .hold(TWO, nth(foreign), 1);
    let config = Config::builder()
        .map(map)
        .fortifying(fortifying)
        .build()
        .unwrap();
    assert_eq!(
        ConfigBuilder::from(config.rules().clone()).build().as_ref(),
        Ok(&config)
    );
    Scripted::new(config.with_position(position).unwrap())
}

#[test]
fn territories_bring_a_third_of_their_number_but_at_least_three() {
    let scattered = |count| base().hold_all(ONE, WORLD.territories().step_by(2).take(count), 1);
    assert_eq!(
        [1, 11, 12, 17].map(scattered).map(received),
        [3, 3, 4, 5].map(|armies| [armies, 0, armies])
    );
}

#[test]
fn each_whole_region_adds_its_bonus_on_top_of_the_three() {
    assert_eq!(
        received(base().hold_all(ONE, regions(&["Australia"]), 1)),
        [3, 2, 5]
    );
    assert_eq!(
        received(base().hold_all(ONE, regions(&["Asia", "Africa"]), 1)),
        [6, 10, 16]
    );
    let config = Config::default();
    assert!(
        WORLD
            .regions()
            .map(|region| config.rules().region_bonus(region))
            .eq([5, 2, 5, 3, 7, 2])
    );
}

#[test]
fn all_armies_are_placed_before_anything_else() {
    let (mut table, territory) = (table(opening()), at("Alaska"));
    assert_eq!(table.refusal(r#"place 0 on "Alaska""#), Error::NoUnits);
    assert_eq!(
        table.refusal(r#"place 4294967295 on "Alaska""#),
        Error::ReserveExceeded { reserve: 3 }
    );
    assert_eq!(
        table.refusal(r#"place 1 on "Peru""#),
        Error::NotYours {
            territory: at("Peru")
        }
    );
    assert_eq!(
        table.play(r#"place 2 on "Alaska""#),
        [Event::Placed {
            seat: ONE,
            territory,
            armies: 2
        }]
    );
    for early in [
        r#"attack "Alberta" from "Alaska" with 1"#,
        r#"fortify "Alberta" from "Alaska" with 1"#,
        "end",
    ] {
        assert_eq!(table.refusal(early), Error::ReserveUnspent { reserve: 1 });
    }
    table.play(r#"place 1 on "Alaska""#);
    assert_eq!(
        (table.view().phase(), table.view().armies(territory)),
        (Phase::Attack, 13)
    );
    assert_eq!(
        table.refusal(r#"place 1 on "Alaska""#),
        Error::NothingToPlace
    );
}

#[test]
fn armies_past_the_cap_are_lost_and_the_seat_is_never_stuck() {
    let with = |armies| base().hold(ONE, at("Alaska"), armies);
    assert_eq!(received(with(MAX_UNITS - 2)), [3, 0, 2]);
    let mut full = table(with(MAX_UNITS).to_play(THREE));
    full.play("end");
    assert_eq!(full.view().phase(), Phase::Attack);

    let mut trading = table(
        with(MAX_UNITS)
            .to_play(THREE)
            .hand(ONE, cards(0..5))
            .with(|it| it.sets_traded = u32::MAX),
    );
    trading.play("end");
    let events = trading.play(&trading.listed()[0]);
    assert!(matches!(
        events[..],
        [
            Event::Traded { armies: 0, .. },
            Event::CardBonusPlaced { armies: 0, .. }
        ]
    ));
    assert_eq!(
        (trading.view().phase(), trading.view().next_set_value()),
        (Phase::Attack, u32::MAX)
    );

    let mut nearly = table(
        opening()
            .hold(ONE, at("Alaska"), MAX_UNITS - 8)
            .hand(ONE, cards(0..3)),
    );
    let events = nearly.play(&nearly.listed()[0]);
    assert!(matches!(
        events[..],
        [
            Event::Traded { armies: 4, .. },
            Event::CardBonusPlaced { armies: 1, .. }
        ]
    ));
}

#[test]
fn fortifying_moves_armies_across_one_border_and_ends_the_turn() {
    let mut table = fortifying(row(&[6]), Fortifying::Adjacent, 4);
    assert_eq!(
        table.refusal(r#"fortify "2" from "0" with 1"#),
        Error::NoBorder {
            from: nth(0),
            to: nth(2)
        }
    );
    assert_eq!(
        table.refusal(r#"fortify "4" from "3" with 1"#),
        Error::NotYours { territory: nth(4) }
    );
    assert_eq!(
        table.refusal(r#"fortify "3" from "4" with 1"#),
        Error::NotYours { territory: nth(4) }
    );
    assert_eq!(
        table.refusal(r#"fortify "1" from "0" with 0"#),
        Error::NoUnits
    );
    for armies in [3, u32::MAX] {
        let refusal = table.refusal(&format!(r#"fortify "1" from "0" with {armies}"#));
        assert_eq!(
            refusal,
            Error::NoneLeftBehind {
                territory: nth(0),
                present: 3
            }
        );
    }
    assert!(table.view().fortify_targets(nth(1)).eq([nth(0), nth(2)]));
    let events = table.play(r#"fortify "1" from "0" with 2"#);
    let fortified = Event::Fortified {
        seat: ONE,
        from: nth(0),
        to: nth(1),
        armies: 2,
    };
    assert_eq!(events[..2], [fortified, Event::TurnEnded { seat: ONE }]);
    assert_eq!(
        (
            [0, 1].map(|index| table.view().armies(nth(index))),
            table.status()
        ),
        ([1, 5], Status::Turn(TWO))
    );
}

#[test]
fn with_the_option_armies_go_along_any_chain_of_the_seats_own() {
    let mut table = fortifying(row(&[6]), Fortifying::Chain, 4);
    for to in [0, 5] {
        let refusal = table.refusal(&format!(r#"fortify "{to}" from "0" with 1"#));
        assert_eq!(
            refusal,
            Error::NoChain {
                from: nth(0),
                to: nth(to)
            }
        );
    }
    assert!(table.view().fortify_targets(nth(1)).eq([0, 2, 3].map(nth)));
    table.play(r#"fortify "3" from "0" with 2"#);
    assert_eq!(table.view().armies(nth(3)), 5);
}

#[test]
fn a_chain_follows_the_direction_of_borders_and_can_span_the_largest_map() {
    let table = fortifying(slope(), Fortifying::Chain, 0);
    assert_eq!(
        table.refusal(r#"fortify "1" from "3" with 1"#),
        Error::NoChain {
            from: nth(3),
            to: nth(1)
        }
    );
    fortifying(row(&[1024]), Fortifying::Chain, 0).play(r#"fortify "1023" from "1" with 2"#);
}

#[test]
fn attacks_and_fortifying_are_listed_with_every_count() {
    let table = table(base().hold(ONE, at("Alaska"), 5).hold_all(
        ONE,
        ["Alberta", "Kamchatka"].map(at),
        1,
    ));
    let attacks = (1..=3)
        .map(|armies| format!(r#"attack "Northwest Territory" from "Alaska" with {armies}"#));
    let fortify =
        |to| (1..=4).map(move |armies| format!(r#"fortify "{to}" from "Alaska" with {armies}"#));
    let expected = attacks
        .chain(fortify("Alberta"))
        .chain(fortify("Kamchatka"))
        .chain(["end".into()]);
    assert_eq!(table.listed(), expected.collect::<Vec<_>>());
    assert!(table.listed_for(TWO).is_empty());
}
