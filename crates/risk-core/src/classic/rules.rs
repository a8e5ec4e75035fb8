//! The public settings of a game.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use tabletop_kit::Seat;

use super::{
    Card, Cards, ConfigBuilder, Deal, Deck, Defence, Goal, LostTarget, Mission, MissionCard,
    MissionDeck, Sets,
};
use crate::base_rules::BaseRules;
use crate::by_seat::{BySeat, Seats};
use crate::sort::CompactSort;
use crate::{ConfigError, MAX_UNITS, MIN_SEATS, Map, Region};

/// The seat that stands for the neutral army.
pub(super) const NEUTRAL: Seat = Seat::THIRD;

/// The settings that every seat knows.
///
/// A [`Config`](super::Config) makes them. Clones share one copy.
///
/// ```
/// let config = risk_core::classic::Config::builder().neutral(true).build()?;
/// let rules = config.rules();
/// assert_eq!((rules.seat_count(), rules.neutral()), (2, Some(risk_core::Seat::THIRD)));
/// # Ok::<(), risk_core::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(try_from = "ConfigBuilder"))]
#[cfg_attr(feature = "serde", serde(into = "ConfigBuilder"))]
pub struct Rules(Arc<Checked>);

/// The settings as they were given, and what follows from them.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Checked {
    settings: ConfigBuilder,
    base: BaseRules,
    cards: Cards,
    mission_cards: Box<[Mission]>,
    has_teams_or_fog: bool,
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
        &self.0.base.map
    }

    /// How many seats play, from 2 to 6. A neutral side is not among them.
    #[inline]
    pub fn seat_count(&self) -> usize {
        self.0.base.seat_count
    }

    /// What each mission card in the game would mean to a seat, in the deck's order. There are none
    /// unless the goal is missions.
    pub fn missions_for(&self, seat: Seat) -> impl Iterator<Item = Mission> + Clone {
        self.0
            .mission_cards
            .iter()
            .map(move |card| card.for_holder(seat))
    }

    /// The seat that stands for the neutral army in events and on the board, if there is one.
    #[inline]
    pub fn neutral(&self) -> Option<Seat> {
        self.0.base.neutral
    }

    /// Each side's armies at the start, those that come with its territories included.
    pub fn starting_units(&self) -> u32 {
        self.0.base.starting_units
    }

    /// What holding a whole region adds to a seat's reinforcements: the map's bonus for it.
    #[inline]
    pub fn region_bonus(&self, region: Region) -> i32 {
        self.map().bonus(region)
    }

    #[inline]
    pub(crate) fn base(&self) -> &BaseRules {
        &self.0.base
    }

    /// One test for both, since a plain game makes it for every view.
    #[inline]
    pub(crate) fn has_teams_or_fog(&self) -> bool {
        self.0.has_teams_or_fog
    }

    /// All the cards that the game starts with.
    pub(crate) fn cards(&self) -> &Cards {
        &self.0.cards
    }

    pub(crate) fn unshared(&self) -> Self {
        Self(Arc::new(Checked::clone(&self.0)))
    }
}

impl AsRef<Map> for Rules {
    fn as_ref(&self) -> &Map {
        self.map()
    }
}

// A search hashes games by the million, and they all have the same rules, so a part will do.
impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.base().hash(state);
    }
}

impl TryFrom<ConfigBuilder> for Rules {
    type Error = ConfigError;

    fn try_from(mut settings: ConfigBuilder) -> Result<Self, ConfigError> {
        let mut base = BaseRules::new(
            settings.map.clone(),
            settings.seats,
            settings.last_round,
            Map::bonus,
        )?;
        base.neutral = neutral_side(&settings)?;
        base.starting_units = starting_armies(&settings, &base)?;
        base.partners = partners(&settings)?;
        check_fog(&settings)?;
        check_capitals_to_take(&settings, &base)?;
        let mission_cards = mission_cards(&settings, &base)?;
        // A record cannot tell a deck of no missions from none.
        settings.missions.take_if(|deck| deck.cards().is_empty());
        Ok(Self(Arc::new(Checked {
            cards: cards(&settings)?,
            mission_cards,
            has_teams_or_fog: settings.teams.is_some() || settings.fog,
            base,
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

/// The neutral army, if the game has one.
fn neutral_side(settings: &ConfigBuilder) -> Result<Option<Seat>, ConfigError> {
    match settings.seats {
        _ if !settings.neutral => Ok(None),
        MIN_SEATS if settings.deal == Deal::Draft => Err(ConfigError::NeutralDraft),
        MIN_SEATS if settings.map.territory_count() == MIN_SEATS => Err(ConfigError::NeutralMap),
        MIN_SEATS => Ok(Some(NEUTRAL)),
        seats => Err(ConfigError::NeutralSeats { seats }),
    }
}

/// Each side's armies at the start. Every territory of its share takes one of them.
fn starting_armies(settings: &ConfigBuilder, base: &BaseRules) -> Result<u32, ConfigError> {
    let (territories, sides) = (base.territory_count(), base.sides().count() as u32);
    let least = match base.neutral {
        Some(_) => territories / sides + territories % sides,
        None => territories.div_ceil(sides),
    };
    match settings.starting_armies {
        None => Ok(base.starting_units),
        Some(armies) if (least..=MAX_UNITS).contains(&armies) => Ok(armies),
        Some(armies) => Err(ConfigError::StartingArmies { armies, least }),
    }
}

/// Checks the teams, and gives each seat's partners.
fn partners(settings: &ConfigBuilder) -> Result<BySeat<Seats>, ConfigError> {
    let (mut partners, seats) = (BySeat::default(), settings.seats);
    let teams = match &settings.teams {
        None => return Ok(partners),
        Some(_) if settings.neutral => return Err(ConfigError::TeamsWithNeutral),
        Some(_) if settings.goal == Goal::Missions => return Err(ConfigError::TeamsWithMissions),
        Some(teams) => teams,
    };
    if teams.len() < 2 || teams.iter().any(|team| team.len() != teams[0].len()) {
        return Err(ConfigError::TeamSizes);
    }
    let listed = || teams.iter().flatten().copied();
    if let Some(seat) = listed().find(|seat| seat.index() >= seats) {
        return Err(ConfigError::TeamSeat { seat, seats });
    }
    for seat in Seat::all(seats) {
        let times = listed().filter(|&other| other == seat).count();
        let team = teams.iter().find(|team| team.contains(&seat));
        let team = team
            .filter(|_| times == 1)
            .ok_or(ConfigError::NotInOneTeam { seat, times })?;
        partners[seat] = Seats::from_iter(team.iter().copied()).without(seat);
    }
    Ok(partners)
}

/// Refuses the settings that would show what fog hides.
fn check_fog(settings: &ConfigBuilder) -> Result<(), ConfigError> {
    match settings.fog {
        true if settings.deal == Deal::Draft => Err(ConfigError::FogWithDraft),
        true if settings.neutral => Err(ConfigError::FogWithNeutral),
        true if settings.defence == Defence::Choose => Err(ConfigError::FogWithChosenDefence),
        _ => Ok(()),
    }
}

fn check_capitals_to_take(settings: &ConfigBuilder, base: &BaseRules) -> Result<(), ConfigError> {
    let most = base.rivals(Seat::FIRST).count() as u32;
    match settings.capitals_to_take {
        Some(_) if settings.goal != Goal::Capitals => Err(ConfigError::CapitalsWithoutGoal),
        Some(capitals) if !(1..=most).contains(&capitals) => {
            Err(ConfigError::CapitalsToTake { capitals, most })
        }
        _ => Ok(()),
    }
}

/// The mission cards that are in a game.
fn mission_cards(
    settings: &ConfigBuilder,
    base: &BaseRules,
) -> Result<Box<[Mission]>, ConfigError> {
    let own = settings
        .missions
        .as_ref()
        .map(|deck| deck.goals(base))
        .transpose()?;
    let goals = match own {
        _ if settings.goal != Goal::Missions => {
            return match settings.lost_target {
                LostTarget::Fallback => Ok(Box::default()),
                LostTarget::Wins => Err(ConfigError::LostTargetWithoutMissions),
            };
        }
        _ if settings.seats == MIN_SEATS => return Err(ConfigError::MissionsForTwo),
        Some(goals) => goals,
        None if settings.map.is_classic() => MissionDeck::printed().goals(base)?,
        None => return Err(ConfigError::NoMissions),
    };
    let mut cards = Vec::new();
    for goal in goals {
        match goal.mission() {
            Some(mission) => cards.push(mission),
            // A card that leaves its target open stands for one printed card against each seat.
            None => {
                let printed = base
                    .seats()
                    .filter_map(|seat| MissionCard::destroy_seat(seat).mission());
                cards.extend(printed.map(|mission| mission.scaled(base)));
            }
        }
    }
    let (missions, seats) = (cards.len(), settings.seats);
    if missions < seats {
        return Err(ConfigError::TooFewMissions { missions, seats });
    }
    Ok(cards.into())
}

/// Checks the deck, and gives the cards that are in the game.
fn cards(settings: &ConfigBuilder) -> Result<Cards, ConfigError> {
    let map = &settings.map;
    let mut cards: Vec<_> = settings.deck.cards(map).take(Deck::MAX_CARDS + 1).collect();
    if cards.len() > Deck::MAX_CARDS {
        return Err(ConfigError::TooManyCards);
    }
    cards.compact_sort_by(Ord::cmp);
    for likes in cards.chunk_by(Card::eq) {
        match likes[0].territory() {
            Some(territory) if !map.contains(territory) => {
                return Err(ConfigError::CardOffMap { territory });
            }
            Some(territory) if likes.len() > Deck::MAX_COPIES => {
                return Err(ConfigError::TooManyCopies { territory });
            }
            _ => {}
        }
    }
    if settings.sets == Sets::None {
        cards.clear();
    }
    Ok(Cards::whole_deck(map, &cards))
}
