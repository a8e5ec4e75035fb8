//! The totals of a batch, for people and as JSON.

use anyhow::Result;
use serde::Serialize;
use tabletop_kit::talk::Page;
use tabletop_kit::talk::words::{counted, grouped};
use tabletop_kit::{Players, Summary};

use crate::args::SimArgs;
use crate::screen;

#[derive(Serialize)]
struct Totals<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    battles: Option<u64>,
    /// The counts of a paired batch are not enough to work these out from.
    #[serde(skip_serializing_if = "Option::is_none")]
    win_intervals: Option<Vec<[f64; 2]>>,
}

pub(super) fn print(
    args: &SimArgs,
    players: &Players,
    summary: &Summary,
    battles: Option<u64>,
) -> Result<()> {
    let place = if args.rotate || args.paired {
        "Bot"
    } else {
        "Seat"
    };
    let name = |seat| format!("{place} {seat}, {}", players.bot(seat).unwrap_or_default());
    let intervals = (0..summary.wins().len()).map(|bot| summary.win_interval(bot));
    let totals = Totals {
        summary,
        battles,
        win_intervals: args.paired.then(|| intervals.collect()),
    };
    screen::print_either(args.json, &totals, || {
        let mut page = summary.to_page(&Vec::from_iter(players.seats().map(name)));
        if let Some(mean) = battles.map(|battles| battles as f64 / summary.games() as f64) {
            page.gap();
            page.say(format!("On average {mean:.1} commands are dice rounds."));
        }
        heading(args, summary.games(), page)
    })
}

/// A page, after a line that says which games were played.
pub(super) fn heading(args: &SimArgs, games: u64, body: Page) -> Page {
    let games = counted(grouped(games), "game", "games");
    let (seed, first, mut page) = (args.seed, args.first, Page::default());
    let rotated = match (args.paired, args.rotate) {
        (true, _) => ", with each deal played in every rotation",
        (_, true) => ", with the seats rotated",
        _ => "",
    };
    page.say(format!(
        "{games} of seed {seed}, from number {first}{rotated}."
    ));
    page.gap();
    page.append(body);
    page
}
