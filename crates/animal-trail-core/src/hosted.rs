//! What a table needs to host the game.

use tabletop_kit::serde_json::{self, Value};
use tabletop_kit::{Hosted, Setting};

use crate::{AnimalTrail, Event, Seat, View};

impl Hosted for AnimalTrail {
    type Facts = ();

    const SETTINGS: &'static [Setting] = &[
        Setting::new(
            "names",
            r#"["Player","Computer"]"#,
            "The two players' names, of 1 to 10 characters",
        ),
        Setting::new(
            "route",
            r#""easy""#,
            r#"The trail: `easy`, `complex`, or your own as {"custom":"S _ c _ b F"}"#,
        ),
        Setting::new("dice", r#"{"sides":4}"#, "The die, of 1 to 100 sides"),
        Setting::new(
            "features",
            concat!(
                r#"[{"kind":"creek","steps":-2},{"kind":"bridge","steps":4},"#,
                r#"{"kind":"fallen_tree","steps":-3},{"kind":"landslide","steps":-5}]"#
            ),
            "How far each of the four features moves a player on, or back",
        ),
        Setting::new(
            "sighting_chance",
            r#"{"numerator":1,"denominator":2}"#,
            "The chance of sighting an animal in a turn",
        ),
        Setting::new(
            "animals",
            concat!(
                r#"[{"name":"Koala","points":10},{"name":"Emu","points":7},"#,
                r#"{"name":"Wombat","points":5},{"name":"Kangaroo","points":2},"#,
                r#"{"name":"Rabbit","points":-5}]"#
            ),
            "The 1 to 100 animals, each as likely as another, with their points",
        ),
        Setting::new("finishing_bonus", "10", "The points for finishing first"),
    ];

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
        &crate::text_play::TrailTalk
    }
}
