//! The trail as SVG, and the kit's types for drawing.

pub use tabletop_kit::svg::*;
use tabletop_kit::{Message, msg};

use crate::{Cell, Feature, Seat, Trail, View};

/// The side of a cell, and the distance from one to the next.
const SIDE: i32 = 72;
const PITCH: i32 = 88;
/// The grass around the cells.
const MARGIN: i32 = 28;
const LEAST_COLUMNS: i32 = 7;
/// The heights of the players above the trail, and of the key below it, at the least width.
const HEAD: i32 = 104;
const FOOT: i32 = 64;

const GRASS: &str = "#cfe3b4";
const TRACK: &str = "#b08d57";

impl View<'_> {
    /// The trail with its features and both players, and their scores. Each cell is a
    /// [place](place) with an id such as `cell-7`.
    ///
    /// ```
    /// use animal_trail_core::{AnimalTrail, Engine, Viewer};
    ///
    /// let engine = Engine::<AnimalTrail>::new(Default::default(), 1);
    /// let svg = engine.view(Viewer::Spectator).picture().to_string();
    /// assert!(svg.contains("Computer"));
    /// ```
    pub fn picture(&self) -> Element {
        let winding = Winding::new(self.trail());
        let [width, height] = winding.size();
        // The lettering keeps its share of a wide picture.
        let zoomed = |length: i32| length * width / Winding::width_of(LEAST_COLUMNS);
        let zoom = zoomed(100) as f32 / 100.0;
        let at = |y: i32| Element::new("g").set("transform", format!("translate(0 {y})"));
        let band = |y| at(y).set("transform", format!("translate(0 {y}) scale({zoom})"));

        let bends = self.trail().cells().map(|cell| {
            let [x, y] = winding.centre(cell);
            format!("{x} {y} ")
        });
        let land = at(zoomed(HEAD))
            .with(rect([0, 0], [width, height]).set("fill", GRASS))
            .with(path(format!("M{}", String::from_iter(bends)), "none").stroke(TRACK, 26))
            .with_all((self.trail().cells()).map(|cell| self.cell(cell, winding.centre(cell))));
        picture([width, height + zoomed(HEAD + FOOT)], msg!("Animal Trail"))
            .with(band(0).with_all(self.standings()))
            .with(land)
            .with(band(zoomed(HEAD) + height).with_all(self.key()))
    }

    fn standings(&self) -> Vec<Element> {
        let half = Winding::width_of(LEAST_COLUMNS) / 2;
        let caption = label(caption(self), [half, 22], 20, 2 * half);
        let mut parts = vec![caption.set("font-weight", "bold")];
        for (seat, player) in Seat::all(2).zip(self.players()) {
            let left = MARGIN + half * seat.index() as i32;
            let line = |text, y, size| {
                label(text, [left + 52, y], size, half - 90).set("text-anchor", "start")
            };
            let standing = msg!(
                "cell {cell}, score {score}",
                cell = player.position(),
                score = player.score()
            );
            parts.extend([
                token(seat, [left + 20, 68], 20, seat),
                line(self.rules().who(seat).capitalised(), 57, 20).set("font-weight", "bold"),
                line(standing, 81, 18),
            ]);
        }
        parts
    }

    fn key(&self) -> impl Iterator<Item = Element> {
        let features = self.rules().settings().features.into_iter().zip(0..);
        features.flat_map(|(feature, index)| {
            let x = MARGIN + 20 + index * 150;
            let name = label(
                Message::from(feature.kind()).capitalised(),
                [x + 30, FOOT / 2],
                17,
                120,
            );
            let icon = icon(feature.kind(), [x, FOOT / 2]);
            [icon, name.set("text-anchor", "start")]
        })
    }

    fn cell(&self, cell: Cell, [x, y]: [i32; 2]) -> Element {
        let mut marks = vec![label(cell, [x - 31, y - 25], 13, 32).set("text-anchor", "start")];
        let mut word =
            |word| marks.push(label(word, [x, y - 4], 19, 68).set("font-weight", "bold"));
        let (mut title, fill) = match self.trail().feature_at(cell) {
            _ if cell == Cell::START => {
                word(msg!("Start"));
                (msg!("Cell {cell}: the start", cell), "#fff")
            }
            _ if cell == self.trail().finish() => {
                word(msg!("Finish"));
                (msg!("Cell {cell}: the finish", cell), "#f0e442")
            }
            Some(kind) => {
                let steps = format!("{:+}", self.rules().feature(kind).steps());
                let number = label(&steps, [x + 32, y - 24], 17, 40).set("text-anchor", "end");
                marks.extend([number.set("font-weight", "bold"), icon(kind, [x, y + 6])]);
                (
                    msg!("Cell {cell}: {Kind}, {steps}", cell, kind, steps),
                    "#fff",
                )
            }
            None => (msg!("Cell {cell}", cell), "#f6ecd4"),
        };
        for (seat, player) in Seat::all(2).zip(self.players()) {
            if player.position() == cell {
                title = msg!(
                    "{place}. {Who} is here",
                    place = title,
                    who = self.rules().who(seat)
                );
                let centre = [x - 19 + 38 * seat.index() as i32, y + 24];
                marks.push(token(seat, centre, 18, seat));
            }
        }
        let shape = rect([x - SIDE / 2, y - SIDE / 2], [SIDE; 2]).set("rx", 12);
        let shape = shape.set("fill", fill).stroke("#7d6238", 2);
        place(format!("cell-{cell}"), title, shape)
            .set("data-place", cell)
            .with_all(marks)
    }
}

/// The trail runs to the right along one row, and back along the next.
struct Winding {
    columns: i32,
    rows: i32,
}

impl Winding {
    fn new(trail: &Trail) -> Self {
        let cells = i32::from(trail.finish().number()) + 1;
        let columns = (cells * 3 / 2).isqrt().max(LEAST_COLUMNS);
        let rows = (cells + columns - 1) / columns;
        Self { columns, rows }
    }

    fn width_of(cells: i32) -> i32 {
        2 * MARGIN + SIDE + PITCH * (cells - 1)
    }

    fn size(&self) -> [i32; 2] {
        [self.columns, self.rows].map(Self::width_of)
    }

    fn centre(&self, cell: Cell) -> [i32; 2] {
        let number = i32::from(cell.number());
        let (row, along) = (number / self.columns, number % self.columns);
        let column = [along, self.columns - 1 - along][row as usize % 2];
        [column, row].map(|index| MARGIN + SIDE / 2 + PITCH * index)
    }
}

fn icon(feature: Feature, [x, y]: [i32; 2]) -> Element {
    let waves = |y| format!("M-21 {y}q5-7 10.5 0t10.5 0 10.5 0 10.5 0");
    let water = |data: String| path(data, "none").stroke("#0072b2", 3);
    let solid = |data, fill| path(data, fill).stroke(INK, 1.5);
    let parts = match feature {
        Feature::Creek => [water(waves(-9) + &waves(1)), water(waves(11))],
        Feature::Bridge => [
            water(waves(14)),
            solid("M-23 9V-4Q0-20 23-4V9H14Q0-13-14 9z", "#c9a36a"),
        ],
        Feature::FallenTree => [
            solid("M-23 1h20v9h-20l-1 4v-17z", "#8a5a2b"),
            solid(
                "M-9-12 3-4V-9L13-1V-4L24 6 13 12V10L3 15V12L-9 17z",
                "#3f8f4f",
            ),
        ],
        Feature::Landslide => [
            solid("M-22 15V-15L-12-11-6 0 4 5 10 15z", "#a08c76"),
            solid(
                "M-1-12l6-3 4 5-3 5-6-1zM10-2l6-2 4 5-4 5-6-2zM15 10l5-1 3 6h-8z",
                "#8b9096",
            ),
        ],
    };
    let group = Element::new("g").set("transform", format!("translate({x} {y})"));
    group.with_all(parts)
}
