//! How seats are told apart: by shape, and by the colours that Okabe and Ito chose for colour-blind
//! people.

use std::fmt::Display;

use super::element::Element;
use super::parts::{INK, label, path};
use crate::{GameView, Message, Outcome, Seat, Status, msg};

struct Style {
    colour: &'static str,
    tint: &'static str,
    text: &'static str,
    /// About the origin, with a radius of about [`RADIUS`].
    outline: &'static str,
}

const RADIUS: f32 = 20.0;

#[rustfmt::skip]
const SEATS: [Style; 6] = [
    // A circle, a square, a diamond, a hexagon, a shield and a house.
    Style { colour: "#0067a5", tint: "#8dbbe3", text: "#fff", outline: "M-20 0a20 20 0 0 0 40 0a20 20 0 0 0-40 0z" },
    Style { colour: "#c24f00", tint: "#f0a67a", text: "#fff", outline: "M-18-18h36v36h-36z" },
    Style { colour: "#f0e442", tint: "#f7f0ad", text: INK, outline: "M0-24 24 0 0 24-24 0z" },
    Style { colour: "#007f5c", tint: "#8fd1b5", text: "#fff", outline: "M-22 0-11-19H11L22 0 11 19H-11z" },
    Style { colour: "#dc8fba", tint: "#efcbe0", text: INK, outline: "M-19-18H19V7L0 23-19 7z" },
    Style { colour: "#33303b", tint: "#a7a1b5", text: "#fff", outline: "M-19 18H19V-7L0-23-19-7z" },
];

const NOBODY: Style = Style {
    colour: "#fff",
    tint: "#e9e5da",
    text: INK,
    outline: "M-9-15H9a11 15 0 0 1 0 30H-9a11 15 0 0 1 0-30z",
};

fn style(seat: Option<Seat>) -> &'static Style {
    seat.map_or(&NOBODY, |seat| &SEATS[seat.index() % SEATS.len()])
}

/// A seat's piece, with a short text on it. Each of six seats has a shape and a colour of its own,
/// and so has `None`, for what is no player's.
pub fn token(
    seat: impl Into<Option<Seat>>,
    centre: [i32; 2],
    radius: i32,
    text: impl Display,
) -> Element {
    let (style, [x, y]) = (style(seat.into()), centre);
    let scale = radius as f32 / RADIUS;
    let text = label(Message::text(text), [0, 0], 24, 34).set("font-weight", "bold");
    Element::new("g")
        .set("class", "token")
        .set("transform", format!("translate({x} {y}) scale({scale})"))
        .with(path(style.outline, style.colour).stroke(INK, 2))
        .with(text.set("fill", style.text))
}

/// A pale form of the colour of a seat's [`token`], on which [`INK`] can be read.
pub fn tint(seat: impl Into<Option<Seat>>) -> &'static str {
    style(seat.into()).tint
}

/// How the game stands, such as `Turn 5: seat 2 to play`.
pub fn caption(view: &impl GameView) -> Message {
    match (view.status(), view.turn()) {
        (Status::Over(Outcome::Win(seat)), _) => msg!("{Seat} wins", seat),
        (Status::Over(Outcome::Draw), _) => msg!("A draw"),
        // Several seats may be setting up at once.
        (Status::Turn(_), 0) => msg!("Setting up"),
        (Status::Turn(seat), turn) => msg!("Turn {turn}: {seat} to play", turn, seat),
    }
}
