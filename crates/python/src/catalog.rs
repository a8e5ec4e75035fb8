//! The rule sets on offer.

use std::sync::LazyLock;

use pyo3::prelude::*;
use serde_json::{Value, json};
use tabletop_kit::RuleSet;
use tabletop_kit::learn::EnvironmentCatalog;

use crate::convert::Json;

/// The first of each game is its default, as on the command line.
pub(crate) static CATALOG: LazyLock<EnvironmentCatalog> = LazyLock::new(|| {
    EnvironmentCatalog::new()
        .with::<battleship_core::shared_sea::SharedSea>()
        .with::<battleship_core::classic::Classic>()
        .with::<animal_trail_core::AnimalTrail>()
        .with::<risk_core::missions::Missions>()
        .with::<risk_core::classic::Classic>()
});

/// Every rule set and preset, each with its `name`, `settings`, `defaults`, `bots` and `opponent`.
#[pyfunction]
pub(crate) fn rule_sets() -> Json {
    Json(CATALOG.tables().rule_sets().iter().map(entry).collect())
}

/// The kit lists a preset's settings with the defaults of its rule set, which are not the preset's.
fn entry(rule_set: &RuleSet) -> Value {
    let (mut entry, defaults) = (json!(rule_set), rule_set.defaults());
    for (index, setting) in rule_set.settings().iter().enumerate() {
        entry["settings"][index]["default"] = defaults[setting.key()].clone();
    }
    entry
}
