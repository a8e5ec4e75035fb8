//! A game's choices, with all that a screen needs to offer them.

use std::collections::BTreeMap;

use serde_json::Value;

use super::error::to_json;
use super::explain::ChoiceOf;
use super::hosted::Hosted;
use super::messages::{Choices, Offer};
use super::screen::{CardFace, MoveKind, say};
use crate::{Choice, Engine, Message, Viewer, Wording};

/// Words one viewer's choices.
pub(super) struct Offers<'a, G: Hosted> {
    pub(super) view: G::View<'a>,
    engine: &'a Engine<G>,
    wording: &'a Wording,
}

impl<'a, G: Hosted> Offers<'a, G> {
    pub(super) fn new(engine: &'a Engine<G>, viewer: Viewer, wording: &'a Wording) -> Self {
        Self {
            view: engine.view(viewer),
            engine,
            wording,
        }
    }

    pub(super) fn list(&self, choices: Vec<ChoiceOf<G>>) -> Value {
        let mut kinds = BTreeMap::new();
        for choice in &choices {
            kinds.entry(choice.kind).or_insert_with(|| {
                let plain =
                    || MoveKind::new(Message::text(choice.kind.replace('_', " ")).capitalised());
                G::explain()
                    .kind(&self.view, choice)
                    .unwrap_or_else(plain)
                    .worded(self.wording)
            });
        }
        to_json(Choices {
            choices: choices.into_iter().map(|it| self.offer(it)).collect(),
            kinds,
            hand: self.cards(&G::explain().hand(&self.view)),
            facts: G::facts(&self.view),
        })
    }

    /// The choice that a legal command belongs to, with that command in it.
    pub(super) fn of_command(&self, command: G::Command) -> Value {
        let wanted = to_json(command);
        let differs_only_in_amounts = |choice: &ChoiceOf<G>| {
            let mut own = to_json(choice.command);
            for amount in choice.amounts.iter() {
                if let Some((count, to)) = own
                    .pointer_mut(amount.pointer)
                    .zip(wanted.pointer(amount.pointer))
                {
                    *count = to.clone();
                }
            }
            own == wanted
        };
        let listed = G::choices(&self.view)
            .into_iter()
            .find(differs_only_in_amounts);
        let choice = listed.map_or_else(|| Choice::new("other", command), |it| it.map(|_| command));
        to_json(self.offer(choice))
    }

    fn offer(&self, choice: ChoiceOf<G>) -> Offer<G::Command, G::Place> {
        let (explain, view) = (G::explain(), &self.view);
        let text = self.engine.show(&choice.command).to_string();
        Offer {
            label: say(self.wording, &explain.label(view, &choice)).unwrap_or_else(|| text.clone()),
            note: say(self.wording, &explain.note(view, &choice)),
            cards: self.cards(&explain.cards(view, &choice)),
            ends_turn: explain.ends_turn(view, &choice),
            choice,
            text,
        }
    }

    fn cards(&self, cards: &[CardFace]) -> Vec<Value> {
        cards.iter().map(|it| it.worded(self.wording)).collect()
    }
}
