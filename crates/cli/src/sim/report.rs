//! The totals of a batch, for people and as JSON.

use anyhow::Result;
use serde::Serialize;
use tabletop_kit::talk::words::{counted, grouped};
use tabletop_kit::talk::{Page, Tone};
use tabletop_kit::{Players, Summary};

use crate::args::SimArgs;
use crate::screen;

/// Every figure is a count, so the parts of a batch add up to the whole.
#[derive(Serialize)]
struct Totals<'a> {
    games: u64,
    wins: &'a [u64],
    draws: u64,
    unfinished: u64,
    commands: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    battles: Option<u64>,
    turns: u64,
}

pub(super) fn print(
    args: &SimArgs,
    players: &Players,
    summary: &Summary,
    battles: Option<u64>,
) -> Result<()> {
    let lengths = || summary.lengths();
    let totals = Totals {
        games: summary.games(),
        wins: summary.wins(),
        draws: summary.draws(),
        unfinished: summary.unfinished(),
        commands: summary.commands(),
        battles,
        turns: lengths().map(|(turns, n)| u64::from(turns) * n).sum(),
    };
    if args.json {
        return screen::print_json(&totals);
    }
    let mut page = Page::default();
    page.say(heading(args));
    page.gap();
    draw_results(args, players, summary, &mut page);
    page.gap();
    let mean = |total: u64| total as f64 / totals.games as f64;
    let battles = battles.map(|battles| format!(", of which {:.1} are dice rounds", mean(battles)));
    page.say(format!(
        "On average a game has {:.1} turns and {:.1} commands{}.",
        mean(totals.turns),
        mean(totals.commands),
        battles.unwrap_or_default(),
    ));
    page.gap();
    page.say(Tone::Strong.text("Turns in a game"));
    page.histogram(lengths().map(|(turns, games)| (turns, games as f64)));
    screen::print(&page)
}

/// Which games were played.
pub(super) fn heading(args: &SimArgs) -> String {
    let games = counted(grouped(args.games), "game", "games");
    let (seed, first) = (args.seed, args.first);
    let rotated = args.rotate.then_some(", with the seats rotated");
    let rotated = rotated.unwrap_or_default();
    format!("{games} of seed {seed}, from number {first}{rotated}.")
}

fn draw_results(args: &SimArgs, players: &Players, summary: &Summary, page: &mut Page) {
    let place = if args.rotate { "Bot" } else { "Seat" };
    let wins = players.seats().zip(summary.wins()).map(|(seat, &wins)| {
        let bot = players.bot(seat).unwrap_or_default();
        (format!("{place} {seat}, {bot}, wins"), wins)
    });
    let others = [
        ("Draws", summary.draws()),
        ("Unfinished", summary.unfinished()),
    ];
    let others = others.into_iter().filter(|&(_, games)| games > 0);
    let digits = grouped(summary.games()).len().max("Games".len());
    let head = format!(
        "{:22} {:>digits$}    Share   95% confidence",
        "Result", "Games"
    );
    page.draw(Tone::Strong.text(head));
    for (result, games) in wins.chain(others.map(|(result, games)| (result.into(), games))) {
        let share = 100.0 * games as f64 / summary.games() as f64;
        let [low, high] = summary.interval(games).map(|bound| 100.0 * bound);
        let games = grouped(games);
        page.draw(format!(
            "{result:22} {games:>digits$}  {share:6.2}%   {low:.2}% to {high:.2}%"
        ));
    }
}
