//! What the bots that read the chart have in common.

use tabletop_kit::Chance;

use super::room::Room;
use super::{density, exact, hunt, ties};
use crate::classic::deduce::Clues;
use crate::classic::{Chart, FireRule, Rules};
use crate::{Cell, CellSet};

#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Hunt,
    Density,
    Exact,
}

#[derive(Clone, Debug)]
pub(super) struct Reasoner {
    method: Method,
    /// Of the last board that it fired at. This and the room only save work.
    clues: Option<Clues>,
    last_shot: Cell,
    room: Room,
}

impl Reasoner {
    pub(super) fn new(method: Method) -> Self {
        Self {
            method,
            clues: None,
            last_shot: Cell::new(0, 0),
            room: Room::default(),
        }
    }

    pub(super) fn aim(
        &mut self,
        rules: &Rules,
        chart: &Chart,
        shots_left: u8,
        chance: &mut dyn Chance,
    ) -> Cell {
        if let Some(clues) = &mut self.clues {
            clues.update(rules, chart, self.last_shot);
        }
        let clues = self.clues.get_or_insert_with(|| Clues::new(rules, chart));
        let (room, called) = (&mut self.room, other_calls(rules, chart, shots_left));
        let mut pick = |cells| ties::first(cells, clues, chance);
        let best = match (self.method, called) {
            (Method::Density, None) => pick(density::best_cells(clues, room)),
            (Method::Density, Some(called)) => pick(density::best_calls(clues, room, called)),
            (Method::Exact, None) => pick(exact::best_cells(clues, room)),
            (Method::Exact, Some(called)) => pick(exact::best_calls(clues, room, called)),
            (Method::Hunt, _) => hunt::best_cells(clues).choose(chance),
        };
        // A view that was read from outside may have a chart that no fleet gives.
        self.last_shot = best
            .or_else(|| clues.untried().iter().next())
            .unwrap_or(self.last_shot);
        self.last_shot
    }
}

/// The shots called so far, if the next is one of a volley of several.
fn other_calls(rules: &Rules, chart: &Chart, shots_left: u8) -> Option<CellSet> {
    let called = (rules.fire() == FireRule::Volley).then(|| chart.called().collect());
    called.filter(|called: &CellSet| shots_left > 1 || !called.is_empty())
}
