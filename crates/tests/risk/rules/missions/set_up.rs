//! The deal, and placing the starting soldiers.

use risk_core::missions::{Config, Deal, Event, Mission, MissionDeck, Missions, Phase};
use risk_core::{Army, ConfigError, Error, Script, Status};

use crate::support::{ONE, Scripted, THREE, TWO, nth, row, slope};

/// Three seats in a row of 9, dealt in order, with 5 soldiers each to place.
fn table() -> Scripted<Missions> {
    let config = Config::builder()
        .map(row(&[9]))
        .seats(3)
        .missions(MissionDeck::empty());
    Scripted::unshuffled(config.build().unwrap())
}

#[test]
fn territories_are_shuffled_and_dealt_round_then_missions_are_drawn() {
    let config = Config::builder()
        .map(row(&[5]))
        .missions(MissionDeck::empty())
        .build()
        .unwrap();
    let mut script = Script::new([4, 0, 2, 1]);
    let (_, events) = script.start::<Missions>(&config).unwrap();
    script.finish().unwrap();
    let dealt = [(ONE, 4), (TWO, 1), (ONE, 0), (TWO, 2), (ONE, 3)];
    let dealt = dealt.map(|(seat, index)| Event::TerritoryDealt {
        seat,
        territory: nth(index),
    });
    let rest = [(ONE, 2), (TWO, 3)].map(|(seat, reserve)| {
        [
            Event::MissionDealt {
                seat,
                mission: Mission::World,
            },
            Event::Supplied { seat, reserve },
        ]
    });
    assert_eq!(events, [&dealt[..], rest.as_flattened()].concat());
}

#[test]
fn with_one_each_the_other_territories_start_empty() {
    let table =
        Scripted::<Missions>::unshuffled(Config::builder().deal(Deal::OneEach).build().unwrap());
    let view = table.view();
    assert_eq!(
        [0, 1, 2].map(|index| view.owner(nth(index))),
        [Some(ONE), Some(TWO), None]
    );
    assert_eq!(
        [0, 1, 2].map(|index| view.army(nth(index)).total()),
        [1, 1, 0]
    );
    assert_eq!(
        (view.board().reserve(ONE), view.rules().settings().deal),
        (39, Deal::OneEach)
    );
}

#[test]
fn one_each_starts_seats_only_where_they_can_reach_the_whole_map() {
    let config = Config::builder()
        .map(slope())
        .deal(Deal::OneEach)
        .missions(MissionDeck::empty());
    let mut script = Script::new([1]);
    let (_, events) = script
        .start::<Missions>(&config.clone().build().unwrap())
        .unwrap();
    let dealt = |seat, index| Event::TerritoryDealt {
        seat,
        territory: nth(index),
    };
    assert_eq!(events[..2], [dealt(ONE, 1), dealt(TWO, 0)]);
    assert_eq!(
        config.seats(3).build(),
        Err(ConfigError::TooFewOrigins {
            origins: 2,
            seats: 3
        })
    );
}

#[test]
fn in_seat_order_each_places_all_its_soldiers_and_then_the_first_turn_starts() {
    let mut table = table();
    table.play(r#"place 4 soldiers on "0""#);
    assert_eq!(
        (table.status(), table.view().phase()),
        (Status::Turn(ONE), Phase::SetUp)
    );
    table.play(r#"place 1 soldier on "3""#);
    table.play(r#"place 5 soldiers on "1""#);
    assert_eq!(
        (table.status(), table.view().turn()),
        (Status::Turn(THREE), 0)
    );
    let events = table.play(r#"place 5 soldiers on "8""#);
    let placed = Event::Placed {
        seat: THREE,
        territory: nth(8),
        units: Army::soldiers(5),
    };
    assert_eq!(
        events[..2],
        [placed, Event::TurnStarted { seat: ONE, turn: 1 }]
    );
    assert_eq!(
        (table.view().phase(), table.view().board().reserve(ONE)),
        (Phase::Reinforce, 2)
    );
}

#[test]
fn setting_up_allows_nothing_but_placing_soldiers() {
    let table = table();
    assert_eq!(
        table.refusal(r#"place 1 soldier, 1 cavalry on "0""#),
        Error::SoldiersOnly
    );
    assert_eq!(
        table.refusal(r#"place 6 soldiers on "0""#),
        Error::ReserveExceeded { reserve: 5 }
    );
    assert_eq!(table.refusal("end"), Error::ReserveUnspent { reserve: 5 });
    assert_eq!(
        table.listed(),
        [0, 3, 6].map(|name| format!(r#"place 1 soldier on "{name}""#))
    );
}

#[test]
fn a_seat_that_resigns_while_setting_up_is_passed_over() {
    let mut table = table();
    table.resign(ONE);
    assert_eq!(
        (table.status(), table.view().phase()),
        (Status::Turn(TWO), Phase::SetUp)
    );
    table.play(r#"place 5 soldiers on "1""#);
    table.play(r#"place 5 soldiers on "2""#);
    assert_eq!(
        (table.status(), table.view().turn()),
        (Status::Turn(TWO), 1)
    );
}
