//! From settings in part to a config.

use serde_json::{Map, Value};

use super::{Hosted, Preset, TableError};
use crate::text::excerpt;

/// Reads settings that stand at the top of the object, under `rules`, or both. The former win.
pub(super) fn read<G: Hosted>(
    settings: Value,
    preset: Option<&Preset>,
) -> Result<G::Config, TableError> {
    if G::SETTINGS.is_empty() {
        return super::error::from_json(settings, TableError::bad_setting);
    }
    let mut top = object("", settings)?;
    let position = top.remove("position");
    let mut rules = object("rules", top.remove("rules").unwrap_or_default())?;
    rules.extend(top);
    let known = G::SETTINGS.iter().map(|setting| setting.key());
    if let Some(key) = rules.keys().find(|&key| known.clone().all(|it| it != key)) {
        return Err(TableError::UnknownSetting {
            key: excerpt(key),
            known: known.collect(),
        });
    }
    if let Some(preset) = preset {
        for (key, value) in object(preset.name, (preset.settings)(&rules))? {
            rules.entry(key).or_insert(value);
        }
    }
    let config = serde_json::json!({ "rules": rules, "position": position });
    super::error::from_json(config, |path, reason| {
        let key = path.strip_prefix("rules").unwrap_or(path);
        TableError::bad_setting(key.trim_start_matches('.'), reason)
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
