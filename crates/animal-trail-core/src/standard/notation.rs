//! Commands and configs as text.

use std::fmt;

use tabletop_kit::config::Settings;
use tabletop_kit::text::{Lines, Words};

use crate::{
    AnimalTrail, Cell, Command, Config, ConfigBuilder, Notation, Outcome, ParseError, Position,
    Rules, Show, Status, Trail,
};

impl Show<Rules> for Command {
    fn write(&self, _: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Roll => "roll",
            Self::Resign => "resign",
        })
    }
}

impl Notation for AnimalTrail {
    type Rules = Rules;

    const GAME: &'static str = "trail";
    const RULE_SET: &'static str = "standard";
    const RULES_VERSION: u32 = 1;

    fn rules_of(config: &Config) -> &Rules {
        config.rules()
    }

    fn read_command(_: &Rules, words: &mut Words<'_>) -> Result<Command, ParseError> {
        words.choice(&[("roll", Command::Roll), ("resign", Command::Resign)])
    }

    fn write_config(config: &Config, out: &mut dyn fmt::Write) -> fmt::Result {
        config.rules().settings().write_lines(out)?;
        config
            .position()
            .map_or(Ok(()), |position| write_position(&position, out))
    }

    fn read_config(_version: u32, lines: &mut Lines<'_>) -> Result<Config, ParseError> {
        let config = ConfigBuilder::read_lines(lines)?
            .build()
            .map_err(ParseError::invalid)?;
        match lines.optional("position", Trail::read)? {
            Some(trail) => config
                .with_position(read_position(trail, lines)?)
                .map_err(ParseError::invalid),
            None => Ok(config),
        }
    }
}

fn write_position(position: &Position, out: &mut dyn fmt::Write) -> fmt::Result {
    let Position {
        trail,
        cells,
        scores,
        turn,
        status,
    } = position;
    writeln!(out, "position \"{trail}\"")?;
    writeln!(out, "cells {} {}", cells[0], cells[1])?;
    writeln!(out, "scores {} {}", scores[0], scores[1])?;
    match status {
        Status::Turn(seat) => writeln!(out, "turn {turn} seat {seat}"),
        Status::Over(Outcome::Win(seat)) => writeln!(out, "turn {turn} win {seat}"),
        Status::Over(Outcome::Draw) => writeln!(out, "turn {turn} draw"),
    }
}

fn read_position(trail: Trail, lines: &mut Lines<'_>) -> Result<Position, ParseError> {
    let cells = lines.required("cells", |words| {
        Ok([words.value("a cell")?, words.value("a cell")?])
    })?;
    let scores = lines.required("scores", |words| {
        Ok([words.value("a score")?, words.value("a score")?])
    })?;
    lines.required("turn", |words| {
        let turn = words.value("the number of the turn")?;
        let status = if words.take("seat") {
            Status::Turn(words.seat()?)
        } else if words.take("win") {
            Status::Over(Outcome::Win(words.seat()?))
        } else if words.take("draw") {
            Status::Over(Outcome::Draw)
        } else {
            return Err(words.unexpected("`seat`, `win` or `draw`"));
        };
        let cells = cells.map(Cell::new);
        Ok(Position {
            trail,
            cells,
            scores,
            turn,
            status,
        })
    })
}
