//! The one board of the shared sea.

use tabletop_kit::{Message, msg};

use super::sea::{self, EDGE, SIDE};
use crate::by_seat::SEATS;
use crate::shared_sea::{SIZE, View};
use crate::svg::{self, Element, INK, label, path, token};
use crate::{Cell, CellSet, Seat};

const HEAD: i32 = 76;
const FOOT: i32 = 52;

impl View<'_> {
    /// The sea, with the ships that the viewer can see, every wreck and every miss. Each cell is a
    /// [place](svg::place) with an id such as `cell-D5`.
    ///
    /// ```
    /// use battleship_core::shared_sea::{Command, Config, SharedSea};
    /// use battleship_core::{Engine, Seat};
    ///
    /// let mut engine = Engine::<SharedSea>::new(Config::hidden_sea(), 42);
    /// engine.apply(Seat::FIRST, Command::PlaceRest)?;
    /// let svg = engine.view(Seat::FIRST).picture().to_string();
    /// assert_eq!(svg.matches(r#"class="ship""#).count(), 5);
    /// # Ok::<(), battleship_core::shared_sea::Error>(())
    /// ```
    pub fn picture(&self) -> Element {
        self.draw(CellSet::EMPTY, 0.0)
    }

    /// The [`picture`](Self::picture), with the chance of one of this seat's ships on each cell that
    /// could hide one. Ships in view need no odds, and get none.
    pub fn heat_picture(&self, seat: Seat) -> Element {
        let cells = self.could_hold(seat) - self.ships(seat).unwrap_or_default();
        match self.ships_afloat(seat) {
            0 => self.picture(),
            ships => self.draw(cells, ships as f64 / cells.len() as f64),
        }
    }

    fn draw(&self, warm: CellSet, chance: f64) -> Element {
        let [width, height] = sea::extent(SIZE);
        let standing = |seat: Seat| {
            let left = EDGE + 14 + 5 * SIDE * seat.index() as i32;
            let is_own = self.viewer().seat() == Some(seat);
            let who = if is_own {
                Message::seat_or(seat, msg!("you"))
            } else {
                seat.into()
            };
            let text = msg!("{Who}: {n} afloat", who, n = self.ships_afloat(seat));
            let text = label(text, [left + 22, 56], 17, 170).set("text-anchor", "start");
            [token(seat, [left, 56], 13, seat), text]
        };
        let heat = warm.iter().map(|cell| sea::heat(cell, chance, 1.0));
        let board = Element::new("g")
            .set("transform", format!("translate(0 {HEAD})"))
            .with(sea::water(SIZE, |x| x.to_string(), |y| y.to_string()))
            .with(Element::new("g").with_all(heat))
            .with_all(SIZE.cells().iter().map(|cell| self.place(cell)));
        let caption = label(svg::caption(self), [(width + EDGE) / 2, 22], 20, width);
        let key: [(sea::DrawMark, _); 2] = [(sea::miss, msg!("miss")), (sea::sunk, msg!("wreck"))];
        svg::picture([width + EDGE, HEAD + height + FOOT], msg!("Battleship"))
            .with(caption.set("font-weight", "bold"))
            .with_all(SEATS.into_iter().flat_map(standing))
            .with(board)
            .with(sea::key([EDGE, HEAD + height + FOOT / 2], &key))
    }

    fn place(&self, cell: Cell) -> Element {
        let (mut title, mut marks, [x, y]) =
            (Message::from(cell.pair()), Vec::new(), sea::centre(cell));
        let missed = |seat| self.misses(seat).contains(cell);
        for seat in SEATS {
            let owner = || token(seat, [x + 11, y - 11], 7, seat);
            if self.wrecks(seat).contains(cell) {
                marks.extend([sea::sunk([x, y]), owner()]);
                title = msg!("{cell}: a wreck of {seat}", cell = title, seat);
            } else if self.ships(seat).is_some_and(|ships| ships.contains(cell)) {
                marks.extend([boat(seat, [x, y]), owner()]);
                title = msg!("{cell}: a ship of {seat}", cell = title, seat);
            } else if missed(seat) {
                // Where both seats have missed, their marks stand side by side.
                let aside = [-8, 8][seat.index()] * i32::from(missed(seat.opponent()));
                marks.push(sea::miss([x + aside, y - 3]));
                marks.push(label(seat.number(), [x + aside, y + 12], 10, SIDE));
                title = msg!("{cell}: a miss by {seat}", cell = title, seat);
            }
        }
        sea::place(format!("cell-{cell}"), title, cell, true).with_all(marks)
    }
}

fn boat(seat: Seat, [x, y]: [i32; 2]) -> Element {
    let part = |outline, fill| path(format_args!("M{x} {y}{outline}"), fill);
    Element::new("g")
        .set("class", "ship")
        .stroke(INK, 1.5)
        .with(part("m-2-17v20h-13zm3 7 11 13h-11z", "#fff"))
        .with(part("m-17 6h34l-7 10h-21z", svg::tint(seat)))
}
