//! Finding the territory that a person means.

use anyhow::{Error, Result, anyhow};
use risk_core::{Map, Territory};

use super::world;
use crate::typed::{lookalikes, plain, quoted};
use crate::words::listed;

/// What a piece of text could name.
#[derive(Clone)]
pub(super) enum Found {
    /// One territory, by its whole name.
    Exactly(Territory),
    /// One territory, by a short form.
    Only(Territory),
    Several(Vec<Territory>),
    Nothing,
}

/// A map's names, in the forms in which they are compared.
pub(super) struct Names<'a> {
    map: &'a Map,
    /// Each territory's name in [plain] form, and its words.
    names: Vec<(Territory, String, Vec<String>)>,
    /// The labels of the drawn map, without spaces or points.
    labels: Vec<(Territory, String)>,
}

impl<'a> Names<'a> {
    pub(super) fn new(map: &'a Map) -> Self {
        let name = |territory| {
            let name = plain(map.name(territory));
            let words = words(&name);
            (territory, name, words)
        };
        let label = |(territory, label)| (territory, words(&plain(label)).concat());
        Self {
            map,
            names: map.territories().map(name).collect(),
            labels: world::labels(map).map(label).collect(),
        }
    }

    /// Tries the whole name, its start, its label on the map, and the starts of its words, in turn.
    pub(super) fn find(&self, text: &str) -> Found {
        if let Some(territory) = self.map.territory(text) {
            return Found::Exactly(territory);
        }
        let text = plain(text);
        let parts = words(&text);
        let joined = parts.concat();
        let matching = |fits: &dyn Fn(&str, &[String]) -> bool| -> Vec<_> {
            let fitting = self
                .names
                .iter()
                .filter(|(_, name, words)| fits(name, words));
            fitting.map(|&(territory, ..)| territory).collect()
        };
        let mut found = matching(&|name, _| name == text);
        if found.is_empty() && !text.is_empty() {
            found = matching(&|name, _| name.starts_with(&text));
        }
        if found.is_empty() {
            let labelled = self.labels.iter().filter(|(_, label)| *label == joined);
            found.extend(labelled.map(|&(territory, _)| territory));
        }
        if found.is_empty() && !parts.is_empty() {
            found = matching(&|_, words| {
                let mut pairs = words.iter().zip(&parts);
                words.len() >= parts.len() && pairs.all(|(word, part)| word.starts_with(part))
            });
        }
        match found[..] {
            [] => Found::Nothing,
            [territory] => Found::Only(territory),
            _ => Found::Several(found),
        }
    }

    /// The territory that the text names, with or without quotes.
    pub(super) fn read(&self, text: &str) -> Result<Territory> {
        let bare = text
            .strip_prefix('"')
            .and_then(|text| text.strip_suffix('"'));
        let text = bare.unwrap_or(text);
        match self.find(text) {
            Found::Exactly(territory) | Found::Only(territory) => Ok(territory),
            _ => Err(self.complaint(text)),
        }
    }

    /// Why the text names no single territory, with the candidates.
    pub(super) fn complaint(&self, text: &str) -> Error {
        let name = |territory| self.map.name(territory);
        if let Found::Several(candidates) = self.find(text) {
            let candidates = listed(candidates.into_iter().map(name), "or", 8);
            return anyhow!(
                "{} could be {candidates}: type more of the name",
                quoted(text)
            );
        }
        let near = listed(lookalikes(text, self.map.territories().map(name)), "or", 5);
        if near.is_empty() {
            anyhow!("there is no territory called {}", quoted(text))
        } else {
            anyhow!(
                "there is no territory called {}. Did you mean {near}?",
                quoted(text)
            )
        }
    }
}

fn words(name: &str) -> Vec<String> {
    let words = name
        .split([' ', '.', '-', '_', ',', '(', ')'])
        .filter(|word| !word.is_empty());
    words.map(String::from).collect()
}
