//! A bot of your own that searches: `cargo run --release --example search_bot [SEED]`.
//!
//! It plays the hidden sea and knows nothing of Battleship. It cannot see the enemy's ships, so it
//! imagines worlds that fit its view, and plays each of a few commands out in all of them.

use battleship_core::shared_sea::{Command, Config, SharedSea, View, bots};
use battleship_core::{
    Batch, Bot, Chance, Discard, Game, Limits, SampleWorld, Seat, Seed, chance, play_out,
};

const CANDIDATES: usize = 3;
const WORLDS: usize = 40;
const GAMES: u64 = 100;

struct Searcher;

impl Bot<SharedSea> for Searcher {
    fn choose(&mut self, view: &View<'_>, luck: &mut dyn Chance) -> Command {
        let Some(us) = view.viewer().seat() else {
            return Command::Resign;
        };
        let mut legal = Vec::new();
        SharedSea::legal_commands(view, &mut legal);
        let candidates: Vec<Command> = (0..CANDIDATES)
            .filter_map(|_| chance::pick(&legal, luck).copied())
            .collect();
        let worlds: Vec<SharedSea> = (0..WORLDS)
            .filter_map(|_| SharedSea::sample_world(view, luck).ok())
            .collect();

        let wins = |&command: &Command| {
            worlds
                .iter()
                .filter(|&world| wins_playout(world.clone(), us, command, luck))
                .count()
        };
        candidates
            .into_iter()
            .max_by_key(wins)
            .unwrap_or(Command::Resign)
    }
}

/// Whether `us` wins after `command`, when both seats then play at random.
fn wins_playout(mut world: SharedSea, us: Seat, command: Command, luck: &mut dyn Chance) -> bool {
    // A game holds no dice, so a copy cannot know the real ones. `Discard` makes events free.
    let mut bots = [bots::random(), bots::random()];
    world.apply(us, command, luck, &mut Discard).is_ok()
        && play_out(&mut world, &mut bots, luck, Limits::default())
            .is_ok_and(|played| played.winner() == Some(us))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let batch = Batch::<SharedSea>::new(Config::hidden_sea(), seed)
        .rotate(true)
        .parallel(true);
    let bots =
        || -> [Box<dyn Bot<SharedSea>>; 2] { [Box::new(Searcher), Box::new(bots::random())] };
    let summary = batch.run(0..GAMES, bots)?;

    let [low, high] = summary.win_interval(0).map(|share| 100.0 * share);
    let wins = summary.wins()[0];
    println!("Against `random` it won {wins} of {GAMES} games: {low:.0}% to {high:.0}%.");
    Ok(())
}
