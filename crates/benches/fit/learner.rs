//! Learning by temporal differences: each judgement is moved towards the same seat's later ones.

use risk_core::fit::{FEATURES, SUMS, Values, Weights};
use risk_core::{Chance, MAX_SEATS};

use crate::field::{History, Player, Turn};
use crate::noise;

/// The share of a target that comes from beyond the seat's next judgement: the λ of TD(λ).
const FORESIGHT: f32 = 0.6;
/// The size of a step, and the games whose gradients make one.
const RATE: f32 = 0.002;
const BATCH: u32 = 8;
const SKILL_RATE: f32 = 0.001;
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
        let mut losses = Vec::new();
        for game in games {
            for (turn, winner) in game.turns.iter().filter_map(|it| Some((it, game.winner?))) {
                losses.push(-self.judge(game, turn).0[winner.index()].max(1e-4).ln());
            }
        }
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
    /// the others lack its secrets. A seat that is put out is taught by the first judgement without it.
    pub(crate) fn study(&mut self, game: &History) {
        let outcome = game
            .winner
            .map(|winner| std::array::from_fn(|seat| f32::from(seat == winner.index())));
        let mut targets: [Option<Chances>; MAX_SEATS] = [outcome; MAX_SEATS];
        for turn in game.turns.iter().rev() {
            let (chances, sums) = self.judge(game, turn);
            let target = targets[turn.viewer.index()].unwrap_or(chances);
            for ((seat, values), sums) in turn.seats.iter().zip(&sums) {
                let error = chances[seat.index()] - target[seat.index()];
                self.skills[game.players[seat.index()] as usize] -= SKILL_RATE * error;
                self.blame(error, values, sums);
            }
            let blend = |seat: usize| chances[seat] + FORESIGHT * (target[seat] - chances[seat]);
            for (seat, later) in targets.iter_mut().enumerate() {
                let is_out = turn.seats.iter().all(|it| it.0.index() != seat);
                if is_out || seat == turn.viewer.index() {
                    *later = Some(std::array::from_fn(blend));
                }
            }
        }
        self.games += 1;
        if self.games.is_multiple_of(BATCH) {
            self.step();
        }
    }

    /// Adds to the gradient what each weight did towards an error in one seat's chance.
    fn blame(&mut self, error: f32, values: &Values, sums: &[f32; SUMS]) {
        let mut slopes = [0.0; SUMS];
        for (sum, &value) in sums.iter().enumerate() {
            self.gradient.sums[sum] += error * value;
            let counts = sum == 0 || value > 0.0;
            slopes[sum] = error * self.latest.sums[sum] * f32::from(counts);
        }
        for (row, value) in self.gradient.features.iter_mut().zip(values) {
            for (weight, slope) in row.iter_mut().zip(slopes) {
                *weight += slope * value;
            }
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
