//! The plain fields that JSON has for each value type, and the short forms of a size and a fleet.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

#[cfg(feature = "schema")]
use crate::cell::MAX_SIDE;
use crate::fleet::named;
use crate::{CellSet, Direction, Fleet, FleetError, Size, SizeError, digits};

/// Why JSON that has the right shape is refused all the same.
pub(crate) type Invalid = Box<dyn std::error::Error>;

/// A column and a row, both counted from 0 at the top left.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(crate) struct Cell {
    x: u8,
    y: u8,
}

impl From<crate::Cell> for Cell {
    fn from(cell: crate::Cell) -> Self {
        let (x, y) = (cell.x(), cell.y());
        Self { x, y }
    }
}

impl From<Cell> for crate::Cell {
    fn from(json: Cell) -> Self {
        Self::new(json.x, json.y)
    }
}

pub(crate) type Cells = Vec<crate::Cell>;

impl From<CellSet> for Cells {
    fn from(cells: CellSet) -> Self {
        cells.iter().collect()
    }
}

impl TryFrom<Cells> for CellSet {
    type Error = String;

    fn try_from(cells: Cells) -> Result<Self, String> {
        match cells.iter().find(|cell| cell.on_a_board().is_none()) {
            Some(cell) => Err(format!("{cell:?} is on no board")),
            None => Ok(cells.into_iter().collect()),
        }
    }
}

/// A straight run of cells, from its leftmost or topmost.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(crate) struct Berth {
    cell: crate::Cell,
    direction: Direction,
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SIDE)))]
    length: u8,
}

impl From<crate::Berth> for Berth {
    fn from(berth: crate::Berth) -> Self {
        Self {
            cell: berth.cell(),
            direction: berth.direction(),
            length: berth.length(),
        }
    }
}

impl TryFrom<Berth> for crate::Berth {
    type Error = &'static str;

    fn try_from(json: Berth) -> Result<Self, Self::Error> {
        let berth = Size::MAX.berth(json.cell, json.direction, json.length);
        berth.ok_or("the berth is on no board")
    }
}

pub(crate) type SizeAsGiven = ShortOr<Sides>;

/// The columns and the rows of a board.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(crate) struct Sides {
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SIDE)))]
    width: i64,
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SIDE)))]
    height: i64,
}

impl HasShortForm for Sides {
    const EXPECTED: &str = Size::JSON_FORMS;

    #[cfg(feature = "schema")]
    fn short_schema() -> schemars::Schema {
        schemars::json_schema!({
            "anyOf": [
                text_schema(format!("^{SIDE}[xX×ｘＸ]{SIDE}$")),
                { "type": "array", "items": side_schema(), "minItems": 2, "maxItems": 2 },
            ],
            "examples": ["10x10"],
        })
    }
}

impl TryFrom<SizeAsGiven> for Size {
    type Error = SizeError;

    fn try_from(json: SizeAsGiven) -> Result<Self, SizeError> {
        match json {
            ShortOr::Short(text) => text.parse(),
            ShortOr::Full(Sides { width, height }) => Self::new(clamp(width), clamp(height)),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(crate) struct Ship {
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = Fleet::MAX_NAME_CHARS)))]
    name: String,
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SIDE)))]
    length: i64,
}

impl HasShortForm for Ship {
    const EXPECTED: &str = r#"a ship's length, or a ship such as {"name":"Sloop","length":2}"#;

    #[cfg(feature = "schema")]
    fn short_schema() -> schemars::Schema {
        let text = text_schema(format!("^{SIDE}$"));
        schemars::json_schema!({ "anyOf": [side_schema(), text] })
    }
}

/// The ships that each seat deploys, in order.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(transparent)]
pub(crate) struct Ships<S = Ship>(
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = Fleet::MAX_SHIPS)))] Vec<S>,
);

pub(crate) type FleetAsGiven = ShortOr<Ships<ShortOr<Ship>>>;

impl HasShortForm for Ships<ShortOr<Ship>> {
    const EXPECTED: &str = Fleet::JSON_FORMS;

    #[cfg(feature = "schema")]
    fn short_schema() -> schemars::Schema {
        let others = Fleet::MAX_SHIPS - 1;
        let text = text_schema(format!("^{SIDE}([,，、]{SIDE}){{0,{others}}}$"));
        schemars::json_schema!({ "anyOf": [side_schema(), text], "examples": ["5,4,3,3,2"] })
    }
}

impl From<Fleet> for Ships {
    fn from(fleet: Fleet) -> Self {
        let ship = |ship: &crate::Ship| Ship {
            name: ship.name().into(),
            length: ship.length().into(),
        };
        Self(fleet.ships().iter().map(ship).collect())
    }
}

/// A ship that is only a length is named after its class.
impl TryFrom<FleetAsGiven> for Fleet {
    type Error = FleetError;

    fn try_from(json: FleetAsGiven) -> Result<Self, FleetError> {
        let mut ships = match json {
            ShortOr::Short(text) => return text.parse(),
            ShortOr::Full(Ships(ships)) => ships,
        };
        ships.truncate(Self::MAX_SHIPS + 1);
        let length = |ship: &ShortOr<Ship>| match ship {
            ShortOr::Short(text) => digits::read(text).ok_or(FleetError::Unreadable),
            ShortOr::Full(ship) => Ok(clamp(ship.length)),
        };
        let lengths = ships.iter().map(length).collect::<Result<Vec<_>, _>>()?;
        let ships = ships.into_iter().zip(named(lengths));
        Self::new(ships.map(|(ship, by_class)| match ship {
            ShortOr::Short(_) => by_class,
            ShortOr::Full(Ship { name, length }) => (name, clamp(length)),
        }))
    }
}

/// Any whole number is read, so that one out of range is told the real limits, and not a byte's.
fn clamp(number: i64) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

/// A value as it is written in full, or the text or number that stands for it. The short form is
/// read, but never written.
pub(crate) enum ShortOr<T> {
    Short(String),
    Full(T),
}

trait HasShortForm {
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

/// The pattern of a number from 1 to 16, in any way that [`digits::read`] takes it.
#[cfg(feature = "schema")]
const SIDE: &str = r"\s*[0０]*([1-9１-９]|[1１][0-6０-６])\s*";

#[cfg(feature = "schema")]
fn side_schema() -> schemars::Schema {
    schemars::json_schema!({ "type": "integer", "minimum": 1, "maximum": MAX_SIDE })
}

#[cfg(feature = "schema")]
fn text_schema(pattern: String) -> schemars::Schema {
    schemars::json_schema!({ "type": "string", "pattern": pattern })
}
