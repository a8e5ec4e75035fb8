//! Maps and their ids for `serde`. Whatever is read back is checked as the builder checks it.

use std::borrow::Cow;
use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::builder::Draft;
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
    plain.check().map_err(D::Error::custom)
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

impl Serialize for Territory {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u16(self.index() as u16)
    }
}

impl<'de> Deserialize<'de> for Territory {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u16(TERRITORY).map(Self::at)
    }
}

impl Serialize for Region {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.index() as u8)
    }
}

impl<'de> Deserialize<'de> for Region {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u8(REGION).map(Self::at)
    }
}

/// A place in one of a map's lists.
struct Index {
    of: &'static str,
    limit: usize,
}

const TERRITORY: Index = Index {
    of: "territory",
    limit: Map::MAX_TERRITORIES,
};
const REGION: Index = Index {
    of: "region",
    limit: Map::MAX_REGIONS,
};

impl Index {
    fn check<E: Error>(self, index: impl TryInto<usize>, shown: Unexpected) -> Result<usize, E> {
        let index = index.try_into().ok().filter(|&index| index < self.limit);
        index.ok_or_else(|| E::invalid_value(shown, &self))
    }
}

impl Visitor<'_> for Index {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {}'s index, below {}", self.of, self.limit)
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<usize, E> {
        self.check(index, Unexpected::Unsigned(index))
    }

    fn visit_i64<E: Error>(self, index: i64) -> Result<usize, E> {
        self.check(index, Unexpected::Signed(index))
    }
}

#[cfg(feature = "schema")]
mod schema {
    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

    use super::{CLASSIC, Cow, Index, Map, Plain, REGION, Region, TERRITORY, Territory};

    impl Index {
        fn schema(self) -> Schema {
            json_schema!({
                "description": format!("A {}, by its place in the map's list, from 0.", self.of),
                "type": "integer",
                "minimum": 0,
                "maximum": self.limit - 1,
            })
        }
    }

    impl JsonSchema for Territory {
        fn schema_name() -> Cow<'static, str> {
            "Territory".into()
        }

        fn json_schema(_: &mut SchemaGenerator) -> Schema {
            TERRITORY.schema()
        }
    }

    impl JsonSchema for Region {
        fn schema_name() -> Cow<'static, str> {
            "Region".into()
        }

        fn json_schema(_: &mut SchemaGenerator) -> Schema {
            REGION.schema()
        }
    }

    impl JsonSchema for Map {
        fn schema_name() -> Cow<'static, str> {
            "Map".into()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            let lists = generator.subschema_for::<Plain<'_>>();
            if generator.contract().is_serialize() {
                return lists;
            }
            json_schema!({ "anyOf": [{ "const": CLASSIC }, lists] })
        }
    }
}
