//! Commands and configs as text.

use std::convert::identity;
use std::fmt::{self, Write};

use tabletop_kit::text::{Lines, Quoted, Words};
use tabletop_kit::{Notation, ParseError, Show};

use super::position::Placement;
use super::{Classic, Command, Config, DeployRule, FireRule, Position, Rules};
use crate::notation::{GAME, keyword, read_cells, write_cells, write_optional};
use crate::progress::Moment;
use crate::{Cell, Contact, Direction, Fleet};

const CONTACT: &[(&str, Contact)] = &[
    ("allowed", Contact::Allowed),
    ("forbidden", Contact::Forbidden),
];
const FIRE: &[(&str, FireRule)] = &[
    ("one", FireRule::One),
    ("again", FireRule::Again),
    ("salvo", FireRule::Salvo),
    ("volley", FireRule::Volley),
];
const HITS: &[(&str, bool)] = &[("unnamed", false), ("named", true)];
const DEPLOY: &[(&str, DeployRule)] = &[
    ("in-turn", DeployRule::InTurn),
    ("together", DeployRule::Together),
];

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
                direction: read_direction(words)?,
            })
        } else {
            (words.choice(&[("clear", Command::Clear), ("resign", Command::Resign)]))
                .map_err(|_| words.unexpected("`place`, `clear`, `fire` or `resign`"))
        }
    }

    fn write_config(config: &Config, out: &mut dyn Write) -> fmt::Result {
        let rules = config.rules();
        writeln!(out, "size {}", rules.size())?;
        for ship in rules.fleet().ships() {
            writeln!(out, "ship {} {}", Quoted(ship.name()), ship.length())?;
        }
        writeln!(out, "contact {}", keyword(CONTACT, rules.contact()))?;
        writeln!(out, "shots {}", keyword(FIRE, rules.fire()))?;
        write_unless_default(out, "hits", HITS, rules.name_hits())?;
        write_unless_default(out, "deploy", DEPLOY, rules.deploy())?;
        config
            .position()
            .map_or(Ok(()), |position| write_position(&position, out))
    }

    fn read_config(_: u32, lines: &mut Lines<'_>) -> Result<Config, ParseError> {
        let size = lines.required("size", |words| {
            words
                .word("a size such as 10x10")?
                .parse()
                .map_err(ParseError::invalid)
        })?;
        let builder = Config::builder()
            .size(size)
            .fleet(read_fleet(lines)?)
            .contact(lines.required("contact", |words| words.choice(CONTACT))?)
            .fire(lines.required("shots", |words| words.choice(FIRE))?)
            .name_hits(read_or_default(lines, "hits", HITS)?)
            .deploy(read_or_default(lines, "deploy", DEPLOY)?);
        let config = builder.build().map_err(ParseError::invalid)?;
        match lines.optional("position", |_| Ok(()))? {
            Some(()) => config
                .with_position(read_position(lines)?)
                .map_err(ParseError::invalid),
            None => Ok(config),
        }
    }
}

fn write_unless_default<T: Default + PartialEq>(
    out: &mut dyn Write,
    setting: &str,
    choices: &[(&'static str, T)],
    value: T,
) -> fmt::Result {
    let word = (value != T::default()).then(|| keyword(choices, value));
    write_optional(out, setting, word)
}

fn read_or_default<T: Copy + Default>(
    lines: &mut Lines<'_>,
    setting: &str,
    choices: &[(&str, T)],
) -> Result<T, ParseError> {
    let value = lines.optional(setting, |words| words.choice(choices))?;
    Ok(value.unwrap_or_default())
}

fn read_cell(words: &mut Words<'_>) -> Result<Cell, ParseError> {
    words.value("a cell such as B7")
}

fn read_direction(words: &mut Words<'_>) -> Result<Direction, ParseError> {
    words.choice(&[("across", Direction::Across), ("down", Direction::Down)])
}

/// Checks the fleet again at each line, so that a fault is put down to the ship that has it.
fn read_fleet(lines: &mut Lines<'_>) -> Result<Fleet, ParseError> {
    let mut ships = Vec::new();
    let mut read_ship = |words: &mut Words<'_>| {
        ships.push((
            words.name("a ship's name")?.into_owned(),
            words.value("a ship's length")?,
        ));
        Fleet::new(ships.clone()).map_err(ParseError::invalid)
    };
    let first = lines.required("ship", &mut read_ship)?;
    Ok(lines.repeated("ship", read_ship)?.pop().unwrap_or(first))
}

fn write_position(position: &Position, out: &mut dyn Write) -> fmt::Result {
    writeln!(out, "position")?;
    for Placement {
        seat,
        cell,
        direction,
    } in &position.ships
    {
        writeln!(out, "placed {seat} {cell} {direction}")?;
    }
    write_cells(out, "fired", &position.shots, identity)?;
    (position.called.iter()).try_for_each(|cell| writeln!(out, "called {cell}"))?;
    position.moment().write(out)?;
    write_optional(out, "shots-left", position.shots_left)
}

fn read_position(lines: &mut Lines<'_>) -> Result<Position, ParseError> {
    let ships = lines.repeated("placed", |words| {
        Ok(Placement {
            seat: words.seat()?,
            cell: read_cell(words)?,
            direction: read_direction(words)?,
        })
    })?;
    let shots = read_cells(lines, "fired", read_cell)?;
    let called = lines.repeated("called", read_cell)?;
    let Moment {
        to_play,
        turn,
        resigned,
    } = Moment::read(lines)?;
    let shots_left = lines.optional("shots-left", |words| words.value("a number of shots"))?;
    Ok(Position {
        ships,
        shots,
        to_play,
        turn,
        shots_left,
        resigned,
        called,
    })
}
