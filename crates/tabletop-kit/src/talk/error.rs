use serde::Serialize;

use super::typed::{lookalikes, verb_and_rest};
use super::vocabulary::COMMON_VERBS;
use crate::text::{Quoted, excerpt};
use crate::{Message, ParseError, ToMessage, msg};

/// Why a typed line was of no use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[error("{}", self.to_message())]
pub enum TalkError {
    /// The line is no command.
    NotACommand {
        /// The start of the line.
        line: String,
        /// A description of a line that would do now.
        example: Message,
    },
    /// The first word is close to a verb.
    MisspeltVerb {
        /// The word as it was typed.
        verb: String,
        /// The verbs that it may stand for, the likeliest first.
        near: Vec<String>,
    },
    /// Nothing has this name.
    UnknownName {
        /// The kind of thing, such as `territory`.
        what: Message,
        /// The name as it was typed.
        text: String,
        /// The names that it may be a misspelling of, the likeliest first.
        near: Vec<Message>,
    },
    /// Several names fit.
    Ambiguous {
        /// The name as it was typed.
        text: String,
        /// The names that fit.
        candidates: Vec<Message>,
    },
    /// The line has more than [`MAX_LINE_BYTES`](super::MAX_LINE_BYTES).
    TooLong {
        /// The limit.
        most: usize,
    },
    /// The line was understood, but cannot be done as it stands.
    Unusable {
        /// Why not, and what to type instead.
        reason: Message,
    },
    /// Part of the line breaks the notation, as with an unclosed quote.
    #[error(transparent)]
    Parse(#[from] ParseError),
}

impl TalkError {
    /// The complaint about a line that is no command. `verbs` are the game's own, and `example`
    /// describes a line that would do now.
    pub fn not_a_command(line: &str, verbs: &[&str], example: impl Into<Message>) -> Self {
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
    pub fn unknown_name(
        what: impl Into<Message>,
        text: &str,
        names: impl IntoIterator<Item = impl Into<Message>>,
    ) -> Self {
        let names = names.into_iter().map(Into::into);
        let names = Vec::from_iter(names.map(|name: Message| (name.to_string(), name)));
        let near = lookalikes(text, names.iter().map(|(english, _)| english.as_str()));
        let named = |near| Some(names.iter().find(|(english, _)| english == near)?.1.clone());
        Self::UnknownName {
            what: what.into(),
            text: excerpt(text),
            near: near.into_iter().filter_map(named).collect(),
        }
    }

    /// `text` fits each of these `names`.
    pub fn ambiguous(text: &str, names: impl IntoIterator<Item = impl Into<Message>>) -> Self {
        Self::Ambiguous {
            text: excerpt(text),
            candidates: names.into_iter().map(Into::into).collect(),
        }
    }

    /// The line cannot be done, for this reason.
    pub fn unusable(reason: impl Into<Message>) -> Self {
        let reason = reason.into();
        Self::Unusable { reason }
    }
}

impl ToMessage for TalkError {
    fn to_message(&self) -> Message {
        let any_of = |names, most| Message::any_of(Message::first_of(names, most));
        match self {
            Self::NotACommand { line, example } => {
                msg!(
                    "{line} is not a command. Type {example}, or `help`",
                    line = Quoted(line),
                    example
                )
            }
            Self::MisspeltVerb { verb, near } => {
                let near = Vec::from_iter(near.iter().map(|verb| format!("`{verb}`").into()));
                msg!(
                    "{verb} is not a command. Did you mean {near}?",
                    verb = Quoted(verb),
                    near = any_of(near, 3)
                )
            }
            Self::UnknownName { what, text, near } if near.is_empty() => {
                msg!(
                    "there is no {what} called {name}",
                    what,
                    name = Quoted(text)
                )
            }
            Self::UnknownName { what, text, near } => {
                msg!(
                    "there is no {what} called {name}. Did you mean {near}?",
                    what,
                    name = Quoted(text),
                    near = any_of(near.clone(), 5)
                )
            }
            Self::Ambiguous { text, candidates } => {
                msg!(
                    "{text} could be {names}: type more of the name",
                    text = Quoted(text),
                    names = any_of(candidates.clone(), 8)
                )
            }
            Self::TooLong { most } => msg!("a line may be at most {most} bytes long", most),
            Self::Unusable { reason } => reason.clone(),
            Self::Parse(error) => error.to_message(),
        }
    }
}
