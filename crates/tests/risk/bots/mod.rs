//! The odds and the bots.

mod dice;
mod endings;
mod foresight;
mod goals;
mod learner;
mod legality;
mod odds;
mod planner;
mod rush;
mod table;
mod teams;
