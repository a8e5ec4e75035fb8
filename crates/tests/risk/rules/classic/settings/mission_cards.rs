//! Which missions are dealt.

use std::collections::HashSet;

use risk_core::classic::{
    Classic, Config, ConfigBuilder, Deal, Goal, LostTarget, Mission, MissionCard, MissionDeck, View,
};
use risk_core::{Audience, ConfigError, Engine, Game, SampleWorld, Script, Seat, Seed, Standing};
use serde_json::{from_value, json};

use super::{board, builder, opened, table};
use crate::support::{ONE, Scripted, THREE, TWO, WORLD};

fn land(territories: u32) -> Mission {
    Mission::Territories { territories }
}

fn destroy(seat: Seat) -> Mission {
    Mission::DestroyOrHold {
        seat,
        territories: 3,
        units: 1,
    }
}

fn with(missions: impl IntoIterator<Item = Mission>) -> ConfigBuilder {
    let cards = missions
        .into_iter()
        .map(|mission| MissionCard::from(mission).unscaled());
    builder(3).goal(Goal::Missions).missions(cards.collect())
}

fn dealt(game: &Classic) -> [Option<Mission>; 3] {
    [ONE, TWO, THREE].map(|seat| game.position().missions.get(seat).copied())
}

/// What a spectator's sampled worlds give the second seat.
fn guesses(table: &Scripted<Classic>) -> HashSet<Mission> {
    let mut chance = Seed::from(1).chance();
    let worlds = (0..60).map(|_| Classic::sample_world(&table.view(), &mut chance).unwrap());
    worlds.map(|world| dealt(&world)[1].unwrap()).collect()
}

#[test]
fn the_printed_deck_has_the_cards_of_the_box_that_name_no_absent_seat() {
    let config = ConfigBuilder::secret_mission(3).build().unwrap();
    let words = config
        .rules()
        .missions_for(TWO)
        .map(|mission| mission.describe(&WORLD).to_string());
    assert_eq!(
        Vec::from_iter(words),
        [
            "hold Asia and South America",
            "hold Asia and Africa",
            "hold North America and Africa",
            "hold North America and Australia",
            "hold Europe, Australia and 1 other region",
            "hold Europe, South America and 1 other region",
            "hold 24 territories",
            "hold 18 territories with at least 2 units on each",
            "destroy seat 1 (if another seat does, hold 24 territories)",
            "hold 24 territories",
            "destroy seat 3 (if another seat does, hold 24 territories)",
        ]
    );
    assert_eq!(
        (
            MissionDeck::printed().cards().len(),
            config.rules().settings().missions.clone()
        ),
        (14, None)
    );
    assert_eq!(Config::default().rules().missions_for(ONE).count(), 0);
}

#[test]
fn each_seat_draws_one_of_the_cards_that_are_left_and_alone_sees_it() {
    let config = with([land(3), land(4), land(5), land(6)]).build().unwrap();
    let mut script = Script::new([0, 0, 0, 0, 0, 1, 1, 1]);
    let (game, events) = script.start::<Classic>(&config).unwrap();
    script.finish().unwrap();
    assert_eq!(dealt(&game), [4, 5, 6].map(land).map(Some));
    let audiences = events[9..].iter().map(Classic::audience);
    assert_eq!(
        Vec::from_iter(audiences),
        [ONE, TWO, THREE].map(Audience::Only)
    );
    let view = game.view(TWO.into());
    assert_eq!(
        [ONE, TWO, THREE].map(|seat| view.mission(seat)),
        [None, Some(land(5)), None]
    );
    assert_eq!(
        json!(view)["position"]["missions"],
        json!([null, land(5), null])
    );
    let mut prying = json!(view);
    prying["position"]["missions"][0] = json!(land(4));
    assert!(
        from_value::<View<'_>>(prying)
            .unwrap_err()
            .to_string()
            .contains("just the missions")
    );
}

#[test]
fn no_card_is_dealt_or_guessed_twice_and_no_seat_must_destroy_itself() {
    let config = ConfigBuilder::secret_mission(6).build().unwrap();
    for seed in 0..60 {
        let engine = Engine::<Classic>::new(config.clone(), seed);
        let world =
            Classic::sample_world(&engine.view(THREE), &mut Seed::from(seed).chance()).unwrap();
        assert_eq!(world.view(THREE.into()), engine.view(THREE));
        for position in [engine.game().position(), world.position()] {
            let all =
                Seat::all(6).map(|seat| (seat, position.missions.get(seat).copied().unwrap()));
            assert!(
                all.clone()
                    .all(|(seat, mission)| mission.target() != Some(seat))
            );
            // A seat's own card reads as the card of 24 territories does.
            let others: Vec<_> = all
                .map(|(_, mission)| mission)
                .filter(|&mission| mission != land(24))
                .collect();
            assert_eq!(HashSet::<&Mission>::from_iter(&others).len(), others.len());
        }
    }
}

#[test]
fn a_mission_that_the_deal_or_placing_alone_would_fulfil_is_not_dealt() {
    let garrisoned = Mission::GarrisonedTerritories {
        territories: 2,
        units: 2,
    };
    let table = opened(with([land(2), garrisoned, land(3), land(4)]));
    assert_eq!(
        dealt(&table.game),
        [land(3), land(4), Mission::World].map(Some)
    );
    assert_eq!(guesses(&table), HashSet::from([land(3), land(4)]));
}

#[test]
fn a_card_that_names_another_seat_is_dealt_as_it_is() {
    let missions = [TWO, THREE, ONE].map(destroy);
    assert_eq!(dealt(&opened(with(missions)).game), missions.map(Some));
}

#[test]
fn in_a_draft_missions_are_dealt_after_the_last_claim_and_name_no_seat_without_land() {
    let mut table = opened(with([destroy(THREE), land(4), land(5), land(6)]).deal(Deal::Draft));
    table.resign(THREE);
    for index in 0..5 {
        table.play(&format!(r#"claim "{index}""#));
    }
    let world = Classic::sample_world(&table.view(), &mut Seed::from(1).chance()).unwrap();
    assert_eq!([dealt(&table.game), dealt(&world)], [[None; 3]; 2]);
    assert_eq!(
        table.tell(r#"claim "5""#, &[1, 1, 1])[1],
        "Seat 1's secret mission is to hold 4 territories."
    );
    assert_eq!(dealt(&table.game), [4, 5, 3].map(land).map(Some));
}

#[test]
fn a_card_that_leaves_its_target_open_stands_for_one_against_each_seat() {
    let deck = MissionDeck::empty().with(MissionCard::destroy());
    let config = builder(3)
        .goal(Goal::Missions)
        .missions(deck.clone())
        .build()
        .unwrap();
    let scaled = |seat| Mission::DestroyOrHold {
        seat,
        territories: 4,
        units: 1,
    };
    assert_eq!(
        Vec::from_iter(config.rules().missions_for(ONE)),
        [land(4), scaled(TWO), scaled(THREE)]
    );
    assert_eq!(config.rules().settings().missions, Some(deck));
}

#[test]
fn a_guessed_mission_is_one_with_which_its_seat_would_not_have_won() {
    let deck = || with([land(3), destroy(THREE), land(5), land(6)]);
    let position = |by| {
        board([(1, 1), (1, 1), (2, 1), (2, 1), (2, 1), (2, 1)])
            .standing(THREE, Standing::Eliminated { by })
    };
    let open = HashSet::from([land(5), land(6)]);
    assert_eq!(guesses(&table(deck(), position(TWO))), open);
    assert_eq!(guesses(&table(deck(), position(ONE).to_play(TWO))), open);
    assert_eq!(
        guesses(&table(deck().lost_target(LostTarget::Wins), position(ONE))),
        open
    );
    // Its fallback is fulfilled, but it has still to have its turn.
    assert_eq!(
        guesses(&table(deck(), position(ONE))),
        HashSet::from([destroy(THREE), land(5), land(6)])
    );
    let resigned =
        board([(1, 1), (3, 1), (2, 1), (2, 1), (2, 1), (2, 1)]).standing(TWO, Standing::Resigned);
    assert_eq!(guesses(&table(deck(), resigned)).len(), 4);
}

#[test]
fn missions_need_three_seats_and_a_card_for_each() {
    assert_eq!(
        ConfigBuilder::secret_mission(2).build(),
        Err(ConfigError::MissionsForTwo)
    );
    assert_eq!(
        builder(3).goal(Goal::Missions).build(),
        Err(ConfigError::NoMissions)
    );
    let too_few = |missions| Err(ConfigError::TooFewMissions { missions, seats: 3 });
    assert_eq!(with([]).build(), too_few(0));
    assert_eq!(
        with([land(3), land(4), land(7), destroy(Seat::FOURTH)]).build(),
        too_few(2)
    );
    assert_eq!(
        with([land(0)]).goal(Goal::World).build(),
        Err(ConfigError::MalformedMission { card: 1 })
    );
    assert_eq!(
        builder(3).lost_target(LostTarget::Wins).build(),
        Err(ConfigError::LostTargetWithoutMissions)
    );
}

#[test]
fn with_another_goal_the_mission_cards_stay_in_the_box() {
    for cards in [vec![], vec![land(3)]] {
        let table = opened(with(cards).goal(Goal::World));
        assert_eq!(dealt(&table.game), [None; 3]);
    }
}
