//! The whole position: the map, and what each seat holds.

use tabletop_kit::talk::words::{capitalised, counted};
use tabletop_kit::talk::{Cue, Page, Scene, Text, Tone};
use tabletop_kit::{GameView, Seat};

use super::rule_set::RiskRuleSet;
use super::{look, world};
use crate::{MAX_SEATS, RiskView, Standing, Territory};

/// A longer name than this does not get a wider column, and only pushes its own row along.
const WIDEST_NAME: usize = 26;
const HEADINGS: [&str; 3] = ["Territory", "Seat:units", "Borders ([ ] is yours)"];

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
    draw_seats(scene, page);
}

/// Draws any map as a table by region. `garrison` gives what stands on a territory.
fn draw_table(
    view: &impl RiskView,
    garrison: impl Fn(Territory) -> (Tone, String),
    page: &mut Page,
) {
    let map = view.map();
    let name = |territory| Text::from(map.name(territory));
    let widest = map.territories().map(|it| name(it).width()).max();
    let widest = widest.unwrap_or(0).clamp(HEADINGS[0].len(), WIDEST_NAME);
    let columns = |name: Text, garrison: Text| {
        Text::from("  ") + name.padded(widest) + "  " + garrison.padded(HEADINGS[1].len()) + "  "
    };
    let [names, garrisons, borders] = HEADINGS.map(|heading| Tone::Faint.text(heading));
    page.draw(columns(names, garrisons) + borders);
    for region in map.regions() {
        let (title, bonus) = (map.region_name(region), view.region_bonus(region));
        page.say(Tone::Strong.text(format!("{title} {bonus:+}")));
        for &territory in map.territories_in(region) {
            let (tone, text) = garrison(territory);
            let margin = if text.starts_with('[') { "" } else { " " };
            let head = columns(name(territory), Text::from(margin) + tone.text(text));
            let neighbours = map.neighbours(territory).iter().map(|&it| map.name(it));
            page.hang(head, Vec::from_iter(neighbours).join(", "));
        }
    }
}

/// What each side holds, a line each.
pub(super) fn tell_sides<G: RiskRuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    let board = scene.view.board();
    for seat in sides(&scene.view) {
        let territories = counted(board.territory_count(seat), "territory", "territories");
        let units = counted(board.unit_count(seat), "unit", "units");
        let holdings = match board.reserve(seat) {
            0 => format!("{territories}, {units}"),
            reserve => format!("{territories}, {units}, {reserve} to place"),
        };
        let who = Tone::Seat(seat).text(capitalised(label(scene, seat)));
        page.say(who + ": " + with_notes(scene, seat, holdings) + ".");
    }
}

/// A side with its player, such as `seat 2 (rush)`.
pub(super) fn label<G: RiskRuleSet>(scene: &Scene<'_, G>, seat: Seat) -> String {
    if look::is_neutral(&scene.view, seat) {
        "the neutral side".into()
    } else {
        scene.say(scene.label(seat))
    }
}

/// The seats, and any neutral side.
fn sides(view: &impl RiskView) -> impl Iterator<Item = Seat> {
    Seat::all(MAX_SEATS).filter(|&seat| view.board().standing(seat).is_some())
}

/// A side's number, or `n` for the neutral one.
fn mark(view: &impl RiskView, seat: Seat) -> String {
    if look::is_neutral(view, seat) {
        "n".into()
    } else {
        seat.to_string()
    }
}

/// A territory's owner and units as `2:14`, with `+` if they are not all soldiers, `*` on a
/// capital, and in brackets if they are the viewer's.
fn garrison<G: RiskRuleSet>(scene: &Scene<'_, G>, territory: Territory) -> (Tone, String) {
    let view = &scene.view;
    let Some(owner) = view.board().owner(territory) else {
        return (Tone::Plain, "free".into());
    };
    let count = match view.army(territory).total() {
        total @ ..10_000 => total.to_string(),
        total => format!("{}k", total / 1000),
    };
    let mixed = view.army(territory).only_soldiers().map_or("+", |_| "");
    let capital = look::capital_of(view, territory).map_or("", |_| "*");
    let text = format!("{}:{count}{mixed}{capital}", mark(view, owner));
    if scene.is_viewer(owner) {
        (Tone::StrongSeat(owner), format!("[{text}]"))
    } else {
        (Tone::Seat(owner), text)
    }
}

/// Sums up each side, on as few lines as fit.
fn draw_seats<G: RiskRuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    let (mut line, mut joint) = (Tone::Faint.text("Territories/units:"), " ");
    for entry in sides(&scene.view).map(|seat| summary(scene, seat)) {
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
    let holdings = format!("{}/{}", board.territory_count(seat), board.unit_count(seat));
    let player = match seat {
        _ if look::is_neutral(view, seat) => "neutral",
        _ if scene.is_viewer(seat) => "you",
        _ => scene.players.bot(seat).unwrap_or("human"),
    };
    let who = Tone::Seat(seat).text(format!("{} {player}", mark(view, seat)));
    who + " " + with_notes(scene, seat, holdings)
}

/// A side's `holdings` with what else there is to say of it, or only that it is out.
fn with_notes<G: RiskRuleSet>(scene: &Scene<'_, G>, seat: Seat, holdings: String) -> String {
    let holdings = match scene.view.hand_size(seat) {
        0 => holdings,
        size => format!("{holdings}, {}", counted(size, "card", "cards")),
    };
    match scene.view.board().standing(seat) {
        Some(Standing::Playing | Standing::Neutral) => holdings,
        Some(Standing::Resigned) => holdings + ", resigned",
        _ => "out".into(),
    }
}
