//! A rule set's settings and presets as a lobby lists them, and the way from settings in part to a config.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::{Map, Value};

use super::TableError;
use super::error::{from_json, to_json};
use super::plain_words::{is_wrong_kind, plain_message};
use crate::config::Settings;
use crate::text::excerpt;

/// One key of a rule set's settings. As JSON it has its `key`, `default` and `meaning`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Setting {
    key: &'static str,
    default: Value,
    meaning: String,
    /// Its values in words, for an error.
    #[serde(skip)]
    takes: Option<String>,
    #[serde(skip)]
    pub(super) range: Option<RangeInclusive<i64>>,
}

impl Setting {
    /// A setting with its key in JSON, its value when it is left out, and what it does.
    pub fn new(key: &'static str, default: Value, meaning: &str) -> Self {
        Self {
            key,
            default,
            meaning: meaning.trim().trim_end_matches('.').into(),
            takes: None,
            range: None,
        }
    }

    /// The settings that [`settings!`](crate::settings) has declared.
    ///
    /// # Panics
    ///
    /// If a [short default](crate::config::Form::short_default) is not JSON.
    pub fn all_of<S: Settings + Serialize>() -> Vec<Self> {
        let defaults = to_json(S::default());
        let mut settings = Vec::new();
        for declared in S::declared() {
            let values = declared.field.values();
            let default = match values.short_default {
                Some(json) => json.parse().expect("a short default is JSON"),
                None => defaults[declared.key].clone(),
            };
            let takes = match (&values.in_words, &default) {
                (Some(values), Value::Null) => format!("{values}, or `null`"),
                (Some(values), _) => values.clone(),
                (None, _) => format!("a value such as {}", excerpt(&default.to_string())),
            };
            settings.push(Self {
                takes: Some(takes),
                range: values.range.clone(),
                ..Self::new(declared.key, default, declared.doc)
            });
        }
        settings
    }

    /// Its key in JSON.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// Its value when it is left out.
    pub fn default(&self) -> &Value {
        &self.default
    }

    /// What it does, and which values it takes.
    pub fn meaning(&self) -> &str {
        &self.meaning
    }
}

/// A name for some of a rule set's settings.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub(super) name: &'static str,
    pub(super) settings: fn(&Map<String, Value>) -> Value,
}

impl Preset {
    /// `settings` gives an object of settings. It is shown those that were asked for, which win over
    /// its own, since a preset may depend on them, as on the number of seats.
    pub const fn new(name: &'static str, settings: fn(&Map<String, Value>) -> Value) -> Self {
        Self { name, settings }
    }
}

/// The JSON of a whole config, from settings that stand at the top of `asked`, under `rules`, or
/// both. The former win, and both win over the preset's.
pub(super) fn config_json(
    asked: Value,
    known: &[Setting],
    preset: Option<&Preset>,
) -> Result<Value, TableError> {
    if known.is_empty() {
        return Ok(asked);
    }
    let mut top = object("", asked)?;
    let position = top.remove("position");
    let mut rules = object("rules", top.remove("rules").unwrap_or_default())?;
    rules.extend(top);
    let keys = known.iter().map(Setting::key);
    if let Some(key) = rules.keys().find(|&key| keys.clone().all(|it| it != key)) {
        return Err(TableError::UnknownSetting {
            key: excerpt(key),
            known: keys.collect(),
        });
    }
    if let Some(preset) = preset {
        for (key, value) in object(preset.name, (preset.settings)(&rules))? {
            rules.entry(key).or_insert(value);
        }
    }
    Ok(serde_json::json!({ "rules": rules, "position": position }))
}

/// Reads a config's JSON. An error names the setting at fault, and says what that takes.
pub(super) fn read_config<C: serde::de::DeserializeOwned>(
    config: &Value,
    known: &[Setting],
) -> Result<C, TableError> {
    // Serde would take a list for an object's fields in order, which nobody means.
    let is_a_list = |it: &&Setting| it.default.is_object() && config["rules"][it.key].is_array();
    let fault = |path: &str, reason: String| {
        let key = path.strip_prefix("rules").unwrap_or(path);
        let key = key.trim_start_matches('.');
        let setting = known.iter().find(|setting| setting.key == key);
        let reason = match setting.and_then(|setting| setting.takes.as_ref()) {
            Some(takes) if is_wrong_kind(&reason) => {
                let given = excerpt(&config["rules"][key].to_string());
                plain_message(&format!("expected {takes}, but found {given}"))
            }
            _ => reason,
        };
        TableError::bad_setting(key, reason)
    };
    match known.iter().find(is_a_list) {
        Some(setting) => Err(fault(
            setting.key,
            "invalid type: a list, expected an object".into(),
        )),
        None => from_json(config, fault),
    }
}

/// Reads the value of one setting.
pub(crate) fn read_setting<T: serde::de::DeserializeOwned>(
    key: &str,
    value: &Value,
) -> Result<T, TableError> {
    from_json(value, |path, reason| {
        TableError::bad_setting(format!("{key}.{path}").trim_end_matches('.'), reason)
    })
}

fn object(key: &str, value: Value) -> Result<Map<String, Value>, TableError> {
    match value {
        Value::Object(object) => Ok(object),
        Value::Null => Ok(Map::new()),
        _ => Err(TableError::bad_setting(
            key,
            r#"settings are a JSON object, such as {} or {"seats": 4}"#.into(),
        )),
    }
}
