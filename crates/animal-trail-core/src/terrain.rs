use crate::{Cell, Dice, Feature, NatureFeature, Trail};

/// The settings that decide where a player can get to: the die and the features' moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Terrain {
    pub(crate) dice: Dice,
    /// Each feature's move, and last the 0 of an empty cell, so that a look-up takes no branch.
    steps: [i16; 5],
}

impl Default for Terrain {
    #[inline]
    fn default() -> Self {
        Self::new(Dice::default(), NatureFeature::STANDARD)
    }
}

impl Terrain {
    #[inline]
    pub(crate) fn new(dice: Dice, features: [NatureFeature; 4]) -> Self {
        let [creek, bridge, tree, landslide] = features.map(NatureFeature::steps);
        let steps = [creek, bridge, tree, landslide, 0];
        Self { dice, steps }
    }

    /// How many kinds of feature send a player back.
    #[inline]
    pub(crate) fn setbacks(&self) -> usize {
        self.steps
            .iter()
            .filter(|steps| steps.is_negative())
            .count()
    }

    /// The move that a cell with this feature makes.
    #[inline]
    pub(crate) fn steps(&self, feature: Option<Feature>) -> i16 {
        self.steps[feature.map_or(Feature::ALL.len(), |kind| kind as usize)]
    }

    /// Where a player on `from` comes to rest, for each face of the die.
    pub(crate) fn rests(&self, trail: &Trail, from: Cell) -> impl Iterator<Item = Cell> {
        (1..=self.dice.sides()).map(move |roll| {
            let landing = from.moved(roll.into(), trail.finish());
            let steps = self.steps(trail.feature_at(landing));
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
