//! Fits one of the Risk planner's tables of weights, by playing games and learning from them.
//!
//! ```sh
//! cargo bench -p benches --bench fit -- TABLE GAMES SEED
//! ```
//!
//! `TABLE` is `world`, `goals` or `missions`. The fit starts from that table's file, or from nothing
//! if the file is empty, and rewrites the file as it goes.

mod field;
mod learner;
mod rules;

use std::collections::VecDeque;
use std::error::Error;
use std::sync::Arc;
use std::{env, fs};

use rayon::prelude::*;
use risk_core::classic::Classic;
use risk_core::fit::{Fitted, Weights};
use risk_core::missions::Missions;
use risk_core::{Chance, Seed, SeededChance};

use learner::Learner;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../risk-core/src/bots/judge");
const USAGE: &str = "give a table (world, goals or missions), a number of games and a seed";

/// The games played between two lessons.
const ROUND: u64 = 50;
/// The games that a lesson goes through. They are drawn from the latest half, up to [`MEMORY`].
const LESSON: usize = 600;
const MEMORY: usize = 12_000;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<_> = env::args().skip(1).filter(|it| it != "--bench").collect();
    // `cargo test --all-targets` runs this with no arguments.
    if words.is_empty() {
        println!("{USAGE}");
        return Ok(());
    }
    let [table, games, seed] = &words[..] else {
        return Err(USAGE.into());
    };
    let (path, games) = (format!("{FOLDER}/{table}.txt"), games.parse()?);
    let seed = Seed::from(seed.parse::<u64>()?);
    match table.as_str() {
        "world" => fit::<Classic>(&path, games, seed, rules::world),
        "goals" => fit::<Classic>(&path, games, seed, rules::goals),
        "missions" => fit::<Missions>(&path, games, seed, rules::missions),
        _ => Err(USAGE.into()),
    }
}

fn fit<G: Fitted>(
    path: &str,
    games: u64,
    seed: Seed,
    rules: fn(&mut SeededChance) -> G::Config,
) -> Result<(), Box<dyn Error>> {
    let mut chance = seed.chance();
    let start = Weights::parse(&fs::read_to_string(path)?).ok_or("the table cannot be read")?;
    let mut learner = Learner::new(start, &mut chance);
    let mut memory = VecDeque::new();
    for round in 1..=games / ROUND {
        let weights = Arc::new(learner.weights().clone());
        let numbers = (round * ROUND..(round + 1) * ROUND).into_par_iter();
        let play = |number| field::play::<G>(seed.game(number), rules, &weights);
        let played: Vec<_> = numbers.map(play).collect();
        let loss = learner.loss(&played);
        let turns: usize = played.iter().map(|game| game.turns.len()).sum();
        println!(
            "{} games: {} of the last {ROUND} won, in {turns} turns, with a log loss of {loss:.3}",
            round * ROUND,
            played.iter().filter_map(|game| game.winner).count(),
        );

        memory.extend(played);
        let kept = MEMORY.min((round * ROUND) as usize / 2 + 1000);
        memory.drain(..memory.len().saturating_sub(kept));
        for _ in 0..LESSON.min(2 * memory.len()) {
            learner.study(&memory[chance.below(memory.len() as u32) as usize]);
        }
        fs::write(path, learner.weights().to_string())?;
    }
    Ok(())
}

/// A number from -1 to 1.
fn noise(chance: &mut impl Chance) -> f32 {
    chance.below(2001) as f32 / 1000.0 - 1.0
}
