//! Where each ship can lie, taken alone.

use std::ops::Range;

use super::Survey;
use super::cross::Cross;
use crate::classic::{Chart, Rules, Sinking};
use crate::{Berth, Cell, CellSet, Contact, Direction, Fleet, ShipId, Size};

/// A chart, read as the berths that are left to each ship.
///
/// A layout agrees with the chart exactly when every ship is in one of its berths, no two ships
/// are in each other's way, and every open hit is covered.
pub(in crate::classic) struct Clues<'a> {
    pub(in crate::classic) rules: &'a Rules,
    pub(in crate::classic) untried: CellSet,
    /// The hits that belong to no settled ship.
    pub(in crate::classic) open: CellSet,
    /// The cells on which a ship without a hit can lie.
    pub(in crate::classic) clear: CellSet,
    /// The ships that are not settled.
    pub(in crate::classic) classes: Vec<Class>,
    /// The ways to cover open hits, in the reading order of their first hits.
    pub(in crate::classic) wounds: Vec<Wound>,
    wounded_berths: Vec<Berth>,
}

/// Ships that the chart cannot tell apart: all those afloat of one length that no shot has named,
/// or one that a shot has.
#[derive(Clone, Copy)]
pub(in crate::classic) struct Class {
    pub(in crate::classic) length: u8,
    pub(in crate::classic) count: u8,
    pub(in crate::classic) afloat: bool,
    /// Whether no shot has named its ships, so that they may lie in clear water.
    pub(in crate::classic) unnamed: bool,
    /// One bit for each ship of the fleet.
    members: u16,
}

impl Class {
    pub(in crate::classic) fn ships(self) -> impl Iterator<Item = ShipId> {
        ShipId::all(Fleet::MAX_SHIPS).filter(move |&ship| self.has(ship))
    }

    fn has(self, ship: ShipId) -> bool {
        self.members >> ship.index() & 1 == 1
    }
}

/// Berths of one class that cover the same open hits.
pub(in crate::classic) struct Wound {
    pub(in crate::classic) class: usize,
    pub(in crate::classic) hits: CellSet,
    /// The first of the hits in reading order.
    pub(in crate::classic) first: Cell,
    berths: Range<usize>,
}

impl Wound {
    /// The number of berths.
    #[inline]
    pub(in crate::classic) fn len(&self) -> u16 {
        (self.berths.end - self.berths.start) as u16
    }
}

impl<'a> Clues<'a> {
    pub(in crate::classic) fn new(survey: &'a Survey) -> Self {
        let rules = &survey.rules;
        let mut clues = Self {
            rules,
            untried: survey.untried,
            open: survey.open,
            clear: survey.clear,
            classes: Vec::with_capacity(rules.fleet().ships().len()),
            wounds: Vec::new(),
            wounded_berths: Vec::new(),
        };
        let has_names = !survey.chart.named_hits().is_empty();
        for (id, ship) in rules.fleet().iter() {
            if survey.settled[id.index()].is_none() {
                let sunk = survey.unsettled.iter().any(|sinking| sinking.ship() == id);
                let unnamed = !sunk && (!has_names || survey.chart.hits_naming(id).is_empty());
                clues.add_to_class(id, ship.length(), !sunk, unnamed);
            }
        }
        if !clues.open.is_empty() {
            clues.find_wounds(survey);
        }
        if has_names {
            clues.heed_names(&survey.chart);
        }
        if rules.contact() == Contact::Forbidden {
            clues.keep_clear_of_hits();
        }
        clues
    }

    /// The berths of a wound.
    #[inline]
    pub(in crate::classic) fn berths_of(&self, wound: &Wound) -> &[Berth] {
        &self.wounded_berths[wound.berths.clone()]
    }

    /// The berths of a class that cover no hit.
    pub(in crate::classic) fn clear_berths(&self, class: Class) -> impl Iterator<Item = Berth> {
        (class.ships().take(class.unnamed.into()))
            .flat_map(|ship| self.rules.berths(ship).iter().copied())
            .filter(|berth| berth.cells().is_subset(&self.clear))
    }

    /// Every berth that is left, with the index of its class.
    pub(in crate::classic) fn berths(&self) -> impl Iterator<Item = (usize, Berth)> {
        let wounded = self.wounds.iter().flat_map(|wound| {
            let berths = self.berths_of(wound).iter();
            berths.map(|&berth| (wound.class, berth))
        });
        let clear = (self.classes.iter().enumerate())
            .flat_map(|(at, &class)| self.clear_berths(class).map(move |berth| (at, berth)));
        wounded.chain(clear)
    }

    /// The number of ships in each class.
    #[inline]
    pub(in crate::classic) fn counts(&self) -> [u8; Fleet::MAX_SHIPS] {
        let mut counts = [0; Fleet::MAX_SHIPS];
        for (count, class) in counts.iter_mut().zip(&self.classes) {
            *count = class.count;
        }
        counts
    }

    pub(in crate::classic) fn ships_afloat(&self) -> usize {
        let afloat = self.classes.iter().filter(|class| class.afloat);
        afloat.map(|class| usize::from(class.count)).sum()
    }

    /// The number of ways to swap sister ships round in a layout.
    pub(in crate::classic) fn orders(&self) -> u64 {
        let choices = self.classes.iter().flat_map(|class| 1..=class.count);
        choices.map(u64::from).product()
    }

    fn add_to_class(&mut self, ship: ShipId, length: u8, afloat: bool, unnamed: bool) {
        let member = 1 << ship.index();
        let is_sister = |class: &&mut Class| unnamed && class.unnamed && class.length == length;
        match self.classes.iter_mut().find(is_sister) {
            Some(class) => {
                class.count += 1;
                class.members |= member;
            }
            None => self.classes.push(Class {
                length,
                count: 1,
                afloat,
                unnamed,
                members: member,
            }),
        }
    }

    fn find_wounds(&mut self, survey: &Survey) {
        let unsettled = &survey.unsettled;
        let sinking_cells: CellSet = unsettled.iter().map(Sinking::cell).collect();
        let mut waters = self.clear | (self.open - sinking_cells);
        let (mut wounds, mut berths) = (Vec::<Wound>::with_capacity(24), Vec::with_capacity(96));
        for first in self.open {
            let mut add = |class, berth: Berth, like_the_last| {
                match wounds.last_mut() {
                    Some(wound) if like_the_last => wound.berths.end += 1,
                    _ => wounds.push(Wound {
                        class,
                        hits: berth.cells() & self.open,
                        first,
                        berths: berths.len()..berths.len() + 1,
                    }),
                }
                berths.push(berth);
            };
            let cross = Cross::new(first, &waters, &self.open);
            for (at, class) in self.classes.iter().enumerate() {
                if class.afloat {
                    let mut last = None;
                    cross.each_fit(class.length, |fit| {
                        // A ship with every cell hit would have been reported sunk.
                        if !fit.all_hit && survey.keeps_its_distance(fit.berth) {
                            add(
                                at,
                                fit.berth,
                                last.replace(fit.other_hits) == Some(fit.other_hits),
                            );
                        }
                    });
                } else if let Some(sinking) = unsettled.iter().find(|sunk| class.has(sunk.ship())) {
                    survey.each_sunk_berth(sinking, |berth| {
                        if berth.cell() == first {
                            add(at, berth, false);
                        }
                    });
                }
            }
            waters.remove(first);
        }
        (self.wounds, self.wounded_berths) = (wounds, berths);
    }

    /// A ship covers every hit that named it, and none that named another.
    #[inline(never)]
    fn heed_names(&mut self, chart: &Chart) {
        let named = chart.named_hits();
        let own = |class: &Class| {
            class
                .ships()
                .flat_map(|ship| chart.hits_naming(ship))
                .collect()
        };
        let own: Vec<CellSet> = self.classes.iter().map(own).collect();
        self.wounds
            .retain(|wound| wound.hits & named == own[wound.class]);
    }

    /// Without contact, a ship that has no hit cannot be next to one.
    fn keep_clear_of_hits(&mut self) {
        let spot = |hit| Size::MAX.berth(hit, Direction::Across, 1);
        for hit in self.open.iter().filter_map(spot) {
            self.clear -= hit.reach(Contact::Forbidden);
        }
    }
}
