//! What a table needs to host the shared sea.

use tabletop_kit::serde_json::{self, Value, json};
use tabletop_kit::{Hosted, Preset, Setting};

use crate::Size;
use crate::shared_sea::{ConfigBuilder, Event, SHIPS, SIZE, SharedSea, View};

/// What a screen shows beside a view.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Facts {
    /// The size of the board.
    pub size: Size,
    /// The ships that each seat deploys.
    pub fleet: usize,
}

impl Hosted for SharedSea {
    type Facts = Facts;

    const PRESETS: &'static [Preset] = &[
        Preset::new("open-sea", |_| json!({ "visibility": "open" })),
        Preset::new("hidden-sea", |_| json!({ "visibility": "hidden" })),
    ];

    const OPPONENT: Option<&'static str> = Some("random");

    fn settings() -> Vec<Setting> {
        Setting::all_of::<ConfigBuilder>()
    }

    fn view_json(view: &View<'_>) -> serde_json::Result<Value> {
        serde_json::to_value(view)
    }

    fn facts(_: &View<'_>) -> Facts {
        Facts {
            size: SIZE,
            fleet: SHIPS,
        }
    }

    fn reveals(event: &Event) -> bool {
        !matches!(event, Event::ShipDeployed { .. } | Event::ShipHidden { .. })
    }

    #[cfg(feature = "schema")]
    fn schema(of: crate::SchemaOf) -> Option<Value> {
        Some(of.derived::<Self>())
    }

    fn explain() -> &'static dyn tabletop_kit::Explain<Self> {
        &super::explain::SharedSeaExplain
    }

    #[cfg(feature = "svg")]
    fn picture(view: &View<'_>) -> Option<crate::svg::Element> {
        Some(view.picture())
    }

    #[cfg(feature = "talk")]
    fn talk() -> &'static dyn crate::talk::Talk<Self> {
        &crate::talk::shared_sea::SharedSeaTalk
    }

    #[cfg(feature = "talk")]
    fn translations() -> &'static tabletop_kit::Translations {
        crate::talk::translations()
    }
}
