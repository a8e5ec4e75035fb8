//! Battleship at the terminal.

mod boards;
mod classic;
pub(crate) mod odds;
mod shared_sea;

use crate::typed::tokens;

/// What a line says to do with its cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Place,
    Fire,
}

/// Splits a line into its action, if it names one, and the tokens that follow.
fn action_and_rest(line: &str) -> (Option<Action>, Vec<String>) {
    let mut tokens = tokens(line);
    let action = match tokens.first().map(String::as_str) {
        Some("place" | "put" | "deploy") => Some(Action::Place),
        Some("fire" | "shoot") => Some(Action::Fire),
        _ => None,
    };
    tokens.drain(..usize::from(action.is_some()));
    tokens.retain(|token| token != "at" && token != "on");
    (action, tokens)
}

/// Whether a token is a whole number, however far off the board.
fn is_number(token: &str) -> bool {
    let digits = token.strip_prefix('-').unwrap_or(token);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
