//! What a search does at each node.

use std::hint::black_box;

use animal_trail_core::AnimalTrail;
use battleship_core::classic::Classic as Battleship;
use battleship_core::shared_sea::SharedSea;
use risk_core::classic::Classic;
use risk_core::missions::Missions;
use tabletop_kit::{Discard, Move, Seed};

use crate::bare::ROUND;
use crate::rule_sets::{RuleSet, played};
use crate::{Job, Work, each};

const POSITIONS: usize = 64;

pub(crate) fn work() -> Vec<Work> {
    [
        rows::<Battleship>(),
        rows::<SharedSea>(),
        rows::<AnimalTrail>(),
        rows::<Classic>(),
        rows::<Missions>(),
    ]
    .concat()
}

fn rows<G: RuleSet>() -> [Work; 5] {
    let row = |what, prepare| Work::new(format!("{}, {what}", G::NAME), ROUND, prepare);
    [
        row("a clone and its drop", || {
            at_each_position(|game: &G, _| game.clone())
        }),
        row("`key`", || at_each_position(|game: &G, _| game.key())),
        row("`choices`", || {
            at_each_position(|game: &G, next| G::choices(&game.view(next.seat().into())))
        }),
        row("`outcomes`", || {
            at_each_position(|game: &G, next| {
                let outcomes = game.outcomes(next.seat(), next.command());
                outcomes.expect("the command was played")
            })
        }),
        row("`sample_world`", || {
            let mut chance = Seed::from(1).chance();
            at_each_position(move |game: &G, next| {
                let world = G::sample_world(&game.view(next.seat().into()), &mut chance);
                world.expect("the view is a real one")
            })
        }),
    ]
}

fn at_each_position<G: RuleSet, T>(
    mut unit: impl FnMut(&G, &Move<G::Command>) -> T + 'static,
) -> Job {
    let positions: Vec<_> = (0..POSITIONS).map(position::<G>).collect();
    each(move |round| {
        let (game, next) = black_box(&positions[round as usize % POSITIONS]);
        unit(game, next)
    })
}

/// A position after setting up, and the move that was made there. Each is from a game of its own,
/// and they are spread evenly from the first turn to the last.
fn position<G: RuleSet>(number: usize) -> (G, Move<G::Command>) {
    let engine = played::<G>(G::config(), number as u64, 200);
    let (record, mut seen) = (engine.record(), Vec::new());
    let mut chance = record.seed().chance();
    let mut game = G::start(record.config(), &mut chance, &mut Discard);
    for &next in record.moves() {
        if game.turn() > 0 {
            seen.push((game.clone(), next));
        }
        game.apply(next.seat(), next.command(), &mut chance, &mut Discard)
            .expect("a record is valid");
    }
    seen.swap_remove(seen.len() * number / POSITIONS)
}
