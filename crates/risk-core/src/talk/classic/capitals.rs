//! The capitals, under the board.

use tabletop_kit::talk::words::all_of;
use tabletop_kit::talk::{Page, Scene};

use crate::classic::Classic;
use crate::talk::look;

/// Gives the capitals that the viewer knows, who holds them, and how near the viewer is to winning.
pub(super) fn tell(scene: &Scene<'_, Classic>, page: &mut Page) {
    let view = &scene.view;
    let entry = |seat| {
        let capital = view.capital(seat)?;
        let name = view.map().name(capital);
        Some(match view.owner(capital).filter(|&owner| owner != seat) {
            None => format!("{name} for seat {seat}"),
            Some(owner) => format!(
                "{name} for seat {seat} (now {})",
                look::holder(scene, owner)
            ),
        })
    };
    let capitals = all_of(scene.players.seats().filter_map(entry));
    if !capitals.is_empty() {
        page.say(format!("Capitals (*): {capitals}."));
    }
    if let Some(progress) = scene
        .viewer
        .seat()
        .and_then(|seat| view.capital_progress(seat))
    {
        page.say(format!("You hold {progress}."));
    }
}
