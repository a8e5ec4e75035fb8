//! Finding one layout of a fleet that is too crowded to be drawn. It uses no chance, and the layout
//! that it finds is part of the record format.

use std::cmp::Reverse;

use super::ConfigBuilder;
use super::layout::Layout;
use crate::cell::MAX_SIDE;
use crate::{Berth, Cell, Contact, Direction, Fleet, ShipId};

/// The steps of each of the three searches.
const STEPS: u32 = 30_000;

/// A layout that keeps these ships, if one is found: with the others all in rows, all in columns,
/// or else any way round.
pub(super) fn pack(settings: &ConfigBuilder, kept: &Layout) -> Option<Layout> {
    let floor = (kept.iter()).try_fold(Floor::new(settings), |floor, &berth| floor.with(berth))?;
    let mut packer = Packer::new(settings, kept);
    let needed = (packer.unplaced()).map(|(_, length)| floor.area_of(length));
    let spare = floor.free_area().checked_sub(needed.sum())?;
    let is_packed = packer.afresh().fill_lines(floor, Direction::Across)
        || packer.afresh().fill_lines(floor, Direction::Down)
        || packer.afresh().fill_cells(floor, spare);
    is_packed.then(|| packer.berths.into_iter().flatten().collect())
}

struct Packer<'a> {
    settings: &'a ConfigBuilder,
    /// Each ship with its length, the longest first.
    by_length: [Option<(ShipId, u8)>; Fleet::MAX_SHIPS],
    berths: [Option<Berth>; Fleet::MAX_SHIPS],
    steps: u32,
}

impl<'a> Packer<'a> {
    fn new(settings: &'a ConfigBuilder, kept: &Layout) -> Self {
        let mut ships = (settings.fleet.iter()).map(|(id, ship)| (id, ship.length()));
        let mut by_length = std::array::from_fn(|_| ships.next());
        by_length.sort_unstable_by_key(|ship| ship.map(|(id, length)| (Reverse(length), id)));
        Self {
            settings,
            by_length,
            berths: std::array::from_fn(|at| kept.get(at).copied()),
            steps: 0,
        }
    }

    fn afresh(&mut self) -> &mut Self {
        self.steps = STEPS;
        self
    }

    fn step(&mut self) -> bool {
        self.steps
            .checked_sub(1)
            .map(|left| self.steps = left)
            .is_some()
    }

    /// The ships that have no berth yet, the longest first.
    fn unplaced(&self) -> impl Iterator<Item = (ShipId, u8)> + use<> {
        let (ships, berths) = (self.by_length.into_iter().flatten(), self.berths);
        ships.filter(move |(ship, _)| berths[ship.index()].is_none())
    }

    /// Gives the ship this berth if it is free, and keeps it there if `go_on` places the rest.
    fn try_berth(
        &mut self,
        floor: Floor,
        (ship, berth): (ShipId, Berth),
        go_on: impl FnOnce(&mut Self, Floor) -> bool,
    ) -> bool {
        self.berths[ship.index()] = Some(berth);
        let is_packed = floor.with(berth).is_some_and(|floor| go_on(self, floor));
        self.berths[ship.index()] = is_packed.then_some(berth);
        is_packed
    }

    /// Tries the longest ship at the first free place of each line in turn.
    fn fill_lines(&mut self, floor: Floor, direction: Direction) -> bool {
        let Some((ship, length)) = self.unplaced().next() else {
            return true;
        };
        let size = self.settings.size;
        let cell = |line, place| match direction {
            Direction::Across => Cell::new(place, line),
            Direction::Down => Cell::new(line, place),
        };
        // Two lines that are free from the same place on lead to the same packings.
        let mut tried = [false; MAX_SIDE];
        for line in (0..MAX_SIDE as u8).step_by(floor.side(1).into()) {
            let first_free = (0..MAX_SIDE as u8)
                .map_while(|place| Some((place, size.berth(cell(line, place), direction, length)?)))
                .find(|&(_, berth)| floor.is_free(berth));
            if let Some((place, berth)) = first_free
                && !std::mem::replace(&mut tried[usize::from(place)], true)
                && self.step()
                && self.try_berth(floor, (ship, berth), |packer, floor| {
                    packer.fill_lines(floor, direction)
                })
            {
                return true;
            }
        }
        false
    }

    /// Tries each length of ship from the first free cell, and then leaves that cell empty, as
    /// `spare` more cells can be.
    fn fill_cells(&mut self, mut floor: Floor, spare: u32) -> bool {
        let Some((_, longest)) = self.unplaced().next() else {
            return true;
        };
        for spare in (0..=spare).rev() {
            let Some(cell) = floor.first_free() else {
                break;
            };
            if !floor.has_room_for(longest) || !self.step() {
                break;
            }
            let mut last_length = 0;
            for (ship, length) in self.unplaced() {
                if std::mem::replace(&mut last_length, length) == length {
                    continue;
                }
                for direction in [Direction::Across, Direction::Down] {
                    if let Some(berth) = self.settings.size.berth(cell, direction, length)
                        && berth.direction() == direction
                        && self.try_berth(floor, (ship, berth), |packer, floor| {
                            packer.fill_cells(floor, spare)
                        })
                    {
                        return true;
                    }
                }
            }
            floor.leave_empty(cell);
        }
        false
    }
}

/// The board as room for blocks. Without contact, a ship's block has one more column and row than
/// the ship, and so has the floor. Two ships are then apart just when their blocks do not overlap.
#[derive(Clone, Copy)]
struct Floor {
    /// A bit for each free cell.
    rows: [u32; MAX_SIDE + 1],
    gap: u8,
}

impl Floor {
    fn new(settings: &ConfigBuilder) -> Self {
        let (size, gap) = (
            settings.size,
            u8::from(settings.contact == Contact::Forbidden),
        );
        let mut rows = [0; _];
        rows[..usize::from(size.height() + gap)].fill((1 << (size.width() + gap)) - 1);
        Self { rows, gap }
    }

    /// The side of a block, for a side of a ship.
    fn side(&self, cells: u8) -> u8 {
        cells + self.gap
    }

    fn area_of(&self, length: u8) -> u32 {
        u32::from(self.side(length) * self.side(1))
    }

    fn free_area(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// The columns of a berth's block as bits, and its rows.
    fn block(&self, berth: Berth) -> (u32, std::ops::Range<usize>) {
        let (columns, rows) = berth.extent();
        let columns = (1 << self.side(columns.end)) - (1 << columns.start);
        (columns, rows.start.into()..self.side(rows.end).into())
    }

    fn is_free(&self, berth: Berth) -> bool {
        let (columns, rows) = self.block(berth);
        self.rows[rows].iter().all(|row| row & columns == columns)
    }

    /// The floor with a ship in this berth, if it is free.
    fn with(mut self, berth: Berth) -> Option<Self> {
        let (columns, rows) = self.block(berth);
        self.is_free(berth).then(|| {
            self.rows[rows].iter_mut().for_each(|row| *row -= columns);
            self
        })
    }

    fn first_free(&self) -> Option<Cell> {
        let (y, row) = (0..).zip(self.rows).find(|&(_, row)| row != 0)?;
        Some(Cell::new(row.trailing_zeros() as u8, y))
    }

    fn leave_empty(&mut self, cell: Cell) {
        self.rows[usize::from(cell.y())] -= 1 << cell.x();
    }

    fn has_room_for(&self, length: u8) -> bool {
        let has_block = |width: u8, height: u8| {
            self.rows.windows(height.into()).any(|rows| {
                let free = rows.iter().fold(u32::MAX, |free, row| free & row);
                (0..width).fold(free, |starts, x| starts & free >> x) != 0
            })
        };
        let (long, short) = (self.side(length), self.side(1));
        has_block(long, short) || has_block(short, long)
    }
}
