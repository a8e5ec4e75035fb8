//! The Rust side of `steps.py`. It takes that script's actions from its standard input, and prints
//! the seconds that the steps took and the sum of the learner's rewards.

use std::error::Error;
use std::hint::black_box;
use std::io;
use std::time::Instant;

use battleship_core::Seat;
use battleship_core::classic::{Classic, Config, bots};
use battleship_core::learn::{Environment, Episode};

const GAMES: usize = 256;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let actions: Vec<usize> = text
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()?;
    let mut games = Environment::<Classic>::builder(Config::default(), 42)
        .games(GAMES)
        .opponent(Seat::SECOND, bots::hunt())
        .build()?;
    let mut observations = vec![0.0; GAMES * games.observation_len()];
    let mut masks = vec![false; GAMES * games.action_count()];
    let (mut rewards, mut episodes) = ([0.0; 2 * GAMES], [Episode::Running; GAMES]);
    let (start, mut total) = (Instant::now(), 0.0);
    for actions in actions.chunks(GAMES) {
        games.step(actions, &mut rewards, &mut episodes)?;
        games.observe(black_box(&mut observations), black_box(&mut masks))?;
        total += rewards.iter().step_by(2).sum::<f32>();
    }
    println!("{} {total}", start.elapsed().as_secs_f64());
    Ok(())
}
