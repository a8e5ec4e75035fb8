//! What a view puts on a map's sheet.

use std::sync::{Mutex, PoisonError};

use tabletop_kit::svg::{self, Element, INK, label, path, rect, token};

use super::sheet::{Point, Sheet, Signpost, overlay};
use crate::{Army, MAX_SEATS, Map, Region, RiskView, Seat, Standing, Territory, Unit};

const PIECE: i32 = 20;
/// The panel under the map is drawn at this width, and scaled to the sheet's.
const PANEL: i32 = 1200;
const COLUMN: i32 = 390;
const ROW: i32 = 48;

/// Draws the territories of one sheet, and keeps each as it was last drawn. So a picture costs little
/// more than what has changed, and a replay sees at once which of its elements are the same.
#[derive(Debug, Default)]
pub(super) struct Pieces(Mutex<Vec<Drawn>>);

/// All that the picture of a territory depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Contents {
    holder: Holder,
    army: Army,
    /// The seat whose capital it is.
    capital: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Holder {
    Nobody,
    Neutral,
    Seat(Seat),
}

#[derive(Debug)]
struct Drawn {
    contents: Contents,
    place: Element,
    kinds: Option<Element>,
}

impl Pieces {
    pub(super) fn draw(&self, sheet: &Sheet, view: &impl RiskView) -> Element {
        let (map, [width, height]) = (view.map(), sheet.size);
        let [places, kinds] = self.territories(sheet, map, &contents(view));
        let capital = |seat| Some(star(seat, sheet.lands.get(view.capital(seat)?.index())?.1));
        let signposts = map.regions().zip(&sheet.regions);
        let signposts = signposts.map(|(region, post)| signpost(view, region, post));

        let (panel, panel_height) = panel(view);
        let zoom = width as f32 / PANEL as f32;
        svg::picture([width, height + panel_height * width / PANEL], "Risk")
            .with(sheet.ground.clone())
            .with(places)
            .with(sheet.lettering.clone())
            .with(kinds)
            .with(overlay().with_all(sides(view).filter_map(capital)))
            .with(overlay().set("font-weight", "bold").with_all(signposts))
            .with(panel.set("transform", format!("translate(0 {height}) scale({zoom})")))
    }

    /// The layer of the places, and that of the tags over mixed armies.
    fn territories(&self, sheet: &Sheet, map: &Map, contents: &[Contents]) -> [Element; 2] {
        // They are taken out while in use, so that no thread waits for another to draw.
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut earlier = std::mem::take(&mut *kept()).into_iter();
        let mut drawn = Vec::with_capacity(contents.len());
        for (territory, &contents) in map.territories().zip(contents) {
            let (shape, at) = &sheet.lands[territory.index()];
            let unchanged = earlier.next().filter(|it| it.contents == contents);
            drawn.push(unchanged.unwrap_or_else(|| Drawn {
                contents,
                place: place(map, territory, contents, shape, *at),
                kinds: kinds(contents.army, *at),
            }));
        }
        let places = Element::new("g").with_all(drawn.iter().map(|it| it.place.clone()));
        let kinds = overlay().with_all(drawn.iter().filter_map(|it| it.kinds.clone()));
        *kept() = drawn;
        [places, kinds]
    }
}

/// What the viewer sees on each territory.
fn contents(view: &impl RiskView) -> Vec<Contents> {
    let of = |territory| Contents {
        holder: match view.board().owner(territory) {
            Some(side) => player(view, side).map_or(Holder::Neutral, Holder::Seat),
            None => Holder::Nobody,
        },
        army: view.army(territory),
        capital: None,
    };
    let mut contents = Vec::from_iter(view.map().territories().map(of));
    for seat in sides(view) {
        if let Some(capital) = view.capital(seat) {
            contents[capital.index()].capital = Some(seat);
        }
    }
    contents
}

/// The seats, and the neutral side if there is one.
fn sides(view: &impl RiskView) -> impl Iterator<Item = Seat> {
    Seat::all(MAX_SEATS).filter(|&seat| view.board().standing(seat).is_some())
}

/// The neutral side has a seat's number, but no seat's colours.
fn player(view: &impl RiskView, side: Seat) -> Option<Seat> {
    (view.board().standing(side) != Some(Standing::Neutral)).then_some(side)
}

fn place(
    map: &Map,
    territory: Territory,
    contents: Contents,
    shape: &Element,
    at: Point,
) -> Element {
    let Contents {
        holder,
        army,
        capital,
    } = contents;
    let region = map
        .region_of(territory)
        .map_or("", |it| map.region_name(it));
    // The kit's colours for no seat are those of the neutral side.
    let (colours, held) = match holder {
        Holder::Seat(seat) => (Some(Some(seat)), format!("seat {seat}, {}", units(army))),
        Holder::Neutral => (Some(None), format!("neutral, {}", units(army))),
        Holder::Nobody => (None, "empty".into()),
    };
    let mut title = format!("{} ({region}): {held}", map.name(territory));
    if let Some(seat) = capital {
        title += &format!(". The capital of seat {seat}");
    }
    let shape = shape.clone().set("fill", colours.map_or("#fff", svg::tint));
    svg::place(
        format_args!("territory-{}", territory.index()),
        title,
        shape,
    )
    .set("data-place", territory.index())
    .with_all(colours.map(|seat| token(seat, at, PIECE, army.total())))
}

fn units(army: Army) -> String {
    match army.total() {
        1 if army == Army::soldiers(1) => "1 unit".into(),
        total if army == Army::soldiers(total) => format!("{total} units"),
        _ => army.to_string(),
    }
}

/// A tag over a piece that is not all soldiers, with the number of each kind.
fn kinds(army: Army, [x, y]: Point) -> Option<Element> {
    let [soldiers, cavalry, cannons] = Unit::ALL.map(|unit| army.count(unit));
    (cavalry > 0 || cannons > 0).then(|| {
        let (text, y) = (format!("{soldiers}/{cavalry}/{cannons}"), y - PIECE - 4);
        let width = 8 * text.len() as i32 + 2;
        let tag = rect([x - width / 2, y - 8], [width, 16]).set("rx", 5);
        Element::new("g")
            .set("class", "kinds")
            .with(tag.set("fill", "#fff").stroke(INK, 1))
            .with(label(text, [x, y], 13, width))
    })
}

/// The mark of a capital, beside the piece on it.
fn star(seat: Seat, [x, y]: Point) -> Element {
    const STAR: &str = "m0-19 6 11 12 2-8 10 1 12-11-5-11 5 1-12-8-10 12-2z";
    let (x, y) = (x - PIECE - 8, y - PIECE + 6);
    Element::new("g")
        .set("class", "capital")
        .with(path(format_args!("M{x} {y}{STAR}"), "#ffd83d").stroke(INK, 2))
        .with(label(seat, [x, y], 15, 20).set("font-weight", "bold"))
}

fn signpost(view: &impl RiskView, region: Region, post: &Signpost) -> Element {
    let name = view.map().region_name(region);
    let text = match view.region_bonus(region) {
        0 => name.into(),
        bonus => format!("{name} {bonus:+}"),
    };
    let text = label(text, post.centre, post.size, post.room).set("fill", &post.colour);
    text.set("text-anchor", post.anchor)
}

/// How the game and each side stand, and the panel's height.
fn panel(view: &impl RiskView) -> (Element, i32) {
    let board = view.board();
    let line = |text, at, size, room| label(text, at, size, room).set("text-anchor", "start");
    let entry = |side: Seat| {
        let (index, player) = (side.index() as i32, player(view, side));
        let [x, y] = [36 + COLUMN * (index % 3), 72 + ROW * (index / 3)];
        let count =
            |number, one, many| format!("{number} {}", if number == 1 { one } else { many });
        let holdings = format!(
            "{}, {}",
            count(board.territory_count(side), "territory", "territories"),
            count(board.unit_count(side), "unit", "units"),
        );
        let mut name = player.map_or("Neutral".into(), |seat| format!("Seat {seat}"));
        if player.is_some() && view.viewer().seat() == player {
            name += " (you)";
        }
        match (board.standing(side), board.reserve(side)) {
            (Some(Standing::Resigned), _) => name += ", resigned",
            (Some(Standing::Eliminated { .. }), _) => name += ", eliminated",
            (_, 0) => {}
            (_, reserve) => name += &format!(", {reserve} to place"),
        }
        let number = player.map_or(String::new(), |seat| seat.to_string());
        Element::new("g")
            .with(token(player, [x, y], 16, number))
            .with(line(name, [x + 28, y - 10], 17, COLUMN - 60).set("font-weight", "bold"))
            .with(line(holdings, [x + 28, y + 10], 16, COLUMN - 60))
    };
    let is_mixed = |it| view.army(it) != Army::soldiers(view.army(it).total());
    let key = if view.map().territories().any(is_mixed) {
        "Tags count soldiers/cavalry/cannons"
    } else if sides(view).any(|seat| view.capital(seat).is_some()) {
        "A star marks a capital, with the number of its seat"
    } else {
        ""
    };
    let panel = Element::new("g")
        .with(
            line(svg::caption(view).to_string(), [20, 26], 22, PANEL / 2)
                .set("font-weight", "bold"),
        )
        .with(label(key, [PANEL - 20, 26], 15, PANEL / 2).set("text-anchor", "end"))
        .with_all(sides(view).map(entry));
    (
        panel,
        56 + ROW * (sides(view).count() as i32 + 2).div_euclid(3),
    )
}
