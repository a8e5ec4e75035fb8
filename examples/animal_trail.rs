//! A whole game of Animal Trail: `cargo run --example animal_trail [SEED]`.

use animal_trail_core::{AnimalTrail, Command, Config, Engine, Route, Seed, Status, Viewer};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let config = Config::builder()
        .first_name("Ada".parse()?)
        .route(Route::Complex)
        .build()?;

    // The seed decides the trail and every roll, so this prints the same game each time.
    let mut engine = Engine::<AnimalTrail>::new(config, seed);
    println!("{}\n", engine.view(Viewer::Spectator).board());

    while let Status::Turn(seat) = engine.status() {
        // A command goes in, and the events that it caused come out.
        for event in engine.apply(seat, Command::Roll)? {
            println!("{}", engine.show(&event));
        }

        let view = engine.view(Viewer::Spectator);
        let scores = view
            .players()
            .map(|player| format!("{} {}", player.name(), player.score()));
        println!("{}    {}\n", view.board(), scores.join(", "));
    }
    Ok(())
}
