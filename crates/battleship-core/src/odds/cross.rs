//! The berths through one cell.

use wide::u8x16;

use crate::cell_set::bits;
use crate::{Berth, Cell, CellSet, Direction, Size};

const DIRECTIONS: [Direction; 2] = [Direction::Across, Direction::Down];

/// The row and the column through a cell, each as far as a ship on that cell could reach.
#[derive(Clone, Copy)]
pub(crate) struct Cross {
    cell: Cell,
    lines: [Span; 2],
}

/// A ship on this line lies within `start..end`, and covers the places from `at` to `last`.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u8,
    at: u8,
    last: u8,
    end: u8,
}

impl Cross {
    /// Ships may lie within `waters`, which has the cell.
    #[inline]
    pub(crate) fn new(cell: Cell, waters: &CellSet) -> Self {
        let line = |at: u8, waters: u16| Span {
            start: at + 1 - (waters << (15 - at)).leading_ones() as u8,
            at,
            last: at,
            end: at + (waters >> at).trailing_ones() as u8,
        };
        let [row, column] = lines_through(cell, waters);
        let lines = [line(cell.x(), row), line(cell.y(), column)];
        Self { cell, lines }
    }

    /// Splits the cross by which hits a ship covers, if none lies before the cell. Each part comes
    /// with those hits and their number.
    #[inline]
    pub(super) fn split(&self, hits: &CellSet, mut visit: impl FnMut(Self, CellSet, u8)) {
        let (cell, hits) = (self.cell, lines_through(self.cell, hits));
        let up_to_next_hit = |way: usize, last: u8| {
            let line = self.lines[way];
            let later = hits[way] & bits(last + 1..line.end);
            let end = line.end.min(later.trailing_zeros() as u8);
            Span { last, end, ..line }
        };
        let lines = [up_to_next_hit(0, cell.x()), up_to_next_hit(1, cell.y())];
        visit(Self { cell, lines }, cell.into(), 1);
        for (way, mut line) in lines.into_iter().enumerate() {
            let (mut covered, mut count) = (CellSet::from(cell), 1);
            while line.end < self.lines[way].end {
                covered |= along(cell, way, line.end).into();
                count += 1;
                line = up_to_next_hit(way, line.end);
                let mut lines = [Span::default(); 2];
                lines[way] = line;
                visit(Self { cell, lines }, covered, count);
            }
        }
    }

    /// The berths of this length.
    #[inline]
    pub(crate) fn fan(&self, length: u8) -> Fan {
        self.fans([length; _]).get(0)
    }

    /// The berths of each of these lengths, which the processor works out all together.
    #[inline]
    pub(crate) fn fans(&self, lengths: [u8; LANES]) -> Fans {
        let (all, each) = (u8x16::splat, u8x16::from(lengths));
        let on = |line: Span| {
            let firsts = all(line.start).max(all(line.last + 1).saturating_sub(each));
            let ends = all(line.at + 1).min(all(line.end + 1).saturating_sub(each));
            [firsts, ends.saturating_sub(firsts)]
        };
        let (across, [firsts, counts]) = (on(self.lines[0]), on(self.lines[1]));
        // A one-cell ship has one berth a cell, not one each way.
        let counts = counts.saturating_sub(each.cmp_eq(all(1)));
        Fans {
            cell: self.cell,
            lengths,
            lines: [across, [firsts, counts]],
        }
    }
}

/// How many lengths are worked on together, which is as many as there are.
pub(crate) const LANES: usize = 16;

/// A [`Fan`] for each of several lengths.
pub(crate) struct Fans {
    cell: Cell,
    lengths: [u8; LANES],
    /// For the row and the column, the first start of each length, and the number of starts.
    lines: [[u8x16; 2]; 2],
}

impl Fans {
    #[inline]
    pub(crate) fn get(&self, at: usize) -> Fan {
        let starts = |[firsts, counts]: &[u8x16; 2]| Starts {
            first: firsts.as_array_ref()[at],
            count: counts.as_array_ref()[at],
        };
        Fan {
            cell: self.cell,
            length: self.lengths[at],
            starts: [starts(&self.lines[0]), starts(&self.lines[1])],
        }
    }
}

/// Some berths of one length through one cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fan {
    pub(crate) cell: Cell,
    pub(crate) length: u8,
    /// Where they start along the cell's row, and along its column.
    pub(crate) starts: [Starts; 2],
}

/// Places that follow each other along a line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Starts {
    pub(crate) first: u8,
    pub(crate) count: u8,
}

impl Fan {
    /// The number of berths.
    #[inline]
    pub(crate) fn len(&self) -> u8 {
        self.starts[0].count + self.starts[1].count
    }

    pub(crate) fn berths(self) -> impl Iterator<Item = Berth> {
        (0..2).flat_map(move |way| self.berths_along(way))
    }

    /// The berth at this place among [`berths`](Self::berths), which must be less than their number.
    #[inline]
    pub(crate) fn nth(&self, place: u8) -> Option<Berth> {
        match place.checked_sub(self.starts[0].count) {
            None => self.berth(0, self.starts[0].first + place),
            Some(place) => self.berth(1, self.starts[1].first + place),
        }
    }

    #[inline]
    fn berth(&self, way: usize, start: u8) -> Option<Berth> {
        Size::MAX.berth(along(self.cell, way, start), DIRECTIONS[way], self.length)
    }

    /// Those that pass a test. No berth that fails may lie between two on its line that pass.
    pub(super) fn trimmed(mut self, passes: impl Fn(Berth) -> bool) -> Self {
        for way in 0..2 {
            let failing = self.berths_along(way).take_while(|&berth| !passes(berth));
            self.starts[way] = Starts {
                first: self.starts[way].first + failing.count() as u8,
                count: self.berths_along(way).filter(|&it| passes(it)).count() as u8,
            };
        }
        self
    }

    fn berths_along(self, way: usize) -> impl Iterator<Item = Berth> {
        let Starts { first, count } = self.starts[way];
        (first..first + count).filter_map(move |start| self.berth(way, start))
    }
}

impl From<Berth> for Fan {
    fn from(berth: Berth) -> Self {
        let (cell, length) = (berth.cell(), berth.length());
        let starts = |first, way: usize| Starts {
            first,
            count: (berth.direction() == DIRECTIONS[way]).into(),
        };
        Self {
            cell,
            length,
            starts: [starts(cell.x(), 0), starts(cell.y(), 1)],
        }
    }
}

/// The row and the column of a set that pass through a cell.
#[inline]
fn lines_through(cell: Cell, cells: &CellSet) -> [u16; 2] {
    [cells.rows()[usize::from(cell.y())], cells.column(cell.x())]
}

/// The cell at this place on the row or the column of another.
#[inline]
fn along(cell: Cell, way: usize, place: u8) -> Cell {
    match DIRECTIONS[way] {
        Direction::Across => Cell::new(place, cell.y()),
        Direction::Down => Cell::new(cell.x(), place),
    }
}
