use battleship_core::Direction::{Across, Down};
use battleship_core::classic::{
    Classic, Command, ConfigBuilder, DeployRule, Error, Event, Position, PositionError, View,
};
use battleship_core::{Game, GameView, SampleWorld, Seed, Status, Viewer};
use serde_json::json;

use super::{deployed, fire, first_fleet, new_game, place, set_up, small, try_set_up};
use crate::support::{ONE, Play, THREE, TWO, Turn, cell, cells, ship, tampered};

fn together() -> ConfigBuilder {
    small().deploy(DeployRule::Together)
}

fn second_fleet() -> Position {
    Position::new()
        .ship(TWO, cell("D1"), Down)
        .ship(TWO, cell("A1"), Down)
}

/// Whether each seat may act, which the game, its view and its list of commands must agree on.
fn who_may_act(game: &Classic) -> [bool; 3] {
    [ONE, TWO, THREE].map(|seat| {
        let may_act = game.may_act(seat);
        assert_eq!(game.seen_by(seat).seat_to_act(), may_act.then_some(seat));
        assert_eq!(game.listed(seat).is_empty(), !may_act);
        may_act
    })
}

#[test]
fn both_seats_place_ships_in_any_order() {
    let mut game = new_game(together());
    for (seat, command) in [
        (TWO, place("A1", Across)),
        (ONE, place("A1", Across)),
        (TWO, Command::Clear),
        (TWO, place("D1", Down)),
    ] {
        assert_eq!(game.accept(seat, command).len(), 1);
        assert_eq!(
            (game.status(), who_may_act(&game)),
            (Status::Turn(ONE), [true, true, false])
        );
    }
    assert_eq!(game.seen_by(TWO).next_ship(), Some(ship(2)));
    game.accept(ONE, place("A3", Across));
    assert_eq!(
        (game.status(), who_may_act(&game)),
        (Status::Turn(TWO), [false, true, false])
    );
    game.accept(TWO, place("A1", Down));
    assert_eq!(game, set_up(together(), deployed()));
}

#[test]
fn the_first_seat_fires_first_even_if_the_second_was_ready_sooner() {
    let mut game = new_game(together());
    assert_eq!(
        game.accept(TWO, Command::PlaceRest)[2],
        Event::FleetDeployed { seat: TWO }
    );
    assert_eq!((game.turn(), who_may_act(&game)), (0, [true, false, false]));
    let view = game.seen_by(Viewer::Spectator);
    assert_eq!(
        [ONE, TWO].map(|seat| view.has_deployed(seat)),
        [false, true]
    );
    game.accept(ONE, Command::PlaceRest);
    assert_eq!((game.turn(), game.seen_by(ONE).shots_left()), (1, 1));
    assert_eq!(
        (game.status(), who_may_act(&game)),
        (Status::Turn(ONE), [true, false, false])
    );
}

#[test]
fn a_complete_fleet_stays_and_nobody_fires_until_both_are() {
    for (ready, other, position) in [(ONE, TWO, first_fleet()), (TWO, ONE, second_fleet())] {
        let game = set_up(together(), position);
        for command in [place("B2", Across), Command::PlaceRest, Command::Clear] {
            assert_eq!(game.refuse(ready, command), Error::AlreadyDeployed);
            assert_eq!(
                game.refuse(THREE, command),
                Error::NoSuchSeat { seat: THREE }
            );
        }
        assert_eq!(game.refuse(ready, fire("A1")), Error::StillDeploying);
        assert_eq!(game.refuse(other, fire("A1")), Error::StillDeploying);
    }
    assert_eq!(
        new_game(together()).refuse(TWO, fire("A1")),
        Error::StillDeploying
    );
}

#[test]
fn otherwise_only_the_seat_whose_turn_it_is_may_act() {
    assert_eq!(who_may_act(&new_game(small())), [true, false, false]);
    let firing = set_up(together(), deployed().with_seat(TWO));
    assert_eq!(who_may_act(&firing), [false, true, false]);
    assert_eq!(
        firing.refuse(ONE, fire("A1")),
        Error::NotYourTurn { turn: TWO }
    );
    for position in [
        Position::new().with_resigned(TWO),
        deployed().with_resigned(ONE),
    ] {
        assert_eq!(who_may_act(&set_up(together(), position)), [false; 3]);
    }
}

#[test]
fn a_position_may_have_ships_of_both_seats_but_no_shot() {
    let both = || second_fleet().ship(ONE, cell("A1"), Across);
    assert_eq!(
        try_set_up(small(), both()),
        Err(PositionError::SecondDeploysFirst)
    );
    assert_eq!(set_up(together(), both()).status(), Status::Turn(ONE));
    assert_eq!(
        try_set_up(together(), both().shots(ONE, cells("A1"))),
        Err(PositionError::ShotWhileDeploying)
    );
}

#[test]
fn a_fleet_that_is_complete_first_is_sampled_whole_and_any_other_as_not_begun() {
    let begun = Position::new().ship(TWO, cell("D1"), Down);
    for (position, ships) in [(begun, 0), (second_fleet(), 2)] {
        let game = set_up(together(), position);
        let world = Classic::sample_world(&game.seen_by(ONE), &mut Seed::from(1).chance()).unwrap();
        assert_eq!(world.seen_by(TWO).fleet(TWO).unwrap().len(), ships);
    }
}

#[test]
fn a_view_read_back_says_who_has_deployed_as_its_status_and_fleets_do() {
    let begun = Position::new().ship(TWO, cell("D1"), Down);
    for position in [
        begun,
        first_fleet(),
        second_fleet(),
        second_fleet().with_resigned(ONE),
        deployed(),
    ] {
        let game = set_up(together(), position);
        for view in Viewer::all(2).map(|viewer| game.view(viewer)) {
            assert_eq!(tampered(&view, &[]), Ok(view.clone()));
        }
    }
    let game = set_up(together(), second_fleet());
    for (pointer, value, cause) in [
        ("/deployed", json!(null), "who has `deployed`"),
        (
            "/rules/deploy",
            json!("in_turn"),
            "does not go with the turn",
        ),
        ("/deployed", json!([false, false]), "too many or too few"),
        ("/deployed", json!([true, false]), "cannot be to play"),
        ("/deployed", json!([true, true]), "cannot be turn 0"),
    ] {
        let refusal = tampered::<View<'_>>(&game.seen_by(TWO), &[(pointer, value)]).unwrap_err();
        assert!(refusal.contains(cause), "{pointer}: {refusal}");
    }
}
