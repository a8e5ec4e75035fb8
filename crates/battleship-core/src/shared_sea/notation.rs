//! Commands and configs as text.

use std::fmt::{self, Write};

use tabletop_kit::config::Settings;
use tabletop_kit::text::{Lines, Words};
use tabletop_kit::{Notation, ParseError, Show};

use super::{Command, Config, ConfigBuilder, Position, Rules, SharedSea};
use crate::Cell;
use crate::notation::{GAME, read_cells, read_start, write_cells, write_config};
use crate::position::GivenTurn;

/// The command's notation.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place { cell } => write!(f, "place {}", cell.pair()),
            Self::PlaceRest => f.write_str("place rest"),
            Self::Fire { cell } => write!(f, "fire {}", cell.pair()),
            Self::Resign => f.write_str("resign"),
        }
    }
}

impl Show<Rules> for Command {
    fn write(&self, _: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl Notation for SharedSea {
    type Rules = Rules;

    const GAME: &'static str = GAME;
    const RULE_SET: &'static str = "shared-sea";
    const RULES_VERSION: u32 = 1;

    fn rules_of(config: &Config) -> &Rules {
        config.rules()
    }

    fn read_command(_: &Rules, words: &mut Words<'_>) -> Result<Command, ParseError> {
        if words.take("fire") {
            read_cell(words).map(|cell| Command::Fire { cell })
        } else if words.take("resign") {
            Ok(Command::Resign)
        } else if !words.take("place") {
            Err(words.unexpected("`place`, `fire` or `resign`"))
        } else if words.take("rest") {
            Ok(Command::PlaceRest)
        } else {
            read_cell(words).map(|cell| Command::Place { cell })
        }
    }

    fn write_config(config: &Config, out: &mut dyn Write) -> fmt::Result {
        write_config(
            config.rules().settings(),
            config.position(),
            write_position,
            out,
        )
    }

    fn read_config(_: u32, lines: &mut Lines<'_>) -> Result<Config, ParseError> {
        let rules = Rules(ConfigBuilder::read_lines(lines)?);
        read_start(rules, read_position, lines).map(Config)
    }
}

fn read_cell(words: &mut Words<'_>) -> Result<Cell, ParseError> {
    let x = words.value("a column, x, from 0 to 9")?;
    words.expect(",")?;
    Ok(Cell::new(x, words.value("a row, y, from 0 to 9")?))
}

fn write_position(position: &Position, out: &mut dyn Write) -> fmt::Result {
    // Without the space, it is plain where one cell of a list ends and the next starts.
    let name = |cell: Cell| format!("{},{}", cell.x(), cell.y());
    write_cells(out, "afloat", &position.ships, name)?;
    write_cells(out, "wrecks", &position.wrecks, name)?;
    write_cells(out, "misses", &position.misses, name)?;
    position.given_turn().write(out)
}

fn read_position(lines: &mut Lines<'_>) -> Result<Position, ParseError> {
    let ships = read_cells(lines, "afloat", read_cell)?;
    let wrecks = read_cells(lines, "wrecks", read_cell)?;
    let misses = read_cells(lines, "misses", read_cell)?;
    let given = GivenTurn::read(lines)?;
    Ok(Position {
        ships,
        wrecks,
        misses,
        to_play: given.to_play,
        turn: given.turn,
        resigned: given.resigned,
    })
}
