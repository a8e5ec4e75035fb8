//! The totals of a batch, for people and as JSON.

use anyhow::Result;
use serde::Serialize;
use tabletop_kit::Summary;

use crate::args::SimArgs;
use crate::histogram;
use crate::page::{self, Page, STRONG, paint};
use crate::seats::Seats;
use crate::words::{counted, grouped};

/// The standard errors on each side of a mean that make a 95% confidence interval.
pub(super) const Z_95: f64 = 1.96;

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
    seats: &Seats,
    summary: &Summary,
    battles: Option<u64>,
) -> Result<()> {
    let turns = summary
        .lengths()
        .map(|(turns, games)| u64::from(turns) * games);
    let totals = Totals {
        games: summary.games(),
        wins: summary.wins(),
        draws: summary.draws(),
        unfinished: summary.unfinished(),
        commands: summary.commands(),
        battles,
        turns: turns.sum(),
    };
    if args.json {
        return page::print_json(&totals);
    }
    let mut page = Page::default();
    page.say(heading(args));
    page.gap();
    draw_results(args, seats, &totals, &mut page);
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
    page.say(paint(STRONG, "Turns in a game"));
    let lengths = summary
        .lengths()
        .map(|(turns, games)| (turns, games as f64));
    histogram::draw(&lengths.collect::<Vec<_>>(), &mut page);
    page.print()
}

/// Which games were played.
pub(super) fn heading(args: &SimArgs) -> String {
    format!(
        "{} of seed {}, from number {}{}.",
        counted(grouped(args.games), "game", "games"),
        args.seed,
        args.first,
        if args.rotate {
            ", with the seats rotated"
        } else {
            ""
        },
    )
}

fn draw_results(args: &SimArgs, seats: &Seats, totals: &Totals<'_>, page: &mut Page) {
    let place = if args.rotate { "Bot" } else { "Seat" };
    let wins = seats.all().zip(totals.wins);
    let wins =
        wins.map(|(seat, &wins)| (format!("{place} {seat}, {}, wins", seats.name(seat)), wins));
    let others = [("Draws", totals.draws), ("Unfinished", totals.unfinished)];
    let others = others.into_iter().filter(|&(_, games)| games > 0);
    let digits = grouped(totals.games).len().max("Games".len());
    let head = format!(
        "{:22} {:>digits$}    Share   95% confidence",
        "Result", "Games"
    );
    page.draw(paint(STRONG, head));
    for (result, games) in wins.chain(others.map(|(result, games)| (result.into(), games))) {
        let share = 100.0 * games as f64 / totals.games as f64;
        let [low, high] = wilson_interval(games, totals.games).map(|bound| 100.0 * bound);
        let games = grouped(games);
        page.draw(format!(
            "{result:22} {games:>digits$}  {share:6.2}%   {low:.2}% to {high:.2}%"
        ));
    }
}

/// Wilson's 95% interval for a share, which unlike the usual one is sound near 0% and 100% too.
fn wilson_interval(count: u64, total: u64) -> [f64; 2] {
    let (count, total, z_squared) = (count as f64, total as f64, Z_95 * Z_95);
    let centre = count + z_squared / 2.0;
    let reach = Z_95 * (count * (total - count) / total + z_squared / 4.0).sqrt();
    [centre - reach, centre + reach].map(|bound| (bound / (total + z_squared)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::wilson_interval;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded =
            |count, total| wilson_interval(count, total).map(|bound| (bound * 1e4).round());
        assert_eq!(rounded(50, 100), [4038.0, 5962.0]);
        assert_eq!(rounded(0, 10), [0.0, 2775.0]);
        assert_eq!(rounded(10, 10), [7225.0, 10000.0]);
    }
}
