use std::fmt;

use serde::Serialize;

use super::{Text, Tone};

/// Lines of [`Text`] to show. It prints plain, and leaves the wrapping of prose to the caller.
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Page(Vec<Line>);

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
    /// The lines, in order.
    pub fn lines(&self) -> &[Line] {
        &self.0
    }

    /// Whether there are no lines.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds prose.
    pub fn say(&mut self, text: impl Into<Text>) {
        self.hang("", text);
    }

    /// Adds prose after `head`.
    pub fn hang(&mut self, head: impl Into<Text>, text: impl Into<Text>) {
        self.0.push(Line {
            head: head.into(),
            text: text.into(),
            is_prose: true,
        });
    }

    /// Adds terms and their meanings, in two columns.
    pub fn define(&mut self, terms: &[(impl AsRef<str>, impl AsRef<str>)]) {
        let term = |(term, _): &(_, _)| Tone::Strong.text(AsRef::<str>::as_ref(term));
        let widest = terms.iter().map(|row| term(row).width()).max();
        for row in terms {
            let head = Text::from("  ") + term(row).padded(widest.unwrap_or(0)) + "  ";
            self.hang(head, row.1.as_ref());
        }
    }

    /// Adds one line of a drawing, without the spaces at its end.
    pub fn draw(&mut self, text: impl Into<Text>) {
        let mut text = text.into();
        text.trim_end();
        self.0.push(Line {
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
        self.0.extend(other.0);
    }

    /// The page that `write` makes.
    pub fn of(write: impl FnOnce(&mut Self)) -> Self {
        let mut page = Self::default();
        write(&mut page);
        page
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.0.iter();
        lines.try_for_each(|line| writeln!(f, "{}{}", line.head, line.text))
    }
}
