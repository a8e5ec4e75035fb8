//! Changes one rule and measures what that does to the first seat's advantage:
//! `cargo run --example house_rules [SEED]`.

use animal_trail_core::{AnimalTrail, Batch, Config, Seed, bots};

const GAMES: u64 = 200_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    println!("Finishing bonus   First seat   Second seat   Advantage");
    for bonus in [20, 10, 5, 0, -5] {
        // Rules are data: so are the die, the animals and the features, and Risk's units and missions.
        let config = Config::builder().finishing_bonus(bonus).build()?;
        let batch = Batch::<AnimalTrail>::new(config, seed);
        let summary = batch.run(0..GAMES, || [bots::random(), bots::random()])?;

        let [first, second] = [0, 1].map(|seat| summary.wins()[seat] as f64 / GAMES as f64);
        let advantage = first - second;
        let error = ((first + second - advantage * advantage) / GAMES as f64).sqrt();
        let [first, second, advantage, error] =
            [first, second, advantage, error].map(|x| 100.0 * x);
        println!("{bonus:>15} {first:>11.1}% {second:>12.1}% {advantage:>+8.1} ± {error:.1}");
    }
    Ok(())
}
