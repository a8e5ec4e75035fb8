//! The boards as SVG.

mod classic;
mod sea;
mod shared_sea;
