//! Values for some of a game's seats or territories.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use tabletop_kit::Seat;

use crate::Territory;

/// What a [`ByIndex`] is looked up by: a [`Seat`] or a [`Territory`].
pub trait Indexed: Copy {
    /// Its place in a list, from 0.
    fn index(self) -> usize;

    /// The one at a place in a list, if any game has so many.
    fn from_index(index: usize) -> Option<Self>;
}

impl Indexed for Seat {
    fn index(self) -> usize {
        Self::index(self)
    }

    fn from_index(index: usize) -> Option<Self> {
        Self::from_index(index)
    }
}

impl Indexed for Territory {
    fn index(self) -> usize {
        Self::index(self)
    }

    fn from_index(index: usize) -> Option<Self> {
        Self::from_index(index)
    }
}

/// A value for some of a position's seats or territories. In JSON it is a list in their order, with
/// `null` for those left out.
///
/// ```
/// use risk_core::Seat;
/// use risk_core::classic::Position;
///
/// let mut reserves = Position::new().board.reserves;
/// reserves.insert(Seat::SECOND, 5);
/// assert_eq!((reserves.get(Seat::FIRST), reserves.get(Seat::SECOND)), (None, Some(&5)));
/// ```
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct ByIndex<K, V> {
    values: Vec<Option<V>>,
    key: PhantomData<K>,
}

impl<K: Indexed, V> ByIndex<K, V> {
    /// The value for a key, if it has one.
    pub fn get(&self, key: K) -> Option<&V> {
        self.values.get(key.index())?.as_ref()
    }

    /// Gives a key its value, and returns the one that it had.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let length = self.values.len().max(key.index() + 1);
        self.values.resize_with(length, || None);
        self.values[key.index()].replace(value)
    }

    /// Takes a key's value out.
    pub fn remove(&mut self, key: K) -> Option<V> {
        self.values.get_mut(key.index())?.take()
    }

    /// Each key that has a value, in order.
    pub fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        let places = self.values.iter().enumerate();
        places.filter_map(|(index, value)| Some((K::from_index(index)?, value.as_ref()?)))
    }

    /// The values of the first `length` keys. Its JSON has a place for each of them.
    pub(crate) fn from_fn(length: usize, value: impl Fn(K) -> Option<V>) -> Self {
        let values = (0..length).map(|index| value(K::from_index(index)?));
        Self {
            values: values.collect(),
            key: PhantomData,
        }
    }
}

/// Panics if the key has no value. A game's own position has one for each held territory and each reserve.
impl<K: Indexed, V> Index<K> for ByIndex<K, V> {
    type Output = V;

    fn index(&self, key: K) -> &V {
        self.get(key).expect(NO_VALUE)
    }
}

impl<K: Indexed, V> IndexMut<K> for ByIndex<K, V> {
    fn index_mut(&mut self, key: K) -> &mut V {
        let value = self.values.get_mut(key.index());
        value.and_then(Option::as_mut).expect(NO_VALUE)
    }
}

const NO_VALUE: &str = "the position has no value for this seat or territory: use `insert`";

impl<K, V> ByIndex<K, V> {
    /// The list without the empty places at its end, which say nothing.
    fn used(&self) -> &[Option<V>] {
        let last = self.values.iter().rposition(Option::is_some);
        &self.values[..last.map_or(0, |last| last + 1)]
    }
}

impl<K, V> Default for ByIndex<K, V> {
    fn default() -> Self {
        Self {
            values: Vec::new(),
            key: PhantomData,
        }
    }
}

impl<K, V: PartialEq> PartialEq for ByIndex<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.used() == other.used()
    }
}

impl<K, V: Eq> Eq for ByIndex<K, V> {}

impl<K, V: Hash> Hash for ByIndex<K, V> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.used().hash(state);
    }
}

impl<K: Indexed + fmt::Debug, V: fmt::Debug> fmt::Debug for ByIndex<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

// JSON would turn the keys of a map into strings, which `serde` cannot read back as numbers once a
// user has put the value inside a tagged enum or flattened it. So this is a list.
#[cfg(feature = "serde")]
impl<'de, K: Indexed, V: serde::Deserialize<'de>> serde::Deserialize<'de> for ByIndex<K, V> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let list = Self {
            values: Vec::deserialize(deserializer)?,
            key: PhantomData,
        };
        if K::from_index(list.used().len().saturating_sub(1)).is_none() {
            let reason = "the list has more seats or territories than a game can";
            return Err(serde::de::Error::custom(reason));
        }
        Ok(list)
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
