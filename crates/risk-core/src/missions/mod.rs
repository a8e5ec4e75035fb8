//! Risk with secret missions: no cards, three kinds of [unit](crate::UnitTable), and movement points.
//!
//! The territories are dealt, each seat draws a [`Mission`], and each in turn places its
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

mod command;
mod config;
mod event;
mod game;
#[cfg(feature = "serde")]
mod json;
mod notation;
mod play;
mod position;
mod rules;
mod sentences;
mod settings;
mod stacks;
pub(crate) mod state;
mod turn;
mod view;

pub use command::Command;
pub use config::Config;
pub use event::Event;
pub use position::{Position, Tired};
pub use rules::Rules;
pub use settings::{ConfigBuilder, Deal};
pub(crate) use state::LEAST_REINFORCEMENTS;
#[cfg(feature = "talk")]
pub(crate) use state::TERRITORIES_PER_REINFORCEMENT;
pub use state::{Missions, Phase};
pub use view::View;

pub use crate::mission_cards::{Measure, Mission, MissionCard, MissionDeck, Progress, Requirement};
pub use crate::region_list::RegionList;
pub use crate::{ConfigError, Error, PositionError};
pub use tabletop_kit::config::First;

// The layers on top are found here by users. The rules make no use of them.
pub use crate::blitz::attack_until_it_falls;
pub use crate::bots::missions as bots;
#[cfg(feature = "proptest")]
pub use crate::strategies::missions as strategies;
#[cfg(feature = "json")]
pub use crate::table::missions::Facts;
