//! Missions that name regions or have a fallback, and missions that are not dealt twice.

use std::collections::HashSet;

use risk_core::missions::{Config, Mission, MissionCard, MissionDeck, Missions, Phase, RegionList};
use risk_core::{
    Army, ConfigError, Engine, Record, Region, SampleWorld, Seat, Seed, Standing, Status,
};
use serde_json::{from_value, json};

use super::{base, table};
use crate::support::{Edit, FOUR, ONE, THREE, TWO, WORLD, at, regions, row, won_by};

fn list(indexes: &[usize]) -> RegionList {
    RegionList::new(
        indexes
            .iter()
            .filter_map(|&index| Region::from_index(index)),
    )
    .unwrap()
}

fn named(indexes: &[usize], others: u8) -> Mission {
    Mission::NamedRegions {
        regions: list(indexes),
        others,
    }
}

fn either(indexes: &[usize], territories: u32, units: u32) -> Mission {
    Mission::NamedRegionsOrHold {
        regions: list(indexes),
        others: 1,
        territories,
        units,
    }
}

fn destroy(seat: Seat, territories: u32, units: u32) -> Mission {
    Mission::DestroyOrHold {
        seat,
        territories,
        units,
    }
}

fn config(seats: usize, card: MissionCard) -> Result<Config, ConfigError> {
    Config::builder()
        .seats(seats)
        .map(row(&[2, 2, 3]))
        .missions(MissionDeck::empty().with(card))
        .build()
}

#[test]
fn a_list_has_up_to_five_different_regions() {
    assert_eq!(json!(list(&[4, 1, 4, 0, 2, 3, 1])), json!([4, 1, 0, 2, 3]));
    assert_eq!(format!("{:?}", list(&[2])), "[Region(2)]");
    assert_eq!(RegionList::new(WORLD.regions()), None);
    let error = from_value::<RegionList>(json!([0, 1, 2, 3, 4, 5])).unwrap_err();
    assert_eq!(error.to_string(), "a mission names at most 5 regions");
}

#[test]
fn the_cards_are_put_into_words_with_names_where_the_map_has_them() {
    let map = row(&[2, 2, 3]);
    for (mission, words) in [
        (named(&[2], 0), "hold R2"),
        (named(&[0, 1, 3], 0), "hold R0, R1 and region 3"),
        (named(&[], 2), "hold 2 whole regions"),
        (named(&[1], 2), "hold R1 and 2 other regions"),
        (
            either(&[1], 5, 1),
            "hold R1 and 1 other region, or hold 5 territories",
        ),
        (
            destroy(TWO, 5, 2),
            "destroy seat 2 (if another seat does, hold 5 territories with at least 2 units on each)",
        ),
    ] {
        assert_eq!(mission.describe(&map).to_string(), words);
    }
    assert_eq!(named(&[0, 1], 0).to_string(), "hold region 0 and region 1");
}

#[test]
fn progress_counts_the_named_regions_then_all_and_then_the_other_way() {
    let table = table(base().hold_all(ONE, regions(&["Australia", "Africa"]), Army::soldiers(2)));
    let index = |name| WORLD.region(name).unwrap().index();
    let progress = |mission| table.view().progress(ONE, mission);
    let both = [index("Africa"), index("Asia")];
    assert_eq!(
        progress(named(&both, 0)).to_string(),
        "1 of 2 named regions"
    );
    assert_eq!(progress(named(&[], 3)).to_string(), "2 of 3 whole regions");
    let near = progress(either(&both, 11, 2));
    assert_eq!(
        near.to_string(),
        "1 of 2 named regions, 2 of 3 whole regions, or 10 of 11 garrisoned territories"
    );
    assert_eq!(
        (
            near.alternative().map(|other| other.have()),
            near.is_fulfilled()
        ),
        (Some(10), false)
    );
    assert!(progress(either(&both, 11, 1)).is_fulfilled());
    assert_eq!(
        [1, 2].map(|units| either(&both, 11, units).garrison()),
        [None, Some(2)]
    );
}

#[test]
fn a_card_is_dealt_only_if_the_game_has_all_that_it_names() {
    let is_dealt = |mission| {
        let config = config(3, MissionCard::from(mission).unscaled()).unwrap();
        let text = Engine::<Missions>::new(config.clone(), 1)
            .record()
            .to_string();
        assert_eq!(text.parse::<Record<Missions>>().unwrap().config(), &config);
        config.rules().missions_for(ONE).eq([mission])
    };
    assert!(
        [
            named(&[2], 2),
            named(&[], 3),
            either(&[0], 7, 2),
            destroy(THREE, 7, 1)
        ]
        .map(is_dealt)
            == [true; 4]
    );
    let too_much = [
        named(&[3], 0),
        named(&[2], 3),
        either(&[3], 7, 1),
        either(&[0], 8, 1),
        destroy(FOUR, 7, 1),
        destroy(TWO, 8, 1),
    ];
    assert_eq!(too_much.map(is_dealt), [false; 6]);
    for mission in [
        named(&[], 0),
        either(&[0], 0, 1),
        either(&[0], 1, 0),
        destroy(TWO, 0, 1),
        destroy(TWO, 1, u32::MAX),
    ] {
        assert_eq!(
            config(3, mission.into()),
            Err(ConfigError::MalformedMission { card: 1 })
        );
    }
}

#[test]
fn a_record_refuses_regions_that_no_card_can_name() {
    let text = Engine::<Missions>::new(config(3, named(&[2], 0).into()).unwrap(), 1)
        .record()
        .to_string();
    assert!(text.contains("mission named-regions 3 others 0 seats 2 to 6\n"));
    for (regions, cause) in [
        ("0", "no map has a region 0"),
        ("257", "region 257"),
        ("1 2 3 4 5 6", "at most 5"),
    ] {
        let text = text.replace("named-regions 3", &format!("named-regions {regions}"));
        assert!(
            text.parse::<Record<Missions>>()
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
}

#[test]
fn a_seat_that_draws_its_own_name_has_the_fallback_scaled_to_the_map() {
    let config = config(3, MissionCard::destroy_seat(TWO)).unwrap();
    let position = Engine::<Missions>::new(config, 1).game().position();
    let expected = [destroy(TWO, 4, 1), Mission::Territories { territories: 4 }];
    assert_eq!(
        [ONE, TWO].map(|seat| position.missions.get(seat).copied().unwrap()),
        expected
    );
}

#[test]
fn a_fallback_wins_by_placing_once_a_third_seat_has_destroyed_the_target() {
    let placing = || {
        base()
            .phase(Phase::Reinforce)
            .reserve(ONE, 5)
            .mission(ONE, destroy(THREE, 1, 3))
    };
    let lost = placing()
        .hold(TWO, at("Argentina"), Army::soldiers(1))
        .standing(THREE, Standing::Eliminated { by: TWO });
    for (position, soldiers, status) in [(placing(), 6, Status::Turn(ONE)), (lost, 3, won_by(ONE))]
    {
        let mut table = table(position);
        table.play(r#"place 5 soldiers on "Alaska""#);
        assert_eq!(
            (table.view().army(at("Alaska")).total(), table.status()),
            (soldiers, status)
        );
    }
}

#[test]
fn a_fallback_that_awaits_its_turn_can_be_guessed() {
    let mission = destroy(THREE, 2, 1);
    let deck = MissionDeck::empty().with(MissionCard::from(mission).unscaled());
    let config = Config::builder().seats(3).missions(deck).build().unwrap();
    let guess = |by, turn| {
        let position = base()
            .with(|it| it.board.turn = 9)
            .hold(TWO, at("Argentina"), Army::soldiers(1))
            .to_play(turn);
        let config = config.with_position(position.standing(THREE, Standing::Eliminated { by }));
        let engine = Engine::<Missions>::new(config.unwrap(), 1);
        let world = Missions::sample_world(&engine.view(ONE), &mut Seed::from(1).chance());
        world
            .unwrap()
            .position()
            .missions
            .get(TWO)
            .copied()
            .unwrap()
    };
    assert_eq!(
        [guess(ONE, ONE), guess(ONE, TWO), guess(TWO, ONE)],
        [mission, Mission::World, Mission::World]
    );
}

#[test]
fn unique_missions_are_neither_dealt_nor_guessed_twice() {
    let games_with_a_repeat = |seats, unique| {
        let config = Config::builder()
            .seats(seats)
            .unique_missions(unique)
            .build()
            .unwrap();
        let repeats = |game: &Missions| {
            HashSet::<_>::from_iter(
                Seat::all(seats).map(|seat| game.position().missions.get(seat).copied()),
            )
            .len()
                < seats
        };
        let has_one = |&seed: &u64| {
            let engine = Engine::<Missions>::new(config.clone(), seed);
            let world = Missions::sample_world(&engine.view(THREE), &mut Seed::from(seed).chance());
            repeats(engine.game()) || repeats(&world.unwrap())
        };
        (0..40).filter(has_one).count()
    };
    assert_eq!(
        [3, 4, 6].map(|seats| games_with_a_repeat(seats, true)),
        [0; 3]
    );
    assert!(games_with_a_repeat(4, false) > 25);
}

#[test]
fn unique_missions_need_one_for_each_seat_and_are_kept_in_a_record() {
    let deck = MissionDeck::from_iter([30, 30, 31].map(MissionCard::territories));
    let unique = |seats| {
        Config::builder()
            .seats(seats)
            .missions(deck.clone())
            .unique_missions(true)
            .build()
    };
    assert_eq!(
        unique(3),
        Err(ConfigError::TooFewMissions {
            missions: 2,
            seats: 3
        })
    );
    let config = unique(2).unwrap();
    let text = Engine::<Missions>::new(config.clone(), 1)
        .record()
        .to_string();
    assert_eq!(text.parse::<Record<Missions>>().unwrap().config(), &config);
    assert_eq!(from_value::<Config>(json!(config)).unwrap(), config);
}
