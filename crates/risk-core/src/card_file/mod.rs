//! Reading the card files of Domination.

mod lines;
mod report;

use std::collections::BTreeMap;

use tabletop_kit::text;

use crate::MapFile;
use crate::card::Card;
use crate::deck::Deck;
use crate::map::file::sections::Sections;
use crate::mission_cards::{MissionCard, MissionDeck};
use crate::sort::CompactSort;
use lines::{CardLine, MissionLine};
pub use report::{CardFileError, CardWarning};

const SECTIONS: [&str; 2] = ["cards", "missions"];

/// The deck and the missions of a Domination `.cards` file, with whatever was odd about it.
///
/// It names territories and regions by their numbers in a map file, and that file
/// [names it](MapFile::card_file).
///
/// ```
/// use risk_core::classic::{Config, Goal};
/// use risk_core::{CardFile, Map, MapFile};
///
/// let text = "
///     [cards]
///     Infantry 1
///     Cannon 2
///     wildcard
///     [missions]
///     0  0 0   2 6 *  Two named regions, and any third
///     0 18 2   0 0 0  18 territories with 2 armies on each
///     3 24 1   0 0 0  Destroy seat 3, or else hold 24 territories
/// ";
/// let map = MapFile::from(Map::classic());
/// let cards = CardFile::from_bytes(text.as_bytes(), &map)?;
/// let config = Config::builder()
///     .seats(3)
///     .goal(Goal::Missions)
///     .map(map.into_map())
///     .deck(cards.deck().clone())
///     .missions(cards.missions().clone())
///     .build()?;
/// assert_eq!(config.rules().settings().deck.wild_cards(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardFile {
    deck: Deck,
    missions: MissionDeck,
    warnings: Vec<CardWarning>,
}

impl CardFile {
    /// The size of the largest file that is read: 1 MiB.
    pub const MAX_BYTES: usize = MapFile::MAX_BYTES;

    /// Reads a file in UTF-8, UTF-16 or Latin-1, for a map. A config on that map accepts its decks.
    ///
    /// # Errors
    ///
    /// If the file is too large, of another kind or malformed, or has more cards than a [`Deck`] or
    /// a [`MissionDeck`] can hold. The error names the line.
    pub fn from_bytes(bytes: &[u8], map: &MapFile) -> Result<Self, CardFileError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(CardFileError::TooLarge);
        }
        let text = text::decode_or_windows_1252(bytes);
        let sections = Sections::new(&text);
        if SECTIONS.iter().all(|name| sections.start(name).is_none()) {
            let line = sections.first_line();
            return Err(CardFileError::NotACardFile { line });
        }
        let mut warnings = Vec::from_iter(card_outside_sections(&sections));
        let deck = read_deck(&sections, map, &mut warnings)?;
        let missions = read_missions(&sections, map, &mut warnings)?;
        warnings.compact_sort_by_key(CardWarning::line);
        Ok(Self {
            deck,
            missions,
            warnings,
        })
    }

    /// The cards that are traded, for `classic`.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The missions, for either rule set. Their counts are not scaled, and there may be none.
    pub fn missions(&self) -> &MissionDeck {
        &self.missions
    }

    /// What the author may not have meant, in the order of the lines.
    pub fn warnings(&self) -> &[CardWarning] {
        &self.warnings
    }
}

/// The first card or mission under a heading that is missing or misspelt.
fn card_outside_sections(sections: &Sections<'_>) -> Option<CardWarning> {
    let is_a_card = |text| CardLine::read(text).is_some() || MissionLine::read(text).is_some();
    let first = sections
        .outside(&SECTIONS)
        .find(|&(_, text)| is_a_card(text));
    first.map(|(line, _)| CardWarning::OutsideSections { line })
}

fn read_deck(
    sections: &Sections<'_>,
    map: &MapFile,
    warnings: &mut Vec<CardWarning>,
) -> Result<Deck, CardFileError> {
    let (mut cards, mut copies) = (Vec::new(), BTreeMap::new());
    for (entry, count) in sections
        .entries("cards", CardLine::EXPECTED, CardLine::read)
        .zip(1..)
    {
        let (line, entry) = entry?;
        if count > Deck::MAX_CARDS {
            return Err(CardFileError::TooManyCards { line });
        }
        let CardLine::Country(symbol, country) = entry else {
            cards.push(Card::Wild);
            continue;
        };
        let Some(&territory) = map.numbers().territories.get(&country) else {
            warnings.push(CardWarning::UnknownCountry { line, country });
            continue;
        };
        let card = Card::new(territory, symbol);
        let copies = copies.entry(card).and_modify(|it| *it += 1).or_insert(1);
        if *copies > Deck::MAX_COPIES {
            return Err(CardFileError::TooManyCopies { line });
        }
        cards.push(card);
    }
    Ok(cards.into_iter().collect())
}

fn read_missions(
    sections: &Sections<'_>,
    map: &MapFile,
    warnings: &mut Vec<CardWarning>,
) -> Result<MissionDeck, CardFileError> {
    let mut cards = Vec::new();
    let entries = sections.entries("missions", MissionLine::EXPECTED, MissionLine::read);
    for (entry, count) in entries.zip(1..) {
        let (line, entry) = entry?;
        if count > MissionDeck::MAX_CARDS {
            return Err(CardFileError::TooManyMissions { line });
        }
        let (mission, is_whole) = lines::mission_on_map(&entry, map);
        warnings.extend(match mission {
            None => Some(CardWarning::ImpossibleMission { line }),
            Some(_) => (!is_whole).then_some(CardWarning::ImpossibleAlternative { line }),
        });
        cards.extend(mission.map(|mission| MissionCard::from(mission).unscaled()));
    }
    Ok(cards.into_iter().collect())
}
