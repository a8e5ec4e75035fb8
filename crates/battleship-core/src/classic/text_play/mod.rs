//! The game by typed lines.

mod boards;
mod heat_map;
mod reading;

use super::odds::FleetOdds;
use super::{Classic, Command, Event, FireRule, Rules, View};
use crate::talk::words::{all_of, counted};
use crate::talk::{News, Page, Reading, Scene, Talk, TalkError, Text, Tone};
use crate::typed::{REST_FORM, TITLE, check_firing, forms, tell_of};
use crate::{Answer, Contact, Direction, Seat, Ship};

const VERBS: [&str; 4] = ["clear", "fire", "place", "rest"];

pub(super) struct ClassicTalk;

impl Talk<Classic> for ClassicTalk {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn introduce(&self, rules: &Rules, page: &mut Page) {
        let contact = match rules.contact() {
            Contact::Allowed => "Ships may touch.",
            Contact::Forbidden => "Ships may not touch, even at a corner.",
        };
        let shots = match rules.fire() {
            FireRule::One => "one shot",
            FireRule::Again => "one shot, and another after every hit",
            FireRule::Salvo => "a shot for each ship that you have afloat",
        };
        page.say(format!(
            "Hide your fleet on your own board. {contact} Then take turns to fire at the other \
             board: a turn is {shots}. Sink every enemy ship to win."
        ));
    }

    fn explain(&self, rules: &Rules, page: &mut Page) {
        let ships = rules.fleet().ships().iter().map(with_length);
        page.say(format!(
            "Each fleet, with the ships' lengths: {}.",
            all_of(ships)
        ));
        page.say(
            "Each shot is answered at once: a miss, a hit, or the name of the ship that it sank. \
             A hit does not name the ship, and a sinking does not show where the rest of it lies.",
        );
    }

    fn forms(&self, _: &Rules) -> Vec<(String, String)> {
        forms([
            (
                "B7 across, B7 down",
                "place your next ship, from its left or top end",
            ),
            REST_FORM,
            ("clear", "take your ships off the board, and start again"),
            ("B7", "fire at column B, row 7"),
        ])
    }

    fn verbs(&self, _: &Rules) -> Vec<&'static str> {
        VERBS.into()
    }

    fn names(&self, _: &Rules) -> Vec<String> {
        ["across", "down", "rest"].map(String::from).into()
    }

    fn draw(&self, scene: &Scene<'_, Classic>, page: &mut Page) {
        boards::draw(scene, page);
    }

    fn tell(&self, scene: &Scene<'_, Classic>, news: &News<'_, Classic>, page: &mut Page) {
        let name = |ship| scene.rules.fleet().name(ship);
        for event in &news.events {
            let (seat, what): (_, Text) = match *event {
                Event::ShipPlaced { seat, ship, berth } => (
                    seat,
                    format!("placed the {} at {berth}.", name(ship)).into(),
                ),
                Event::BoardCleared { seat } => (seat, "cleared the board.".into()),
                Event::FleetDeployed { seat } => (seat, "deployed the whole fleet.".into()),
                Event::ShotFired {
                    seat, cell, answer, ..
                } => {
                    let answer = match answer {
                        Answer::Miss => "missed.".into(),
                        Answer::Hit => Tone::Strong.text("hit a ship!"),
                        Answer::Sunk(ship) => {
                            Tone::Strong.text(format!("sank the {}!", name(ship)))
                        }
                    };
                    (seat, Text::from(format!("fired at {cell} and ")) + answer)
                }
                Event::Resigned { seat } => (seat, "resigned.".into()),
                _ => continue,
            };
            tell_of(scene, seat, what, page);
        }
    }

    fn question(&self, scene: &Scene<'_, Classic>, seat: Seat) -> String {
        let shots = counted(scene.view.shots_left(), "shot", "shots");
        let task = match (next_ship(&scene.view), scene.rules.fire()) {
            (Some(ship), _) => format!("place the {}, as `A1 down`, or `rest`", with_length(ship)),
            (None, FireRule::Salvo) => format!("fire at a cell ({shots} left)"),
            (None, _) => "fire at a cell, such as A1".into(),
        };
        scene.address(seat, &task)
    }

    fn read(
        &self,
        scene: &Scene<'_, Classic>,
        _: Seat,
        line: &str,
    ) -> Result<Reading<Classic>, TalkError> {
        reading::read(&scene.view, line)
    }

    /// A ship of one cell has no direction to speak of, and the rules call it across.
    fn tidy(&self, view: &View<'_>, command: Command) -> Command {
        match command {
            Command::Place { cell, .. } if next_ship(view).is_some_and(|it| it.length() == 1) => {
                let direction = Direction::Across;
                Command::Place { cell, direction }
            }
            _ => command,
        }
    }

    fn odds(
        &self,
        scene: &Scene<'_, Classic>,
        seat: Seat,
        _: &str,
        page: &mut Page,
    ) -> Result<(), TalkError> {
        check_firing(scene.view.phase())?;
        let odds = FleetOdds::of(&scene.view, seat.opponent()).map_err(TalkError::unusable)?;
        page.append(odds.heat_map());
        Ok(())
    }
}

fn next_ship<'a>(view: &'a View<'_>) -> Option<&'a Ship> {
    view.rules().fleet().ship(view.next_ship()?)
}

fn with_length(ship: &Ship) -> String {
    format!("{} ({})", ship.name(), ship.length())
}
