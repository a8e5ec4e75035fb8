//! One card of a mission deck.

use std::ops::RangeInclusive;

use tabletop_kit::Seat;

use super::Mission;
use crate::arena::Arena;
use crate::{ConfigError, MAX_SEATS, MIN_SEATS};

/// The territories that the printed cards ask for, and that do instead of a target.
pub(super) const PRINTED_TERRITORIES: u32 = 24;

/// One card of a [`MissionDeck`](super::MissionDeck): a mission, and the numbers of seats for which it is dealt.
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
    #[cfg_attr(feature = "serde", serde(default = "omitted::fewest_seats"))]
    fewest_seats: usize,
    #[cfg_attr(feature = "serde", serde(default = "omitted::most_seats"))]
    most_seats: usize,
    #[cfg_attr(feature = "serde", serde(default = "omitted::scaled"))]
    scaled: bool,
}

/// What a card has where its JSON is silent.
#[cfg(feature = "serde")]
mod omitted {
    pub(super) fn fewest_seats() -> usize {
        crate::MIN_SEATS
    }

    pub(super) fn most_seats() -> usize {
        crate::MAX_SEATS
    }

    pub(super) fn scaled() -> bool {
        true
    }
}

/// A card for any number of seats, which is scaled. A [`Mission::Destroy`] makes no card, since its
/// target might draw it.
impl From<Mission> for MissionCard {
    fn from(mission: Mission) -> Self {
        Self::hold(mission)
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
        Self::hold(Mission::DestroyOrHold {
            seat,
            territories: PRINTED_TERRITORIES,
            units: 1,
        })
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

    fn hold(mission: Mission) -> Self {
        Self::new(CardGoal::Hold(mission))
    }

    fn new(goal: CardGoal) -> Self {
        Self {
            goal,
            fewest_seats: MIN_SEATS,
            most_seats: MAX_SEATS,
            scaled: true,
        }
    }

    pub(super) fn check(&self, card: usize) -> Result<(), ConfigError> {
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

    pub(super) fn goal_in(&self, arena: &Arena) -> Option<CardGoal> {
        if !self.seats().contains(&arena.seat_count) {
            return None;
        }
        let mission = match self.goal {
            CardGoal::Destroy => return Some(CardGoal::Destroy),
            CardGoal::Hold(mission) if self.scaled => mission.scaled(arena),
            CardGoal::Hold(mission) => mission,
        };
        mission.fits(arena).then_some(CardGoal::Hold(mission))
    }
}
