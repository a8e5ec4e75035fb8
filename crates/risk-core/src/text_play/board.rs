//! The whole position: the map, and what each seat holds.

use tabletop_kit::Seat;
use tabletop_kit::talk::{Page, Scene, Text, Tone};

use super::rule_set::RuleSet;
use super::{look, table, world};
use crate::{RiskView, Standing, Territory};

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

/// A territory's owner and units as `2:14`, with `+` if they are not all soldiers, and in brackets
/// if they are the viewer's.
fn garrison<G: RuleSet>(scene: &Scene<'_, G>, territory: Territory) -> (Tone, String) {
    let Some(owner) = scene.view.board().owner(territory) else {
        return (Tone::Plain, "free".into());
    };
    let army = scene.view.army(territory);
    let mixed = army.only_soldiers().map_or("+", |_| "");
    let text = match army.total() {
        total @ ..10_000 => format!("{owner}:{total}{mixed}"),
        total => format!("{owner}:{}k{mixed}", total / 1000),
    };
    if scene.is_viewer(owner) {
        (Tone::StrongSeat(owner), format!("[{text}]"))
    } else {
        (Tone::Seat(owner), text)
    }
}

/// Sums up each seat, on as few lines as fit.
fn draw_seats<G: RuleSet>(scene: &Scene<'_, G>, page: &mut Page) {
    let (mut line, mut joint) = (Tone::Faint.text("Territories/units:"), " ");
    for entry in scene.players.seats().map(|seat| summary(scene, seat)) {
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
    let (board, note) = (scene.view.board(), G::seat_note(&scene.view, seat));
    let (territories, units) = (board.territory_count(seat), board.unit_count(seat));
    let holdings = match board.standing(seat) {
        Some(Standing::Playing) => format!(" {territories}/{units}{note}"),
        Some(Standing::Resigned) => format!(" {territories}/{units}{note}, resigned"),
        _ => " out".into(),
    };
    let player = match scene.players.bot(seat) {
        _ if scene.is_viewer(seat) => "you",
        bot => bot.unwrap_or("human"),
    };
    Tone::Seat(seat).text(format!("{seat} {player}")) + holdings
}
