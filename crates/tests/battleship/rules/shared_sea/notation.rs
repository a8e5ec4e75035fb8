use battleship_core::shared_sea::{Command, Config, Error, Event, Rules, SharedSea, ShotResult};
use battleship_core::{Cell, Notation, Outcome, Show};

use super::{fire, last_ships, place};
use crate::support::{ONE, TWO, Turn, read_config, write_config};

#[test]
fn each_result_has_a_sentence_for_the_persons_shot_and_one_for_the_computers() {
    let sentences = [ShotResult::EnemyShip, ShotResult::OwnShip, ShotResult::Miss]
        .map(|result| (result.when_person_fired(), result.when_computer_fired()));
    let expected = [
        (
            "Boom! You sank an enemy ship.",
            "The computer sank one of your ships.",
        ),
        (
            "Oh no! You sank one of your own ships.",
            "The computer sank one of its own ships.",
        ),
        ("Sorry, you missed.", "The computer missed."),
    ];
    assert_eq!(sentences, expected);
}

#[test]
fn a_command_names_a_cell_as_column_then_row() {
    let rules = Rules::default();
    let commands = [
        ("place 3, 4", place(3, 4)),
        ("place rest", Command::PlaceRest),
        ("fire 9, 0", fire(9, 0)),
        ("resign", Command::Resign),
    ];
    for (text, command) in commands {
        assert_eq!(command.show(&rules).to_string(), text);
        assert_eq!(SharedSea::parse_command(&rules, text), Ok(command));
        assert_eq!(
            SharedSea::parse_command(&rules, &text.to_uppercase().replace(", ", ",")),
            Ok(command)
        );
    }
    for text in [
        "",
        "3, 4",
        "fire",
        "fire 3 4",
        "fire -1, 0",
        "fire 0, 4294967295",
        "place D5",
        "resign now",
    ] {
        assert!(SharedSea::parse_command(&rules, text).is_err(), "{text}");
    }
}

#[test]
fn a_config_is_written_as_lines_and_read_back() {
    let position = last_ships()
        .misses(TWO, [Cell::new(7, 3)])
        .with_turn(10)
        .with_resigned(ONE);
    let set_up = "sea hidden\nposition\nafloat 1 0,0\nafloat 2 0,9\nwrecks 1 1,0 2,0 3,0 4,0\n\
                  wrecks 2 1,9 2,9 3,9 4,9\nmisses 2 7,3\nturn 10\nresigned 1\n";
    for (config, text) in [
        (Config::open_sea(), "sea open\n"),
        (
            Config::hidden_sea().with_position(position).unwrap(),
            set_up,
        ),
    ] {
        assert_eq!(write_config::<SharedSea>(&config), text);
        assert_eq!(SharedSea::rules_of(&config), config.rules());
        assert_eq!(read_config::<SharedSea>(text), Ok(config));
    }
    let (_, refusal) = read_config::<SharedSea>(&set_up.replace("7,3", "0,0")).unwrap_err();
    assert!(refusal.to_string().starts_with("0, 0 is used twice"));
}

#[test]
fn events_and_errors_are_sentences() {
    let (seat, cell, rules) = (TWO, Cell::new(3, 4), Rules::default());
    let shot = |result| Event::ShotFired { seat, cell, result };
    let sentences = [
        (
            Event::ShipDeployed {
                seat,
                cell: Some(cell),
            },
            "Seat 2 deployed a ship at 3, 4.",
        ),
        (
            Event::ShipDeployed { seat, cell: None },
            "Seat 2 deployed a ship.",
        ),
        (
            Event::ShipHidden { seat, cell },
            "Seat 2 hid that ship at 3, 4.",
        ),
        (
            Event::FleetDeployed { seat },
            "Seat 2 deployed the whole fleet.",
        ),
        (
            shot(ShotResult::EnemyShip),
            "Seat 2 fired at 3, 4 and sank an enemy ship.",
        ),
        (
            shot(ShotResult::OwnShip),
            "Seat 2 fired at 3, 4 and sank a friendly ship.",
        ),
        (shot(ShotResult::Miss), "Seat 2 fired at 3, 4 and missed."),
        (Event::Resigned { seat }, "Seat 2 resigned."),
        (
            Event::ShipRevealed { seat, cell },
            "Seat 2 had a ship at 3, 4.",
        ),
        (
            Event::GameOver {
                outcome: Outcome::Win(ONE),
            },
            "The game is over: seat 1 wins.",
        ),
    ];
    for (event, sentence) in sentences {
        assert_eq!(event.show(&rules).to_string(), sentence);
    }
    assert_eq!(
        Error::Wreck { cell }.show(&rules).to_string(),
        "there is a wreck at 3, 4: choose another cell"
    );
}
