//! Why a map is refused.

use tabletop_kit::text::Quoted;

use super::Map;

/// Why regions, territories and borders do not make a map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum MapError {
    /// There is no territory.
    #[error("the map has no territories")]
    NoTerritories,
    /// There are more than [`Map::MAX_TERRITORIES`].
    #[error("a map can have at most {} territories", Map::MAX_TERRITORIES)]
    TooManyTerritories,
    /// There are more than [`Map::MAX_REGIONS`].
    #[error("a map can have at most {} regions", Map::MAX_REGIONS)]
    TooManyRegions,
    /// A name is empty, too long, oddly spaced or holds a control character.
    #[error(
        "{} cannot be a name: use 1 to {} characters, with single spaces between words and no control characters",
        Quoted(name),
        Map::MAX_NAME_CHARS
    )]
    BadName {
        /// The name as given.
        name: String,
    },
    /// Two territories have one name, letter case aside.
    #[error("the territory {} is defined twice", Quoted(name))]
    DuplicateTerritory {
        /// The second one's name.
        name: String,
    },
    /// Two regions have one name, letter case aside.
    #[error("the region {} is defined twice", Quoted(name))]
    DuplicateRegion {
        /// The second one's name.
        name: String,
    },
    /// A border names a territory that the map does not have.
    #[error("unknown neighbour: no territory {} is defined", Quoted(name))]
    UnknownTerritory {
        /// The name as given.
        name: String,
    },
    /// A territory names a region that the map does not have.
    #[error("unknown region: no region {} is defined", Quoted(name))]
    UnknownRegion {
        /// The name as given.
        name: String,
    },
    /// A region has no territory, so every seat would hold it.
    #[error("the region {} has no territory", Quoted(name))]
    EmptyRegion {
        /// The region's name.
        name: String,
    },
    /// A border leads from a territory to itself.
    #[error("the territory {} borders itself", Quoted(name))]
    BordersItself {
        /// The territory's name.
        name: String,
    },
    /// A region's bonus is further from 0 than [`Map::MAX_BONUS`].
    #[error(
        "the bonus of {} is above the limit of {} in size",
        Quoted(name),
        Map::MAX_BONUS
    )]
    BonusTooLarge {
        /// The region's name.
        name: String,
    },
}
