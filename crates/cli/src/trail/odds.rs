//! The chances of a race.

use animal_trail_core::odds::RaceOdds;
use animal_trail_core::{AnimalTrail, Route, View};
use anyhow::Result;
use serde::Serialize;
use tabletop_kit::{Engine, Seat, Viewer};

use super::choices::{config, read_route};
use crate::args::TrailOdds;
use crate::exit::bad_argument;
use crate::page::{self, Page, pad};
use crate::words::percent;

#[derive(Serialize)]
struct Chances {
    wins: [f64; 2],
    draw: f64,
    expected_turns: f64,
}

/// The verb `odds trail`.
pub(crate) fn run(args: &TrailOdds) -> Result<()> {
    let route =
        read_route(&args.trail).map_err(|cause| bad_argument(format!("--trail: {cause}")))?;
    if !matches!(route, Route::Custom(_)) {
        let reason = format!(
            "{route} trails are all different: give the cells of one, such as 'S _ c _ b F'"
        );
        return Err(bad_argument(reason));
    }
    let names = [
        (Seat::FIRST, "Seat 1".parse()?),
        (Seat::SECOND, "Seat 2".parse()?),
    ];
    // With the trail given, nothing is drawn before the first roll, so any seed will do.
    let engine = Engine::<AnimalTrail>::new(config(route, names)?, 0);
    let view = engine.view(Viewer::Spectator);
    if args.json {
        return page::print_json(&chances(&view)?);
    }
    let mut page = Page::default();
    page.draw(view.trail());
    tell(&view, &mut page)?;
    page.print()
}

fn chances(view: &View<'_>) -> Result<Chances> {
    let odds = RaceOdds::new(view).map_err(bad_argument)?;
    Ok(Chances {
        wins: [Seat::FIRST, Seat::SECOND].map(|seat| odds.win(seat)),
        draw: odds.draw(),
        expected_turns: odds.expected_turns(),
    })
}

/// Tells the chances from a position.
pub(super) fn tell(view: &View<'_>, page: &mut Page) -> Result<()> {
    let chances = chances(view)?;
    let results = view
        .players()
        .map(|player| format!("{} wins", player.name()));
    let results = results.into_iter().zip(chances.wins);
    for (result, chance) in results.chain([("A draw".into(), chances.draw)]) {
        page.draw(format!("  {} {:>6}", pad(&result, 25), percent(chance)));
    }
    page.say(format!(
        "On average the race takes {:.1} more rolls.",
        chances.expected_turns
    ));
    Ok(())
}
