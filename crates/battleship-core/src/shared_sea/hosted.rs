//! What a table needs to host the game.

use tabletop_kit::serde_json::{self, Value, json};
use tabletop_kit::{Hosted, Preset};

use super::{Event, SHIPS, SIZE, SharedSea, View};
use crate::Size;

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

    const SETTINGS: &'static [(&'static str, &'static str, &'static str)] = &[(
        "visibility",
        r#""open""#,
        "Who sees a fleet: everyone if it is `open`, and only its seat if `hidden`",
    )];

    const PRESETS: &'static [Preset] = &[
        Preset::new("open-sea", |_| json!({ "visibility": "open" })),
        Preset::new("hidden-sea", |_| json!({ "visibility": "hidden" })),
    ];

    const OPPONENT: Option<&'static str> = Some("random");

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

    #[cfg(feature = "svg")]
    fn picture(view: &View<'_>) -> Option<crate::svg::Element> {
        Some(view.picture())
    }

    #[cfg(feature = "talk")]
    fn talk() -> &'static dyn crate::talk::Talk<Self> {
        &super::text_play::SharedSeaTalk
    }
}
