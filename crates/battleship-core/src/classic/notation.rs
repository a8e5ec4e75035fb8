//! Commands and configs as text.

use std::convert::identity;
use std::fmt::{self, Write};

use tabletop_kit::config::{Keywords, Settings};
use tabletop_kit::text::{Lines, Words};
use tabletop_kit::{Message, Notation, ParseError, Show, msg};

use super::{Classic, Command, Config, ConfigBuilder, Error, Placement, Position, Rules};
use crate::notation::{GAME, read_cells, read_start, write_cells, write_config, write_optional};
use crate::position::GivenTurn;
use crate::{Cell, Direction};

/// The command's notation.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place { cell, direction } => write!(f, "place {cell} {direction}"),
            Self::PlaceRest => f.write_str("place rest"),
            Self::Clear => f.write_str("clear"),
            Self::Fire { cell } => write!(f, "fire {cell}"),
            Self::Resign => f.write_str("resign"),
        }
    }
}

impl Show<Rules> for Command {
    fn write(&self, _: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl Show<Rules> for Error {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message(rules))
    }

    fn message(&self, rules: &Rules) -> Message {
        self.explain(|ship| msg!("the {ship}", ship = rules.fleet().name(ship)))
    }
}

impl Notation for Classic {
    type Rules = Rules;

    const GAME: &'static str = GAME;
    const RULE_SET: &'static str = "classic";
    const RULES_VERSION: u32 = 1;

    fn rules_of(config: &Config) -> &Rules {
        config.rules()
    }

    fn read_command(_: &Rules, words: &mut Words<'_>) -> Result<Command, ParseError> {
        if words.take("fire") {
            Ok(Command::Fire {
                cell: read_cell(words)?,
            })
        } else if words.take("place") {
            if words.take("rest") {
                return Ok(Command::PlaceRest);
            }
            Ok(Command::Place {
                cell: read_cell(words)?,
                direction: Direction::read(words)?,
            })
        } else {
            (words.choice(&[("clear", Command::Clear), ("resign", Command::Resign)]))
                .map_err(|_| words.unexpected("`place`, `clear`, `fire` or `resign`"))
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
        let settings = ConfigBuilder::read_lines(lines)?;
        let rules = Rules::try_from(settings).map_err(ParseError::invalid)?;
        read_start(rules, read_position, lines).map(Config)
    }
}

/// People may type a cell in wide letters and digits, but the notation has one form.
fn read_cell(words: &mut Words<'_>) -> Result<Cell, ParseError> {
    const WANTED: &str = "a cell such as B7";
    let word = words.word(WANTED)?;
    let cell = word.parse().ok().filter(|_| word.is_ascii());
    cell.ok_or_else(|| ParseError::unexpected(WANTED, word))
}

fn write_position(position: &Position, out: &mut dyn Write) -> fmt::Result {
    for ship in &position.ships {
        writeln!(out, "placed {} {} {}", ship.seat, ship.cell, ship.direction)?;
    }
    write_cells(out, "fired", &position.shots, identity)?;
    (position.called.iter()).try_for_each(|cell| writeln!(out, "called {cell}"))?;
    write_optional(out, "first-seat", position.first)?;
    position.given_turn().write(out)?;
    write_optional(out, "shots-left", position.shots_left)
}

fn read_position(lines: &mut Lines<'_>) -> Result<Position, ParseError> {
    let ships = lines.repeated("placed", |words| {
        Ok(Placement {
            seat: words.seat()?,
            cell: read_cell(words)?,
            direction: Direction::read(words)?,
        })
    })?;
    let shots = read_cells(lines, "fired", read_cell)?;
    let called = lines.repeated("called", read_cell)?;
    let first = lines.optional("first-seat", Words::seat)?;
    let given = GivenTurn::read(lines)?;
    Ok(Position {
        ships,
        shots,
        called,
        first,
        shots_left: lines.optional("shots-left", |words| words.value("a number of shots"))?,
        to_play: given.to_play,
        turn: given.turn,
        resigned: given.resigned,
    })
}
