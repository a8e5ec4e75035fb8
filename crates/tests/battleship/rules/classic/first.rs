//! Who starts.

use battleship_core::classic::{Classic, Command, Config, DeployRule, Event, First, View};
use battleship_core::{Engine, Seat, Status};
use serde_json::{from_value, json};

fn started(deploy: DeployRule) -> impl Iterator<Item = Engine<Classic>> {
    let config = Config::builder().first(First::Random).deploy(deploy);
    let config = config.build().unwrap();
    (0..200).map(move |seed| Engine::new(config.clone(), seed))
}

#[test]
fn each_seat_starts_about_half_the_games_and_an_event_says_which() {
    let firsts = started(DeployRule::InTurn).map(|engine| {
        let seat = engine.status().seat().unwrap();
        assert_eq!(engine.events(), [Event::FirstChosen { seat }]);
        seat
    });
    assert!((75..125).contains(&firsts.filter(|&seat| seat == Seat::SECOND).count()));
}

#[test]
fn the_seat_that_starts_fires_first_and_positions_and_views_keep_it() {
    for (deploy, order) in [
        (DeployRule::InTurn, [Seat::SECOND, Seat::FIRST]),
        (DeployRule::Together, [Seat::SECOND, Seat::FIRST]),
        (DeployRule::Together, [Seat::FIRST, Seat::SECOND]),
    ] {
        let engine = started(deploy).find(|it| it.view(Seat::FIRST).first() == Seat::SECOND);
        let mut engine = engine.unwrap();
        for seat in order {
            engine.apply(seat, Command::PlaceRest).unwrap();
            let config = Config::from(engine.rules().clone());
            let config = config.with_position(engine.game().position()).unwrap();
            assert_eq!(Engine::<Classic>::new(config, 1).game(), engine.game());
            let view = engine.view(seat);
            assert_eq!(from_value::<View<'_>>(json!(view)).unwrap(), view);
        }
        assert_eq!(engine.status(), Status::Turn(Seat::SECOND));
    }
}
