//! Choosing the settings.

use super::{
    Config, Deal, Deck, Defence, Fortifying, Goal, LostTarget, MissionDeck, Rules, SetUp, Sets,
};
#[cfg(feature = "serde")]
use crate::is_default;
use crate::{ConfigError, MIN_SEATS, Map};

/// Chooses the settings of a [`Config`]. They combine freely, but for the few pairs that make no sense.
///
/// ```
/// use risk_core::classic::{Config, ConfigBuilder, Fortifying, Sets};
///
/// let house = Config::builder().seats(4).sets(Sets::Fixed).fortifying(Fortifying::Free).build()?;
/// let short = ConfigBuilder::capital(5).capitals_to_take(3).last_round(12).build()?;
/// # Ok::<(), risk_core::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[must_use]
pub struct ConfigBuilder {
    pub(super) seats: usize,
    pub(super) deal: Deal,
    pub(super) fortifying: Fortifying,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) goal: Goal,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) lost_target: LostTarget,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) capitals_to_take: Option<u32>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) neutral: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) defence: Defence,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) sets: Sets,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) set_up: SetUp,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) starting_armies: Option<u32>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) last_round: Option<u32>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) missions: Option<MissionDeck>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) deck: Deck,
    pub(super) map: Map,
}

impl Default for ConfigBuilder {
    fn default() -> Self {
        Self {
            seats: MIN_SEATS,
            deal: Deal::default(),
            fortifying: Fortifying::default(),
            goal: Goal::default(),
            lost_target: LostTarget::default(),
            capitals_to_take: None,
            neutral: false,
            defence: Defence::default(),
            sets: Sets::default(),
            set_up: SetUp::default(),
            starting_armies: None,
            last_round: None,
            missions: None,
            deck: Deck::default(),
            map: Map::classic(),
        }
    }
}

impl ConfigBuilder {
    /// The game in the box: the draft, and a defender who chooses its dice. Two seats are dealt
    /// their territories, beside a neutral army.
    pub fn boxed(seats: usize) -> Self {
        let builder = Self::default().seats(seats).defence(Defence::Choose);
        match seats {
            MIN_SEATS => builder.neutral(true),
            _ => builder.deal(Deal::Draft),
        }
    }

    /// Secret Mission, for 3 to 6 seats, with dealt territories.
    pub fn secret_mission(seats: usize) -> Self {
        Self::default().seats(seats).goal(Goal::Missions)
    }

    /// Capital Risk, with the draft.
    pub fn capital(seats: usize) -> Self {
        Self::default()
            .seats(seats)
            .goal(Goal::Capitals)
            .deal(Deal::Draft)
    }

    /// Sets how many seats play, from 2 to 6.
    pub fn seats(self, seats: usize) -> Self {
        Self { seats, ..self }
    }

    /// Sets the map, and with it the regions' bonuses. The default deck and starting armies follow it.
    pub fn map(self, map: Map) -> Self {
        Self { map, ..self }
    }

    /// Sets whether territories are dealt or claimed.
    pub fn deal(self, deal: Deal) -> Self {
        Self { deal, ..self }
    }

    /// Sets how far armies can go when a seat fortifies, and how often.
    pub fn fortifying(self, fortifying: Fortifying) -> Self {
        Self { fortifying, ..self }
    }

    /// Sets what the seats play for.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Sets the cards for [`Goal::Missions`], in place of the [printed](MissionDeck::printed) ones,
    /// which only the classic map has. With another goal they stay in the box.
    pub fn missions(self, missions: MissionDeck) -> Self {
        let missions = Some(missions);
        Self { missions, ..self }
    }

    /// Sets what becomes of a mission whose target a third seat destroys.
    pub fn lost_target(self, lost_target: LostTarget) -> Self {
        Self {
            lost_target,
            ..self
        }
    }

    /// Sets how many capitals of others win beside a seat's own, in place of all. The rule book
    /// suggests 2 for four seats, and 3 for five or six.
    pub fn capitals_to_take(self, capitals: u32) -> Self {
        let capitals_to_take = Some(capitals);
        Self {
            capitals_to_take,
            ..self
        }
    }

    /// Sets whether two seats play beside a neutral army, which is dealt a third of the map.
    pub fn neutral(self, neutral: bool) -> Self {
        Self { neutral, ..self }
    }

    /// Sets whether a defender chooses its dice.
    pub fn defence(self, defence: Defence) -> Self {
        Self { defence, ..self }
    }

    /// Sets what a set of cards is worth.
    pub fn sets(self, sets: Sets) -> Self {
        Self { sets, ..self }
    }

    /// Sets the cards. With [`Sets::None`] they stay in the box.
    pub fn deck(self, deck: Deck) -> Self {
        Self { deck, ..self }
    }

    /// Sets how the starting armies are placed.
    pub fn set_up(self, set_up: SetUp) -> Self {
        Self { set_up, ..self }
    }

    /// Sets each side's armies at the start, those that come with its territories included.
    pub fn starting_armies(self, armies: u32) -> Self {
        let starting_armies = Some(armies);
        Self {
            starting_armies,
            ..self
        }
    }

    /// Ends the game after this round. The seat with most territories then wins, or of several the
    /// one with most armies, or else it is a draw.
    pub fn last_round(self, round: u32) -> Self {
        let last_round = Some(round);
        Self { last_round, ..self }
    }

    /// Checks the settings.
    ///
    /// # Errors
    ///
    /// If a number is out of range, the map cannot be played, or two settings make no sense together.
    pub fn build(self) -> Result<Config, ConfigError> {
        Rules::try_from(self).map(Config::from)
    }
}
