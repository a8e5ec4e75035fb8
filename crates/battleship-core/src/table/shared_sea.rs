//! What a table needs to host the shared sea.

use tabletop_kit::serde_json::{self, Value, json};
use tabletop_kit::{
    ChoiceOf, Exit, Explain, Figure, Highlight, Hosted, Message, MoveKind, Preset, Seat, Setting,
    msg,
};

use super::parts::{count, loser, place_rest, score, shot};
use crate::shared_sea::{Command, ConfigBuilder, Event, SHIPS, SIZE, SharedSea, ShotResult, View};
use crate::{Phase, Size};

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

    fn explain() -> &'static dyn Explain<Self> {
        &SharedSeaExplain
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

struct SharedSeaExplain;

impl Explain<SharedSea> for SharedSeaExplain {
    fn wanted(&self, view: &View<'_>, seat: Seat) -> Message {
        match view.phase() {
            Phase::Deploying => {
                let ship = view.ships_afloat(seat) + 1;
                msg!(
                    "{Seat} is to place ship {ship} of {ships}.",
                    seat,
                    ship,
                    ships = SHIPS
                )
            }
            _ => msg!("{Seat} is to fire.", seat),
        }
    }

    fn label(&self, _: &View<'_>, choice: &ChoiceOf<SharedSea>) -> Option<Message> {
        let cell = choice.target.map(|cell| Message::text(cell.pair()));
        Some(match choice.command {
            Command::Place { .. } => msg!("Place a ship at {cell}", cell = cell?),
            Command::Fire { .. } => msg!("Fire at {cell}", cell = cell?),
            _ => place_rest(),
        })
    }

    fn kind(&self, _: &View<'_>, choice: &ChoiceOf<SharedSea>) -> Option<MoveKind> {
        Some(match choice.kind {
            "place" => MoveKind::new(msg!("Place the ship")),
            "fire" => shot(msg!("Fire")),
            _ => MoveKind::new(place_rest()),
        })
    }

    fn note(&self, view: &View<'_>, choice: &ChoiceOf<SharedSea>) -> Option<Message> {
        let is_own = view.ships(view.viewer().seat()?)?.contains(choice.target?);
        (is_own && choice.kind == "fire").then(|| msg!("This shot would sink a ship of your own."))
    }

    fn highlight(&self, event: &Event) -> Highlight {
        let cell = match *event {
            Event::ShotFired { cell, .. } => Some(cell),
            Event::ShipDeployed { cell, .. } => cell,
            _ => None,
        };
        Highlight::at(cell.map(|cell| format!("cell-{cell}")))
    }

    fn ends_turn(&self, _: &View<'_>, choice: &ChoiceOf<SharedSea>) -> bool {
        choice.kind == "fire"
    }

    /// A late seat does not fire at its own ships.
    fn least_move(&self, view: &View<'_>, choices: &[ChoiceOf<SharedSea>]) -> Option<Command> {
        let own = view.ships(view.viewer().seat()?)?;
        let is_harmless = |choice: &&ChoiceOf<SharedSea>| match choice.command {
            Command::Fire { cell } => !own.contains(cell),
            command => command == Command::PlaceRest,
        };
        Some(choices.iter().find(is_harmless)?.command)
    }

    fn score(&self, view: &View<'_>, seat: Seat) -> i64 {
        score(view, view.ships_afloat(seat))
    }

    fn exits(&self, view: &View<'_>, events: &[Event]) -> Vec<(Seat, Exit)> {
        loser(view, |seat| events.contains(&Event::Resigned { seat }))
    }

    fn figures(&self, _: &View<'_>, events: &[Event]) -> Vec<Figure> {
        let shots = |counts: fn(ShotResult) -> bool| {
            count(events.iter().filter_map(|event| match *event {
                Event::ShotFired { seat, result, .. } if counts(result) => Some(seat),
                _ => None,
            }))
        };
        let hits = shots(|result| result == ShotResult::EnemyShip);
        let own_hits = shots(|result| result == ShotResult::OwnShip);
        vec![
            Figure::new("shots", msg!("Shots"), shots(|_| true)),
            Figure::new("hits", msg!("Hits"), hits),
            Figure::new("own_hits", msg!("Own ships sunk"), own_hits),
        ]
    }
}
