//! A quick estimate of the odds, which lets ships overlap where they have not been hit.

use super::heat::Heat;
use super::room::Room;
use super::scores::{WeightedBerth, best_of};
use super::volley::after_calls;
use super::worth::Worth;
use crate::classic::deduce::{Budget, Clues};
use crate::{CellSet, Fleet, Size};

/// The steps of the walk through the ways to account for the hits.
const EXPLAIN_BUDGET: usize = 5_000;

/// Past that budget, each hit that a berth covers makes it this many times as likely.
const PULL_OF_A_HIT: f64 = 8.0;

pub(super) fn best_calls(clues: &Clues<'_>, room: &mut Room, called: CellSet) -> CellSet {
    let density = Density::new(clues, room);
    best_of(
        clues,
        after_calls(called, clues, density.berths()),
        &Worth::EVEN,
    )
}

pub(super) fn best_cells(clues: &Clues<'_>, room: &mut Room) -> CellSet {
    Density::new(clues, room).heat(&Worth::EVEN).hottest(clues)
}

/// About how likely each berth is.
pub(super) struct Density<'a> {
    clues: &'a Clues<'a>,
    room: &'a Room,
    /// A bound on the number of layouts, sister ships not told apart, if one was found.
    pub(super) layouts: Option<f64>,
    /// For each wound, the chance of each of its berths.
    wounded: Vec<f64>,
    /// For each class, the chance of each of its berths that has no hit.
    unhurt: [f64; Fleet::MAX_SHIPS],
}

impl<'a> Density<'a> {
    pub(super) fn new(clues: &'a Clues<'a>, room: &'a mut Room) -> Self {
        room.update(clues.clear, clues.rules.size());
        let mut berths = [0; Fleet::MAX_SHIPS];
        for (berths, class) in berths.iter_mut().zip(&clues.classes) {
            *berths = room.berths(class.length) * u16::from(class.unnamed);
        }
        let berths = &berths[..clues.classes.len()];
        let mut density = Self {
            clues,
            room,
            layouts: None,
            wounded: vec![0.0; clues.wounds.len()],
            unhurt: [0.0; Fleet::MAX_SHIPS],
        };
        if density.weigh_explanations(berths).is_none() {
            density.weigh_ships_alone(berths);
        }
        for (chance, &berths) in density.unhurt.iter_mut().zip(berths) {
            if berths == 0 {
                *chance = 0.0;
            }
        }
        density
    }

    /// The worth of a shot at each cell: the sum, over the berths there, of chance times worth.
    pub(super) fn heat(&self, worth: &Worth) -> Heat {
        let clues = self.clues;
        let unhurt = || {
            (clues.classes.iter().zip(self.unhurt).enumerate())
                .filter(|(_, (_, chance))| *chance > 0.0)
        };
        let wounded = || {
            clues
                .wounds
                .iter()
                .map(|wound| clues.berths_of(wound))
                .zip(&self.wounded)
        };
        let most = unhurt()
            .map(|(at, (class, chance))| f64::from(2 * class.length) * chance * worth.most(at));
        let most = most.chain(wounded().map(|(berths, chance)| berths.len() as f64 * chance));
        let mut heat = Heat::new(clues.rules.size(), most.sum());
        for (at, (class, chance)) in unhurt() {
            let berths = || self.room.berths_through(class.length);
            heat.add_times(berths(), chance * worth.of_finding(at));
            if let Some((lucky, bonus)) = worth.bonus(at) {
                let cells = Size::MAX.cells().into_iter().zip(berths());
                heat.add_times(
                    cells.map(|(cell, berths)| berths * u8::from(lucky.contains(cell))),
                    chance * bonus,
                );
            }
        }
        if !clues.wounds.is_empty() {
            heat.add_along(wounded().map(|(berths, &chance)| (berths, chance)));
        }
        heat
    }

    /// Every berth, with its class and its chance.
    pub(super) fn berths(&self) -> impl Iterator<Item = WeightedBerth> {
        let wounds = self.clues.wounds.iter().zip(&self.wounded);
        let wounded = wounds.flat_map(|(wound, &chance)| {
            let berths = self.clues.berths_of(wound).iter();
            berths.map(move |&berth| (wound.class, berth, chance))
        });
        let classes = self.clues.classes.iter().zip(self.unhurt).enumerate();
        wounded.chain(classes.flat_map(|(at, (&class, chance))| {
            (self.clues.clear_berths(class)).map(move |berth| (at, berth, chance))
        }))
    }

    fn weigh_explanations(&mut self, berths: &[u16]) -> Option<()> {
        let (clues, mut total) = (self.clues, 0.0);
        let explained = clues.explain(berths, Budget(EXPLAIN_BUDGET), |wounds, ways| {
            total += ways;
            wounds.iter().for_each(|&wound| self.wounded[wound] += ways);
        });
        explained.ok().filter(|()| total > 0.0)?;
        self.unhurt = clues.counts().map(f64::from);
        for (chance, wound) in self.wounded.iter_mut().zip(&clues.wounds) {
            self.unhurt[wound.class] -= *chance / total;
            *chance /= total * f64::from(wound.len());
        }
        for (chance, &berths) in self.unhurt.iter_mut().zip(berths) {
            *chance /= f64::from(berths.max(1));
        }
        self.layouts = Some(total / clues.orders() as f64);
        Some(())
    }

    fn weigh_ships_alone(&mut self, berths: &[u16]) {
        let clues = self.clues;
        let mut totals: Vec<f64> = berths.iter().map(|&berths| berths.into()).collect();
        for (chance, wound) in self.wounded.iter_mut().zip(&clues.wounds) {
            *chance = wound.hits.iter().map(|_| PULL_OF_A_HIT).product();
            totals[wound.class] += *chance * f64::from(wound.len());
        }
        for ((chance, class), total) in self.unhurt.iter_mut().zip(&clues.classes).zip(totals) {
            *chance = f64::from(class.count) / total.max(1.0);
        }
        for (chance, wound) in self.wounded.iter_mut().zip(&clues.wounds) {
            *chance *= self.unhurt[wound.class];
        }
    }
}
