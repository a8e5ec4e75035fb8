//! The public settings of a game.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use tabletop_kit::Seat;

use super::variants::{capitals, deck, last_round, neutral, secret_missions, set_up};
use super::{
    Cards, ConfigBuilder, Deal, Deck, Defence, Fortifying, Goal, LostTarget, Mission, MissionDeck,
    SetUp, Sets,
};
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
    given: ConfigBuilder,
    arena: Arena,
    cards: Cards,
    mission_cards: Box<[Mission]>,
}

impl Rules {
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

    /// Whether territories are dealt or claimed.
    #[inline]
    pub fn deal(&self) -> Deal {
        self.0.given.deal
    }

    /// How far armies can go when a seat fortifies, and how often.
    #[inline]
    pub fn fortifying(&self) -> Fortifying {
        self.0.given.fortifying
    }

    /// What the seats play for.
    #[inline]
    pub fn goal(&self) -> Goal {
        self.0.given.goal
    }

    /// The mission deck, if one was given in place of the printed one.
    pub fn missions(&self) -> Option<&MissionDeck> {
        self.0.given.missions.as_ref()
    }

    /// What each mission card in the game would mean to a seat, in the deck's order. There are none
    /// unless the goal is missions.
    pub fn missions_for(&self, seat: Seat) -> impl Iterator<Item = Mission> + Clone {
        self.0
            .mission_cards
            .iter()
            .map(move |card| card.for_holder(seat))
    }

    /// What becomes of a mission whose target a third seat destroys.
    #[inline]
    pub fn lost_target(&self) -> LostTarget {
        self.0.given.lost_target
    }

    /// How many capitals of others win beside a seat's own, unless that takes all.
    pub fn capitals_to_take(&self) -> Option<u32> {
        self.0.given.capitals_to_take
    }

    /// The seat that stands for the neutral army in events and on the board, if there is one.
    #[inline]
    pub fn neutral(&self) -> Option<Seat> {
        self.0.arena.neutral
    }

    /// Whether a defender chooses its dice.
    #[inline]
    pub fn defence(&self) -> Defence {
        self.0.given.defence
    }

    /// What a set of cards is worth.
    #[inline]
    pub fn sets(&self) -> Sets {
        self.0.given.sets
    }

    /// The deck, as it was given.
    pub fn deck(&self) -> &Deck {
        &self.0.given.deck
    }

    /// How the starting armies are placed.
    #[inline]
    pub fn set_up(&self) -> SetUp {
        self.0.given.set_up
    }

    /// Each side's armies at the start, those that come with its territories included.
    pub fn starting_units(&self) -> u32 {
        self.0.arena.starting_units
    }

    /// The round after which the game ends, if any.
    pub fn last_round(&self) -> Option<u32> {
        self.0.given.last_round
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

    pub(super) fn given(&self) -> &ConfigBuilder {
        &self.0.given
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
        (self.arena(), self.deal(), self.fortifying()).hash(state);
    }
}

impl TryFrom<ConfigBuilder> for Rules {
    type Error = ConfigError;

    fn try_from(mut given: ConfigBuilder) -> Result<Self, ConfigError> {
        let mut arena = Arena::new(given.map.clone(), given.seats, Map::bonus)?;
        arena.neutral = neutral::side(&given)?;
        arena.starting_units = set_up::starting_armies(&given, &arena)?;
        capitals::check_settings(&given)?;
        last_round::check_settings(&given)?;
        let mission_cards = secret_missions::cards(&given, &arena)?;
        // A record cannot tell a deck of no missions from none.
        given.missions.take_if(|deck| deck.cards().is_empty());
        Ok(Self(Arc::new(Checked {
            cards: deck::cards(&given)?,
            mission_cards,
            arena,
            given,
        })))
    }
}

impl From<Rules> for ConfigBuilder {
    fn from(rules: Rules) -> Self {
        rules.given().clone()
    }
}
