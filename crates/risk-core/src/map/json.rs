//! Maps for `serde`. Whatever is read back is checked as the builder checks it.

use std::borrow::Cow;
use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::builder::PartialMap;
use super::{Map, MapError, Region, Territory};

/// What stands for the built-in map on reading.
const CLASSIC: &str = "classic";

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename = "Map", deny_unknown_fields)]
#[serde(expecting = "a map, with `regions` and `territories`")]
struct Plain<'a> {
    regions: Vec<PlainRegion<'a>>,
    territories: Vec<PlainTerritory<'a>>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename = "Region", deny_unknown_fields)]
#[serde(expecting = "a region, with `name` and `bonus`")]
struct PlainRegion<'a> {
    name: Cow<'a, str>,
    #[cfg_attr(feature = "schema", schemars(range(min = -Map::MAX_BONUS, max = Map::MAX_BONUS)))]
    bonus: i32,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename = "Territory", deny_unknown_fields)]
#[serde(expecting = "a territory, with `name`, `region` and `neighbours`")]
struct PlainTerritory<'a> {
    name: Cow<'a, str>,
    region: Region,
    neighbours: Cow<'a, [Territory]>,
}

impl TryFrom<Plain<'_>> for Map {
    type Error = MapError;

    fn try_from(plain: Plain<'_>) -> Result<Self, MapError> {
        let mut partial = PartialMap::default();
        for region in &plain.regions {
            partial.add_region(&region.name, region.bonus)?;
        }
        for (index, territory) in plain.territories.iter().enumerate() {
            let region = territory.region;
            if region.index() >= plain.regions.len() {
                return Err(MapError::UnknownRegion {
                    name: region.index().to_string(),
                });
            }
            partial.add_territory(&territory.name, region)?;
            for &to in territory.neighbours.iter() {
                if to.index() >= plain.territories.len() {
                    return Err(MapError::UnknownTerritory {
                        name: to.index().to_string(),
                    });
                }
                partial.add_border(Territory::at(index), to)?;
            }
        }
        partial.finish()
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
        // A binary format may be unable to say whether a name or a whole map comes next.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(NameOrLists)
        } else {
            read_lists(deserializer)
        }
    }
}

fn read_lists<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Map, D::Error> {
    let plain = Plain::deserialize(deserializer)?;
    Map::try_from(plain).map_err(D::Error::custom)
}

struct NameOrLists;

impl<'de> Visitor<'de> for NameOrLists {
    type Value = Map;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "\"{CLASSIC}\", or a map with `regions` and `territories`"
        )
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Map, E> {
        let unknown = || E::invalid_value(Unexpected::Str(name), &self);
        (name == CLASSIC).then(Map::classic).ok_or_else(unknown)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Map, A::Error> {
        read_lists(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<Map, A::Error> {
        read_lists(SeqAccessDeserializer::new(fields))
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Map {
    fn schema_name() -> Cow<'static, str> {
        "Map".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let lists = generator.subschema_for::<Plain<'_>>();
        if generator.contract().is_serialize() {
            return lists;
        }
        schemars::json_schema!({ "anyOf": [{ "const": CLASSIC }, lists] })
    }
}
