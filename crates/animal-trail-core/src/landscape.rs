use std::ops::RangeInclusive;

use crate::terrain::Terrain;
use crate::trail::ShortCells;
use crate::{Cell, Chance, ConfigError, Feature, Seed, Trail};

/// How many times the features are drawn from one source of chance before it is given up.
const TRIES: u32 = 1000;

/// What lays out easy or complex trails by chance. Every trail that it gives can be finished.
///
/// For other dice and features, take it from [`Rules::landscape`](crate::Rules::landscape).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Landscape {
    is_easy: bool,
    terrain: Terrain,
}

impl Landscape {
    /// Trails of 12 to 20 cells with one of each feature, whose move also ends between the start
    /// and the finish.
    #[inline]
    pub fn easy() -> Self {
        Self {
            is_easy: true,
            terrain: Terrain::default(),
        }
    }

    /// Trails of 15 to 30 cells with 1 to 3 of each feature, anywhere.
    #[inline]
    pub fn complex() -> Self {
        Self {
            is_easy: false,
            terrain: Terrain::default(),
        }
    }

    /// The same kind of landscape for other settings, which must then pass `check`.
    #[inline]
    pub(crate) fn on(self, terrain: Terrain) -> Self {
        Self { terrain, ..self }
    }

    /// Checks that a trail of every length can be laid out.
    pub(crate) fn check(&self) -> Result<(), ConfigError> {
        match self
            .lengths()
            .find(|&length| self.fallback(length).is_none())
        {
            Some(length) => Err(ConfigError::NoLayout {
                length: length.into(),
            }),
            None => Ok(()),
        }
    }

    /// Draws a length, and then features until they make a trail that can be finished.
    #[inline]
    #[expect(
        clippy::missing_panics_doc,
        reason = "only a checked landscape is handed out"
    )]
    pub fn lay_out<C: Chance + ?Sized>(&self, chance: &mut C) -> Trail {
        let length = uniform(self.lengths(), chance);
        let trail = self.draw(length, chance).or_else(|| self.fallback(length));
        trail.expect("every length was tried when the rules were made")
    }

    #[inline]
    fn lengths(&self) -> RangeInclusive<u16> {
        if self.is_easy { 12..=20 } else { 15..=30 }
    }

    /// The trail for a chance that never gives a good one, such as a constant.
    #[cold]
    fn fallback(&self, length: u16) -> Option<Trail> {
        self.draw(length, &mut Seed::from(0).chance())
    }

    #[inline]
    fn draw<C: Chance + ?Sized>(&self, length: u16, chance: &mut C) -> Option<Trail> {
        let finish = Cell::new(length - 1);
        (0..TRIES).find_map(|_| {
            let (cells, most_of_a_kind) = if self.is_easy {
                (self.easy_cells(finish, chance)?, 1)
            } else {
                (complex_cells(finish, chance), 3)
            };
            let trail = Trail::short(finish, cells);
            self.can_be_finished(&trail, most_of_a_kind)
                .then_some(trail)
        })
    }

    /// One try at an easy trail. A collision fails the whole try, which keeps the layouts uniform.
    #[inline]
    fn easy_cells<C: Chance + ?Sized>(&self, finish: Cell, chance: &mut C) -> Option<ShortCells> {
        let (mut cells, mut taken) = (ShortCells::default(), 0u32);
        for kind in Feature::ALL {
            let steps = self.terrain.steps(Some(kind));
            let room = (finish.number() - 1)
                .checked_sub(steps.unsigned_abs())
                .filter(|&room| room > 0)?;
            let cell = 1 + steps.min(0).unsigned_abs() + chance.below(room.into()) as u16;
            cells[usize::from(cell)] = Some(kind);
            taken |= 1 << cell;
        }
        (taken.count_ones() as usize == Feature::ALL.len()).then_some(cells)
    }

    /// With fewer setbacks than the die has sides, some roll always gains ground.
    #[inline]
    fn can_be_finished(&self, trail: &Trail, most_of_a_kind: usize) -> bool {
        let setbacks = self
            .terrain
            .features()
            .into_iter()
            .filter(|feature| feature.steps().is_negative());
        setbacks.count() * most_of_a_kind < self.terrain.dice.sides().into()
            || self.terrain.dead_end(trail, Cell::START).is_none()
    }
}

fn complex_cells<C: Chance + ?Sized>(finish: Cell, chance: &mut C) -> ShortCells {
    let mut cells = ShortCells::default();
    let mut free: Vec<_> = (1..finish.index()).collect();
    for feature in Feature::ALL {
        for _ in 0..uniform(1..=3, chance) {
            cells[free.swap_remove(chance.below(free.len() as u32) as usize)] = Some(feature);
        }
    }
    cells
}

#[inline]
fn uniform<C: Chance + ?Sized>(range: RangeInclusive<u16>, chance: &mut C) -> u16 {
    range.start() + chance.below(u32::from(range.end() - range.start()) + 1) as u16
}
