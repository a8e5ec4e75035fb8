use battleship_core::Direction::{Across, Down};
use battleship_core::classic::{Classic, Command, Config, Error, Event, FireRule, Rules};
use battleship_core::{Answer, Contact, Fleet, Notation, Outcome, Show};

use super::{MidTurn, berth, deployed, fire, place, small};
use crate::support::{ONE, THREE, TWO, Turn, cell, cells, read_config, ship, write_config};

#[test]
fn commands_have_one_notation_apart_from_case_and_spacing() {
    let rules = Rules::default();
    let commands = [
        ("place B7 across", place("B7", Across)),
        ("place J10 down", place("J10", Down)),
        ("place rest", Command::PlaceRest),
        ("clear", Command::Clear),
        ("fire A1", fire("A1")),
        ("resign", Command::Resign),
    ];
    for (text, command) in commands {
        assert_eq!(command.show(&rules).to_string(), text);
        for text in [
            text.to_uppercase(),
            format!(" {} ", text.to_lowercase().replace(' ', "\t ")),
        ] {
            assert_eq!(Classic::parse_command(&rules, &text), Ok(command));
        }
    }
}

#[test]
fn other_text_is_refused_with_what_was_wanted() {
    let refusals = [
        ("shoot A1", "`place`, `clear`, `fire` or `resign`"),
        ("fire", "a cell such as B7"),
        ("fire A0", "a cell such as B7"),
        ("fire Ｂ７", "a cell such as B7"),
        ("fire 7B", "a cell such as B7"),
        ("place A1", "`across` or `down`"),
        ("clear A1", "the end of the line"),
    ];
    for (text, wanted) in refusals {
        let refusal = Classic::parse_command(&Rules::default(), text)
            .unwrap_err()
            .to_string();
        assert!(
            refusal.starts_with(&format!("expected {wanted},")),
            "{refusal}"
        );
    }
}

const SET_UP: &str = r#"size 4x3
ship "\"Mary\" # Rose" 3
ship "小舟" 2
contact forbidden
shots salvo
position
placed 1 A1 across
placed 1 A3 across
placed 2 D1 down
placed 2 A1 down
fired 1 B2 D2
fired 2 A1
turn 2
to-play 2
shots-left 1
"#;

#[test]
fn a_config_is_written_as_lines_and_read_back() {
    let fleet = Fleet::new([("\"Mary\" # Rose", 3), ("小舟", 2)]).unwrap();
    let rules = small()
        .fleet(fleet)
        .contact(Contact::Forbidden)
        .fire(FireRule::Salvo)
        .build()
        .unwrap();
    let position = deployed()
        .shots(ONE, cells("D2 B2"))
        .shots(TWO, cells("A1"))
        .with_turn(2)
        .with_seat(TWO)
        .with_shots_left(1);
    let config = rules.clone().with_position(position).unwrap();
    assert_eq!(write_config::<Classic>(&config), SET_UP);
    let again = small().fire(FireRule::Again).build().unwrap();
    for config in [
        config,
        rules.with_position(deployed().with_resigned(TWO)).unwrap(),
        again,
        Config::default(),
    ] {
        assert_eq!(
            read_config::<Classic>(&write_config::<Classic>(&config)),
            Ok(config.clone())
        );
        assert_eq!(Classic::rules_of(&config), config.rules());
    }
}

#[test]
fn a_bad_config_is_refused_with_its_line_and_cause() {
    let faults = [
        ("4x3", "17x3", 1, "from 1 to 16"),
        ("Rose\" 3", "Rose\" 0", 2, "ship 1 must be 1 to 16"),
        ("小舟", "\\u{1b}", 3, "ship 2 needs a name"),
        ("salvo", "two", 5, "`one`, `again`, `salvo` or `volley`"),
        ("4x3", "2x2", 5, "too long"),
        ("B2 D2", "B2 7", 11, "a cell"),
        ("turn 2", "turn -1", 13, "the number of the turn"),
        ("left 1", "left 0", 15, "0 shots left"),
    ];
    for (good, bad, line, cause) in faults {
        let (at, error) = read_config::<Classic>(&SET_UP.replace(good, bad)).unwrap_err();
        assert!(
            at == line && error.to_string().contains(cause),
            "{bad}: line {at}: {error}"
        );
    }
}

#[test]
fn events_are_sentences_with_the_ships_names() {
    let (seat, berth) = (TWO, berth("B7", Down, 3));
    let shot = |answer| Event::ShotFired {
        seat,
        cell: cell("C4"),
        answer,
        shots_left: 0,
    };
    let sentences = [
        (
            Event::ShipPlaced {
                seat,
                ship: ship(3),
                berth,
            },
            "Seat 2 placed the Cruiser at B7 down.",
        ),
        (Event::BoardCleared { seat }, "Seat 2 cleared the board."),
        (
            Event::FleetDeployed { seat },
            "Seat 2 deployed the whole fleet.",
        ),
        (shot(Answer::Miss), "Seat 2 fired at C4 and missed."),
        (shot(Answer::Hit), "Seat 2 fired at C4 and hit a ship!"),
        (
            shot(Answer::Sunk(ship(5))),
            "Seat 2 fired at C4 and sank the Destroyer!",
        ),
        (
            shot(Answer::Sunk(ship(9))),
            "Seat 2 fired at C4 and sank the ship 9!",
        ),
        (Event::Resigned { seat }, "Seat 2 resigned."),
        (
            Event::ShipRevealed {
                seat,
                ship: ship(4),
                berth,
            },
            "Seat 2's Submarine lay at B7 down.",
        ),
        (
            Event::GameOver {
                outcome: Outcome::Win(ONE),
            },
            "The game is over: seat 1 wins.",
        ),
    ];
    for (event, sentence) in sentences {
        assert_eq!(event.show(&Rules::default()).to_string(), sentence);
    }
}

#[test]
fn errors_say_what_is_wrong_and_name_ships_when_they_have_the_rules() {
    let (ship, other, cell) = (ship(2), ship(1), cell("E9"));
    let messages = [
        (Error::GameOver, "the game is over"),
        (Error::NoSuchSeat { seat: THREE }, "there is no seat 3"),
        (Error::NotYourTurn { turn: TWO }, "it is seat 2's turn"),
        (Error::StillDeploying, "the fleets are not placed yet"),
        (Error::AlreadyDeployed, "the whole fleet is deployed"),
        (
            Error::OffBoard {
                cell,
                size: "4x3".parse().unwrap(),
            },
            "E9 is off the board: choose a cell from A1 to D3",
        ),
        (
            Error::PastTheEdge {
                ship,
                cell,
                direction: Down,
            },
            "the Battleship would run off the board from E9 down",
        ),
        (Error::OneCellDown { ship }, "place it across"),
        (
            Error::Overlaps { ship, other },
            "the Battleship would overlap the Carrier",
        ),
        (
            Error::Touches { ship, other },
            "the Battleship would touch the Carrier",
        ),
        (Error::TooCrowded, "clear the board"),
        (Error::AlreadyFired { cell }, "E9 has been fired at already"),
    ];
    for (error, part) in messages {
        assert!(
            error.show(&Rules::default()).to_string().contains(part),
            "{error}"
        );
    }
    assert!(
        Error::Touches { ship, other }
            .to_string()
            .starts_with("ship 2 would touch ship 1")
    );
}
