//! Risk with secret missions: no cards, three kinds of [unit](crate::UnitTable), and movement points.
//!
//! The territories are dealt, each seat draws a [`Mission`], and in seat order each places its
//! starting soldiers. In a turn a seat spends its reinforcements, then moves and attacks in any order.
//! It wins by fulfilling its mission, or as the last seat in play.
//!
//! ```
//! use risk_core::missions::{Config, Missions, bots};
//! use risk_core::{Engine, Seat};
//!
//! let mut engine = Engine::<Missions>::new(Config::builder().seats(4).build()?, 42);
//! let view = engine.view(Seat::FIRST);
//! println!("Your mission is to {}.", view.mission(Seat::FIRST).unwrap());
//! assert_eq!(view.mission(Seat::SECOND), None);
//!
//! let (seat, command) = engine.ask(&mut bots::random()).unwrap();
//! for event in engine.apply(seat, command)? {
//!     println!("{}", engine.show(&event));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Notation
//!
//! ```text
//! place 3 soldiers, 1 cannon on "Alaska"
//! move 2 cavalry from "Alberta" to "Alaska"
//! attack "Kamchatka" from "Alaska" with 2 soldiers, 1 cannon
//! end
//! resign
//! ```

mod assault;
pub mod bots;
mod command;
mod config;
mod deck;
mod event;
mod forces;
mod game;
mod mission;
mod notation;
mod play;
mod position;
mod progress;
mod rules;
mod sample;
mod sentences;
mod state;
#[cfg(feature = "proptest")]
pub mod strategies;
mod turn;
mod view;

pub use assault::attack_until_it_falls;
pub use command::Command;
pub use config::{Config, ConfigBuilder};
pub use deck::{MissionCard, MissionDeck};
pub use event::Event;
pub use game::Missions;
pub use mission::Mission;
pub use position::Position;
pub use progress::{Measure, Progress, Requirement};
pub use rules::{Deal, Rules};
pub use state::Phase;
pub use view::View;

pub use crate::{ConfigError, Error, PositionError};
