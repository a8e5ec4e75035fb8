//! The quick, seeded part of the `bugs` benchmark.

mod battleship;
mod hunt;
mod planted;
mod reach;
mod risk;
mod trail;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use hunt::{Host, bugs, median, sound_checker};
use planted::Parts;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tabletop_kit::laws::Lawful;
use tabletop_kit::proptest::strategy::Just;
use tabletop_kit::strategies::{Playthrough, games};
use tabletop_kit::{Game, Record};

type Risk = risk_core::classic::Classic;
type Missions = risk_core::missions::Missions;
type Battleship = battleship_core::classic::Classic;
type SharedSea = battleship_core::shared_sea::SharedSea;
type Trail = animal_trail_core::AnimalTrail;

macro_rules! for_each_rule_set {
    ($($test:ident),+) => {$(
        mod $test {
            #[test] fn risk() { super::$test::<super::Risk>(); }
            #[test] fn missions() { super::$test::<super::Missions>(); }
            #[test] fn battleship() { super::$test::<super::Battleship>(); }
            #[test] fn shared_sea() { super::$test::<super::SharedSea>(); }
            #[test] fn trail() { super::$test::<super::Trail>(); }
        }
    )+};
}

for_each_rule_set!(each_bug_is_found_and_shrunk, games_have_every_kind_of_event);

fn each_bug_is_found_and_shrunk<G: Host>() {
    let mut moves = Vec::new();
    for bug in bugs::<G>() {
        let about = format!("{}: {} (late: {})", bug.rule_set, bug.name, bug.is_late);
        let catch = (bug.hunt)(0).unwrap_or_else(|| panic!("{about} was not found"));
        let violation = catch.violation;
        println!("{about}\n{violation}");
        assert_eq!(violation.law(), bug.law, "{about}");
        // The other implementation's state is its own to print.
        let ours = violation.reason().lines().next().unwrap();
        assert!(
            !ours.contains("Territory(") && !ours.contains("Seat("),
            "{about}"
        );
        moves.extend(catch.moves);
    }
    assert!(median(moves).unwrap() <= 1);
}

#[test]
fn a_leak_is_named_in_a_record_that_the_true_game_reads() {
    let violation = (bugs::<Risk>()[0].hunt)(1).unwrap().violation;
    let record: Record<Risk> = violation.record().parse().unwrap();
    let game = tabletop_kit::Engine::replay(&record);
    let is_card = |event: &&_| matches!(event, risk_core::classic::Event::CardReceived { .. });
    let card = game
        .show(game.events().iter().find(is_card).unwrap())
        .to_string();
    assert!(violation.reason().contains(&card), "{violation}");
    assert!(
        violation.record().contains(&format!("\n# {card}\n")),
        "{violation}"
    );
    assert_eq!(record.moves().len(), 1);
}

#[test]
fn what_is_rare_comes_up_in_15_games_of_100() {
    let all = reach::RULE_SETS.map(|(rule_set, shares)| (rule_set, shares(0)));
    let mut shares = all.iter().flat_map(|(_, shares)| shares);
    println!("{all:#?}");
    assert!(shares.all(|&(_, share)| share >= 15.0));
}

#[test]
fn a_false_property_shrinks_to_the_move_that_breaks_it() {
    for (is_classic_map, seed) in [true, false]
        .into_iter()
        .flat_map(|it| (0..4).map(move |seed| (it, seed)))
    {
        let game = reach::no_seat_is_put_out(is_classic_map, seed);
        let text = format!("{game:?}");
        assert_eq!(text.parse().as_ref(), Ok(game.record()));
        assert_eq!(game.record().moves().len(), 1, "{text}");
        let is_out = |event: &&_| matches!(event, risk_core::classic::Event::Eliminated { .. });
        let sentence = game.show(game.events().iter().find(is_out).unwrap());
        assert!(text.contains(&format!("\n# {sentence}\n")), "{text}");
        let map = game.rules().map();
        assert!(
            *map == risk_core::Map::classic() || map.territory("Ash").is_some(),
            "{text}"
        );
    }
}

#[test]
fn seats_that_may_act_together_take_turns_in_any_order() {
    let config = r#"{"rules": {"deploy": "together"}}"#;
    let config: battleship_core::classic::Config = serde_json::from_str(config).unwrap();
    let is_interleaved = |game: &Playthrough<Battleship>| {
        let mut placings = game
            .steps()
            .filter(|step| step.command() != Battleship::RESIGN);
        placings.any(|step| step.before().status().seat() != Some(step.seat()))
    };
    let games = reach::sample(games(Just(config)), 0);
    assert!(games.filter(is_interleaved).count() > 64);
}

/// The variants of an enum, which serde lists when it meets another.
fn kinds<T: DeserializeOwned>() -> BTreeSet<String> {
    let message = serde_json::from_str::<T>("\"?\"")
        .err()
        .unwrap()
        .to_string();
    let kinds: BTreeSet<_> = message
        .split('`')
        .skip(3)
        .step_by(2)
        .map(String::from)
        .collect();
    assert!(kinds.len() >= 3, "{message}");
    kinds
}

fn kind(value: impl Serialize) -> String {
    let json = serde_json::to_string(&value).unwrap();
    json.split('"').nth(1).unwrap().to_owned()
}

fn games_have_every_kind_of_event<G: Lawful<Event: Serialize + DeserializeOwned>>() {
    let (mut missing, mut met) = (kinds::<G::Event>(), Vec::new());
    for game in reach::sample(games::<G>(G::configs()), 0) {
        for event in game.events() {
            if !met.contains(&std::mem::discriminant(event)) {
                met.push(std::mem::discriminant(event));
                assert!(missing.remove(&kind(event)));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:?}");
}

/// The kinds of error that the checker meets in a sound game, which must pass.
fn errors_met<G: Host<Error: Serialize>>(games: u32) -> BTreeSet<String> {
    let met = Rc::new(RefCell::new(BTreeSet::new()));
    let noted = Rc::clone(&met);
    let checker = sound_checker::<G>().games(games).compare(
        |ours| ours.0.clone(),
        move |game, seat, command, dice| {
            let (result, _) = Parts::SOUND.play(game, (seat, command), dice);
            noted.borrow_mut().extend(result.as_ref().err().map(kind));
            result.is_ok()
        },
    );
    checker.run().unwrap();
    met.take()
}

fn assert_all<E: DeserializeOwned>(met: BTreeSet<String>) {
    assert_eq!(Vec::from_iter(kinds::<E>().difference(&met)), [""; 0]);
}

#[test]
fn the_checker_meets_every_error_of_risk() {
    let mut met = &errors_met::<Risk>(128) | &errors_met::<Missions>(32);
    // This one is a `Blitz`'s reason to stop, and no command's refusal.
    met.insert("at_floor".to_owned());
    assert_all::<risk_core::Error>(met);
}

#[test]
fn the_checker_meets_every_error_of_the_other_games() {
    assert_all::<battleship_core::classic::Error>(errors_met::<Battleship>(128));
    assert_all::<battleship_core::shared_sea::Error>(errors_met::<SharedSea>(16));
    assert_all::<animal_trail_core::Error>(errors_met::<Trail>(16));
}
