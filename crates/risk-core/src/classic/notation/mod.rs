//! Commands and configs as text.

mod position;

use std::fmt::{self, Display, Write};

use tabletop_kit::config::{Keywords, Settings};
use tabletop_kit::text::{Lines, ParseError, Words};
use tabletop_kit::{Notation, Show};

use super::{Card, Classic, Command, Config, ConfigBuilder, Rules, Symbol};
use crate::Territory;
use crate::notation::{read_count, read_count_after, read_target_and_source, read_territory_after};
use crate::wording::phrase;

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
            .map_or(Ok(()), |start| position::write(&start, rules, out))
    }

    fn read_config(_version: u32, lines: &mut Lines<'_>) -> Result<Config, ParseError> {
        let config = ConfigBuilder::read_lines(lines)?
            .build()
            .map_err(ParseError::invalid)?;
        match position::read(config.rules(), lines)? {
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
fn card_list(rules: &Rules, cards: &[Card]) -> impl Display {
    phrase(move |f| {
        cards.iter().try_for_each(|&card| {
            let Some((territory, symbol)) = card.territory().zip(card.symbol()) else {
                return f.write_str(" wild");
            };
            let name = rules.map().show_territory(territory);
            match card == card_called(rules, territory) {
                true => write!(f, " {name}"),
                false => write!(f, " {name} {symbol}"),
            }
        })
    })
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
