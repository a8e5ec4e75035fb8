//! The seven laws, and that the generated games reach what matters.

use std::cell::RefCell;
use std::collections::BTreeSet;

use risk_core::classic::{self, Classic};
use risk_core::laws::Checker;
use risk_core::missions::{self, Missions};
use risk_core::{Army, MAX_UNITS, Map, Seat, Territory};

use crate::support::{RuleSet, check, for_both, games, ring};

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

/// The names of the kinds of event that generated games have.
fn events_met<G: RuleSet>() -> BTreeSet<String> {
    let met = RefCell::new(BTreeSet::new());
    check(64, games::<G>(), |game| {
        let kind = |event| format!("{event:?}").split(' ').next().map(String::from);
        met.borrow_mut()
            .extend(game.events().iter().filter_map(kind));
        Ok(())
    });
    met.into_inner()
}

#[test]
fn generated_games_of_missions_have_every_kind_of_event() {
    let all = "Captured Eliminated Fought GameOver MissionDealt MissionRevealed Moved Placed Reinforced \
               Resigned Supplied TerritoryDealt TurnEnded TurnStarted";
    assert_eq!(Vec::from_iter(events_met::<Missions>()).join(" "), all);
}

#[test]
fn generated_games_of_classic_have_every_kind_of_event() {
    let all = "Captured CardBonusPlaced CardDrawn CardReceived CardsTaken Claimed DeckRefilled Eliminated \
               Fortified Fought GameOver MovedIn Placed Reinforced Resigned Supplied TerritoryDealt Traded \
               TurnEnded TurnStarted";
    assert_eq!(Vec::from_iter(events_met::<Classic>()).join(" "), all);
}
