//! What the JSON of both rule sets has in common: configs, and the short forms of settings.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::fleet::named;
use crate::{Fleet, FleetError, Size, digits};

/// The rules of a game, and optionally a position to start from.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Config", deny_unknown_fields)]
pub(crate) struct ConfigJson<R: Default, P> {
    #[serde(default)]
    pub(crate) rules: R,
    pub(crate) position: Option<P>,
}

impl<R: Default, P> ConfigJson<R, P> {
    pub(crate) fn check<C: From<R>, E>(
        self,
        with_position: fn(&C, P) -> Result<C, E>,
    ) -> Result<C, E> {
        let config = C::from(self.rules);
        match self.position {
            Some(position) => with_position(&config, position),
            None => Ok(config),
        }
    }
}

/// Writes, reads and describes a type as its plain fields. `$write` gives those, and `$check`
/// makes the type of them.
macro_rules! through {
    ($type:ty, $json:ty, $write:expr, $check:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $json = $write;
                serde::Serialize::serialize(&write(self), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let check: fn($json) -> Result<Self, _> = $check;
                let fields = serde::Deserialize::deserialize(deserializer);
                check(fields?).map_err(serde::de::Error::custom)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                <$json>::schema_name()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$json>::json_schema(generator)
            }
        }
    };
}
pub(crate) use through;

/// A value as it is written in full, or the text or number that stands for it.
enum Form<T> {
    Short(String),
    Full(T),
}

trait HasShortForm {
    /// Both forms, for an error.
    const EXPECTED: &str;
}

impl<'de, T: Deserialize<'de> + HasShortForm> Deserialize<'de> for Form<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FormVisitor(PhantomData))
    }
}

/// An untagged enum would do the same, but say nothing of what is wrong inside the full form.
struct FormVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + HasShortForm> Visitor<'de> for FormVisitor<T> {
    type Value = Form<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTED)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Form<T>, E> {
        Ok(Form::Short(text.into()))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Form<T>, E> {
        Ok(Form::Short(number.to_string()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Form<T>, A::Error> {
        T::deserialize(SeqAccessDeserializer::new(items)).map(Form::Full)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Form<T>, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields)).map(Form::Full)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sides {
    width: u8,
    height: u8,
}

impl HasShortForm for Sides {
    const EXPECTED: &str = r#"a size such as "10x10" or {"width":10,"height":10}"#;
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Form::deserialize(deserializer)? {
            Form::Short(text) => text.parse(),
            Form::Full(Sides { width, height }) => Self::new(width, height),
        }
        .map_err(de::Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedShip {
    name: String,
    length: u8,
}

impl HasShortForm for NamedShip {
    const EXPECTED: &str = r#"a ship's length, or a ship such as {"name":"Sloop","length":2}"#;
}

impl HasShortForm for Vec<Form<NamedShip>> {
    const EXPECTED: &str = r#"a fleet such as "5,4,3" or [5,4,3]"#;
}

impl<'de> Deserialize<'de> for Fleet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Form::deserialize(deserializer)? {
            Form::Short(text) => text.parse(),
            Form::Full(ships) => fleet_of(ships),
        }
        .map_err(de::Error::custom)
    }
}

/// A ship that is only a length is named after its class.
fn fleet_of(mut ships: Vec<Form<NamedShip>>) -> Result<Fleet, FleetError> {
    ships.truncate(Fleet::MAX_SHIPS + 1);
    let length = |ship: &Form<NamedShip>| match ship {
        Form::Short(text) => digits::read(text).ok_or(FleetError::Unreadable),
        Form::Full(ship) => Ok(ship.length),
    };
    let lengths = ships.iter().map(length).collect::<Result<Vec<_>, _>>()?;
    let ships = ships.into_iter().zip(named(lengths));
    Fleet::new(ships.map(|(ship, by_class)| match ship {
        Form::Short(_) => by_class,
        Form::Full(NamedShip { name, length }) => (name, length),
    }))
}
