//! The game as numbers.

use tabletop_kit::GameView;
use tabletop_kit::learn::{Encode, Writer, clear_mask};

use crate::Phase;
use crate::by_seat::sides;
use crate::shared_sea::{Command, SHIPS, SIZE, SharedSea, View};

const AREA: usize = SIZE.width() as usize * SIZE.height() as usize;
const PLACE_REST: usize = 2 * AREA;

/// There are 201 actions: 100 to fire at a cell, in reading order, 100 to place a ship there, and
/// one to place the rest.
///
/// An observation has 604 values:
///
/// | Values | Hold |
/// |---:|---|
/// | 3 planes of 100 | the viewer's ships, its wrecks and its misses |
/// | 3 planes of 100 | the same for its opponent, whose ships are 0 while they are hidden |
/// | 2 | the ships afloat of the viewer and of its opponent, over 5 |
/// | 2 | whether the viewer may act, and whether the firing is on |
impl Encode for SharedSea {
    #[inline]
    fn action_count(_: &View<'_>) -> usize {
        PLACE_REST + 1
    }

    fn observation_len(view: &View<'_>) -> usize {
        Writer::len_of(|out| describe(view, out))
    }

    fn write_mask(view: &View<'_>, mask: &mut [bool]) {
        clear_mask(mask, Self::action_count(view));
        SIZE.allow(&view.targets(), 0, mask);
        if let Some(cells) = view.room() {
            SIZE.allow(&cells, 1, mask);
            mask[PLACE_REST] = true;
        }
    }

    fn write_observation(view: &View<'_>, observation: &mut [f32]) {
        Writer::fill(observation, |out| describe(view, out));
    }

    #[inline]
    fn command(view: &View<'_>, action: usize) -> Option<Command> {
        match SIZE.board_and_cell(action) {
            (0, cell) => (view.targets().contains(cell)).then_some(Command::Fire { cell }),
            (1, cell) => view
                .room()?
                .contains(cell)
                .then_some(Command::Place { cell }),
            _ => (action == PLACE_REST && view.room().is_some()).then_some(Command::PlaceRest),
        }
    }
}

fn describe(view: &View<'_>, out: &mut Writer<'_>) {
    let seats = sides(view.viewer());
    let mut planes = SIZE.planes(3 * seats.len(), out);
    for (first, seat) in [0, 3].into_iter().zip(seats) {
        let ships = view.ships(seat).unwrap_or_default();
        planes.mark(first, ships.iter());
        planes.mark(first + 1, view.wrecks(seat).iter());
        planes.fill(first + 2, &view.misses(seat));
    }
    for seat in seats {
        out.share(view.ships_afloat(seat) as u32, SHIPS as u32);
    }
    out.flag(view.seat_to_act().is_some());
    out.flag(view.phase() == Phase::Firing);
}
