//! Changing only a secret changes nothing that another viewer is given.

use std::fmt::Write;

use battleship_core::classic::{self, Classic};
use battleship_core::shared_sea::{self, SharedSea};
use battleship_core::{Cell, Direction, Engine, Notation, Seat, Viewer};
use serde::Serialize;

use crate::support::board;

/// All that a viewer is given while these lines are sent, as text and as JSON. Each line is a
/// seat and a command, and may be refused.
fn given<G: Notation>(
    config: G::Config,
    lines: &str,
    viewer: Viewer,
    show: fn(&G::View<'_>) -> String,
) -> Vec<String>
where
    G::Event: Serialize,
{
    let mut engine = Engine::<G>::new(config, 1);
    let mut seen = vec![show(&engine.view(viewer))];
    for (seat, command) in lines.split("; ").map(|line| line.split_once(' ').unwrap()) {
        let seat: Seat = seat.parse().unwrap();
        let answer = engine.apply(seat, engine.parse(command).unwrap());
        let mut text = show(&engine.view(viewer));
        for event in engine.events_for(viewer) {
            write!(text, "{} {}", engine.show(&event), serde_json::json!(event)).unwrap();
        }
        if viewer == seat.into() {
            write!(text, "{:?} {:?}", answer.err(), engine.legal_commands(seat)).unwrap();
        }
        seen.push(text);
    }
    seen.dedup();
    seen
}

fn classic_given(config: classic::Config, lines: &str, viewer: Viewer) -> Vec<String> {
    given::<Classic>(config, lines, viewer, |view| {
        format!("{view:?} {}", serde_json::json!(view))
    })
}

fn shared_sea_given(config: shared_sea::Config, lines: &str, viewer: Viewer) -> Vec<String> {
    given::<SharedSea>(config, lines, viewer, |view| {
        format!("{view:?} {} {}", serde_json::json!(view), view.board())
    })
}

/// Whether the first seat, the second and a spectator can tell two games apart.
fn who_can_tell(given: impl Fn(usize, Viewer) -> Vec<String>) -> Vec<bool> {
    Viewer::all(2)
        .map(|viewer| given(0, viewer) != given(1, viewer))
        .collect()
}

const SHOTS: &str = "1 fire E5; 2 fire A1; 1 fire E4; 2 fire A1; 2 fire F1; 2 fire E1";

#[test]
fn how_a_classic_fleet_was_placed_and_which_ship_was_hit_stay_secret() {
    let deployments = [
        "1 place A1 across; 1 place A3 across",
        "1 place A1 down; 1 clear; 1 place A5 across; 1 place A1 down",
    ];
    let config = board("5x5", "3,2").build().unwrap();
    let play = |ending: &str| {
        who_can_tell(|game, viewer| {
            let lines = format!(
                "{}; 2 place A1 across; 2 place rest; {SHOTS}{ending}",
                deployments[game]
            );
            classic_given(config.clone(), &lines, viewer)
        })
    };
    assert_eq!(play(""), [true, false, false]);
    assert_eq!(play("; 2 resign"), [true, true, true]);
}

#[test]
fn deploying_together_tells_the_others_nothing_until_a_fleet_is_complete() {
    let config = board("5x5", "3,2").deploy(classic::DeployRule::Together);
    let config = config.build().unwrap();
    for (busy, other, expected) in [(2, 1, [false, true, false]), (1, 2, [true, false, false])] {
        let own =
            format!("{other} fire A1; {other} place A1 down; {other} place B1 down; {other} clear");
        let lines = [
            own.clone(),
            format!("{busy} place C3 across; {busy} clear; {busy} place A1 down; {own}"),
        ];
        let can_tell =
            who_can_tell(|game, viewer| classic_given(config.clone(), &lines[game], viewer));
        assert_eq!(can_tell, expected);
    }
}

#[test]
fn a_call_tells_nothing_until_its_volley_is_answered() {
    let config = board("5x5", "2,2")
        .fire(classic::FireRule::Volley)
        .name_hits(true);
    let config = config.build().unwrap();
    let can_tell = |calls: &str| {
        who_can_tell(|game, viewer| {
            let fleet = format!("2 place {} down; 2 place E1 down", ["A1", "B1"][game]);
            let lines = format!("1 place A1 down; 1 place B1 down; {fleet}; {calls}");
            classic_given(config.clone(), &lines, viewer)
        })
    };
    assert_eq!(can_tell("1 fire A1; 1 fire A1"), [false, true, false]);
    assert_eq!(can_tell("1 fire A1; 1 fire C5"), [true, true, true]);
}

#[test]
fn a_classic_set_up_position_reaches_no_view() {
    let can_tell = who_can_tell(|game, viewer| {
        let position = classic::Position::new()
            .ship(Seat::FIRST, Cell::new(0, 0), Direction::Across)
            .ship(Seat::SECOND, Cell::new(game as u8, 0), Direction::Down);
        classic_given(
            board("5x5", "3")
                .build()
                .unwrap()
                .with_position(position)
                .unwrap(),
            SHOTS,
            viewer,
        )
    });
    assert_eq!(can_tell, [false, true, false]);
}

#[test]
fn a_sinking_does_not_show_the_ships_cells() {
    let can_tell = who_can_tell(|game, viewer| {
        // A1 ends the Destroyer either way, and the hit that it does not have is the Cruiser's.
        let fleets = [
            ["1 place B1 down", "1 place A1 down"],
            ["1 place A2 across", "1 place A1 across"],
        ];
        let shots = "2 fire B1; 2 fire A2; 2 fire A1";
        let lines = format!(
            "{}; 2 place A1 across; 2 place A2 across; 1 fire E5; {shots}",
            fleets[game].join("; ")
        );
        classic_given(
            board("5x5", "3,2")
                .fire(classic::FireRule::Again)
                .build()
                .unwrap(),
            &lines,
            viewer,
        )
    });
    assert_eq!(can_tell, [true, false, false]);
}

#[test]
fn the_ships_of_hidden_sea_are_secret_and_those_of_open_sea_are_not() {
    let row = |y| (0..5).map(move |x| Cell::new(x, y));
    let can_tell = |config: shared_sea::Config| {
        who_can_tell(|game, viewer| {
            let position = shared_sea::Position::new()
                .ships(Seat::FIRST, row(0))
                .ships(Seat::SECOND, row(8 + game as u8));
            let lines = "1 place 0,9; 1 fire 5,5; 2 fire 0,0; 1 fire 0,0; 1 fire 1,0";
            shared_sea_given(
                config.clone().with_position(position).unwrap(),
                lines,
                viewer,
            )
        })
    };
    assert_eq!(
        can_tell(shared_sea::Config::hidden_sea()),
        [false, true, false]
    );
    assert_eq!(can_tell(shared_sea::Config::open_sea()), [true, true, true]);
}

#[test]
fn deploying_in_hidden_sea_tells_a_spectator_nothing() {
    let lines = [
        "1 place 0,0; 1 place 0,0; 1 place rest",
        "1 place 9,9; 1 place rest",
    ];
    let [one, other] = lines
        .map(|lines| shared_sea_given(shared_sea::Config::hidden_sea(), lines, Viewer::Spectator));
    assert_eq!(one, other);
}
