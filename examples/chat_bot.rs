//! A chat bot that hosts every rule set: `cargo run --example chat_bot [SEED]` shows a sample
//! conversation, and `cargo run --example chat_bot SEED -` talks with you.
//!
//! `new risk/classic human,planner` starts a game, and you have seat 1. A real bot would take
//! `Seed::random()`, keep a table for each channel, and send each person their own report.

use animal_trail_core::talk::{Detail, Page, Reply};
use animal_trail_core::{AnimalTrail, Catalog, Seat, Seed, Table, TableError};
use battleship_core::shared_sea::SharedSea;
use risk_core::missions::Missions;
use serde_json::json;

const SAMPLE: &str = "new trail; roll; odds; new battleship/hidden-sea; rest; (3, 4); \
    new battleship/classic; a1; down; undo; rest; fire at b7; new risk/missions; help; \
    place 1 soldier on Alaska; place all north; auto; new risk/classic human,rush,rush; auto; cards";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let catalog = Catalog::new()
        .with::<AnimalTrail>()
        .with::<SharedSea>()
        .with::<battleship_core::classic::Classic>()
        .with::<Missions>()
        .with::<risk_core::classic::Classic>();
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let messages: Box<dyn Iterator<Item = String>> = match std::env::args().nth(2) {
        Some(_) => Box::new(std::io::stdin().lines().map_while(Result::ok)),
        None => Box::new(
            SAMPLE
                .split("; ")
                .map(String::from)
                .inspect(|it| println!("> {it}")),
        ),
    };
    let mut table = catalog.create("trail", json!({}), seed)?;
    for message in messages {
        let page = match message.strip_prefix("new ") {
            Some(order) => start(&catalog, order, seed).map(|new| {
                table = new;
                table.introduction()
            }),
            None => hear(&mut table, &message),
        };
        match page.and_then(|page| table.play_bots().map(|()| page)) {
            Ok(page) => println!("{page}{}", table.report(Seat::FIRST, Detail::Summary)),
            Err(error) => println!("Sorry, {error}\n"),
        }
    }
    Ok(())
}

/// `order` is a rule set's name, and optionally the players.
fn start(catalog: &Catalog, order: &str, seed: Seed) -> Result<Table, TableError> {
    let (name, players) = order
        .trim()
        .split_once(' ')
        .unwrap_or((order, "human,random"));
    let settings = match players.split(',').count() {
        2 => json!({}),
        seats => json!({ "seats": seats }),
    };
    let mut table = catalog.create(name, settings, seed)?;
    table.set_players(players)?;
    Ok(table)
}

fn hear(table: &mut Table, message: &str) -> Result<Page, TableError> {
    Ok(match table.hear(Seat::FIRST, message)? {
        Reply::Moved => table.news(Seat::FIRST, Detail::Full).unwrap_or_default(),
        Reply::Answered(page) => page,
    })
}
