use std::fmt;

use serde::Serialize;

use super::Text;
use crate::{Message, Tone, Wording};

/// Lines of [`Text`] to show. It prints plain, and leaves the wrapping of prose to the caller.
///
/// A page is for one viewer, and puts each [`Message`] into that viewer's words as it is added. The
/// default page is in English, with no names.
///
/// ```
/// use tabletop_kit::talk::{Page, Tone};
///
/// let mut page = Page::default();
/// page.say("Your move.");
/// page.draw(Tone::Faint.text(". . X"));
/// assert_eq!(page.to_string(), "Your move.\n. . X\n");
/// assert!(page.lines()[0].is_prose && !page.lines()[1].is_prose);
/// ```
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Page {
    lines: Vec<Line>,
    #[serde(skip)]
    wording: Wording,
}

/// One line of a [`Page`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Line {
    /// What stands before the text, such as a term or an indent. Wrapped lines start clear of it.
    pub head: Text,
    /// The line itself.
    pub text: Text,
    /// Whether it may be wrapped. If not, it is part of a drawing and needs a fixed-width font.
    pub is_prose: bool,
}

impl Page {
    /// An empty page for the viewer whose wording this is.
    pub fn new(wording: &Wording) -> Self {
        Self {
            lines: Vec::new(),
            wording: wording.clone(),
        }
    }

    /// A message in the page's words, to be measured and laid out.
    pub fn text(&self, message: impl Into<Message>) -> Text {
        self.wording.text(message)
    }

    /// The lines, in order.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// Whether there are no lines.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Adds prose.
    pub fn say(&mut self, text: impl Into<Message>) {
        self.hang("", text);
    }

    /// Adds prose after `head`.
    pub fn hang(&mut self, head: impl Into<Message>, text: impl Into<Message>) {
        self.lines.push(Line {
            head: self.text(head),
            text: self.text(text),
            is_prose: true,
        });
    }

    /// Adds terms and their meanings, in two columns.
    pub fn define(&mut self, terms: &[(impl Into<Message> + Clone, impl Into<Message> + Clone)]) {
        let term = |(term, _): &(_, _)| self.text(Tone::Strong.of(Clone::clone(term)));
        let heads = Vec::from_iter(terms.iter().map(term));
        let widest = heads.iter().map(Text::width).max().unwrap_or(0);
        for (head, (_, meaning)) in heads.into_iter().zip(terms) {
            self.hang(
                Text::from("  ") + head.padded(widest) + "  ",
                meaning.clone(),
            );
        }
    }

    /// Adds one line of a drawing, without the spaces at its end.
    pub fn draw(&mut self, text: impl Into<Message>) {
        let mut text = self.text(text);
        text.trim_end();
        self.lines.push(Line {
            head: Text::default(),
            text,
            is_prose: false,
        });
    }

    /// Adds an empty line.
    pub fn gap(&mut self) {
        self.say("");
    }

    /// Adds another page's lines.
    pub fn append(&mut self, other: Self) {
        self.lines.extend(other.lines);
    }
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        self.lines == other.lines
    }
}

impl Eq for Page {}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.lines.iter();
        lines.try_for_each(|line| writeln!(f, "{}{}", line.head, line.text))
    }
}
