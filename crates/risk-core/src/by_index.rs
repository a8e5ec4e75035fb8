//! Values for some of a game's seats or territories.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

/// A map from seats or territories. In JSON it is a list in their order, with `null` for those
/// left out.
///
/// JSON would turn the keys of a map into strings, which `serde` cannot read back as numbers once
/// a user has put the value inside a tagged enum or flattened it.
#[derive(Clone)]
pub(crate) struct ByIndex<K, V> {
    entries: BTreeMap<K, V>,
    /// How many keys the game has, if that is known. It says only how far the list is filled out.
    #[cfg_attr(not(feature = "serde"), expect(dead_code))]
    length: usize,
}

impl<K, V> ByIndex<K, V> {
    /// No entry yet, for a game with so many keys.
    pub(crate) fn with_length(length: usize) -> Self {
        let entries = BTreeMap::new();
        Self { entries, length }
    }

    /// Whether the game has no use for it, so that its JSON is left out.
    #[cfg(feature = "serde")]
    pub(crate) fn is_unused(&self) -> bool {
        self.length == 0 && self.entries.is_empty()
    }
}

impl<K, V> Default for ByIndex<K, V> {
    fn default() -> Self {
        Self::with_length(0)
    }
}

impl<K: Ord, V> FromIterator<(K, V)> for ByIndex<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let entries = entries.into_iter().collect();
        Self { entries, length: 0 }
    }
}

impl<K, V> Deref for ByIndex<K, V> {
    type Target = BTreeMap<K, V>;

    fn deref(&self) -> &Self::Target {
        &self.entries
    }
}

impl<K, V> DerefMut for ByIndex<K, V> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.entries
    }
}

impl<'a, K, V> IntoIterator for &'a ByIndex<K, V> {
    type Item = (&'a K, &'a V);
    type IntoIter = std::collections::btree_map::Iter<'a, K, V>;

    fn into_iter(self) -> Self::IntoIter {
        self.entries.iter()
    }
}

impl<K: PartialEq, V: PartialEq> PartialEq for ByIndex<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl<K: Eq, V: Eq> Eq for ByIndex<K, V> {}

impl<K: Hash, V: Hash> Hash for ByIndex<K, V> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.entries.hash(state);
    }
}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for ByIndex<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entries.fmt(f)
    }
}

#[cfg(feature = "serde")]
mod json {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use tabletop_kit::Seat;

    use super::ByIndex;
    use crate::Territory;

    trait Key: Copy + Ord {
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

    impl<K: Key, V: Serialize> Serialize for ByIndex<K, V> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let used = self.last_key_value().map_or(0, |(key, _)| key.place() + 1);
            let places = 0..used.max(self.length);
            serializer.collect_seq(places.map(|place| self.get(&K::at_place(place)?)))
        }
    }

    impl<'de, K: Key, V: Deserialize<'de>> Deserialize<'de> for ByIndex<K, V> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let too_long =
                || D::Error::custom("the list has more seats or territories than a game can");
            let values = Vec::<Option<V>>::deserialize(deserializer)?;
            let mut list = Self::with_length(values.len());
            for (place, value) in values.into_iter().enumerate() {
                if let Some(value) = value {
                    list.insert(K::at_place(place).ok_or_else(too_long)?, value);
                }
            }
            Ok(list)
        }
    }
}

#[cfg(feature = "schema")]
impl<K, V: schemars::JsonSchema> schemars::JsonSchema for ByIndex<K, V> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        Vec::<Option<V>>::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Vec::<Option<V>>::json_schema(generator)
    }
}
