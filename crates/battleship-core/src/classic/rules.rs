//! The settings of a game, which everyone may know.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::draw::Method;
use super::footprint::Footprint;
use super::layout::Layout;
use super::{Chart, ConfigError};
use crate::{Berth, Contact, Fleet, ShipId, Size};

/// How many shots a seat has in a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum FireRule {
    /// One shot.
    #[default]
    One,
    /// One shot, and another after every hit.
    Again,
    /// One shot for each of the seat's own ships that is afloat when the turn starts, each
    /// answered before the next.
    Salvo,
    /// As many as a salvo, but all are called before any is answered. The printed rules call this
    /// Salvo.
    Volley,
}

/// The order in which the seats place their ships.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum DeployRule {
    /// The first seat places its whole fleet, and then the second does.
    #[default]
    InTurn,
    /// Both seats place ships in any order, and [may act](crate::Game::may_act) at once.
    Together,
}

/// The settings of a game. Any may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(rename = "Rules", default, deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Settings {
    pub(super) size: Size,
    pub(super) fleet: Fleet,
    pub(super) contact: Contact,
    pub(super) fire: FireRule,
    /// Whether every hit names its ship.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) name_hits: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    pub(super) deploy: DeployRule,
}

/// A reader that does not know a setting refuses its key, so the key is written only if it matters.
#[cfg(feature = "serde")]
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The public part of a config: the board, the fleet, and the rules of placing and firing.
///
/// Clones share their tables, so cloning is cheap.
#[derive(Clone)]
pub struct Rules(Arc<Shared>);

#[derive(Clone)]
struct Shared {
    settings: Settings,
    berths: Vec<Vec<Berth>>,
    slots: Vec<Vec<Slot>>,
    empty_chart: Chart,
    method: Method,
    has_plain_shots: bool,
}

/// A berth, with what drawing a fleet needs to know of it.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub(super) berth: Berth,
    pub(super) cells: Footprint,
    pub(super) reach: Footprint,
}

impl Rules {
    pub(super) fn new(settings: Settings) -> Result<Self, ConfigError> {
        let mut rules = Self::unchecked(settings);
        if let Some((ship, _)) = rules
            .fleet()
            .iter()
            .find(|&(id, _)| rules.berths(id).is_empty())
        {
            return Err(ConfigError::ShipTooLong {
                ship,
                size: rules.size(),
            });
        }
        let method = (rules.find_method(&Layout::EMPTY))
            .ok_or(ConfigError::TooCrowded { size: rules.size() })?;
        Arc::make_mut(&mut rules.0).method = method;
        Ok(rules)
    }

    /// The rules for a fleet that is known to pass the trial.
    pub(super) fn unchecked(settings: Settings) -> Self {
        let ships = settings.fleet.ships().iter();
        let berths: Vec<Vec<_>> = ships
            .map(|ship| settings.size.berths(ship.length()).collect())
            .collect();
        let slot = |&berth| Slot {
            berth,
            cells: Footprint::of(berth),
            reach: Footprint::of_reach(berth, settings.contact),
        };
        let slots = berths
            .iter()
            .map(|berths| berths.iter().map(slot).collect())
            .collect();
        Self(Arc::new(Shared {
            empty_chart: Chart::new(settings.size),
            has_plain_shots: settings.fire == FireRule::One && !settings.name_hits,
            settings,
            berths,
            slots,
            method: Method::Uniform,
        }))
    }

    /// The same rules with tables of their own, so that threads do not share a reference count.
    pub(super) fn unshared(&self) -> Self {
        Self(Arc::new(Shared::clone(&self.0)))
    }

    #[inline]
    pub(super) fn empty_chart(&self) -> &Chart {
        &self.0.empty_chart
    }

    /// How chance places the whole fleet.
    #[inline]
    pub(super) fn method(&self) -> &Method {
        &self.0.method
    }

    /// Whether a shot that sinks nothing just gets its answer and passes the turn.
    #[inline]
    pub(super) fn has_plain_shots(&self) -> bool {
        self.0.has_plain_shots
    }

    /// The berths of the ship at this index, if the fleet has that many.
    #[inline]
    pub(super) fn slots(&self, index: usize) -> Option<&[Slot]> {
        self.0.slots.get(index).map(Vec::as_slice)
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

    /// Whether a seat's ships may touch.
    #[inline]
    pub fn contact(&self) -> Contact {
        self.0.settings.contact
    }

    /// How many shots a seat has in a turn.
    #[inline]
    pub fn fire(&self) -> FireRule {
        self.0.settings.fire
    }

    /// Whether every hit names its ship.
    #[inline]
    pub fn name_hits(&self) -> bool {
        self.0.settings.name_hits
    }

    /// The order in which the seats place their ships.
    #[inline]
    pub fn deploy(&self) -> DeployRule {
        self.0.settings.deploy
    }

    /// Every berth of the empty board for this ship, in the order of [`Size::berths`]. A ship
    /// that is not in the fleet has none.
    #[inline]
    pub fn berths(&self, ship: ShipId) -> &[Berth] {
        self.0.berths.get(ship.index()).map_or(&[], Vec::as_slice)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::unchecked(Settings::default())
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

#[cfg(feature = "serde")]
crate::json::through!(Rules, Settings, |rules| rules.0.settings.clone(), Self::new);
