//! What a table needs to host classic Battleship.

use tabletop_kit::serde_json::{self, Value, json};
use tabletop_kit::{
    ChoiceOf, Exit, Explain, Figure, Highlight, Hosted, Message, MoveKind, Preset, Seat, Setting,
    msg,
};

use super::parts::{count, loser, place_rest, score, shot};
use crate::by_seat::SEATS;
use crate::classic::{Classic, Command, ConfigBuilder, Event, FireRule, View};
use crate::{Answer, ShipId};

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
        let afloat = |seat| view.afloat(seat).map(|(ship, _)| ship).collect();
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

    fn explain() -> &'static dyn Explain<Self> {
        &ClassicExplain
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

struct ClassicExplain;

impl Explain<Classic> for ClassicExplain {
    fn wanted(&self, view: &View<'_>, seat: Seat) -> Message {
        let (fleet, n) = (view.rules().fleet(), view.shots_left());
        let ship = view.next_ship().and_then(|id| fleet.ship(id));
        match (ship, view.rules().settings().fire) {
            (Some(ship), _) => msg!(
                "{Seat} is to place the {ship}, of {n} cell."
                    | "{Seat} is to place the {ship}, of {n} cells.",
                n = ship.length(),
                seat,
                ship
            ),
            _ if !view.has_deployed(seat) => msg!("{Seat} is to deploy the fleet.", seat),
            (_, FireRule::Salvo) => msg!(
                "{Seat} is to fire {n} more shot." | "{Seat} is to fire {n} more shots.",
                n,
                seat
            ),
            (_, FireRule::Volley) => msg!(
                "{Seat} is to call {n} more shot." | "{Seat} is to call {n} more shots.",
                n,
                seat
            ),
            _ => msg!("{Seat} is to fire.", seat),
        }
    }

    fn label(&self, view: &View<'_>, choice: &ChoiceOf<Classic>) -> Option<Message> {
        let cell = choice.target;
        Some(match choice.command {
            Command::Place { cell: from, .. } => {
                msg!("Place from {from} to {to}", from, to = cell?)
            }
            Command::Fire { .. } => match view.rules().settings().fire {
                FireRule::Volley => msg!("Call a shot at {cell}", cell = cell?),
                _ => msg!("Fire at {cell}", cell = cell?),
            },
            Command::PlaceRest => place_rest(),
            _ => msg!("Take the ships off and start again"),
        })
    }

    fn kind(&self, view: &View<'_>, choice: &ChoiceOf<Classic>) -> Option<MoveKind> {
        Some(match choice.kind {
            "place" => MoveKind {
                is_reversible: true,
                ..MoveKind::new(msg!("Place the ship"))
            },
            "fire" if view.rules().settings().fire == FireRule::Volley => {
                shot(msg!("Call the shot"))
            }
            "fire" => shot(msg!("Fire")),
            _ => MoveKind::new(self.label(view, choice)?),
        })
    }

    fn highlight(&self, event: &Event) -> Highlight {
        let (Event::ShotFired { seat, cell, .. } | Event::ShotCalled { seat, cell, .. }) = *event
        else {
            return Highlight::default();
        };
        Highlight::at([format!("cell-{}-{cell}", seat.opponent())])
    }

    /// Under `again` a shot ends the turn only if it misses, which nobody can tell before.
    fn ends_turn(&self, view: &View<'_>, choice: &ChoiceOf<Classic>) -> bool {
        let is_last = view.shots_left() == 1 && view.rules().settings().fire != FireRule::Again;
        choice.kind == "fire" && is_last
    }

    fn least_move(&self, _: &View<'_>, choices: &[ChoiceOf<Classic>]) -> Option<Command> {
        // Where the ships that are down leave no room for the rest, the board is cleared first.
        let of_kind = |kind| choices.iter().find(|it| it.kind == kind);
        Some(of_kind("place_rest").or(of_kind("clear"))?.command)
    }

    fn score(&self, view: &View<'_>, seat: Seat) -> i64 {
        score(view, view.ships_afloat(seat))
    }

    fn exits(&self, view: &View<'_>, events: &[Event]) -> Vec<(Seat, Exit)> {
        loser(view, |seat| events.contains(&Event::Resigned { seat }))
    }

    fn figures(&self, _: &View<'_>, events: &[Event]) -> Vec<Figure> {
        let shots = |counts: fn(Answer) -> bool| {
            count(events.iter().filter_map(|event| match *event {
                Event::ShotFired { seat, answer, .. } if counts(answer) => Some(seat),
                _ => None,
            }))
        };
        let is_sinking = |answer| matches!(answer, Answer::Sunk(_));
        vec![
            Figure::new("shots", msg!("Shots"), shots(|_| true)),
            Figure::new("hits", msg!("Hits"), shots(Answer::is_hit)),
            Figure::new("sunk", msg!("Ships sunk"), shots(is_sinking)),
        ]
    }
}
