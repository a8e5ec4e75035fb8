//! A page that steps through a game.

mod changes;

use std::sync::Arc;

use serde_json::json;

use super::Element;
use crate::{Engine, Notation, Record, Viewer};

/// One HTML file that steps through a game, with a slider, the keys and the sentences of each move.
/// It needs no network, and grows only by what each move changes.
///
/// The page holds what `viewer` saw and nothing else: no seed, no tag, and no trace of a move that
/// was hidden from it. With `None` it tells every event, secret ones too, over a spectator's picture.
/// `draw` is usually [`Hosted::picture`](crate::Hosted::picture), which
/// [`Table::replay_html`](crate::Table::replay_html) passes for you.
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
    let mut scene = |engine: &Engine<G>, told: usize| {
        let is_seen = |event: &&_| viewer.is_none_or(|it| G::audience(event).includes(it));
        let events = engine.events()[told..].iter().filter(is_seen);
        let sentences: Vec<_> = events.map(|it| engine.show(it).to_string()).collect();
        let picture = draw(&engine.view(viewer.unwrap_or(Viewer::Spectator)));
        (sentences, Element::new("figure").with_all(picture))
    };
    let mut engine = Engine::<G>::new(record.config().clone(), record.seed());
    let (opening, first) = scene(&engine, 0);
    let (mut steps, mut shown) = (vec![json!([opening, []]).to_string()], first.clone());
    for played in record.moves() {
        let told = engine.events().len();
        // Every record is valid, so only a game that is not deterministic can refuse.
        if engine.apply(played.seat(), played.command()).is_err() {
            break;
        }
        let (sentences, picture) = scene(&engine, told);
        let changes = changes::between(&shown, &picture);
        if !(sentences.is_empty() && changes.is_empty()) {
            steps.push(json!([sentences, changes]).to_string());
        }
        shown = picture;
    }

    let seen_by = match viewer {
        Some(Viewer::Seat(seat)) => format!("as seat {seat} saw it"),
        Some(Viewer::Spectator) => "as a spectator saw it".into(),
        None => "with every secret told".into(),
    };
    let title = format!("{}/{}, {seen_by}", G::GAME, G::RULE_SET);
    format!(
        include_str!("page.html"),
        title = Element::text("title", &title),
        heading = Element::text("h1", &title),
        picture = String::from_iter(first.0.children.iter().map(|it| inert(it).to_string())),
        // Only `<` can end a script, and in JSON it can stand only in a string.
        steps = steps.join(",\n").replace('<', "\\u003c"),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
    )
}

/// Nothing can be played in a replay, and this attribute can change on every cell at every move.
const PLAYABLE: &str = "data-place";

fn inert(element: &Element) -> Element {
    let mut node = (*element.0).clone();
    node.attributes.retain(|&(name, _)| name != PLAYABLE);
    node.children = node.children.iter().map(inert).collect();
    Element(Arc::new(node))
}
