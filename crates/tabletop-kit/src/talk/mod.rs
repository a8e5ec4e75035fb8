//! Playing by typed lines: forgiving commands, text boards, help and summaries of turns.
//!
//! A front end calls [`Table::hear`](crate::Table::hear) and
//! [`Table::report`](crate::Table::report), and shows the [`Page`]s that they give. A game
//! implements [`Talk`], with the help of [`typed`] and [`words`].
//!
//! ```
//! use tabletop_kit::talk::{Detail, Reply};
//! use tabletop_kit::{Seat, Table, TableError};
//!
//! /// The answer to a message from the person in `seat`.
//! fn answer(table: &mut Table, seat: Seat, message: &str) -> Result<String, TableError> {
//!     let mut page = match table.hear(seat, message)? {
//!         Reply::Moved => table.news(seat, Detail::Full).unwrap_or_default(),
//!         Reply::Answered(page) => page,
//!     };
//!     table.play_bots()?;
//!     page.append(table.report(seat, Detail::Summary));
//!     Ok(page.to_string())
//! }
//! ```

mod charts;
mod english;
mod error;
mod game;
mod page;
mod scene;
mod text;
pub mod typed;
mod vocabulary;
pub mod words;

pub use self::error::TalkError;
pub(crate) use self::game::NotationOnly;
pub use self::game::{Guide, Moment, Prompt, Reading, Reply, Talk};
pub use self::page::{Line, Page};
pub(crate) use self::scene::COLUMNS;
pub use self::scene::{Cue, Detail, News, Scene};
pub use self::text::Text;
pub use self::vocabulary::Vocabulary;
pub use crate::Tone;

/// The longest line that is read. It has room for any command.
pub const MAX_LINE_BYTES: usize = 4096;
