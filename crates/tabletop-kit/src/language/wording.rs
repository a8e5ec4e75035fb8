//! [`Wording`]: putting messages into words.

use super::message::Part;
use super::{Language, Message};
use crate::{Seat, msg};

/// How to put messages into words for one viewer: in which language, and with which names for the
/// seats. The default is English, with no names.
#[derive(Clone, Debug, Default)]
pub struct Wording {
    language: Language,
    names: Vec<Option<Message>>,
}

impl Wording {
    /// `names` are in seat order, with `None` for a seat that has none.
    pub fn new(language: Language, names: Vec<Option<Message>>) -> Self {
        Self { language, names }
    }

    /// The seat's name, if it has one.
    pub fn name(&self, seat: Seat) -> Option<&Message> {
        self.names.get(seat.index())?.as_ref()
    }

    /// The message in words.
    pub fn say(&self, message: &Message) -> String {
        let mut words = String::new();
        self.write(message, false, &mut words);
        words
    }

    fn write(&self, message: &Message, has_capital: bool, out: &mut String) {
        match &message.0 {
            Part::Text(text) => *out += text,
            Part::Number(number) => *out += &number.to_string(),
            Part::Seat(seat, unnamed) => match self.name(*seat).or(unnamed.as_deref()) {
                Some(name) => self.write(name, has_capital, out),
                None => self.write(&msg!("seat {n}", n = seat.number()), has_capital, out),
            },
            Part::Phrase { forms, places } => {
                let count = match places.first() {
                    Some((_, Message(Part::Number(count)))) => count.unsigned_abs(),
                    _ => 1,
                };
                self.fill(self.language.text(forms, count), places, has_capital, out);
            }
        }
    }

    /// Writes `text` with the value of each place. Braces round anything else stay as they are.
    fn fill(&self, text: &str, places: &[(&str, Message)], has_capital: bool, out: &mut String) {
        let mut pieces = text.split('{');
        let mut opening = pieces.next().unwrap_or_default().chars();
        let mut wants_capital = has_capital;
        if has_capital && let Some(first) = opening.next() {
            out.extend(first.to_uppercase());
            wants_capital = false;
        }
        *out += opening.as_str();
        for piece in pieces {
            let place = piece.split_once('}').and_then(|(name, rest)| {
                let (_, value) = places.iter().find(|it| it.0.eq_ignore_ascii_case(name))?;
                Some((name, value, rest))
            });
            let Some((name, value, rest)) = place else {
                out.extend(["{", piece]);
                continue;
            };
            let has_capital = std::mem::take(&mut wants_capital);
            self.write(
                value,
                has_capital || name.starts_with(char::is_uppercase),
                out,
            );
            *out += rest;
        }
    }
}
