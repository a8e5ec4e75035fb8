//! The two boards of classic Battleship.

use tabletop_kit::{Message, msg};

use super::sea::{self, EDGE, SIDE};
use crate::by_seat::sides;
use crate::classic::odds::{FleetOdds, OddsError};
use crate::classic::{Chart, View};
use crate::svg::{self, Element, label, token};
use crate::{Answer, Cell, Direction, Phase, Seat, ShipId};

/// The heights of the caption, of a board's heading, of a row of its ships' names, and of the key.
const CAPTION: i32 = 44;
const HEADING: i32 = 32;
const ROW: i32 = 24;
const FOOT: i32 = 48;
/// The room for a ship's name. A board has room for two, however narrow it is.
const NAME: i32 = 132;
/// How much of its ship's name stands on a hit that named one.
const NAMED_HIT_CHARS: usize = 2;
/// The size in percent of the board that a player is not working on, which leaves more of a small
/// screen for the other.
const ASIDE: i32 = 62;

impl View<'_> {
    /// Both boards, with every shot and the ships that the viewer can see.
    ///
    /// Each cell is a [place](svg::place) with an id such as `cell-2-B7`, for B7 of seat 2's board.
    /// It has `data-place` only on the board on which the viewer may act now.
    ///
    /// ```
    /// use battleship_core::classic::{Classic, Command};
    /// use battleship_core::{Engine, Seat};
    ///
    /// let mut engine = Engine::<Classic>::new(Default::default(), 42);
    /// engine.apply(Seat::FIRST, Command::PlaceRest)?;
    /// let ships = |seat| engine.view(seat).picture().to_string().matches(r#"class="ship""#).count();
    /// assert_eq!((ships(Seat::FIRST), ships(Seat::SECOND)), (5, 0));
    /// # Ok::<(), battleship_core::classic::Error>(())
    /// ```
    pub fn picture(&self) -> Element {
        self.draw(None)
    }

    /// The [`picture`](Self::picture), with the chance of a ship on each untried cell of this seat's
    /// board.
    ///
    /// # Errors
    ///
    /// Those of [`FleetOdds::of`].
    pub fn heat_picture(&self, seat: Seat) -> Result<Element, OddsError> {
        Ok(self.draw(Some((seat, &FleetOdds::of(self, seat)?))))
    }

    fn draw(&self, heat: Option<(Seat, &FleetOdds)>) -> Element {
        let sides = sides(self.viewer());
        let own = self.viewer().seat().filter(|&it| it == sides[0]);
        let percents = match (own, self.phase()) {
            (None, _) => [100, 100],
            (Some(_), Phase::Deploying) => [100, ASIDE],
            (Some(_), _) => [ASIDE, 100],
        };
        let (mut width, mut height, mut boards) = (0, 0, Vec::new());
        for (seat, percent) in sides.into_iter().zip(percents) {
            let odds = heat.filter(|&(of, _)| of == seat).map(|(_, odds)| odds);
            let board = BoardPicture {
                view: self,
                seat,
                chart: &self.public.charts[seat],
                odds,
            };
            let scale = percent as f32 / 100.0;
            let transform = format!("translate({width} {CAPTION}) scale({scale})");
            boards.push(board.draw().set("transform", transform));
            let [wide, tall] = board.extent().map(|length| length * percent / 100);
            (width, height) = (width + wide + EDGE / 2, height.max(CAPTION + tall));
        }
        let caption = label(svg::caption(self), [width / 2, CAPTION / 2], 20, width);
        let key: [(sea::DrawMark, _); 3] = [
            (sea::miss, msg!("miss")),
            (sea::hit, msg!("hit")),
            (sea::sunk, msg!("sank a ship")),
        ];
        svg::picture([width, height + FOOT], msg!("Battleship"))
            .with(caption.set("font-weight", "bold"))
            .with_all(boards)
            .with(sea::key([EDGE / 2, height + FOOT / 2], &key))
    }
}

/// One seat's board, under its heading and over the names of its ships.
struct BoardPicture<'a> {
    view: &'a View<'a>,
    seat: Seat,
    chart: &'a Chart,
    odds: Option<&'a FleetOdds>,
}

impl BoardPicture<'_> {
    fn names_in_a_row(&self) -> i32 {
        (SIDE * i32::from(self.chart.size().width()) / NAME).max(2)
    }

    fn extent(&self) -> [i32; 2] {
        let ([width, height], across) = (sea::extent(self.chart.size()), self.names_in_a_row());
        let rows = (self.view.rules().fleet().ships().len() as i32 + across - 1) / across;
        [
            width.max(EDGE + across * NAME),
            HEADING + height + ROW * rows + ROW / 2,
        ]
    }

    fn is_own(&self) -> bool {
        self.view.viewer().seat() == Some(self.seat)
    }

    fn draw(&self) -> Element {
        let (seat, size) = (self.seat, self.chart.size());
        let heading = match self.is_own() {
            true => Message::seat_or(seat, msg!("Your fleet")),
            false => msg!("{Seat}'s fleet", seat),
        };
        let heading = label(heading, [EDGE + 36, HEADING / 2], 19, 200);
        let is_live = match self.is_own() {
            true => self.view.next_ship().is_some(),
            false => self.view.target().is_some(),
        };
        let letter = |x| char::from(b'A' + x).to_string();
        let grid = Element::new("g")
            .set("transform", format!("translate(0 {HEADING})"))
            .with(sea::water(size, letter, |y| (y + 1).to_string()))
            .with(Element::new("g").with_all(self.hulls()))
            .with(Element::new("g").with_all(self.heat()))
            .with_all(size.cells().iter().map(|cell| self.place(cell, is_live)))
            .with_all(self.names());
        Element::new("g")
            .with(token(seat, [EDGE + 14, HEADING / 2], 13, seat))
            .with(heading.set("text-anchor", "start"))
            .with(grid)
    }

    fn hulls(&self) -> impl Iterator<Item = Element> {
        let berths = self.view.fleet(self.seat).unwrap_or_default().iter();
        (berths.zip(self.view.rules().fleet().iter())).map(|(berth, (ship, _))| {
            let owner = (!self.chart.is_sunk(ship)).then_some(self.seat);
            let is_down = berth.direction() == Direction::Down;
            sea::hull(berth.cell(), berth.length(), is_down, svg::tint(owner))
        })
    }

    fn heat(&self) -> Vec<Element> {
        let Some((odds, best)) = self.odds.and_then(|it| Some((it, it.likeliest()?))) else {
            return Vec::new();
        };
        let cells = self.chart.untried().iter();
        let heat = |cell| sea::heat(cell, odds.probability(cell), odds.probability(best));
        let heat = cells.filter(|&cell| odds.covering(cell) > 0).map(heat);
        // Ships that are in view show through.
        let opacity = self.view.fleet(self.seat).map_or(1.0, |_| 0.7);
        heat.map(|it| it.set("opacity", opacity)).collect()
    }

    fn name_of(&self, ship: ShipId) -> Message {
        self.view.rules().fleet().name(ship)
    }

    fn place(&self, cell: Cell, is_live: bool) -> Element {
        let (mut place, centre) = (Message::from(cell), sea::centre(cell));
        let berths = self.view.fleet(self.seat).unwrap_or_default();
        let index = berths.iter().position(|it| it.cells().contains(cell));
        let named = self.chart.ship_at(cell);
        if let Some(ship) = named.or(index.and_then(ShipId::from_index)) {
            place = Message::list([place, self.name_of(ship)]);
        }
        let (title, mut marks) = match self.chart.answer(cell) {
            Some(Answer::Miss) => (msg!("{place}: miss", place), vec![sea::miss(centre)]),
            Some(Answer::Hit) => (msg!("{place}: hit", place), vec![sea::hit(centre)]),
            Some(Answer::Sunk(_)) => (
                msg!("{place}: sunk", place),
                vec![sea::hit(centre), sea::sunk(centre)],
            ),
            None if self.chart.called().any(|it| it == cell) => {
                (msg!("{place}: called", place), vec![sea::called(centre)])
            }
            None => (place, Vec::new()),
        };
        if let Some(ship) = named.filter(|_| self.chart.answer(cell) == Some(Answer::Hit)) {
            let start = self.name_of(ship).shortened(NAMED_HIT_CHARS);
            marks.push(label(start, centre, 13, SIDE * 2 / 3).set("font-weight", "bold"));
        }
        let id = format!("cell-{}-{cell}", self.seat);
        sea::place(id, title, cell, is_live).with_all(marks)
    }

    /// The fleet. A ship that has sunk is struck out, and the one to place now is in bold.
    fn names(&self) -> impl Iterator<Item = Element> {
        let (top, across) = (sea::extent(self.chart.size())[1], self.names_in_a_row());
        let ships = self.view.rules().fleet().iter().zip(0..);
        ships.map(move |((id, ship), index)| {
            let at = [
                EDGE + index % across * NAME,
                top + ROW * (index / across + 1) - 4,
            ];
            let text = msg!("{ship} {length}", ship, length = ship.length());
            let name = label(text, at, 17, NAME - 6).set("text-anchor", "start");
            if self.chart.is_sunk(id) {
                name.set("text-decoration", "line-through")
                    .set("opacity", 0.6)
            } else if self.is_own() && self.view.next_ship() == Some(id) {
                name.set("font-weight", "bold")
            } else {
                name
            }
        })
    }
}
