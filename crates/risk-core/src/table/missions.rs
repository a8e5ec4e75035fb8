//! What a table needs to host the missions game.

use serde::Serialize;
use tabletop_kit::serde_json::{self, Value};
use tabletop_kit::{Hosted, Seat};

use super::{MAP, SEATS};
use crate::missions::{Event, Missions, Progress, View};

/// What a screen shows beside a view of the missions game. It is for JSON: in Rust, ask the [`View`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Facts {
    /// How near the viewer is to its mission.
    progress: Option<Progress>,
    /// What each whole region brings, in the map's order. These are not the map's own bonuses.
    region_bonuses: Vec<i32>,
}

const UNITS: &str = concat!(
    r#"{"soldier":{"cost":1,"lowest_roll":1,"highest_roll":6,"movement":2},"#,
    r#""cavalry":{"cost":3,"lowest_roll":2,"highest_roll":7,"movement":3},"#,
    r#""cannon":{"cost":7,"lowest_roll":4,"highest_roll":9,"movement":1},"#,
    r#""attack_order":["cavalry","soldier","cannon"],"#,
    r#""defence_order":["soldier","cannon","cavalry"]}"#,
);

const MISSIONS: &str = concat!(
    r#"[{"goal":"destroy","fewest_seats":3},"#,
    r#"{"goal":{"hold":"world"},"most_seats":3},"#,
    r#"{"goal":{"hold":{"regions":{"regions":3,"territories":18}}}},"#,
    r#"{"goal":{"hold":{"garrisoned_regions":{"regions":3,"units":2}}},"fewest_seats":3},"#,
    r#"{"goal":{"hold":{"territories":{"territories":30}}},"most_seats":3},"#,
    r#"{"goal":{"hold":{"territories":{"territories":24}}},"fewest_seats":4,"most_seats":5},"#,
    r#"{"goal":{"hold":{"territories":{"territories":21}}},"fewest_seats":6},"#,
    r#"{"goal":{"hold":"largest_region"}}]"#,
);

impl Hosted for Missions {
    type Facts = Facts;

    const OPPONENT: Option<&'static str> = Some("planner");

    const SETTINGS: &'static [(&'static str, &'static str, &'static str)] = &[
        SEATS,
        (
            "deal",
            r#""all""#,
            "Which territories are dealt: `all`, or `one_each` with the others left empty",
        ),
        (
            "units",
            UNITS,
            "What the units cost and can do, and their priorities; give only what differs",
        ),
        ("missions", MISSIONS, "The mission cards, as a list"),
        (
            "unique_missions",
            "false",
            "Whether no two seats are dealt the same mission: `false` or `true`",
        ),
        MAP,
    ];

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

    fn dice(event: &Event) -> Vec<(Seat, Vec<u32>)> {
        match event {
            Event::Fought {
                seat,
                defender,
                round,
                ..
            } => super::dice(*seat, *defender, round),
            _ => Vec::new(),
        }
    }

    #[cfg(feature = "svg")]
    fn picture(view: &View<'_>) -> Option<crate::svg::Element> {
        Some(view.picture())
    }

    #[cfg(feature = "talk")]
    fn talk() -> &'static dyn crate::talk::Talk<Self> {
        &crate::talk::RiskTalk
    }

    #[cfg(feature = "schema")]
    fn schema(of: crate::SchemaOf) -> Option<Value> {
        Some(of.derived::<Self>())
    }
}
