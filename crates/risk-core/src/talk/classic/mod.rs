//! What is particular to the boxed game.

mod capitals;
mod cards;
mod defence;
mod events;
mod help;
mod prompts;
mod rules;

use tabletop_kit::Seat;
use tabletop_kit::talk::words::counted;
use tabletop_kit::talk::{Page, Scene, TalkError};

use super::look;
use super::rule_set::{EventKind, Read, RuleSet};
use crate::classic::{Classic, Command, Event, Goal, Phase, Rules, Sets, View};
use crate::{Army, Map, Territory};

impl RuleSet for Classic {
    fn map(rules: &Rules) -> &Map {
        rules.map()
    }

    fn introduction(rules: &Rules) -> String {
        rules::introduction(rules)
    }

    fn explain(rules: &Rules, page: &mut Page) {
        rules::explain(rules, page);
    }

    fn help(rules: &Rules) -> [Vec<(&'static str, &'static str)>; 2] {
        help::forms(rules)
    }

    fn verbs(rules: &Rules) -> Vec<&'static str> {
        help::verbs(rules)
    }

    fn describe(units: Army) -> String {
        armies(units.total())
    }

    fn check_kinds(units: Army) -> Result<Army, TalkError> {
        let refusal = || TalkError::unusable("these rules have only armies: give just a number");
        units.only_soldiers().map(|_| units).ok_or_else(refusal)
    }

    /// Nobody has a card while setting up, when the seats change with every army.
    fn is_private(view: &View<'_>) -> bool {
        match (view.rules().settings().goal, view.phase()) {
            (_, Phase::Draft) => false,
            (Goal::Missions, _) | (_, Phase::ChooseCapital) => true,
            (Goal::World, _) if view.rules().settings().sets == Sets::None => false,
            _ => view.turn() > 0,
        }
    }

    fn phase(view: &View<'_>) -> &'static str {
        match view.phase() {
            Phase::Draft => "draft",
            Phase::ChooseCapital => "capital",
            Phase::Attack | Phase::MoveIn { .. } | Phase::Fortify => "attack",
            Phase::Defend { .. } => "defend",
            _ => "place",
        }
    }

    fn open_battle(view: &View<'_>) -> Option<(Territory, Territory)> {
        match view.phase() {
            Phase::MoveIn { from, to, .. } | Phase::Defend { from, to, .. } => Some((from, to)),
            _ => None,
        }
    }

    fn is_defending(view: &View<'_>) -> bool {
        defence::attack_on_viewer(view).is_some()
    }

    fn odds_of_answers(view: &View<'_>) -> Option<Page> {
        defence::odds(view)
    }

    fn battle_of(command: Command) -> Option<(Territory, Territory)> {
        match command {
            Command::Attack { from, to, .. } => Some((from, to)),
            _ => None,
        }
    }

    fn capital_of(view: &View<'_>, territory: Territory) -> Option<Seat> {
        Seat::all(view.rules().seat_count()).find(|&seat| view.capital(seat) == Some(territory))
    }

    fn event_kind(event: Event) -> EventKind {
        events::kind(event)
    }

    fn seat_note(view: &View<'_>, seat: Seat) -> String {
        match view.hand_size(seat) {
            0 => String::new(),
            size => format!(", {}", counted(size, "card", "cards")),
        }
    }

    fn draw_footer(scene: &Scene<'_, Self>, page: &mut Page) {
        if let Some((round, last)) = scene.view.round().zip(scene.rules.settings().last_round) {
            page.say(format!("Round {round} of {last}."));
        }
        capitals::tell(scene, page);
        cards::tell_hand(scene, page);
    }

    fn tell_set_value(view: &View<'_>, page: &mut Page) {
        cards::tell_value(view, page);
    }

    fn show_cards(scene: &Scene<'_, Self>, page: &mut Page) {
        cards::show(scene, page);
    }

    fn brief(scene: &Scene<'_, Self>, page: &mut Page) {
        match scene.view.phase() {
            Phase::Fortify => look::tell_spare(scene, page),
            _ => cards::offer_trade(&scene.view, page),
        }
    }

    fn task(view: &View<'_>, seat: Seat) -> String {
        prompts::task(view, seat)
    }

    fn implied_verb(view: &View<'_>) -> Option<(&'static str, &'static str)> {
        prompts::implied_verb(view)
    }

    fn read(scene: &Scene<'_, Self>, verb: &str, rest: &str) -> Option<Read<Self>> {
        prompts::read(scene, verb, rest)
    }
}

fn armies(count: u32) -> String {
    counted(count, "army", "armies")
}
