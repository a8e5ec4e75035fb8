//! Sentences for people, in any language and with the players' names.
//!
//! A game writes each sentence once, in English, with [`msg!`](crate::msg). That gives a
//! [`Message`], which prints as English. A [`Wording`] puts it into words for one viewer.

mod message;
mod translations;
mod wording;

pub use message::Message;
pub use translations::Language;
pub use wording::Wording;
