//! `sim --solo`: how many shots one bot needs to sink a fleet.

use std::ops::Range;

use anyhow::Result;
use battleship_core::classic::bots::{self, Shots};
use battleship_core::classic::{Classic, Rules};
use rayon::prelude::*;
use tabletop_kit::{Roster, TableError};

use super::progress::Progress;
use super::report::heading;
use crate::args::SimArgs;
use crate::exit::bad_argument;
use crate::screen;

pub(super) fn run(args: &SimArgs, name: &str, rules: &Rules, games: Range<u64>) -> Result<()> {
    if let players @ 2.. = name.split(',').count() {
        return Err(bad_argument(TableError::PlayerCount { seats: 1, players }));
    }
    let fresh = Classic::bot(name).map_err(bad_argument)?;
    let (progress, threads) = (Progress::new(args.games), rayon::current_num_threads());
    // Each thread takes every n-th game, which shares the work evenly without any talk among them.
    let share = move |thread: usize| {
        let mut progress = progress.clone();
        let games = games.clone().skip(thread).step_by(threads);
        let shots = games.map(|game| bots::solo(rules, &mut fresh.clone(), args.seed.game(game)));
        shots
            .inspect(|_| progress.count())
            .collect::<Result<Shots, _>>()
    };
    let shares: Result<Vec<_>, _> = (0..threads).into_par_iter().map(share).collect();
    let shots = shares?.into_iter().fold(Shots::default(), Shots::merged);
    screen::print_either(args.json, &shots, || {
        heading(args, args.games, shots.to_page(name))
    })
}
