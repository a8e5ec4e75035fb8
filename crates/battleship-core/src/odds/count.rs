//! Counting the layouts exactly, and how many of them use each berth, by sweeping the board a cell
//! at a time.
//!
//! At each cell in turn, a layout has either water or the start of a ship. All that the rest of the
//! board needs to know of those decisions is which cells they have taken and which ships are left, so
//! the decisions form a graph with far fewer nodes than layouts, and each layout is one path.
//!
//! Here `y` numbers the sweep's lines and `x` the places along one, whichever way they run.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::graph::{CountedBerth, Decision, Graph, StockFields};
use super::skyline::Skyline;
use super::{Budget, Clues, OverBudget};
use crate::cell::MAX_SIDE;
use crate::{Cell, CellSet, Direction, Size};

/// With more ships than this, or on a narrower board, two limited sweeps cost more than a free one.
const MOST_SHIPS_TO_SPLIT: u8 = 7;
const LEAST_SIDE_TO_SPLIT: u8 = 6;

/// The layouts that agree with a chart. Ships of equal length count as distinct.
pub(crate) struct Count {
    pub(crate) layouts: u128,
    /// Each of [`Clues::berths`], with the number of layouts that have a ship of the class there.
    pub(crate) berths: Vec<CountedBerth>,
}

impl Count {
    /// The budget is for each of at most two sweeps. The number of layouts must fit in 128 bits.
    pub(crate) fn new(clues: &Clues, budget: Budget) -> Result<Self, OverBudget> {
        let berths = clues.berths().map(|(class, berth)| (class, berth, 0));
        let mut count = Self {
            layouts: 0,
            berths: berths.collect(),
        };
        for (lines, crossings) in plan(clues) {
            let sweep = Sweep::new(clues, &count, lines, crossings);
            sweep
                .run(budget)?
                .add_to(&mut count.layouts, &mut count.berths)?;
        }
        // A sweep does not tell sister ships apart.
        let orders = u128::from(clues.orders());
        count.layouts = count.layouts.checked_mul(orders).ok_or(OverBudget)?;
        for (_, _, layouts) in &mut count.berths {
            *layouts *= orders;
        }
        Ok(count)
    }
}

/// The sweeps that between them meet each layout once: the direction of a sweep's lines, and how
/// many ships afloat may cross them.
///
/// The cost of a sweep grows steeply with the ships that cross its lines. But in any layout at
/// most half the ships lie down, or fewer than half lie across.
fn plan(clues: &Clues) -> Vec<(Direction, u8)> {
    let long = (clues.classes.iter()).filter(|class| class.afloat && class.length > 1);
    let ships: u8 = long.map(|class| class.count).sum();
    let (width, height) = (clues.rules().size().width(), clues.rules().size().height());
    if (1..=MOST_SHIPS_TO_SPLIT).contains(&ships) && width.min(height) >= LEAST_SIDE_TO_SPLIT {
        vec![
            (Direction::Across, ships / 2),
            (Direction::Down, (ships - 1) / 2),
        ]
    } else if width <= height {
        vec![(Direction::Across, ships)]
    } else {
        vec![(Direction::Down, ships)]
    }
}

const CELLS: usize = MAX_SIDE * MAX_SIDE;

/// A sweep gives up early if, at the rate of its last cell, it would need this many times the
/// budget that it has left.
const HOPELESS: usize = 4;

/// A decision for a cell, as it bears on the skyline.
#[derive(Clone)]
struct Piece {
    decision: Decision,
    /// The highest skyline that leaves its cells undecided.
    ceiling: Skyline,
    /// The skyline just past all that it decides.
    beyond: Skyline,
}

/// The board as one sweep sees it.
struct Sweep {
    fields: StockFields,
    /// The decisions for each cell.
    pieces: Vec<Vec<Piece>>,
    start: Skyline,
    past_hits: Skyline,
}

impl Sweep {
    /// A sweep for the layouts in which at most `crossings` ships afloat cross the lines.
    fn new(clues: &Clues, count: &Count, lines: Direction, crossings: u8) -> Self {
        let turn = |cells: CellSet| -> CellSet {
            let turned = cells.iter().map(|cell| turned((cell.x(), cell.y()), lines));
            turned.map(|(x, y)| Cell::new(x, y)).collect()
        };
        let hits = turn(*clues.open());
        let berths = count.berths.iter().map(|(_, berth, _)| berth.cells());
        let covered = turn(berths.fold(*clues.open(), |all, cells| all | cells));
        // For each line, the first cells from there on that are not plainly water.
        let mut usable = [Skyline::FULL; MAX_SIDE + 1];
        for (y, &line) in covered.rows().iter().enumerate().rev() {
            let places = (0..MAX_SIDE as u8).filter(|x| line >> x & 1 == 1);
            usable[y] = places.fold(usable[y + 1], |skyline, x| skyline.with(x, y as u8));
        }
        let mut pieces = vec![Vec::new(); CELLS];
        let place = |x: u8, y: u8| usize::from(y) * MAX_SIDE + usize::from(x);
        for cell in covered - hits {
            pieces[place(cell.x(), cell.y())].push(Piece {
                decision: Decision::default(),
                ceiling: Skyline::FULL,
                beyond: usable[usize::from(cell.y()) + 1].only(cell.x()..cell.x() + 1),
            });
        }
        let fields = StockFields::new(clues, crossings);
        for (at, &(class, berth, _)) in (0..).zip(&count.berths) {
            let (places, own_lines) = turned(berth.extent(), lines);
            let (denied, denied_lines) = turned(
                berth.extent_of_reach(clues.rules().settings().contact),
                lines,
            );
            let crosses = own_lines.len() > 1 && clues.classes[class].afloat;
            pieces[place(places.start, own_lines.start)].push(Piece {
                decision: Decision {
                    cost: fields.cost(class, crosses),
                    berth: Some(at),
                },
                ceiling: places.fold(Skyline::FULL, |ceiling, x| ceiling.with(x, own_lines.start)),
                beyond: usable[usize::from(denied_lines.end)].only(denied),
            });
        }
        let past = |skyline: Skyline, hit: Cell| skyline.with(hit.x(), hit.y() + 1);
        Self {
            fields,
            pieces,
            start: usable[0],
            past_hits: hits.iter().fold(Skyline::level(0), past),
        }
    }

    fn run(&self, budget: Budget) -> Result<Graph<'_>, OverBudget> {
        let mut graph = Graph::new(&self.fields, budget);
        // The nodes by the cell that they decide, and last the one that has decided them all.
        let mut waiting =
            vec![HashMap::<Skyline, u32, BuildHasherDefault<QuickHasher>>::default(); CELLS + 1];
        let node_of =
            |skyline: Skyline, line, graph: &mut Graph<'_>, waiting: &mut [HashMap<_, _, _>]| {
                let nodes = &mut waiting[skyline.first_undecided(line).unwrap_or(CELLS)];
                *(nodes.entry(skyline))
                    .or_insert_with(|| graph.add_node(skyline.covers(self.past_hits)))
            };
        let first = node_of(self.start, 0, &mut graph, &mut waiting);
        graph.add_edge(Graph::START, Decision::default(), first)?;
        let mut cells_left = self
            .pieces
            .iter()
            .filter(|pieces| !pieces.is_empty())
            .count();
        for (at, (cell, pieces)) in Size::MAX.cells().iter().zip(&self.pieces).enumerate() {
            let before = graph.budget.0;
            for (skyline, node) in std::mem::take(&mut waiting[at]) {
                graph.tally(node)?;
                let mut goes_on = false;
                for piece in pieces {
                    if piece.ceiling.covers(skyline) && graph.affords(node, piece.decision) {
                        let next = node_of(
                            skyline.max(piece.beyond),
                            cell.y(),
                            &mut graph,
                            &mut waiting,
                        );
                        graph.add_edge(node, piece.decision, next)?;
                        goes_on = true;
                    }
                }
                if !goes_on {
                    graph.dead_end(node);
                }
            }
            cells_left -= usize::from(!pieces.is_empty());
            if (before - graph.budget.0).saturating_mul(cells_left) / HOPELESS > graph.budget.0 {
                return Err(OverBudget);
            }
        }
        for &node in waiting[CELLS].values() {
            graph.tally(node)?;
            graph.dead_end(node);
        }
        Ok(graph)
    }
}

fn turned<T>((columns, rows): (T, T), lines: Direction) -> (T, T) {
    match lines {
        Direction::Across => (columns, rows),
        Direction::Down => (rows, columns),
    }
}

/// A hasher for keys that nobody outside chooses. It is far quicker than the standard one.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.as_chunks().0 {
            let product = u128::from(self.0 ^ u64::from_le_bytes(*word)) * 0x9e37_79b9_7f4a_7c15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
