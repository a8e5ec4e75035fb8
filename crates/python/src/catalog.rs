//! The rule sets on offer.

use std::sync::LazyLock;

use pyo3::prelude::*;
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
    Json::of(CATALOG.tables().rule_sets())
}
