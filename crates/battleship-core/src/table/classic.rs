//! What a table needs to host classic Battleship.

use tabletop_kit::serde_json::{self, Value, json};
use tabletop_kit::{Hosted, Preset, Setting};

use crate::ShipId;
use crate::by_seat::SEATS;
use crate::classic::{Classic, ConfigBuilder, Event, View};

/// What a screen shows beside a view. Pairs are in seat order.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Facts {
    /// The ship that the viewer is to place now, if any.
    pub next_ship: Option<ShipId>,
    /// Whether each seat has placed all its ships.
    pub deployed: [bool; 2],
    /// Each seat's ships that have not sunk.
    pub afloat: [Vec<ShipId>; 2],
}

impl Hosted for Classic {
    type Facts = Facts;

    const PRESETS: &'static [Preset] = &[
        Preset::new("boxed", |_| json!({ "name_hits": true })),
        Preset::new(
            "boxed-salvo",
            |_| json!({ "name_hits": true, "fire": "volley" }),
        ),
    ];

    fn settings() -> Vec<Setting> {
        Setting::all_of::<ConfigBuilder>()
    }

    fn view_json(view: &View<'_>) -> serde_json::Result<Value> {
        serde_json::to_value(view)
    }

    fn facts(view: &View<'_>) -> Facts {
        let afloat = |seat| {
            let ships = view.rules().fleet().iter().map(|(ship, _)| ship);
            let is_afloat = |&ship: &_| view.chart(seat).is_some_and(|chart| !chart.is_sunk(ship));
            ships.filter(is_afloat).collect()
        };
        Facts {
            next_ship: view.next_ship(),
            deployed: SEATS.map(|seat| view.has_deployed(seat)),
            afloat: SEATS.map(afloat),
        }
    }

    fn reveals(event: &Event) -> bool {
        !matches!(
            event,
            Event::ShipPlaced { .. }
                | Event::BoardCleared { .. }
                | Event::FleetDeployed { .. }
                | Event::ShotCalled { .. }
        )
    }

    #[cfg(feature = "schema")]
    fn schema(of: crate::SchemaOf) -> Option<Value> {
        Some(of.derived::<Self>())
    }

    fn explain() -> &'static dyn tabletop_kit::Explain<Self> {
        &super::explain::ClassicExplain
    }

    #[cfg(feature = "svg")]
    fn picture(view: &View<'_>) -> Option<crate::svg::Element> {
        Some(view.picture())
    }

    #[cfg(feature = "talk")]
    fn talk() -> &'static dyn crate::talk::Talk<Self> {
        &crate::talk::classic::ClassicTalk
    }

    #[cfg(feature = "talk")]
    fn translations() -> &'static tabletop_kit::Translations {
        crate::talk::translations()
    }
}
