//! The boards as SVG, by each view's `picture`, and the parts that pictures are made of.

mod classic;
mod sea;
mod shared_sea;

pub use tabletop_kit::svg::*;
