//! The odds and the bots.

mod dice;
mod foresight;
mod goals;
mod legality;
mod odds;
mod planner;
mod rush;
mod table;
