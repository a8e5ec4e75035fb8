//! The public settings of a game.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use tabletop_kit::Seat;

use super::variants::{capitals, deck, last_round, neutral, secret_missions, set_up};
use super::{Cards, ConfigBuilder, Deck, Fortifying, Goal, Mission, Sets};
use crate::arena::Arena;
use crate::{ConfigError, Map, Region};

/// The settings that every seat knows.
///
/// A [`Config`](super::Config) makes them. Clones share one copy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "ConfigBuilder", into = "ConfigBuilder")
)]
pub struct Rules(Arc<Checked>);

/// The settings as they were given, and what follows from them.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Checked {
    settings: ConfigBuilder,
    arena: Arena,
    cards: Cards,
    mission_cards: Box<[Mission]>,
}

impl Rules {
    /// The settings, as they were given.
    #[inline]
    pub fn settings(&self) -> &ConfigBuilder {
        &self.0.settings
    }

    /// The map, whose territories are also those of the cards.
    #[inline]
    pub fn map(&self) -> &Map {
        &self.0.arena.map
    }

    /// How many seats play, from 2 to 6. A neutral side is not among them.
    #[inline]
    pub fn seat_count(&self) -> usize {
        self.0.arena.seat_count
    }

    /// How far armies can go when a seat fortifies, and how often.
    #[inline]
    pub fn fortifying(&self) -> Fortifying {
        self.0.settings.fortifying
    }

    /// What the seats play for.
    #[inline]
    pub fn goal(&self) -> Goal {
        self.0.settings.goal
    }

    /// What each mission card in the game would mean to a seat, in the deck's order. There are none
    /// unless the goal is missions.
    pub fn missions_for(&self, seat: Seat) -> impl Iterator<Item = Mission> + Clone {
        self.0
            .mission_cards
            .iter()
            .map(move |card| card.for_holder(seat))
    }

    /// How many capitals of others win beside a seat's own, unless that takes all.
    pub fn capitals_to_take(&self) -> Option<u32> {
        self.0.settings.capitals_to_take
    }

    /// The seat that stands for the neutral army in events and on the board, if there is one.
    #[inline]
    pub fn neutral(&self) -> Option<Seat> {
        self.0.arena.neutral
    }

    /// What a set of cards is worth.
    #[inline]
    pub fn sets(&self) -> Sets {
        self.0.settings.sets
    }

    /// The deck, as it was given.
    pub fn deck(&self) -> &Deck {
        &self.0.settings.deck
    }

    /// Each side's armies at the start, those that come with its territories included.
    pub fn starting_units(&self) -> u32 {
        self.0.arena.starting_units
    }

    /// The round after which the game ends, if any.
    pub fn last_round(&self) -> Option<u32> {
        self.0.settings.last_round
    }

    /// What holding a whole region adds to a seat's reinforcements: the map's bonus for it.
    #[inline]
    pub fn region_bonus(&self, region: Region) -> i32 {
        self.map().bonus(region)
    }

    #[inline]
    pub(super) fn arena(&self) -> &Arena {
        &self.0.arena
    }

    /// All the cards that the game starts with.
    pub(super) fn cards(&self) -> &Cards {
        &self.0.cards
    }

    pub(super) fn unshared(&self) -> Self {
        Self(Arc::new(Checked::clone(&self.0)))
    }
}

// A search hashes games by the million, and they all have the same rules.
impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (
            self.arena(),
            self.settings().deal,
            self.settings().fortifying,
        )
            .hash(state);
    }
}

impl TryFrom<ConfigBuilder> for Rules {
    type Error = ConfigError;

    fn try_from(mut settings: ConfigBuilder) -> Result<Self, ConfigError> {
        let mut arena = Arena::new(settings.map.clone(), settings.seats, Map::bonus)?;
        arena.neutral = neutral::side(&settings)?;
        arena.starting_units = set_up::starting_armies(&settings, &arena)?;
        capitals::check_settings(&settings)?;
        last_round::check_settings(&settings)?;
        let mission_cards = secret_missions::cards(&settings, &arena)?;
        // A record cannot tell a deck of no missions from none.
        settings.missions.take_if(|deck| deck.cards().is_empty());
        Ok(Self(Arc::new(Checked {
            cards: deck::cards(&settings)?,
            mission_cards,
            arena,
            settings,
        })))
    }
}

impl From<Rules> for ConfigBuilder {
    fn from(rules: Rules) -> Self {
        rules.settings().clone()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::try_from(ConfigBuilder::default()).expect("the default settings are valid")
    }
}
