//! A set-up position in a record.

use std::fmt::{self, Write};

use tabletop_kit::text::{Lines, ParseError, Words};

use super::{card_list, read_card};
use crate::Map;
use crate::board::BoardSetup;
use crate::classic::{Card, Phase, Position, Rules};
use crate::mission::notation::{read_goals, write_goals};
use crate::notation::{
    keyword, read_count, read_flag, read_table, read_target_and_source, write_flag,
};

/// The phases that have no more to say.
const PHASES: &[(&str, Phase)] = &[
    ("draft", Phase::Draft),
    ("set-up", Phase::SetUp),
    ("choose-capital", Phase::ChooseCapital),
    ("trade", Phase::Trade),
    ("reinforce", Phase::Reinforce),
    ("attack", Phase::Attack),
    ("fortify", Phase::Fortify),
    ("over", Phase::Over),
];

pub(super) fn write(position: &Position, rules: &Rules, out: &mut dyn Write) -> fmt::Result {
    let map = rules.map();
    write_phase(position.phase, map, out)?;
    position.board.write_lines(map, out)?;
    write_flag("has-captured", position.has_captured, out)?;
    write_flag("has-had-card-bonus", position.has_had_card_bonus, out)?;
    write_flag("has-placed-one", position.has_placed_one, out)?;
    writeln!(out, "sets-traded {}", position.sets_traded)?;
    if !position.traded.is_empty() {
        writeln!(out, "traded{}", card_list(rules, &position.traded))?;
    }
    for (seat, cards) in position.hands.iter().filter(|(_, cards)| !cards.is_empty()) {
        writeln!(out, "hand {seat}{}", card_list(rules, cards))?;
    }
    write_goals(&position.missions, out)?;
    for (seat, &capital) in &position.capitals {
        writeln!(out, "capital {seat} {}", map.show_territory(capital))?;
    }
    (position.round).map_or(Ok(()), |round| writeln!(out, "round {round}"))
}

pub(super) fn read(rules: &Rules, lines: &mut Lines<'_>) -> Result<Option<Position>, ParseError> {
    let map = rules.map();
    let Some(phase) = lines.optional("position", |words| read_phase(map, words))? else {
        return Ok(None);
    };
    Ok(Some(Position {
        phase,
        board: BoardSetup::read_lines(map, lines, read_count)?,
        has_captured: read_flag("has-captured", lines)?,
        has_had_card_bonus: read_flag("has-had-card-bonus", lines)?,
        has_placed_one: read_flag("has-placed-one", lines)?,
        sets_traded: lines.required("sets-traded", read_count)?,
        traded: lines
            .optional("traded", |words| read_cards(rules, words))?
            .unwrap_or_default(),
        hands: read_table("hand", lines, |words| {
            Ok((words.seat()?, read_cards(rules, words)?))
        })?,
        missions: read_goals(lines)?,
        capitals: read_table("capital", lines, |words| {
            Ok((words.seat()?, map.read_territory(words)?))
        })?,
        round: lines.optional("round", read_count)?,
    }))
}

fn write_phase(phase: Phase, map: &Map, out: &mut dyn Write) -> fmt::Result {
    let (word, from, to, armies) = match phase {
        Phase::MoveIn { from, to, least } => ("move-in", from, to, least),
        Phase::Defend { from, to, armies } => ("defend", from, to, armies),
        Phase::PlaceNeutral { armies } => return writeln!(out, "position place-neutral {armies}"),
        phase => return writeln!(out, "position {}", keyword(PHASES, phase)),
    };
    let (from, to) = (map.show_territory(from), map.show_territory(to));
    writeln!(out, "position {word} {to} from {from} with {armies}")
}

fn read_phase(map: &Map, words: &mut Words<'_>) -> Result<Phase, ParseError> {
    Ok(if words.take("move-in") {
        let ((from, to), least) = (read_target_and_source(map, words)?, read_count(words)?);
        Phase::MoveIn { from, to, least }
    } else if words.take("defend") {
        let ((from, to), armies) = (read_target_and_source(map, words)?, read_count(words)?);
        Phase::Defend { from, to, armies }
    } else if words.take("place-neutral") {
        let armies = read_count(words)?;
        Phase::PlaceNeutral { armies }
    } else {
        words.choice(PHASES)?
    })
}

fn read_cards(rules: &Rules, words: &mut Words<'_>) -> Result<Vec<Card>, ParseError> {
    std::iter::from_fn(|| (!words.is_empty()).then(|| read_card(rules, words))).collect()
}
