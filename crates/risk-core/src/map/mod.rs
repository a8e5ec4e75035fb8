//! Maps: territories in regions, joined by directed borders.

#[cfg(feature = "proptest")]
mod arbitrary;
pub(crate) mod artwork;
mod builder;
pub(crate) mod file;
mod graph;
mod id;
#[cfg(feature = "serde")]
mod json;
mod names;
mod notation;
pub(crate) mod territory_set;
mod world;

use std::fmt;
use std::hash::{Hash, Hasher};

use artwork::Artwork;
pub use builder::{MapBuilder, MapError};
pub use file::{MapFile, MapFileError, MapWarning};
use graph::{Graph, Lists};
pub use id::{Region, Territory};
use id::{bit_of, block_of};
use names::Names;

/// Territories grouped in regions and joined by borders, each of which has a direction.
///
/// Take [`Map::classic`], read a [`MapFile`], or make one with [`Map::builder`].
///
/// Every name is safe to print, and no two territories (or regions) have names that differ only in
/// letter case or spacing. An id from a larger map is answered with nothing: no neighbours, no
/// region, and the name `?`.
///
/// In JSON a map is its lists of regions and territories. The string `"classic"` is read too.
///
/// ```
/// let map = risk_core::Map::classic();
/// let japan = map.territory("japan").unwrap();
/// let neighbours: Vec<_> = map.neighbours(japan).iter().map(|&t| map.name(t)).collect();
/// assert_eq!(neighbours, ["Kamchatka", "Mongolia"]);
/// ```
#[derive(Clone)]
pub struct Map {
    names: Names,
    regions: Box<[Region]>,
    region_names: Names,
    bonuses: Box<[i32]>,
    members: Lists,
    graph: Graph,
    origins: Box<[Territory]>,
    pub(crate) artwork: Artwork,
}

impl Map {
    /// The most territories that a map can have.
    pub const MAX_TERRITORIES: usize = id::MAX_TERRITORIES;
    /// The most regions that a map can have.
    pub const MAX_REGIONS: usize = id::MAX_REGIONS;
    /// The most characters that a name can have.
    pub const MAX_NAME_CHARS: usize = names::MAX_CHARS;
    /// The largest bonus that a region can have, above or below 0.
    pub const MAX_BONUS: i32 = 1_000_000;

    /// The number of territories, at least 1.
    #[inline]
    pub fn territory_count(&self) -> usize {
        self.regions.len()
    }

    /// Every territory, in map order.
    #[inline]
    pub fn territories(
        &self,
    ) -> impl DoubleEndedIterator<Item = Territory> + ExactSizeIterator + Clone + use<> {
        (0..self.territory_count()).map(Territory::at)
    }

    /// Whether the map has this territory.
    #[inline]
    pub fn contains(&self, territory: Territory) -> bool {
        territory.index() < self.territory_count()
    }

    /// The territory of this name, whatever its letter case and spacing, and whether or not its
    /// accents are composed.
    pub fn territory(&self, name: &str) -> Option<Territory> {
        self.names.find(name).map(Territory::at)
    }

    /// A territory's name.
    pub fn name(&self, territory: Territory) -> &str {
        self.names.get(territory.index())
    }

    /// The number of regions, at least 1.
    #[inline]
    pub fn region_count(&self) -> usize {
        self.bonuses.len()
    }

    /// Every region, in map order.
    #[inline]
    pub fn regions(
        &self,
    ) -> impl DoubleEndedIterator<Item = Region> + ExactSizeIterator + Clone + use<> {
        (0..self.region_count()).map(Region::at)
    }

    /// The region of this name, matched as a [territory](Self::territory)'s is.
    pub fn region(&self, name: &str) -> Option<Region> {
        self.region_names.find(name).map(Region::at)
    }

    /// A region's name.
    pub fn region_name(&self, region: Region) -> &str {
        self.region_names.get(region.index())
    }

    /// The region that a territory lies in.
    #[inline]
    pub fn region_of(&self, territory: Territory) -> Option<Region> {
        self.regions.get(territory.index()).copied()
    }

    /// A region's territories, in map order. There is at least one.
    #[inline]
    pub fn territories_in(&self, region: Region) -> &[Territory] {
        self.members.get(region.index())
    }

    /// The armies that holding a whole region brings each turn in the classic rule set. A negative
    /// bonus takes armies away, but a seat always gets the least that the rules give.
    #[inline]
    pub fn bonus(&self, region: Region) -> i32 {
        self.bonuses.get(region.index()).copied().unwrap_or(0)
    }

    /// Where units can move or attack from `territory`, in map order.
    #[inline]
    pub fn neighbours(&self, territory: Territory) -> &[Territory] {
        self.graph.outward.get(territory.index())
    }

    /// From where units can move into or attack `territory`, in map order.
    ///
    /// These are its [neighbours](Self::neighbours), unless a border is one-way.
    #[inline]
    pub fn approaches(&self, territory: Territory) -> &[Territory] {
        self.graph.inward.get(territory.index())
    }

    /// Whether units can cross from `from` to `to`. It takes constant time.
    #[inline]
    pub fn has_border(&self, from: Territory, to: Territory) -> bool {
        self.exits(from, block_of(to))
            .is_some_and(|bits| bits & bit_of(to) != 0)
    }

    /// The neighbours of `from` that lie in one block of territories, as bits.
    #[inline]
    pub(crate) fn exits(&self, from: Territory, block: usize) -> Option<u64> {
        self.graph.exits(from, block)
    }

    /// Each pair of territories that a border joins, once.
    ///
    /// Units can cross from the first to the second; [`has_border`](Self::has_border) tells
    /// whether they can come back.
    pub fn borders(&self) -> impl Iterator<Item = (Territory, Territory)> {
        self.territories()
            .flat_map(|from| self.neighbours(from).iter().map(move |&to| (from, to)))
            .filter(|&(from, to)| from < to || !self.has_border(to, from))
    }

    /// The borders that can be crossed only from the first territory to the second.
    pub fn one_way_borders(&self) -> impl Iterator<Item = (Territory, Territory)> {
        self.borders()
            .filter(|&(from, to)| !self.has_border(to, from))
    }

    /// The territories from which every other can be reached, in map order. A game needs one.
    #[inline]
    pub fn origins(&self) -> &[Territory] {
        &self.origins
    }
}

/// A crossing is a border in one direction. They are numbered by where they start, then end.
#[cfg(feature = "learn")]
impl Map {
    #[inline]
    pub(crate) fn crossing_count(&self) -> usize {
        self.graph.outward.start(self.territory_count())
    }

    #[inline]
    pub(crate) fn first_crossing(&self, from: Territory) -> usize {
        self.graph.outward.start(from.index())
    }

    #[inline]
    pub(crate) fn crossing(&self, number: usize) -> (Territory, Territory) {
        let (from, to) = self.graph.outward.at(number);
        (Territory::at(from), to)
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        // All else is worked out from these.
        self.regions == other.regions
            && self.bonuses == other.bonuses
            && self.graph.outward == other.graph.outward
            && self.names.all() == other.names.all()
            && self.region_names.all() == other.region_names.all()
    }
}

impl Eq for Map {}

impl Hash for Map {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Games hash their rules, and a search hashes games, so this must be cheap.
        (self.territory_count(), self.region_count()).hash(state);
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Map")
            .field("territories", &self.territory_count())
            .field("regions", &self.region_count())
            .field("borders", &self.borders().count())
            .finish_non_exhaustive()
    }
}
