//! The whole position: the map, and what each seat holds.

use tabletop_kit::Seat;
use tabletop_kit::talk::words::{capitalised, counted};
use tabletop_kit::talk::{Page, Scene, Text, Tone};

use super::rule_set::RuleSet;
use super::{look, table, world};
use crate::{MAX_SEATS, RiskView, Standing, Territory};

pub(super) fn draw<G: RuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    let garrison = |territory| garrison(scene, territory);
    if scene.view.map().is_classic() && scene.columns >= world::WIDTH {
        world::draw(&scene.view, garrison, page);
    } else {
        table::draw(&scene.view, garrison, page);
    }
    draw_seats(scene, page);
    G::draw_footer(scene, page);
    look::tell_missions(scene, page);
}

/// All that is not on the map, a line each.
pub(super) fn tell_standing<G: RuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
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
    G::draw_footer(scene, page);
    G::tell_set_value(&scene.view, page);
    look::tell_missions(scene, page);
}

/// A side with its player, such as `seat 2 (rush)`.
pub(super) fn label<G: RuleSet>(scene: &Scene<'_, G>, seat: Seat) -> String {
    if look::is_neutral(&scene.view, seat) {
        "the neutral side".into()
    } else {
        scene.label(seat)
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
fn garrison<G: RuleSet>(scene: &Scene<'_, G>, territory: Territory) -> (Tone, String) {
    let view = &scene.view;
    let Some(owner) = view.board().owner(territory) else {
        return (Tone::Plain, "free".into());
    };
    let count = match view.army(territory).total() {
        total @ ..10_000 => total.to_string(),
        total => format!("{}k", total / 1000),
    };
    let mixed = view.army(territory).only_soldiers().map_or("+", |_| "");
    let capital = G::capital_of(view, territory).map_or("", |_| "*");
    let text = format!("{}:{count}{mixed}{capital}", mark(view, owner));
    if scene.is_viewer(owner) {
        (Tone::StrongSeat(owner), format!("[{text}]"))
    } else {
        (Tone::Seat(owner), text)
    }
}

/// Sums up each side, on as few lines as fit.
fn draw_seats<G: RuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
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

fn summary<G: RuleSet>(scene: &Scene<'_, G>, seat: Seat) -> Text {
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
fn with_notes<G: RuleSet>(scene: &Scene<'_, G>, seat: Seat, holdings: String) -> String {
    let holdings = holdings + &G::seat_note(&scene.view, seat);
    match scene.view.board().standing(seat) {
        Some(Standing::Playing | Standing::Neutral) => holdings,
        Some(Standing::Resigned) => holdings + ", resigned",
        _ => "out".into(),
    }
}
