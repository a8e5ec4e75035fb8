//! [`Wording`]: putting messages into words.

use std::fmt;
use std::sync::Arc;

use super::dictionary::Language;
use super::message::{Message, Part, Phrase};
use super::tone::Tone;
use crate::{Seat, msg};

/// The marks after which a sentence needs no full stop.
const ENDINGS: [char; 6] = ['.', '?', '!', '。', '？', '！'];

/// How to put messages into words for one viewer: in which language, and with which names for the
/// seats. The default is English, with no names.
#[derive(Clone, Debug, Default)]
pub struct Wording {
    language: Language,
    names: Arc<[Option<Message>]>,
}

impl Wording {
    /// `names` are in seat order, with `None` for a seat that has none.
    pub fn new(language: Language, names: Vec<Option<Message>>) -> Self {
        let names = names.into();
        Self { language, names }
    }

    /// The same names in another language.
    #[cfg(feature = "json")]
    pub(crate) fn in_language(&self, language: Language) -> Self {
        let names = Arc::clone(&self.names);
        Self { language, names }
    }

    /// The viewer's language.
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// The seat's name, if it has one.
    pub fn name(&self, seat: Seat) -> Option<&Message> {
        self.names.get(seat.index())?.as_ref()
    }

    /// The message in words.
    pub fn say(&self, message: &Message) -> String {
        let mut words = String::new();
        self.spell(message, &mut |_, piece| words += piece);
        words
    }

    /// Gives `out` each piece of the message's words, with its tone.
    pub(crate) fn spell(&self, message: &Message, out: &mut dyn FnMut(Tone, &str)) {
        let mut writer = Writer {
            language: &self.language,
            names: &self.names,
            out,
            tone: Tone::Plain,
            wants_capital: false,
            has_ended: false,
        };
        writer.message(message);
    }
}

/// A language, with no names.
impl From<Language> for Wording {
    fn from(language: Language) -> Self {
        Self::new(language, Vec::new())
    }
}

struct Writer<'a> {
    language: &'a Language,
    names: &'a [Option<Message>],
    out: &'a mut dyn FnMut(Tone, &str),
    tone: Tone,
    /// Whether the next letter is to be a capital.
    wants_capital: bool,
    /// Whether the last character ends a sentence.
    has_ended: bool,
}

impl Writer<'_> {
    fn message(&mut self, message: &Message) {
        match &message.0 {
            Part::Text(text) => self.text(text),
            Part::Number(number) => self.text(&number.to_string()),
            Part::Name(kind, name) => {
                self.text(self.language.find(kind, name, None).unwrap_or(name))
            }
            Part::Seat(seat, unnamed) => self.seat(*seat, unnamed.as_deref()),
            Part::Phrase(phrase) => self.phrase(phrase),
            Part::Joined(parts) => parts.iter().for_each(|part| self.message(part)),
            Part::Toned(tone, inner) => {
                let outer = std::mem::replace(&mut self.tone, *tone);
                self.message(inner);
                self.tone = outer;
            }
            Part::Shortened(chars, inner) => {
                let whole = Wording::new(self.language.clone(), self.names.into()).say(inner);
                self.text(&String::from_iter(whole.chars().take(*chars)));
            }
            Part::Capitalised(inner) | Part::Sentence(inner) => {
                self.wants_capital = true;
                self.message(inner);
                if matches!(message.0, Part::Sentence(_)) && !self.has_ended {
                    self.message(&msg!("end of a sentence" => "."));
                }
            }
        }
    }

    fn seat(&mut self, seat: Seat, unnamed: Option<&Message>) {
        match (self.names.get(seat.index()), unnamed) {
            (Some(Some(name)), _) | (_, Some(name)) => {
                // A name that somebody typed keeps its letters.
                self.wants_capital &= !matches!(name.0, Part::Text(_));
                // A name may mention its own seat, which must not lead back to the name.
                let names = std::mem::take(&mut self.names);
                self.message(name);
                self.names = names;
            }
            (_, None) => self.message(&msg!("seat {n}", n = seat.number())),
        }
    }

    /// Writes a text with the value of each place. Braces round anything else stay as they are.
    fn phrase(
        &mut self,
        Phrase {
            context,
            forms,
            places,
        }: &Phrase,
    ) {
        let (english, count) = match (*forms, places.first()) {
            ([one, many], Some((_, Message(Part::Number(n))))) => (
                if n.unsigned_abs() == 1 { one } else { many },
                Some(n.unsigned_abs()),
            ),
            // A count that is too large for a number, or is written out, is a plural.
            ([_, many], _) => (many, Some(100)),
            _ => (forms.first().unwrap_or(&""), None),
        };
        let translated = forms
            .first()
            .and_then(|key| self.language.find(context, key, count));
        let mut pieces = translated.unwrap_or(english).split('{');
        self.text(pieces.next().unwrap_or_default());
        for piece in pieces {
            let place = piece.split_once('}').and_then(|(name, rest)| {
                let (_, value) = places.iter().find(|it| it.0.eq_ignore_ascii_case(name))?;
                Some((name, value, rest))
            });
            match place {
                Some((name, value, rest)) => {
                    self.wants_capital |= name.starts_with(char::is_uppercase);
                    self.message(value);
                    self.text(rest);
                }
                None => self.text(&format!("{{{piece}")),
            }
        }
    }

    fn text(&mut self, text: &str) {
        let mut rest = text.chars();
        let Some(first) = rest.next() else { return };
        self.has_ended = text.ends_with(ENDINGS);
        if std::mem::take(&mut self.wants_capital) {
            (self.out)(
                self.tone,
                &format!("{}{}", first.to_uppercase(), rest.as_str()),
            );
        } else {
            (self.out)(self.tone, text);
        }
    }
}

/// The name of each place in a text, in lower case.
#[cfg(feature = "talk")]
pub(super) fn places_in(text: &str) -> impl Iterator<Item = String> {
    (text.split('{').skip(1))
        .filter_map(|piece| Some(piece.split_once('}')?.0.to_ascii_lowercase()))
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Wording::default().say(self))
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        Wording::default().say(&message)
    }
}
