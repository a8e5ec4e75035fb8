//! Odds and bots where a volley is called before it is answered.

use battleship_core::classic::odds::FleetOdds;
use battleship_core::classic::{Classic, Command, Config, View, bots};
use battleship_core::{Bot, Chance, Engine, Limits, Roster, Seat, Seed};

/// Calls the likeliest cell that is left, as if it had called no other.
struct Likeliest;

impl Bot<Classic> for Likeliest {
    fn choose(&mut self, view: &View<'_>, _: &mut dyn Chance) -> Command {
        let odds = FleetOdds::of(view, Seat::SECOND).unwrap();
        let any = view.target().unwrap().untried().iter().next();
        Command::Fire {
            cell: odds.likeliest().or(any).unwrap(),
        }
    }
}

#[test]
fn a_volley_called_as_a_set_beats_the_likeliest_cells() {
    let config = Config::builder()
        .size("7x7".parse().unwrap())
        .fleet("4,3,2".parse().unwrap());
    let config = config
        .fire(battleship_core::classic::FireRule::Volley)
        .name_hits(true);
    let rules = config.build().unwrap().rules().clone();
    let fleets = (0..150).map(|fleet| Seed::from(24).game(fleet));
    let total = |bot: &mut dyn Bot<Classic>| -> u32 {
        let shots = fleets
            .clone()
            .map(|fleet| bots::solo(&rules, bot, fleet).unwrap());
        shots.sum()
    };
    let likeliest = total(&mut Likeliest);
    for mut bot in [bots::density(), bots::exact()] {
        let shots = total(&mut bot);
        assert!(shots < likeliest, "{shots} against {likeliest}");
    }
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
    let config = config.fire(battleship_core::classic::FireRule::Volley);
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
fn every_bot_beats_random_or_is_random_in_both_printed_games() {
    for config in [Config::boxed(), Config::boxed_salvo()] {
        for (name, bot) in Classic::BOTS {
            let mut engine = Engine::<Classic>::new(config.clone(), 27);
            let played = engine.play(&mut [bots::random(), bot()], Limits::default());
            let winner = played.unwrap().winner().unwrap();
            assert!(winner == Seat::SECOND || *name == "random", "{name}");
        }
    }
}
