//! Odds and bots where a volley is called before it is answered.

use battleship_core::classic::odds::FleetOdds;
use battleship_core::classic::{Classic, Command, Config, FireRule, bots};
use battleship_core::{Engine, Limits, Roster, Seat};

use crate::bots::strength::mean_shots;

/// Calling the five likeliest cells, each as if it were the only one, needs about 54.5.
#[test]
fn density_needs_at_most_53_shots_in_volleys_of_five() {
    let (mean, error) = mean_shots(Config::boxed_salvo().rules(), bots::density, 400);
    assert!(mean + 3.0 * error <= 53.0, "{mean} ± {error}");
}

#[test]
fn the_first_volley_is_spread_over_the_board() {
    for bot in [bots::density, bots::exact] {
        let mut engine = Engine::<Classic>::new(Config::boxed_salvo(), 25);
        engine
            .play(&mut [bot(), bot()], Limits::default().with_turns(1))
            .unwrap();
        let view = engine.view(Seat::FIRST);
        let shots = view.chart(Seat::SECOND).unwrap().shots();
        assert_eq!(shots.len(), 5);
        for (at, (one, _)) in shots.iter().enumerate() {
            for (other, _) in &shots[..at] {
                assert!(
                    one.x().abs_diff(other.x()) + one.y().abs_diff(other.y()) > 1,
                    "{shots:?}"
                );
            }
        }
    }
}

#[test]
fn a_call_changes_no_chance_but_is_not_the_likeliest_cell_again() {
    let config = Config::builder()
        .size("5x5".parse().unwrap())
        .fleet("3,2".parse().unwrap());
    let config = config.fire(FireRule::Volley);
    let mut engine = Engine::<Classic>::new(config.build().unwrap(), 26);
    Seat::all(2).for_each(|seat| drop(engine.apply(seat, Command::PlaceRest)));
    let before = FleetOdds::of(&engine.view(Seat::FIRST), Seat::SECOND).unwrap();
    let cell = before.likeliest().unwrap();
    engine.apply(Seat::FIRST, Command::Fire { cell }).unwrap();
    let after = FleetOdds::of(&engine.view(Seat::FIRST), Seat::SECOND).unwrap();
    assert_eq!(
        (after.layouts(), after.covering(cell)),
        (before.layouts(), before.covering(cell))
    );
    assert_ne!(after.likeliest(), Some(cell));
}

#[test]
fn every_bot_finishes_both_printed_games_and_the_others_beat_random() {
    for config in [Config::boxed(), Config::boxed_salvo()] {
        for (name, bot) in Classic::BOTS {
            let mut engine = Engine::<Classic>::new(config.clone(), 27);
            let played = engine.play(&mut [bots::random(), bot()], Limits::default());
            let winner = played.unwrap().winner().unwrap();
            assert!(winner == Seat::SECOND || *name == "random", "{name}");
        }
    }
}
