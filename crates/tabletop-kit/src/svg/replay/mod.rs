//! A page that steps through a game.

use serde_json::{Map, Value, json};

use super::element::{Element, Node, Worded};
use crate::{Engine, Message, Notation, Record, Show, Viewer, Wording, msg};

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
    draw: impl FnMut(&G::View<'_>) -> Option<Element>,
) -> String {
    worded_replay_html(record, viewer, draw, &Wording::default())
}

/// The same page as [`replay_html`] gives, in one viewer's language and with the names of the seats.
pub fn worded_replay_html<G: Notation>(
    record: &Record<G>,
    viewer: Option<Viewer>,
    mut draw: impl FnMut(&G::View<'_>) -> Option<Element>,
    wording: &Wording,
) -> String {
    let mut step = |engine: &Engine<G>, told: usize| {
        let events = engine.events()[told..]
            .iter()
            .filter_map(|event| match viewer {
                Some(viewer) => G::as_seen_by(event, viewer),
                None => G::as_it_happened(event),
            });
        let picture = draw(&engine.view(viewer.unwrap_or(Viewer::Spectator)));
        Step {
            sentences: events
                .map(|it| wording.say(&it.message(engine.rules())))
                .collect(),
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
    let game = Message::name("rule set", format!("{}/{}", G::GAME, G::RULE_SET));
    let title = match viewer {
        Some(Viewer::Seat(seat)) => msg!("{game}, as {seat} saw it", game, seat),
        Some(Viewer::Spectator) => msg!("{game}, as a spectator saw it", game),
        None => msg!("{game}, with every secret told", game),
    };
    page(&title, opening, &mut moves, wording)
}

/// What the viewer is told of the opening or of one move, and what it sees afterwards.
struct Step {
    sentences: Vec<String>,
    /// The picture, if there is one, in the element that holds it on the page.
    figure: Element,
}

fn page(
    title: &Message,
    opening: Step,
    moves: &mut dyn Iterator<Item = Step>,
    wording: &Wording,
) -> String {
    let unplayable = |node: &mut Node| node.attributes.retain(|&(name, _)| name != PLAYABLE);
    let first = opening.figure.with_each_node(&unplayable);
    let mut steps = vec![json!([opening.sentences, []]).to_string()];
    let mut shown = opening.figure;
    for Step { sentences, figure } in moves {
        let mut changes = Changes {
            wording,
            path: Vec::new(),
            found: Vec::new(),
        };
        changes.compare_children(&shown, &figure);
        let changes = changes.found;
        if !(sentences.is_empty() && changes.is_empty()) {
            steps.push(json!([sentences, changes]).to_string());
        }
        shown = figure;
    }
    let element = |tag, text: Message| Element::text(tag, text).worded(wording);
    let button = |id, text, key: Message| {
        element("button", text)
            .set("id", id)
            .set("title", wording.say(&key))
    };
    let slider = Element::new("input")
        .set("id", "slider")
        .set("type", "range")
        .set("min", 0)
        .set("value", 0);
    let controls = Element::new("nav")
        .set("aria-label", wording.say(&msg!("Steps")))
        .with_all([
            slider
                .set("aria-label", wording.say(&msg!("Step")))
                .set("autocomplete", "off"),
            button("back", msg!("button" => "Back"), msg!("Left arrow")),
            button("play", msg!("button" => "Play"), msg!("Space"))
                .set("data-pause", wording.say(&msg!("button" => "Pause"))),
            button("next", msg!("button" => "Next"), msg!("Right arrow")),
            element("output", "0".into())
                .set("id", "count")
                .set("for", "slider"),
            element("button", msg!("button" => "Zoom")).set("id", "zoom"),
        ]);
    format!(
        include_str!("page.html"),
        language = wording.language().code().replace('_', "-"),
        title = element("title", title.clone()),
        heading = element("h1", title.clone()),
        controls = controls,
        picture = String::from_iter(first.0.children.iter().map(|it| it.to_xml(wording))),
        // Only `<` can end a script, and in JSON it can stand only in a string.
        steps = steps.join(",\n").replace('<', "\\u003c"),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
    )
}

/// What turns one picture into another, in the forms that `page.js` describes. Only the elements
/// that differ are put into words.
struct Changes<'a> {
    wording: &'a Wording,
    /// The way to the element that is being compared.
    path: Vec<usize>,
    found: Vec<Value>,
}

impl Changes<'_> {
    fn compare_children(&mut self, old: &Element, new: &Element) {
        let (old, new) = (&old.0.children[..], &new.0.children[..]);
        // Set the common end aside, so that one child more or less does not shift all that follow it.
        let from_the_end = old.iter().rev().zip(new.iter().rev());
        let common = from_the_end.take_while(|(old, new)| old == new).count();
        let (old, new) = (&old[..old.len() - common], &new[..new.len() - common]);

        for (index, (old, new)) in old.iter().zip(new).enumerate() {
            if old != new {
                self.compare(index, old, new);
            }
        }
        if old.len() != new.len() {
            let paired = old.len().min(new.len());
            let added: Vec<_> = new[paired..].iter().map(|it| self.tree(it)).collect();
            self.found
                .push(json!([self.path, paired, old.len() - paired, added]));
        }
    }

    /// Compares the children that have this index.
    fn compare(&mut self, index: usize, old: &Element, new: &Element) {
        let (was, is) = (self.worded(old), self.worded(new));
        let names = |it: &Worded<'_>| Vec::from_iter(it.attributes.iter().map(|(name, _)| *name));
        // Setting the text would remove any children.
        let can_be_set = was.text == is.text || old.0.children.is_empty();
        if old.0.tag != new.0.tag || names(&was) != names(&is) || !can_be_set {
            return self
                .found
                .push(json!([self.path, index, 1, [self.tree(new)]]));
        }
        self.path.push(index);
        for ((name, was), (_, is)) in was.attributes.iter().zip(&is.attributes) {
            if was != is {
                self.found.push(json!([self.path, name, is]));
            }
        }
        if was.text != is.text {
            self.found.push(json!([self.path, is.text]));
        }
        self.compare_children(old, new);
        self.path.pop();
    }

    fn worded<'e>(&self, element: &'e Element) -> Worded<'e> {
        let mut worded = element.0.worded(self.wording);
        worded.attributes.retain(|&(name, _)| name != PLAYABLE);
        worded
    }

    fn tree(&self, element: &Element) -> Value {
        let Worded { text, attributes } = self.worded(element);
        let named = attributes
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value.into()));
        let children: Vec<_> = element.0.children.iter().map(|it| self.tree(it)).collect();
        json!([element.0.tag, Map::from_iter(named), text, children])
    }
}
