//! Pictures of views, as SVG.
//!
//! A picture is a tree of [`Element`]s, which prints as a document. It is made from a view alone, so
//! it keeps the game's secrets. It has a `viewBox` and no fixed size, and holds no style sheet,
//! script or link.
//!
//! Each territory or cell is a [`place`], which a page can style and make clickable. The other
//! functions here draw a game of your own in the same manner:
//!
//! ```
//! use tabletop_kit::{Seat, svg};
//!
//! let square = svg::rect([10, 10], [80, 80]).set("fill", svg::tint(Seat::FIRST));
//! let well = svg::place("well", "Jack & Jill's well", square)
//!     .set("data-place", 0)
//!     .with(svg::token(Seat::FIRST, [50, 50], 20, "3"));
//! let picture = svg::picture([100, 100], "The hill").with(well).to_string();
//! assert!(picture.contains("Jack &amp; Jill"));
//! ```

mod element;
mod parts;
#[cfg(feature = "json")]
mod replay;
mod seats;

pub use element::Element;
pub use parts::{INK, circle, haloed, label, path, picture, place, rect};
#[cfg(feature = "json")]
pub use replay::{replay_html, worded_replay_html};
pub use seats::{caption, tint, token};
