use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::UndoError;
use super::plain_words::{about_shape, plain_message};
use crate::text::Quoted;
use crate::{Message, ParseError, RecordError, Seat, ToMessage, UnknownBot, msg};

/// Why a [`Catalog`](crate::Catalog) or a [`Table`](crate::Table) did nothing.
///
/// It prints as one line for people, which [`Table::say`](crate::Table::say) gives in a viewer's
/// words, and its JSON has the facts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TableError {
    /// The catalog has no rule set of this name.
    #[error("there is no rule set called {}: choose from {}", Quoted(name), known.join(", "))]
    UnknownRuleSet {
        /// The name that was asked for.
        name: String,
        /// The names that the catalog has.
        known: Vec<String>,
    },
    /// The rule set has no setting with this key.
    #[error("there is no setting called {}: choose from {}", Quoted(key), known.join(", "))]
    UnknownSetting {
        /// The key that was given.
        key: String,
        /// The keys that the rule set has.
        known: Vec<&'static str>,
    },
    /// A setting has a value that it cannot take, or the settings do not go together.
    #[error("{}{reason}", at(key))]
    BadSetting {
        /// The way to the value, such as `size.width`. It is empty if no one value is at fault.
        key: String,
        /// What is wrong.
        reason: String,
    },
    /// JSON is not a command, or not a valid record.
    #[error("{}{reason}", at(key))]
    BadJson {
        /// The way to the value, such as `attack.armies`. It is empty if no one value is at fault.
        key: String,
        /// What is wrong.
        reason: String,
    },
    /// Text is not a valid record.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// Text is not a command in the game's notation.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// A typed line was not understood.
    #[cfg(feature = "talk")]
    #[error(transparent)]
    Talk(#[from] crate::talk::TalkError),
    /// The game has no such language.
    #[cfg(feature = "talk")]
    #[error(transparent)]
    Language(#[from] crate::LanguageError),
    /// The rules refuse the command.
    #[error("{reason}")]
    Refused {
        /// The game's own error.
        error: Value,
        /// That error in the words of the seat that sent the command.
        reason: String,
    },
    /// The move cannot be taken back.
    #[error(transparent)]
    Undo(#[from] UndoError),
    /// The game has no bot of that name.
    #[error(transparent)]
    UnknownBot(#[from] UnknownBot),
    /// A list of players names one that is neither `human` nor one of the game's bots.
    #[error("these rules have no player called {}: choose from {}", Quoted(name), known.join(", "))]
    UnknownPlayer {
        /// The name in the list.
        name: String,
        /// The names that would do.
        known: Vec<&'static str>,
    },
    /// A list of players does not have one for each seat.
    #[error("name a player for each seat: there must be {seats}, and the list has {players}")]
    PlayerCount {
        /// How many seats the game has.
        seats: usize,
        /// How many players were named.
        players: usize,
    },
    /// The game does not have this seat.
    #[error("{}", self.to_message())]
    NoSuchSeat {
        /// The seat that was named.
        seat: Seat,
        /// How many seats the game has.
        seats: usize,
    },
    /// Text cannot be a seat's name.
    #[error("{reason}")]
    BadName {
        /// Why not.
        reason: String,
    },
    /// The game does not wait for the seat whose turn was to be played.
    #[error("{}", self.to_message())]
    NotAwaited {
        /// The seat that was named.
        seat: Seat,
    },
    /// Text is not a cursor among the viewer's events.
    #[error(
        "{} is not a cursor of these events: ask for a new update",
        Quoted(cursor)
    )]
    BadCursor {
        /// The start of the text.
        cursor: String,
    },
    /// A bot or the host was asked to move in a game that has ended.
    #[error("{}", self.to_message())]
    GameOver,
}

impl TableError {
    pub(super) fn bad_setting(key: &str, reason: String) -> Self {
        let key = key.into();
        Self::BadSetting { key, reason }
    }

    pub(super) fn bad_json(key: &str, reason: String) -> Self {
        let key = key.into();
        Self::BadJson { key, reason }
    }
}

/// What a player can meet is translated. What only a host can meet stays in English.
impl ToMessage for TableError {
    fn to_message(&self) -> Message {
        match self {
            Self::Parse(error) => error.to_message(),
            #[cfg(feature = "talk")]
            Self::Talk(error) => error.to_message(),
            Self::Refused { reason, .. } => reason.into(),
            Self::Undo(error) => error.to_message(),
            Self::NoSuchSeat { seat, seats } => {
                msg!(
                    "the game has seats 1 to {seats}, and no seat {n}",
                    seats,
                    n = seat.number()
                )
            }
            Self::NotAwaited { seat } => msg!("the game is not waiting for {seat}", seat),
            Self::GameOver => msg!("the game is over"),
            _ => Message::text(self),
        }
    }
}

fn at(key: &str) -> String {
    match key {
        "" => String::new(),
        key => format!("`{key}`: "),
    }
}

/// Reads JSON text. `fault` makes the error from the way to the bad value and from the reason.
pub(super) fn from_json_text<T: DeserializeOwned>(
    text: &str,
    fault: &dyn Fn(&str, String) -> TableError,
) -> Result<T, TableError> {
    let mut json = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        let path = plain_message(&error.path().to_string());
        fault(
            path.trim_end_matches(['.', '?']),
            plain_message(&error.inner().to_string()),
        )
    })?;
    json.end()
        .map_err(|more| fault("", plain_message(&more.to_string())))?;
    Ok(value)
}

/// The same for a value. It is read as text, so that each game's types are compiled for one reader.
pub(super) fn from_json<T: DeserializeOwned>(
    json: &Value,
    fault: impl Fn(&str, String) -> TableError,
) -> Result<T, TableError> {
    from_json_text(&json.to_string(), &|path, mut reason| {
        reason.truncate(reason.rfind(" at line 1 column ").unwrap_or(reason.len()));
        fault(path, about_shape(reason))
    })
}

pub(super) const WRITABLE: &str = "a hosted game's types can be written as JSON";

pub(super) fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect(WRITABLE)
}
