//! What a view puts on a map's sheet.

use super::{Point, Sheet, Signpost, overlay};
use crate::svg::{self, Element, INK, label, path, rect, token};
use crate::{Army, MAX_SEATS, Region, RiskView, Seat, Standing, Territory, Unit};

const PIECE: i32 = 20;
/// The panel under the map is drawn at this width, and scaled to the sheet's.
const PANEL: i32 = 1200;
const COLUMN: i32 = 390;
const ROW: i32 = 48;

pub(super) fn draw(sheet: &Sheet, view: &impl RiskView) -> Element {
    let (map, [width, height]) = (view.map(), sheet.size);
    let lands = || map.territories().zip(&sheet.lands);
    let places = lands().map(|(territory, (shape, at))| place(view, territory, shape, *at));
    let kinds = lands().filter_map(|(territory, &(_, at))| kinds(view.army(territory), at));
    let capital = |seat| Some(star(seat, sheet.lands.get(view.capital(seat)?.index())?.1));
    let signposts = map.regions().zip(&sheet.regions);
    let signposts = signposts.map(|(region, post)| signpost(view, region, post));

    let (panel, panel_height) = panel(view);
    let zoom = width as f32 / PANEL as f32;
    svg::picture([width, height + panel_height * width / PANEL], "Risk")
        .with(sheet.ground.clone())
        .with(Element::new("g").with_all(places))
        .with(sheet.lettering.clone())
        .with(overlay().with_all(kinds))
        .with(overlay().with_all(sides(view).filter_map(capital)))
        .with(overlay().set("font-weight", "bold").with_all(signposts))
        .with(panel.set("transform", format!("translate(0 {height}) scale({zoom})")))
}

/// The seats, and the neutral side if there is one.
fn sides(view: &impl RiskView) -> impl Iterator<Item = Seat> {
    Seat::all(MAX_SEATS).filter(|&seat| view.board().standing(seat).is_some())
}

/// The neutral side has a seat's number, but no seat's colours.
fn player(view: &impl RiskView, side: Seat) -> Option<Seat> {
    (view.board().standing(side) != Some(Standing::Neutral)).then_some(side)
}

fn place(view: &impl RiskView, territory: Territory, shape: &Element, at: Point) -> Element {
    let (map, army, owner) = (
        view.map(),
        view.army(territory),
        view.board().owner(territory),
    );
    let region = map
        .region_of(territory)
        .map_or("", |it| map.region_name(it));
    let mut title = format!("{} ({region}): ", map.name(territory));
    title += &match owner.map(|side| player(view, side)) {
        Some(Some(seat)) => format!("seat {seat}, {}", units(army)),
        Some(None) => format!("neutral, {}", units(army)),
        None => "empty".into(),
    };
    for seat in sides(view).filter(|&seat| view.capital(seat) == Some(territory)) {
        title += &format!(". The capital of seat {seat}");
    }
    let fill = owner.map_or("#fff", |side| svg::tint(player(view, side)));
    let (index, shape) = (territory.index(), shape.clone().set("fill", fill));
    svg::place(format_args!("territory-{index}"), title, shape)
        .set("data-place", index)
        .with_all(owner.map(|side| token(player(view, side), at, PIECE, army.total())))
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
        .with(line(svg::caption(view), [20, 26], 22, PANEL / 2).set("font-weight", "bold"))
        .with(label(key, [PANEL - 20, 26], 15, PANEL / 2).set("text-anchor", "end"))
        .with_all(sides(view).map(entry));
    (
        panel,
        56 + ROW * (sides(view).count() as i32 + 2).div_euclid(3),
    )
}
