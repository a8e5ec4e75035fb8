//! Commands and lists of shots, as people type them.

use tabletop_kit::talk::typed::{plain, tokens};
use tabletop_kit::talk::{Reading, TalkError};
use tabletop_kit::{Message, Show, msg};

use crate::classic::{Chart, Classic, Command, FireRule, Rules, View};
use crate::kit::text::Quoted;
use crate::talk::typed_line::{TypedLine, is_number};
use crate::{Answer, Cell, Direction, Fleet, Ship, ShipId};

pub(super) const VERBS: [&str; 4] = ["clear", "fire", "place", "rest"];

pub(super) fn next_ship<'a>(view: &'a View<'_>) -> Option<&'a Ship> {
    view.rules().fleet().ship(view.next_ship()?)
}

/// A line that makes no sense as it stands may name the ship, as in `place the carrier at A1 down`.
pub(super) fn read(view: &View<'_>, text: &str) -> Result<Reading<Classic>, TalkError> {
    let (as_typed, next) = (read_command(view, text), next_ship(view));
    let (Err(TalkError::NotACommand { .. } | TalkError::MisspeltVerb { .. }), Some(next)) =
        (&as_typed, next)
    else {
        return as_typed;
    };
    let ships = view.rules().fleet().ships();
    match without_name(text, next).map(|rest| read_command(view, &rest)) {
        Some(Ok(reading)) => Ok(reading),
        None if ships.iter().any(|ship| without_name(text, ship).is_some()) => {
            Err(TalkError::unusable(msg!(
                "the ships are placed in order, and the next is the {ship}",
                ship = next
            )))
        }
        _ => as_typed,
    }
}

/// The other words of a line, if it has the ship's name. The letter of a sister ship may be left out.
fn without_name(text: &str, ship: &Ship) -> Option<String> {
    let spaced = |text: &str| format!(" {} ", plain(&plain(text).replace([',', ':'], " ")));
    let line = spaced(text);
    let names = [ship.name(), ship.class()].map(spaced);
    let (before, after) = names.iter().find_map(|name| line.split_once(name))?;
    Some(format!("{before} {after}"))
}

fn read_command(view: &View<'_>, text: &str) -> Result<Reading<Classic>, TalkError> {
    let line = TypedLine::new(text);
    // A seat whose fleet is complete can only mean to fire, even if it is too early for that.
    let has_ships_to_place = (view.viewer().seat()).is_some_and(|seat| !view.has_deployed(seat));
    let is_placing = line.is_placing(has_ships_to_place);
    let misread = || {
        let example = if is_placing {
            msg!("a cell and a direction, such as `B7 across`")
        } else {
            msg!("a cell, such as `B7`")
        };
        TalkError::not_a_command(text, &VERBS, example)
    };
    let mut tokens = line.tokens();
    if let ["across" | "down", _, _] = tokens[..] {
        tokens.rotate_left(1);
    }
    let (cell, rest) = match tokens[..] {
        _ if line.is_place_rest() => return Ok(Reading::Send(Command::PlaceRest)),
        ["clear"] if line.action.is_none() => return Ok(Reading::Send(Command::Clear)),
        [row] if is_number(row) => return ask(view, ("a", row), msg!("And the column's letter")),
        [column] if is_letter(column) => {
            return ask(view, (column, "1"), msg!("And the row's number"));
        }
        [one, other, ref rest @ ..] => (read_cell(one, other).ok_or_else(misread)??, rest),
        _ => return Err(misread()),
    };
    let direction = match rest {
        [] if !is_placing => return Ok(Reading::Send(Command::Fire { cell })),
        [_, _, ..] if !is_placing && view.rules().settings().fire == FireRule::Volley => {
            let cells = tokens.chunks(2).map(|pair| match *pair {
                [one, other] => read_cell(one, other).ok_or_else(misread)?,
                _ => Err(misread()),
            });
            return call_all(view, cell, cells.collect::<Result<_, _>>()?);
        }
        [] if next_ship(view).is_some_and(|ship| ship.length() > 1)
            && view.rules().size().contains(cell) =>
        {
            return Ok(Reading::Ask(msg!("Across or down")));
        }
        [] | ["across" | "a" | "horizontal" | "h" | "right" | "r"] => Direction::Across,
        ["down" | "d" | "vertical" | "v"] => Direction::Down,
        _ => return Err(misread()),
    };
    Ok(Reading::Send(Command::Place { cell, direction }))
}

/// Calls several shots of a volley, or none if any of them would be refused.
fn call_all(view: &View<'_>, first: Cell, cells: Vec<Cell>) -> Result<Reading<Classic>, TalkError> {
    let first = Command::Fire { cell: first };
    // The rules say why it is not the time.
    let Some(mut chart) = view.target().copied() else {
        return Ok(Reading::Send(first));
    };
    if cells.len() > view.shots_left().into() {
        return Err(TalkError::unusable(msg!(
            "that is {cells} cells, and you have {n} shot left"
                | "that is {cells} cells, and you have {n} shots left",
            n = view.shots_left(),
            cells = cells.len()
        )));
    }
    let called = cells.iter().try_for_each(|&cell| chart.call(cell));
    called.map_err(|error| TalkError::unusable(error.message(view.rules())))?;
    let next = move |view: &View<'_>| {
        let chart = view.target()?;
        let cell = *cells.iter().find(|&&cell| chart.is_untried(cell))?;
        Some(Command::Fire { cell })
    };
    Ok(Reading::Repeat(first, Box::new(next)))
}

/// Asks for the other half of a cell, unless the half that was typed is off the board.
fn ask(
    view: &View<'_>,
    (column, row): (&str, &str),
    question: Message,
) -> Result<Reading<Classic>, TalkError> {
    let size = view.rules().size();
    if matches!(read_cell(column, row), Some(Ok(cell)) if size.contains(cell)) {
        return Ok(Reading::Ask(question));
    }
    Err(TalkError::unusable(msg!(
        "that is off the board: choose a cell from A1 to {last}",
        last = size.last_cell()
    )))
}

fn is_letter(token: &str) -> bool {
    matches!(token.as_bytes(), [b'a'..=b'z'])
}

/// Reads a letter and a number, in either order. It gives `None` if the tokens are anything else.
fn read_cell(one: &str, other: &str) -> Option<Result<Cell, TalkError>> {
    let (column, row) = if is_letter(one) {
        (one, other)
    } else {
        (other, one)
    };
    let off_board =
        |_| TalkError::unusable(msg!("that is off the board: its rows are numbered from 1"));
    (is_letter(column) && is_number(row))
        .then(|| format!("{column}{row}").parse().map_err(off_board))
}

impl Chart {
    /// The chart after a typed list of shots, such as `B2 hit, D4 miss, B3 sunk 5`. A ship is given
    /// by its number in the fleet or by its name, and a hit may name one too: `B2 hit destroyer`.
    /// [`FleetOdds::heat_map`] has an example.
    ///
    /// # Errors
    ///
    /// If a shot cannot be read or [recorded](Self::record). The error quotes that shot.
    ///
    /// [`FleetOdds::heat_map`]: crate::classic::odds::FleetOdds::heat_map
    pub fn from_shots(rules: &Rules, text: &str) -> Result<Self, TalkError> {
        let mut chart = Self::new(rules.size());
        for line in text.lines().map(plain) {
            let shots = line.split([',', ';']).map(str::trim);
            for shot in shots.filter(|shot| !shot.is_empty()) {
                chart.read_shot(rules.fleet(), shot).map_err(|cause| {
                    let start: String = shot.chars().take(40).collect();
                    TalkError::unusable(msg!("{shot}: {cause}", shot = Quoted(&start), cause))
                })?;
            }
        }
        Ok(chart)
    }

    fn read_shot(&mut self, fleet: &Fleet, text: &str) -> Result<(), TalkError> {
        let misread = || {
            TalkError::unusable(msg!(
                "a shot is a cell and its answer, as in `D4 miss`, `B2 hit` or `B3 sunk 5`"
            ))
        };
        let tokens = tokens(text);
        let [one, other, answer, ship @ ..] = &tokens[..] else {
            return Err(misread());
        };
        let cell = read_cell(one, other).ok_or_else(misread)??;
        match (answer.as_str(), ship) {
            ("miss", []) => self.record(cell, Answer::Miss),
            ("hit", []) => self.record(cell, Answer::Hit),
            ("hit", _) => self.record_hit_on(cell, read_ship(fleet, ship)?),
            ("sunk", [_, ..]) => self.record(cell, Answer::Sunk(read_ship(fleet, ship)?)),
            _ => return Err(misread()),
        }
        .map_err(TalkError::unusable)
    }
}

fn read_ship(fleet: &Fleet, words: &[String]) -> Result<ShipId, TalkError> {
    let text = words.join(" ");
    if is_number(&text) {
        let ship = text.parse().ok().and_then(ShipId::new);
        return (ship.filter(|&ship| fleet.ship(ship).is_some()))
            .ok_or_else(|| TalkError::unusable(msg!("the fleet has no ship of that number")));
    }
    let mut called = fleet
        .iter()
        .filter(|(_, ship)| tokens(ship.name()) == words);
    match (called.next(), called.next()) {
        (Some((ship, _)), None) => Ok(ship),
        (Some(_), _) => Err(TalkError::unusable(msg!(
            "several ships have that name: give its number"
        ))),
        (None, _) => Err(TalkError::unknown_name(msg!("ship"), &text, fleet.ships())),
    }
}
