//! `sim --solo`: how many shots one bot needs to sink a fleet.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use battleship_core::classic::{Classic, Rules, bots};
use rayon::prelude::*;
use serde::Serialize;
use tabletop_kit::talk::{Page, Tone};
use tabletop_kit::{Roster, TableError};

use super::progress::Progress;
use super::report::heading;
use crate::args::SimArgs;
use crate::exit::bad_argument;
use crate::games::Offered;
use crate::screen;

/// The standard errors on each side of a mean that make a 95% confidence interval.
const Z_95: f64 = 1.96;

/// The number of fleets that took each number of shots.
type Fleets = BTreeMap<u32, u64>;

#[derive(Serialize)]
struct Totals {
    games: u64,
    mean_shots: f64,
    standard_error: f64,
    shots: u64,
}

pub(super) fn run(args: &SimArgs, rules: &Rules, games: Range<u64>) -> Result<()> {
    let name = args.seats.as_deref().unwrap_or(Classic::OPPONENT);
    if let players @ 2.. = name.split(',').count() {
        return Err(bad_argument(TableError::PlayerCount { seats: 1, players }));
    }
    let fresh = Classic::bot(name).map_err(bad_argument)?;
    let progress = Progress::new(args.games);
    let threads = rayon::current_num_threads();
    // Each thread takes every n-th game, which shares the work evenly without any talk among them.
    let share = move |thread: usize| -> Result<Fleets> {
        let (mut fleets, mut progress) = (Fleets::new(), progress.clone());
        for game in games.clone().skip(thread).step_by(threads) {
            let shots = bots::solo(rules, &mut fresh.clone(), args.seed.game(game))?;
            *fleets.entry(shots).or_default() += 1;
            progress.count();
        }
        Ok(fleets)
    };
    let shares: Result<Vec<_>> = (0..threads).into_par_iter().map(share).collect();
    let mut fleets = Fleets::new();
    for (shots, count) in shares?.into_iter().flatten() {
        *fleets.entry(shots).or_default() += count;
    }

    let totals = Totals::of(&fleets);
    if args.json {
        return screen::print_json(&totals);
    }
    let (mean, error) = (totals.mean_shots, totals.standard_error);
    let mut page = Page::default();
    page.say(heading(args));
    page.say(format!(
        "On average {name} sinks a fleet in {mean:.3} shots."
    ));
    if totals.games > 1 {
        let (low, high) = (mean - Z_95 * error, mean + Z_95 * error);
        page.say(format!(
            "The standard error is {error:.3}; with 95% confidence, {low:.2} to {high:.2}."
        ));
    }
    page.gap();
    page.say(Tone::Strong.text("Shots for a fleet"));
    page.histogram(fleets.into_iter().map(|(shots, n)| (shots, n as f64)));
    screen::print(&page)
}

impl Totals {
    fn of(fleets: &Fleets) -> Self {
        let games: u64 = fleets.values().sum();
        let shots: u64 = fleets.iter().map(|(&shots, n)| u64::from(shots) * n).sum();
        let mean_shots = shots as f64 / games as f64;
        let spread = |(&shots, &n)| (f64::from(shots) - mean_shots).powi(2) * n as f64;
        let variance = fleets.iter().map(spread).sum::<f64>() / (games - 1).max(1) as f64;
        Self {
            games,
            mean_shots,
            standard_error: (variance / games as f64).sqrt(),
            shots,
        }
    }
}
