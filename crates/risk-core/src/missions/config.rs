//! What a game starts from.

use super::{Deal, MissionDeck, Missions, Position, Rules};
use crate::{ConfigError, MIN_SEATS, Map, UnitTable};

crate::common::config::config! {
    /// What a game starts from: its [`Rules`], and perhaps a set-up [`Position`]. It is always valid.
    ///
    /// The default is two seats on the classic map, with all territories dealt, and the default units
    /// and missions.
    Missions
}

/// Chooses the settings of a [`Config`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[must_use]
pub struct ConfigBuilder {
    pub(super) seats: usize,
    pub(super) deal: Deal,
    pub(super) units: UnitTable,
    pub(super) missions: MissionDeck,
    pub(super) map: Map,
}

impl Default for ConfigBuilder {
    fn default() -> Self {
        Self {
            seats: MIN_SEATS,
            deal: Deal::default(),
            units: UnitTable::default(),
            missions: MissionDeck::default(),
            map: Map::classic(),
        }
    }
}

impl ConfigBuilder {
    /// Sets the number of seats, 2 to 6.
    pub fn seats(self, seats: usize) -> Self {
        Self { seats, ..self }
    }

    /// Sets the map. The starting units and the missions are scaled to its size.
    pub fn map(self, map: Map) -> Self {
        Self { map, ..self }
    }

    /// Sets how territories are handed out.
    pub fn deal(self, deal: Deal) -> Self {
        Self { deal, ..self }
    }

    /// Sets what the units cost and can do.
    pub fn units(self, units: UnitTable) -> Self {
        Self { units, ..self }
    }

    /// Sets the deck from which missions are drawn.
    pub fn missions(self, missions: MissionDeck) -> Self {
        Self { missions, ..self }
    }

    /// Checks the settings.
    ///
    /// # Errors
    ///
    /// If the number of seats is out of range, the map cannot be played by them, or the deck has a
    /// malformed card or too many.
    pub fn build(self) -> Result<Config, ConfigError> {
        Rules::try_from(self).map(Config::from)
    }
}
