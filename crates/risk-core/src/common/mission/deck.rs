//! The missions that can be dealt.

use std::ops::RangeInclusive;

use super::Mission;
use crate::common::arena::Arena;
use crate::{ConfigError, MAX_SEATS, MIN_SEATS};

/// The cards from which missions are drawn. Each seat draws from the whole deck, so two seats can
/// have the same mission, and a card that is there twice is twice as likely.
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
#[cfg_attr(feature = "serde", serde(transparent))]
#[must_use]
pub struct MissionDeck(Vec<MissionCard>);

impl MissionDeck {
    /// The most cards that a deck can have.
    pub const MAX_CARDS: usize = 256;

    /// A deck with no card: every seat plays a plain war of conquest.
    pub fn empty() -> Self {
        Self(Vec::new())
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
    pub(crate) fn goals(&self, arena: &Arena) -> Result<Box<[Goal]>, ConfigError> {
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

/// The eight missions of the rules.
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

/// One card of a [`MissionDeck`]: a mission, and the numbers of seats for which it is dealt.
///
/// Its counts of territories and regions are for the classic map, and are scaled to others unless
/// the card is [`unscaled`](Self::unscaled). Building the config checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[must_use]
pub struct MissionCard {
    goal: Goal,
    fewest_seats: usize,
    most_seats: usize,
    scaled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub(crate) enum Goal {
    /// Destroy a seat that is chosen when the card is dealt.
    Destroy,
    Hold(Mission),
}

impl Goal {
    #[inline]
    pub(crate) fn mission(self) -> Option<Mission> {
        match self {
            Self::Destroy => None,
            Self::Hold(mission) => Some(mission),
        }
    }
}

impl MissionCard {
    /// Destroy another seat, drawn uniformly.
    pub fn destroy() -> Self {
        Self::new(Goal::Destroy)
    }

    /// Hold every territory.
    pub fn world() -> Self {
        Self::hold(Mission::World)
    }

    /// Hold so many territories.
    pub fn territories(territories: u32) -> Self {
        Self::hold(Mission::Territories { territories })
    }

    /// Hold so many territories, with so many units on each.
    pub fn garrisoned_territories(territories: u32, units: u32) -> Self {
        Self::hold(Mission::GarrisonedTerritories { territories, units })
    }

    /// Hold so many whole regions.
    pub fn regions(regions: u32) -> Self {
        Self::regions_and_territories(regions, 0)
    }

    /// Hold so many whole regions, and so many territories in all.
    pub fn regions_and_territories(regions: u32, territories: u32) -> Self {
        Self::hold(Mission::Regions {
            regions,
            territories,
        })
    }

    /// Hold so many whole regions, with so many units on each of their territories.
    pub fn garrisoned_regions(regions: u32, units: u32) -> Self {
        Self::hold(Mission::GarrisonedRegions { regions, units })
    }

    /// Hold the largest region and one other.
    pub fn largest_region() -> Self {
        Self::hold(Mission::LargestRegion)
    }

    /// Deals the card only in games with these numbers of seats, in place of all.
    pub fn for_seats(mut self, seats: RangeInclusive<usize>) -> Self {
        (self.fewest_seats, self.most_seats) = seats.into_inner();
        self
    }

    /// Takes the card's counts as they are on every map, as suits a deck written for one map.
    pub fn unscaled(mut self) -> Self {
        self.scaled = false;
        self
    }

    /// The mission before scaling, or `None` for [`destroy`](Self::destroy), which has no target yet.
    pub fn mission(&self) -> Option<Mission> {
        self.goal.mission()
    }

    /// The numbers of seats for which the card is dealt.
    pub fn seats(&self) -> RangeInclusive<usize> {
        self.fewest_seats..=self.most_seats
    }

    /// Whether the card's counts are scaled to the map.
    pub fn is_scaled(&self) -> bool {
        self.scaled
    }

    pub(crate) fn hold(mission: Mission) -> Self {
        Self::new(Goal::Hold(mission))
    }

    fn new(goal: Goal) -> Self {
        Self {
            goal,
            fewest_seats: MIN_SEATS,
            most_seats: MAX_SEATS,
            scaled: true,
        }
    }

    fn check(&self, card: usize) -> Result<(), ConfigError> {
        let (fewest, most) = (self.fewest_seats, self.most_seats);
        if !(MIN_SEATS..=most).contains(&fewest) || most > MAX_SEATS {
            return Err(ConfigError::MissionSeats { card });
        }
        match self.mission() {
            Some(Mission::Destroy { .. }) => Err(ConfigError::MalformedMission { card }),
            Some(mission) if !mission.is_well_formed() => {
                Err(ConfigError::MalformedMission { card })
            }
            _ => Ok(()),
        }
    }

    fn goal_in(&self, arena: &Arena) -> Option<Goal> {
        if !self.seats().contains(&arena.seat_count) {
            return None;
        }
        let mission = match self.goal {
            Goal::Destroy => return Some(Goal::Destroy),
            Goal::Hold(mission) if self.scaled => mission.scaled(arena),
            Goal::Hold(mission) => mission,
        };
        mission.fits(arena).then_some(Goal::Hold(mission))
    }
}
