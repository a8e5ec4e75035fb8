//! What playing by typed lines has in common in every rule set.

use tabletop_kit::talk::TalkError;
use tabletop_kit::talk::typed::tokens;
use tabletop_kit::{Message, msg};

use crate::Phase;

pub(super) fn rest_form() -> (Message, Message) {
    (
        msg!("rest"),
        msg!("have chance place the rest of your ships"),
    )
}

/// What a line says to do with its cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Place,
    Fire,
}

/// A typed line, without the words that mean nothing.
pub(super) struct TypedLine {
    /// What its verb asks for, if it has one.
    pub(super) action: Option<Action>,
    tokens: Vec<String>,
}

impl TypedLine {
    pub(super) fn new(line: &str) -> Self {
        let mut tokens = tokens(line);
        let action_of = |token: &String| match token.as_str() {
            "place" | "put" | "deploy" => Some(Action::Place),
            "fire" | "shoot" | "call" => Some(Action::Fire),
            _ => None,
        };
        // Not every language puts its verb first.
        let verb = tokens.iter().position(|token| action_of(token).is_some());
        let action = verb.and_then(|index| action_of(&tokens.remove(index)));
        tokens.retain(|token| !matches!(token.as_str(), "at" | "on" | "and" | "the"));
        Self { action, tokens }
    }

    /// The words and numbers beside the verb.
    pub(super) fn tokens(&self) -> Vec<&str> {
        self.tokens.iter().map(String::as_str).collect()
    }

    /// A cell without a verb means a ship while there are ships to place, and then a shot.
    pub(super) fn is_placing(&self, has_ships_to_place: bool) -> bool {
        (self.action).map_or(has_ships_to_place, |action| action == Action::Place)
    }

    pub(super) fn is_place_rest(&self) -> bool {
        let is_rest = |token: &String| token == "rest" || token == "random";
        self.action != Some(Action::Fire)
            && !self.tokens.is_empty()
            && self.tokens.iter().all(is_rest)
    }
}

/// Whether a token is a whole number, however far off the board.
pub(super) fn is_number(token: &str) -> bool {
    let digits = token.strip_prefix('-').unwrap_or(token);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn check_firing(phase: Phase) -> Result<(), TalkError> {
    match phase {
        Phase::Deploying => Err(TalkError::unusable(msg!(
            "there are no odds until the firing starts"
        ))),
        Phase::Firing => Ok(()),
        Phase::Over => Err(TalkError::unusable(msg!(
            "the game is over, so there are no odds"
        ))),
    }
}
