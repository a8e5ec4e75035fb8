//! The map and the number of seats, and what both rule sets work out from them.

use std::hash::{Hash, Hasher};

use tabletop_kit::{Chance, Seat};

use crate::by_seat::{BySeat, Seats};
use crate::map::territory_set::{bit_of, block_of};
use crate::{ConfigError, MAX_SEATS, MIN_SEATS, Map, Region, Territory};

/// The size of the map for which the rules give their figures.
const STANDARD_TERRITORIES: u64 = 42;
const STANDARD_REGIONS: u64 = 6;
/// Each seat's starting units on that map, for two seats and upwards.
const STARTING_UNITS: [u32; 5] = [40, 35, 30, 25, 20];

/// The part of the rules that both rule sets have: where a game is played, and by how many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BaseRules {
    pub(crate) map: Map,
    pub(crate) seat_count: usize,
    /// The side that holds territories and has no player. It comes after the seats.
    pub(crate) neutral: Option<Seat>,
    /// Each side's units at the start, those dealt with its territories included.
    pub(crate) starting_units: u32,
    pub(crate) last_round: Option<u32>,
    /// The partners that each seat starts with.
    pub(crate) partners: BySeat<Seats>,
    regions: Box<[RegionFacts]>,
    /// For each territory, the bits of its region that lie in its own block.
    region_bits: Box<[u64]>,
}

/// What is needed of a region whenever one of its territories changes hands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RegionFacts {
    /// Its territories, as the bits in each block that has any.
    pub(crate) masks: Box<[(usize, u64)]>,
    pub(crate) bonus: i32,
    pub(crate) is_largest: bool,
}

impl BaseRules {
    /// `bonus` is the rule set's reward for a whole region.
    pub(crate) fn new(
        map: Map,
        seat_count: usize,
        last_round: Option<u32>,
        bonus: fn(&Map, Region) -> i32,
    ) -> Result<Self, ConfigError> {
        if !(MIN_SEATS..=MAX_SEATS).contains(&seat_count) {
            return Err(ConfigError::SeatCount { seats: seat_count });
        }
        if map.territory_count() < seat_count {
            return Err(ConfigError::TooFewTerritories {
                territories: map.territory_count(),
                seats: seat_count,
            });
        }
        if last_round == Some(0) {
            return Err(ConfigError::NoRounds);
        }
        if map.origins().is_empty() {
            return Err(ConfigError::Disconnected);
        }
        let size = |region| map.territories_in(region).len();
        let largest = map.regions().map(size).max();
        let facts = |region| RegionFacts {
            masks: masks(map.territories_in(region)),
            bonus: bonus(&map, region),
            is_largest: Some(size(region)) == largest,
        };
        let regions: Box<[RegionFacts]> = map.regions().map(facts).collect();
        let bits_beside = |territory| {
            let masks = &regions[map.region_of(territory)?.index()].masks;
            let own = masks.iter().find(|mask| mask.0 == block_of(territory))?;
            Some(own.1)
        };
        Ok(Self {
            region_bits: map.territories().filter_map(bits_beside).collect(),
            regions,
            neutral: None,
            partners: BySeat::default(),
            starting_units: scale(
                STARTING_UNITS[seat_count - MIN_SEATS],
                map.territory_count() as u32,
                STANDARD_TERRITORIES,
            ),
            map,
            seat_count,
            last_round,
        })
    }

    #[inline]
    pub(crate) fn region(&self, region: Region) -> Option<&RegionFacts> {
        self.regions.get(region.index())
    }

    #[inline]
    pub(crate) fn region_of(&self, territory: Territory) -> Option<&RegionFacts> {
        self.region(self.map.region_of(territory)?)
    }

    #[inline]
    pub(crate) fn region_bits_beside(&self, territory: Territory) -> u64 {
        self.region_bits[territory.index()]
    }

    #[inline]
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seat_count)
    }

    /// The seats that did not start in this seat's team.
    pub(crate) fn rivals(&self, seat: Seat) -> Seats {
        let others = self.seats().filter(|&other| other != seat);
        others
            .filter(|&other| !self.partners[seat].has(other))
            .collect()
    }

    /// The seats, and then the neutral army if there is one.
    pub(crate) fn sides(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.seats().chain(self.neutral)
    }

    #[inline]
    pub(crate) fn has_seat(&self, seat: Seat) -> bool {
        seat.index() < self.seat_count
    }

    #[inline]
    pub(crate) fn territory_count(&self) -> u32 {
        self.map.territory_count() as u32
    }

    pub(crate) fn scale_by_territories(&self, count: u32) -> u32 {
        scale(count, self.territory_count(), STANDARD_TERRITORIES)
    }

    pub(crate) fn scale_by_regions(&self, count: u32) -> u32 {
        scale(count, self.map.region_count() as u32, STANDARD_REGIONS)
    }

    /// Shuffles `pool` and deals its first `count` territories round from the seat `first`. A neutral
    /// side takes those that do not go round, so that the seats have equal shares.
    pub(crate) fn deal<C: Chance + ?Sized>(
        &self,
        mut pool: Vec<Territory>,
        count: usize,
        first: Seat,
        chance: &mut C,
    ) -> impl Iterator<Item = (Seat, Territory)> {
        let (neutral, even) = (self.neutral, count - count % self.sides().count());
        let seats = self
            .seats()
            .cycle()
            .skip(first.index())
            .take(self.seat_count);
        (0..count)
            .zip(seats.chain(neutral).cycle())
            .map(move |(dealt, seat)| {
                let drawn = dealt + chance.below((pool.len() - dealt) as u32) as usize;
                pool.swap(dealt, drawn);
                (
                    neutral.filter(|_| dealt >= even).unwrap_or(seat),
                    pool[dealt],
                )
            })
    }
}

impl Hash for BaseRules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.map, self.seat_count).hash(state);
    }
}

fn scale(count: u32, size: u32, standard_size: u64) -> u32 {
    let scaled = (u64::from(count) * u64::from(size)).div_ceil(standard_size);
    scaled.try_into().unwrap_or(u32::MAX)
}

fn masks(territories: &[Territory]) -> Box<[(usize, u64)]> {
    territories
        .chunk_by(|&a, &b| block_of(a) == block_of(b))
        .map(|block| (block_of(block[0]), block.iter().copied().map(bit_of).sum()))
        .collect()
}
