use std::cell::Cell;

use animal_trail_core::laws::Checker;
use animal_trail_core::{
    AnimalTrail, Command, Config, Discard, Engine, Event, Game, Outcome, Seat, Seed, Status,
    Viewer, strategies,
};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::properties::seeded;

#[test]
fn the_laws_hold() {
    let tried = Checker::<AnimalTrail>::new().games(200).run().unwrap();
    assert!(tried.finished() > 80 && tried.set_up() > 20, "{tried:?}");
    assert!(
        tried.refusals() > 1000 && tried.worlds() > 1000,
        "{tried:?}"
    );
}

#[test]
fn generated_games_reach_every_kind_of_end() {
    let seen = Cell::new([0; 4]);
    let count = |game: strategies::Playthrough<AnimalTrail>| {
        let mut counts = seen.get();
        for event in game.events() {
            match event {
                Event::GameOver {
                    outcome: Outcome::Win(seat),
                } => counts[seat.index()] += 1,
                Event::GameOver {
                    outcome: Outcome::Draw,
                } => counts[2] += 1,
                Event::Resigned { .. } => counts[3] += 1,
                _ => {}
            }
        }
        seen.set(counts);
        Ok(())
    };
    TestRunner::new(seeded(400))
        .run(&strategies::games(), count)
        .unwrap();
    assert!(seen.get().iter().all(|&games| games >= 3), "{seen:?}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn positions_stay_on_the_trail(game in strategies::games()) {
        for state in game.states() {
            let view = state.view(Viewer::Spectator);
            for player in view.players() {
                prop_assert!(player.position() <= view.trail().finish());
            }
        }
    }

    #[test]
    fn the_events_alone_give_the_places_and_scores(game in strategies::games()) {
        let standing = |state: &AnimalTrail| {
            state.view(Viewer::Spectator).players().map(|it| (it.position(), it.score()))
        };
        let mut told = standing(&game.states().next().unwrap());
        for &event in game.events() {
            match event {
                Event::Rolled { seat, to, .. } | Event::FeatureMet { seat, to, .. } => {
                    told[seat.index()].0 = to;
                }
                Event::Sighted { seat, points, .. } | Event::Finished { seat, bonus: points, .. } => {
                    told[seat.index()].1 += points;
                }
                _ => {}
            }
        }
        prop_assert_eq!(told, standing(game.game()));
    }

    #[test]
    fn junk_and_reloading_between_the_commands_change_nothing(game in strategies::games()) {
        let record = game.record();
        let mut engine = Engine::replay(&record.prefix(0));
        for next in record.moves() {
            let idle = engine.status().seat().unwrap().opponent();
            prop_assert!(engine.apply(idle, Command::Roll).is_err());
            prop_assert!(engine.apply(Seat::THIRD, Command::Resign).is_err());
            engine.apply(next.seat(), next.command()).unwrap();
            engine = Engine::replay(&engine.record().to_string().parse().unwrap());
        }
        prop_assert_eq!(engine.events(), game.events());
    }
}

#[test]
fn applying_a_command_does_not_allocate() {
    let mut chance = Seed::from(3).chance();
    let mut game = AnimalTrail::start(&Config::default(), &mut chance, &mut Discard);
    let counted = allocation_counter::measure(|| {
        while let Status::Turn(seat) = game.status() {
            game.apply(seat, Command::Roll, &mut chance, &mut Discard)
                .unwrap();
        }
    });
    assert_eq!(counted.count_total, 0);
}
