//! Animal Trail at the terminal.

mod choices;
pub(crate) mod odds;

use animal_trail_core::{AnimalTrail, Command, Event, Rules, View};
use anyhow::Result;
use tabletop_kit::{Outcome, Seat};

pub(crate) use self::choices::Choices;
use crate::front::{Cue, Front, News, Order, Scene};
use crate::page::{FAINT, Page, colour, paint};
use crate::typed::{not_understood, plain};
use crate::words::all_of;

/// The letter of each seat on the trail.
const MARKS: [(Seat, &str); 2] = [(Seat::FIRST, "H"), (Seat::SECOND, "C")];

impl Front for AnimalTrail {
    const TITLE: &str = "Animal Trail";
    const OPPONENT: &str = "random";
    const SPARRING_PARTNER: &str = "random";
    const HELP: &[(&str, &str)] = &[("Enter, or roll", "roll the die")];
    const VERBS: &[&str] = &["roll"];
    const ON_ENTER: Option<Command> = Some(Command::Roll);

    fn introduce(rules: &Rules, page: &mut Page) {
        page.say(format!(
            "Race along the trail with a die of {} sides, scoring for the animals that you sight. \
             The first to finish gets {} points and ends the game, and the higher score wins.",
            rules.dice().sides(),
            rules.finishing_bonus(),
        ));
    }

    fn explain(rules: &Rules, page: &mut Page) {
        let animals = rules.animals().iter();
        let animals = animals.map(|animal| format!("{} {:+}", animal.name(), animal.points()));
        page.say(format!(
            "After each roll you sight one animal with a chance of {}, each as likely as another: {}.",
            rules.sighting_chance(),
            all_of(animals),
        ));
        page.say(
            "If you land on a feature you make its move, and nothing more happens where that ends. \
             The finish needs no exact roll. Equal scores are a draw.",
        );
    }

    fn is_private(_: &View<'_>) -> bool {
        false
    }

    fn draw(scene: &Scene<'_, Self>, page: &mut Page) {
        let features = scene.rules.features().into_iter().map(|feature| {
            let name = feature.name().to_lowercase();
            format!("{} {name} {:+}", feature.letter(), feature.steps())
        });
        let features = features.collect::<Vec<_>>().join(", ");
        page.say(paint(FAINT, format!("S start, F finish, {features}")));
        draw_race(&scene.view, page);
    }

    fn redraws(_: &Scene<'_, Self>, _: Cue) -> bool {
        false
    }

    fn tell(scene: &Scene<'_, Self>, news: &News<'_, Self>, page: &mut Page) {
        let is_a_turn =
            |event: &Event| matches!(event, Event::Rolled { .. } | Event::Resigned { .. });
        if !news.events.iter().any(is_a_turn) {
            return;
        }
        page.gap();
        for event in &news.events {
            if !matches!(event, Event::GameOver { .. }) {
                page.say(scene.show(event));
            }
        }
        draw_race(&scene.view, page);
    }

    fn verdict(scene: &Scene<'_, Self>, outcome: Outcome) -> String {
        match outcome.winner().and_then(|seat| scene.rules.name(seat)) {
            Some(name) => format!("{name} wins!"),
            None => "It is a draw.".into(),
        }
    }

    fn question(scene: &Scene<'_, Self>, seat: Seat) -> String {
        format!(
            "{}, press Enter to roll",
            scene.view.players()[seat.index()].name()
        )
    }

    fn read(_: &Scene<'_, Self>, _: Seat, line: &str) -> Result<Order<Self>> {
        match plain(line).as_str() {
            "r" | "roll" => Ok(Order::Send(Command::Roll)),
            _ => Err(not_understood(line, Self::VERBS, "`roll`")),
        }
    }

    fn odds(scene: &Scene<'_, Self>, _: Seat, _: &str, page: &mut Page) -> Result<()> {
        odds::tell(&scene.view, page)
    }
}

/// Draws the trail, and each player's position and score.
fn draw_race(view: &View<'_>, page: &mut Page) {
    let mut trail = view.board().to_string();
    let mut standings = Vec::new();
    for ((seat, mark), player) in MARKS.into_iter().zip(view.players()) {
        let painted = paint(colour(seat).bold(), mark);
        trail = trail.replace(mark, &painted);
        let (name, cell, score) = (player.name(), player.position(), player.score());
        standings.push(format!("{painted} {name}: cell {cell}, score {score}"));
    }
    page.draw(trail);
    page.say(standings.join(" | "));
}
