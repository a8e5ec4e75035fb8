//! The settings, each with its lines in a record.

use std::fmt::{self, Write};

use tabletop_kit::config::{First, flag, keyword, keywords, lines, settings};
use tabletop_kit::text::{Lines, ParseError, Words};

use crate::mission_cards::MissionDeck;
use crate::notation::{last_round_setting, map_setting, read_count_after, seats_setting};
use crate::{MIN_SEATS, Map, Unit, UnitTable};

settings! {
    /// The settings of a [`Config`](super::Config), not yet checked together.
    ///
    /// ```
    /// use risk_core::missions::Config;
    ///
    /// let config = Config::builder().seats(5).unique_missions(true).build()?;
    /// assert!(config.rules().settings().unique_missions);
    /// assert!(Config::builder().seats(7).build().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct ConfigBuilder {
        /// How many seats play, from 2 to 6.
        seats: usize = MIN_SEATS => seats_setting();
        /// Which territories are dealt: `all`, or `one_each` with the others left empty.
        deal: Deal => keyword("deal").always();
        /// What the units cost and can do, and their priorities; give only what differs.
        units: UnitTable => lines(write_units, read_units)
            .takes(r#"the figures that differ, such as {"cannon":{"cost":5}}"#);
        /// The mission cards, as a list.
        missions: MissionDeck => lines(MissionDeck::write_lines, MissionDeck::read_lines)
            .takes(MissionDeck::IN_JSON);
        /// Whether no two seats are dealt the same mission: `false` or `true`.
        unique_missions: bool => flag("unique-missions");
        /// The round after which most territories win, then most units; `null` is none.
        #[setter(u32, Some)]
        last_round: Option<u32> => last_round_setting();
        /// Who sets up and plays first: `seat_one`, or a seat picked at `random`.
        first: First => keyword("first");
        /// The map: `classic`, or an object with its `regions` and `territories`.
        map: Map = Map::classic() => map_setting();
    }
}

keywords! {
    /// How territories are handed out at the start.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Deal {
        /// All of them are dealt round.
        #[default]
        All = "all",
        /// Each seat is dealt one. The others start empty, and are taken by moving in.
        OneEach = "one-each",
    }
}

fn write_units(table: &UnitTable, out: &mut dyn Write) -> fmt::Result {
    for unit in Unit::ALL {
        let (cost, points) = (table.cost(unit), table.movement(unit));
        let (lowest, highest) = table.power(unit).into_inner();
        writeln!(
            out,
            "unit {unit} cost {cost} power {lowest} to {highest} movement {points}"
        )?;
    }
    for (side, [a, b, c]) in [
        ("attack", table.attack_order()),
        ("defence", table.defence_order()),
    ] {
        writeln!(out, "{side}-order {a} {b} {c}")?;
    }
    Ok(())
}

fn read_units(lines: &mut Lines<'_>) -> Result<UnitTable, ParseError> {
    let mut table = UnitTable::builder();
    for unit in Unit::ALL {
        table = lines.required("unit", |words| {
            words.expect(unit.noun(1))?;
            Ok(table
                .cost(unit, read_count_after("cost", words)?)
                .power(
                    unit,
                    read_count_after("power", words)?..=read_count_after("to", words)?,
                )
                .movement(unit, read_count_after("movement", words)?))
        })?;
    }
    let order =
        |words: &mut Words<'_>| Ok([Unit::read(words)?, Unit::read(words)?, Unit::read(words)?]);
    table
        .attack_order(lines.required("attack-order", order)?)
        .defence_order(lines.required("defence-order", order)?)
        .build()
        .map_err(ParseError::invalid)
}
