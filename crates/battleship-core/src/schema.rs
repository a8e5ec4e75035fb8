//! The schemas of the nouns whose limits or short forms cannot be derived.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::size::MAX_SIDE;
use crate::{Cell, CellSet, Fleet, ShipId, Size};

fn from_one_to(most: usize) -> Schema {
    json_schema!({ "type": "integer", "minimum": 1, "maximum": most })
}

/// A short form is read, but never written.
fn or_short(full: Schema, short: Schema, generator: &SchemaGenerator) -> Schema {
    if generator.contract().is_deserialize() {
        json_schema!({ "anyOf": [full, short] })
    } else {
        full
    }
}

impl JsonSchema for Size {
    fn schema_name() -> Cow<'static, str> {
        "Size".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let sides = json_schema!({
            "description": "The columns and the rows of a board.",
            "type": "object",
            "properties": { "width": from_one_to(MAX_SIDE), "height": from_one_to(MAX_SIDE) },
            "required": ["width", "height"],
            "additionalProperties": false,
        });
        let text = json_schema!({
            "type": "string",
            "pattern": r"^\s*[0-9]+\s*[xX×]\s*[0-9]+\s*$",
            "examples": ["10x10"],
        });
        or_short(sides, text, generator)
    }
}

impl JsonSchema for Fleet {
    fn schema_name() -> Cow<'static, str> {
        "Fleet".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let ship = json_schema!({
            "type": "object",
            "properties": {
                "name": { "type": "string", "minLength": 1, "maxLength": Self::MAX_NAME_CHARS },
                "length": from_one_to(MAX_SIDE),
            },
            "required": ["name", "length"],
            "additionalProperties": false,
        });
        let ships = json_schema!({
            "description": "The ships that each seat deploys, in order.",
            "type": "array",
            "items": or_short(ship, from_one_to(MAX_SIDE), generator),
            "minItems": 1,
            "maxItems": Self::MAX_SHIPS,
        });
        let lengths = json_schema!({
            "type": ["string", "integer"],
            "pattern": r"^\s*[0-9]+\s*(,\s*[0-9]+\s*)*$",
            "examples": ["5,4,3,3,2"],
        });
        or_short(ships, lengths, generator)
    }
}

impl JsonSchema for ShipId {
    fn schema_name() -> Cow<'static, str> {
        "ShipId".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        from_one_to(Fleet::MAX_SHIPS)
    }
}

impl JsonSchema for CellSet {
    fn schema_name() -> Cow<'static, str> {
        "CellSet".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<Cell>::json_schema(generator)
    }
}
