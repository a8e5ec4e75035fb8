//! The pieces in the box: units, dice and cards. They know of the map, and of no game.

mod army;
pub(crate) mod by_index;
pub(crate) mod by_seat;
mod card;
mod cards;
mod deck;
mod region_list;
mod round;
mod unit;
mod unit_table;

pub use army::{Army, MAX_UNITS};
pub use by_seat::{MAX_SEATS, MIN_SEATS};
pub use card::{Card, Symbol};
pub use cards::Cards;
pub use deck::Deck;
pub use region_list::RegionList;
pub use round::{Roll, Round};
pub use unit::Unit;
pub(crate) use unit_table::MOST_DEFENDERS;
pub use unit_table::{UnitTable, UnitTableBuilder, UnitTableError};
