//! Sentences for people, in any language and with the players' names.
//!
//! A game writes each sentence once, in English, with [`msg!`](crate::msg). That gives a
//! [`Message`], which prints as English. A [`Wording`] puts it into words for one viewer, with the
//! help of a [`Language`], which is read from files in gettext's format.

#[cfg(feature = "talk")]
mod built_in;
mod dictionary;
mod message;
mod plural;
#[cfg(feature = "talk")]
mod po;
mod tone;
mod wording;

#[cfg(feature = "talk")]
pub use built_in::Translations;
pub use dictionary::Language;
pub use message::{Message, ToMessage};
#[cfg(feature = "talk")]
pub use po::LanguageError;
pub use tone::Tone;
pub use wording::Wording;
