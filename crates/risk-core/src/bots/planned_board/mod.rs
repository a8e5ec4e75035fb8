//! The board as a plan leaves it, in mean numbers of units. Every change can be taken back.

mod troops;

use tabletop_kit::Seat;

pub(super) use troops::{Force, RANGE, Troops};

use super::situation::Situation;
use crate::by_seat::BySeat;
use crate::classic::FULL_HAND;
use crate::{Army, Board, MAX_SEATS, Map, RiskView, Territory, Unit, UnitTable};

/// Stands in for the index of a seat on an empty territory.
pub(super) const NOBODY: usize = MAX_SEATS;

#[derive(Clone, Copy, Default)]
pub(super) struct PlannedTerritory {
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
pub(super) struct Totals {
    pub(super) land: [u32; NOBODY + 1],
    pub(super) reserve: u32,
    pub(super) captures: u32,
    pub(super) cards: Hands,
}

/// A state to [rewind](PlannedBoard::rewind) to.
#[derive(Clone, Copy)]
pub(super) struct Mark(usize, Totals);

pub(super) struct PlannedBoard<'a> {
    pub(super) map: &'a Map,
    /// The board before the plan.
    pub(super) board: &'a Board,
    pub(super) table: &'a UnitTable,
    pub(super) seat: Seat,
    /// Whether two sides, by their indices, are one seat or partners.
    same_team: [[bool; NOBODY + 1]; NOBODY + 1],
    /// Whether units have movement points, and so may move before they attack.
    pub(super) has_movement_points: bool,
    /// What a unit of each kind is worth in battle, in soldiers.
    pub(super) worths: Force,
    pub(super) territories: Vec<PlannedTerritory>,
    pub(super) totals: Totals,
    undo_log: Vec<(Territory, PlannedTerritory)>,
}

impl<'a> PlannedBoard<'a> {
    pub(super) fn new<V: RiskView>(
        situation: Situation<'a, V>,
        worths: Force,
        cards: Hands,
        captures: u32,
    ) -> Self {
        let (view, map, seat) = (situation.view, situation.map, situation.seat);
        let is_same_team = |one, other| {
            let seats = Seat::from_index(one).zip(Seat::from_index(other));
            one == other || seats.is_some_and(|(a, b)| view.board().are_partners(a, b))
        };
        let mut planned = Self {
            map,
            board: situation.board(),
            table: view.unit_table(),
            seat,
            same_team: std::array::from_fn(|one| {
                std::array::from_fn(|other| is_same_team(one, other))
            }),
            has_movement_points: V::MOVES_BEFORE_ATTACKS,
            worths,
            territories: vec![PlannedTerritory::default(); map.territory_count()],
            totals: Totals {
                land: [0; NOBODY + 1],
                reserve: situation.reserve(),
                captures,
                cards,
            },
            undo_log: Vec::with_capacity(map.territory_count()),
        };
        planned.totals.land[0] = map.territory_count() as u32;
        for territory in map.territories() {
            let owner = situation.board().owner(territory);
            let troops = match owner == Some(seat) {
                true => Troops::new(|borders| match borders {
                    0 => view.army(territory),
                    _ => view.able_to_cross(territory, borders),
                }),
                false => Troops::still(Force::of(view.army(territory))),
            };
            planned.change(territory, |site| {
                (site.owner, site.troops) = (owner.map_or(NOBODY, Seat::index), troops);
            });
        }
        planned.undo_log.clear();
        planned
    }

    #[inline]
    pub(super) fn at(&self, territory: Territory) -> &PlannedTerritory {
        &self.territories[territory.index()]
    }

    #[inline]
    pub(super) fn holds(&self, territory: Territory) -> bool {
        self.at(territory).owner == self.seat.index()
    }

    #[inline]
    pub(super) fn same_team(&self, one: usize, other: usize) -> bool {
        self.same_team[one][other]
    }

    /// Whether a territory is the seat's own or a partner's.
    #[inline]
    pub(super) fn is_friendly(&self, territory: Territory) -> bool {
        self.same_team(self.seat.index(), self.at(territory).owner)
    }

    pub(super) fn friendly(&self) -> impl Iterator<Item = Territory> {
        self.map.territories().filter(|&it| self.is_friendly(it))
    }

    pub(super) fn own(&self) -> impl Iterator<Item = Territory> {
        self.map.territories().filter(|&it| self.holds(it))
    }

    pub(super) fn targets(&self, from: Territory) -> impl Iterator<Item = Territory> {
        let neighbours = self.map.neighbours(from).iter().copied();
        neighbours.filter(|&to| !self.is_friendly(to))
    }

    pub(super) fn is_front(&self, territory: Territory) -> bool {
        self.targets(territory).next().is_some()
    }

    pub(super) fn strength(&self, force: Force) -> f32 {
        force.zip(self.worths, |count, worth| count * worth).total()
    }

    pub(super) fn mark(&self) -> Mark {
        Mark(self.undo_log.len(), self.totals)
    }

    pub(super) fn rewind(&mut self, Mark(length, totals): Mark) {
        for (territory, site) in self.undo_log.drain(length..).rev() {
            self.territories[territory.index()] = site;
        }
        self.totals = totals;
    }

    pub(super) fn change(
        &mut self,
        territory: Territory,
        change: impl FnOnce(&mut PlannedTerritory),
    ) {
        let mut site = *self.at(territory);
        self.undo_log.push((territory, site));
        self.totals.land[site.owner] -= 1;
        change(&mut site);
        self.totals.land[site.owner] += 1;
        site.units = site.troops.all().total();
        site.strength = self.strength(site.troops.all());
        self.territories[territory.index()] = site;
    }

    /// Spends some of the reserve.
    pub(super) fn place(&mut self, at: Territory, units: Army) {
        let goes =
            |unit: Unit, borders| !self.has_movement_points || self.table.movement(unit) >= borders;
        let troops = Troops::new(|borders| {
            Army::from_fn(|unit| units.count(unit) * u32::from(goes(unit, borders)))
        });
        let cost = self.table.army_cost(units) as u32;
        self.totals.reserve = self.totals.reserve.saturating_sub(cost);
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
        let (loser, owner) = (self.at(territory).owner, self.seat.index());
        self.change(territory, |site| {
            (site.owner, site.troops) = (owner, Troops::default());
        });
        let (totals, seat) = (&mut self.totals, self.seat);
        totals.captures += 1;
        totals.cards.has_captured = true;
        if let Some(loser) = Seat::from_index(loser).filter(|it| it.index() != NOBODY)
            && totals.land[loser.index()] == 0
            && totals.cards.sizes[loser] > 0
        {
            totals.cards.sizes[seat] += std::mem::take(&mut totals.cards.sizes[loser]);
            totals.cards.has_set = totals.cards.has_set.filter(|&has| has);
            self.trade_if_forced();
        }
    }

    /// Makes the trades that follow the taking of a seat's cards.
    pub(super) fn trade_if_forced(&mut self) {
        let (totals, seat) = (&mut self.totals, self.seat);
        if totals.cards.sizes[seat] > FULL_HAND {
            while totals.cards.sizes[seat] >= FULL_HAND {
                totals.reserve = totals.reserve.saturating_add(totals.cards.trade(seat));
            }
        }
    }
}

/// What the viewer knows of the cards. The default is a game without any.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hands {
    pub(crate) sizes: BySeat<u32>,
    /// Whether the viewer has a set, if that is known.
    pub(crate) has_set: Option<bool>,
    /// Whether the viewer will draw a card when its turn ends.
    pub(crate) has_captured: bool,
    /// What the next sets are worth, in order.
    pub(crate) sets: [u32; 6],
}

impl Hands {
    /// Takes three cards from a hand, and gives what they were worth.
    pub(super) fn trade(&mut self, seat: Seat) -> u32 {
        let armies = self.sets[0];
        self.sets.copy_within(1.., 0);
        self.sizes[seat] = self.sizes[seat].saturating_sub(3);
        self.has_set = None;
        armies
    }
}
