//! What the bots that read the chart have in common.

use tabletop_kit::Chance;

use super::room::Room;
use super::{density, exact, hunt};
use crate::classic::deduce::{Clues, Survey};
use crate::classic::{Chart, Rules};
use crate::{Cell, CellSet, Size};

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
}

impl Reasoner {
    pub(super) fn new(method: Method) -> Self {
        Self {
            method,
            survey: None,
            last_shot: Cell::new(0, 0),
            room: Room::NONE,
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
            Method::Density => first(density::best_cells(&clues, &mut self.room), &clues, chance),
            Method::Exact => first(exact::best_cells(&clues, &mut self.room), &clues, chance),
        };
        // A view that was read from outside may have a chart that no fleet gives.
        self.last_shot = best
            .or_else(|| clues.untried.iter().next())
            .unwrap_or(self.last_shot);
        self.last_shot
    }
}

/// The first of equally good cells, in one of the eight orders in which a board can be read: the
/// one that comes to an earlier shot soonest.
///
/// Keeping to one order makes the shots fall into a regular pattern, which finds ships sooner than
/// taking any of the cells. The order is not remembered, so that a fresh bot plays as well.
fn first(cells: CellSet, clues: &Clues<'_>, chance: &mut dyn Chance) -> Option<Cell> {
    if cells.len() < 2 {
        return cells.iter().next();
    }
    let size = clues.rules.size();
    let ranks = |cell: Cell| {
        let (left, top) = (cell.x(), cell.y());
        let (right, bottom) = (size.width() - 1 - left, size.height() - 1 - top);
        let rank = |line: u8, place: u8| line * Size::MAX.width() + place;
        [(left, top), (right, top), (left, bottom), (right, bottom)]
            .map(|(x, y)| [rank(y, x), rank(x, y)])
    };
    let mut soonest = [u8::MAX; 8];
    for shot in size.cells() - clues.untried {
        let ranks = ranks(shot);
        soonest = std::array::from_fn(|order| soonest[order].min(ranks.as_flattened()[order]));
    }
    // Drawing among equal orders keeps games from opening alike.
    let drawn = chance.below(8) as usize % 8;
    let order = (0..8).min_by_key(|&order| (soonest[order], order ^ drawn))?;
    (cells.iter()).min_by_key(|&cell| ranks(cell).as_flattened()[order])
}
