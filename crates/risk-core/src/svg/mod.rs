//! Views as SVG.

mod coasts;
mod layout;
mod network;
mod panel;
mod pieces;
mod sheet;
mod tags;
mod world;

pub use tabletop_kit::svg::*;

use std::sync::{Arc, Mutex, PoisonError};

use pieces::Pieces;
use sheet::{Colour, Point, Sheet};

use crate::map::artwork::Artwork;
use crate::{Map, Region, RiskView, Territory, classic, missions};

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
pub struct Atlas(Arc<Drawing>);

#[derive(Debug)]
struct Drawing {
    map: Map,
    positions: Vec<Point>,
    colours: Vec<Colour>,
    sheet: Sheet,
    pieces: Pieces,
}

impl Atlas {
    /// Lays a map out. The same map always gives the same atlas.
    pub fn new(map: &Map) -> Self {
        if map.is_classic() && map.artwork == Artwork::default() {
            return Self(Arc::new(Drawing {
                map: map.clone(),
                positions: coasts::LANDS.iter().map(|land| land.1).collect(),
                colours: coasts::REGIONS.iter().map(|region| region.0).collect(),
                sheet: world::sheet(map),
                pieces: Pieces::default(),
            }));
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
        Self(Arc::new(Drawing {
            sheet: network::sheet(map, &layout::spread(&positions), &colours),
            map: map.clone(),
            positions,
            colours,
            pieces: Pieces::default(),
        }))
    }

    /// Where a territory lies, as `[x, y]`. For a map from a file, that is a point on the
    /// [file's own picture](crate::MapFile::picture_file).
    pub fn position(&self, territory: Territory) -> Option<[i32; 2]> {
        self.0.positions.get(territory.index()).copied()
    }

    /// A region's colour, as red, green and blue.
    pub fn colour(&self, region: Region) -> Option<[u8; 3]> {
        self.0.colours.get(region.index()).copied()
    }

    /// The view's picture, unless its game is on another map. Each territory is a
    /// [place] with an id such as `territory-7`, by its index.
    pub fn picture(&self, view: &impl RiskView) -> Option<Element> {
        (*view.map() == self.0.map).then(|| self.0.pieces.draw(&self.0.sheet, view))
    }
}

/// Draws a view by its own map's atlas.
fn draw(view: &impl RiskView) -> Element {
    let Atlas(drawing) = atlas_of(view.map());
    drawing.pieces.draw(&drawing.sheet, view)
}

/// The atlas of a map, which is made once for as long as the map is among the latest to be drawn.
///
/// A map cannot keep its own, since a server reads it anew from the record for each request.
fn atlas_of(map: &Map) -> Atlas {
    const KEPT: usize = 16;
    static LATEST: Mutex<Vec<Atlas>> = Mutex::new(Vec::new());
    let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    let is_its_own = |atlas: &Atlas| atlas.0.map == *map && atlas.0.map.artwork == map.artwork;

    // The lock is not held while a map is laid out, so that other maps can be drawn meanwhile.
    let known = latest().iter().find(|atlas| is_its_own(atlas)).cloned();
    let atlas = known.unwrap_or_else(|| Atlas::new(map));
    let mut latest = latest();
    latest.retain(|other| !Arc::ptr_eq(&other.0, &atlas.0));
    latest.insert(0, atlas.clone());
    latest.truncate(KEPT);
    atlas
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
