//! The seven laws.

use proptest::strategy::Strategy;
use risk_core::classic::{self, Classic};
use risk_core::laws::Checker;
use risk_core::missions::{self, Missions};
use risk_core::{Army, Choose, Hosted, Keyed, MAX_UNITS, Map, Seat, Territory};

use crate::properties::support::{RuleSet, for_both, ring};

for_both!(the_laws_hold, the_laws_hold_on_a_map_of_several_words);

fn the_laws_hold<G: RuleSet>() {
    let tried = Checker::<G>::new().games(96).run().unwrap();
    assert!(tried.finished() >= 30 && tried.set_up() >= 10, "{tried:?}");
    assert!(
        tried.bulk_forms() >= 500 && tried.refusals() >= 5000 && tried.worlds() >= 1000,
        "{tried:?}"
    );
}

fn the_laws_hold_on_a_map_of_several_words<G: RuleSet>() {
    let tried = Checker::<G>::new()
        .config(G::config(ring(130), 3))
        .games(3)
        .run()
        .unwrap();
    assert!(tried.commands() >= 300, "{tried:?}");
}

#[test]
fn with_teams_and_fog_the_laws_hold_for_all_that_a_viewer_can_ask() {
    let has_either = |config: &classic::Config| {
        let settings = config.rules().settings();
        settings.fog || settings.teams.is_some()
    };
    let checker = Checker::<Classic>::new()
        .configs(classic::strategies::configs().prop_filter("teams or fog", has_either))
        .encoding()
        .question("its choices", Classic::choices)
        .question("its facts", Classic::facts)
        .question("its key", Classic::view_key)
        .question("its JSON", Classic::view_to_json);
    let tried = checker.games(48).run().unwrap();
    assert!(tried.finished() >= 15 && tried.worlds() >= 500, "{tried:?}");
}

#[test]
fn the_laws_hold_at_the_cap_on_units() {
    let map = ring(6);
    let position = missions::Position::new()
        .hold_all(
            Seat::SECOND,
            map.territories(),
            Army::cannons(MAX_UNITS / 5),
        )
        .hold(
            Seat::FIRST,
            Territory::FIRST,
            Army::new(MAX_UNITS - 9, 3, 3),
        );
    let config = Missions::config(map, 2).with_position(position).unwrap();
    // The guide would move hundreds of thousands of units at once, which the checker repeats one by one.
    let tried = Checker::<Missions>::new()
        .config(config)
        .games(2)
        .longest(12)
        .run()
        .unwrap();
    assert!(tried.commands() > 0, "{tried:?}");
}

#[test]
fn the_laws_hold_with_hands_full_of_cards() {
    let map = Map::classic();
    let cards = |range| {
        map.territories()
            .skip(range)
            .take(6)
            .map(classic::Card::Territory)
    };
    let mut position = classic::Position::new().hold_all(Seat::FIRST, map.territories(), 2);
    for seat in Seat::all(6).skip(1) {
        let territory = Territory::from_index(seat.index() * 7).unwrap();
        position = position
            .hold(seat, territory, 1)
            .hand(seat, cards(seat.index() * 6));
    }
    let config = Classic::config(map.clone(), 6)
        .with_position(position)
        .unwrap();
    let tried = Checker::<Classic>::new()
        .config(config)
        .games(8)
        .longest(80)
        .run()
        .unwrap();
    assert!(tried.commands() >= 100, "{tried:?}");
}

#[test]
fn millions_of_legal_commands_are_never_listed() {
    let map = ring(42);
    let mut position = classic::Position::new().hold_all(Seat::FIRST, map.territories(), 1);
    let last = map.territories().last().unwrap();
    position = position
        .hold(Seat::FIRST, Territory::FIRST, MAX_UNITS - 100)
        .hold(Seat::SECOND, last, 50);
    let config = classic::Config::builder()
        .map(map)
        .seats(2)
        .fortifying(classic::Fortifying::Chain);
    let config = config.build().unwrap().with_position(position).unwrap();
    let checker = Checker::<Classic>::new().config(config).games(8);
    let heap = allocation_counter::measure(|| {
        let tried = checker.longest(10).run().unwrap();
        assert!(tried.commands() >= 20, "{tried:?}");
    });
    assert!(heap.bytes_max < 8 << 20, "{heap:?}");
}
