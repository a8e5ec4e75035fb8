//! The part of a picture that no move changes, and what is needed to draw one.

use tabletop_kit::svg::Element;

pub(super) type Point = [i32; 2];
pub(super) type Colour = [u8; 3];

pub(super) const SEA: &str = "#e3f0f7";

/// All of a picture that no move changes.
#[derive(Debug)]
pub(super) struct Sheet {
    pub(super) size: [i32; 2],
    /// What lies under the territories, and over them.
    pub(super) ground: Element,
    pub(super) lettering: Element,
    pub(super) lands: Vec<Land>,
    /// Where each region's name and bonus stand.
    pub(super) regions: Vec<Signpost>,
}

/// One territory of a sheet.
#[derive(Debug)]
pub(super) struct Land {
    pub(super) outline: Element,
    /// Where its piece stands.
    pub(super) piece: Point,
    /// Its name, which is also in the sheet's lettering.
    pub(super) name: Element,
}

/// Where and how a region's name and bonus are written.
#[derive(Debug)]
pub(super) struct Signpost {
    pub(super) centre: Point,
    pub(super) size: i32,
    pub(super) room: i32,
    pub(super) colour: String,
    pub(super) anchor: &'static str,
}

pub(super) fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// A layer that clicks pass through.
pub(super) fn overlay() -> Element {
    Element::new("g").set("pointer-events", "none")
}
