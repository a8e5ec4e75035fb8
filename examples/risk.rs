//! A whole game of Risk with secret missions: `cargo run --example risk [SEED]`.

use risk_core::missions::{Command, Config, Event, Missions, bots};
use risk_core::{Army, Engine, Limits, Seat, Seed};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let mut engine = Engine::<Missions>::new(Config::builder().seats(3).build()?, seed);
    let us = Seat::FIRST;

    // A view holds what one seat may know: its own mission, and nobody else's.
    let view = engine.view(us);
    println!(
        "Our mission: {}",
        view.mission(us).ok_or("we have no mission")?
    );

    // We make the first move ourselves, and put all our soldiers on one territory.
    let territory = view
        .board()
        .territories(us)
        .next()
        .ok_or("we have no territory")?;
    let units = Army::soldiers(view.board().reserve(us));
    for event in engine.apply(us, Command::Place { territory, units })? {
        println!("{}", engine.show(&event));
    }

    // Bots take it from here. The limits end a game that would go on for ever.
    let mut bots = [bots::planner(), bots::rush(), bots::random()];
    let played = engine.play(&mut bots, Limits::default())?;

    // Events are plain values too, so we can pick out the ones that tell the story.
    for event in engine.events_for(us) {
        match event {
            Event::TurnStarted { .. } => println!("\n{}", engine.show(&event)),
            Event::Captured { .. }
            | Event::Eliminated { .. }
            | Event::MissionRevealed { .. }
            | Event::GameOver { .. } => println!("  {}", engine.show(&event)),
            _ => {}
        }
    }
    println!(
        "\nThat took {} turns and {} commands.",
        played.turns(),
        played.commands()
    );
    Ok(())
}
