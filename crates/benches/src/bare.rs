//! Each game with no engine: no checks, turns, events, views or record. It is about the least that
//! the game can cost with this generator, which makes ratios comparable between machines.

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{Job, Work, each};

pub(crate) const BATTLESHIP: &str = "bare Battleship game";
pub(crate) const TRAIL: &str = "bare trail game";
pub(crate) const ROUND: &str = "bare Risk round";

pub(crate) fn work() -> [Work; 3] {
    let bare = |name: &str, prepare| Work {
        name: name.into(),
        baseline: None,
        prepare,
    };
    [
        bare(BATTLESHIP, battleship),
        bare(TRAIL, || each(|seed| trail(Luck::new(seed)))),
        bare(ROUND, rounds),
    ]
}

struct Luck(ChaCha12Rng);

impl Luck {
    fn new(seed: u64) -> Self {
        Self(ChaCha12Rng::seed_from_u64(seed))
    }

    /// Not even corrected for its bias, which is below one in ten million here.
    #[inline(always)]
    fn below(&mut self, n: usize) -> usize {
        ((u64::from(self.0.next_u32()) * n as u64) >> 32) as usize
    }
}

const LENGTHS: [u8; 5] = [5, 4, 3, 3, 2];
/// By the ship's number. Water is 0, and never sinks.
const HITS_TO_SINK: [u8; 8] = [0, 5, 4, 3, 3, 2, 0, 0];

fn battleship() -> Job {
    let berths = LENGTHS.map(|length| {
        let hull =
            |bow: u8, step: u8| (0..length).fold(0u128, |hull, k| hull | 1 << (bow + k * step));
        let across = (0..100)
            .filter(|bow| bow % 10 + length <= 10)
            .map(|bow| hull(bow, 1));
        let down = (0..100)
            .filter(|bow| bow / 10 + length <= 10)
            .map(|bow| hull(bow, 10));
        across.chain(down).collect::<Vec<_>>()
    });
    each(move |seed| {
        let mut luck = Luck::new(seed);
        let mut boards = [board(&berths, &mut luck), board(&berths, &mut luck)];
        let (mut hits, mut afloat) = ([[0u8; 8]; 2], [LENGTHS.len(); 2]);
        // A board is the ship or water on each cell not yet fired at, in no order.
        for untried in (1..=100).rev() {
            for side in 0..2 {
                let target = luck.below(untried) % 128;
                let ship = usize::from(boards[side][target]) % 8;
                hits[side][ship] += 1;
                afloat[side] -= usize::from(hits[side][ship] == HITS_TO_SINK[ship]);
                boards[side][target] = boards[side][untried - 1];
                if afloat[side] == 0 {
                    return (side, untried);
                }
            }
        }
        unreachable!("every cell has been fired at")
    })
}

fn board(berths: &[Vec<u128>; 5], luck: &mut Luck) -> [u8; 128] {
    let mut fleet = [0u128; 5];
    while fleet
        .iter()
        .fold(0, |taken, hull| taken | hull)
        .count_ones()
        != 17
    {
        for (hull, choices) in fleet.iter_mut().zip(berths) {
            *hull = choices[luck.below(choices.len())];
        }
    }
    let mut cells = [0; 128];
    for (mut hull, number) in fleet.into_iter().zip(1..) {
        while hull != 0 {
            cells[hull.trailing_zeros() as usize % 128] = number;
            hull &= hull - 1;
        }
    }
    cells
}

fn trail(mut luck: Luck) -> [i32; 2] {
    let finish = 11 + luck.below(9);
    let mut leads_to: [u8; 32] = std::array::from_fn(|cell| cell as u8);
    for (back, on) in [(2, 0), (0, 4), (3, 0), (5, 0)] {
        let mut draw = || (1 + back + luck.below(finish - 1 - back - on)) % 32;
        let mut cell = draw();
        while usize::from(leads_to[cell]) != cell {
            cell = draw();
        }
        leads_to[cell] = (cell + on - back) as u8;
    }
    let (mut cells, mut scores) = ([0; 2], [0; 2]);
    loop {
        for (cell, score) in cells.iter_mut().zip(&mut scores) {
            *cell = leads_to[finish.min(*cell + 1 + luck.below(4)) % 32].into();
            *score += [0, 10, 0, 7, 0, 5, 0, 2, 0, -5][luck.below(10)];
            if *cell == finish {
                *score += 10;
                return scores;
            }
        }
    }
}

/// Three dice against two.
fn rounds() -> Job {
    let mut luck = Luck::new(0);
    each(move |_| {
        let mut ranked_pair = || {
            let (one, other) = (luck.below(6), luck.below(6));
            (one.max(other), one.min(other))
        };
        let ((high, low), defence) = (ranked_pair(), ranked_pair());
        let third = luck.below(6);
        u8::from(high.max(third) > defence.0) + u8::from(high.min(third).max(low) > defence.1)
    })
}
