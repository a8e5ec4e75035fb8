//! What the bots that read the chart have in common.

use tabletop_kit::Chance;

use super::room::Room;
use super::{density, exact, hunt};
use crate::classic::deduce::{Clues, Survey};
use crate::classic::{Chart, Rules};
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
    survey: Option<Survey>,
    last_shot: Cell,
    room: Room,
    order: ReadingOrder,
}

impl Reasoner {
    pub(super) fn new(method: Method) -> Self {
        Self {
            method,
            survey: None,
            last_shot: Cell::new(0, 0),
            room: Room::NONE,
            order: ReadingOrder::default(),
        }
    }

    // Inlined, this would slow the loop in which `random` plays.
    #[inline(never)]
    pub(super) fn aim(&mut self, rules: &Rules, chart: &Chart, chance: &mut dyn Chance) -> Cell {
        if let Some(survey) = &mut self.survey {
            survey.update(rules, chart, self.last_shot);
        }
        let survey = self.survey.get_or_insert_with(|| Survey::new(rules, chart));
        let clues = Clues::new(survey);
        let best = match self.method {
            Method::Hunt => hunt::best_cells(&clues).choose(chance),
            Method::Density => self
                .order
                .first(density::best_cells(&clues, &mut self.room), chance),
            Method::Exact => self
                .order
                .first(exact::best_cells(&clues, &mut self.room), chance),
        };
        // A view that was read from outside may have a chart that no fleet gives.
        self.last_shot = best
            .or_else(|| clues.untried.iter().next())
            .unwrap_or(self.last_shot);
        self.last_shot
    }
}

/// The corner and direction from which a bot reads the board, drawn at its first shot.
///
/// Always taking the first of equal cells makes the shots fall into a regular pattern, which finds
/// ships sooner than taking any of them. Drawing the order keeps games from opening alike.
#[derive(Clone, Copy, Debug, Default)]
struct ReadingOrder(Option<u32>);

impl ReadingOrder {
    fn first(&mut self, cells: CellSet, chance: &mut dyn Chance) -> Option<Cell> {
        let symmetry = *self.0.get_or_insert_with(|| chance.below(8));
        let has = |bit: u32| symmetry >> bit & 1 == 1;
        cells.iter().min_by_key(|cell| {
            let x = if has(0) { !cell.x() } else { cell.x() };
            let y = if has(1) { !cell.y() } else { cell.y() };
            if has(2) { (x, y) } else { (y, x) }
        })
    }
}
