//! Choosing a shot from the chance of each berth, and from what a hit there is worth.

use super::hunt::{lattice, shortest};
use crate::cell::MAX_SIDE;
use crate::odds::Clues;
use crate::{Berth, Cell, CellSet, Fleet};

/// A berth, with the index of its class and a weight in proportion to its chance.
pub(super) type WeightedBerth = (usize, Berth, f64);

/// The untried cells at which a shot is worth most.
pub(super) fn best_of(
    clues: &Clues,
    berths: impl Iterator<Item = WeightedBerth>,
    worth: &Worth,
) -> CellSet {
    let mut scores = [[0.0; MAX_SIDE]; MAX_SIDE];
    let place = |cell: Cell| (usize::from(cell.x()), usize::from(cell.y()));
    for (class, berth, weight) in berths {
        let unhurt = berth.cells().is_disjoint(clues.open());
        for cell in berth.cells() {
            let (x, y) = place(cell);
            scores[y][x] += weight * worth.of_hit(class, unhurt, cell);
        }
    }
    let score = |cell| {
        let (x, y) = place(cell);
        scores[y][x]
    };
    let untried = clues.untried();
    let best = untried.iter().map(score).fold(0.0, f64::max);
    untried.iter().filter(|&cell| score(cell) == best).collect()
}

/// What is left of a berth's weight once a call is in it, whose answer will test it anyway. This
/// and the next were tuned on the default fleet, where anything near them does as well.
const ALREADY_TESTED: f64 = 0.1;

/// The weight of another hit on a known ship, against finding a new one. A known ship takes
/// several volleys to sink in any case, so it is better to have them all found early.
const ALREADY_FOUND: f64 = 0.3;

/// The berths, weighted for the call of a volley that follows these.
///
/// The likeliest cells lie side by side, so calling them all would spend a volley on one guess. Each
/// call instead goes where it adds most to the calls before it.
pub(super) fn after_calls(
    called: CellSet,
    clues: &Clues,
    berths: impl Iterator<Item = WeightedBerth>,
) -> impl Iterator<Item = WeightedBerth> {
    berths.map(move |(class, berth, weight)| {
        let cells = berth.cells();
        let share = |of: &CellSet, left| if cells.is_disjoint(of) { 1.0 } else { left };
        let share = share(&called, ALREADY_TESTED) * share(clues.open(), ALREADY_FOUND);
        (class, berth, weight * share)
    })
}

/// The worth of finding the shortest ship afloat, one that is a cell longer, and any other. These
/// and the bonus were tuned on the default game, where anything near them does as well.
const FINDING: [f64; 3] = [3.0, 1.5, 1.0];

/// What the checkerboard adds to the worth of finding a ship of two cells.
const CHECKERBOARD_BONUS: f64 = 1.5;

/// The worth of the first hit on a ship, where any later hit is worth 1.
pub(super) struct Worth {
    /// By class.
    of_finding: [f64; Fleet::MAX_SHIPS],
    /// The class of the two-cell ships, and the colour on which the hunt for them is shorter.
    checkerboard: Option<(usize, CellSet)>,
}

impl Worth {
    /// Every hit is worth the same, so the best shot is the likeliest.
    pub(super) const EVEN: Self = Self {
        of_finding: [1.0; _],
        checkerboard: None,
    };

    /// A game lasts until its last ship is found, and that is most often the shortest. So finding
    /// a short ship is worth more, and most where a miss also helps to finish the hunt for it.
    pub(super) fn new(clues: &Clues) -> Self {
        let mut worth = Self::EVEN;
        // No pattern finds a ship of one cell sooner, and seeking it first measures worse.
        let Some(shortest @ 2..) = shortest(clues) else {
            return worth;
        };
        let classes = clues.classes.iter().enumerate();
        for (at, class) in classes.filter(|(_, class)| class.unnamed) {
            worth.of_finding[at] =
                FINDING[usize::from(class.length - shortest).min(FINDING.len() - 1)];
            if class.length == 2 {
                worth.checkerboard = Some((at, lattice(clues.clear, 2)));
            }
        }
        worth
    }

    /// The worth of finding a ship of this class anywhere.
    #[inline]
    pub(super) fn of_finding(&self, class: usize) -> f64 {
        self.of_finding[class]
    }

    /// The cells at which finding a ship of this class is worth more, and how much more.
    #[inline]
    pub(super) fn bonus(&self, class: usize) -> Option<(CellSet, f64)> {
        let (_, cells) = self.checkerboard.filter(|&(hunted, _)| hunted == class)?;
        Some((cells, CHECKERBOARD_BONUS))
    }

    /// The most that a hit on a ship of this class is worth.
    #[inline]
    pub(super) fn most(&self, class: usize) -> f64 {
        self.of_finding(class) + self.bonus(class).map_or(0.0, |(_, bonus)| bonus)
    }

    /// The worth of a hit at this cell on a ship of this class.
    #[inline]
    pub(super) fn of_hit(&self, class: usize, unhurt: bool, cell: Cell) -> f64 {
        match self.bonus(class) {
            _ if !unhurt => 1.0,
            Some((cells, _)) if cells.contains(cell) => self.most(class),
            _ => self.of_finding(class),
        }
    }
}
