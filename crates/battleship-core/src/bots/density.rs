//! A quick estimate of the odds, which lets ships overlap where they have not been hit.

use super::heat::Heat;
use super::scores::{WeightedBerth, Worth, after_calls, best_of};
use crate::odds::{Budget, Class, Clues, Cross};
use crate::{CellSet, Fleet, Size};

/// The steps of the walk through the ways to account for the hits.
const EXPLAIN_BUDGET: usize = 5_000;

const LENGTHS: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];

/// Past that budget, each hit that a berth covers makes it this many times as likely.
const PULL_OF_A_HIT: f64 = 8.0;

pub(super) fn best_calls(
    clues: &Clues,
    clear_berths: &mut ClearBerths,
    called: CellSet,
) -> CellSet {
    let density = Density::new(clues, clear_berths);
    best_of(
        clues,
        after_calls(called, clues, density.berths()),
        &Worth::EVEN,
    )
}

pub(super) fn best_cells(clues: &Clues, clear_berths: &mut ClearBerths) -> CellSet {
    Density::new(clues, clear_berths).hottest(&Worth::EVEN)
}

/// About how likely each berth is.
pub(super) struct Density<'a> {
    clues: &'a Clues,
    clear_berths: &'a ClearBerths,
    /// The ways to give each ship a berth so that the hits are explained, if they were counted.
    ways: Option<f64>,
    /// For each wound, the chance of each of its berths.
    wounded: &'a [f64],
    unhurt: UnhurtChances,
}

/// For each class, the chance of each of its berths that has no hit.
type UnhurtChances = [f64; Fleet::MAX_SHIPS];

impl<'a> Density<'a> {
    #[inline(always)]
    pub(super) fn new(clues: &'a Clues, clear_berths: &'a mut ClearBerths) -> Self {
        clear_berths.update(clues);
        let mut berths = [0; Fleet::MAX_SHIPS];
        for (berths, class) in berths.iter_mut().zip(&clues.classes) {
            *berths = clear_berths.berths(class).map_or(0, |berths| berths.count);
        }
        let berths = &berths[..clues.classes.len()];
        clear_berths.wounded.clear();
        clear_berths.wounded.resize(clues.wounds.len(), 0.0);
        let wounded = &mut clear_berths.wounded;
        let ways = clues.explain(berths, Budget(EXPLAIN_BUDGET), wounded, |_, _| {});
        let ways = ways.ok().filter(|&ways| ways > 0.0);
        let unhurt = match ways {
            Some(ways) => weigh_explanations(clues, berths, ways, wounded),
            None => weigh_ships_alone(clues, berths, wounded),
        };
        Self {
            clues,
            clear_berths,
            ways,
            wounded: &clear_berths.wounded,
            unhurt,
        }
    }

    /// A bound on the number of layouts, sister ships not told apart, if one was found.
    pub(super) fn layouts(&self) -> Option<f64> {
        Some(self.ways? / self.clues.orders() as f64)
    }

    /// The untried cells at which a shot is worth most: the sum, over the berths there, of chance
    /// times worth.
    #[inline(always)]
    pub(super) fn hottest(&self, worth: &Worth) -> CellSet {
        let clues = self.clues;
        let unhurt = (clues.classes.iter().zip(&self.unhurt).enumerate())
            .filter(|&(_, (_, &chance))| chance > 0.0);
        // No score adds up to more than this, so it sets the scale.
        let most = (unhurt.clone())
            .map(|(at, (class, chance))| f64::from(2 * class.length) * chance * worth.most(at));
        let wounded = clues.wounds.iter().zip(self.wounded);
        let wounded = wounded.map(|(wound, chance)| f64::from(wound.fan.len()) * chance);
        let scale = f64::from(i16::MAX) / wounded.fold(most.sum(), |sum: f64, more| sum + more);
        let score = |chance: f64| (chance * scale) as i16;

        let mut heat = Heat::zero(clues.rules().size());
        for (at, (class, chance)) in unhurt {
            let Some(berths) = self.clear_berths.berths(class) else {
                continue;
            };
            heat.add_times(&berths.cover, score(chance * worth.of_finding(at)));
            if let Some((lucky, bonus)) = worth.bonus(at) {
                let mut cover = berths.cover.clone();
                cover.keep(&lucky);
                heat.add_times(&cover, score(chance * bonus));
            }
        }
        let mut scores = self.wounded.iter().map(|&chance| score(chance));
        for wounds in (clues.wounds).chunk_by(|one, next| one.fan.cell == next.fan.cell) {
            let fans = wounds.iter().map(|wound| wound.fan);
            heat.add_fans(wounds[0].fan.cell, fans.zip(&mut scores));
        }
        if !clues.wounds.is_empty() {
            heat.keep(&clues.untried());
        }
        heat.hottest() & clues.untried()
    }

    /// Every berth, with its class and its chance.
    pub(super) fn berths(&self) -> impl Iterator<Item = WeightedBerth> {
        let wounds = self.clues.wounds.iter().zip(self.wounded);
        let wounded = wounds.flat_map(|(wound, &chance)| {
            (wound.fan.berths()).map(move |berth| (wound.class, berth, chance))
        });
        let classes = self.clues.classes.iter().zip(self.unhurt).enumerate();
        wounded.chain(classes.flat_map(|(at, (&class, chance))| {
            (self.clues.clear_berths(class).iter()).map(move |berth| (at, berth, chance))
        }))
    }
}

/// Turns the ways that have each wound into chances.
fn weigh_explanations(
    clues: &Clues,
    berths: &[u16],
    ways: f64,
    wounded: &mut [f64],
) -> UnhurtChances {
    let (mut unhurt, share) = ([0.0; _], 1.0 / ways);
    for (chance, wound) in wounded.iter_mut().zip(&clues.wounds) {
        unhurt[wound.class] -= *chance * share;
        *chance *= share / f64::from(wound.fan.len());
    }
    for ((chance, class), &berths) in unhurt.iter_mut().zip(&clues.classes).zip(berths) {
        *chance = match berths {
            0 => 0.0,
            _ => (*chance + f64::from(class.count)) / f64::from(berths),
        };
    }
    unhurt
}

fn weigh_ships_alone(clues: &Clues, berths: &[u16], wounded: &mut [f64]) -> UnhurtChances {
    for damage in &clues.damage {
        let pull = damage.hits.iter().map(|_| PULL_OF_A_HIT).product();
        wounded[damage.wounds.clone()].fill(pull);
    }
    let mut totals: Vec<f64> = berths.iter().map(|&berths| berths.into()).collect();
    for (pull, wound) in wounded.iter().zip(&clues.wounds) {
        totals[wound.class] += pull * f64::from(wound.fan.len());
    }
    let mut unhurt = [0.0; _];
    for ((chance, class), total) in unhurt.iter_mut().zip(&clues.classes).zip(totals) {
        *chance = f64::from(class.count) / total.max(1.0);
    }
    for (chance, wound) in wounded.iter_mut().zip(&clues.wounds) {
        *chance *= unhurt[wound.class];
    }
    for (chance, &berths) in unhurt.iter_mut().zip(berths) {
        *chance *= f64::from(berths.min(1));
    }
    unhurt
}

/// The berths in clear water for the ships that may lie there, kept up to date from shot to shot.
#[derive(Clone, Debug, Default)]
pub(super) struct ClearBerths {
    clear: CellSet,
    /// By length, from 1.
    berths: Vec<OfOneLength>,
    /// A bit for each length whose berths are up to date.
    lengths: u32,
    /// The memory for the chances of a [`Density`]'s wounds.
    wounded: Vec<f64>,
}

/// The berths of one length.
#[derive(Clone, Debug)]
struct OfOneLength {
    count: u16,
    /// How many of them cover each cell.
    cover: Heat,
}

impl ClearBerths {
    /// Becomes the berths that these clues leave. That is quick if few cells are lost and none gained.
    #[inline]
    fn update(&mut self, clues: &Clues) {
        let unnamed = clues.classes.iter().filter(|class| class.unnamed);
        let lengths = unnamed.map(|class| class.length);
        let wanted = lengths.clone().fold(0, |bits, length| bits | 1 << length);
        if !clues.clear.is_subset(&self.clear) || wanted & !self.lengths != 0 {
            let (size, longest) = (clues.rules().size(), lengths.clone().fold(0, u8::max));
            self.clear = size.cells();
            self.berths =
                Vec::from_iter((1..=longest).map(|length| OfOneLength::all(size, length)));
        }
        self.lengths = wanted;
        for cell in self.clear - clues.clear {
            let fans = Cross::new(cell, &self.clear).fans(LENGTHS);
            for length in lengths.clone() {
                let at = usize::from(length) - 1;
                let (berths, lost) = (&mut self.berths[at], fans.get(at));
                berths.count -= u16::from(lost.len());
                berths.cover.add_fans(cell, [(lost, -1)].into_iter());
            }
            self.clear -= cell.into();
        }
    }

    /// The berths of a class, unless a shot has named its ship.
    #[inline]
    fn berths(&self, class: &Class) -> Option<&OfOneLength> {
        (class.unnamed).then(|| &self.berths[usize::from(class.length) - 1])
    }
}

impl OfOneLength {
    fn all(size: Size, length: u8) -> Self {
        let on_lines =
            |lines: u8, side: u8| u16::from(lines) * u16::from((side + 1).saturating_sub(length));
        let down = on_lines(size.width(), size.height()) * u16::from(length > 1);
        Self {
            count: on_lines(size.height(), size.width()) + down,
            cover: Heat::of_every_berth(size, length),
        }
    }
}
