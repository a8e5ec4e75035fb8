//! The regions that a mission names.

use std::fmt;

use crate::Region;

/// The different regions that a mission names, in the order given. In JSON it is a list.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(try_from = "RegionsJson"))]
#[cfg_attr(feature = "serde", serde(into = "RegionsJson"))]
pub struct RegionList {
    count: u8,
    regions: [Region; Self::MAX_REGIONS],
}

impl RegionList {
    /// The most regions that a mission can name.
    pub const MAX_REGIONS: usize = 5;

    /// These regions, each once, or `None` if they are too many.
    pub fn new(regions: impl IntoIterator<Item = Region>) -> Option<Self> {
        let mut list = Self {
            count: 0,
            regions: [Region::at(0); Self::MAX_REGIONS],
        };
        for region in regions {
            if !list.as_slice().contains(&region) {
                *list.regions.get_mut(usize::from(list.count))? = region;
                list.count += 1;
            }
        }
        Some(list)
    }

    /// The regions, each once, in the order given.
    #[inline]
    pub fn as_slice(&self) -> &[Region] {
        &self.regions[..self.count.into()]
    }

    /// Why [`new`](Self::new) gives nothing.
    pub(crate) fn too_many() -> String {
        format!("a mission names at most {} regions", Self::MAX_REGIONS)
    }
}

impl fmt::Debug for RegionList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(transparent)]
struct RegionsJson(Vec<Region>);

#[cfg(feature = "serde")]
impl From<RegionList> for RegionsJson {
    fn from(list: RegionList) -> Self {
        Self(list.as_slice().to_vec())
    }
}

#[cfg(feature = "serde")]
impl TryFrom<RegionsJson> for RegionList {
    type Error = String;

    fn try_from(list: RegionsJson) -> Result<Self, String> {
        Self::new(list.0).ok_or_else(Self::too_many)
    }
}
