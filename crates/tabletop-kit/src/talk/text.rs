use std::fmt;
use std::ops::{Add, AddAssign};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::text::is_control;
use crate::{Message, ToMessage, Tone, Wording};

impl Tone {
    /// Text in this tone. A tab becomes a space, and any other control character U+FFFD.
    pub fn text(self, text: impl fmt::Display) -> Text {
        let text = text.to_string().replace('\t', " ");
        let mut toned = Text::default();
        toned.push(self, &text.replace(is_control, "\u{fffd}"));
        toned
    }
}

impl Wording {
    /// The message in words, with its tones.
    pub fn text(&self, message: impl Into<Message>) -> Text {
        let mut text = Text::default();
        self.spell(&message.into(), &mut |tone, words| text += tone.text(words));
        text
    }
}

/// One line of text in [`Tone`]s. It never holds a control character, and prints plain.
///
/// ```
/// use tabletop_kit::talk::{Text, Tone};
///
/// let text = Text::from("You ") + Tone::Strong.text("hit") + " a ship.";
/// assert_eq!(text.to_string(), "You hit a ship.");
/// assert_eq!(text.spans().nth(1), Some((Tone::Strong, "hit")));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Text(Vec<Span>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Span {
    tone: Tone,
    text: String,
}

impl Text {
    /// Each run of one tone, in order.
    pub fn spans(&self) -> impl Iterator<Item = (Tone, &str)> {
        self.0.iter().map(|span| (span.tone, span.text.as_str()))
    }

    /// The columns that it takes in a fixed-width font.
    pub fn width(&self) -> usize {
        self.0.iter().map(|span| span.text.width()).sum()
    }

    /// The text, filled with spaces to at least so many columns.
    #[must_use]
    pub fn padded(self, columns: usize) -> Self {
        let missing = columns.saturating_sub(self.width());
        self + " ".repeat(missing)
    }

    /// The text, after enough spaces to end at this column.
    #[must_use]
    pub fn right_aligned(self, columns: usize) -> Self {
        Self::from(" ".repeat(columns.saturating_sub(self.width()))) + self
    }

    /// The pieces, with `joint` between each and the next.
    pub fn join(pieces: impl IntoIterator<Item = impl Into<Self>>, joint: &str) -> Self {
        let joints = std::iter::once("").chain(std::iter::repeat(joint));
        let joined = joints.zip(pieces);
        joined.map(|(joint, it)| Self::from(joint) + it).collect()
    }

    pub(super) fn trim_end(&mut self) {
        while let Some(last) = self.0.pop() {
            let kept = last.text.trim_end_matches(' ');
            if !kept.is_empty() {
                return self.push(last.tone, kept);
            }
        }
    }

    fn push(&mut self, tone: Tone, text: &str) {
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.tone == tone => last.text += text,
            _ => self.0.push(Span {
                tone,
                text: text.into(),
            }),
        }
    }
}

impl ToMessage for Text {
    fn to_message(&self) -> Message {
        self.spans().map(|(tone, text)| tone.of(text)).collect()
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Tone::Plain.text(text)
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Tone::Plain.text(text)
    }
}

impl From<char> for Text {
    fn from(symbol: char) -> Self {
        Tone::Plain.text(symbol)
    }
}

impl<T: Into<Self>> AddAssign<T> for Text {
    fn add_assign(&mut self, more: T) {
        for Span { tone, text } in more.into().0 {
            self.push(tone, &text);
        }
    }
}

impl<T: Into<Self>> Add<T> for Text {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self += more;
        self
    }
}

impl<T: Into<Self>> FromIterator<T> for Text {
    fn from_iter<I: IntoIterator<Item = T>>(pieces: I) -> Self {
        pieces.into_iter().fold(Self::default(), Add::add)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}
