//! Views as SVG.

mod coasts;
mod layout;
mod network;
mod pieces;
mod spacing;
mod world;

pub use tabletop_kit::svg::*;

use std::cell::RefCell;

use crate::map::artwork::Artwork;
use crate::{Map, Region, RiskView, Territory, classic, missions};

type Point = [i32; 2];
type Colour = [u8; 3];

const SEA: &str = "#e3f0f7";

/// The colours of regions that have none, in turn: Paul Tol's muted set for colour-blind people.
const PALETTE: [Colour; 9] = [
    [0xcc, 0x66, 0x77],
    [0x33, 0x22, 0x88],
    [0xdd, 0xcc, 0x77],
    [0x11, 0x77, 0x33],
    [0x88, 0x22, 0x55],
    [0x44, 0xaa, 0x99],
    [0x99, 0x99, 0x33],
    [0xaa, 0x44, 0x99],
    [0x88, 0xcc, 0xee],
];

/// A map laid out for drawing: where each territory lies, and each region's colour.
///
/// The classic map is drawn as the world. Any other is a network, whose territories lie where the
/// [`MapFile`](crate::MapFile) put them, or are laid out from their borders. Records and JSON hold no
/// positions, so to draw a loaded game as its file would, make the atlas from the file's map.
///
/// ```
/// use risk_core::classic::{Classic, Config};
/// use risk_core::{Atlas, Engine, MapFile, Viewer};
///
/// let text = "[Continents]\nIsles=2\n[Territories]\nWest,10,40,Isles,East\nEast,90,40,Isles,West";
/// let map = MapFile::from_bytes(text.as_bytes())?.into_map();
/// let atlas = Atlas::new(&map);
/// assert_eq!(atlas.position(map.territory("East").unwrap()), Some([90, 40]));
///
/// let engine = Engine::<Classic>::new(Config::builder().map(map).seats(2).build()?, 1);
/// let svg = atlas.picture(&engine.view(Viewer::Spectator)).unwrap().to_string();
/// assert!(svg.contains("Isles +2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Atlas {
    map: Map,
    positions: Vec<Point>,
    colours: Vec<Colour>,
    sheet: Sheet,
}

/// All of a picture that no move changes.
#[derive(Clone, Debug)]
struct Sheet {
    size: [i32; 2],
    /// What lies under the territories, and over them.
    ground: Element,
    lettering: Element,
    /// Each territory's outline, and where its piece stands.
    lands: Vec<(Element, Point)>,
    /// Where each region's name and bonus stand.
    regions: Vec<Signpost>,
}

#[derive(Clone, Debug)]
struct Signpost {
    centre: Point,
    size: i32,
    room: i32,
    colour: String,
    anchor: &'static str,
}

impl Atlas {
    /// Lays a map out. The same map always gives the same atlas, and the work is bounded by the
    /// square of the number of territories.
    pub fn new(map: &Map) -> Self {
        if map.is_classic() && map.artwork == Artwork::default() {
            return Self {
                map: map.clone(),
                positions: coasts::LANDS.iter().map(|land| land.1).collect(),
                colours: coasts::REGIONS.iter().map(|region| region.0).collect(),
                sheet: world::sheet(map),
            };
        }
        Self::with_positions(map, |it| *map.artwork.points.get(it.index())?)
    }

    /// Lays a map out from positions of your own, as `[x, y]` at any scale, with `y` downward.
    ///
    /// A territory with none is put among its neighbours. Unless at least half have positions that
    /// differ, the whole map is laid out from its borders.
    pub fn with_positions(map: &Map, position: impl FnMut(Territory) -> Option<[i32; 2]>) -> Self {
        let positions = layout::complete(map, &Vec::from_iter(map.territories().map(position)));
        let colour = |index| {
            let own = map.artwork.colours.get(index).copied().flatten();
            own.unwrap_or(PALETTE[index % PALETTE.len()])
        };
        let colours: Vec<_> = (0..map.region_count()).map(colour).collect();
        Self {
            sheet: network::sheet(map, &spacing::spread(&positions), &colours),
            map: map.clone(),
            positions,
            colours,
        }
    }

    /// Where a territory lies, as `[x, y]`. For a map from a file, that is a point on the
    /// [file's own picture](crate::MapFile::picture_file).
    pub fn position(&self, territory: Territory) -> Option<[i32; 2]> {
        self.positions.get(territory.index()).copied()
    }

    /// A region's colour, as red, green and blue.
    pub fn colour(&self, region: Region) -> Option<[u8; 3]> {
        self.colours.get(region.index()).copied()
    }

    /// The view's picture, unless its game is on another map. Each territory is a
    /// [place](svg::place) with an id such as `territory-7`, by its index.
    pub fn picture(&self, view: &impl RiskView) -> Option<Element> {
        (*view.map() == self.map).then(|| pieces::draw(&self.sheet, view))
    }
}

/// Draws a view by its own map's atlas.
fn draw(view: &impl RiskView) -> Element {
    thread_local! {
        /// A game is drawn again after each move, and laying its map out costs far more.
        static LATEST: RefCell<Option<Atlas>> = const { RefCell::new(None) };
    }
    let map = view.map();
    LATEST.with_borrow_mut(|latest| {
        latest.take_if(|atlas| atlas.map != *map || atlas.map.artwork != map.artwork);
        pieces::draw(&latest.get_or_insert_with(|| Atlas::new(map)).sheet, view)
    })
}

impl classic::View<'_> {
    /// The map with its regions, owners and armies, and the capitals that the viewer knows, as
    /// [`Atlas::picture`] draws it.
    ///
    /// ```
    /// use risk_core::{Engine, Seat, classic::Classic};
    ///
    /// let engine = Engine::<Classic>::new(Default::default(), 1);
    /// let svg = engine.view(Seat::FIRST).picture().to_string();
    /// assert!(svg.contains("Kamchatka"));
    /// ```
    pub fn picture(&self) -> Element {
        draw(self)
    }
}

impl missions::View<'_> {
    /// The map with its regions, owners and units, as [`Atlas::picture`] draws it.
    pub fn picture(&self) -> Element {
        draw(self)
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// A layer that clicks pass through.
fn overlay() -> Element {
    Element::new("g").set("pointer-events", "none")
}

/// A layer of text that can be read over lines.
fn lettering() -> Element {
    let layer = overlay().stroke("#fff", 3).set("stroke-opacity", 0.75);
    layer.set("paint-order", "stroke")
}

/// A territory's name, in lines whose middle is at a point.
fn name(lines: &[&str], [x, y]: Point, room: i32) -> Vec<Element> {
    const LINE: i32 = 16;
    let top = y - LINE * (lines.len() as i32 - 1) / 2;
    let line = |(line, row)| label(line, [x, top + LINE * row], 15, room);
    lines.iter().zip(0..).map(line).collect()
}
