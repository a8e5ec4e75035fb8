//! The public settings of a game.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use tabletop_kit::{Chance, Seat};

use super::{ConfigBuilder, Deal, Mission};
use crate::base_rules::BaseRules;
use crate::mission_cards::CardGoal;
use crate::{ConfigError, Map, Region};

/// The settings that every seat knows: the map, the seats, the deal, the units and the missions.
///
/// A [`Config`](super::Config) makes them. Clones share one copy.
///
/// ```
/// let rules = risk_core::missions::Rules::default();
/// let asia = rules.map().region("Asia").unwrap();
/// assert_eq!((rules.region_bonus(asia), rules.starting_units()), (6, 40));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(try_from = "ConfigBuilder"))]
#[cfg_attr(feature = "serde", serde(into = "ConfigBuilder"))]
pub struct Rules(Arc<Checked>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Checked {
    settings: ConfigBuilder,
    base: BaseRules,
    goals: Box<[CardGoal]>,
}

impl Rules {
    /// The settings, as they were given.
    #[inline]
    pub fn settings(&self) -> &ConfigBuilder {
        &self.0.settings
    }

    /// The map that is played on.
    #[inline]
    pub fn map(&self) -> &Map {
        &self.0.base.map
    }

    /// The number of seats, 2 to 6.
    #[inline]
    pub fn seat_count(&self) -> usize {
        self.0.base.seat_count
    }

    /// The missions that the deck has for a seat in this game, scaled to the map, in the deck's order.
    pub fn missions_for(&self, seat: Seat) -> impl Iterator<Item = Mission> {
        self.0.goals.iter().flat_map(move |&goal| {
            let targets = self
                .opponents(seat)
                .filter(move |_| goal == CardGoal::Destroy);
            targets
                .map(|seat| Mission::Destroy { seat })
                .chain(goal.mission().map(|card| card.for_holder(seat)))
        })
    }

    /// Each seat's soldiers at the start, those dealt with its territories included.
    pub fn starting_units(&self) -> u32 {
        self.0.base.starting_units
    }

    /// What holding a whole region adds to a seat's reinforcements: half its territories.
    #[inline]
    pub fn region_bonus(&self, region: Region) -> i32 {
        region_bonus(self.map(), region)
    }

    #[inline]
    pub(crate) fn base(&self) -> &BaseRules {
        &self.0.base
    }

    pub(crate) fn unshared(&self) -> Self {
        Self(Arc::new(Checked::clone(&self.0)))
    }

    fn opponents(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.base().seats().filter(move |&other| other != seat)
    }

    fn check_missions_go_round(&self) -> Result<(), ConfigError> {
        if !self.settings().unique_missions {
            return Ok(());
        }
        let all = self.base().seats().flat_map(|seat| self.missions_for(seat));
        let (missions, seats) = (all.collect::<HashSet<_>>().len(), self.seat_count());
        if missions < seats {
            return Err(ConfigError::TooFewMissions { missions, seats });
        }
        Ok(())
    }

    /// Whether a mission can still be drawn, when other seats have those that are `dealt`.
    pub(crate) fn is_left(&self, mission: Mission, dealt: &[Mission]) -> bool {
        !(self.settings().unique_missions && dealt.contains(&mission))
    }

    /// Draws one of the seat's missions that `admits` lets through. With none, it is the world.
    ///
    /// Every card has one ticket for each opponent, so that a card which names one of them is as
    /// likely as any other.
    pub(crate) fn draw_mission<C: Chance + ?Sized>(
        &self,
        seat: Seat,
        admits: impl Fn(Mission) -> bool,
        chance: &mut C,
    ) -> Mission {
        let mut tickets = Vec::with_capacity(self.0.goals.len() * self.seat_count());
        for goal in &self.0.goals {
            let opponents = self.opponents(seat);
            match goal.mission().map(|card| card.for_holder(seat)) {
                Some(mission) if admits(mission) => tickets.extend(opponents.map(|_| mission)),
                Some(_) => {}
                None => tickets.extend(
                    opponents
                        .map(|seat| Mission::Destroy { seat })
                        .filter(|&mission| admits(mission)),
                ),
            }
        }
        if tickets.is_empty() {
            return Mission::World;
        }
        tickets[chance.below(tickets.len() as u32) as usize]
    }
}

#[inline]
fn region_bonus(map: &Map, region: Region) -> i32 {
    map.territories_in(region).len() as i32 / 2
}

impl AsRef<Map> for Rules {
    fn as_ref(&self) -> &Map {
        self.map()
    }
}

// A search hashes games by the million, and they all have the same rules.
impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.base.hash(state);
    }
}

impl TryFrom<ConfigBuilder> for Rules {
    type Error = ConfigError;

    fn try_from(settings: ConfigBuilder) -> Result<Self, ConfigError> {
        let base = BaseRules::new(
            settings.map.clone(),
            settings.seats,
            settings.last_round,
            region_bonus,
        )?;
        let (origins, seats) = (base.map.origins().len(), base.seat_count);
        if settings.deal == Deal::OneEach && origins < seats {
            return Err(ConfigError::TooFewOrigins { origins, seats });
        }
        let rules = Self(Arc::new(Checked {
            goals: settings.missions.goals(&base)?,
            base,
            settings,
        }));
        rules.check_missions_go_round()?;
        Ok(rules)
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
