//! [`Message`]: a sentence that has not been put into a language yet.

use std::borrow::Cow;
use std::fmt;

use super::tone::Tone;
use crate::Seat;

/// Makes a [`Message`](crate::Message) from its English text and the values of its places.
///
/// A place is a name in braces. Its value is anything that converts into a message: a number, a
/// [`Seat`](crate::Seat), text or another message. Spell the place with a capital to have the value
/// start with one. Two texts with `|` between are the singular and the plural, and the first place
/// is then the count. A text before `=>` is a context, which tells apart two meanings of one word.
///
/// ```
/// use tabletop_kit::{Seat, msg};
///
/// let (seat, n) = (Seat::SECOND, 3_u32);
/// let drew = msg!("{Seat} drew {n} card." | "{Seat} drew {n} cards.", n, seat);
/// assert_eq!(drew.to_string(), "Seat 2 drew 3 cards.");
/// assert_eq!(msg!("Wait for {seat}.", seat = Seat::FIRST).to_string(), "Wait for seat 1.");
/// assert_eq!(msg!("button" => "Play").to_string(), "Play");
/// ```
#[macro_export]
macro_rules! msg {
    (@value $place:ident) => { $place };
    (@value $place:ident $value:expr) => { $value };
    ($context:literal => $text:literal $(| $plural:literal)? $(, $place:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new(
            $context,
            &[$text $(, $plural)?],
            vec![$((stringify!($place), $crate::Message::from($crate::msg!(@value $place $($value)?)))),*],
        )
    };
    ($text:literal $($rest:tt)*) => { $crate::msg!("" => $text $($rest)*) };
}

/// A sentence, or part of one, that has not been put into a language yet. Make one with
/// [`msg!`](crate::msg). It prints as English, with each seat called by its number, and its JSON is
/// that text. A [`Wording`](crate::Wording) puts it into a viewer's words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "String", into = "String"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[cfg_attr(feature = "schema", schemars(description = ""))]
pub struct Message(pub(super) Part);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    /// Text that is the same in every language, such as a name that somebody typed.
    Text(String),
    Number(i64),
    /// A kind of thing, and the English name of one.
    Name(&'static str, String),
    /// A seat, and what to call it if it has no name.
    Seat(Seat, Option<Box<Message>>),
    Phrase(Box<Phrase>),
    Joined(Vec<Message>),
    Toned(Tone, Box<Message>),
    Capitalised(Box<Message>),
    Sentence(Box<Message>),
    /// At most so many characters of a message.
    Shortened(usize, Box<Message>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Phrase {
    pub(super) context: &'static str,
    /// The English text, and then its plural if it has one.
    pub(super) forms: &'static [&'static str],
    pub(super) places: Vec<(&'static str, Message)>,
}

impl Message {
    /// What [`msg!`](crate::msg) expands to.
    #[doc(hidden)]
    pub fn new(
        context: &'static str,
        forms: &'static [&'static str],
        places: Vec<(&'static str, Self)>,
    ) -> Self {
        Self(Part::Phrase(Box::new(Phrase {
            context,
            forms,
            places,
        })))
    }

    /// Text that is never translated.
    pub fn text(text: impl fmt::Display) -> Self {
        Self(Part::Text(text.to_string()))
    }

    /// The name of something of this `kind`, such as a `territory`. It is translated if a language
    /// has it with the kind as its context, so a name that a user made up stays as it is.
    pub fn name(kind: &'static str, name: impl Into<String>) -> Self {
        Self(Part::Name(kind, name.into()))
    }

    /// A seat's name, or `unnamed` if it has none.
    pub fn seat_or(seat: Seat, unnamed: Self) -> Self {
        Self(Part::Seat(seat, Some(Box::new(unnamed))))
    }

    /// The same words, starting with a capital.
    #[must_use]
    pub fn capitalised(self) -> Self {
        Self(Part::Capitalised(Box::new(self)))
    }

    /// A clause, such as an error, as a sentence: with a capital, and with a full stop unless it
    /// ends in a mark of its own.
    #[must_use]
    pub fn sentence(self) -> Self {
        Self(Part::Sentence(Box::new(self)))
    }

    /// The first so many characters of the words, as for a mark on a board.
    #[must_use]
    pub fn shortened(self, chars: usize) -> Self {
        Self(Part::Shortened(chars, Box::new(self)))
    }
}

/// Several things in one message.
impl Message {
    /// `a, b and c`.
    pub fn all_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(items, &comma(), &msg!("list" => " and "))
    }

    /// `a, b or c`.
    pub fn any_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(items, &comma(), &msg!("list" => " or "))
    }

    /// `a, b, c`.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(items, &comma(), &comma())
    }

    /// Whole sentences as one paragraph.
    pub fn sentences(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        // A translation cannot be empty, so the space stands between two empty places.
        let space = msg!("two sentences" => "{first} {second}", first = "", second = "");
        Self::joined(items, &space, &space)
    }

    /// The first `most` items for a list, and then one that counts the rest, such as `5 more`.
    pub fn first_of(items: impl IntoIterator<Item = impl Into<Self>>, most: usize) -> Vec<Self> {
        let mut items = Vec::from_iter(items.into_iter().map(Into::into));
        if items.len() > most.saturating_add(1) {
            let n = items.split_off(most).len();
            items.push(msg!("{n} more" | "{n} more", n));
        }
        items
    }

    fn joined(items: impl IntoIterator<Item = impl Into<Self>>, joint: &Self, last: &Self) -> Self {
        let (mut items, mut parts) = (items.into_iter().peekable(), Vec::new());
        while let Some(item) = items.next() {
            if !parts.is_empty() {
                parts.push(items.peek().map_or(last, |_| joint).clone());
            }
            parts.push(item.into());
        }
        Self(Part::Joined(parts))
    }
}

fn comma() -> Message {
    msg!("list" => ", ")
}

impl Tone {
    /// A message in this tone, apart from any of its places that has a tone of its own.
    pub fn of(self, message: impl Into<Message>) -> Message {
        Message(Part::Toned(self, Box::new(message.into())))
    }
}

/// No words.
impl Default for Message {
    fn default() -> Self {
        Self(Part::Text(String::new()))
    }
}

/// The pieces of a drawing, with nothing between them.
impl FromIterator<Self> for Message {
    fn from_iter<I: IntoIterator<Item = Self>>(pieces: I) -> Self {
        Self(Part::Joined(pieces.into_iter().collect()))
    }
}

/// Something that has words of its own, such as an error. It converts into a [`Message`], and so can
/// fill a place in another.
pub trait ToMessage {
    /// The words.
    fn to_message(&self) -> Message;
}

impl<T: ToMessage> From<T> for Message {
    fn from(item: T) -> Self {
        item.to_message()
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

impl<T: ToMessage + ?Sized> ToMessage for &T {
    fn to_message(&self) -> Message {
        T::to_message(self)
    }
}

/// The seat's name, or `seat 2` if it has none.
impl ToMessage for Seat {
    fn to_message(&self) -> Message {
        Message(Part::Seat(*self, None))
    }
}

macro_rules! as_text {
    ($($text:ty),*) => {$(
        impl ToMessage for $text {
            fn to_message(&self) -> Message {
                Message::text(self)
            }
        }
    )*};
}
as_text!(str, String, Cow<'_, str>, char, fmt::Arguments<'_>);

macro_rules! as_number {
    ($($number:ty),*) => {$(
        impl ToMessage for $number {
            fn to_message(&self) -> Message {
                let number = i64::try_from(*self).ok().map(Part::Number);
                number.map_or_else(|| Message::text(self), Message)
            }
        }
    )*};
}
as_number!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64);
