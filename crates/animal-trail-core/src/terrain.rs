use crate::{Cell, Dice, Feature, NatureFeature, Trail};

/// The settings that decide where a player can get to: the die and the features' moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Terrain {
    pub(crate) dice: Dice,
    pub(crate) features: [NatureFeature; 4],
}

impl Default for Terrain {
    fn default() -> Self {
        Self {
            dice: Dice::default(),
            features: NatureFeature::STANDARD,
        }
    }
}

impl Terrain {
    #[inline]
    pub(crate) fn steps(&self, feature: Feature) -> i16 {
        self.features[feature as usize].steps()
    }

    /// Where a player on `from` comes to rest, for each face of the die.
    pub(crate) fn rests(&self, trail: &Trail, from: Cell) -> impl Iterator<Item = Cell> {
        (1..=self.dice.sides()).map(move |roll| {
            let landing = from.moved(roll.into(), trail.finish());
            let steps = trail
                .feature_at(landing)
                .map_or(0, |feature| self.steps(feature));
            landing.moved(steps, trail.finish())
        })
    }

    /// The furthest cell with no way on to the finish that a player on `from` can come to rest on.
    pub(crate) fn dead_end(&self, trail: &Trail, from: Cell) -> Option<Cell> {
        let mut reached = [false; Trail::MAX_LENGTH];
        reached[from.index()] = true;
        let mut unvisited = vec![from];
        while let Some(cell) = unvisited.pop() {
            let rests = self.rests(trail, cell);
            unvisited
                .extend(rests.filter(|rest| !std::mem::replace(&mut reached[rest.index()], true)));
        }

        let mut leads_on = [false; Trail::MAX_LENGTH];
        leads_on[trail.finish().index()] = true;
        let mut doubtful: Vec<_> = trail
            .cells()
            .rev()
            .filter(|cell| reached[cell.index()])
            .collect();
        loop {
            let before = doubtful.len();
            doubtful.retain(|&cell| {
                leads_on[cell.index()] = self.rests(trail, cell).any(|rest| leads_on[rest.index()]);
                !leads_on[cell.index()]
            });
            if doubtful.len() == before {
                return doubtful.first().copied();
            }
        }
    }
}
