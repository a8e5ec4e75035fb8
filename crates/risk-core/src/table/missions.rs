//! What a table needs to host the missions game.

use serde::Serialize;
use tabletop_kit::serde_json::{self, Value};
use tabletop_kit::{Hosted, Setting};

use crate::missions::{ConfigBuilder, Event, Missions, Progress, View};

/// What a screen shows beside a view of the missions game. It is for JSON: in Rust, ask the [`View`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Facts {
    /// How near the viewer is to its mission.
    progress: Option<Progress>,
    /// What each whole region brings, in the map's order. These are not the map's own bonuses.
    region_bonuses: Vec<i32>,
}

impl Hosted for Missions {
    type Facts = Facts;

    const OPPONENT: Option<&'static str> = Some("planner");

    fn settings() -> Vec<Setting> {
        Setting::all_of::<ConfigBuilder>()
    }

    fn view_json(view: &View<'_>) -> serde_json::Result<Value> {
        serde_json::to_value(view)
    }

    fn facts(view: &View<'_>) -> Facts {
        let progress = |seat| Some(view.progress(seat, view.mission(seat)?));
        let bonus = |region| view.rules().region_bonus(region);
        Facts {
            progress: view.viewer().seat().and_then(progress),
            region_bonuses: view.map().regions().map(bonus).collect(),
        }
    }

    fn reveals(event: &Event) -> bool {
        matches!(
            event,
            Event::MissionDealt { .. } | Event::MissionRevealed { .. }
        )
    }

    fn explain() -> &'static dyn tabletop_kit::Explain<Self> {
        &super::explain::MissionsExplain
    }

    #[cfg(feature = "svg")]
    fn picture(view: &View<'_>) -> Option<crate::svg::Element> {
        Some(view.picture())
    }

    #[cfg(feature = "talk")]
    fn talk() -> &'static dyn crate::talk::Talk<Self> {
        &crate::talk::MissionsTalk
    }

    #[cfg(feature = "talk")]
    fn translations() -> &'static tabletop_kit::Translations {
        crate::talk::translations()
    }

    #[cfg(feature = "schema")]
    fn schema(of: crate::SchemaOf) -> Option<Value> {
        Some(of.derived::<Self>())
    }
}
