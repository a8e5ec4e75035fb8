//! Both rule sets as numbers.

mod board;
mod classic;
mod missions;
mod share;
mod space;
mod trades;
