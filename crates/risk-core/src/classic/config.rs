//! What a game starts from.

use super::{Classic, Deal, Fortifying, Position, Rules};
use crate::{ConfigError, MIN_SEATS, Map};

crate::common::config::config! {
    /// What a game starts from: its [`Rules`], and perhaps a set-up [`Position`]. It is always valid.
    ///
    /// The default is two seats on the classic map, dealt at random, fortifying across one border.
    Classic
}

/// Chooses the settings of a [`Config`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[must_use]
pub struct ConfigBuilder {
    pub(super) seats: usize,
    pub(super) deal: Deal,
    pub(super) fortifying: Fortifying,
    pub(super) map: Map,
}

impl Default for ConfigBuilder {
    fn default() -> Self {
        Self {
            seats: MIN_SEATS,
            deal: Deal::default(),
            fortifying: Fortifying::default(),
            map: Map::classic(),
        }
    }
}

impl ConfigBuilder {
    /// Sets how many seats play, from 2 to 6.
    pub fn seats(self, seats: usize) -> Self {
        Self { seats, ..self }
    }

    /// Sets the map, and with it the cards and the regions' bonuses. The starting armies are scaled to it.
    pub fn map(self, map: Map) -> Self {
        Self { map, ..self }
    }

    /// Sets whether territories are dealt or claimed.
    pub fn deal(self, deal: Deal) -> Self {
        Self { deal, ..self }
    }

    /// Sets how far armies can go when a seat fortifies.
    pub fn fortifying(self, fortifying: Fortifying) -> Self {
        Self { fortifying, ..self }
    }

    /// Checks the settings.
    ///
    /// # Errors
    ///
    /// If the number of seats is out of range, or the map cannot be played by them.
    pub fn build(self) -> Result<Config, ConfigError> {
        Rules::try_from(self).map(Config::from)
    }
}
