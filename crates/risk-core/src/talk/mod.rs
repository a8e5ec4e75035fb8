//! Both rule sets by typed lines.
//!
//! All that they have in common is written once, for any [`RuleSet`].

mod amount;
mod board;
mod classic;
mod commands;
mod grammar;
mod look;
mod map;
mod missions;
mod names;
mod news;
mod odds;
mod rule_set;
mod rules;
mod split;
mod table;
mod world;

pub use tabletop_kit::talk::*;

use tabletop_kit::{GameView, Seat};

use self::rule_set::{EventKind, RuleSet};
use crate::RiskView;

/// A table of more territories than this is too long to draw after every command.
const SHORT_TABLE: usize = 16;

pub(crate) struct RiskTalk;

impl<G: RuleSet> Talk<G> for RiskTalk {
    fn guide(&self, rules: &G::Rules) -> Guide {
        let map = G::map(rules);
        Guide {
            title: "Risk",
            introduction: Page::of(|page| introduce::<G>(rules, page)),
            explanation: Page::of(|page| G::explain(rules, page)),
            vocabulary: Vocabulary {
                forms: commands::help::<G>(rules),
                verbs: commands::verbs::<G>(rules),
                names: map.territories().map(|it| map.name(it).into()).collect(),
            },
            empty_line: None,
        }
    }

    /// The board waits while a battle goes on, so that the dice stay in sight, and a long table
    /// waits for the next turn.
    fn moment(&self, scene: &Scene<'_, G>) -> Moment {
        let (view, map) = (&scene.view, scene.view.map());
        let is_short = map.is_classic() || map.territory_count() <= SHORT_TABLE;
        let latest = scene.latest_events().next().map(G::event_kind);
        let is_fighting =
            matches!(latest, Some(EventKind::Fought { .. })) || G::open_battle(view).is_some();
        let redraws = match (is_fighting, is_short) {
            _ if view.status().is_over() => Cue::ALL,
            (true, _) => &[Cue::NewViewer],
            (false, false) => &[Cue::NewViewer, Cue::Played],
            (false, true) => Cue::ALL,
        };
        Moment {
            is_private: G::is_private(view),
            phase: G::phase(view),
            redraws,
        }
    }

    fn draw(&self, scene: &Scene<'_, G>, page: &mut Page) {
        board::draw(scene, page);
    }

    fn standing(&self, scene: &Scene<'_, G>, page: &mut Page) {
        board::tell_standing(scene, page);
    }

    fn tell(&self, scene: &Scene<'_, G>, news: &News<'_, G>, page: &mut Page) {
        news::tell(scene, news, page);
    }

    fn prompt(&self, scene: &Scene<'_, G>, seat: Seat) -> Prompt {
        Prompt {
            brief: Page::of(|page| brief(scene, page)),
            question: scene.address(seat, &G::task(&scene.view, seat)),
            is_aside: G::is_defending(&scene.view),
        }
    }

    fn read(&self, scene: &Scene<'_, G>, seat: Seat, line: &str) -> Result<Reading<G>, TalkError> {
        commands::read(scene, seat, line)
    }

    fn odds(&self, scene: &Scene<'_, G>, _: Seat, about: &str) -> Result<Page, TalkError> {
        let (mut page, answers) = (Page::default(), G::odds_of_answers(&scene.view));
        match G::parse_command(scene.rules, about).map(G::battle_of) {
            Ok(Some((from, to))) => page.say(odds::in_short(&scene.view, from, to)?),
            Ok(None) => page.append(answers.unwrap_or_default()),
            Err(_) => match answers.filter(|_| about.is_empty()) {
                Some(answers) => page.append(answers),
                None => odds::tell(scene, about, &mut page)?,
            },
        }
        Ok(page)
    }
}

fn introduce<G: RuleSet>(rules: &G::Rules, page: &mut Page) {
    page.say(G::introduction(rules));
    page.say("A territory goes by the start of its name.");
}

/// What a seat needs to know to choose.
fn brief<G: RuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    match scene.latest_events().next().map(G::event_kind) {
        _ if !scene.view.may_attack() => G::brief(scene, page),
        Some(EventKind::Fought { from, to, .. }) => look::tell_front(scene, from, to, page),
        _ => look::tell_spare(scene, page),
    }
}
