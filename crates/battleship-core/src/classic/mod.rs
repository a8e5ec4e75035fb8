//! The game on two boards: each seat hides a fleet on a board of its own.
//!
//! The first seat deploys its whole fleet, then the second. Then they take turns to fire, and each
//! shot is answered at once: a miss, a hit, or a sinking with the ship's name. The seat that sinks
//! the last enemy ship wins.
//!
//! [`ConfigBuilder`] has the settings: the board, the fleet, and the rules of placing and firing.
//! [`Config::boxed`] and [`Config::boxed_salvo`] are the two games of the printed rules.
//!
//! ```
//! use battleship_core::classic::{Classic, Command, Config};
//! use battleship_core::{Direction, Engine, Seat};
//!
//! let mut engine = Engine::<Classic>::new(Config::default(), 42);
//! engine.apply(Seat::FIRST, Command::Place { cell: "A1".parse()?, direction: Direction::Down })?;
//! engine.apply(Seat::FIRST, Command::PlaceRest)?;
//! engine.apply(Seat::SECOND, Command::PlaceRest)?;
//! engine.apply(Seat::FIRST, engine.parse("fire E5")?)?;
//!
//! let events = engine.apply(Seat::SECOND, engine.parse("fire A2")?)?;
//! assert_eq!(engine.show(&events[0]).to_string(), "Seat 2 fired at A2 and hit a ship!");
//! assert_eq!(engine.view(Seat::SECOND).fleet(Seat::FIRST), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chart;
mod command;
mod config;
mod error;
mod event;
mod game;
pub(crate) mod grid;
mod hidden;
pub(crate) mod layout;
mod notation;
mod packing;
mod placer;
mod play;
mod position;
pub(crate) mod public;
mod recording;
mod rules;
mod settings;
mod view;

pub use chart::{Chart, Sinking};
pub use command::Command;
pub use config::Config;
pub use error::Error;
pub use event::Event;
pub use play::Classic;
pub use position::{Placement, Position};
pub use recording::ChartError;
pub use rules::Rules;
pub use settings::{ConfigBuilder, DeployRule, FireRule};
pub use tabletop_kit::config::First;
pub use view::View;

pub use crate::PositionError;
pub use crate::bots::classic as bots;
pub use crate::config_error::ConfigError;
pub use crate::odds::classic as odds;
#[cfg(feature = "proptest")]
pub use crate::strategies::classic as strategies;
#[cfg(feature = "json")]
pub use crate::table::classic::Facts;
