//! The odds and the bots.

mod dice;
mod goals;
mod legality;
mod odds;
mod planner;
mod rush;
mod table;
