//! Grades two students' Animal Trail against the library's: `cargo run --example grading [SEED]`.
//!
//! A student's code has its own types, and knows nothing of the library. The teacher writes one
//! function that says a position in those types, and one that passes a command on.

use animal_trail_core::laws::{Checker, Coverage, Violation};
use animal_trail_core::{AnimalTrail, Command, Config, Game, Seed, Trail, Viewer};

/// What was handed in: the usual rules, on the trail `S _ _ c _ _ b _ f _ F`.
mod handed_in {
    const FINISH: i32 = 10;
    const POINTS: [i32; 5] = [10, 7, 5, 2, -5];

    #[derive(Clone, Debug, PartialEq)]
    pub(crate) struct Race {
        pub(crate) cells: [i32; 2],
        pub(crate) scores: [i32; 2],
        pub(crate) to_play: Option<usize>,
        pub(crate) winner: Option<usize>,
    }

    /// The two students differ only in how they find the winner, once `finisher` is home.
    pub(crate) type Judge = fn(scores: [i32; 2], finisher: usize) -> Option<usize>;

    pub(crate) fn first_student(scores: [i32; 2], finisher: usize) -> Option<usize> {
        let other = 1 - finisher;
        Some(if scores[other] > scores[finisher] {
            other
        } else {
            finisher
        })
    }

    pub(crate) fn second_student(scores: [i32; 2], _: usize) -> Option<usize> {
        (scores[0] != scores[1]).then_some(usize::from(scores[1] > scores[0]))
    }

    impl Race {
        pub(crate) fn roll(
            &mut self,
            player: usize,
            judge: Judge,
            mut below: impl FnMut(u32) -> u32,
        ) -> bool {
            if self.to_play != Some(player) {
                return false;
            }
            let landing = FINISH.min(self.cells[player] + 1 + below(4) as i32);
            self.scores[player] += POINTS.get(below(10) as usize).unwrap_or(&0);
            self.cells[player] = match landing {
                3 => landing - 2,
                6 => landing + 4,
                8 => landing - 3,
                _ => landing,
            };
            self.to_play = Some(1 - player);
            if self.cells[player] == FINISH {
                self.scores[player] += 10;
                (self.to_play, self.winner) = (None, judge(self.scores, player));
            }
            true
        }

        pub(crate) fn resign(&mut self, player: usize) -> bool {
            let may = self.to_play.is_some() && player < 2;
            if may {
                (self.to_play, self.winner) = (None, Some(1 - player));
            }
            may
        }
    }
}

fn translate(game: &AnimalTrail) -> handed_in::Race {
    let view = game.view(Viewer::Spectator);
    let winner = game.status().outcome().and_then(|outcome| outcome.winner());
    handed_in::Race {
        cells: view.players().map(|it| it.position().number().into()),
        scores: view.players().map(|it| it.score()),
        to_play: game.status().seat().map(|seat| seat.index()),
        winner: winner.map(|seat| seat.index()),
    }
}

fn grade(config: &Config, judge: handed_in::Judge, seed: Seed) -> Result<Coverage, Violation> {
    Checker::<AnimalTrail>::new()
        .config(config.clone())
        .seed(seed)
        .compare(translate, move |race, seat, command, dice| match command {
            Command::Roll => race.roll(seat.index(), judge, |n| dice.below(n)),
            _ => race.resign(seat.index()),
        })
        .run()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let trail: Trail = "S _ _ c _ _ b _ f _ F".parse()?;
    let config = Config::builder().route(trail).build()?;

    let Err(violation) = grade(&config, handed_in::first_student, seed) else {
        return Err("the first student has no draws, and should have failed".into());
    };
    println!("The first student fails: {violation}");

    let tried = grade(&config, handed_in::second_student, seed)?;
    let (moves, refusals) = (tried.commands(), tried.refusals());
    println!("The second student passes, on {moves} moves and {refusals} illegal commands.");
    Ok(())
}
