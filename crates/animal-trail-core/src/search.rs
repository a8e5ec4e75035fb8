//! The outcomes of a roll, a key for a position, and a world to search in.

use tabletop_kit::search::{after_draws, every_draw, key_of, merged};

use crate::{
    AnimalTrail, Chance, Command, Error, Keyed, Outcomes, OutcomesError, SampleError, SampleWorld,
    Seat, View,
};

/// A roll has an outcome for each cell and score that it can end with. There are never too many.
impl Outcomes for AnimalTrail {
    fn outcomes(
        &self,
        seat: Seat,
        command: Command,
    ) -> Result<Vec<(Self, f64)>, OutcomesError<Error>> {
        if command != Command::Roll {
            return every_draw(self, seat, command);
        }
        let (sides, animals) = (
            self.rules.dice().sides(),
            self.rules.settings().animals.len(),
        );
        let mut outcomes = Vec::new();
        for face in 0..u32::from(sides) {
            for (lot, sighting) in self.rules.settings().sighting_chance.results(animals) {
                // A die of one side draws nothing.
                let draws = (sides > 1).then_some(face).into_iter().chain([lot]);
                let game = after_draws(self, seat, command, draws)?;
                outcomes.push((game, sighting / f64::from(sides)));
            }
        }
        Ok(merged(outcomes))
    }
}

impl Keyed for AnimalTrail {
    #[inline]
    fn key(&self) -> u64 {
        let position = &self.position;
        key_of((
            &position.trail,
            position.cells,
            position.scores,
            position.status,
        ))
    }

    #[inline]
    fn view_key(view: &View<'_>) -> u64 {
        key_of((view.viewer, view.game.key()))
    }
}

/// Nothing is hidden, so the world is the real one, and nothing is drawn.
impl SampleWorld for AnimalTrail {
    fn sample_world<C: Chance + ?Sized>(view: &View<'_>, _: &mut C) -> Result<Self, SampleError> {
        Ok(Self::clone(&view.game))
    }
}
