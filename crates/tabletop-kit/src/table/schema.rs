//! The JSON Schemas of what a table takes and sends.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::error::TableError;
use super::hosted::Hosted;
use super::messages::{Choices, Update};
use super::schema_of::SchemaOf;
use super::settings::Setting;

impl SchemaOf {
    /// The schema of this type of `G`'s. A config's and a command's say what is read, and the
    /// others' what is written.
    pub fn derived<G>(self) -> Value
    where
        G: Hosted<Config: JsonSchema, Command: JsonSchema, Event: JsonSchema, Error: JsonSchema>,
        G::View<'static>: JsonSchema,
        G::Place: JsonSchema,
        G::Facts: JsonSchema,
    {
        type Offered<G> =
            Choices<<G as crate::Game>::Command, <G as crate::Choose>::Place, <G as Hosted>::Facts>;

        let mut generator = self.generator();
        let mut schema = Value::from(match self {
            Self::Config => generator.root_schema_for::<G::Config>(),
            Self::Command => generator.root_schema_for::<G::Command>(),
            Self::Event => generator.root_schema_for::<G::Event>(),
            Self::View => generator.root_schema_for::<G::View<'static>>(),
            Self::Error => generator.root_schema_for::<G::Error>(),
            Self::Choices => generator.root_schema_for::<Offered<G>>(),
            Self::Update => {
                generator.root_schema_for::<Update<G::Event, G::View<'static>, Offered<G>>>()
            }
            Self::TableError => generator.root_schema_for::<TableError>(),
            #[cfg(feature = "talk")]
            Self::Page => generator.root_schema_for::<crate::talk::Page>(),
        });
        match self {
            Self::View => make_rules_optional(&mut schema, ""),
            Self::Update => make_rules_optional(&mut schema, "/properties/view"),
            _ => {}
        }
        schema
    }

    fn generator(self) -> SchemaGenerator {
        let settings = SchemaSettings::draft2020_12()
            .with_transform(RecursiveTransform(plain_number))
            .with_transform(RecursiveTransform(short_description));
        match self {
            Self::Config | Self::Command => settings.for_deserialize().into_generator(),
            _ => settings.for_serialize().into_generator(),
        }
    }
}

/// Says by bounds what a number's `format` says. Names such as `uint32` are no part of the standard,
/// and a strict validator refuses them.
fn plain_number(schema: &mut Schema) {
    let bounds = match schema.remove("format").as_ref().and_then(Value::as_str) {
        Some("uint32") => [0, i64::from(u32::MAX)],
        Some("int32") => [i32::MIN, i32::MAX].map(i64::from),
        _ => return,
    };
    for (keyword, bound) in ["minimum", "maximum"].into_iter().zip(bounds) {
        schema
            .ensure_object()
            .entry(keyword)
            .or_insert(bound.into());
    }
}

/// Keeps the first paragraph of a doc comment. What follows is for Rust programmers.
fn short_description(schema: &mut Schema) {
    if let Some(Value::String(description)) = schema.get_mut("description") {
        description.truncate(description.find("\n\n").unwrap_or(description.len()));
    }
}

/// The pointer to the schema that the one at `pointer` stands for, through any `$ref`s.
fn resolve(root: &Value, pointer: &str) -> String {
    match root.pointer(pointer).and_then(|it| it["$ref"].as_str()) {
        Some(target) => resolve(root, target.trim_start_matches('#')),
        None => pointer.into(),
    }
}

fn make_rules_optional(root: &mut Value, view: &str) {
    let required = root.pointer_mut(&(resolve(root, view) + "/required"));
    if let Some(Value::Array(keys)) = required {
        keys.retain(|key| key != "rules");
    }
}

/// Makes the schema of a config say what a catalog takes: each setting with its default and range,
/// under `rules` and at the top.
pub(super) fn describe_settings(root: &mut Value, settings: &[Setting], defaults: &Value) {
    let config = resolve(root, "");
    let rules = root.pointer(&resolve(root, &format!("{config}/properties/rules")));
    let Some(mut rules) = rules.filter(|_| !settings.is_empty()).cloned() else {
        return;
    };
    let mut properties = Map::new();
    for setting in settings {
        let schema = &mut rules["properties"][setting.key()];
        schema["default"] = defaults[setting.key()].clone();
        if let Some(range) = &setting.range {
            let [least, most] = match setting.default() {
                Value::Array(_) => ["minItems", "maxItems"],
                _ => ["minimum", "maximum"],
            };
            (schema[least], schema[most]) = (json!(range.start()), json!(range.end()));
        }
        properties.insert(setting.key().into(), schema.clone());
    }
    rules["type"] = json!(["object", "null"]);
    properties.insert("rules".into(), rules);
    if let Some(position) = root.pointer(&format!("{config}/properties/position")) {
        properties.insert("position".into(), position.clone());
    }
    *root = json!({
        "$schema": root["$schema"],
        "title": "Config",
        "description": "Any of the settings, at the top or under `rules`, and optionally a position to start from.",
        "type": ["object", "null"],
        "properties": properties,
        "additionalProperties": false,
        "$defs": root.get("$defs").unwrap_or(&json!({})),
    });
}
