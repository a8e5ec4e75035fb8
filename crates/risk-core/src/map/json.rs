//! Maps and their ids for `serde`. Whatever is read back is checked as the builder checks it.

use std::borrow::Cow;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::builder::Draft;
use super::{Map, MapError, Region, Territory};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Map", deny_unknown_fields)]
struct Plain<'a> {
    regions: Vec<PlainRegion<'a>>,
    territories: Vec<PlainTerritory<'a>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Region", deny_unknown_fields)]
struct PlainRegion<'a> {
    name: Cow<'a, str>,
    bonus: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Territory", deny_unknown_fields)]
struct PlainTerritory<'a> {
    name: Cow<'a, str>,
    region: Region,
    neighbours: Cow<'a, [Territory]>,
}

impl Plain<'_> {
    fn check(&self) -> Result<Map, MapError> {
        let mut draft = Draft::default();
        for region in &self.regions {
            draft.add_region(&region.name, region.bonus)?;
        }
        for (index, territory) in self.territories.iter().enumerate() {
            let region = territory.region;
            if region.index() >= self.regions.len() {
                return Err(MapError::UnknownRegion {
                    name: region.index().to_string(),
                });
            }
            draft.add_territory(&territory.name, region)?;
            for &to in territory.neighbours.iter() {
                if to.index() >= self.territories.len() {
                    return Err(MapError::UnknownTerritory {
                        name: to.index().to_string(),
                    });
                }
                draft.add_border(Territory::at(index), to)?;
            }
        }
        draft.finish()
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let region = |r| PlainRegion {
            name: self.region_name(r).into(),
            bonus: self.bonus(r),
        };
        let territory = |(territory, &region)| PlainTerritory {
            name: self.name(territory).into(),
            region,
            neighbours: self.neighbours(territory).into(),
        };
        let regions = self.regions().map(region).collect();
        let territories = self
            .territories()
            .zip(&self.regions)
            .map(territory)
            .collect();
        Plain {
            regions,
            territories,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Plain::deserialize(deserializer)?
            .check()
            .map_err(D::Error::custom)
    }
}

impl Serialize for Territory {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u16(self.index() as u16)
    }
}

impl<'de> Deserialize<'de> for Territory {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u16::deserialize(deserializer)?;
        Self::from_index(index.into()).ok_or_else(|| {
            let expected = format!("a territory's index, below {}", Map::MAX_TERRITORIES);
            D::Error::invalid_value(Unexpected::Unsigned(index.into()), &expected.as_str())
        })
    }
}
