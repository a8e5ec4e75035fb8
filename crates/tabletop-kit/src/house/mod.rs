//! A rule of your own on top of any game.
//!
//! | Your rule | Implement | And play |
//! |---|---|---|
//! | only forbids or changes the game's own commands | [`HouseRule`] | [`House<YourRule>`] |
//! | has settings, state, commands or events of its own | `StatefulRule`, with the feature `json` | `Variant<YourRule>` |
//!
//! Either is a game with all that its base game has: records, a table, typed lines, boards, pictures,
//! bots, outcomes, masks, strategies and the checker. Either can be the base of another rule.
//!
//! ```
//! use tabletop_kit::house::HouseRule;
//! use tabletop_kit::{Game, GameView};
//!
//! /// Whatever the game, its first turn is played with the first listed command.
//! struct BookOpening<G>(G);
//!
//! impl<G: Game> HouseRule for BookOpening<G> {
//!     type Base = G;
//!     const NAME: &'static str = "book-opening";
//!
//!     fn forbids(view: &G::View<'_>, command: G::Command) -> Option<&'static str> {
//!         let first = G::visit_legal_commands(view, std::ops::ControlFlow::Break).break_value();
//!         (view.turn() == 1 && first != Some(command)).then_some("open by the book")
//!     }
//! }
//! ```

mod bot;
mod error;
#[cfg(feature = "json")]
mod explain;
mod on_top;
#[cfg(feature = "json")]
mod stateful;
mod stateless;
#[cfg(feature = "talk")]
mod talk;

pub use bot::HouseBot;
pub use error::HouseError;
pub use on_top::OnTop;
#[cfg(feature = "json")]
pub use stateful::{
    Data, HouseCommand, HouseConfig, HouseEvent, HouseView, Play, Refusal, StatefulRule, Variant,
};
pub use stateless::{House, HouseRule};
