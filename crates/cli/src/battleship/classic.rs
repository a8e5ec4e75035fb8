//! The boxed game.

use anyhow::{Result, anyhow, bail};
use battleship_core::classic::odds::FleetOdds;
use battleship_core::classic::{Classic, Command, Event, FireRule, Rules, View};
use battleship_core::{Answer, Cell, Contact, Direction, Phase, Ship, ShipId};
use tabletop_kit::Seat;

use super::{Action, action_and_rest, boards, is_number, odds};
use crate::front::{Cue, Front, News, Order, Scene};
use crate::page::{Page, STRONG, paint};
use crate::typed::not_understood;
use crate::words::{all_of, counted};

impl Front for Classic {
    const TITLE: &str = "Battleship";
    const OPPONENT: &str = "exact";
    const SPARRING_PARTNER: &str = "random";
    const HELP: &[(&str, &str)] = &[
        (
            "B7 across, B7 down",
            "place your next ship, from its left or top end",
        ),
        ("rest", "have chance place the rest of your ships"),
        ("clear", "take your ships off the board, and start again"),
        ("B7", "fire at column B, row 7"),
    ];
    const VERBS: &[&str] = &["clear", "fire", "place", "rest"];

    fn introduce(rules: &Rules, page: &mut Page) {
        let contact = match rules.contact() {
            Contact::Allowed => "Ships may touch.",
            _ => "Ships may not touch, even at a corner.",
        };
        let shots = match rules.fire() {
            FireRule::Again => "one shot, and another after every hit",
            FireRule::Salvo => "a shot for each ship that you have afloat",
            _ => "one shot",
        };
        page.say(format!(
            "Hide your fleet on your own board. {contact} Then take turns to fire at the other \
             board: a turn is {shots}. Sink every enemy ship to win."
        ));
    }

    fn explain(rules: &Rules, page: &mut Page) {
        let ships = rules.fleet().ships().iter();
        let ships = ships.map(|ship| format!("{} ({})", ship.name(), ship.length()));
        page.say(format!(
            "Each fleet, with the ships' lengths: {}.",
            all_of(ships)
        ));
        page.say(
            "Each shot is answered at once: a miss, a hit, or the name of the ship that it sank. \
             A hit does not name the ship, and a sinking does not show where the rest of it lies.",
        );
    }

    fn names(_: &Rules) -> Vec<String> {
        ["across", "down", "rest"].map(String::from).into()
    }

    fn is_private(_: &View<'_>) -> bool {
        true
    }

    fn draw(scene: &Scene<'_, Self>, page: &mut Page) {
        boards::draw(scene, page);
    }

    fn redraws(_: &Scene<'_, Self>, _: Cue) -> bool {
        true
    }

    fn tell(scene: &Scene<'_, Self>, news: &News<'_, Self>, page: &mut Page) {
        let name = |ship: ShipId| scene.rules.fleet().ship(ship).map_or("ship", Ship::name);
        for event in &news.events {
            let (seat, deed) = match *event {
                Event::ShipPlaced { seat, ship, berth } => {
                    (seat, format!("placed the {} at {berth}.", name(ship)))
                }
                Event::BoardCleared { seat } => (seat, "cleared the board.".into()),
                Event::FleetDeployed { seat } => (seat, "deployed the whole fleet.".into()),
                Event::ShotFired {
                    seat, cell, answer, ..
                } => {
                    let answer = match answer {
                        Answer::Miss => "missed.".into(),
                        Answer::Hit => paint(STRONG, "hit a ship!"),
                        Answer::Sunk(ship) => paint(STRONG, format!("sank the {}!", name(ship))),
                    };
                    (seat, format!("fired at {cell} and {answer}"))
                }
                Event::Resigned { seat } => (seat, "resigned.".into()),
                _ => continue,
            };
            page.say(format!("{} {deed}", scene.subject(seat)));
        }
    }

    fn question(scene: &Scene<'_, Self>, seat: Seat) -> String {
        let task = match (next_ship(&scene.view), scene.rules.fire()) {
            (Some(ship), _) => {
                format!(
                    "place the {} ({}), as `A1 down`, or `rest`",
                    ship.name(),
                    ship.length()
                )
            }
            (None, FireRule::Salvo) => {
                format!(
                    "fire at a cell ({} left)",
                    counted(scene.view.shots_left(), "shot", "shots")
                )
            }
            (None, _) => "fire at a cell, such as A1".into(),
        };
        scene.address(seat, &task)
    }

    fn read(scene: &Scene<'_, Self>, _: Seat, line: &str) -> Result<Order<Self>> {
        let (action, tokens) = action_and_rest(line);
        let is_deploying = scene.view.phase() == Phase::Deploying;
        let is_placing = action.map_or(is_deploying, |action| action == Action::Place);
        let misread = || {
            let example = if is_placing {
                "a cell and a direction, such as `B7 across`"
            } else {
                "a cell, such as `B7`"
            };
            not_understood(line, Self::VERBS, example)
        };
        let tokens: Vec<_> = tokens.iter().map(String::as_str).collect();
        let (cell, rest) = match tokens[..] {
            ["rest" | "random"] if action != Some(Action::Fire) => {
                return Ok(Order::Send(Command::PlaceRest));
            }
            ["clear"] if action.is_none() => return Ok(Order::Send(Command::Clear)),
            [row] if is_number(row) => return Ok(Order::Ask("And the column's letter")),
            [column] if is_letter(column) => return Ok(Order::Ask("And the row's number")),
            [one, other, ref rest @ ..] => (read_cell(one, other).ok_or_else(misread)??, rest),
            _ => return Err(misread()),
        };
        let direction = match rest {
            [] if !is_placing => return Ok(Order::Send(Command::Fire { cell })),
            [] if next_ship(&scene.view).is_some_and(|ship| ship.length() > 1) => {
                return Ok(Order::Ask("Across or down"));
            }
            [] | ["across" | "a" | "horizontal" | "h" | "right" | "r"] => Direction::Across,
            ["down" | "d" | "vertical" | "v"] => Direction::Down,
            _ => return Err(misread()),
        };
        Ok(Order::Send(Command::Place { cell, direction }))
    }

    /// A ship of one cell has no direction to speak of, and the rules call it across.
    fn tidy(view: &View<'_>, command: Command) -> Command {
        match command {
            Command::Place { cell, .. }
                if next_ship(view).is_some_and(|ship| ship.length() == 1) =>
            {
                let direction = Direction::Across;
                Command::Place { cell, direction }
            }
            _ => command,
        }
    }

    fn odds(scene: &Scene<'_, Self>, _: Seat, _: &str, page: &mut Page) -> Result<()> {
        let Some(chart) = scene.view.target() else {
            bail!("there are no odds until the firing starts");
        };
        odds::draw(&FleetOdds::new(scene.rules, chart)?, chart, page);
        Ok(())
    }
}

fn next_ship<'a>(view: &'a View<'_>) -> Option<&'a Ship> {
    view.rules().fleet().ship(view.next_ship()?)
}

fn is_letter(token: &str) -> bool {
    matches!(token.as_bytes(), [b'a'..=b'z'])
}

/// Reads a letter and a number, in either order. It gives `None` if the tokens are anything else.
pub(super) fn read_cell(one: &str, other: &str) -> Option<Result<Cell>> {
    let (column, row) = if is_letter(one) {
        (one, other)
    } else {
        (other, one)
    };
    let off_board = |_| anyhow!("that is off the board: its rows are numbered from 1");
    (is_letter(column) && is_number(row))
        .then(|| format!("{column}{row}").parse().map_err(off_board))
}
