//! Classic Risk by typed lines.

mod cards;
mod guide;
mod prompts;
mod teams;

use tabletop_kit::talk::{Guide, Moment, News, Page, Prompt, Scene, Talk, TalkError};
use tabletop_kit::{Message, Notation, Outcome, Seat, msg};

use super::commands::{self, OwnVerbs};
use super::rule_set::Read;
use super::{board, look, news, odds};
use crate::RiskView;
use crate::classic::{Classic, Command, Goal, Phase, Sets, View};
use crate::wording::territory_name;

pub(crate) struct ClassicTalk;

impl Talk<Classic> for ClassicTalk {
    fn guide(&self, scene: &Scene<'_, Classic>) -> Guide {
        guide::of(scene)
    }

    fn moment(&self, scene: &Scene<'_, Classic>) -> Moment {
        Moment {
            is_private: is_private(&scene.view),
            phase: phase(&scene.view),
            redraws: board::redraws(scene),
        }
    }

    fn draw(&self, scene: &Scene<'_, Classic>, page: &mut Page) {
        board::draw(scene, page);
        draw_footer(scene, page);
        look::tell_missions(scene, page);
    }

    fn standing(&self, scene: &Scene<'_, Classic>, page: &mut Page) {
        board::tell_sides(scene, page);
        draw_footer(scene, page);
        cards::tell_value(&scene.view, page);
        look::tell_missions(scene, page);
    }

    fn tell(&self, scene: &Scene<'_, Classic>, news: &News<'_, Classic>, page: &mut Page) {
        news::tell(scene, news, page);
    }

    fn verdict(&self, scene: &Scene<'_, Classic>, outcome: Outcome) -> Message {
        teams::verdict(scene, outcome).unwrap_or_else(|| scene.verdict(outcome))
    }

    fn prompt(&self, scene: &Scene<'_, Classic>, seat: Seat) -> Prompt {
        let view = &scene.view;
        Prompt {
            brief: scene.page_of(|page| match view.phase() {
                _ if view.may_attack() => look::brief_attacker(scene, page),
                Phase::Fortify => look::tell_spare(scene, page),
                _ => cards::offer_trade(view, page),
            }),
            question: scene.address(seat, prompts::task(view, seat)),
            is_aside: look::is_defending(view),
        }
    }

    fn read(&self, scene: &Scene<'_, Classic>, seat: Seat, line: &str) -> Read<Classic> {
        let own = OwnVerbs {
            all: guide::verbs(scene.rules),
            implied: prompts::implied_verb(&scene.view),
            read: prompts::read,
        };
        commands::read(scene, seat, line, &own)
    }

    fn hint(&self, scene: &Scene<'_, Classic>, command: Command) -> Option<Message> {
        prompts::hint(scene.rules.map(), command)
    }

    fn odds(&self, scene: &Scene<'_, Classic>, _: Seat, about: &str) -> Result<Page, TalkError> {
        let of_defences = prompts::defence_odds(scene);
        match (Classic::parse_command(scene.rules, about), of_defences) {
            (Ok(Command::Attack { from, to, .. }), _) => odds::in_short(scene, from, to),
            (Ok(_), page) => Ok(page.unwrap_or_default()),
            (Err(_), Some(page)) if about.is_empty() => Ok(page),
            (Err(_), _) => odds::tell(scene, about),
        }
    }
}

/// Nobody has a card while setting up, when the seats change with every army.
fn is_private(view: &View<'_>) -> bool {
    match (view.rules().settings().goal, view.phase()) {
        _ if view.rules().settings().fog => true,
        (_, Phase::Draft) => false,
        (Goal::Missions, _) | (_, Phase::ChooseCapital) => true,
        (Goal::World, _) if view.rules().settings().sets == Sets::None => false,
        _ => view.turn() > 0,
    }
}

/// The part of a turn that `auto` plays.
fn phase(view: &View<'_>) -> &'static str {
    match view.phase() {
        Phase::Draft => "draft",
        Phase::ChooseCapital => "capital",
        Phase::Attack | Phase::MoveIn { .. } | Phase::Fortify => "attack",
        Phase::Defend { .. } => "defend",
        _ => "place",
    }
}

/// What stands under the board: the round, the teams, the capitals and the cards.
fn draw_footer(scene: &Scene<'_, Classic>, page: &mut Page) {
    if let Some((round, last)) = scene.view.round().zip(scene.rules.settings().last_round) {
        page.say(msg!("Round {round} of {last}.", round, last));
    }
    teams::tell(scene, page);
    tell_capitals(scene, page);
    cards::tell_hand(scene, page);
}

/// Gives the capitals that the viewer knows, who holds them, and how near the viewer is to winning.
fn tell_capitals(scene: &Scene<'_, Classic>, page: &mut Page) {
    let view = &scene.view;
    let entry = |seat: Seat| {
        let capital = view.capital(seat)?;
        let land = territory_name(view.map(), capital);
        let owner = view.owner(capital).filter(|&owner| owner != seat);
        Some(match owner.map(|owner| look::holder(scene, owner)) {
            _ if !view.is_seen(capital) => msg!("{land} for {seat} (unseen)", land, seat),
            None => msg!("{land} for {seat}", land, seat),
            Some(whose) => msg!("{land} for {seat} (now {whose})", land, seat, whose),
        })
    };
    let capitals = Vec::from_iter(scene.players.seats().filter_map(entry));
    if !capitals.is_empty() {
        page.say(msg!(
            "Capitals (*): {list}.",
            list = Message::all_of(capitals)
        ));
    }
    if let Some(progress) = scene
        .viewer
        .seat()
        .and_then(|seat| view.capital_progress(seat))
    {
        page.say(msg!("You hold {progress}.", progress));
    }
}
