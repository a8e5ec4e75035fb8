//! A record through `serde`, checked as one loaded from text is.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::header::check_format;
use super::{Header, Loading, Move, Record};
use crate::{Notation, Outcome, Seed};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
struct Fields<Version, Config, Moves> {
    format_version: Version,
    game: String,
    rule_set: String,
    rules_version: Version,
    tags: BTreeMap<String, String>,
    config: Config,
    seed: Seed,
    moves: Moves,
    outcome: Option<Outcome>,
}

impl<G: Notation<Config: Serialize, Command: Serialize>> Serialize for Record<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Header {
            format_version,
            game,
            rule_set,
            rules_version,
            tags,
        } = Header::of(self);
        let Self { config, moves, .. } = self;
        let (seed, outcome) = (self.seed, self.outcome);
        Fields {
            format_version,
            game,
            rule_set,
            rules_version,
            tags,
            config,
            seed,
            moves,
            outcome,
        }
        .serialize(serializer)
    }
}

impl<'de, G: Notation<Config: Deserialize<'de>, Command: Deserialize<'de>>> Deserialize<'de>
    for Record<G>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields: Fields<NonZeroU32, G::Config, Vec<Move<G::Command>>> =
            Fields::deserialize(deserializer)?;
        let mut header = Header {
            format_version: fields.format_version.get(),
            game: fields.game,
            rule_set: fields.rule_set,
            rules_version: fields.rules_version.get(),
            tags: BTreeMap::new(),
        };
        check_format(header.format_version).map_err(D::Error::custom)?;
        header.check_for::<G>().map_err(D::Error::custom)?;
        for (key, value) in fields.tags {
            header.add_tag(&key, value).map_err(D::Error::custom)?;
        }
        let mut loading = Loading::<G>::start(header, fields.config, fields.seed);
        for (number, Move { seat, command }) in (1u64..).zip(fields.moves) {
            let played = loading.play(seat, command);
            played.map_err(|fault| D::Error::custom(format_args!("move {number}: {fault}")))?;
        }
        if let Some(recorded) = fields.outcome {
            loading.confirm(recorded).map_err(D::Error::custom)?;
        }
        Ok(loading.record)
    }
}
