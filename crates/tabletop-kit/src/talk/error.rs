use std::fmt::Display;

use serde::Serialize;

use super::typed::{lookalikes, verb_and_rest};
use super::vocabulary::COMMON_VERBS;
use super::words::listed;
use crate::ParseError;
use crate::text::{Quoted, excerpt};

/// Why a typed line was of no use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TalkError {
    /// The line is no command.
    #[error("{} is not a command. Type {example}, or `help`", Quoted(line))]
    NotACommand {
        /// The start of the line.
        line: String,
        /// A description of a line that would do now.
        example: String,
    },
    /// The first word is close to a verb.
    #[error("{} is not a command. Did you mean {}?", Quoted(verb),
        listed(near.iter().map(|verb| format!("`{verb}`")), "or", 3))]
    MisspeltVerb {
        /// The word as it was typed.
        verb: String,
        /// The verbs that it may stand for, the likeliest first.
        near: Vec<String>,
    },
    /// Nothing has this name.
    #[error("there is no {what} called {}{}", Quoted(text), did_you_mean(near))]
    UnknownName {
        /// The kind of thing, such as `territory`.
        what: &'static str,
        /// The name as it was typed.
        text: String,
        /// The names that it may be a misspelling of, the likeliest first.
        near: Vec<String>,
    },
    /// Several names fit.
    #[error(
        "{} could be {}: type more of the name",
        Quoted(text),
        listed(candidates, "or", 8)
    )]
    Ambiguous {
        /// The name as it was typed.
        text: String,
        /// The names that fit.
        candidates: Vec<String>,
    },
    /// The line has more than [`MAX_LINE_BYTES`](super::MAX_LINE_BYTES).
    #[error("a line may be at most {most} bytes long")]
    TooLong {
        /// The limit.
        most: usize,
    },
    /// The line was understood, but cannot be done as it stands.
    #[error("{reason}")]
    Unusable {
        /// Why not, and what to type instead.
        reason: String,
    },
    /// Part of the line breaks the notation, as with an unclosed quote.
    #[error(transparent)]
    Parse(#[from] ParseError),
}

impl TalkError {
    /// The complaint about a line that is no command. `verbs` are the game's own, and `example`
    /// describes a line that would do now.
    pub fn not_a_command(line: &str, verbs: &[&str], example: &str) -> Self {
        let (verb, _) = verb_and_rest(line);
        let near = lookalikes(&verb, verbs.iter().chain(&COMMON_VERBS).copied());
        if verb.len() > 2 && !near.is_empty() && !near.contains(&verb.as_str()) {
            Self::MisspeltVerb {
                verb: excerpt(&verb),
                near: near.into_iter().map(String::from).collect(),
            }
        } else {
            Self::NotACommand {
                line: excerpt(line.trim()),
                example: example.into(),
            }
        }
    }

    /// `text` is none of these `names` of a `what`.
    pub fn unknown_name<'a>(
        what: &'static str,
        text: &str,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let near = lookalikes(text, names).into_iter();
        Self::UnknownName {
            what,
            text: excerpt(text),
            near: near.map(String::from).collect(),
        }
    }

    /// `text` fits each of these `names`.
    pub fn ambiguous<'a>(text: &str, names: impl IntoIterator<Item = &'a str>) -> Self {
        Self::Ambiguous {
            text: excerpt(text),
            candidates: names.into_iter().map(String::from).collect(),
        }
    }

    /// The line cannot be done, for this reason.
    pub fn unusable(reason: impl Display) -> Self {
        let reason = super::Tone::Plain.text(reason).to_string();
        Self::Unusable { reason }
    }
}

fn did_you_mean(near: &[String]) -> String {
    match near {
        [] => String::new(),
        near => format!(". Did you mean {}?", listed(near, "or", 5)),
    }
}
