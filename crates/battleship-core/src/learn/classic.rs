//! The game as numbers.

use tabletop_kit::GameView;
use tabletop_kit::learn::{Encode, Writer, clear_mask};

use crate::by_seat::sides;
use crate::classic::grid::Square;
use crate::classic::{Classic, Command, FireRule, Sinking, View};
use crate::{CellSet, Direction, Phase, ShipId, Size};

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
            size.allow(&chart.untried(), 0, mask);
        } else if let Some(free) = view.free_berths() {
            for (board, direction) in (1..).zip(DIRECTIONS) {
                size.allow(&free.starts(direction), board, mask);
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
                let is_free = view.free_berths()?.starts(direction).contains(cell);
                is_free.then_some(Command::Place { cell, direction })
            }
            _ => match *OTHERS.get(action - BOARDS * usize::from(size.area()))? {
                Command::PlaceRest => view.can_place_rest().then_some(Command::PlaceRest),
                other => view.next_ship().and(Some(other)),
            },
        }
    }
}

fn describe(view: &View<'_>, out: &mut Writer<'_>) {
    let [own, enemy] = sides(view.viewer());
    let (home, target) = (&view.public.charts[own], &view.public.charts[enemy]);
    let (size, fleet) = (view.rules().size(), view.rules().fleet());
    let (settings, ships) = (view.rules().settings(), fleet.ships().len());

    let mut planes = size.planes(6 + ships, out);
    planes.fill(0, &target.misses());
    planes.fill(1, &target.hits());
    planes.fill(4 + ships, &home.answered());
    if settings.fire == FireRule::Volley {
        planes.mark(2, target.called());
        planes.mark(5 + ships, home.called());
    }
    if settings.name_hits {
        for ship in ShipId::all(ships).filter(|&ship| !target.is_sunk(ship)) {
            planes.mark(3 + ship.index(), target.hits_naming(ship).iter());
        }
    }
    for sinking in target.sinkings() {
        planes.mark(3 + sinking.ship.index(), in_line(&sinking).iter());
    }
    for &berth in view.fleet(own).unwrap_or_default() {
        planes.mark(3 + ships, Square::along(berth).map(Square::cell));
    }

    for chart in [target, home] {
        out.marks(ships, chart.sinking_shots().map(|(ship, _)| ship.index()));
    }
    out.marks(ships, view.next_ship().map(ShipId::index));
    out.flag(view.seat_to_act().is_some());
    out.flag(view.phase() == Phase::Firing);
    out.flag(view.has_deployed(own));
    out.flag(view.has_deployed(enemy));
    out.share(view.shots_left().into(), ships as u32);
}

/// The hits that a sunk ship may lie under: those in line with its last shot.
fn in_line(sinking: &Sinking) -> CellSet {
    let (x, y) = (sinking.cell.x(), sinking.cell.y());
    let row = CellSet::rectangle(0..Size::MAX.width(), y..y + 1);
    let column = CellSet::rectangle(x..x + 1, 0..Size::MAX.height());
    sinking.hits & (row | column)
}
