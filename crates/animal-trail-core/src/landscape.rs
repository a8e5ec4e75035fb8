use std::ops::RangeInclusive;

use crate::terrain::Terrain;
use crate::trail::ShortCells;
use crate::{Cell, Chance, ConfigError, Feature, Seed, Trail};

/// How many times the features are drawn from one source of chance before it is given up.
const TRIES: u32 = 1000;

/// What lays out easy or complex trails by chance. Every trail that it gives can be finished.
///
/// For other dice and features, take it from [`Rules::landscape`](crate::Rules::landscape).
///
/// ```
/// use animal_trail_core::{Landscape, Seed};
///
/// let trail = Landscape::easy().lay_out(&mut Seed::from(42).chance());
/// assert_eq!(trail.features().count(), 4);
/// ```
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
            .find(|&length| !self.fall_back(&mut Trail::bare(length)))
        {
            Some(length) => Err(ConfigError::NoLayout {
                length: length.into(),
            }),
            None => Ok(()),
        }
    }

    /// Draws a length, and then features until they make a trail that can be finished.
    #[inline]
    pub fn lay_out<C: Chance + ?Sized>(&self, chance: &mut C) -> Trail {
        let mut trail = Trail::bare(uniform(self.lengths(), chance));
        if !self.draw(&mut trail, chance) {
            // This succeeds, since every length was tried when the rules were made.
            self.fall_back(&mut trail);
        }
        trail
    }

    #[inline]
    fn lengths(&self) -> RangeInclusive<u16> {
        if self.is_easy { 12..=20 } else { 15..=30 }
    }

    /// Draws for a chance that never gives a good trail, such as a constant.
    #[cold]
    fn fall_back(&self, trail: &mut Trail) -> bool {
        self.draw(trail, &mut Seed::from(0).chance())
    }

    /// Gives the trail features with which it can be finished, unless every try fails.
    #[inline]
    fn draw<C: Chance + ?Sized>(&self, trail: &mut Trail, chance: &mut C) -> bool {
        let finish = trail.finish();
        (0..TRIES).any(|_| {
            if self.is_easy {
                self.place_easy(trail.cleared(), finish, chance) && self.can_be_finished(trail, 1)
            } else {
                place_complex(trail.cleared(), finish, chance);
                self.can_be_finished(trail, 3)
            }
        })
    }

    /// One try at an easy trail. A collision fails the whole try, which keeps the layouts uniform.
    #[inline]
    fn place_easy<C: Chance + ?Sized>(
        &self,
        cells: &mut ShortCells,
        finish: Cell,
        chance: &mut C,
    ) -> bool {
        let mut collided = false;
        for kind in Feature::ALL {
            let steps = self.terrain.steps(Some(kind));
            let room = (finish.number() - 1).saturating_sub(steps.unsigned_abs());
            if room == 0 {
                return false;
            }
            let cell = 1 + steps.min(0).unsigned_abs() + chance.below(room.into()) as u16;
            collided |= cells[usize::from(cell)].replace(kind).is_some();
        }
        !collided
    }

    /// With fewer setbacks than the die has sides, some roll always gains ground.
    #[inline]
    fn can_be_finished(&self, trail: &Trail, most_of_a_kind: usize) -> bool {
        self.terrain.setbacks() * most_of_a_kind < self.terrain.dice.sides().into()
            || self.terrain.dead_end(trail, Cell::START).is_none()
    }
}

fn place_complex<C: Chance + ?Sized>(cells: &mut ShortCells, finish: Cell, chance: &mut C) {
    let mut free: Vec<_> = (1..finish.index()).collect();
    for feature in Feature::ALL {
        for _ in 0..uniform(1..=3, chance) {
            cells[free.swap_remove(chance.below(free.len() as u32) as usize)] = Some(feature);
        }
    }
}

#[inline]
fn uniform<C: Chance + ?Sized>(range: RangeInclusive<u16>, chance: &mut C) -> u16 {
    range.start() + chance.below(u32::from(range.end() - range.start()) + 1) as u16
}
