use std::fmt::{self, Display};
use std::io;
use std::sync::Arc;

use quick_xml::Writer;
use quick_xml::events::{BytesStart, BytesText, Event};

use crate::text::is_control;

/// An SVG element with all that is inside it. It prints as XML.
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
    pub(super) text: String,
    pub(super) children: Vec<Element>,
}

impl Element {
    /// An empty element, such as `g`.
    pub fn new(tag: &'static str) -> Self {
        Self::text(tag, "")
    }

    /// An element that holds text, such as `title`.
    pub fn text(tag: &'static str, text: impl Display) -> Self {
        Self(Arc::new(Node {
            tag,
            attributes: Vec::new(),
            text: printable(&text),
            children: Vec::new(),
        }))
    }

    /// Sets an attribute, in place of any value that it had.
    pub fn set(self, name: &'static str, value: impl Display) -> Self {
        self.with_attribute(name, printable(&value))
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
        let prefix = printable(&prefix);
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

    /// A copy in which `change` has been made to this element and to every one inside it.
    pub(super) fn with_each_node(&self, change: &dyn Fn(&mut Node)) -> Self {
        let mut node = Node::clone(&self.0);
        change(&mut node);
        for child in &mut node.children {
            *child = child.with_each_node(change);
        }
        Self(Arc::new(node))
    }

    fn write(&self, writer: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let node = &*self.0;
        let attributes = node.attributes.iter();
        let attributes = attributes.map(|(name, value)| (*name, value.as_str()));
        let start = BytesStart::new(node.tag).with_attributes(attributes);
        if node.text.is_empty() && node.children.is_empty() {
            return writer.write_event(Event::Empty(start));
        }
        writer.write_event(Event::Start(start.borrow()))?;
        if !node.text.is_empty() {
            writer.write_event(Event::Text(BytesText::new(&node.text)))?;
        }
        for child in &node.children {
            child.write(writer)?;
        }
        writer.write_event(Event::End(start.to_end()))
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer::new(Vec::new());
        self.write(&mut writer).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&writer.into_inner()))
    }
}

/// No escape can stand for the characters that XML forbids.
fn printable(text: &dyn Display) -> String {
    let is_barred = |c| is_control(c) || matches!(c, '\u{fffe}' | '\u{ffff}');
    match text.to_string() {
        text if text.contains(is_barred) => text.replace(is_barred, "\u{fffd}"),
        text => text,
    }
}
