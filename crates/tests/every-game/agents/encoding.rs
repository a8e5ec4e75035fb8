use std::collections::HashSet;

use battleship_core::classic as ships;
use risk_core::classic::{self, ConfigBuilder, Fortifying};
use risk_core::house::{House, HouseRule};
use risk_core::kit::strategies::{Games, Playthrough};
use risk_core::laws::{Checker, Lawful};
use risk_core::{Army, Discard, Encode, Engine, Limits, Map, Roster, Seat, Viewer, missions};

use crate::{AnimalTrail, Battleship, Missions, Risk, SharedSea, for_all_five, samples};

for_all_five!(the_laws_of_encoding_hold, no_two_actions_are_one_command);

fn the_laws_of_encoding_hold<G: Lawful + Encode>() {
    let tried = Checker::<G>::new().encoding().games(24).run().unwrap();
    assert!(tried.finished() >= 5, "{tried:?}");
}

fn no_two_actions_are_one_command<G: Lawful + Encode>() {
    for position in samples(Games::<G>::new().longest(300).positions(), 40) {
        let view = position.view(position.status().seat().unwrap());
        let mut commands = HashSet::new();
        for action in 0..G::action_count(&view) {
            if let Some(command) = G::command(&view, action) {
                assert!(commands.insert(command), "{command:?}");
                let actions = G::actions(&view, command);
                assert!(actions == [action] && actions.is_exact(), "{command:?}");
            }
        }
        assert!(!commands.is_empty());
    }
}

#[test]
fn the_laws_of_encoding_hold_in_each_preset_and_with_chains() {
    let chains = classic::Config::builder().fortifying(Fortifying::Chain);
    let presets = [
        ConfigBuilder::boxed(2),
        ConfigBuilder::secret_mission(3),
        ConfigBuilder::capital(3),
    ];
    for settings in presets.into_iter().chain([chains]) {
        let checker = Checker::<Risk>::new().config(settings.build().unwrap());
        checker.encoding().games(2).run().unwrap();
    }
    let salvo = Checker::<Battleship>::new().config(ships::Config::boxed_salvo());
    salvo.encoding().games(4).run().unwrap();
}

#[test]
fn a_house_rule_masks_what_it_forbids() {
    struct Edges;
    impl HouseRule for Edges {
        type Base = Battleship;
        const NAME: &'static str = "edges";

        fn forbids(view: &ships::View<'_>, command: ships::Command) -> Option<&'static str> {
            let is_inner = matches!(command, ships::Command::Fire { cell } if cell.x() > 0);
            (is_inner && view.turn() < 5).then_some("start at the edge")
        }
    }
    let checker = Checker::<House<Edges>>::new().config(Default::default());
    checker.encoding().games(4).run().unwrap();
}

fn observe<G: Encode>(view: &G::View<'_>) -> Vec<f32> {
    let mut observation = vec![0.0; G::observation_len(view)];
    G::write_observation(view, &mut observation);
    observation
}

fn sizes<G: Encode>(config: G::Config) -> (usize, usize) {
    let engine = Engine::<G>::new(config, 0);
    let view = engine.view(Viewer::Spectator);
    (G::action_count(&view), G::observation_len(&view))
}

#[test]
fn the_sizes_are_those_that_the_docs_give() {
    assert_eq!(
        sizes::<AnimalTrail>(Default::default()),
        (1, 2 * (3 + 5 * 4))
    );
    assert_eq!(sizes::<SharedSea>(Default::default()), (201, 604));
    assert_eq!(sizes::<Battleship>(Default::default()), (302, 1120));
    for seats in [2, 6] {
        let config = missions::Config::builder().seats(seats).build().unwrap();
        let values = (seats + 11) * 42 + 8 * seats + 24;
        assert_eq!(sizes::<Missions>(config), (3659, values));

        let settings = classic::Config::builder().seats(seats);
        let chains = settings.clone().fortifying(Fortifying::Chain);
        let values = (seats + 10) * 42 + 9 * seats + 43;
        assert_eq!(sizes::<Risk>(settings.build().unwrap()), (853, values));
        assert_eq!(sizes::<Risk>(chains.build().unwrap()), (2197, values));
    }
}

#[test]
fn a_battleship_observation_shows_each_seat_its_own_side() {
    let mut engine = Engine::<Battleship>::new(Default::default(), 0);
    let fleet = (1..=5).map(|row| format!("place A{row} across"));
    let shots = ["A5", "J10", "B5", "C1", "J1"].map(|cell| format!("fire {cell}"));
    for line in fleet.clone().chain(fleet).chain(shots) {
        let (seat, command) = (engine.status().seat(), engine.parse(&line));
        engine.apply(seat.unwrap(), command.unwrap()).unwrap();
    }
    let ones = |seat: Seat, part: std::ops::Range<usize>| {
        let observation = observe::<Battleship>(&engine.view(seat));
        let values = observation[part].iter().enumerate();
        Vec::from_iter(values.filter(|(_, it)| **it == 1.0).map(|(at, _)| at))
    };
    // The misses, the hits, the last ship's plane, and the shots at the viewer's own board.
    assert_eq!(ones(Seat::FIRST, 0..800), [9, 140, 141, 740, 741]);
    assert_eq!(ones(Seat::FIRST, 900..1100), [2, 99]);
    assert_eq!(ones(Seat::SECOND, 0..800), [99, 102]);
    assert_eq!(ones(Seat::SECOND, 800..900).len(), 17);
    assert_eq!(ones(Seat::FIRST, 1100..1120), [4, 16, 17, 18]);
    assert_eq!(ones(Seat::SECOND, 1100..1120), [9, 15, 16, 17, 18]);
}

#[test]
fn a_risk_observation_is_the_same_when_the_seats_change_places() {
    let seen_by = |own: Seat, next: Seat, last: Seat| {
        let map = Map::classic();
        let position = missions::Position::new()
            .hold_all(last, map.territories(), Army::soldiers(1))
            .hold_all(next, map.territories().take(20), Army::cavalry(5))
            .hold_all(own, map.territories().take(9), Army::new(15, 0, 5))
            .mission(own, missions::Mission::Destroy { seat: last })
            .to_play(own);
        let config = missions::Config::builder().seats(3).build().unwrap();
        let engine = Engine::<Missions>::new(config.with_position(position).unwrap(), 0);
        observe::<Missions>(&engine.view(own))
    };
    let first = seen_by(Seat::FIRST, Seat::SECOND, Seat::THIRD);
    assert_eq!(first, seen_by(Seat::THIRD, Seat::FIRST, Seat::SECOND));
    assert_ne!(first, seen_by(Seat::FIRST, Seat::THIRD, Seat::SECOND));
    assert_eq!((first[8], first[9], first[42 + 9]), (1.0, 0.0, 1.0));
    assert_eq!(first[3 * 42..][..3], [0.75, 0.0, 0.5]);
}

/// The share of the commands of each built-in bot's games that their actions make exactly.
fn share_made_exactly<G: Lawful + Encode + Roster>(config: &G::Config) -> f64 {
    let (mut exact, mut all) = (0, 0);
    for name in ["rush", "planner"] {
        let mut engine = Engine::<G>::new(config.clone(), 5);
        let mut bots = vec![G::bot(name).unwrap(); engine.game().seat_count()];
        let limits = Limits::default().with_turns(20);
        engine.play(&mut bots, limits).unwrap();
        for step in Playthrough::from(engine).steps() {
            let (seat, mut game, mut dice) = (step.seat(), step.before().clone(), step.script());
            let actions = G::actions(&step.before().view(seat.into()), step.command());
            for &action in &actions {
                if !game.status().is_over() {
                    let command = G::command(&game.view(seat.into()), action).unwrap();
                    game.apply(seat, command, &mut dice, &mut Discard).unwrap();
                }
            }
            assert_ne!(game, *step.before());
            let is_same = game == *step.after();
            assert!(is_same || !actions.is_exact(), "{:?}", step.command());
            (exact, all) = (exact + u32::from(actions.is_exact()), all + 1);
        }
    }
    f64::from(exact) / f64::from(all)
}

#[test]
fn the_bots_commands_can_be_imitated() {
    assert_eq!(share_made_exactly::<Missions>(&Default::default()), 1.0);
    let share = share_made_exactly::<Risk>(&Default::default());
    assert!(share > 0.85, "{share}");
}

#[test]
fn a_count_that_is_no_share_gets_the_nearest_action_which_says_that_it_is_not_exact() {
    let map = Map::classic();
    let [from, to] = ["Peru", "Brazil"].map(|name| map.territory(name).unwrap());
    let position = classic::Position::new()
        .hold_all(Seat::SECOND, map.territories(), 1)
        .hold_all(Seat::FIRST, [from, to], 21)
        .phase(classic::Phase::Attack);
    let config = classic::Config::builder().seats(2).build().unwrap();
    let engine = Engine::<Risk>::new(config.with_position(position).unwrap(), 0);
    let view = engine.view(Seat::FIRST);
    let fortify = |armies| classic::Command::Fortify { from, to, armies };

    let [half, near] = [10, 12].map(|armies| Risk::actions(&view, fortify(armies)));
    assert_eq!(*half, *near);
    assert!(half.is_exact() && !near.is_exact());
    let resigning = Risk::actions(&view, classic::Command::Resign);
    assert!(resigning.is_empty() && !resigning.is_exact());
}

#[test]
#[should_panic(expected = "the mask has 100 places, but the game has 302 actions")]
fn a_mask_of_the_wrong_length_panics() {
    let engine = Engine::<Battleship>::new(Default::default(), 0);
    Battleship::write_mask(&engine.view(Seat::FIRST), &mut [false; 100]);
}

#[test]
#[should_panic(expected = "the buffer has 100 places, but an observation has 1120 values")]
fn an_observation_of_the_wrong_length_panics() {
    let engine = Engine::<Battleship>::new(Default::default(), 0);
    Battleship::write_observation(&engine.view(Seat::FIRST), &mut [0.0; 100]);
}
