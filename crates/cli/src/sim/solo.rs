//! `sim --solo`: how many shots one bot needs to sink a fleet.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use battleship_core::classic::{Classic, Rules, bots};
use rayon::prelude::*;
use serde::Serialize;

use super::progress::Progress;
use super::report::{Z_95, heading};
use super::seat_bots;
use crate::args::SimArgs;
use crate::front::Front;
use crate::histogram;
use crate::page::{self, Page, STRONG, paint};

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
    let (seats, fresh) = seat_bots::<Classic>(args, 1, Classic::OPPONENT)?;
    let progress = Progress::new(args.games);
    let threads = rayon::current_num_threads();
    // Each thread takes every n-th game, which shares the work evenly without any talk among them.
    let share = |thread: usize| -> Result<Fleets> {
        let (mut fleets, mut counter) = (Fleets::new(), progress.counter());
        for game in games.clone().skip(thread).step_by(threads) {
            let shots = bots::solo(rules, &mut fresh[0].clone(), args.seed.game(game))?;
            *fleets.entry(shots).or_default() += 1;
            counter.count();
        }
        Ok(fleets)
    };
    let shares: Result<Vec<_>> = (0..threads).into_par_iter().map(share).collect();
    progress.finish();
    let mut fleets = Fleets::new();
    for (shots, count) in shares?.into_iter().flatten() {
        *fleets.entry(shots).or_default() += count;
    }

    let totals = Totals::of(&fleets);
    if args.json {
        return page::print_json(&totals);
    }
    let (mean, error) = (totals.mean_shots, totals.standard_error);
    let mut page = Page::default();
    page.say(heading(args));
    page.say(format!(
        "On average {seats} sinks a fleet in {mean:.3} shots."
    ));
    if totals.games > 1 {
        let (low, high) = (mean - Z_95 * error, mean + Z_95 * error);
        page.say(format!(
            "The standard error is {error:.3}; with 95% confidence, {low:.2} to {high:.2}."
        ));
    }
    page.gap();
    page.say(paint(STRONG, "Shots for a fleet"));
    let weights = fleets
        .into_iter()
        .map(|(shots, count)| (shots, count as f64));
    histogram::draw(&weights.collect::<Vec<_>>(), &mut page);
    page.print()
}

impl Totals {
    fn of(fleets: &Fleets) -> Self {
        let games: u64 = fleets.values().sum();
        let shots: u64 = fleets
            .iter()
            .map(|(&shots, count)| u64::from(shots) * count)
            .sum();
        let mean_shots = shots as f64 / games as f64;
        let spread =
            |(&shots, &count): (&u32, &u64)| (f64::from(shots) - mean_shots).powi(2) * count as f64;
        let variance = fleets.iter().map(spread).sum::<f64>() / (games - 1).max(1) as f64;
        Self {
            games,
            mean_shots,
            standard_error: (variance / games as f64).sqrt(),
            shots,
        }
    }
}
