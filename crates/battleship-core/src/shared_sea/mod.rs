//! Both fleets on one 10 × 10 board: the `open-sea` and `hidden-sea` rule sets.
//!
//! Each seat has five ships of one cell. The first seat places its own, and chance places the
//! second's. Then the seats take turns to fire one shot, which sinks whatever ship it lands on,
//! the seat's own too. A seat whose last ship sinks loses.
//!
//! | Setting | Default | Or |
//! |---|---|---|
//! | [`Visibility`] | [`Config::open_sea`]: everyone sees both fleets | [`Config::hidden_sea`]: a seat sees only its own |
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

pub mod bots;
#[cfg(feature = "proptest")]
pub mod strategies;

mod board;
mod choices;
mod command;
mod config;
#[cfg(feature = "learn")]
mod encode;
mod error;
mod event;
mod game;
#[cfg(feature = "json")]
mod hosted;
mod notation;
mod position;
mod public;
mod rules;
mod sample;
mod search;
mod shot_result;
#[cfg(feature = "talk")]
mod text_play;
mod view;
#[cfg(feature = "serde")]
mod view_json;

pub use board::{Board, Mark};
pub use command::Command;
pub use config::{Config, ConfigBuilder};
pub use error::Error;
pub use event::Event;
pub use game::SharedSea;
#[cfg(feature = "json")]
pub use hosted::Facts;
pub use position::{Position, PositionError};
pub use rules::{Rules, SHIPS, SIZE, Visibility};
pub use shot_result::ShotResult;
pub use view::View;
