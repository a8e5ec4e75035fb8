//! The rules of Risk as a deterministic, seedable engine, with custom maps, exact odds and bots.

mod army;
mod map;
pub mod odds;
mod unit;
mod unit_table;

pub use army::{Army, MAX_UNITS};
pub use map::{Map, MapBuilder, MapError, MapFile, MapFileError, MapWarning, Region, Territory};
pub use unit::Unit;
pub use unit_table::{UnitTable, UnitTableBuilder, UnitTableError};
