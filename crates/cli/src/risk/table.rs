//! Any map, as a table by region.

use risk_core::Territory;

use super::survey::Survey;
use crate::page::{FAINT, Page, STRONG, colour, pad, paint, width};

/// A longer name than this does not get a wider column, and only pushes its own row along.
const WIDEST_NAME: usize = 26;

pub(super) fn draw(survey: &impl Survey, page: &mut Page) {
    let map = survey.map();
    let widest = map
        .territories()
        .map(|territory| width(map.name(territory)));
    let widest = widest
        .max()
        .unwrap_or(0)
        .clamp("Territory".len(), WIDEST_NAME);
    let columns =
        |name: &str, garrison: &str| format!("  {}  {}  ", pad(name, widest), pad(garrison, 10));
    page.draw(paint(
        FAINT,
        columns("Territory", "Seat:units") + "Borders ([ ] is yours)",
    ));
    for region in map.regions() {
        page.say(paint(
            STRONG,
            format!("{} +{}", map.region_name(region), survey.bonus(region)),
        ));
        for &territory in map.territories_in(region) {
            let neighbours = map.neighbours(territory).iter().map(|&next| map.name(next));
            let head = columns(map.name(territory), &garrison(survey, territory));
            page.hang(&head, neighbours.collect::<Vec<_>>().join(", "));
        }
    }
}

fn garrison(survey: &impl Survey, territory: Territory) -> String {
    let text = survey.garrison(territory);
    match survey.board().owner(territory) {
        Some(owner) if survey.is_own(territory) => paint(colour(owner).bold(), format!("[{text}]")),
        Some(owner) => paint(colour(owner), format!(" {text}")),
        None => paint(FAINT, format!(" {text}")),
    }
}
