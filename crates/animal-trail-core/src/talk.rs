//! The game by typed lines, and the kit's types for that.

pub use tabletop_kit::talk::*;

use self::typed::plain;
use self::words::{all_of, percent};
use crate::odds::RaceOdds;
use crate::{AnimalTrail, Command, Event, Outcome, Rules, Seat, View};

/// The letter of each seat on the trail.
const MARKS: [(Seat, char); 2] = [(Seat::FIRST, 'H'), (Seat::SECOND, 'C')];

pub(crate) struct TrailTalk;

impl Talk<AnimalTrail> for TrailTalk {
    fn guide(&self, rules: &Rules) -> Guide {
        Guide {
            title: "Animal Trail",
            introduction: Page::of(|page| introduce(rules, page)),
            explanation: Page::of(|page| explain(rules, page)),
            vocabulary: Vocabulary {
                forms: vec![("Enter, or roll".into(), "roll the die".into())],
                verbs: vec!["roll"],
                names: Vec::new(),
            },
            empty_line: Some("roll"),
        }
    }

    /// Nothing is hidden, and the news of each roll has the trail in it.
    fn moment(&self, _: &Scene<'_, AnimalTrail>) -> Moment {
        Moment {
            is_private: false,
            redraws: &[],
            ..Moment::default()
        }
    }

    fn draw(&self, scene: &Scene<'_, AnimalTrail>, page: &mut Page) {
        let features = scene.rules.settings().features.map(|feature| {
            let name = feature.name().to_lowercase();
            format!("{} {name} {:+}", feature.letter(), feature.steps())
        });
        page.say(Tone::Faint.text(format!("S start, F finish, {}", features.join(", "))));
        draw_race(&scene.view, page);
    }

    fn tell(&self, scene: &Scene<'_, AnimalTrail>, news: &News<'_, AnimalTrail>, page: &mut Page) {
        let is_a_turn = |event| matches!(event, &Event::Rolled { .. } | &Event::Resigned { .. });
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

    fn verdict(&self, scene: &Scene<'_, AnimalTrail>, outcome: Outcome) -> String {
        match outcome.winner().and_then(|seat| scene.rules.name(seat)) {
            Some(name) => format!("{name} wins!"),
            None => "It is a draw.".into(),
        }
    }

    fn prompt(&self, scene: &Scene<'_, AnimalTrail>, seat: Seat) -> Prompt {
        let name = scene.rules.name(seat).map_or("Somebody", |it| it.as_str());
        Prompt::new(format!("{name}, press Enter to roll"))
    }

    fn read(
        &self,
        _: &Scene<'_, AnimalTrail>,
        _: Seat,
        line: &str,
    ) -> Result<Reading<AnimalTrail>, TalkError> {
        match plain(line).as_str() {
            "r" | "roll" => Ok(Reading::Send(Command::Roll)),
            _ => Err(TalkError::not_a_command(line, &["roll"], "`roll`")),
        }
    }

    fn odds(&self, scene: &Scene<'_, AnimalTrail>, _: Seat, _: &str) -> Result<Page, TalkError> {
        let odds = RaceOdds::new(&scene.view).map_err(TalkError::unusable)?;
        let mut page = Page::default();
        let wins = Seat::all(2).zip(scene.view.players());
        let wins = wins.map(|(seat, player)| (format!("{} wins", player.name()), odds.win(seat)));
        for (result, chance) in wins.chain([("A draw".into(), odds.draw())]) {
            page.draw(
                Text::from(format!("  {result}")).padded(27) + format!(" {:>6}", percent(chance)),
            );
        }
        let rolls = odds.expected_turns();
        page.say(format!("On average the race takes {rolls:.1} more rolls."));
        Ok(page)
    }
}

fn introduce(rules: &Rules, page: &mut Page) {
    page.say(format!(
        "Race along the trail with a die of {} sides, scoring for the animals that you sight. \
             The first to finish gets {} points and ends the game, and the higher score wins.",
        rules.dice().sides(),
        rules.settings().finishing_bonus,
    ));
}

fn explain(rules: &Rules, page: &mut Page) {
    let animals = rules.settings().animals.iter();
    let animals = animals.map(|animal| format!("{} {:+}", animal.name(), animal.points()));
    page.say(format!(
        "After each roll you sight one animal with a chance of {}, each as likely as another: {}.",
        rules.settings().sighting_chance,
        all_of(animals),
    ));
    page.say(
        "If you land on a feature you make its move, and nothing more happens where that ends. \
             The finish needs no exact roll. Equal scores are a draw.",
    );
}

/// Draws the trail, and each player's position and score.
fn draw_race(view: &View<'_>, page: &mut Page) {
    let toned = |symbol: char| match MARKS.iter().find(|&&(_, mark)| mark == symbol) {
        Some(&(seat, _)) => Tone::StrongSeat(seat).text(symbol),
        None => symbol.into(),
    };
    page.draw(Text::from_iter(view.board().to_string().chars().map(toned)));
    let standings = MARKS
        .iter()
        .zip(view.players())
        .map(|(&(_, mark), player)| {
            let (name, cell, score) = (player.name(), player.position(), player.score());
            toned(mark) + format!(" {name}: cell {cell}, score {score}")
        });
    page.say(Text::join(standings, " | "));
}
