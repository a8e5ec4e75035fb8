//! A club's back end, which keeps only each game's saved text: `cargo run --example server [SEED]`.
//!
//! A real one would take `Seed::random()`, since the seed gives every secret away, and would know
//! the seat from the connection and never from the message.

use risk_core::{Catalog, Seat, Seed, Table, TableError, classic::Classic};
use serde_json::{Value, json};

/// The seconds for a turn. The libraries read no clock, so each request brings the time.
const PATIENCE: u64 = 24 * 60 * 60;

enum Request<'a> {
    /// Asks what is new since a cursor.
    Look(&'a str),
    Move(Value),
    /// Says whether the person is away, and leaves the seat to a bot meanwhile.
    Away(bool),
}

/// Answers one request, and leaves the game in `saved`, which could be a row of a database.
fn serve(saved: &mut String, seat: Seat, request: Request, now: u64) -> Result<Value, TableError> {
    let mut table = Catalog::new().with::<Classic>().load(&*saved)?;
    let (awaited, turn, mut cursor) = (table.status(), table.turn(), "");
    let deadline = table.tag("deadline").and_then(|it| it.parse().ok());
    let late = awaited
        .seat()
        .filter(|_| deadline.is_some_and(|it| now > it));
    match request {
        Request::Look(since) => {
            cursor = since;
            late.map_or(Ok(()), |late| table.end_turn(late))?;
        }
        Request::Move(command) => table.send(seat, command)?,
        Request::Away(true) => table.hand_to_bot(seat, "planner")?,
        Request::Away(false) => table.hand_back(seat)?,
    }
    table.play_bots()?;
    if deadline.is_none() || (table.status(), table.turn()) != (awaited, turn) {
        table.set_tag("deadline", (now + PATIENCE).to_string());
    }
    *saved = table.save();
    Ok(table.update_latest(seat, cursor, 3))
}

fn open(seed: Seed) -> Result<Table, TableError> {
    let settings = json!({"seats": 3, "first": "random", "set_up": "at_once", "last_round": 12});
    let mut table = Catalog::new()
        .with::<Classic>()
        .create("risk", settings, seed)?;
    table.set_players("human,human,rush")?;
    for (seat, name) in Seat::all(3).zip(["Ada", "Bo", "Rusty"]) {
        table.set_name(seat, name)?;
    }
    table.play_bots()?;
    Ok(table)
}

/// Ada plays for some days, in which Bo never comes. Then both leave their seats to bots.
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let (mut saved, mut now) = (open(seed)?.save(), 0);
    let (ada, bo) = (Seat::FIRST, Seat::SECOND);
    for day in 1..=6 {
        let mut update = serve(&mut saved, ada, Request::Look(""), now)?;
        println!("Day {day}: {} {}", update["sentences"], update["prompt"]);
        // She takes the last choice each time, which sooner or later ends her turn.
        while let Some(choice) = update["choices"].as_array().and_then(|all| all.last()) {
            update = serve(
                &mut saved,
                ada,
                Request::Move(choice["command"].clone()),
                now,
            )?;
        }
        now += PATIENCE + 1;
    }
    serve(&mut saved, bo, Request::Away(true), now)?;
    let update = serve(&mut saved, ada, Request::Away(true), now)?;
    println!("{}", update["prompt"]);
    for standing in update["standings"].as_array().into_iter().flatten() {
        println!("{standing}");
    }
    let notes = saved
        .lines()
        .filter(|line| line.starts_with("tag \"made-by\""));
    notes.for_each(|line| println!("{line}"));
    Ok(())
}
