//! Reading JSON that has a short form beside its full one, as a size and a fleet do.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

#[cfg(feature = "schema")]
use crate::cell::MAX_SIDE;

/// Any whole number is read, so that one out of range is told the real limits, and not a byte's.
pub(crate) fn clamp(number: i64) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

/// A value as it is written in full, or the text or number that stands for it. The short form is
/// read, but never written.
pub(crate) enum ShortOr<T> {
    Short(String),
    Full(T),
}

pub(crate) trait HasShortForm {
    /// Both forms, for an error.
    const EXPECTED: &str;

    #[cfg(feature = "schema")]
    fn short_schema() -> schemars::Schema;
}

impl<'de, T: Deserialize<'de> + HasShortForm> Deserialize<'de> for ShortOr<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherForm(PhantomData))
    }
}

/// An untagged enum would do the same, but say nothing of what is wrong inside the full form.
struct EitherForm<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + HasShortForm> Visitor<'de> for EitherForm<T> {
    type Value = ShortOr<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTED)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<ShortOr<T>, E> {
        Ok(ShortOr::Short(text.into()))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<ShortOr<T>, E> {
        Ok(ShortOr::Short(number.to_string()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<ShortOr<T>, A::Error> {
        T::deserialize(SeqAccessDeserializer::new(items)).map(ShortOr::Full)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<ShortOr<T>, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields)).map(ShortOr::Full)
    }
}

#[cfg(feature = "schema")]
impl<T: schemars::JsonSchema + HasShortForm> schemars::JsonSchema for ShortOr<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        format!("ShortOr_{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "anyOf": [generator.subschema_for::<T>(), T::short_schema()] })
    }
}

/// The pattern of a number from 1 to 16, in any way that [`digits::read`](crate::digits::read) takes it.
#[cfg(feature = "schema")]
pub(crate) const SIDE: &str = r"\s*[0０]*([1-9１-９]|[1１][0-6０-６])\s*";

#[cfg(feature = "schema")]
pub(crate) fn side_schema() -> schemars::Schema {
    schemars::json_schema!({ "type": "integer", "minimum": 1, "maximum": MAX_SIDE })
}

#[cfg(feature = "schema")]
pub(crate) fn text_schema(pattern: String) -> schemars::Schema {
    schemars::json_schema!({ "type": "string", "pattern": pattern })
}
