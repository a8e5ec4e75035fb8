//! What every picture is made of. Points are `[x, y]`, and sizes `[width, height]`.

use std::fmt::Display;
use std::sync::Arc;

use super::element::{Element, Room};
use crate::Message;

/// The colour of text and of outlines.
pub const INK: &str = "#1d2733";

const PAPER: &str = "#fbfaf6";

/// A blank picture. `title` is what a screen reader calls it.
pub fn picture(size: [i32; 2], title: impl Into<Message>) -> Element {
    let [width, height] = size;
    Element::new("svg")
        .set("xmlns", "http://www.w3.org/2000/svg")
        .set("viewBox", format_args!("0 0 {width} {height}"))
        .set("font-family", "Helvetica, Arial, sans-serif")
        .set("text-anchor", "middle")
        .set("stroke-linejoin", "round")
        .set("stroke-linecap", "round")
        .set("fill", INK)
        .with(Element::text("title", title))
        .with(rect([0, 0], size).set("fill", PAPER))
}

/// A territory or a cell: a group of the class `place`, with an id, a title, and its outline in the
/// class `shape`. If a move can name it, set `data-place` to the compact JSON of its
/// [`Place`](crate::Choose::Place).
pub fn place(id: impl Display, title: impl Into<Message>, shape: Element) -> Element {
    Element::new("g")
        .set("class", "place")
        .set("id", id)
        .with(Element::text("title", title))
        .with(shape.set("class", "shape"))
}

/// One line of text, whose middle is at `centre` unless you set its `text-anchor`. Its font is made
/// smaller than `size` if the line would be wider than `room`.
pub fn label(text: impl Into<Message>, centre: [i32; 2], size: i32, room: i32) -> Element {
    let ([x, y], width) = (centre, room);
    let mut label = Element::text("text", text).set("x", x);
    Arc::make_mut(&mut label.0).room = Some(Room { y, size, width });
    label
}

/// Labels with a pale halo, so that they can be read over lines.
///
/// The halo is a second copy under them. SVG's `paint-order` would spare that, but a converter that
/// does not know it paints the halo over the letters.
pub fn haloed(labels: impl IntoIterator<Item = Element>) -> Element {
    let labels = Element::new("g").with_all(labels);
    let halo = labels.clone().set("class", "halo").set("aria-hidden", true);
    let halo = halo.set("fill", "none").stroke("#fff", 3);
    Element::new("g").with_all([halo.set("stroke-opacity", 0.75), labels])
}

/// A rectangle, from its top left corner.
pub fn rect(corner: [i32; 2], size: [i32; 2]) -> Element {
    let rect = Element::new("rect").set("x", corner[0]).set("y", corner[1]);
    rect.set("width", size[0]).set("height", size[1])
}

/// A circle in the picture's own units, with no colour set.
pub fn circle(centre: [i32; 2], radius: i32) -> Element {
    let circle = Element::new("circle").set("cx", centre[0]);
    circle.set("cy", centre[1]).set("r", radius)
}

/// A path, from SVG's path data. `fill` is a colour or `none`.
pub fn path(data: impl Display, fill: impl Display) -> Element {
    Element::new("path").set("d", data).set("fill", fill)
}
