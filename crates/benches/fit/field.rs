//! The games that are learnt from, and the mixed field that plays them.

use std::sync::Arc;

use risk_core::classic::bots::Effort;
use risk_core::fit::{Fitted, Values, Weights};
use risk_core::{Bot, Chance, Discard, Outcome, Seat, Seed, SeededChance, Status, Viewer};

use crate::noise;

/// A game is cut short after so many turns, and its last judgements stand in for its end.
const MOST_TURNS: usize = 80;
/// The most by which a seat's taste for each feature differs from the fitted one. Without such seats
/// the games would never show what comes of playing otherwise.
const TASTE: f32 = 0.25;

/// The end of one seat's turn, as it saw it.
pub(crate) struct Turn {
    pub(crate) viewer: Seat,
    pub(crate) seats: Vec<(Seat, Values)>,
}

pub(crate) struct History {
    pub(crate) turns: Vec<Turn>,
    pub(crate) winner: Option<Seat>,
    /// The kind of each seat's player.
    pub(crate) players: Vec<Player>,
}

#[derive(Clone, Copy)]
pub(crate) enum Player {
    Fitted,
    Eccentric,
    Easy,
    Rush,
}

impl Player {
    pub(crate) const KINDS: usize = 4;

    fn draw(chance: &mut SeededChance) -> Self {
        match chance.below(20) {
            0..10 => Self::Fitted,
            10..17 => Self::Eccentric,
            17..19 => Self::Easy,
            _ => Self::Rush,
        }
    }

    fn bot<G: Fitted>(self, weights: &Arc<Weights>, chance: &mut SeededChance) -> G::Bot {
        match self {
            Self::Fitted => G::planner(Effort::Normal, weights.clone()),
            Self::Easy => G::planner(Effort::Easy, weights.clone()),
            Self::Rush => G::bot("rush").expect("both rule sets have it"),
            Self::Eccentric => {
                let mut weights = Weights::clone(weights);
                for row in &mut weights.features {
                    row[0] += TASTE * noise(chance);
                }
                G::planner(Effort::Normal, Arc::new(weights))
            }
        }
    }
}

pub(crate) fn play<G: Fitted>(
    seed: Seed,
    rules: fn(&mut SeededChance) -> G::Config,
    weights: &Arc<Weights>,
) -> History {
    let chance = &mut seed.chance();
    let mut game = G::start(&rules(chance), chance, &mut Discard);
    let players = Vec::from_iter((0..game.seat_count()).map(|_| Player::draw(chance)));
    let mut bots = Vec::from_iter(players.iter().map(|it| it.bot::<G>(weights, chance)));
    let mut turns = Vec::new();
    while let Some(viewer) = game.status().seat().filter(|_| turns.len() < MOST_TURNS) {
        let view = game.view(Viewer::Seat(viewer));
        let command = bots[viewer.index()].choose(&view, chance);
        let seats = G::features(&view, command).filter(|seats| !seats.is_empty());
        turns.extend(seats.map(|seats| Turn { viewer, seats }));
        drop(view);
        let applied = game.apply(viewer, command, chance, &mut Discard);
        applied.expect("a bot gives legal commands");
    }
    let winner = match game.status() {
        Status::Over(Outcome::Win(seat)) => Some(seat),
        _ => None,
    };
    History {
        turns,
        winner,
        players,
    }
}
