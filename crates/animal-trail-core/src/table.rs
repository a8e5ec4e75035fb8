//! What a table needs to host the game.

use tabletop_kit::serde_json::{self, Value};
use tabletop_kit::{Hosted, Setting};

use crate::{AnimalTrail, ConfigBuilder, Event, Seat, View};

impl Hosted for AnimalTrail {
    type Facts = ();

    fn settings() -> Vec<Setting> {
        Setting::all_of::<ConfigBuilder>()
    }

    fn view_json(view: &View<'_>) -> serde_json::Result<Value> {
        serde_json::to_value(view)
    }

    fn facts(_: &View<'_>) {}

    fn dice(event: &Event) -> Vec<(Seat, Vec<u32>)> {
        match *event {
            Event::Rolled { seat, roll, .. } => vec![(seat, vec![roll.into()])],
            _ => Vec::new(),
        }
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
        &crate::talk::TrailTalk
    }
}
