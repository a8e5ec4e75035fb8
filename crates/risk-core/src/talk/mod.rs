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
    fn title(&self) -> &'static str {
        "Risk"
    }

    fn introduce(&self, rules: &G::Rules, page: &mut Page) {
        page.say(G::introduction(rules));
        page.say("A territory goes by the start of its name.");
    }

    fn explain(&self, rules: &G::Rules, page: &mut Page) {
        G::explain(rules, page);
    }

    fn forms(&self, rules: &G::Rules) -> Vec<(String, String)> {
        commands::help::<G>(rules)
    }

    fn verbs(&self, rules: &G::Rules) -> Vec<&'static str> {
        commands::verbs::<G>(rules)
    }

    fn names(&self, rules: &G::Rules) -> Vec<String> {
        let map = G::map(rules);
        map.territories().map(|it| map.name(it).into()).collect()
    }

    fn is_private(&self, view: &G::View<'_>) -> bool {
        G::is_private(view)
    }

    fn is_aside(&self, view: &G::View<'_>) -> bool {
        G::is_defending(view)
    }

    fn phase(&self, view: &G::View<'_>) -> &'static str {
        G::phase(view)
    }

    fn draw(&self, scene: &Scene<'_, G>, page: &mut Page) {
        board::draw(scene, page);
    }

    fn standing(&self, scene: &Scene<'_, G>, page: &mut Page) {
        board::tell_standing(scene, page);
    }

    /// The board waits while a battle goes on, so that the dice stay in sight, and a long table
    /// waits for the next turn.
    fn redraws(&self, scene: &Scene<'_, G>, cue: Cue) -> bool {
        let (view, map) = (&scene.view, scene.view.map());
        let is_short = map.is_classic() || map.territory_count() <= SHORT_TABLE;
        let latest = scene.latest_events().next().map(G::event_kind);
        let is_fighting =
            matches!(latest, Some(EventKind::Fought { .. })) || G::open_battle(view).is_some();
        match cue {
            _ if view.status().outcome().is_some() => true,
            Cue::NewViewer => true,
            Cue::Typed => is_short && !is_fighting,
            _ => !is_fighting,
        }
    }

    fn tell(&self, scene: &Scene<'_, G>, news: &News<'_, G>, page: &mut Page) {
        news::tell(scene, news, page);
    }

    fn brief(&self, scene: &Scene<'_, G>, _: Seat, page: &mut Page) {
        match scene.latest_events().next().map(G::event_kind) {
            _ if !scene.view.may_attack() => G::brief(scene, page),
            Some(EventKind::Fought { from, to, .. }) => look::tell_front(scene, from, to, page),
            _ => look::tell_spare(scene, page),
        }
    }

    fn question(&self, scene: &Scene<'_, G>, seat: Seat) -> String {
        scene.address(seat, &G::task(&scene.view, seat))
    }

    fn read(&self, scene: &Scene<'_, G>, seat: Seat, line: &str) -> Result<Reading<G>, TalkError> {
        commands::read(scene, seat, line)
    }

    fn odds(
        &self,
        scene: &Scene<'_, G>,
        _: Seat,
        about: &str,
        page: &mut Page,
    ) -> Result<(), TalkError> {
        match G::odds_of_answers(&scene.view).filter(|_| about.is_empty()) {
            Some(answers) => page.append(answers),
            None => odds::tell(scene, about, page)?,
        }
        Ok(())
    }

    fn odds_of(
        &self,
        scene: &Scene<'_, G>,
        _: Seat,
        command: G::Command,
        page: &mut Page,
    ) -> Result<(), TalkError> {
        match G::battle_of(command) {
            Some((from, to)) => page.say(odds::in_short(&scene.view, from, to)?),
            None => page.append(G::odds_of_answers(&scene.view).unwrap_or_default()),
        }
        Ok(())
    }
}
