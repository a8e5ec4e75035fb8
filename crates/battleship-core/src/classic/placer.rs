//! Placing ships by chance. The order of these draws is part of the record format.

use tabletop_kit::chance::pick;
use tabletop_kit::{Chance, Seed};

use super::ConfigBuilder;
use super::layout::Layout;
use super::packing::pack;
use crate::berth::Footprint;
use crate::{Berth, Cell, Direction, Fleet, Ship, ShipId, Size};

/// The rest of a fleet is drawn uniformly if the fixed stream completes it this many times within
/// [`TRIAL_DRAWS`]. One success alone could be luck.
const TRIAL_LAYOUTS: u32 = 3;
const TRIAL_DRAWS: u32 = 500_000;

/// A fair chance all but never needs this many draws for a fleet that has passed the trial.
const PATIENCE: u32 = 5_000_000;

/// The rounds in which the ships of a crowded layout are moved about.
const ROUNDS: usize = 400;

/// One ship alone can seldom move far on a crowded board, so a round lifts up to this many.
const MOST_LIFTED: usize = 4;

/// The stream of the trial, which also stands in for a chance that is not fair.
fn fixed_stream() -> impl Chance {
    Seed::from(0).chance()
}

/// How chance places the rest of a fleet.
#[derive(Clone, Copy)]
enum Method {
    /// It draws whole layouts until one is legal, which is uniform.
    Uniform,
    /// That would take too long, so it moves the ships of this layout about.
    Shuffle(Layout),
}

/// A berth, with what drawing a fleet needs to know of it.
#[derive(Clone, Copy)]
struct Slot {
    berth: Berth,
    cells: Footprint,
    reach: Footprint,
}

/// Places the ships of one fleet on one board, by chance.
#[derive(Clone)]
pub(crate) struct Placer {
    settings: ConfigBuilder,
    /// For each ship, every berth of the empty board.
    berths: Vec<Vec<Berth>>,
    /// The same berths, as slots.
    slots: Vec<Vec<Slot>>,
    /// How the whole fleet is placed.
    method: Method,
}

impl Placer {
    /// The placer for these settings, if chance can place their whole fleet.
    pub(super) fn new(settings: &ConfigBuilder) -> Option<Self> {
        let placer = Self::uniform(settings);
        let method = placer.find_method(&Layout::EMPTY)?;
        Some(Self { method, ..placer })
    }

    /// The placer for a fleet that is known to pass the trial.
    pub(super) fn uniform(settings: &ConfigBuilder) -> Self {
        let ships = settings.fleet.ships().iter();
        let berths: Vec<Vec<_>> = ships
            .map(|ship| settings.size.berths(ship.length()).collect())
            .collect();
        let slot = |&berth| Slot {
            berth,
            cells: Footprint::of(berth),
            reach: Footprint::of_reach(berth, settings.contact),
        };
        let slots = berths
            .iter()
            .map(|berths| berths.iter().map(slot).collect());
        Self {
            settings: settings.clone(),
            slots: slots.collect(),
            berths,
            method: Method::Uniform,
        }
    }

    #[inline]
    pub(super) fn berths(&self, ship: ShipId) -> &[Berth] {
        self.berths.get(ship.index()).map_or(&[], Vec::as_slice)
    }

    /// The slots of the ship at this index, if the fleet has that many.
    #[inline]
    fn slots(&self, index: usize) -> Option<&[Slot]> {
        self.slots.get(index).map(Vec::as_slice)
    }

    /// Whether chance can place the rest of the fleet. It uses none of the game's chance.
    #[inline]
    pub(super) fn can_draw_rest(&self, kept: &Layout) -> bool {
        // A placer exists only if it can place the whole fleet.
        kept.is_empty() || self.find_method(kept).is_some()
    }

    fn find_method(&self, kept: &Layout) -> Option<Method> {
        if self.passes_trial(kept) {
            Some(Method::Uniform)
        } else {
            pack(&self.settings, kept).map(Method::Shuffle)
        }
    }

    /// Whether the rest of the fleet is roomy enough to be drawn uniformly.
    pub(crate) fn passes_trial(&self, kept: &Layout) -> bool {
        // This only spares a stuck board the whole trial, which it would fail.
        let has_room = |ship: &Ship| kept.free_berths(&self.settings, ship.length()).len() > 0;
        let (mut chance, mut draws) = (fixed_stream(), TRIAL_DRAWS);
        self.settings.fleet.ships()[kept.len()..]
            .iter()
            .all(has_room)
            && (0..TRIAL_LAYOUTS).all(|_| self.complete(kept, &mut chance, &mut draws).is_some())
    }

    /// Draws a whole fleet.
    #[inline]
    pub(crate) fn draw_layout<C: Chance + ?Sized>(&self, chance: &mut C) -> Layout {
        self.draw_rest(&Layout::EMPTY, chance)
            .expect("a placer exists only if chance can place the whole fleet")
    }

    /// Draws a complete layout that keeps these ships, if the rest can be drawn. If not, it draws
    /// nothing.
    #[inline]
    pub(super) fn draw_rest<C: Chance + ?Sized>(
        &self,
        kept: &Layout,
        chance: &mut C,
    ) -> Option<Layout> {
        let method = if kept.is_empty() {
            &self.method
        } else {
            &self.find_method(kept)?
        };
        match method {
            Method::Uniform => self
                .complete(kept, chance, &mut { PATIENCE })
                .or_else(|| self.complete(kept, &mut fixed_stream(), &mut { TRIAL_DRAWS })),
            Method::Shuffle(packed) => Some(self.shuffle(packed, kept.len(), chance)),
        }
    }

    /// Draws a berth for each ship in turn, until all are placed or `draws` is spent.
    fn complete<C: Chance + ?Sized>(
        &self,
        kept: &Layout,
        chance: &mut C,
        draws: &mut u32,
    ) -> Option<Layout> {
        let mut taken = [Footprint::default(); Fleet::MAX_SHIPS];
        for (area, &berth) in taken.iter_mut().zip(kept.iter()) {
            *area = Footprint::of_reach(berth, self.settings.contact);
        }
        let mut layout = *kept;
        while let Some(slots) = self.slots(layout.len()) {
            *draws = draws.checked_sub(1)?;
            let slot = pick(slots, chance)?;
            match taken[..layout.len()]
                .iter()
                .position(|area| area.meets(slot.cells))
            {
                None => {
                    taken[layout.len()] = slot.reach;
                    layout.push(slot.berth);
                }
                // The kept ships are the same in every attempt, so avoiding them favours no layout.
                Some(other) if other < kept.len() => {}
                // Drawing only this ship again would favour the layouts that leave it little room.
                Some(_) => layout = *kept,
            }
        }
        Some(layout)
    }

    /// The layout with all but its first `kept` ships moved about.
    fn shuffle<C: Chance + ?Sized>(&self, packed: &Layout, kept: usize, chance: &mut C) -> Layout {
        let mut berths = std::array::from_fn(|at| packed.get(at).copied());
        let movable = (packed.len() - kept) as u32;
        for round in 0..ROUNDS {
            let (mut next, mut lifted) = (berths, [0; MOST_LIFTED]);
            let lifted = &mut lifted[..=round % MOST_LIFTED];
            for ship in lifted.iter_mut() {
                *ship = kept + (chance.below(movable) % movable) as usize;
                next[*ship] = None;
            }
            let mut put_back = |&ship: &usize| {
                next[ship] = next[ship].or_else(|| self.draw_free_berth(&next, ship, chance));
                next[ship].is_some()
            };
            if lifted.iter().all(&mut put_back) {
                berths = next;
            }
        }
        let berths = berths.into_iter().flatten();
        if kept > 0 {
            return berths.collect();
        }
        // The moves alone may never turn a fleet that fills its board.
        let size = self.settings.size;
        let symmetry = chance.below(if size.width() == size.height() { 8 } else { 4 });
        (berths.filter_map(|berth| reflect(berth, size, symmetry))).collect()
    }

    fn draw_free_berth<C: Chance + ?Sized>(
        &self,
        others: &[Option<Berth>; Fleet::MAX_SHIPS],
        ship: usize,
        chance: &mut C,
    ) -> Option<Berth> {
        let reach = |berth| Footprint::of_reach(berth, self.settings.contact);
        let taken = others.map(|berth| berth.map(reach).unwrap_or_default());
        let mut free = (self.slots(ship)?.iter())
            .filter(|slot| !taken.iter().any(|area| area.meets(slot.cells)));
        let at = chance.below(free.clone().count() as u32);
        Some(free.nth(at as usize)?.berth)
    }
}

/// The bits of `symmetry`, from the lowest, swap left with right, top with bottom, and columns
/// with rows.
fn reflect(berth: Berth, size: Size, symmetry: u32) -> Option<Berth> {
    let has = |bit: u32| symmetry >> bit & 1 == 1;
    let (columns, rows) = berth.extent();
    let x = if has(0) {
        size.width() - columns.end
    } else {
        columns.start
    };
    let y = if has(1) {
        size.height() - rows.end
    } else {
        rows.start
    };
    let (cell, direction) = match berth.direction() {
        direction if !has(2) => (Cell::new(x, y), direction),
        Direction::Across => (Cell::new(y, x), Direction::Down),
        Direction::Down => (Cell::new(y, x), Direction::Across),
    };
    size.berth(cell, direction, berth.length())
}
