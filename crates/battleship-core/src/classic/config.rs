//! What a game starts from.

use thiserror::Error;

use super::rules::Settings;
use super::{FireRule, Rules};
use crate::{Contact, Fleet, ShipId, Size};

/// What a game starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config {
    rules: Rules,
}

impl Config {
    /// A builder that starts from the default settings.
    pub fn builder() -> ConfigBuilder {
        ConfigBuilder::default()
    }

    /// The public rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}

/// Collects the settings of a [`Config`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ConfigBuilder {
    settings: Settings,
}

impl ConfigBuilder {
    /// Sets the size of each seat's board. The default is 10 × 10.
    pub fn size(mut self, size: Size) -> Self {
        self.settings.size = size;
        self
    }

    /// Sets the ships that each seat has. The default has lengths 5, 4, 3, 3 and 2.
    pub fn fleet(mut self, fleet: Fleet) -> Self {
        self.settings.fleet = fleet;
        self
    }

    /// Sets whether a seat's ships may touch. By default they may.
    pub fn contact(mut self, contact: Contact) -> Self {
        self.settings.contact = contact;
        self
    }

    /// Sets how many shots a seat has in a turn. The default is one.
    pub fn fire(mut self, fire: FireRule) -> Self {
        self.settings.fire = fire;
        self
    }

    /// Checks the settings against each other.
    ///
    /// # Errors
    ///
    /// A [`ConfigError`] if a ship is too long for the board, or if the board is too crowded for
    /// chance to place the fleet.
    pub fn build(self) -> Result<Config, ConfigError> {
        Rules::new(self.settings).map(|rules| Config { rules })
    }
}

/// Why the settings make no [`Config`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// A ship fits neither across nor down.
    #[error("{ship} is too long for a {size} board")]
    ShipTooLong {
        /// The first such ship.
        ship: ShipId,
        /// The size of the board.
        size: Size,
    },
}
