//! Choosing the settings.

use super::{Config, Deal, MissionDeck, Rules};
use crate::{ConfigError, MIN_SEATS, Map, UnitTable};

/// Chooses the settings of a [`Config`].
///
/// ```
/// use risk_core::missions::Config;
///
/// let config = Config::builder().seats(5).unique_missions(true).build()?;
/// assert_eq!(config.rules().seat_count(), 5);
/// assert!(Config::builder().seats(7).build().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[must_use]
pub struct ConfigBuilder {
    pub(super) seats: usize,
    pub(super) deal: Deal,
    pub(super) units: UnitTable,
    pub(super) missions: MissionDeck,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "crate::is_default"))]
    pub(super) unique_missions: bool,
    pub(super) map: Map,
}

impl Default for ConfigBuilder {
    fn default() -> Self {
        Self {
            seats: MIN_SEATS,
            deal: Deal::default(),
            units: UnitTable::default(),
            missions: MissionDeck::default(),
            unique_missions: false,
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

    /// Sets whether each seat draws only from the missions that no other seat has.
    pub fn unique_missions(self, unique_missions: bool) -> Self {
        Self {
            unique_missions,
            ..self
        }
    }

    /// Checks the settings.
    ///
    /// # Errors
    ///
    /// If the number of seats is out of range, the map cannot be played by them, or the deck has a
    /// malformed card, too many, or too few for unique missions.
    pub fn build(self) -> Result<Config, ConfigError> {
        Rules::try_from(self).map(Config::from)
    }
}
