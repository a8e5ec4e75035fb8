//! Animal Trail's names and route, from the flags or from the people who play.

use animal_trail_core::{AnimalTrail, Config, Name, Route};
use anyhow::Result;
use serde_json::{Value, json};
use tabletop_kit::talk::typed::plain;
use tabletop_kit::{Message, Seat, Table, msg};

use crate::console::Console;
use crate::exit::{bad_argument, warn};
use crate::language::{say, wording_of};

/// What the library calls the player of a seat who has been given no name.
fn default_name(seat: Seat) -> Option<Name> {
    Config::default().rules().name(seat).cloned()
}

fn read_names(texts: &[String]) -> Result<Vec<Name>> {
    if texts.len() > 2 {
        let reason = "the game has two seats, so give --name at most twice";
        return Err(bad_argument(reason));
    }
    let names: Result<_, _> = texts.iter().map(|text| Name::new(text)).collect();
    names.map_err(|cause| bad_argument(format!("--name: {cause}")))
}

/// The setting that `--name` gives, in the order of the seats.
pub(crate) fn names_flag(texts: &[String]) -> Result<Option<Value>> {
    let mut names = read_names(texts)?;
    names.extend(default_name(Seat::SECOND).filter(|_| texts.len() == 1));
    Ok((!names.is_empty()).then(|| json!(names)))
}

/// The setting `names` for a game with these people. They get the names of `--name` first, and are
/// asked for those that are missing.
pub(crate) fn ask_names(given: &[String], people: &[Seat], console: &mut Console) -> Result<Value> {
    let mut names = read_names(given)?;
    let computer = default_name(Seat::SECOND).filter(|_| people.len() == 1);
    for seat in people.iter().skip(names.len()) {
        let (most, help) = (
            Name::MAX_CHARS,
            msg!("Type the name that you want to play under."),
        );
        let question = match people {
            [_] => msg!("Your name (1 to {most} characters)", most),
            _ => msg!("{Seat}, your name (1 to {most} characters)", seat, most),
        };
        let name = console.ask_until(&question, &help, |line| {
            let name = Name::new(line).map_err(in_words)?;
            match names.iter().chain(&computer).any(|it| is_same(it, &name)) {
                true => Err(say(msg!(
                    "the other player has that name, so choose another"
                ))),
                false => Ok(name),
            }
        })?;
        names.push(name);
    }
    names.extend(computer);
    names.truncate(2);
    if is_same(&names[0], &names[1]) {
        warn(say(msg!("both players have the same name")));
    }
    names.rotate_right(people[0].index());
    Ok(json!(names))
}

/// A table takes `Player` and `Computer` in the setting for no name at all, but a person may have
/// chosen one of them.
pub(crate) fn keep_standard_names(table: &mut Table, names: &Value) {
    for seat in table.players().people() {
        let name = names[seat.index()].as_str().unwrap_or_default();
        if table.names(seat)[seat.index()] != name {
            // If the other seat has that name, this one keeps what the table calls it.
            _ = table.set_name(seat, name);
        }
    }
}

fn is_same(one: &Name, other: &Name) -> bool {
    let forms = |name: &Name| [plain(name.as_str()), plain(&in_words(name))];
    forms(one).iter().any(|it| forms(other).contains(it))
}

pub(crate) fn ask_route(console: &mut Console) -> Result<Value> {
    let question = msg!("An easy or a complex trail? (easy, complex)");
    let help = msg!(
        "Type `easy`, or `complex` for a longer trail with more features. You can \
         also type its cells: `S _ c _ b F`."
    );
    Ok(json!(console.ask_until(&question, &help, read_route)?))
}

pub(crate) fn route_flag(text: &str) -> Result<Route> {
    read_route(text).map_err(|cause| bad_argument(format!("--trail: {cause}")))
}

/// Reads `easy`, `complex`, the start of either, or a trail's cells.
fn read_route(text: &str) -> Result<Route, String> {
    let english = wording_of::<AnimalTrail>().to_english(text, &[]);
    let text = english.unwrap_or_else(|| plain(text));
    let is_meant = |word: &&str| !text.is_empty() && word.starts_with(&text);
    let word = ["easy", "complex"].into_iter().find(is_meant);
    word.unwrap_or(&text).parse().map_err(in_words)
}

fn in_words(message: impl Into<Message>) -> String {
    wording_of::<AnimalTrail>().say(&message.into())
}
