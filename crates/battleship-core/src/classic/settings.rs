//! The settings, each with its lines in a record.

use std::fmt::{self, Write};

use tabletop_kit::config::{First, keyword, keywords, lines, settings};
use tabletop_kit::text::{Lines, ParseError, Quoted, Words};

use crate::{Contact, Fleet, Size};

settings! {
    /// The settings of a [`Config`](super::Config), not yet checked together.
    ///
    /// ```
    /// use battleship_core::classic::{Config, FireRule};
    /// use battleship_core::Size;
    ///
    /// let salvo = Config::builder().size(Size::new(8, 8)?).fleet("4,3,2".parse()?).fire(FireRule::Salvo);
    /// assert!(salvo.build().is_ok());
    /// assert!(Config::builder().size(Size::new(3, 3)?).build().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Hash)]
    pub struct ConfigBuilder {
        /// Each board's columns and rows, from 1 to 16.
        size: Size => lines(write_size, read_size)
            .takes(Size::JSON_FORMS)
            .short_default(r#""10x10""#);
        /// The 1 to 15 ships, each a length or as `{"name":"Sloop","length":2}`.
        fleet: Fleet => lines(write_fleet, read_fleet)
            .takes(Fleet::JSON_FORMS)
            .short_default("[5,4,3,3,2]");
        /// Whether ships may touch: `allowed`, or `forbidden` even at a corner.
        contact: Contact => keyword("contact").always();
        /// The shots in a turn: `one`; `again` after a hit; a `salvo` of one for each ship afloat;
        /// or a `volley` of as many, all called before any is answered.
        fire: FireRule => keyword("shots").always();
        /// Whether every hit names its ship.
        name_hits: bool => lines(write_name_hits, read_name_hits)
            .takes("`true` or `false`")
            .tried([false, true]);
        /// Whether the seats place their ships `in_turn` or `together`.
        deploy: DeployRule => keyword("deploy");
        /// Who places and fires first: `seat_one`, or a seat picked at `random`.
        first: First => keyword("first");
    }
}

keywords! {
    /// How many shots a seat has in a turn.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum FireRule {
        /// One shot.
        #[default]
        One = "one",
        /// One shot, and another after every hit.
        Again = "again",
        /// One shot for each of the seat's own ships that is afloat when the turn starts, each
        /// answered before the next.
        Salvo = "salvo",
        /// As many as a salvo, but all are called before any is answered. The printed rules call this
        /// Salvo.
        Volley = "volley",
    }
}

keywords! {
    /// The order in which the seats place their ships.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum DeployRule {
        /// The seat that starts places its whole fleet, and then the other does.
        #[default]
        InTurn = "in-turn",
        /// Both seats place ships in any order, and [may act](crate::Game::may_act) at once.
        Together = "together",
    }
}

fn write_size(size: &Size, out: &mut dyn Write) -> fmt::Result {
    writeln!(out, "size {size}")
}

fn read_size(lines: &mut Lines<'_>) -> Result<Size, ParseError> {
    lines.required("size", |words| {
        let size = words.word("a size such as 10x10")?;
        size.parse().map_err(ParseError::invalid)
    })
}

fn write_fleet(fleet: &Fleet, out: &mut dyn Write) -> fmt::Result {
    for ship in fleet.ships() {
        writeln!(out, "ship {} {}", Quoted(ship.name()), ship.length())?;
    }
    Ok(())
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

// Records have had the line `hits named` since 0.1.1. A new yes-or-no setting uses `flag` instead.
fn write_name_hits(&name_hits: &bool, out: &mut dyn Write) -> fmt::Result {
    if name_hits {
        writeln!(out, "hits named")?;
    }
    Ok(())
}

fn read_name_hits(lines: &mut Lines<'_>) -> Result<bool, ParseError> {
    let choices = [("unnamed", false), ("named", true)];
    let name_hits = lines.optional("hits", |words| words.choice(&choices))?;
    Ok(name_hits.unwrap_or_default())
}
