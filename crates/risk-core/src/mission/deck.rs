//! The missions that can be dealt.

use tabletop_kit::Seat;

use super::card::PRINTED_TERRITORIES;
use super::{CardGoal, Mission, MissionCard};
use crate::arena::Arena;
use crate::region_list::RegionList;
use crate::{ConfigError, MAX_SEATS, Map};

/// The cards from which missions are drawn. A card that is there twice is twice as likely.
///
/// In `missions` each seat draws from the whole deck, so two seats can have the same mission unless
/// `unique_missions` is set. In `classic` no card is dealt twice.
///
/// ```
/// use risk_core::missions::{Config, MissionCard, MissionDeck};
///
/// let deck = MissionDeck::empty()
///     .with(MissionCard::destroy().for_seats(3..=6))
///     .with(MissionCard::garrisoned_territories(18, 2))
///     .with(MissionCard::regions(2));
/// let config = Config::builder().seats(4).missions(deck).build()?;
/// # Ok::<(), risk_core::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[must_use]
pub struct MissionDeck(Vec<MissionCard>);

impl MissionDeck {
    /// The most cards that a deck can have.
    pub const MAX_CARDS: usize = 256;

    /// What a setting with a deck takes, for an error.
    pub(crate) const IN_JSON: &str =
        r#"a list of mission cards, such as [{"goal":"destroy"},{"goal":{"hold":"world"}}]"#;

    /// A deck with no card: every seat plays a plain war of conquest.
    pub fn empty() -> Self {
        Self(Vec::new())
    }

    /// The fourteen printed cards of Secret Mission, which name the regions of the classic map.
    pub fn printed() -> Self {
        let map = Map::classic();
        let named = [
            (["Asia", "South America"], 0),
            (["Asia", "Africa"], 0),
            (["North America", "Africa"], 0),
            (["North America", "Australia"], 0),
            (["Europe", "Australia"], 1),
            (["Europe", "South America"], 1),
        ];
        let named = named.into_iter().filter_map(|(names, others)| {
            let regions = RegionList::new(names.into_iter().filter_map(|name| map.region(name)))?;
            Some(Mission::NamedRegions { regions, others }.into())
        });
        let counted = [
            MissionCard::territories(PRINTED_TERRITORIES),
            MissionCard::garrisoned_territories(18, 2),
        ];
        let destroy = Seat::all(MAX_SEATS).map(MissionCard::destroy_seat);
        named.chain(counted).chain(destroy).collect()
    }

    /// Adds a card.
    pub fn with(mut self, card: MissionCard) -> Self {
        self.0.push(card);
        self
    }

    /// The cards, in order.
    pub fn cards(&self) -> &[MissionCard] {
        &self.0
    }

    /// What the cards ask for in one game, without those for other numbers of seats and those that
    /// need more than the map has.
    pub(crate) fn goals(&self, arena: &Arena) -> Result<Box<[CardGoal]>, ConfigError> {
        if self.0.len() > Self::MAX_CARDS {
            let cards = self.0.len();
            return Err(ConfigError::TooManyMissions { cards });
        }
        for (index, card) in self.0.iter().enumerate() {
            card.check(index + 1)?;
        }
        Ok(self
            .0
            .iter()
            .filter_map(|card| card.goal_in(arena))
            .collect())
    }
}

/// The eight missions of the `missions` rule set.
impl Default for MissionDeck {
    fn default() -> Self {
        Self(vec![
            MissionCard::destroy().for_seats(3..=6),
            MissionCard::world().for_seats(2..=3),
            MissionCard::regions_and_territories(3, 18),
            MissionCard::garrisoned_regions(3, 2).for_seats(3..=6),
            MissionCard::territories(30).for_seats(2..=3),
            MissionCard::territories(24).for_seats(4..=5),
            MissionCard::territories(21).for_seats(6..=6),
            MissionCard::largest_region(),
        ])
    }
}

impl FromIterator<MissionCard> for MissionDeck {
    fn from_iter<I: IntoIterator<Item = MissionCard>>(cards: I) -> Self {
        Self(cards.into_iter().collect())
    }
}
