//! [`Message`]: a sentence that has not been put into a language yet.

use std::fmt;

use super::Wording;
use crate::Seat;

/// Makes a [`Message`](crate::Message) from its English text and the values of its places.
///
/// A place is a name in braces. Its value is anything that converts into a message: a number, a
/// [`Seat`](crate::Seat), text or another message. Spell the place with a capital to have the value
/// start with one. Two texts with `|` between are the singular and the plural, and the first place
/// is then the count.
///
/// ```
/// use tabletop_kit::{Seat, msg};
///
/// let (seat, n) = (Seat::SECOND, 3_u32);
/// let drew = msg!("{Seat} drew {n} card." | "{Seat} drew {n} cards.", n, seat);
/// assert_eq!(drew.to_string(), "Seat 2 drew 3 cards.");
/// assert_eq!(msg!("Wait for {seat}.", seat = Seat::FIRST).to_string(), "Wait for seat 1.");
/// ```
#[macro_export]
macro_rules! msg {
    (@value $place:ident) => { $place };
    (@value $place:ident $value:expr) => { $value };
    ($text:literal $(| $plural:literal)? $(, $place:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new(
            &[$text $(, $plural)?],
            vec![$((stringify!($place), $crate::Message::from($crate::msg!(@value $place $($value)?)))),*],
        )
    };
}

/// A sentence, or part of one, that has not been put into a language yet. Make one with
/// [`msg!`](crate::msg). It prints as English, with each seat called by its number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(pub(super) Part);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// Text that is the same in every language, such as a name that somebody typed.
    Text(String),
    Number(i128),
    /// A seat, and what to call it if it has no name.
    Seat(Seat, Option<Box<Message>>),
    Phrase {
        /// The English text, and then its plural if it has one.
        forms: &'static [&'static str],
        places: Vec<(&'static str, Message)>,
    },
}

impl Message {
    /// What [`msg!`](crate::msg) expands to.
    #[doc(hidden)]
    pub fn new(forms: &'static [&'static str], places: Vec<(&'static str, Self)>) -> Self {
        Self(Part::Phrase { forms, places })
    }

    /// Text that is never translated.
    pub fn text(text: impl fmt::Display) -> Self {
        Self(Part::Text(text.to_string()))
    }

    /// A seat's name, or `unnamed` if it has none.
    pub fn seat_or(seat: Seat, unnamed: Self) -> Self {
        Self(Part::Seat(seat, Some(Box::new(unnamed))))
    }
}

/// The seat's name, or `seat 2` if it has none.
impl From<Seat> for Message {
    fn from(seat: Seat) -> Self {
        Self(Part::Seat(seat, None))
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::text(text)
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(Part::Text(text))
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Message {
            fn from(number: $number) -> Self {
                Self(Part::Number(number as i128))
            }
        }
    )*};
}
from_numbers!(u8, u16, u32, u64, usize, i32, i64);

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Wording::default().say(self))
    }
}
