//! The board as a viewer is shown it.

use std::fmt;

use tabletop_kit::{Seat, Viewer};

use super::public::Marks;
use super::{Event, SIZE};
use crate::by_seat::{BySeat, is_seated, sides};
use crate::{Cell, CellSet};

/// What the [`Board`] shows on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `@`: a ship afloat of the viewer's.
    OwnShip,
    /// `@`: a ship afloat of the opponent's, which the viewer can see.
    EnemyShip,
    /// `x`: a wreck of the viewer's.
    OwnWreck,
    /// `!`: a wreck of the opponent's.
    EnemyWreck,
    /// `-`: a miss of the viewer's. The opponent's misses are not drawn.
    Miss,
}

impl Mark {
    /// The character that is drawn.
    pub const fn symbol(self) -> char {
        match self {
            Self::OwnShip | Self::EnemyShip => '@',
            Self::OwnWreck => 'x',
            Self::EnemyWreck => '!',
            Self::Miss => '-',
        }
    }
}

/// The board as a viewer is shown it. A spectator gets the first seat's marks.
///
/// It prints in thirteen lines, without a final newline:
///
/// ```text
///    0123456789
/// 0 |-         | 0
/// 1 | x    !   | 1
/// 2 |  @       | 2
/// 3 |  @@      | 3
/// 4 |@ @-@     | 4
/// 5 |     @    | 5
/// 6 |          | 6
/// 7 |          | 7
/// 8 |         @| 8
/// 9 |          | 9
///    0123456789
/// Your ships: 4 | Computer ships: 4
/// ```
///
/// [`View::board`](super::View::board) gives the board as it is now. One command deploys both
/// fleets, so to show the board between them, take it before the command and
/// [`update`](Self::update) it with each event.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) viewer: Viewer,
    pub(super) ships: BySeat<CellSet>,
    pub(super) marks: Marks,
}

impl Board {
    /// Shows the game's next event. One that the viewer may not see changes nothing.
    pub fn update(&mut self, event: &Event) {
        match *event {
            Event::ShipDeployed { seat, cell } if is_seated(seat) => {
                self.marks.afloat[seat] = self.marks.afloat[seat].saturating_add(1);
                self.ships[seat].extend(cell);
            }
            Event::ShipHidden { seat, cell } if self.viewer == Viewer::Seat(seat) => {
                self.show_ship(seat, cell);
            }
            Event::ShipRevealed { seat, cell } => self.show_ship(seat, cell),
            Event::ShotFired { seat, cell, result } if is_seated(seat) => {
                self.marks.mark_shot(seat, cell, result);
                self.ships.0.iter_mut().for_each(|ships| ships.remove(cell));
            }
            _ => {}
        }
    }

    fn show_ship(&mut self, seat: Seat, cell: Cell) {
        if is_seated(seat) {
            self.ships[seat].insert(cell);
        }
    }

    /// The mark on this cell, if it has one.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        let [own, enemy] = sides(self.viewer);
        let layers = [
            (self.ships[own], Mark::OwnShip),
            (self.ships[enemy], Mark::EnemyShip),
            (self.marks.wrecks[own], Mark::OwnWreck),
            (self.marks.wrecks[enemy], Mark::EnemyWreck),
            (self.marks.misses[own], Mark::Miss),
        ];
        layers
            .into_iter()
            .find_map(|(cells, mark)| cells.contains(cell).then_some(mark))
    }

    /// The viewer's seat and then its opponent, each with its ships afloat.
    pub(crate) fn afloat(&self) -> [(Seat, u8); 2] {
        sides(self.viewer).map(|seat| (seat, self.marks.afloat[seat]))
    }

    /// The board's text, with this name for the opponent in place of `Computer`.
    pub fn to_string_against(&self, opponent: &str) -> String {
        let row = |y| {
            let symbol = |x| self.mark(Cell::new(x, y)).map_or(' ', Mark::symbol);
            let marks = String::from_iter((0..SIZE.width()).map(symbol));
            format!("{y} |{marks}| {y}\n")
        };
        let rows = String::from_iter((0..SIZE.height()).map(row));
        let [(_, own), (_, enemy)] = self.afloat();
        format!("{COLUMNS}\n{rows}{COLUMNS}\nYour ships: {own} | {opponent} ships: {enemy}")
    }
}

/// The line above the board and below it.
pub(crate) const COLUMNS: &str = "   0123456789";

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_string_against("Computer"))
    }
}
