//! A map from seats or territories as a list in their order, with `null` for those left out.
//!
//! JSON would turn the keys of a map into strings, which `serde` cannot read back as numbers once
//! a user has put the value inside a tagged enum or flattened it.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tabletop_kit::Seat;

use crate::Territory;

pub(crate) trait Key: Copy + Ord {
    fn place(self) -> usize;
    fn at_place(place: usize) -> Option<Self>;
}

impl Key for Seat {
    fn place(self) -> usize {
        self.index()
    }

    fn at_place(place: usize) -> Option<Self> {
        Self::from_index(place)
    }
}

impl Key for Territory {
    fn place(self) -> usize {
        self.index()
    }

    fn at_place(place: usize) -> Option<Self> {
        Self::from_index(place)
    }
}

pub(crate) fn serialize<K: Key, V: Serialize, S: Serializer>(
    map: &BTreeMap<K, V>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let length = map.last_key_value().map_or(0, |(key, _)| key.place() + 1);
    serializer.collect_seq((0..length).map(|place| map.get(&K::at_place(place)?)))
}

pub(crate) fn deserialize<'de, K: Key, V: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<K, V>, D::Error> {
    let values = Vec::<Option<V>>::deserialize(deserializer)?
        .into_iter()
        .enumerate();
    let entries = values.filter_map(|(place, value)| Some((place, value?)));
    let keyed = entries.map(|(place, value)| Some((K::at_place(place)?, value)));
    let map = keyed.collect::<Option<_>>();
    map.ok_or_else(|| D::Error::custom("the list has more seats or territories than a game can"))
}
