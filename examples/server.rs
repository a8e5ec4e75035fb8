//! A server and two clients that share nothing but lines of JSON: `cargo run --example server [SEED]`.
//!
//! Each client is sent only its own view and events. A real server would take `Seed::random()`,
//! since a small seed can be guessed, and the seed gives every secret away.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use battleship_core::classic::{Classic, Command, Config, Error, Event, View, bots};
use battleship_core::{Bot, Engine, Seat, Seed, Show, Status};
use serde::{Deserialize, Serialize};

type Failure = Box<dyn std::error::Error + Send + Sync>;

/// What the server sends: what has happened since last time, and how things stand.
#[derive(Serialize, Deserialize)]
struct Update<'a> {
    events: Vec<Event>,
    refusal: Option<Error>,
    view: View<'a>,
}

struct Connection {
    outgoing: Sender<String>,
    incoming: Receiver<String>,
}

fn main() -> Result<(), Failure> {
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let (mut connections, mut clients) = (Vec::new(), Vec::new());
    for (number, bot) in (0..).zip([bots::density(), bots::hunt()]) {
        let ((to_client, from_server), (to_server, from_client)) = (channel(), channel());
        connections.push(Connection {
            outgoing: to_client,
            incoming: from_client,
        });
        let server = Connection {
            outgoing: to_server,
            incoming: from_server,
        };
        clients.push(thread::spawn(move || {
            client(&server, bot, Seed::from(number))
        }));
    }
    serve(Engine::new(Config::default(), seed), &connections)?;
    for (seat, client) in Seat::all(2).zip(clients) {
        let log = client.join().map_err(|_| "a client panicked")??;
        println!(
            "Seat {seat} was told {} things. The first and the last:",
            log.len()
        );
        for line in log.iter().take(8).chain(log.last()) {
            println!("  {line}");
        }
    }
    Ok(())
}

fn serve(mut engine: Engine<Classic>, clients: &[Connection]) -> Result<(), Failure> {
    // How many events each client has had. One that reconnects would say so itself.
    let mut sent = [0; 2];
    let mut update = |engine: &Engine<Classic>, seat: Seat, refusal| -> Result<(), Failure> {
        let events: Vec<_> = engine.events_for(seat).skip(sent[seat.index()]).collect();
        sent[seat.index()] += events.len();
        let update = Update {
            events,
            refusal,
            view: engine.view(seat),
        };
        Ok(clients[seat.index()]
            .outgoing
            .send(serde_json::to_string(&update)?)?)
    };
    let mut refusal = None;
    while let Status::Turn(seat) = engine.status() {
        update(&engine, seat, refusal)?;
        // The seat comes from the connection, never from the message.
        let command: Command = serde_json::from_str(&clients[seat.index()].incoming.recv()?)?;
        refusal = engine.apply(seat, command).err();
    }
    Seat::all(2).try_for_each(|seat| update(&engine, seat, None))
}

/// Plays from the updates alone, and gives all that it was told.
fn client(server: &Connection, mut bot: bots::Builtin, seed: Seed) -> Result<Vec<String>, Failure> {
    let (mut chance, mut log) = (seed.chance(), Vec::new());
    loop {
        let Update {
            events,
            refusal,
            view,
        } = serde_json::from_str(&server.incoming.recv()?)?;
        log.extend(
            events
                .iter()
                .map(|event| event.show(view.rules()).to_string()),
        );
        log.extend(refusal.map(|refusal| refusal.show(view.rules()).to_string()));
        if view.status().is_over() {
            return Ok(log);
        }
        server
            .outgoing
            .send(serde_json::to_string(&bot.choose(&view, &mut chance))?)?;
    }
}
