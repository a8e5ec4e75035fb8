//! The pieces of notation that both rule sets share.

use std::fmt::{self, Display, Write};

use tabletop_kit::config::{Form, lines, number};
use tabletop_kit::text::{Lines, ParseError, Words};
use tabletop_kit::{Outcome, Seat, Status};

use crate::board::{BoardPosition, Garrison};
use crate::by_index::{ByIndex, Indexed};
use crate::{MAX_SEATS, MIN_SEATS, Map, Standing, Territory};

pub(crate) fn read_count(words: &mut Words<'_>) -> Result<u32, ParseError> {
    words.value("a count")
}

/// The setting `seats`.
pub(crate) fn seats_setting<S: 'static>() -> Form<usize, S> {
    number("seats", MIN_SEATS..=MAX_SEATS).always()
}

/// The setting `last_round`.
pub(crate) fn last_round_setting<S: 'static>() -> Form<Option<u32>, S> {
    number("last-round", 1..=u32::MAX)
}

/// The setting `map`.
pub(crate) fn map_setting<S: 'static>() -> Form<Map, S> {
    lines(Map::write_lines, Map::read_lines)
        .short_default(r#""classic""#)
        .takes(r#"`classic`, or a map such as {"regions":[…],"territories":[…]}"#)
}

/// Reads `keyword`, and then a count.
pub(crate) fn read_count_after(keyword: &str, words: &mut Words<'_>) -> Result<u32, ParseError> {
    words.expect(keyword)?;
    read_count(words)
}

/// Reads `keyword`, and then a territory.
pub(crate) fn read_territory_after(
    keyword: &str,
    map: &Map,
    words: &mut Words<'_>,
) -> Result<Territory, ParseError> {
    words.expect(keyword)?;
    map.read_territory(words)
}

/// Reads `"to" from "from" with`, and gives the two in the order of travel.
pub(crate) fn read_target_and_source(
    map: &Map,
    words: &mut Words<'_>,
) -> Result<(Territory, Territory), ParseError> {
    let (to, from) = (
        map.read_territory(words)?,
        read_territory_after("from", map, words)?,
    );
    words.expect("with")?;
    Ok((from, to))
}

/// Reads a line that is just `keyword`, if it comes next, and says whether it did.
pub(crate) fn read_flag(keyword: &str, lines: &mut Lines<'_>) -> Result<bool, ParseError> {
    Ok(lines.optional(keyword, |_| Ok(()))?.is_some())
}

pub(crate) fn write_flag(keyword: &str, is_set: bool, out: &mut dyn Write) -> fmt::Result {
    if is_set {
        writeln!(out, "{keyword}")
    } else {
        Ok(())
    }
}

/// Reads the lines that start with `keyword`, each of which says something of a different key.
pub(crate) fn read_table<K: Indexed, V>(
    keyword: &str,
    lines: &mut Lines<'_>,
    read: impl Fn(&mut Words<'_>) -> Result<(K, V), ParseError>,
) -> Result<ByIndex<K, V>, ParseError> {
    let mut table = ByIndex::default();
    lines.repeated(keyword, |words| {
        let (key, value) = read(words)?;
        match table.insert(key, value) {
            None => Ok(()),
            Some(_) => Err(ParseError::invalid(format_args!(
                "an earlier `{keyword}` line says this"
            ))),
        }
    })?;
    Ok(table)
}

impl<U: Display> BoardPosition<U> {
    pub(crate) fn write_lines(&self, map: &Map, out: &mut dyn Write) -> fmt::Result {
        writeln!(out, "turn {}", self.turn)?;
        match self.status {
            Status::Turn(seat) => writeln!(out, "to-play {seat}")?,
            Status::Over(Outcome::Win(seat)) => writeln!(out, "won-by {seat}")?,
            Status::Over(Outcome::Draw) => writeln!(out, "drawn")?,
        }
        if let Some(seat) = self.first.filter(|&seat| seat != Seat::FIRST) {
            writeln!(out, "first-seat {seat}")?;
        }
        for (seat, standing) in self.standings.iter() {
            match standing {
                Standing::Playing | Standing::Neutral => {}
                Standing::Resigned => writeln!(out, "out {seat} resigned")?,
                Standing::Eliminated { by } => writeln!(out, "out {seat} eliminated by {by}")?,
            }
        }
        write_counts("reserve", &self.reserves, out)?;
        for (territory, Garrison { owner, units }) in self.territories.iter() {
            writeln!(
                out,
                "hold {owner} {} with {units}",
                map.show_territory(territory)
            )?;
        }
        Ok(())
    }

    pub(crate) fn read_lines(
        map: &Map,
        lines: &mut Lines<'_>,
        read_units: fn(&mut Words<'_>) -> Result<U, ParseError>,
    ) -> Result<Self, ParseError> {
        Ok(Self {
            turn: lines.required("turn", read_count)?,
            status: match lines.optional("won-by", Words::seat)? {
                Some(seat) => Status::Over(Outcome::Win(seat)),
                None if read_flag("drawn", lines)? => Status::Over(Outcome::Draw),
                None => Status::Turn(lines.required("to-play", Words::seat)?),
            },
            first: lines.optional("first-seat", Words::seat)?,
            standings: read_table("out", lines, |words| {
                Ok((words.seat()?, read_standing(words)?))
            })?,
            reserves: read_counts("reserve", lines)?,
            territories: read_table("hold", lines, |words| {
                let (owner, territory) = (words.seat()?, map.read_territory(words)?);
                words.expect("with")?;
                Ok((
                    territory,
                    Garrison {
                        owner,
                        units: read_units(words)?,
                    },
                ))
            })?,
        })
    }
}

fn read_standing(words: &mut Words<'_>) -> Result<Standing, ParseError> {
    if words.choice(&[("resigned", true), ("eliminated", false)])? {
        return Ok(Standing::Resigned);
    }
    words.expect("by")?;
    Ok(Standing::Eliminated { by: words.seat()? })
}

/// Writes a line for each seat whose count is not 0.
pub(crate) fn write_counts(
    keyword: &str,
    counts: &ByIndex<Seat, u32>,
    out: &mut dyn Write,
) -> fmt::Result {
    let mut counts = counts.iter().filter(|&(_, &count)| count > 0);
    counts.try_for_each(|(seat, count)| writeln!(out, "{keyword} {seat} {count}"))
}

pub(crate) fn read_counts(
    keyword: &str,
    lines: &mut Lines<'_>,
) -> Result<ByIndex<Seat, u32>, ParseError> {
    read_table(keyword, lines, |words| {
        Ok((words.seat()?, read_count(words)?))
    })
}

/// Writes a line with the keyword and the seats, if there are any.
pub(crate) fn write_seats(keyword: &str, seats: &[Seat], out: &mut dyn Write) -> fmt::Result {
    if seats.is_empty() {
        return Ok(());
    }
    out.write_str(keyword)?;
    seats.iter().try_for_each(|seat| write!(out, " {seat}"))?;
    writeln!(out)
}

pub(crate) fn read_seats(words: &mut Words<'_>) -> Result<Vec<Seat>, ParseError> {
    std::iter::from_fn(|| (!words.is_empty()).then(|| words.seat())).collect()
}
