//! Learning by temporal differences: each judgement is moved towards the same seat's later ones.

use risk_core::fitting::{FEATURES, SUMS, Weights};
use risk_core::{Chance, MAX_SEATS};

use crate::field::{History, Player, Turn};
use crate::noise;

/// The share of a target that comes from beyond the seat's next judgement: the λ of TD(λ).
const FORESIGHT: f32 = 0.6;
/// The size of a step, and the games whose gradients make one.
const RATE: f32 = 0.002;
const BATCH: u32 = 8;
/// The share of each weight that a step of full size forgets.
const DECAY: f32 = 0.02;
/// The steps over which the weights that play are averaged.
const AVERAGED: f32 = 150.0;

/// Each seat's chance of winning.
type Chances = [f32; MAX_SEATS];

pub(crate) struct Learner {
    latest: Weights,
    average: Weights,
    /// What each kind of player adds to a seat's score. It takes the blame for a weak player's
    /// losses, which would otherwise fall on whatever that player happens to like.
    skills: [f32; Player::KINDS],
    gradient: Weights,
    /// The running mean square of each weight's gradient, by which its steps are scaled.
    squares: Weights,
    games: u32,
}

fn numbers(weights: &mut Weights) -> impl Iterator<Item = &mut f32> {
    weights
        .features
        .iter_mut()
        .flatten()
        .chain(&mut weights.sums)
}

impl Learner {
    pub(crate) fn new(mut start: Weights, chance: &mut impl Chance) -> Self {
        let zero = Weights {
            features: [[0.0; SUMS]; FEATURES.len()],
            sums: [0.0; SUMS],
        };
        if start == zero {
            numbers(&mut start).for_each(|weight| *weight = 0.15 * noise(chance));
            start.sums[0] = 1.0;
        }
        Self {
            latest: start.clone(),
            average: start,
            skills: [0.0; Player::KINDS],
            gradient: zero.clone(),
            squares: zero,
            games: 0,
        }
    }

    pub(crate) fn weights(&self) -> &Weights {
        &self.average
    }

    /// The mean log loss of the judgements of these games, against who won them.
    pub(crate) fn loss(&self, games: &[History]) -> f32 {
        let losses = games.iter().flat_map(|game| {
            let chance = |turn| self.judge(game, turn).0[game.winner.index()];
            game.turns.iter().map(move |it| -chance(it).max(1e-4).ln())
        });
        let losses: Vec<_> = losses.collect();
        losses.iter().sum::<f32>() / losses.len() as f32
    }

    /// The chances at the end of a turn, and the sums of each seat in play.
    fn judge(&self, game: &History, turn: &Turn) -> (Chances, Vec<[f32; SUMS]>) {
        let sums = Vec::from_iter(turn.seats.iter().map(|it| self.latest.sums_of(&it.1)));
        let scores = turn.seats.iter().zip(&sums).map(|((seat, _), sums)| {
            self.latest.score(sums) + self.skills[game.players[seat.index()] as usize]
        });
        let mut chances = Chances::default();
        for ((seat, _), chance) in turn
            .seats
            .iter()
            .zip(Weights::chances(&Vec::from_iter(scores)))
        {
            chances[seat.index()] = chance;
        }
        (chances, sums)
    }

    /// Goes through a game backwards. A seat is taught by its own later judgements, since those of
    /// the others lack its secrets. After its last turn it is taught by whoever judges next.
    pub(crate) fn study(&mut self, game: &History) {
        let mut next = Chances::default();
        next[game.winner.index()] = 1.0;
        let (outcome, mut targets) = (next, [None; MAX_SEATS]);
        for turn in game.turns.iter().rev() {
            let (chances, sums) = self.judge(game, turn);
            let is_out = game
                .turns
                .last()
                .is_some_and(|last| last.seats.iter().all(|&(seat, _)| seat != turn.viewer));
            let last_word = if is_out { next } else { outcome };
            let mut target: Chances = targets[turn.viewer.index()].unwrap_or(last_word);
            if is_out && targets[turn.viewer.index()].is_none() {
                target[turn.viewer.index()] = 0.0;
                let all: f32 = target.iter().sum();
                target = target.map(|chance| chance / all);
            }
            for ((seat, values), sums) in turn.seats.iter().zip(&sums) {
                let error = chances[seat.index()] - target[seat.index()];
                self.skills[game.players[seat.index()] as usize] -= 0.001 * error;
                let mut blame = [0.0; SUMS];
                for (sum, &value) in sums.iter().enumerate() {
                    self.gradient.sums[sum] += error * value;
                    let counts = sum == 0 || value > 0.0;
                    blame[sum] = error * self.latest.sums[sum] * f32::from(counts);
                }
                for (row, value) in self.gradient.features.iter_mut().zip(values) {
                    row.iter_mut()
                        .zip(blame)
                        .for_each(|(it, blame)| *it += blame * value);
                }
            }
            next = std::array::from_fn(|it| chances[it] + FORESIGHT * (target[it] - chances[it]));
            targets[turn.viewer.index()] = Some(next);
        }
        self.games += 1;
        if self.games.is_multiple_of(BATCH) {
            self.step();
        }
    }

    fn step(&mut self) {
        let memory = (self.games / BATCH).min(200) as f32;
        let slopes = numbers(&mut self.gradient).zip(numbers(&mut self.squares));
        let weights = numbers(&mut self.latest).zip(numbers(&mut self.average));
        for ((slope, square), (weight, average)) in slopes.zip(weights) {
            *square += (*slope * *slope - *square) / memory;
            *weight -= RATE * (*slope / (square.sqrt() + 1e-3) + DECAY * *weight);
            *average += (*weight - *average) / AVERAGED;
            *slope = 0.0;
        }
        self.latest.sums[0] = 1.0;
    }
}
