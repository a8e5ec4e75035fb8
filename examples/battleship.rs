//! A whole game of Battleship on the shared sea: `cargo run --example battleship [SEED]`.

use battleship_core::shared_sea::{Command, Config, SharedSea, bots};
use battleship_core::{Cell, Engine, Seat, Seed, Status};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let mut engine = Engine::<SharedSea>::new(Config::hidden_sea(), seed);
    let us = Seat::FIRST;

    // Commands are plain values. One that breaks a rule gets its reason, and changes nothing.
    let place = Command::Place {
        cell: Cell::new(3, 4),
    };
    engine.apply(us, place)?;
    if let Err(refusal) = engine.apply(us, place) {
        println!("Refused: {}", engine.show(&refusal));
    }
    engine.apply(us, Command::PlaceRest)?;

    // A seat's view and events hold only what it may know: here, not where the enemy lies.
    for event in engine.events_for(us) {
        println!("{}", engine.show(&event));
    }
    println!("{}\n", engine.view(us).board());

    let mut bots = [bots::careful(), bots::random()];
    while let Status::Turn(seat) = engine.status() {
        let (_, command) = engine
            .ask(&mut bots[seat.index()])
            .ok_or("the game is over")?;
        for event in engine.apply(seat, command)? {
            println!("{}", engine.show(&event));
        }
    }
    println!("\n{}", engine.view(us).board());
    Ok(())
}
