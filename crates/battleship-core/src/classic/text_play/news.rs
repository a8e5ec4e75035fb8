//! What has happened, in words.

use crate::classic::{Classic, Event};
use crate::talk::words::all_of;
use crate::talk::{Page, Scene, Text, Tone};
use crate::typed::tell_of;
use crate::{Answer, Cell, Seat};

pub(super) fn tell(scene: &Scene<'_, Classic>, events: &[Event], page: &mut Page) {
    let is_call = |event: &Event| matches!(event, Event::ShotCalled { .. });
    for run in events.chunk_by(|one, next| is_call(one) && is_call(next)) {
        let (seat, what): (_, Text) = match run[0] {
            Event::ShipPlaced { seat, ship, berth } => {
                let name = scene.rules.fleet().name(ship);
                (seat, format!("placed the {name} at {berth}.").into())
            }
            Event::BoardCleared { seat } => (seat, "cleared the board.".into()),
            Event::FleetDeployed { seat } => (seat, "deployed the whole fleet.".into()),
            // Once the last shot is called, the answers that follow tell the cells.
            Event::ShotCalled { seat, .. } if !run.iter().any(is_last_call) => {
                let cells = all_of(run.iter().filter_map(called_cell));
                (seat, format!("called {cells}.").into())
            }
            Event::ShotFired {
                seat, cell, answer, ..
            } => {
                let fired = Text::from(format!("fired at {cell} and "));
                (seat, fired + result(scene, seat, cell, answer))
            }
            Event::Resigned { seat } => (seat, "resigned.".into()),
            _ => continue,
        };
        tell_of(scene, seat, what, page);
    }
}

fn is_last_call(event: &Event) -> bool {
    matches!(event, Event::ShotCalled { shots_left: 0, .. })
}

fn called_cell(event: &Event) -> Option<Cell> {
    match *event {
        Event::ShotCalled { cell, .. } => Some(cell),
        _ => None,
    }
}

fn result(scene: &Scene<'_, Classic>, seat: Seat, cell: Cell, answer: Answer) -> Text {
    let name = |ship| scene.rules.fleet().name(ship);
    let chart = scene.view.chart(seat.opponent());
    match (answer, chart.and_then(|chart| chart.ship_at(cell))) {
        (Answer::Miss, _) => "missed.".into(),
        (Answer::Hit, None) => Tone::Strong.text("hit a ship!"),
        (Answer::Hit, Some(ship)) => Tone::Strong.text(format!("hit the {}!", name(ship))),
        (Answer::Sunk(ship), _) => Tone::Strong.text(format!("sank the {}!", name(ship))),
    }
}
