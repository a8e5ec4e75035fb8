//! Faults that engines are known for, each ruled out over whole games.

use proptest::prelude::*;
use risk_core::{
    Batch, Bot, Discard, Engine, Limits, Map, Record, Seat, Seed, Viewer, chance, play_out,
};

use crate::properties::support::{RuleSet, check, for_both, games, played, random_bots, ring};

for_both!(
    applying_a_command_never_allocates,
    junk_between_the_real_commands_changes_nothing,
    saving_and_loading_after_every_command_gives_the_same_game,
    the_same_commands_give_the_same_dice_with_or_without_bots,
    a_game_that_goes_on_and_on_is_ended_by_the_cap_as_unfinished,
    a_batch_repeats_on_any_number_of_threads_and_its_games_differ,
    a_chance_that_is_stuck_hangs_nothing,
    the_random_bot_is_legal_in_any_state_and_resigns_out_of_turn,
    the_largest_map_can_be_played,
);

fn applying_a_command_never_allocates<G: RuleSet>() {
    let large = Just(G::config(ring(200), 4));
    check(
        32,
        risk_core::kit::strategies::games::<G>(prop_oneof![7 => G::configs(), 1 => large]),
        |played| {
            let mut chance = played.record().seed().chance();
            let mut game = G::start(played.record().config(), &mut chance, &mut Discard);
            for next in played.record().moves() {
                // A clone has no spare room that the original grew.
                game = game.clone();
                let heap = allocation_counter::measure(|| {
                    game.apply(next.seat(), next.command(), &mut chance, &mut Discard)
                        .unwrap();
                    if !game.has_views_that_copy() {
                        std::hint::black_box(game.view(next.seat().into()));
                    }
                });
                prop_assert_eq!(heap.count_total, 0);
            }
            Ok(())
        },
    );
}

fn junk_between_the_real_commands_changes_nothing<G: RuleSet>() {
    let junk = prop::collection::vec((risk_core::kit::strategies::seats(), G::commands()), 50);
    check(12, (games::<G>(), junk), |(played, junk)| {
        let mut engine = Engine::replay(&played.record().prefix(0));
        for (next, &(seat, stray)) in played.record().moves().iter().zip(junk.iter().cycle()) {
            if engine
                .game()
                .clone()
                .apply(seat, stray, &mut Seed::from(0).chance(), &mut Discard)
                .is_err()
            {
                prop_assert!(engine.apply(seat, stray).is_err());
            }
            engine.apply(next.seat(), next.command()).unwrap();
        }
        prop_assert_eq!(
            (engine.events(), engine.record()),
            (played.events(), played.record())
        );
        Ok(())
    });
}

fn saving_and_loading_after_every_command_gives_the_same_game<G: RuleSet>() {
    let whole = played::<G>(G::config(ring(9), 3), 5, 15);
    let mut engine = Engine::replay(&whole.record().prefix(0));
    for next in whole.record().moves() {
        engine = Engine::replay(&engine.record().to_string().parse::<Record<G>>().unwrap());
        engine.apply(next.seat(), next.command()).unwrap();
    }
    assert!(whole.record().moves().len() > 40);
    assert_eq!(
        (engine.game(), engine.events()),
        (whole.game(), whole.events())
    );
}

fn the_same_commands_give_the_same_dice_with_or_without_bots<G: RuleSet>() {
    let with_bots = played::<G>(G::config(Map::classic(), 4), 6, 20);
    assert_eq!(
        Engine::replay(with_bots.record()).events(),
        with_bots.events()
    );
}

/// Places all that it gets, and ends its turn.
struct Hoarder;

impl<G: RuleSet> Bot<G> for Hoarder {
    fn choose(&mut self, view: &G::View<'_>, _: &mut dyn risk_core::Chance) -> G::Command {
        let mut commands = Vec::new();
        G::legal_commands(view, &mut commands);
        commands[commands.len() - 1]
    }
}

fn a_game_that_goes_on_and_on_is_ended_by_the_cap_as_unfinished<G: RuleSet>() {
    let mut engine = Engine::<G>::new(G::config(ring(8), 2), 0);
    let played = engine
        .play(&mut [Hoarder, Hoarder], Limits::default().with_turns(200))
        .unwrap();
    assert_eq!(
        (played.outcome(), played.turns(), engine.status().is_over()),
        (None, 200, false)
    );
}

fn a_batch_repeats_on_any_number_of_threads_and_its_games_differ<G: RuleSet>() {
    let batch = Batch::<G>::new(G::config(ring(6), 3), 7);
    let run = |parallel| {
        batch
            .clone()
            .parallel(parallel)
            .run(0..60, || random_bots::<G>(3))
            .unwrap()
    };
    let summary = run(false);
    assert_eq!(run(true), summary);
    assert!(
        summary.wins().iter().all(|&wins| wins > 0) && summary.lengths().count() > 5,
        "{summary:?}"
    );
}

fn a_chance_that_is_stuck_hangs_nothing<G: RuleSet>() {
    for highest in [false, true] {
        let mut stuck = chance::from_fn(|n| if highest { n - 1 } else { 0 });
        let mut game = G::start(&G::config(Map::classic(), 4), &mut stuck, &mut Discard);
        play_out(
            &mut game,
            &mut random_bots::<G>(4),
            &mut stuck,
            Limits::default().with_turns(50),
        )
        .unwrap();
        assert!(G::sample_world(&game.view(Viewer::Spectator), &mut stuck).is_ok());
    }
}

fn the_random_bot_is_legal_in_any_state_and_resigns_out_of_turn<G: RuleSet>() {
    check(32, games::<G>(), |played| {
        let (mut bot, mut chance) = (G::bot("random").unwrap(), Seed::from(0).chance());
        for game in played.states() {
            for seat in Seat::all(game.seat_count()) {
                let command = bot.choose(&game.view(seat.into()), &mut chance);
                prop_assert_eq!(command == G::RESIGN, game.status().seat() != Some(seat));
                let verdict = game.clone().apply(seat, command, &mut chance, &mut Discard);
                prop_assert!(
                    verdict.is_ok() || command == G::RESIGN,
                    "{command:?}: {verdict:?}"
                );
            }
        }
        Ok(())
    });
}

fn the_largest_map_can_be_played<G: RuleSet>() {
    let engine = played::<G>(G::config(ring(Map::MAX_TERRITORIES), 6), 8, 30);
    assert!(engine.game().turn() > 30);
    assert_eq!(
        engine.record().to_string().parse::<Record<G>>().as_ref(),
        Ok(engine.record())
    );
    assert_eq!(
        Engine::<G>::new(engine.game().as_config().unwrap(), 0).game(),
        engine.game()
    );
}
