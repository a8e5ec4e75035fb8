//! Commands and positions as text.

use std::fmt::{self, Write};

use tabletop_kit::config::{Keywords, Settings};
use tabletop_kit::text::{Lines, ParseError, Words};
use tabletop_kit::{Notation, Show};

use super::{Card, Classic, Command, Config, ConfigBuilder, Phase, Position, Rules, Symbol};
use crate::mission_cards::notation::{read_goals, write_goals};
use crate::notation::{
    read_count, read_count_after, read_flag, read_seats, read_table, read_target_and_source,
    read_territory_after, write_flag, write_seats,
};
use crate::{BoardPosition, Map, Territory};

impl Show<Rules> for Command {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let map = rules.map();
        let name = |territory| map.show_territory(territory);
        match *self {
            Self::Claim { territory } => write!(f, "claim {}", name(territory)),
            Self::Trade { cards } => write!(f, "trade{}", card_list(rules, &cards)),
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
            Self::Defend { dice } => write!(f, "defend with {dice}"),
            Self::ChooseCapital { territory } => write!(f, "capital {}", name(territory)),
        }
    }
}

impl Notation for Classic {
    type Rules = Rules;

    const GAME: &'static str = "risk";
    const RULE_SET: &'static str = "classic";
    const RULES_VERSION: u32 = 2;

    fn rules_of(config: &Config) -> &Rules {
        config.rules()
    }

    /// In version 1 the order of a trade's cards did not count: the two extra armies went by map order.
    fn upgrade(version: u32, mut command: Command) -> Command {
        if let (1, Command::Trade { cards }) = (version, &mut command) {
            *cards = Card::in_order(*cards);
        }
        command
    }

    fn read_command(rules: &Rules, words: &mut Words<'_>) -> Result<Command, ParseError> {
        let map = rules.map();
        Ok(if words.take("claim") {
            Command::Claim {
                territory: map.read_territory(words)?,
            }
        } else if words.take("trade") {
            let mut card = || read_card(rules, words);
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
        } else if words.take("defend") {
            Command::Defend {
                dice: read_count_after("with", words)?,
            }
        } else if words.take("capital") {
            Command::ChooseCapital {
                territory: map.read_territory(words)?,
            }
        } else if words.take("end") {
            Command::EndTurn
        } else if words.take("resign") {
            Command::Resign
        } else {
            let verbs = "`claim`, `capital`, `trade`, `place`, `attack`, `defend`, `move-in`, `fortify`, `end` or `resign`";
            return Err(words.unexpected(verbs));
        })
    }

    fn write_config(config: &Config, out: &mut dyn Write) -> fmt::Result {
        let rules = config.rules();
        rules.settings().write_lines(out)?;
        config
            .position()
            .map_or(Ok(()), |start| write_position(&start, rules, out))
    }

    fn read_config(_version: u32, lines: &mut Lines<'_>) -> Result<Config, ParseError> {
        let config = ConfigBuilder::read_lines(lines)?
            .build()
            .map_err(ParseError::invalid)?;
        match read_position(config.rules(), lines)? {
            Some(position) => config
                .with_position(position)
                .map_err(|error| ParseError::invalid(error.show(config.rules()))),
            None => Ok(config),
        }
    }
}

/// The card that a territory's name alone stands for: the first that the deck has of it.
fn card_called(rules: &Rules, territory: Territory) -> Card {
    let mut cards = Symbol::ALL
        .into_iter()
        .map(|symbol| Card::new(territory, symbol));
    cards
        .find(|&card| rules.cards().contains(card))
        .unwrap_or(Card::Territory(territory))
}

/// The cards, each after a space, and with its symbol only where its name is not enough.
fn card_list(rules: &Rules, cards: &[Card]) -> String {
    let name = |territory| rules.map().show_territory(territory);
    let word = |&card: &Card| match card.territory().zip(card.symbol()) {
        None => " wild".to_owned(),
        Some((shown, _)) if card == card_called(rules, shown) => format!(" {}", name(shown)),
        Some((shown, symbol)) => format!(" {} {symbol}", name(shown)),
    };
    cards.iter().map(word).collect()
}

fn read_card(rules: &Rules, words: &mut Words<'_>) -> Result<Card, ParseError> {
    if words.take("wild") {
        return Ok(Card::Wild);
    }
    if !words.at_name() {
        return Err(words.unexpected("a territory in quotes, or `wild`"));
    }
    let territory = rules.map().read_territory(words)?;
    Ok(
        match Symbol::KEYWORDS.iter().find(|(word, _)| words.take(word)) {
            Some(&(_, symbol)) => Card::new(territory, symbol),
            None => card_called(rules, territory),
        },
    )
}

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

fn write_position(position: &Position, rules: &Rules, out: &mut dyn Write) -> fmt::Result {
    let map = rules.map();
    write_phase(position.phase, map, out)?;
    position.board.write_lines(map, out)?;
    write_seats("left-team", &position.left_team, out)?;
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
    for (seat, &capital) in position.capitals.iter() {
        writeln!(out, "capital {seat} {}", map.show_territory(capital))?;
    }
    (position.round).map_or(Ok(()), |round| writeln!(out, "round {round}"))
}

fn read_position(rules: &Rules, lines: &mut Lines<'_>) -> Result<Option<Position>, ParseError> {
    let map = rules.map();
    let Some(phase) = lines.optional("position", |words| read_phase(map, words))? else {
        return Ok(None);
    };
    Ok(Some(Position {
        phase,
        board: BoardPosition::read_lines(map, lines, read_count)?,
        left_team: lines.optional("left-team", read_seats)?.unwrap_or_default(),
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
        phase => {
            let mut words = PHASES.iter().filter(|&&(_, known)| known == phase);
            return words.try_for_each(|(word, _)| writeln!(out, "position {word}"));
        }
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
