//! Who could put whom out of the game in its next turn.

use super::curves::{TOLL, chance, most};
use super::survey::{Lanes, Survey, raise};
use crate::Territory;
use crate::bots::tactics::planner::sketch::{NOBODY, Sketch};
use crate::bots::tactics::pop;
use crate::map::territory_set::BLOCK;

/// What it costs to reach land that a seat does not border.
const APPROACH: f32 = 3.0;
/// The share of a seat's largest stack that counts wherever its victim is.
const ROAMING: f32 = 0.5;

/// A seat as a victim. Its land is in pieces, and each needs an attacker of its own.
#[derive(Clone, Copy, Default)]
pub(super) struct Quarry {
    pub(super) pieces: f32,
    /// What taking all its land costs, with the units left behind.
    pub(super) price: f32,
    /// How much of that each seat's stacks beside the pieces leave unpaid.
    pub(super) unpaid: Lanes,
    /// The pieces that each seat does not border.
    pub(super) remote: Lanes,
}

#[derive(Default)]
pub(super) struct Hunts {
    pub(super) quarries: [Quarry; NOBODY + 1],
    /// For each block of territories, those of each holder that are in no piece yet, as bits.
    unseen: Vec<[u64; NOBODY + 1]>,
    open: Vec<Territory>,
}

impl Hunts {
    pub(super) fn update(&mut self, sketch: &Sketch<'_>, survey: &Survey) {
        self.quarries = Default::default();
        self.unseen.clear();
        for block in sketch.sites.chunks(BLOCK) {
            let mut holdings = [0; NOBODY + 1];
            for (place, site) in block.iter().enumerate() {
                holdings[site.owner] |= 1 << place;
            }
            self.unseen.push(holdings);
        }
        for block in 0..self.unseen.len() {
            for owner in 0..=NOBODY {
                while self.unseen[block][owner] != 0 {
                    self.open.push(pop(block, &mut self.unseen[block][owner]));
                    self.add_piece(sketch, survey, owner);
                }
            }
        }
    }

    /// Adds the piece of land around the one open territory.
    fn add_piece(&mut self, sketch: &Sketch<'_>, survey: &Survey, owner: usize) {
        let (mut price, mut pressure) = (0.0, Lanes::default());
        while let Some(territory) = self.open.pop() {
            price += TOLL * sketch.site(territory).strength + 0.8;
            raise(&mut pressure, &survey.posts[territory.index()].pressure);
            for (block, unseen) in self.unseen.iter_mut().enumerate() {
                let mut next = unseen[owner] & sketch.map.exits(territory, block).unwrap_or(0);
                unseen[owner] &= !next;
                while next != 0 {
                    self.open.push(pop(block, &mut next));
                }
            }
        }
        let quarry = &mut self.quarries[owner];
        quarry.pieces += 1.0;
        quarry.price += price;
        for (lane, &stack) in pressure.iter().enumerate() {
            quarry.unpaid[lane] += most(price - stack, 0.0);
            quarry.remote[lane] += if stack > 0.0 { 0.0 } else { 1.0 };
        }
    }

    /// The new units that `hunter` needs to put `victim` out. With enough on the board it is negative.
    pub(super) fn shortfall(&self, survey: &Survey, hunter: usize, victim: usize) -> f32 {
        let (quarry, realm) = (&self.quarries[victim], &survey.realms[hunter]);
        let travel = APPROACH * quarry.remote[hunter];
        let unpaid = quarry.unpaid[hunter];
        let unused = most(realm.stack - (quarry.price - unpaid), 0.0);
        most(unpaid - ROAMING * unused, quarry.price - realm.mobile) + travel
    }

    /// The chance of that with so many new units, less those that the victim gets first.
    pub(super) fn chance(&self, survey: &Survey, hunter: usize, victim: usize, new: f32) -> f32 {
        let margin = new - self.shortfall(survey, hunter, victim);
        chance(margin, self.quarries[victim].price)
    }
}
