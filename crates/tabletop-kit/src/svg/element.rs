use std::borrow::Cow;
use std::fmt::{self, Display};
use std::sync::Arc;

use quick_xml::escape::escape;
use unicode_width::UnicodeWidthStr;

use crate::text::is_control;
use crate::{Message, Wording};

/// The width of an average letter, in hundredths of the font's size. It allows for a wide font.
const LETTER_WIDTH: usize = 60;

/// An SVG element with all that is inside it. It prints as XML, with its messages in English unless
/// it has been [`worded`](Self::worded).
///
/// Text and the values of attributes are escaped, and a control character or one that XML forbids
/// becomes `�`. A clone shares its memory, and is known to be equal without a look inside. So keep
/// what a move does not change, such as the ground, and it costs a replay nothing.
///
/// ```
/// use tabletop_kit::svg::Element;
///
/// let name = Element::text("text", "<Ann>").set("x", 5);
/// assert_eq!(name.to_string(), r#"<text x="5">&lt;Ann&gt;</text>"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Element(pub(super) Arc<Node>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) tag: &'static str,
    pub(super) attributes: Vec<(&'static str, String)>,
    /// It stands before the children.
    pub(super) text: Message,
    /// Where a line of text must fit, which depends on its words.
    pub(super) room: Option<Room>,
    pub(super) children: Vec<Element>,
}

/// The space for a line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Room {
    /// The height of the line's middle.
    pub(super) y: i32,
    /// The largest size of its font.
    pub(super) size: i32,
    pub(super) width: i32,
}

/// A node's own text and attributes, as one viewer gets them.
pub(super) struct Worded<'a> {
    pub(super) text: String,
    pub(super) attributes: Vec<(&'static str, Cow<'a, str>)>,
}

impl Node {
    pub(super) fn worded(&self, wording: &Wording) -> Worded<'_> {
        let text = printable(wording.say(&self.text));
        let set = self
            .attributes
            .iter()
            .map(|(name, value)| (*name, value.into()));
        let mut attributes = Vec::from_iter(set);
        if let Some(room) = self.room {
            let width = i32::try_from(text.width() * LETTER_WIDTH).unwrap_or(i32::MAX);
            let size = (room.width.saturating_mul(100) / width.max(1))
                .min(room.size)
                .max(1);
            // Not every renderer knows `dominant-baseline`.
            let y = room.y.saturating_add(size.saturating_add(1) / 3);
            for (name, value) in [("font-size", size), ("y", y)] {
                if attributes.iter().all(|(known, _)| *known != name) {
                    attributes.insert(1, (name, value.to_string().into()));
                }
            }
        }
        Worded { text, attributes }
    }
}

impl Element {
    /// An empty element, such as `g`.
    pub fn new(tag: &'static str) -> Self {
        Self::text(tag, "")
    }

    /// An element that holds text, such as `title`.
    pub fn text(tag: &'static str, text: impl Into<Message>) -> Self {
        Self(Arc::new(Node {
            tag,
            attributes: Vec::new(),
            text: text.into(),
            room: None,
            children: Vec::new(),
        }))
    }

    /// Sets an attribute, in place of any value that it had.
    pub fn set(self, name: &'static str, value: impl Display) -> Self {
        self.with_attribute(name, printable(value.to_string()))
    }

    fn with_attribute(mut self, name: &'static str, value: String) -> Self {
        let attributes = &mut Arc::make_mut(&mut self.0).attributes;
        match attributes.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = value,
            None => attributes.push((name, value)),
        }
        self
    }

    /// Sets the colour and the width of the outline.
    pub fn stroke(self, colour: impl Display, width: impl Display) -> Self {
        self.set("stroke", colour).set("stroke-width", width)
    }

    /// Adds a child, which is drawn over those before it.
    pub fn with(self, child: Self) -> Self {
        self.with_all([child])
    }

    /// Adds children.
    pub fn with_all(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        Arc::make_mut(&mut self.0).children.extend(children);
        self
    }

    /// The same element with `prefix` before every id in it, and in every link to one. Pictures
    /// with different prefixes can stand in one page.
    ///
    /// ```
    /// use tabletop_kit::svg::Element;
    ///
    /// let board = Element::new("g").with(Element::new("g").set("id", "cell-7"));
    /// assert_eq!(board.with_id_prefix("left-").to_string(), r#"<g><g id="left-cell-7"/></g>"#);
    /// ```
    pub fn with_id_prefix(&self, prefix: &str) -> Self {
        if prefix.is_empty() {
            return self.clone();
        }
        let prefix = printable(prefix.into());
        self.with_each_node(&|node| {
            for (name, value) in &mut node.attributes {
                match *name {
                    "id" => value.insert_str(0, &prefix),
                    "href" | "xlink:href" if value.starts_with('#') => value.insert_str(1, &prefix),
                    _ if value.starts_with("url(#") => value.insert_str("url(#".len(), &prefix),
                    _ => {}
                }
            }
        })
    }

    /// The same element in one viewer's language, and with the names of the seats.
    pub fn worded(&self, wording: &Wording) -> Self {
        self.with_each_node(&|node| node.text = wording.say(&node.text).into())
    }

    /// A copy in which `change` has been made to this element and to every one inside it.
    pub(super) fn with_each_node(&self, change: &dyn Fn(&mut Node)) -> Self {
        let mut node = Node::clone(&self.0);
        change(&mut node);
        for child in &mut node.children {
            *child = child.with_each_node(change);
        }
        Self(Arc::new(node))
    }

    /// What [`worded`](Self::worded) would print, without the copy of every element that it makes.
    pub(crate) fn to_xml(&self, wording: &Wording) -> String {
        let mut xml = String::new();
        self.write(wording, &mut xml);
        xml
    }

    fn write(&self, wording: &Wording, xml: &mut String) {
        let Node { tag, children, .. } = &*self.0;
        let Worded { text, attributes } = self.0.worded(wording);
        xml.extend(["<", tag]);
        for (name, value) in attributes {
            xml.extend([" ", name, "=\"", &escape(value), "\""]);
        }
        if text.is_empty() && children.is_empty() {
            return xml.push_str("/>");
        }
        xml.extend([">", &escape(text)]);
        children.iter().for_each(|child| child.write(wording, xml));
        xml.extend(["</", tag, ">"]);
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_xml(&Wording::default()))
    }
}

/// No escape can stand for the characters that XML forbids.
fn printable(text: String) -> String {
    let is_barred = |c| is_control(c) || matches!(c, '\u{fffe}' | '\u{ffff}');
    match text.contains(is_barred) {
        true => text.replace(is_barred, "\u{fffd}"),
        false => text,
    }
}
