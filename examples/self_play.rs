//! A small policy learns Battleship by playing itself, from nothing but who won:
//! `cargo run --release --example self_play [SEED]`.
//!
//! It scores each cell by the misses and hits near it, and fires by the softmax of those scores.
//! REINFORCE then makes the winner's shots likelier, and the loser's less so.

use std::error::Error;

use battleship_core::classic::{Classic, Config, bots};
use battleship_core::learn::{Environment, EnvironmentBuilder, Episode};
use battleship_core::{Chance, Game, Seat, Seed, SeededChance};

const SIDE: usize = 10;
const CELLS: usize = SIDE * SIDE;
/// The action after the three boards of cells, which has chance place the fleet.
const PLACE_REST: usize = 3 * CELLS;
/// The first two planes of an observation are the misses and the hits.
const PLANES: usize = 2;
/// The steps to the neighbours that a cell looks at. Those of one group share a weight.
const GROUPS: [[(isize, isize); 4]; 3] = [
    [(1, 0), (-1, 0), (0, 1), (0, -1)],
    [(1, 1), (-1, 1), (1, -1), (-1, -1)],
    [(2, 0), (-2, 0), (0, 2), (0, -2)],
];

const GAMES_AT_ONCE: usize = 64;
const ROUNDS: u64 = 10;
const GAMES_IN_A_ROUND: u32 = 400;
const LEARNING_RATE: f32 = 0.0015;

type Weights = [f32; PLANES * GROUPS.len()];

/// For each cell, how many misses and hits each group of its neighbours has.
fn features(observation: &[f32]) -> [Weights; CELLS] {
    let mut features = [Weights::default(); CELLS];
    for place in (0..PLANES * CELLS).filter(|&place| observation[place] > 0.0) {
        let (plane, x, y) = (place / CELLS, place % SIDE, place % CELLS / SIDE);
        for (group, steps) in GROUPS.iter().enumerate() {
            for &(across, down) in steps {
                let (x, y) = (x.wrapping_add_signed(across), y.wrapping_add_signed(down));
                if x < SIDE && y < SIDE {
                    features[y * SIDE + x][plane * GROUPS.len() + group] += 1.0;
                }
            }
        }
    }
    features
}

struct Policy {
    weights: Weights,
    chance: SeededChance,
}

impl Policy {
    /// Picks an action, and adds the gradient of its log-probability to `trace`.
    fn act(&mut self, observation: &[f32], mask: &[bool], trace: &mut Weights) -> usize {
        if mask[PLACE_REST] {
            return PLACE_REST;
        }
        let features = features(observation);
        let score = |cell: usize| self.weights.iter().zip(features[cell]).map(|(w, x)| w * x);
        let allowed = (0..CELLS).filter(|&cell| mask[cell]);
        let odds = Vec::from_iter(allowed.map(|cell| (cell, score(cell).sum::<f32>().exp())));
        let total: f32 = odds.iter().map(|(_, odds)| odds).sum();

        let mut left = total * self.chance.below(1 << 24) as f32 / (1 << 24) as f32;
        let mut chosen = odds[0].0;
        for &(cell, odds) in &odds {
            chosen = if left > 0.0 { cell } else { chosen };
            left -= odds;
            add(trace, &features[cell], -odds / total);
        }
        add(trace, &features[chosen], 1.0);
        chosen
    }

    /// Plays so many games, learning at this rate. Gives the first seat's share of the wins, and the
    /// mean number of turns in a game.
    fn play(
        &mut self,
        games: &mut Environment<Classic>,
        count: u32,
        rate: f32,
    ) -> Result<(f32, f32), Box<dyn Error>> {
        let (values, choices) = (games.observation_len(), games.action_count());
        let mut observations = vec![0.0; GAMES_AT_ONCE * values];
        let mut masks = vec![false; GAMES_AT_ONCE * choices];
        let mut actions = [0; GAMES_AT_ONCE];
        let mut rewards = [[0.0; 2]; GAMES_AT_ONCE];
        let mut episodes = [Episode::Running; GAMES_AT_ONCE];
        let mut traces = [[Weights::default(); 2]; GAMES_AT_ONCE];
        let (mut ended, mut wins, mut turns) = (0, 0, 0);
        while ended < count {
            games.observe(&mut observations, &mut masks)?;
            for (game, seat) in games.seats().enumerate() {
                let (observation, mask) =
                    (&observations[game * values..], &masks[game * choices..]);
                actions[game] = self.act(observation, mask, &mut traces[game][seat.index()]);
            }
            games.step(&actions, rewards.as_flattened_mut(), &mut episodes)?;
            for game in (0..GAMES_AT_ONCE).filter(|&game| episodes[game] != Episode::Running) {
                for (trace, reward) in std::mem::take(&mut traces[game]).iter().zip(rewards[game]) {
                    add(&mut self.weights, trace, rate * reward);
                }
                turns += games.last_game(game).map_or(0, Classic::turn);
                wins += u32::from(rewards[game][0] > 0.0);
                ended += 1;
            }
        }
        Ok((wins as f32 / ended as f32, turns as f32 / ended as f32))
    }
}

fn add(sum: &mut Weights, more: &Weights, times: f32) {
    for (sum, more) in sum.iter_mut().zip(more) {
        *sum += times * more;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let (weights, chance) = (Weights::default(), seed.chance());
    let mut policy = Policy { weights, chance };
    let games =
        |seed| Environment::<Classic>::builder(Config::default(), seed).games(GAMES_AT_ONCE);

    println!("Games of self-play   Shots to win   Wins against `random`   Against `hunt`");
    for round in 0..=ROUNDS {
        let seed = seed.batch(round);
        let mut test =
            |games: EnvironmentBuilder<Classic>| policy.play(&mut games.build()?, 256, 0.0);
        let (_, turns) = test(games(seed.batch(0)))?;
        let (random, _) = test(games(seed.batch(1)).opponent(Seat::SECOND, bots::random()))?;
        let (hunt, _) = test(games(seed.batch(2)).opponent(Seat::SECOND, bots::hunt()))?;
        let (played, shots) = (round as u32 * GAMES_IN_A_ROUND, turns / 2.0);
        let (random, hunt) = (100.0 * random, 100.0 * hunt);
        println!("{played:18} {shots:14.1} {random:22.0}% {hunt:15.0}%");
        if round < ROUNDS {
            policy.play(&mut games(seed).build()?, GAMES_IN_A_ROUND, LEARNING_RATE)?;
        }
    }
    Ok(())
}
