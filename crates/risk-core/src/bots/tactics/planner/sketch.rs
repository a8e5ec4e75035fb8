//! The board as a plan leaves it, in mean numbers of units. Every change can be taken back.

use tabletop_kit::Seat;

use super::battles::Battles;
use super::stakes::{Hands, Stakes};
use super::troops::{Force, Troops};
use crate::bots::tactics::Situation;
use crate::classic::FULL_HAND;
use crate::{Army, Board, MAX_SEATS, Map, RiskView, Territory, Unit, UnitTable};

/// Stands in for the index of a seat on an empty territory.
pub(super) const NOBODY: usize = MAX_SEATS;

#[derive(Clone, Copy, Default)]
pub(super) struct Site {
    /// The index of the seat that holds it.
    pub(super) owner: usize,
    pub(super) units: f32,
    /// What the units are worth in battle, in soldiers.
    pub(super) strength: f32,
    pub(super) troops: Troops,
    /// The variance of the number of units, after the battles that they have fought.
    pub(super) variance: f32,
}

/// What a plan changes besides the territories.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub(super) land: [u32; NOBODY + 1],
    pub(super) reserve: u32,
    pub(super) captures: u32,
    pub(super) cards: Hands,
}

/// A state to [rewind](Sketch::rewind) to.
#[derive(Clone, Copy)]
pub(super) struct Mark(usize, Tally);

pub(super) struct Sketch<'a> {
    pub(super) map: &'a Map,
    /// The board before the plan.
    pub(super) board: &'a Board,
    pub(super) table: &'a UnitTable,
    pub(super) seat: Seat,
    /// Whether units have movement points, and so may move before they attack.
    pub(super) tires: bool,
    /// What a unit of each kind is worth in battle, in soldiers.
    pub(super) worths: Force,
    pub(super) sites: Vec<Site>,
    pub(super) tally: Tally,
    journal: Vec<(Territory, Site)>,
}

impl<'a> Sketch<'a> {
    pub(super) fn new<V: RiskView>(
        situation: &Situation<'a, V>,
        stakes: &Stakes,
        battles: &mut Battles,
    ) -> Self {
        let (view, map, seat) = (situation.view, situation.map, situation.seat);
        battles.adopt(view.unit_table());
        let mut sketch = Self {
            map,
            board: situation.board,
            table: view.unit_table(),
            seat,
            tires: V::MOVES_BEFORE_ATTACKS,
            worths: battles.worths(),
            sites: vec![Site::default(); map.territory_count()],
            tally: Tally {
                land: [0; NOBODY + 1],
                reserve: situation.reserve(),
                captures: stakes.captures.map_or(0, |captures| captures[seat]),
                cards: stakes.cards,
            },
            journal: Vec::with_capacity(map.territory_count()),
        };
        sketch.tally.land[0] = map.territory_count() as u32;
        for territory in map.territories() {
            let owner = situation.board.owner(territory);
            let troops = match owner == Some(seat) {
                true => Troops::new(|borders| match borders {
                    0 => view.army(territory),
                    _ => view.able_to_cross(territory, borders),
                }),
                false => Troops::still(Force::of(view.army(territory))),
            };
            sketch.change(territory, |site| {
                (site.owner, site.troops) = (owner.map_or(NOBODY, Seat::index), troops);
            });
        }
        sketch.journal.clear();
        sketch
    }

    #[inline]
    pub(super) fn site(&self, territory: Territory) -> &Site {
        &self.sites[territory.index()]
    }

    #[inline]
    pub(super) fn holds(&self, territory: Territory) -> bool {
        self.site(territory).owner == self.seat.index()
    }

    pub(super) fn own(&self) -> impl Iterator<Item = Territory> {
        self.map.territories().filter(|&it| self.holds(it))
    }

    pub(super) fn targets(&self, from: Territory) -> impl Iterator<Item = Territory> {
        let neighbours = self.map.neighbours(from).iter().copied();
        neighbours.filter(|&to| !self.holds(to))
    }

    pub(super) fn is_front(&self, territory: Territory) -> bool {
        self.targets(territory).next().is_some()
    }

    pub(super) fn strength(&self, force: Force) -> f32 {
        force.zip(self.worths, |count, worth| count * worth).total()
    }

    pub(super) fn mark(&self) -> Mark {
        Mark(self.journal.len(), self.tally)
    }

    pub(super) fn rewind(&mut self, Mark(length, tally): Mark) {
        for (territory, site) in self.journal.drain(length..).rev() {
            self.sites[territory.index()] = site;
        }
        self.tally = tally;
    }

    pub(super) fn change(&mut self, territory: Territory, change: impl FnOnce(&mut Site)) {
        let mut site = *self.site(territory);
        self.journal.push((territory, site));
        self.tally.land[site.owner] -= 1;
        change(&mut site);
        self.tally.land[site.owner] += 1;
        site.units = site.troops.all().total();
        site.strength = self.strength(site.troops.all());
        self.sites[territory.index()] = site;
    }

    /// Spends some of the reserve.
    pub(super) fn place(&mut self, at: Territory, units: Army) {
        let goes = |unit: Unit, borders| !self.tires || self.table.movement(unit) >= borders;
        let troops = Troops::new(|borders| {
            Army::from_fn(|unit| units.count(unit) * u32::from(goes(unit, borders)))
        });
        let cost = self.table.army_cost(units) as u32;
        self.tally.reserve = self.tally.reserve.saturating_sub(cost);
        self.change(at, |site| site.troops.add(&troops));
    }

    /// Moves up to `count` units. They take their share of the stack's variance with them.
    pub(super) fn march(&mut self, from: Territory, to: Territory, count: f32) {
        let (mut arrivals, mut variance) = (Troops::default(), 0.0);
        self.change(from, |site| {
            let force = site.troops.spare(1.0).take(count);
            arrivals = site.troops.send(force);
            if 2.0 * force.total() >= site.units {
                variance = std::mem::take(&mut site.variance);
            }
        });
        self.change(to, |site| {
            site.troops.add(&arrivals);
            site.variance += variance;
        });
    }

    /// Makes a territory the seat's own, with nobody on it yet.
    pub(super) fn capture(&mut self, territory: Territory) {
        let (loser, owner) = (self.site(territory).owner, self.seat.index());
        self.change(territory, |site| {
            (site.owner, site.troops) = (owner, Troops::default());
        });
        let (tally, seat) = (&mut self.tally, self.seat);
        tally.captures += 1;
        tally.cards.has_captured = true;
        if let Some(loser) = Seat::from_index(loser).filter(|it| it.index() != NOBODY)
            && tally.land[loser.index()] == 0
            && tally.cards.sizes[loser] > 0
        {
            tally.cards.sizes[seat] += std::mem::take(&mut tally.cards.sizes[loser]);
            tally.cards.has_set = tally.cards.has_set.filter(|&has| has);
            self.trade_if_forced();
        }
    }

    /// Makes the trades that follow the taking of a seat's cards.
    pub(super) fn trade_if_forced(&mut self) {
        let (tally, seat) = (&mut self.tally, self.seat);
        if tally.cards.sizes[seat] > FULL_HAND {
            while tally.cards.sizes[seat] >= FULL_HAND {
                tally.reserve = tally.reserve.saturating_add(tally.cards.trade(seat));
            }
        }
    }
}
