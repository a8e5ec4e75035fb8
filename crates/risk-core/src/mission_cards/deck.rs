//! The cards from which missions are dealt.

use std::ops::RangeInclusive;

use tabletop_kit::Seat;

use super::Mission;
use crate::base_rules::BaseRules;
use crate::config_error::MAX_MISSION_CARDS;
use crate::region_list::RegionList;
use crate::{ConfigError, MAX_SEATS, MIN_SEATS, Map};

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
    pub const MAX_CARDS: usize = MAX_MISSION_CARDS;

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
    pub(crate) fn goals(&self, base: &BaseRules) -> Result<Box<[CardGoal]>, ConfigError> {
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
            .filter_map(|card| card.goal_in(base))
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

/// The territories that the printed cards ask for, and that do instead of a target.
const PRINTED_TERRITORIES: u32 = 24;

/// One card of a [`MissionDeck`]: a mission, and the numbers of seats for which it is dealt.
///
/// Its counts of territories and regions are for the classic map, and are scaled to others unless
/// the card is [`unscaled`](Self::unscaled). Building the config checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[must_use]
pub struct MissionCard {
    goal: CardGoal,
    #[cfg_attr(feature = "serde", serde(default = "number::<MIN_SEATS>"))]
    fewest_seats: usize,
    #[cfg_attr(feature = "serde", serde(default = "number::<MAX_SEATS>"))]
    most_seats: usize,
    #[cfg_attr(feature = "serde", serde(default = "yes"))]
    scaled: bool,
}

/// For the defaults of `serde`, which must be functions.
#[cfg(feature = "serde")]
fn number<const N: usize>() -> usize {
    N
}

#[cfg(feature = "serde")]
fn yes() -> bool {
    true
}

/// A card for any number of seats, which is scaled. A [`Mission::Destroy`] makes no card, since its
/// target might draw it.
impl From<Mission> for MissionCard {
    fn from(mission: Mission) -> Self {
        Self::new(CardGoal::Hold(mission))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub(crate) enum CardGoal {
    /// Destroy a seat that is chosen when the card is dealt.
    Destroy,
    Hold(Mission),
}

impl CardGoal {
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
        Self::new(CardGoal::Destroy)
    }

    /// Destroy this seat. That seat itself holds 24 territories instead, and so does the card's
    /// holder once a third seat has destroyed it. For other counts, make the card from a
    /// [`Mission::DestroyOrHold`].
    pub fn destroy_seat(seat: Seat) -> Self {
        Self::from(Mission::DestroyOrHold {
            seat,
            territories: PRINTED_TERRITORIES,
            units: 1,
        })
    }

    /// Hold every territory.
    pub fn world() -> Self {
        Self::from(Mission::World)
    }

    /// Hold so many territories.
    pub fn territories(territories: u32) -> Self {
        Self::from(Mission::Territories { territories })
    }

    /// Hold so many territories, with so many units on each.
    pub fn garrisoned_territories(territories: u32, units: u32) -> Self {
        Self::from(Mission::GarrisonedTerritories { territories, units })
    }

    /// Hold so many whole regions.
    pub fn regions(regions: u32) -> Self {
        Self::regions_and_territories(regions, 0)
    }

    /// Hold so many whole regions, and so many territories in all.
    pub fn regions_and_territories(regions: u32, territories: u32) -> Self {
        Self::from(Mission::Regions {
            regions,
            territories,
        })
    }

    /// Hold so many whole regions, with so many units on each of their territories.
    pub fn garrisoned_regions(regions: u32, units: u32) -> Self {
        Self::from(Mission::GarrisonedRegions { regions, units })
    }

    /// Hold the largest region and one other.
    pub fn largest_region() -> Self {
        Self::from(Mission::LargestRegion)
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

    fn new(goal: CardGoal) -> Self {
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
            Some(it) if matches!(it, Mission::Destroy { .. }) || !it.is_well_formed() => {
                Err(ConfigError::MalformedMission { card })
            }
            _ => Ok(()),
        }
    }

    fn goal_in(&self, base: &BaseRules) -> Option<CardGoal> {
        if !self.seats().contains(&base.seat_count) {
            return None;
        }
        let mission = match self.goal {
            CardGoal::Destroy => return Some(CardGoal::Destroy),
            CardGoal::Hold(mission) if self.scaled => mission.scaled(base),
            CardGoal::Hold(mission) => mission,
        };
        mission.fits(base).then_some(CardGoal::Hold(mission))
    }
}
