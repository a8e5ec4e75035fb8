//! Saves a game, loads it and goes on: `cargo run --example replay [SEED]`.

use battleship_core::classic::{Classic, Config, bots};
use battleship_core::{Engine, Limits, Record, Seed};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let new_bots = || [bots::hunt(), bots::density()];

    let (mut original, mut bots) = (Engine::<Classic>::new(Config::default(), seed), new_bots());
    original.set_tag("seats", "hunt,density");
    original.play(&mut bots, Limits::default().with_turns(6))?;

    // A record is text. Write it to a file or a database, but keep it secret until the game ends.
    let saved = original.record().to_string();
    println!("{saved}");

    // Loading checks every command, and names the first bad line.
    if let Err(error) = format!("{saved}2 fire A1\n").parse::<Record<Classic>>() {
        println!("With a shot out of turn added: {error}");
    }

    // `Engine::replay` restores the game and its dice. `Engine::resume` restores its bots too.
    let record: Record<Classic> = saved.parse()?;
    let mut seats = new_bots().map(Some);
    let mut resumed = Engine::resume(&record, &mut seats);
    let mut resumed_bots: Vec<_> = seats.into_iter().flatten().collect();

    let played = resumed.play(&mut resumed_bots, Limits::default())?;
    original.play(&mut bots, Limits::default())?;
    assert_eq!(resumed.events(), original.events());
    println!(
        "Both copies end the same way: {}.",
        played.outcome().ok_or("the game went on")?
    );

    // Going back is replaying a prefix.
    let moves = resumed.record().moves().len();
    let earlier = Engine::replay(&resumed.record().prefix(moves - 1));
    println!(
        "One move before the end, the status was {:?}.",
        earlier.status()
    );
    Ok(())
}
