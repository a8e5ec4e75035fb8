//! The game by typed lines, and the kit's types for that.

pub use tabletop_kit::talk::*;
use tabletop_kit::{Message, msg};

use self::typed::plain;
use self::words::percent;
use crate::odds::RaceOdds;
use crate::{AnimalTrail, Command, Event, Outcome, Rules, Seat, View};

/// The letter of each seat on the trail.
const MARKS: [(Seat, char); 2] = [(Seat::FIRST, 'H'), (Seat::SECOND, 'C')];

/// The languages that are built into this crate.
pub fn translations() -> &'static tabletop_kit::Translations {
    tabletop_kit::translations!()
}

pub(crate) struct TrailTalk;

impl Talk<AnimalTrail> for TrailTalk {
    fn guide(&self, scene: &Scene<'_, AnimalTrail>) -> Guide {
        Guide {
            title: msg!("Animal Trail"),
            introduction: scene.page_of(|page| introduce(scene.rules, page)),
            explanation: scene.page_of(|page| explain(scene.rules, page)),
            vocabulary: Vocabulary {
                forms: vec![(msg!("Enter, or roll"), msg!("roll the die"))],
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
            let (steps, feature) = (format!("{:+}", feature.steps()), feature.kind());
            msg!(
                "{letter} {feature} {steps}",
                letter = feature.letter(),
                feature,
                steps
            )
        });
        let key = [msg!("S start"), msg!("F finish")]
            .into_iter()
            .chain(features);
        page.say(Tone::Faint.of(Message::list(key)));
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
                page.say(scene.message(event));
            }
        }
        draw_race(&scene.view, page);
    }

    fn verdict(&self, scene: &Scene<'_, AnimalTrail>, outcome: Outcome) -> Message {
        match outcome {
            Outcome::Win(seat) => msg!("{Who} wins!", who = scene.rules.who(seat)),
            Outcome::Draw => msg!("It is a draw."),
        }
    }

    fn prompt(&self, scene: &Scene<'_, AnimalTrail>, seat: Seat) -> Prompt {
        Prompt::new(scene.say(msg!(
            "{Who}, press Enter to roll",
            who = scene.rules.who(seat)
        )))
    }

    fn read(
        &self,
        _: &Scene<'_, AnimalTrail>,
        _: Seat,
        line: &str,
    ) -> Result<Reading<AnimalTrail>, TalkError> {
        match plain(line).as_str() {
            "r" | "roll" => Ok(Reading::Send(Command::Roll)),
            _ => Err(TalkError::not_a_command(line, &["roll"], msg!("`roll`"))),
        }
    }

    fn odds(&self, scene: &Scene<'_, AnimalTrail>, _: Seat, _: &str) -> Result<Page, TalkError> {
        let odds = RaceOdds::new(&scene.view).map_err(TalkError::unusable)?;
        let mut page = scene.page();
        let wins = |seat| {
            (
                msg!("{Who} wins", who = scene.rules.who(seat)),
                odds.win(seat),
            )
        };
        for (result, chance) in Seat::all(2)
            .map(wins)
            .chain([(msg!("A draw"), odds.draw())])
        {
            let chance = format!(" {:>6}", percent(chance));
            page.draw(Text::from("  ") + scene.text(result).padded(25) + chance);
        }
        let rolls = format!("{:.1}", odds.expected_turns());
        page.say(msg!("On average the race takes {rolls} more rolls.", rolls));
        Ok(page)
    }
}

fn introduce(rules: &Rules, page: &mut Page) {
    page.say(msg!(
        "Race along the trail with a die of {sides} sides, scoring for the animals that you sight. \
         The first to finish gets {bonus} points and ends the game, and the higher score wins.",
        sides = rules.dice().sides(),
        bonus = rules.settings().finishing_bonus,
    ));
}

fn explain(rules: &Rules, page: &mut Page) {
    let animals = rules.settings().animals.iter();
    let animals = animals.map(|animal| {
        msg!(
            "{animal} {points}",
            animal,
            points = format!("{:+}", animal.points())
        )
    });
    page.say(msg!(
        "After each roll you sight one animal with a chance of {chance}, each as likely as another: {animals}.",
        chance = rules.settings().sighting_chance.to_string(),
        animals = Message::all_of(animals),
    ));
    page.say(msg!(
        "If you land on a feature you make its move, and nothing more happens where that ends. \
         The finish needs no exact roll. Equal scores are a draw."
    ));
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
        .map(|(&(seat, mark), player)| {
            let (who, cell, score) = (view.rules().who(seat), player.position(), player.score());
            page.text(msg!(
                "{mark} {Who}: cell {cell}, score {score}",
                mark = toned(mark),
                who,
                cell,
                score
            ))
        });
    page.say(Text::join(standings, " | "));
}
