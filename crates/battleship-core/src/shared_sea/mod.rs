//! Both fleets on one 10 × 10 board: the `open-sea` and `hidden-sea` rule sets.
//!
//! Each seat has five ships of one cell. The first seat places its own, and chance places the
//! second's. Then the seats take turns to fire one shot, which sinks whatever ship it lands on,
//! the seat's own too. A seat whose last ship sinks loses.
//!
//! In [`Config::open_sea`] everyone sees both fleets, and in [`Config::hidden_sea`] a seat sees only
//! its own.
//!
//! ```
//! use battleship_core::shared_sea::{Command, Config, Event, SharedSea};
//! use battleship_core::{Cell, Engine, Seat};
//!
//! let mut engine = Engine::<SharedSea>::new(Config::hidden_sea(), 42);
//! engine.apply(Seat::FIRST, Command::Place { cell: Cell::new(3, 4) })?;
//! engine.apply(Seat::FIRST, Command::PlaceRest)?;
//! for event in engine.apply(Seat::FIRST, Command::Fire { cell: Cell::new(3, 4) })? {
//!     if let Event::ShotFired { result, .. } = event {
//!         assert_eq!(result.when_person_fired(), "Oh no! You sank one of your own ships.");
//!     }
//! }
//! println!("{}", engine.view(Seat::FIRST).board());
//! # Ok::<(), battleship_core::shared_sea::Error>(())
//! ```

pub(crate) mod board;
mod command;
mod config;
mod error;
mod event;
mod game;
mod notation;
mod play;
mod position;
pub(crate) mod public;
mod rules;
mod settings;
mod view;

pub use board::{Board, Mark};
pub use command::Command;
pub use config::Config;
pub use error::Error;
pub use event::{Event, ShotResult};
pub use play::SharedSea;
pub use position::Position;
pub use rules::{Rules, SHIPS, SIZE};
pub use settings::{ConfigBuilder, Visibility};
pub use view::View;

pub use crate::PositionError;
pub use crate::bots::shared_sea as bots;
#[cfg(feature = "proptest")]
pub use crate::strategies::shared_sea as strategies;
#[cfg(feature = "json")]
pub use crate::table::shared_sea::Facts;
