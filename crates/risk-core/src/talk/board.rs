//! The whole position: the map, and what each seat holds.

use tabletop_kit::talk::{Cue, Page, Scene, Text, Tone};
use tabletop_kit::{GameView, Message, Seat, msg};

use super::rule_set::RiskRuleSet;
use super::{look, world};
use crate::view::holdings;
use crate::wording::{count_cards, neutral_army, region_name, territory_name};
use crate::{RiskView, Standing, Territory};

/// A longer name than this does not get a wider column, and only pushes its own row along.
const WIDEST_NAME: usize = 26;

/// A table of more territories than this is too long to draw after every command.
const SHORT_TABLE: usize = 16;

/// When the board is drawn again. It waits while a battle goes on, so that the dice stay in sight,
/// and a long table waits for the next turn.
pub(super) fn redraws<G: RiskRuleSet>(scene: &Scene<'_, G>) -> &'static [Cue] {
    let (view, map) = (&scene.view, scene.view.map());
    let is_short = map.is_classic() || map.territory_count() <= SHORT_TABLE;
    let is_fighting = look::latest_battle(scene).or(view.open_battle()).is_some();
    match (is_fighting, is_short) {
        _ if view.status().is_over() => Cue::ALL,
        (true, _) => &[Cue::NewViewer],
        (false, false) => &[Cue::NewViewer, Cue::Played],
        (false, true) => Cue::ALL,
    }
}

/// Draws the map, and sums up each side.
pub(super) fn draw<G: RiskRuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    let garrison = |territory| garrison(scene, territory);
    if scene.view.map().is_classic() && scene.columns >= world::WIDTH {
        world::draw(&scene.view, garrison, page);
    } else {
        draw_table(&scene.view, garrison, page);
    }
    let is_mixed = |it| scene.view.army(it).only_soldiers().is_none();
    if scene.view.map().territories().any(is_mixed) {
        page.say(Tone::Faint.of(msg!("A + after the units marks cavalry or cannons.")));
    }
    if scene.players.seats().any(|it| scene.view.is_partner(it)) {
        page.say(Tone::Faint.of(msg!("( ) marks a partner's territory.")));
    }
    if scene.view.is_fogged() {
        page.say(Tone::Faint.of(msg!("A ? marks what the fog hides.")));
    }
    draw_seats(scene, page);
}

/// Draws any map as a table by region. `garrison` gives what stands on a territory.
fn draw_table(
    view: &impl RiskView,
    garrison: impl Fn(Territory) -> (Tone, String),
    page: &mut Page,
) {
    let map = view.map();
    let name = |territory| territory_name(map, territory);
    let headings = [
        msg!("Territory"),
        msg!("Seat:units"),
        msg!("Borders ([ ] is yours)"),
    ];
    let [names, garrisons, borders] = headings.map(|heading| page.text(Tone::Faint.of(heading)));
    let widest = map
        .territories()
        .map(|it| page.text(name(it)).width())
        .max();
    let widths = [
        widest.unwrap_or(0).min(WIDEST_NAME).max(names.width()),
        garrisons.width(),
    ];
    let columns = |name: Text, garrison: Text| {
        Text::from("  ") + name.padded(widths[0]) + "  " + garrison.padded(widths[1]) + "  "
    };
    page.draw(columns(names, garrisons) + borders);
    for region in map.regions() {
        let bonus = format!(" {:+}", view.region_bonus(region));
        page.say(Tone::Strong.of(page.text(region_name(map, region)) + bonus));
        for &territory in map.territories_in(region) {
            let (tone, text) = garrison(territory);
            let margin = if text.starts_with(['[', '(']) {
                ""
            } else {
                " "
            };
            let head = columns(
                page.text(name(territory)),
                Text::from(margin) + tone.text(text),
            );
            let neighbours = map.neighbours(territory).iter().map(|&it| name(it));
            page.hang(head, Message::list(neighbours));
        }
    }
}

/// What each side holds, a line each.
pub(super) fn tell_sides<G: RiskRuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    let board = scene.view.board();
    for seat in board.sides() {
        let mut holdings = vec![holdings(&scene.view, seat)];
        if let n @ 1.. = board.reserve(seat) {
            holdings.push(msg!("{n} to place", n));
        }
        let (who, what) = (label(scene, seat), with_notes(scene, seat, holdings));
        page.say(msg!("{Who}: {what}.", who, what));
    }
}

/// A side with its player, in its colour, such as `seat 2 (rush)`.
pub(super) fn label<G: RiskRuleSet>(scene: &Scene<'_, G>, seat: Seat) -> Message {
    Tone::Seat(seat).of(match scene.view.board().is_neutral(seat) {
        true => neutral_army(),
        false => scene.label(seat),
    })
}

/// A side's number, or a letter for the neutral army.
fn mark<G: RiskRuleSet>(scene: &Scene<'_, G>, seat: Seat) -> String {
    match scene.view.board().is_neutral(seat) {
        true => scene.say(msg!("mark of the neutral army" => "n")),
        false => seat.to_string(),
    }
}

/// A territory's owner and units as `2:14`, with `+` if they are not all soldiers, `*` on a
/// capital, and in brackets if they are the viewer's or a partner's.
fn garrison<G: RiskRuleSet>(scene: &Scene<'_, G>, territory: Territory) -> (Tone, String) {
    let view = &scene.view;
    if !view.is_seen(territory) {
        return (Tone::Faint, "?".to_owned());
    }
    let Some(owner) = view.board().owner(territory) else {
        return (Tone::Plain, scene.say(msg!("free")));
    };
    let count = match view.army(territory).total() {
        total @ ..10_000 => total.to_string(),
        total => format!("{}k", total / 1000),
    };
    let mixed = view.army(territory).only_soldiers().map_or("+", |_| "");
    let capital = look::capital_of(view, territory).map_or("", |_| "*");
    let text = format!("{}:{count}{mixed}{capital}", mark(scene, owner));
    if scene.is_viewer(owner) {
        (Tone::StrongSeat(owner), format!("[{text}]"))
    } else if view.is_partner(owner) {
        (Tone::Seat(owner), format!("({text})"))
    } else {
        (Tone::Seat(owner), text)
    }
}

/// Sums up each side, on as few lines as fit.
fn draw_seats<G: RiskRuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    let (mut line, mut joint) = (page.text(Tone::Faint.of(msg!("Territories/units:"))), " ");
    for entry in scene.view.board().sides().map(|seat| summary(scene, seat)) {
        if line.width() + joint.len() + entry.width() > scene.columns {
            page.draw(std::mem::replace(&mut line, entry));
        } else {
            line += Text::from(joint) + entry;
        }
        joint = " | ";
    }
    page.draw(line);
}

fn summary<G: RiskRuleSet>(scene: &Scene<'_, G>, seat: Seat) -> Text {
    let (view, board) = (&scene.view, scene.view.board());
    let holdings = match view.knows_totals(seat) {
        true => format!("{}/{}", board.territory_count(seat), board.unit_count(seat)),
        false => "?/?".to_owned(),
    };
    let player = match scene.players.bot(seat) {
        _ if board.is_neutral(seat) => neutral_army(),
        _ if scene.is_viewer(seat) => msg!("you"),
        Some(bot) => bot.into(),
        None => msg!("human"),
    };
    let player = scene.say(Message::seat_or(seat, player));
    let who = Tone::Seat(seat).text(format!("{} {player}", mark(scene, seat)));
    who + " " + scene.text(with_notes(scene, seat, vec![holdings.into()]))
}

/// A side's `holdings` with what else there is to say of it, or only that it is out.
fn with_notes<G: RiskRuleSet>(
    scene: &Scene<'_, G>,
    seat: Seat,
    mut holdings: Vec<Message>,
) -> Message {
    if let size @ 1.. = scene.view.hand_size(seat) {
        holdings.push(count_cards(size as u32));
    }
    match scene.view.board().standing(seat) {
        Some(Standing::Playing | Standing::Neutral) => {}
        Some(Standing::Resigned) => holdings.push(msg!("resigned")),
        _ => return msg!("out"),
    }
    Message::list(holdings)
}
