//! A page that steps through a game.

use serde_json::{Map, Value, json};

use super::element::{Element, Node};
use crate::{Engine, Notation, Record, Viewer};

/// Nothing can be played in a replay, and this attribute can change on every cell at every move.
const PLAYABLE: &str = "data-place";

/// One HTML file that steps through a game, with a slider, the keys and the sentences of each move.
/// It needs no network, and grows only by what each move changes.
///
/// The page holds what `viewer` saw and nothing else: no seed, no tag, and no trace of a move that
/// was hidden from it. With `None` it tells every event, secret ones too, over a spectator's picture.
/// `draw` is usually [`Hosted::picture`](crate::Hosted::picture), which
/// [`Table::replay_html`](crate::Table::replay_html) passes for you. A part that it keeps from one
/// picture to the next, as a clone of one [`Element`], is not compared again.
///
/// ```
/// use tabletop_kit::{Engine, Hosted, Seat, svg};
///
/// fn page_for<G: Hosted>(seat: Seat, engine: &Engine<G>) -> String {
///     svg::replay_html(engine.record(), Some(seat.into()), G::picture)
/// }
/// ```
pub fn replay_html<G: Notation>(
    record: &Record<G>,
    viewer: Option<Viewer>,
    mut draw: impl FnMut(&G::View<'_>) -> Option<Element>,
) -> String {
    let mut step = |engine: &Engine<G>, told: usize| {
        let is_seen = |event: &&_| viewer.is_none_or(|it| G::audience(event).includes(it));
        let events = engine.events()[told..].iter().filter(is_seen);
        let picture = draw(&engine.view(viewer.unwrap_or(Viewer::Spectator)));
        Step {
            sentences: events.map(|it| engine.show(it).to_string()).collect(),
            figure: Element::new("figure").with_all(picture),
        }
    };
    let mut engine = Engine::<G>::new(record.config().clone(), record.seed());
    let opening = step(&engine, 0);
    let mut moves = record.moves().iter().map_while(|played| {
        let told = engine.events().len();
        // Every record is valid, so only a game that is not deterministic can refuse.
        engine.apply(played.seat(), played.command()).ok()?;
        Some(step(&engine, told))
    });
    let seen_by = match viewer {
        Some(Viewer::Seat(seat)) => format!("as seat {seat} saw it"),
        Some(Viewer::Spectator) => "as a spectator saw it".into(),
        None => "with every secret told".into(),
    };
    let title = format!("{}/{}, {seen_by}", G::GAME, G::RULE_SET);
    page(&title, opening, &mut moves)
}

/// What the viewer is told of the opening or of one move, and what it sees afterwards.
struct Step {
    sentences: Vec<String>,
    /// The picture, if there is one, in the element that holds it on the page.
    figure: Element,
}

fn page(title: &str, opening: Step, moves: &mut dyn Iterator<Item = Step>) -> String {
    let unplayable = |node: &mut Node| node.attributes.retain(|&(name, _)| name != PLAYABLE);
    let first = opening.figure.with_each_node(&unplayable);
    let mut steps = vec![json!([opening.sentences, []]).to_string()];
    let mut shown = opening.figure;
    for Step { sentences, figure } in moves {
        let mut changes = Vec::new();
        compare_children(&shown, &figure, &mut Vec::new(), &mut changes);
        if !(sentences.is_empty() && changes.is_empty()) {
            steps.push(json!([sentences, changes]).to_string());
        }
        shown = figure;
    }
    format!(
        include_str!("page.html"),
        title = Element::text("title", title),
        heading = Element::text("h1", title),
        picture = String::from_iter(first.0.children.iter().map(Element::to_string)),
        // Only `<` can end a script, and in JSON it can stand only in a string.
        steps = steps.join(",\n").replace('<', "\\u003c"),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
    )
}

/// Adds what turns one element's children into another's, in the forms that `page.js` describes.
fn compare_children(old: &Element, new: &Element, path: &mut Vec<usize>, out: &mut Vec<Value>) {
    let (old, new) = (&old.0.children[..], &new.0.children[..]);
    // Set the common end aside, so that one child more or less does not shift all that follow it.
    let from_the_end = old.iter().rev().zip(new.iter().rev());
    let common = from_the_end.take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[..old.len() - common], &new[..new.len() - common]);

    for (index, (old, new)) in old.iter().zip(new).enumerate() {
        if old == new {
            continue;
        }
        if can_become(old, new) {
            path.push(index);
            compare(old, new, path, out);
            path.pop();
        } else {
            out.push(json!([path, index, 1, [tree(new)]]));
        }
    }
    if old.len() != new.len() {
        let paired = old.len().min(new.len());
        let added: Vec<_> = new[paired..].iter().map(tree).collect();
        out.push(json!([path, paired, old.len() - paired, added]));
    }
}

fn compare(old: &Element, new: &Element, path: &mut Vec<usize>, out: &mut Vec<Value>) {
    for ((name, was), (_, is)) in attributes(old).zip(attributes(new)) {
        if was != is {
            out.push(json!([path, name, is]));
        }
    }
    if old.0.text != new.0.text {
        out.push(json!([path, new.0.text]));
    }
    compare_children(old, new, path, out);
}

/// Whether it is enough to set values. Setting the text would remove any children.
fn can_become(old: &Element, new: &Element) -> bool {
    let names = |element| attributes(element).map(|(name, _)| name);
    old.0.tag == new.0.tag
        && names(old).eq(names(new))
        && (old.0.text == new.0.text || old.0.children.is_empty())
}

fn attributes(element: &Element) -> impl Iterator<Item = (&str, &str)> {
    let all = element.0.attributes.iter();
    (all.map(|(name, value)| (*name, value.as_str()))).filter(|&(name, _)| name != PLAYABLE)
}

fn tree(element: &Element) -> Value {
    let named = attributes(element).map(|(name, value)| (name.to_owned(), value.into()));
    let children: Vec<_> = element.0.children.iter().map(tree).collect();
    json!([
        element.0.tag,
        Map::from_iter(named),
        element.0.text,
        children
    ])
}
