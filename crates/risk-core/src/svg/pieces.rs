//! What a view puts on a map's sheet.

use std::sync::{Mutex, PoisonError};

use tabletop_kit::svg::{self, Element, INK, label, path, token};
use tabletop_kit::{Message, msg};

use super::panel::{self, player};
use super::sheet::{Land, Point, Sheet, Signpost, overlay};
use super::tags;
use crate::wording::{count_units, movement_left, neutral_army, region_name, territory_name};
use crate::{Army, Map, Region, RiskView, Seat, Territory};

const PIECE: i32 = 26;
/// Paler than any side's land. No territory is empty, and so white, where there is fog.
const FOG: &str = "#f0f0ee";

/// Draws the territories of one sheet, and keeps each as it was last drawn. So a picture costs little
/// more than what has changed, and a replay sees at once which of its elements are the same.
#[derive(Debug, Default)]
pub(super) struct Pieces(Mutex<Vec<Drawn>>);

/// All that the picture of a territory depends on.
#[derive(Debug, PartialEq)]
struct Contents {
    holder: Holder,
    army: Army,
    /// What its tag shows, if it has one.
    groups: Vec<(u32, Army)>,
    /// The seat whose capital it is.
    capital: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Holder {
    Nobody,
    Unseen,
    Neutral,
    Seat(Seat),
    /// A partner of the viewer.
    Partner(Seat),
}

#[derive(Debug)]
struct Drawn {
    contents: Contents,
    place: Element,
    tag: Option<Element>,
}

impl Pieces {
    pub(super) fn draw(&self, sheet: &Sheet, view: &impl RiskView) -> Element {
        let (map, [width, height]) = (view.map(), sheet.size);
        let contents = contents(view);
        let has_tags = contents.iter().any(|it| !it.groups.is_empty());
        let [places, tags] = self.territories(sheet, map, contents);
        let piece = |territory: Territory| sheet.lands[territory.index()].piece;
        let capital = |seat| Some(star(seat, piece(view.capital(seat)?)));
        let signposts = map.regions().zip(&sheet.regions);
        let signposts = signposts.map(|(region, post)| signpost(view, region, post));

        let (panel, panel_height) = panel::draw(view, has_tags);
        let zoom = width as f32 / panel::WIDTH as f32;
        svg::picture(
            [width, height + panel_height * width / panel::WIDTH],
            msg!("Risk"),
        )
        .with(sheet.ground.clone())
        .with(places)
        .with(sheet.lettering.clone())
        .with(tags)
        .with(overlay().with_all(view.board().sides().filter_map(capital)))
        .with(overlay().set("font-weight", "bold").with_all(signposts))
        .with(panel.set("transform", format!("translate(0 {height}) scale({zoom})")))
    }

    /// The layer of the places, and that of the tags.
    fn territories(&self, sheet: &Sheet, map: &Map, contents: Vec<Contents>) -> [Element; 2] {
        // They are taken out while in use, so that no thread waits for another to draw.
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut earlier = std::mem::take(&mut *kept()).into_iter();
        let mut drawn = Vec::with_capacity(contents.len());
        for (territory, contents) in map.territories().zip(contents) {
            let unchanged = earlier.next().filter(|it| it.contents == contents);
            let land = &sheet.lands[territory.index()];
            drawn.push(unchanged.unwrap_or_else(|| draw_territory(map, territory, land, contents)));
        }
        let places = Element::new("g").with_all(drawn.iter().map(|it| it.place.clone()));
        let tags = overlay().with_all(drawn.iter().filter_map(|it| it.tag.clone()));
        *kept() = drawn;
        [places, tags]
    }
}

/// What the viewer sees on each territory.
fn contents(view: &impl RiskView) -> Vec<Contents> {
    let of = |territory| Contents {
        holder: match view.board().owner(territory) {
            Some(seat) if view.is_partner(seat) => Holder::Partner(seat),
            Some(side) => player(view, side).map_or(Holder::Neutral, Holder::Seat),
            None if view.is_seen(territory) => Holder::Nobody,
            None => Holder::Unseen,
        },
        army: view.army(territory),
        groups: tags::groups(view, territory),
        capital: None,
    };
    let mut contents = Vec::from_iter(view.map().territories().map(of));
    for seat in view.board().sides() {
        if let Some(capital) = view.capital(seat) {
            contents[capital.index()].capital = Some(seat);
        }
    }
    contents
}

fn draw_territory(map: &Map, territory: Territory, land: &Land, contents: Contents) -> Drawn {
    // The kit's colours for no seat are those of the neutral army.
    let colours = match contents.holder {
        Holder::Seat(seat) | Holder::Partner(seat) => Some(Some(seat)),
        Holder::Neutral => Some(None),
        Holder::Nobody | Holder::Unseen => None,
    };
    let (bare, mark) = match contents.holder {
        Holder::Unseen => (
            FOG,
            Some(label("?", land.piece, 30, PIECE).set("class", "fog")),
        ),
        Holder::Partner(_) => ("#fff", Some(panel::ring(land.piece, PIECE))),
        _ => ("#fff", None),
    };
    let [x, y] = land.piece;
    let tag = tags::tag(&contents.groups, [x + PIECE - 4, y]);
    // The name and the tag are seen in layers over all the territories. Unseen copies take their clicks.
    let unseen = Element::new("g").set("opacity", 0).set("aria-hidden", true);
    let shape = (land.outline.clone()).set("fill", colours.map_or(bare, svg::tint));
    let id = format!("territory-{}", territory.index());
    let place = svg::place(id, title(map, territory, &contents), shape)
        .set("data-place", territory.index())
        .with_all(mark)
        .with_all(colours.map(|seat| token(seat, land.piece, PIECE, contents.army.total())))
        .with(unseen.with(land.name.clone()).with_all(tag.clone()));
    Drawn {
        contents,
        place,
        tag,
    }
}

/// All that the picture shows of a territory, in words.
fn title(map: &Map, territory: Territory, contents: &Contents) -> Message {
    let land = territory_name(map, territory);
    let region = Message::list(map.region_of(territory).map(|it| region_name(map, it)));
    let whose = match contents.holder {
        Holder::Seat(seat) => seat.into(),
        Holder::Partner(owner) => msg!("your partner {owner}", owner),
        Holder::Neutral => neutral_army(),
        Holder::Unseen => return msg!("{land} ({region}): unseen.", land, region),
        Holder::Nobody => return msg!("{land} ({region}): empty.", land, region),
    };
    let units = (contents.army.only_soldiers()).map_or(contents.army.into(), count_units);
    let sentences = [
        Some(msg!(
            "{land} ({region}): {whose}, {units}.",
            land,
            region,
            whose,
            units
        )),
        (!contents.groups.is_empty()).then(|| movement_left(&contents.groups).sentence()),
        (contents.capital).map(|seat| msg!("The capital of {seat}.", seat)),
    ];
    Message::sentences(sentences.into_iter().flatten())
}

/// The mark of a capital, beside the piece on it.
fn star(seat: Seat, [x, y]: Point) -> Element {
    const STAR: &str = "m0-19 6 11 12 2-8 10 1 12-11-5-11 5 1-12-8-10 12-2z";
    let (x, y) = (x - PIECE - 8, y - PIECE + 6);
    Element::new("g")
        .set("class", "capital")
        .with(path(format_args!("M{x} {y}{STAR}"), "#ffd83d").stroke(INK, 2))
        .with(label(seat.number(), [x, y], 17, 20).set("font-weight", "bold"))
}

fn signpost(view: &impl RiskView, region: Region, post: &Signpost) -> Element {
    let name = region_name(view.map(), region);
    let text = match view.region_bonus(region) {
        0 => name,
        bonus => Message::from_iter([name, format!(" {bonus:+}").into()]),
    };
    let text = label(text, post.centre, post.size, post.room).set("fill", &post.colour);
    text.set("text-anchor", post.anchor)
}
