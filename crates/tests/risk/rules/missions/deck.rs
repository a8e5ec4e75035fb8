//! Which missions are dealt.

use risk_core::missions::{
    Config, ConfigBuilder, Event, Mission, MissionCard, MissionDeck, Missions,
};
use risk_core::{Audience, ConfigError, Game, MAX_UNITS, Map, Script, Seat};

use crate::support::{ONE, THREE, TWO, row};

fn missions(config: ConfigBuilder) -> Vec<String> {
    config
        .build()
        .unwrap()
        .rules()
        .missions_for(TWO)
        .map(|mission| mission.to_string())
        .collect()
}

fn only(card: MissionCard) -> ConfigBuilder {
    Config::builder().missions(MissionDeck::empty().with(card))
}

/// The missions that these draws give, after a deal in map order.
fn dealt(config: ConfigBuilder, draws: &[u32]) -> Vec<Mission> {
    let config = config.build().unwrap();
    let shuffle = vec![0; config.rules().map().territory_count() - 1];
    let mut script = Script::new([&shuffle, draws].concat());
    let (_, events) = script.start::<Missions>(&config).unwrap();
    script.finish().unwrap();
    let mission = |event: &Event| match (*event, Missions::audience(event)) {
        (Event::MissionDealt { seat, mission }, audience) => {
            assert_eq!(audience, Audience::Only(seat));
            Some(mission)
        }
        (_, audience) => {
            assert_eq!(audience, Audience::Everyone);
            None
        }
    };
    events.iter().filter_map(mission).collect()
}

#[test]
fn the_default_deck_has_the_missions_allowed_for_each_number_of_seats() {
    let regions = "hold 3 whole regions and at least 18 territories";
    let garrisons = "hold 3 whole regions with at least 2 units on each territory";
    let (world, largest) = (
        "hold every territory",
        "hold the largest region and one other",
    );
    let holds: [&[&str]; 5] = [
        &[world, regions, "hold 30 territories", largest],
        &[world, regions, garrisons, "hold 30 territories", largest],
        &[regions, garrisons, "hold 24 territories", largest],
        &[regions, garrisons, "hold 24 territories", largest],
        &[regions, garrisons, "hold 21 territories", largest],
    ];
    for (seats, holds) in (2..).zip(holds) {
        // Never itself, and never a seat that is absent.
        let targets = Seat::all(seats).filter(|&seat| seats > 2 && seat != TWO);
        let expected = targets
            .map(|seat| format!("destroy seat {seat}"))
            .chain(holds.iter().map(|&hold| hold.into()));
        assert_eq!(
            missions(Config::builder().seats(seats)),
            expected.collect::<Vec<_>>()
        );
    }
}

#[test]
fn every_card_has_as_many_tickets_in_the_draw_as_the_seat_has_opponents() {
    let deck = MissionDeck::from_iter([MissionCard::destroy(), MissionCard::territories(30)]);
    let config = || Config::builder().seats(3).missions(deck.clone());
    let (destroy, hold) = (
        |seat| Mission::Destroy { seat },
        Mission::Territories { territories: 30 },
    );
    assert_eq!(
        dealt(config(), &[0, 0, 1]),
        [destroy(TWO), destroy(ONE), destroy(TWO)]
    );
    assert_eq!(dealt(config(), &[1, 2, 3]), [destroy(THREE), hold, hold]);
    let mut past_the_end = Script::new([vec![0; 41], vec![4, 0, 0]].concat());
    assert!(
        past_the_end
            .start::<Missions>(&config().build().unwrap())
            .is_err()
    );
}

#[test]
fn a_mission_that_the_deal_fulfils_is_not_dealt_and_with_none_left_it_is_the_world() {
    // Four seats are dealt 11, 11, 10 and 10 territories.
    let eleven = Mission::Territories { territories: 11 };
    let missions = dealt(only(MissionCard::territories(11)).seats(4), &[0, 0]);
    assert_eq!(missions, [Mission::World, Mission::World, eleven, eleven]);
    assert_eq!(
        dealt(only(MissionCard::garrisoned_territories(21, 1)), &[]),
        [Mission::World; 2]
    );
}

#[test]
fn counts_are_scaled_to_the_map_and_rounded_up_unless_the_card_says_not() {
    let on = |map: Map, card| missions(only(card).map(map));
    let small = || row(&[3, 3, 2, 2, 1]);
    assert_eq!(
        on(small(), MissionCard::territories(30)),
        ["hold 8 territories"]
    );
    assert_eq!(
        on(small(), MissionCard::territories(3).unscaled()),
        ["hold 3 territories"]
    );
    assert_eq!(
        on(small(), MissionCard::regions(1)),
        ["hold 1 whole region"]
    );
    let both = on(row(&[2; 9]), MissionCard::regions_and_territories(3, 18));
    assert_eq!(both, ["hold 5 whole regions and at least 8 territories"]);
    let land = on(small(), MissionCard::garrisoned_territories(18, 2));
    assert_eq!(land, ["hold 5 territories with at least 2 units on each"]);
    let whole = on(row(&[2; 4]), MissionCard::garrisoned_regions(3, 4));
    assert_eq!(
        whole,
        ["hold 2 whole regions with at least 4 units on each territory"]
    );
}

#[test]
fn a_mission_that_needs_more_than_the_map_has_is_left_out() {
    let fits = |card| missions(only(card)).len() == 1;
    assert!(fits(MissionCard::territories(42)) && !fits(MissionCard::territories(43)));
    assert!(fits(MissionCard::regions_and_territories(6, 42)) && !fits(MissionCard::regions(7)));
    assert!(
        !fits(MissionCard::regions_and_territories(1, 43))
            && !fits(MissionCard::garrisoned_regions(7, 1))
    );
    assert!(missions(only(MissionCard::territories(u32::MAX)).map(row(&[84]))).is_empty());
    assert!(missions(only(MissionCard::largest_region()).map(row(&[4]))).is_empty());
    assert_eq!(
        missions(only(MissionCard::largest_region()).map(row(&[3, 1]))).len(),
        1
    );
}

#[test]
fn a_mission_that_needs_more_units_than_a_seat_can_have_is_left_out() {
    let fits = |card| missions(only(card)).len() == 1;
    assert!(fits(MissionCard::garrisoned_territories(10, 100_000)));
    assert!(!fits(MissionCard::garrisoned_territories(11, 100_000)));
    // The two smallest regions have eight territories.
    assert!(fits(MissionCard::garrisoned_regions(2, 125_000)));
    assert!(!fits(MissionCard::garrisoned_regions(2, 125_001)));
}

#[test]
fn a_malformed_deck_is_refused_with_the_place_of_the_card() {
    let second = |card| {
        Config::builder()
            .missions(MissionDeck::empty().with(MissionCard::world()).with(card))
            .build()
            .err()
    };
    for card in [
        MissionCard::territories(0),
        MissionCard::regions(0),
        MissionCard::garrisoned_regions(1, 0),
        MissionCard::garrisoned_territories(1, MAX_UNITS + 1),
    ] {
        assert_eq!(
            second(card),
            Some(ConfigError::MalformedMission { card: 2 })
        );
    }
    assert_eq!(
        second(MissionCard::garrisoned_territories(1, MAX_UNITS)),
        None
    );
    for (fewest, most) in [(1, 6), (2, 7), (4, 3)] {
        let card = MissionCard::world().for_seats(fewest..=most);
        assert_eq!(second(card), Some(ConfigError::MissionSeats { card: 2 }));
    }
    let of = |cards| {
        Config::builder()
            .missions(vec![MissionCard::world(); cards].into_iter().collect())
            .build()
    };
    assert_eq!(
        (of(256).err(), of(257).err()),
        (None, Some(ConfigError::TooManyMissions { cards: 257 }))
    );
}

#[test]
fn the_rules_give_the_deck_back_as_it_was_written() {
    let config = only(MissionCard::territories(9).for_seats(3..=4).unscaled())
        .build()
        .unwrap();
    let [card] = config.rules().settings().missions.cards() else {
        panic!()
    };
    let nine = Some(Mission::Territories { territories: 9 });
    assert_eq!(
        (card.mission(), card.seats(), card.is_scaled()),
        (nine, 3..=4, false)
    );
    assert_eq!(
        (
            MissionCard::destroy().mission(),
            MissionCard::destroy().is_scaled()
        ),
        (None, true)
    );
    assert_eq!(
        ConfigBuilder::from(config.rules().clone()).build(),
        Ok(config)
    );
}
