//! What the records of both rule sets have in common.

use std::fmt::{self, Display, Write};

use tabletop_kit::ParseError;
use tabletop_kit::config::{FromPosition, Settings, Start};
use tabletop_kit::text::{Lines, Words};

use crate::position::GivenTurn;
use crate::{Cell, PositionError, SeatCell};

/// The game's name in a record's header.
pub(crate) const GAME: &str = "battleship";

/// Writes a config: its settings, and then any position under the line `position`.
pub(crate) fn write_config<P>(
    settings: &impl Settings,
    position: Option<P>,
    write_position: fn(&P, &mut dyn Write) -> fmt::Result,
    out: &mut dyn Write,
) -> fmt::Result {
    settings.write_lines(out)?;
    let Some(position) = position else {
        return Ok(());
    };
    writeln!(out, "position")?;
    write_position(&position, out)
}

/// Reads any position that follows the settings of these rules.
pub(crate) fn read_start<G: FromPosition<PositionError = PositionError>>(
    rules: G::Rules,
    read_position: fn(&mut Lines<'_>) -> Result<G::Position, ParseError>,
    lines: &mut Lines<'_>,
) -> Result<Start<G>, ParseError> {
    let start = Start::new(rules);
    if lines.optional("position", |_| Ok(()))?.is_none() {
        return Ok(start);
    }
    let position = read_position(lines)?;
    start.with_position(&position).map_err(ParseError::invalid)
}

/// Writes `keyword value`, if there is a value.
pub(crate) fn write_optional(
    out: &mut dyn Write,
    keyword: &str,
    value: Option<impl Display>,
) -> fmt::Result {
    value.map_or(Ok(()), |value| writeln!(out, "{keyword} {value}"))
}

/// Writes a line for each seat that has cells: the keyword, the seat and its cells.
pub(crate) fn write_cells<Name: Display>(
    out: &mut dyn Write,
    keyword: &str,
    cells: &[SeatCell],
    name: fn(Cell) -> Name,
) -> fmt::Result {
    for run in cells.chunk_by(|one, next| one.seat == next.seat) {
        write!(out, "{keyword} {}", run[0].seat)?;
        run.iter()
            .try_for_each(|item| write!(out, " {}", name(item.cell)))?;
        writeln!(out)?;
    }
    Ok(())
}

/// Reads what [`write_cells`] wrote.
pub(crate) fn read_cells(
    lines: &mut Lines<'_>,
    keyword: &str,
    read_cell: fn(&mut Words<'_>) -> Result<Cell, ParseError>,
) -> Result<Vec<SeatCell>, ParseError> {
    let mut cells = Vec::new();
    lines.repeated(keyword, |words| {
        let seat = words.seat()?;
        while !words.is_empty() {
            cells.push(SeatCell {
                seat,
                cell: read_cell(words)?,
            });
        }
        Ok(())
    })?;
    Ok(cells)
}

impl GivenTurn {
    pub(crate) fn write(self, out: &mut dyn Write) -> fmt::Result {
        write_optional(out, "turn", self.turn)?;
        write_optional(out, "to-play", self.to_play)?;
        write_optional(out, "resigned", self.resigned)
    }

    pub(crate) fn read(lines: &mut Lines<'_>) -> Result<Self, ParseError> {
        Ok(Self {
            turn: lines.optional("turn", |words| words.value("the number of the turn"))?,
            to_play: lines.optional("to-play", Words::seat)?,
            resigned: lines.optional("resigned", Words::seat)?,
        })
    }
}
