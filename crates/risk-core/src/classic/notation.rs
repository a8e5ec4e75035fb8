//! Commands and configs as text.

use std::fmt::{self, Display, Write};

use tabletop_kit::text::{Lines, ParseError, Words};
use tabletop_kit::{Notation, Show};

use super::{Card, Classic, Command, Config, Deal, Fortifying, Phase, Position, Rules};
use crate::Map;
use crate::common::board::BoardSetup;
use crate::common::notation::{
    keyword, read_count, read_seat_count, read_table, read_target_and_source, read_territory_after,
};
use crate::common::wording::phrase;

const DEALS: &[(&str, Deal)] = &[("all", Deal::All), ("draft", Deal::Draft)];
const FORTIFYING: &[(&str, Fortifying)] = &[
    ("adjacent", Fortifying::Adjacent),
    ("chain", Fortifying::Chain),
];
/// All but moving in, which has more to say.
const PHASES: &[(&str, Phase)] = &[
    ("draft", Phase::Draft),
    ("set-up", Phase::SetUp),
    ("trade", Phase::Trade),
    ("reinforce", Phase::Reinforce),
    ("attack", Phase::Attack),
    ("over", Phase::Over),
];

impl Show<Rules> for Command {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let map = rules.map();
        let name = |territory| map.show_territory(territory);
        match *self {
            Self::Claim { territory } => write!(f, "claim {}", name(territory)),
            Self::Trade { cards } => write!(f, "trade{}", card_list(map, &cards)),
            Self::Place { territory, armies } => write!(f, "place {armies} on {}", name(territory)),
            Self::Attack { from, to, armies } => {
                write!(f, "attack {} from {} with {armies}", name(to), name(from))
            }
            Self::MoveIn { armies } => write!(f, "move-in {armies}"),
            Self::Fortify { from, to, armies } => {
                write!(f, "fortify {} from {} with {armies}", name(to), name(from))
            }
            Self::EndTurn => f.write_str("end"),
            Self::Resign => f.write_str("resign"),
        }
    }
}

impl Notation for Classic {
    type Rules = Rules;

    const GAME: &'static str = "risk";
    const RULE_SET: &'static str = "classic";
    const RULES_VERSION: u32 = 1;

    fn rules_of(config: &Config) -> &Rules {
        config.rules()
    }

    fn read_command(rules: &Rules, words: &mut Words<'_>) -> Result<Command, ParseError> {
        let map = rules.map();
        Ok(if words.take("claim") {
            Command::Claim {
                territory: map.read_territory(words)?,
            }
        } else if words.take("trade") {
            let mut card = || read_card(map, words);
            Command::Trade {
                cards: [card()?, card()?, card()?],
            }
        } else if words.take("place") {
            let armies = read_count(words)?;
            Command::Place {
                territory: read_territory_after("on", map, words)?,
                armies,
            }
        } else if words.take("attack") {
            let (from, to) = read_target_and_source(map, words)?;
            Command::Attack {
                from,
                to,
                armies: read_count(words)?,
            }
        } else if words.take("move-in") {
            Command::MoveIn {
                armies: read_count(words)?,
            }
        } else if words.take("fortify") {
            let (from, to) = read_target_and_source(map, words)?;
            Command::Fortify {
                from,
                to,
                armies: read_count(words)?,
            }
        } else if words.take("end") {
            Command::EndTurn
        } else if words.take("resign") {
            Command::Resign
        } else {
            let verbs =
                "`claim`, `trade`, `place`, `attack`, `move-in`, `fortify`, `end` or `resign`";
            return Err(words.unexpected(verbs));
        })
    }

    fn write_config(config: &Config, out: &mut dyn Write) -> fmt::Result {
        let rules = config.rules();
        writeln!(out, "seats {}", rules.seat_count())?;
        writeln!(out, "deal {}", keyword(DEALS, rules.deal()))?;
        writeln!(
            out,
            "fortifying {}",
            keyword(FORTIFYING, rules.fortifying())
        )?;
        rules.map().write_lines(out)?;
        config.position().map_or(Ok(()), |position| {
            write_position(&position, rules.map(), out)
        })
    }

    fn read_config(_version: u32, lines: &mut Lines<'_>) -> Result<Config, ParseError> {
        let builder = Config::builder()
            .seats(lines.required("seats", read_seat_count)?)
            .deal(lines.required("deal", |words| words.choice(DEALS))?)
            .fortifying(lines.required("fortifying", |words| words.choice(FORTIFYING))?)
            .map(Map::read_lines(lines)?);
        let config = builder.build().map_err(ParseError::invalid)?;
        let map = config.rules().map();
        match lines.optional("position", |words| read_phase(map, words))? {
            Some(phase) => config
                .with_position(read_position(phase, map, lines)?)
                .map_err(|error| ParseError::invalid(error.show(config.rules()))),
            None => Ok(config),
        }
    }
}

/// The cards, each after a space.
fn card_list(map: &Map, cards: &[Card]) -> impl Display {
    phrase(move |f| {
        cards.iter().try_for_each(|card| match card.territory() {
            Some(territory) => write!(f, " {}", map.show_territory(territory)),
            None => f.write_str(" wild"),
        })
    })
}

fn read_card(map: &Map, words: &mut Words<'_>) -> Result<Card, ParseError> {
    if words.take("wild") {
        Ok(Card::Wild)
    } else if words.at_name() {
        map.read_territory(words).map(Card::Territory)
    } else {
        Err(words.unexpected("a territory in quotes, or `wild`"))
    }
}

fn read_cards(map: &Map, words: &mut Words<'_>) -> Result<Vec<Card>, ParseError> {
    std::iter::from_fn(|| (!words.is_empty()).then(|| read_card(map, words))).collect()
}

fn write_position(position: &Position, map: &Map, out: &mut dyn Write) -> fmt::Result {
    match position.phase {
        Phase::MoveIn { from, to, least } => {
            let (from, to) = (map.show_territory(from), map.show_territory(to));
            writeln!(out, "position move-in {to} from {from} with {least}")?;
        }
        phase => writeln!(out, "position {}", keyword(PHASES, phase))?,
    }
    position.board.write_lines(map, out)?;
    if position.has_captured {
        writeln!(out, "has-captured")?;
    }
    if position.has_had_card_bonus {
        writeln!(out, "has-had-card-bonus")?;
    }
    writeln!(out, "sets-traded {}", position.sets_traded)?;
    if !position.traded.is_empty() {
        writeln!(out, "traded{}", card_list(map, &position.traded))?;
    }
    let mut hands = position.hands.iter().filter(|(_, cards)| !cards.is_empty());
    hands.try_for_each(|(seat, cards)| writeln!(out, "hand {seat}{}", card_list(map, cards)))
}

fn read_phase(map: &Map, words: &mut Words<'_>) -> Result<Phase, ParseError> {
    if !words.take("move-in") {
        return words.choice(PHASES);
    }
    let (from, to) = read_target_and_source(map, words)?;
    Ok(Phase::MoveIn {
        from,
        to,
        least: read_count(words)?,
    })
}

fn read_position(phase: Phase, map: &Map, lines: &mut Lines<'_>) -> Result<Position, ParseError> {
    Ok(Position {
        phase,
        board: BoardSetup::read_lines(map, lines, read_count)?,
        has_captured: lines.optional("has-captured", |_| Ok(()))?.is_some(),
        has_had_card_bonus: lines.optional("has-had-card-bonus", |_| Ok(()))?.is_some(),
        sets_traded: lines.required("sets-traded", read_count)?,
        traded: lines
            .optional("traded", |words| read_cards(map, words))?
            .unwrap_or_default(),
        hands: read_table("hand", lines, |words| {
            Ok((words.seat()?, read_cards(map, words)?))
        })?,
    })
}
