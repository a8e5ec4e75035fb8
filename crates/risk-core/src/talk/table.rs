//! Any map, as a table by region.

use tabletop_kit::talk::{Page, Text, Tone};

use crate::{RiskView, Territory};

/// A longer name than this does not get a wider column, and only pushes its own row along.
const WIDEST_NAME: usize = 26;
const HEADINGS: [&str; 3] = ["Territory", "Seat:units", "Borders ([ ] is yours)"];

/// `garrison` gives what stands on a territory.
pub(super) fn draw(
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
