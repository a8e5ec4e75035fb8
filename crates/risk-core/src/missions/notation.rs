//! Commands and positions as text.

use std::fmt::{self, Write};

use tabletop_kit::config::{Keywords, Settings};
use tabletop_kit::text::{Lines, ParseError, Words};
use tabletop_kit::{Notation, Show};

use super::position::Tired;
use super::{Command, Config, ConfigBuilder, Missions, Phase, Position, Rules};
use crate::board::BoardPosition;
use crate::mission_cards::notation::{read_goals, write_goals};
use crate::notation::{
    read_count, read_count_after, read_counts, read_target_and_source, read_territory_after,
    write_counts,
};
use crate::{Army, Map};

impl Show<Rules> for Command {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |territory| rules.map().show_territory(territory);
        match *self {
            Self::Place { territory, units } => write!(f, "place {units} on {}", name(territory)),
            Self::Move { from, to, units } => {
                write!(f, "move {units} from {} to {}", name(from), name(to))
            }
            Self::Attack { from, to, squad } => {
                write!(f, "attack {} from {} with {squad}", name(to), name(from))
            }
            Self::EndTurn => f.write_str("end"),
            Self::Resign => f.write_str("resign"),
        }
    }
}

impl Notation for Missions {
    type Rules = Rules;

    const GAME: &'static str = "risk";
    const RULE_SET: &'static str = "missions";
    const RULES_VERSION: u32 = 1;

    fn rules_of(config: &Config) -> &Rules {
        config.rules()
    }

    fn read_command(rules: &Rules, words: &mut Words<'_>) -> Result<Command, ParseError> {
        let map = rules.map();
        Ok(if words.take("place") {
            let units = Army::read(words)?;
            Command::Place {
                territory: read_territory_after("on", map, words)?,
                units,
            }
        } else if words.take("move") {
            let (units, from) = (
                Army::read(words)?,
                read_territory_after("from", map, words)?,
            );
            Command::Move {
                from,
                to: read_territory_after("to", map, words)?,
                units,
            }
        } else if words.take("attack") {
            let (from, to) = read_target_and_source(map, words)?;
            Command::Attack {
                from,
                to,
                squad: Army::read(words)?,
            }
        } else if words.take("end") {
            Command::EndTurn
        } else if words.take("resign") {
            Command::Resign
        } else {
            return Err(words.unexpected("`place`, `move`, `attack`, `end` or `resign`"));
        })
    }

    fn write_config(config: &Config, out: &mut dyn Write) -> fmt::Result {
        let rules = config.rules();
        rules.settings().write_lines(out)?;
        config.position().map_or(Ok(()), |position| {
            write_position(&position, rules.map(), out)
        })
    }

    fn read_config(_version: u32, lines: &mut Lines<'_>) -> Result<Config, ParseError> {
        let config = ConfigBuilder::read_lines(lines)?
            .build()
            .map_err(ParseError::invalid)?;
        let Some(phase) = lines.optional("position", Phase::read)? else {
            return Ok(config);
        };
        let position = read_position(phase, config.rules().map(), lines)?;
        config
            .with_position(position)
            .map_err(|error| ParseError::invalid(error.show(config.rules())))
    }
}

fn write_position(position: &Position, map: &Map, out: &mut dyn Write) -> fmt::Result {
    writeln!(out, "position {}", position.phase.keyword())?;
    position.board.write_lines(map, out)?;
    for &Tired {
        territory,
        units,
        points,
    } in &position.tired
    {
        writeln!(
            out,
            "tired {units} on {} points {points}",
            map.show_territory(territory)
        )?;
    }
    write_counts("captures", &position.captures, out)?;
    write_goals(&position.missions, out)?;
    (position.round).map_or(Ok(()), |round| writeln!(out, "round {round}"))
}

fn read_position(phase: Phase, map: &Map, lines: &mut Lines<'_>) -> Result<Position, ParseError> {
    Ok(Position {
        phase,
        board: BoardPosition::read_lines(map, lines, Army::read)?,
        tired: lines.repeated("tired", |words| {
            let (units, territory) = (Army::read(words)?, read_territory_after("on", map, words)?);
            Ok(Tired {
                territory,
                units,
                points: read_count_after("points", words)?,
            })
        })?,
        captures: read_counts("captures", lines)?,
        missions: read_goals(lines)?,
        round: lines.optional("round", read_count)?,
    })
}
