//! The classic world, drawn in 80 columns.
//!
//! The territories stand on a grid, chosen so that every border but the one round the back of the
//! world is a straight line and no two cross. The lines themselves come from the map.

use tabletop_kit::talk::{Page, Text, Tone};
use tabletop_kit::{Message, msg};

use crate::{Map, RiskView, Territory};

pub(super) const WIDTH: usize = 80;
const HEIGHT: usize = 17;
/// The columns and lines from one place of the grid to the next. The last of each is for borders.
const STEP: (usize, usize) = (8, 3);
const LABEL_WIDTH: usize = STEP.0 - 1;

/// Each place's name and label, row by row.
#[rustfmt::skip]
const GRID: [[(&str, &str); 10]; 6] = {
    const SEA: (&str, &str) = ("", "");
    [
        [("Alaska", "Alaska"), ("Northwest Territory", "NW.Terr"), ("Greenland", "Greenl"),
         ("Iceland", "Iceland"), ("Scandinavia", "Scandin"), SEA, SEA, SEA,
         ("Yakutsk", "Yakutsk"), SEA],
        [("Alberta", "Alberta"), ("Ontario", "Ontario"), ("Quebec", "Quebec"),
         ("Great Britain", "Britain"), ("Northern Europe", "N.Eur"), ("Ukraine", "Ukraine"),
         ("Ural", "Ural"), ("Siberia", "Siberia"), ("Irkutsk", "Irkutsk"), ("Kamchatka", "Kamchat")],
        [("Western United States", "W.US"), ("Eastern United States", "E.US"), SEA,
         ("Western Europe", "W.Eur"), ("Southern Europe", "S.Eur"), SEA,
         ("Afghanistan", "Afghan"), ("China", "China"), ("Mongolia", "Mongol"), ("Japan", "Japan")],
        [("Central America", "C.Amer"), ("Venezuela", "Venez"), ("Brazil", "Brazil"),
         ("North Africa", "N.Afr"), ("Egypt", "Egypt"), ("Middle East", "M.East"),
         ("India", "India"), ("Siam", "Siam"), SEA, SEA],
        [SEA, ("Peru", "Peru"), ("Argentina", "Argent"),
         ("Congo", "Congo"), ("East Africa", "E.Afr"), SEA, SEA,
         ("Indonesia", "Indones"), ("New Guinea", "N.Guin"), SEA],
        [SEA, SEA, SEA,
         ("South Africa", "S.Afr"), ("Madagascar", "Madag"), SEA, SEA,
         ("Western Australia", "W.Aus"), ("Eastern Australia", "E.Aus"), SEA],
    ]
};

/// Where each region's name and bonus stand in the sea: its column and line, and its label, which
/// takes a line for each word.
const REGIONS: [(&str, (usize, usize), &str); 6] = [
    ("North America", (17, 6), "NORTH AMER."),
    ("South America", (0, 12), "SOUTH AMER."),
    ("Europe", (41, 0), "EUROPE"),
    ("Africa", (41, 15), "AFRICA"),
    ("Asia", (57, 0), "ASIA"),
    ("Australia", (66, 9), "AUSTRALIA"),
];

/// The line on which the legend starts, in the sea at the bottom left.
const LEGEND: usize = 15;

fn label(english: &str) -> Message {
    Message::name("label", english)
}

/// The territories with their labels, and their places on the grid.
fn places(map: &Map) -> impl Iterator<Item = (Territory, Message, (usize, usize))> {
    let rows = GRID.iter().enumerate();
    let places = rows.flat_map(|(y, row)| {
        row.iter()
            .enumerate()
            .map(move |(x, &place)| (place, (x, y)))
    });
    places.filter_map(|((name, text), place)| Some((map.territory(name)?, label(text), place)))
}

/// The labels by which the drawing calls territories.
pub(super) fn labels(map: &Map) -> impl Iterator<Item = (Territory, Message)> {
    let places = places(map).filter(|_| map.is_classic());
    places.map(|(territory, label, _)| (territory, label))
}

/// `garrison` gives what stands on a territory.
pub(super) fn draw(
    view: &impl RiskView,
    garrison: impl Fn(Territory) -> (Tone, String),
    page: &mut Page,
) {
    let (map, mut canvas) = (view.map(), Canvas::default());
    let places: Vec<_> = places(map).collect();
    for &(from, _, start) in &places {
        for &(to, _, end) in &places {
            if start < end && map.has_border(from, to) {
                canvas.join(start, end, map.region_of(from) == map.region_of(to));
            }
        }
    }
    for (territory, label, (x, y)) in places {
        let (tone, garrison) = garrison(territory);
        for (line, text) in [page.text(label), garrison.into()].iter().enumerate() {
            let margin = (LABEL_WIDTH + 1).saturating_sub(text.width()) / 2;
            let column = (x * STEP.0 + margin).min(WIDTH.saturating_sub(text.width()));
            canvas.write((column, y * STEP.1 + line), &text.to_string(), tone);
        }
    }
    for (name, place, title) in REGIONS {
        let bonus = map.region(name).map_or(0, |it| view.region_bonus(it));
        let title = page.text(label(title)).to_string().replace(' ', "\n");
        let joint = if title.contains('\n') { "" } else { "\n" };
        canvas.write(place, &format!("{title}{joint}+{bonus}"), Tone::Faint);
    }
    let legend = [msg!("seat:units  [yours]"), msg!("Alaska~~~Kamchatka")];
    for (line, text) in (LEGEND..).zip(legend) {
        canvas.write((0, line), &page.text(text).to_string(), Tone::Faint);
    }
    canvas.copy_to(page);
}

/// What stands in each column of each line. The second column of a wide character holds nothing.
struct Canvas(Vec<Vec<(String, Tone)>>);

impl Default for Canvas {
    fn default() -> Self {
        Self(vec![vec![(" ".into(), Tone::Plain); WIDTH]; HEIGHT])
    }
}

impl Canvas {
    fn write(&mut self, (start, line): (usize, usize), text: &str, tone: Tone) {
        for (row, text) in self.0[line..].iter_mut().zip(text.lines()) {
            let mut column = start;
            for symbol in text.chars() {
                let end = column + Text::from(symbol).width();
                match row.get_mut(column..end) {
                    Some([first, rest @ ..]) => {
                        *first = (symbol.into(), tone);
                        rest.fill((String::new(), tone));
                    }
                    // An accent joins the letter before it.
                    Some([]) => row[column.saturating_sub(1)].0.push(symbol),
                    None => break,
                }
                column = end;
            }
        }
    }

    /// Draws the border from a place to one that is to its right or straight below it. One
    /// that is not a straight line is left to the legend.
    fn join(&mut self, (x, y): (usize, usize), end: (usize, usize), is_inland: bool) {
        let (middle, corner) = (x * STEP.0 + LABEL_WIDTH / 2, x * STEP.0 + LABEL_WIDTH);
        let below = y * STEP.1 + 2;
        let (across, down) = if is_inland {
            ("-", "|\n")
        } else {
            ("~", ":\n")
        };
        let (place, line) = match (end.0 - x, end.1 as isize - y as isize) {
            (0, rows) => ((middle, below), down.repeat(rows as usize * STEP.1 - 2)),
            (1, 0) => ((middle, below - 1), across.repeat(STEP.0)),
            (1, 1) => ((corner, below), "\\".into()),
            (1, -1) => ((corner, below - STEP.1), "/".into()),
            _ => return,
        };
        self.write(place, &line, Tone::Faint);
    }

    fn copy_to(&self, page: &mut Page) {
        for row in &self.0 {
            page.draw(Text::from_iter(
                row.iter().map(|(text, tone)| tone.text(text)),
            ));
        }
    }
}
