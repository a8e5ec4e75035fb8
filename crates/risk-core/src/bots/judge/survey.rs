//! One pass over a planned board: what each seat has, what it can bring to bear on each territory,
//! and who could put whom out of the game in its next turn.

use super::curves::{DEFENDER_COST, chance, conquest, least, most};
use crate::bots::planned_board::{NOBODY, PlannedBoard, PlannedTerritory};
use crate::map::territory_set::BLOCK;
use crate::{Region, Seat, Territory, Unit};

/// A number for each seat, padded to a length that processors handle at once.
pub(super) type PerSeat = [f32; 8];

/// The pressure of a neighbour with no unit to spare, which tells it from no neighbour.
const TOUCH: f32 = 0.01;
/// The margin of a seat that is no neighbour.
const NO_MARGIN: f32 = -1e6;

#[inline]
pub(super) fn raise(numbers: &mut PerSeat, others: &PerSeat) {
    // A `for` is much slower in a lightly optimised build.
    let mut side = 0;
    while side < numbers.len() {
        numbers[side] = most(numbers[side], others[side]);
        side += 1;
    }
}

fn partners_of(planned: &PlannedBoard<'_>, side: usize) -> impl Iterator<Item = Seat> {
    (Seat::from_index(side).into_iter()).flat_map(|seat| planned.board.partners(seat))
}

/// What a seat has on the board. Strengths are in soldiers.
#[derive(Clone, Copy, Default)]
pub(super) struct SeatSummary {
    pub(super) land: f32,
    pub(super) strength: f32,
    pub(super) cavalry: f32,
    pub(super) cannons: f32,
    pub(super) bonus: f32,
    /// Territories that another seat borders.
    pub(super) fronts: f32,
    /// The strength that those can spare.
    pub(super) mobile: f32,
    /// The most that one of those can spare, and the strongest hostile stack beside that one.
    pub(super) stack: f32,
    pub(super) stack_faces: f32,
    /// The territories that it would lose if each were attacked from its strongest neighbour.
    pub(super) exposed: f32,
    /// The most by which a stack of its own outnumbers a neighbour.
    pub(super) best_margin: f32,
}

impl SeatSummary {
    #[inline]
    fn add(&mut self, site: &PlannedTerritory, around: &Surroundings) {
        self.land += 1.0;
        self.strength += site.strength;
        self.cavalry += site.troops.all().0[Unit::Cavalry.index()];
        self.cannons += site.troops.all().0[Unit::Cannon.index()];
        if around.threat > 0.0 {
            let spare = most(site.strength - 1.0, 0.0);
            self.fronts += 1.0;
            self.mobile += spare;
            self.exposed += around.exposure;
            if spare > self.stack {
                (self.stack, self.stack_faces) = (spare, around.threat);
            }
        }
    }
}

/// What the seats have in and around a region.
#[derive(Clone, Copy, Default)]
pub(super) struct RegionSummary {
    pub(super) size: f32,
    pub(super) bonus: f32,
    /// Its territories that can be attacked from outside.
    pub(super) entries: f32,
    pub(super) total: f32,
    pub(super) land: PerSeat,
    pub(super) strength: PerSeat,
    /// The units that each seat's territories lack for the garrison of a mission.
    pub(super) thin: PerSeat,
    /// Each seat's strongest stack beside a territory there that is not its own.
    pub(super) pressure: PerSeat,
}

impl RegionSummary {
    pub(super) fn missing(&self, seat: usize) -> f32 {
        self.size - self.land[seat]
    }

    /// What taking the rest of the region costs a seat, with the units left behind.
    pub(super) fn price(&self, seat: usize) -> f32 {
        DEFENDER_COST * most(self.total - self.strength[seat], 0.0) + self.missing(seat)
    }

    /// What a seat has at hand to pay that.
    pub(super) fn means(&self, seat: usize) -> f32 {
        let inside = most(self.strength[seat] - self.land[seat], 0.0);
        let beside = self.pressure[seat];
        most(inside, beside) + 0.3 * least(inside, beside)
    }
}

/// A territory and its surroundings. A plan changes few of these, so the rest are kept.
#[derive(Clone, Copy, Default)]
pub(super) struct Surroundings {
    /// The holder and strength that it was worked out for.
    held: (usize, f32),
    /// What it can spare, in its holder's place.
    spare: PerSeat,
    /// Every rival's strongest stack beside it, and the strongest of all.
    pub(super) pressure: PerSeat,
    pub(super) threat: f32,
    /// By how much each of those outnumbers it, and the chance that the strongest takes it.
    margins: PerSeat,
    exposure: f32,
    is_fresh: bool,
}

pub(super) struct Survey {
    pub(super) by_seat: [SeatSummary; NOBODY + 1],
    pub(super) by_region: Vec<RegionSummary>,
    pub(super) surroundings: Vec<Surroundings>,
}

impl Survey {
    pub(super) fn new(planned: &PlannedBoard<'_>, bonus: impl Fn(Region) -> i32) -> Self {
        let map = planned.map;
        let area = |region| {
            let members = map.territories_in(region);
            let is_outside = |&from: &Territory| map.region_of(from) != Some(region);
            let is_entry = |&&it: &&Territory| map.approaches(it).iter().any(is_outside);
            RegionSummary {
                size: members.len() as f32,
                bonus: bonus(region) as f32,
                entries: members.iter().filter(is_entry).count() as f32,
                ..RegionSummary::default()
            }
        };
        Self {
            by_seat: Default::default(),
            by_region: map.regions().map(area).collect(),
            surroundings: vec![Surroundings::default(); map.territory_count()],
        }
    }

    /// `garrison` is the units that a territory needs to count for a mission.
    pub(super) fn update(&mut self, planned: &PlannedBoard<'_>, garrison: f32) {
        self.refresh_surroundings(planned);
        self.by_seat = Default::default();
        let mut margins = [NO_MARGIN; 8];
        for (region, area) in planned.map.regions().zip(&mut self.by_region) {
            (area.land, area.strength, area.thin) = Default::default();
            let (members, mut pressure) = (planned.map.territories_in(region), PerSeat::default());
            for &territory in members {
                let (site, around) = (planned.at(territory), &self.surroundings[territory.index()]);
                raise(&mut margins, &around.margins);
                raise(&mut pressure, &around.pressure);
                area.land[site.owner] += 1.0;
                area.strength[site.owner] += site.strength;
                area.thin[site.owner] += most(garrison - site.units, 0.0);
                self.by_seat[site.owner].add(site, around);
            }
            (area.total, area.pressure) = (area.strength.iter().sum(), pressure);
            let holder = planned.at(members[0]).owner;
            if area.missing(holder) == 0.0 {
                self.by_seat[holder].bonus += area.bonus;
            }
        }
        for (summary, margin) in self.by_seat.iter_mut().zip(margins) {
            summary.best_margin = margin;
        }
    }

    fn refresh_surroundings(&mut self, planned: &PlannedBoard<'_>) {
        let (map, surroundings) = (planned.map, &mut self.surroundings[..]);
        for (territory, site) in map.territories().zip(&planned.territories) {
            let around = &mut surroundings[territory.index()];
            if around.held != (site.owner, site.strength) {
                let seat = Seat::from_index(site.owner);
                let plays = seat.is_some_and(|seat| planned.board.is_in_play(seat));
                (around.held, around.spare) = ((site.owner, site.strength), PerSeat::default());
                around.spare[site.owner] = most(f32::from(plays) * (site.strength - 1.0), TOUCH);
                around.is_fresh = false;
                for next in map.neighbours(territory) {
                    surroundings[next.index()].is_fresh = false;
                }
            }
        }
        for (territory, site) in map.territories().zip(&planned.territories) {
            if surroundings[territory.index()].is_fresh {
                continue;
            }
            let mut pressure = PerSeat::default();
            for from in map.approaches(territory) {
                raise(&mut pressure, &surroundings[from.index()].spare);
            }
            pressure[site.owner] = 0.0;
            for partner in partners_of(planned, site.owner) {
                pressure[partner.index()] = 0.0;
            }
            let around = &mut surroundings[territory.index()];
            (around.pressure, around.threat, around.is_fresh) = (pressure, 0.0, true);
            for (margin, stack) in around.margins.iter_mut().zip(pressure) {
                *margin = if stack > 0.0 {
                    stack - DEFENDER_COST * site.strength
                } else {
                    NO_MARGIN
                };
                around.threat = most(around.threat, stack);
            }
            around.exposure = conquest(around.threat + 1.0, site.strength);
        }
    }
}

/// What it costs to reach land that a seat does not border.
const APPROACH: f32 = 3.0;
/// The share of a seat's largest stack that counts wherever its victim is.
const ROAMING: f32 = 0.5;

/// A seat as a victim. Its land is in pieces, and each needs an attacker of its own.
#[derive(Clone, Copy, Default)]
pub(super) struct Victim {
    pub(super) pieces: f32,
    /// What taking all its land costs, with the units left behind.
    pub(super) price: f32,
    /// How much of that each seat's stacks beside the pieces leave unpaid.
    pub(super) unpaid: PerSeat,
    /// The pieces that each seat does not border.
    pub(super) remote: PerSeat,
}

/// Who could put whom out of the game in its next turn.
#[derive(Default)]
pub(super) struct Eliminations {
    pub(super) victims: [Victim; NOBODY + 1],
    /// For each block of territories, those of each holder that are in no piece yet, as bits.
    unseen: Vec<[u64; NOBODY + 1]>,
    open: Vec<Territory>,
}

impl Eliminations {
    pub(super) fn update(&mut self, planned: &PlannedBoard<'_>, survey: &Survey) {
        self.victims = Default::default();
        self.unseen.clear();
        for block in planned.territories.chunks(BLOCK) {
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
                    self.add_piece(planned, survey, owner);
                }
            }
        }
    }

    /// Adds the piece of land around the one open territory.
    fn add_piece(&mut self, planned: &PlannedBoard<'_>, survey: &Survey, owner: usize) {
        let (mut price, mut pressure) = (0.0, PerSeat::default());
        while let Some(territory) = self.open.pop() {
            price += DEFENDER_COST * planned.at(territory).strength + 0.8;
            raise(
                &mut pressure,
                &survey.surroundings[territory.index()].pressure,
            );
            for (block, unseen) in self.unseen.iter_mut().enumerate() {
                let mut next = unseen[owner] & planned.map.exits(territory, block).unwrap_or(0);
                unseen[owner] &= !next;
                while next != 0 {
                    self.open.push(pop(block, &mut next));
                }
            }
        }
        let target = &mut self.victims[owner];
        target.pieces += 1.0;
        target.price += price;
        for (side, &stack) in pressure.iter().enumerate() {
            target.unpaid[side] += most(price - stack, 0.0);
            target.remote[side] += if stack > 0.0 { 0.0 } else { 1.0 };
        }
    }

    /// The new units that `attacker` needs to put `victim` out. With enough on the board it is negative.
    pub(super) fn shortfall(&self, survey: &Survey, attacker: usize, victim: usize) -> f32 {
        let (target, summary) = (&self.victims[victim], &survey.by_seat[attacker]);
        let travel = APPROACH * target.remote[attacker];
        let unpaid = target.unpaid[attacker];
        let unused = most(summary.stack - (target.price - unpaid), 0.0);
        most(unpaid - ROAMING * unused, target.price - summary.mobile) + travel
    }

    /// The chance of that with so many new units, less those that the victim gets first.
    pub(super) fn chance(&self, survey: &Survey, attacker: usize, victim: usize, new: f32) -> f32 {
        let margin = new - self.shortfall(survey, attacker, victim);
        chance(margin, self.victims[victim].price)
    }
}

/// Takes the first territory out of a block's bits, which must have one.
#[inline]
fn pop(block: usize, bits: &mut u64) -> Territory {
    let place = bits.trailing_zeros() as usize;
    *bits &= *bits - 1;
    Territory::at(block * BLOCK + place)
}
