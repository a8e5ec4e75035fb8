//! The game as numbers.

use std::array;

use tabletop_kit::learn::{Encode, Writer, clear_mask, seats_from};
use tabletop_kit::{GameView, Seat};

use crate::by_seat::SEATS;
use crate::classic::{Classic, Command, Sinking, View};
use crate::{CellSet, Direction, Fleet, Phase, ShipId, Size};

/// The boards of actions: firing, then placing each way.
const DIRECTIONS: [Direction; 2] = [Direction::Across, Direction::Down];
const BOARDS: usize = 1 + DIRECTIONS.len();
const OTHERS: [Command; 2] = [Command::PlaceRest, Command::Clear];

/// Every command but resigning is one action. With `A` cells, counted in reading order:
///
/// | Actions | Do |
/// |---:|---|
/// | `A` | fire at the cell |
/// | `A`, and `A` | place the next ship there across, and down |
/// | 1, and 1 | place the rest, and clear the board |
///
/// An observation is planes of `A` values, each 0 or 1, and then a few more values. With `S` ships,
/// that is `(6 + S) × A + 3 × S + 5`: 1,120 for the usual game, which has 302 actions.
///
/// | Values | Hold |
/// |---:|---|
/// | 3 planes | the opponent's board: the viewer's misses, its hits, and its calls in a volley |
/// | `S` planes | for each enemy ship that has sunk, the hits until then in the row and column of its last; for any other, those that named it |
/// | 3 planes | the viewer's board: its ships, the shots that were answered, and the calls |
/// | `S`, and `S` | whether each enemy ship has sunk, and each of the viewer's |
/// | `S` | which ship the viewer is to place |
/// | 5 | whether the viewer may act; whether the firing is on; whether the viewer has deployed, and its opponent; the shots left in the turn, over `S` |
impl Encode for Classic {
    #[inline]
    fn action_count(view: &View<'_>) -> usize {
        BOARDS * usize::from(view.rules().size().area()) + OTHERS.len()
    }

    fn observation_len(view: &View<'_>) -> usize {
        Writer::len_of(|out| describe(view, out))
    }

    fn write_mask(view: &View<'_>, mask: &mut [bool]) {
        clear_mask(mask, Self::action_count(view));
        let size = view.rules().size();
        if let Some(chart) = view.target() {
            size.allow(chart.untried(), 0, mask);
        } else if view.next_ship().is_some() {
            for (board, direction) in (1..).zip(DIRECTIONS) {
                size.allow(starts(view, direction).unwrap_or_default(), board, mask);
            }
            let others = &mut mask[BOARDS * usize::from(size.area())..];
            others.copy_from_slice(&[view.can_place_rest(), true]);
        }
    }

    fn write_observation(view: &View<'_>, observation: &mut [f32]) {
        Writer::fill(observation, |out| describe(view, out));
    }

    #[inline]
    fn command(view: &View<'_>, action: usize) -> Option<Command> {
        let size = view.rules().size();
        match size.board_and_cell(action) {
            (0, cell) => (view.target()?.is_untried(cell)).then_some(Command::Fire { cell }),
            (board @ ..BOARDS, cell) => {
                let direction = DIRECTIONS[board - 1];
                let is_free = starts(view, direction)?.contains(cell);
                is_free.then_some(Command::Place { cell, direction })
            }
            _ => match *OTHERS.get(action - BOARDS * usize::from(size.area()))? {
                Command::PlaceRest => view.can_place_rest().then_some(Command::PlaceRest),
                other => view.next_ship().and(Some(other)),
            },
        }
    }
}

/// The cells from which the viewer's next ship can run this way.
fn starts(view: &View<'_>, direction: Direction) -> Option<CellSet> {
    let (rules, placed) = (view.rules(), view.fleet(view.viewer().seat()?)?);
    let length = usize::from(rules.fleet().ship(view.next_ship()?)?.length());
    let reaches = placed
        .iter()
        .map(|berth| berth.reach(rules.settings().contact));
    let free = reaches.fold(rules.size().cells(), |free, reach| free - reach);
    let row_at = |y: usize, step| match direction {
        Direction::Across => free.rows()[y] >> step,
        Direction::Down => free.rows().get(y + step).copied().unwrap_or(0),
    };
    let row = |y| (0..length).fold(u16::MAX, |starts, step| starts & row_at(y, step));
    // A ship of one cell lies across.
    (length > 1 || direction == Direction::Across).then(|| CellSet::from_rows(array::from_fn(row)))
}

fn describe(view: &View<'_>, out: &mut Writer<'_>) {
    let own = seats_from(view.viewer(), SEATS.len()).next();
    let own = own.unwrap_or(Seat::FIRST);
    let (home, target) = (
        &view.public.charts[own],
        view.public.charts.of_opponent(own),
    );
    let (size, fleet) = (view.rules().size(), view.rules().fleet());
    let ships = || fleet.iter().map(|(ship, _)| ship);

    for cells in [target.misses(), target.hits(), target.called_cells()] {
        size.write_plane(cells, out);
    }
    let mut sunk = [None; Fleet::MAX_SHIPS];
    for sinking in target.sinkings() {
        sunk[sinking.ship.index()] = Some(in_line(&sinking));
    }
    for ship in ships() {
        size.write_plane(
            sunk[ship.index()].unwrap_or_else(|| target.hits_naming(ship)),
            out,
        );
    }
    let berths = view.fleet(own).unwrap_or_default().iter();
    let held = berths.fold(CellSet::EMPTY, |cells, berth| cells | berth.cells());
    for cells in [held, size.cells() - home.unanswered(), home.called_cells()] {
        size.write_plane(cells, out);
    }

    for chart in [target, home] {
        ships().for_each(|ship| out.flag(chart.is_sunk(ship)));
    }
    out.marks(ships().len(), view.next_ship().map(ShipId::index));
    out.flag(view.seat_to_act().is_some());
    out.flag(view.phase() == Phase::Firing);
    out.flag(view.has_deployed(own));
    out.flag(view.has_deployed(own.opponent()));
    out.share(view.shots_left().into(), ships().len() as u32);
}

/// The hits that a sunk ship may lie under: those in line with its last shot.
fn in_line(sinking: &Sinking) -> CellSet {
    let (x, y) = (sinking.cell.x(), sinking.cell.y());
    let row = CellSet::rectangle(0..Size::MAX.width(), y..y + 1);
    let column = CellSet::rectangle(x..x + 1, 0..Size::MAX.height());
    sinking.hits & (row | column)
}
