//! The settings of a game, once they are checked.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::placer::Placer;
use super::{Chart, ConfigBuilder, FireRule};
use crate::config_error::ConfigError;
use crate::{Berth, Fleet, ShipId, Size};

/// The public part of a config: the board, the fleet, and the rules of placing and firing.
///
/// Clones share their tables, so cloning is cheap.
///
/// ```
/// use battleship_core::classic::Config;
///
/// let config = Config::boxed();
/// assert_eq!((config.rules().size().width(), config.rules().settings().name_hits), (10, true));
/// ```
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "ConfigBuilder", into = "ConfigBuilder")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rules(Arc<Checked>);

/// The settings as they were given, and what follows from them.
#[derive(Clone)]
struct Checked {
    settings: ConfigBuilder,
    placer: Placer,
    empty_chart: Chart,
    has_plain_shots: bool,
}

impl Rules {
    /// The settings, as they were given.
    #[inline]
    pub fn settings(&self) -> &ConfigBuilder {
        &self.0.settings
    }

    /// The size of each seat's board.
    #[inline]
    pub fn size(&self) -> Size {
        self.0.settings.size
    }

    /// The ships that each seat has.
    #[inline]
    pub fn fleet(&self) -> &Fleet {
        &self.0.settings.fleet
    }

    /// Every berth of the empty board for this ship, in the order of [`Size::berths`]. A ship
    /// that is not in the fleet has none.
    #[inline]
    pub fn berths(&self, ship: ShipId) -> &[Berth] {
        self.placer().berths(ship)
    }

    #[inline]
    pub(crate) fn placer(&self) -> &Placer {
        &self.0.placer
    }

    #[inline]
    pub(super) fn empty_chart(&self) -> &Chart {
        &self.0.empty_chart
    }

    /// Whether a shot that sinks nothing just gets its answer and passes the turn.
    #[inline]
    pub(super) fn has_plain_shots(&self) -> bool {
        self.0.has_plain_shots
    }

    /// The same rules with tables of their own, so that threads do not share a reference count.
    pub(super) fn unshared(&self) -> Self {
        Self(Arc::new(Checked::clone(&self.0)))
    }

    /// The rules for a fleet that is known to be roomy enough to be drawn uniformly.
    pub(super) fn unchecked(settings: ConfigBuilder) -> Self {
        Self::with_placer(Placer::uniform(&settings), settings)
    }

    fn with_placer(placer: Placer, settings: ConfigBuilder) -> Self {
        // A new setting that changes what a shot does must turn the short cut off. Listing every field
        // here makes the compiler ask.
        let ConfigBuilder {
            size: _,
            fleet: _,
            contact: _,
            deploy: _,
            first: _,
            fire,
            name_hits,
        } = settings;
        Self(Arc::new(Checked {
            empty_chart: Chart::new(settings.size),
            has_plain_shots: fire == FireRule::One && !name_hits,
            placer,
            settings,
        }))
    }
}

/// Checks that the fleet fits on the board, and that chance can place it.
impl TryFrom<ConfigBuilder> for Rules {
    type Error = ConfigError;

    fn try_from(settings: ConfigBuilder) -> Result<Self, ConfigError> {
        let size = settings.size;
        for (id, ship) in settings.fleet.iter() {
            if ship.length() > size.width().max(size.height()) {
                return Err(ConfigError::ShipTooLong { ship: id, size });
            }
        }
        let placer = Placer::new(&settings).ok_or(ConfigError::TooCrowded { size })?;
        Ok(Self::with_placer(placer, settings))
    }
}

impl From<Rules> for ConfigBuilder {
    fn from(rules: Rules) -> Self {
        rules.settings().clone()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::unchecked(ConfigBuilder::default())
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.settings == other.0.settings
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.settings.hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.settings.fmt(f)
    }
}
