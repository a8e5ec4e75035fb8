//! Where each ship can lie, taken alone.

use std::ops::Range;

use super::survey::Survey;
use super::{Cross, Fan};
use crate::classic::{Chart, Rules, Sinking};
use crate::{Answer, Berth, Cell, CellSet, Contact, Direction, Fleet, ShipId, Size};

/// A chart, read as the berths that are left to each ship.
///
/// A layout agrees with the chart exactly when every ship is in one of its berths, no two ships
/// are in each other's way, and every open hit is covered.
#[derive(Clone, Debug)]
pub(in crate::classic) struct Clues {
    survey: Survey,
    /// The cells on which a ship without a hit can lie.
    pub(in crate::classic) clear: CellSet,
    /// The ships that are not settled.
    pub(in crate::classic) classes: Vec<Class>,
    /// In the reading order of their first hits.
    pub(in crate::classic) damage: Vec<Damage>,
    /// In the order of their damage.
    pub(in crate::classic) wounds: Vec<Wound>,
}

/// Ships that the chart cannot tell apart: all those afloat of one length that no shot has named,
/// or one that a shot has.
#[derive(Clone, Copy, Debug)]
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

/// Open hits that may be all those on one ship.
#[derive(Clone, Debug)]
pub(in crate::classic) struct Damage {
    pub(in crate::classic) hits: CellSet,
    /// The first of the hits in reading order.
    pub(in crate::classic) first: Cell,
    /// The indexes of its wounds.
    pub(in crate::classic) wounds: Range<usize>,
}

/// The berths of one class that cover just the hits of one [`Damage`], and so its first.
#[derive(Clone, Debug)]
pub(in crate::classic) struct Wound {
    pub(in crate::classic) class: usize,
    pub(in crate::classic) fan: Fan,
}

impl Clues {
    pub(in crate::classic) fn new(rules: &Rules, chart: &Chart) -> Self {
        let mut clues = Self {
            survey: Survey::new(rules, chart),
            clear: CellSet::EMPTY,
            classes: Vec::new(),
            damage: Vec::with_capacity(16),
            wounds: Vec::with_capacity(48),
        };
        clues.find_classes();
        clues.find_berths();
        clues
    }

    /// Becomes the clues of this chart. That is quick if it has only one more shot, at `cell`.
    #[inline]
    pub(in crate::classic) fn update(&mut self, rules: &Rules, chart: &Chart, cell: Cell) {
        let answer = self.survey.follow(rules, chart, cell);
        if answer.is_none() {
            self.survey = Survey::new(rules, chart);
        }
        if !matches!(answer, Some(Answer::Miss | Answer::Hit)) {
            self.find_classes();
        }
        self.find_berths();
    }

    #[inline]
    pub(in crate::classic) fn rules(&self) -> &Rules {
        &self.survey.rules
    }

    #[inline]
    pub(in crate::classic) fn untried(&self) -> CellSet {
        self.survey.untried
    }

    /// The hits that belong to no settled ship.
    #[inline]
    pub(in crate::classic) fn open(&self) -> &CellSet {
        &self.survey.open
    }

    /// By ship, the berths of those that are settled: that have sunk and have only one berth.
    pub(in crate::classic) fn settled(&self) -> &[Option<Berth>; Fleet::MAX_SHIPS] {
        &self.survey.settled
    }

    /// The wounds of some damage, with their indexes.
    #[inline]
    pub(super) fn wounds_of(&self, damage: &Damage) -> impl Iterator<Item = (usize, &Wound)> {
        damage
            .wounds
            .clone()
            .zip(&self.wounds[damage.wounds.clone()])
    }

    /// The berths of a class that cover no hit.
    pub(in crate::classic) fn clear_berths(&self, class: Class) -> impl Iterator<Item = Berth> {
        (class.ships().take(class.unnamed.into()))
            .flat_map(|ship| self.rules().berths(ship).iter().copied())
            .filter(|berth| berth.cells().is_subset(&self.clear))
    }

    /// Every berth that is left, with the index of its class.
    pub(in crate::classic) fn berths(&self) -> impl Iterator<Item = (usize, Berth)> {
        let wounded = (self.wounds.iter())
            .flat_map(|wound| wound.fan.berths().map(|berth| (wound.class, berth)));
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

    fn find_classes(&mut self) {
        let Self {
            survey, classes, ..
        } = self;
        classes.clear();
        let ships = survey.rules.fleet().iter();
        for (id, ship) in ships.filter(|(id, _)| survey.settled[id.index()].is_none()) {
            let afloat = survey.unsettled.iter().all(|sinking| sinking.ship() != id);
            let unnamed = afloat && survey.chart.hits_naming(id).is_empty();
            let (length, member) = (ship.length(), 1 << id.index());
            let is_sister = |class: &&mut Class| unnamed && class.unnamed && class.length == length;
            match classes.iter_mut().find(is_sister) {
                Some(class) => {
                    class.count += 1;
                    class.members |= member;
                }
                None => classes.push(Class {
                    length,
                    count: 1,
                    afloat,
                    unnamed,
                    members: member,
                }),
            }
        }
    }

    fn find_berths(&mut self) {
        self.clear = self.survey.clear;
        self.damage.clear();
        self.wounds.clear();
        if self.open().is_empty() {
            return;
        }
        self.find_wounds();
        // Without contact, a ship that has no hit cannot be next to one.
        if self.rules().contact() == Contact::Forbidden {
            let spot = |hit| Size::MAX.berth(hit, Direction::Across, 1);
            for hit in self.open().iter().filter_map(spot) {
                self.clear -= hit.reach(Contact::Forbidden);
            }
        }
    }

    fn find_wounds(&mut self) {
        let Self {
            survey,
            classes,
            damage,
            wounds,
            ..
        } = self;
        // A ship covers every hit that named it, and none that named another.
        let named = survey.chart.named_hits();
        let own = |class: &Class| {
            let hits = class.ships().map(|ship| survey.chart.hits_naming(ship));
            hits.fold(CellSet::EMPTY, |all, hits| all | hits)
        };
        let own = (!named.is_empty()).then(|| Vec::from_iter(classes.iter().map(own)));
        let fits_names =
            |class: usize, hits| own.as_ref().is_none_or(|own| own[class] == hits & named);
        let mut close = |hits, first, end| {
            let wounds = damage.last().map_or(0, |last| last.wounds.end)..end;
            if !wounds.is_empty() {
                damage.push(Damage {
                    hits,
                    first,
                    wounds,
                });
            }
        };
        let apart = survey.rules.contact() == Contact::Forbidden;
        let sinking_cells: CellSet = survey.unsettled.iter().map(Sinking::cell).collect();
        let mut waters = survey.clear | (survey.open - sinking_cells);
        for first in survey.open {
            if waters.contains(first) {
                Cross::new(first, &waters).split(&survey.open, |cross, hits, count| {
                    for (at, class) in classes.iter().enumerate() {
                        // A ship with every cell hit would have been reported sunk.
                        if class.afloat && class.length > count && fits_names(at, hits) {
                            let mut fan = cross.fan(class.length);
                            if apart {
                                fan = fan.trimmed(|berth| survey.keeps_its_distance(berth));
                            }
                            if fan.len() > 0 {
                                wounds.push(Wound { class: at, fan });
                            }
                        }
                    }
                    close(hits, first, wounds.len());
                });
            }
            for sinking in &survey.unsettled {
                let class = classes.iter().position(|class| class.has(sinking.ship()));
                for berth in survey.sunk_berths(sinking).filter(|it| it.cell() == first) {
                    let (hits, fan) = (berth.cells(), berth.into());
                    let class = class.filter(|&class| fits_names(class, hits));
                    wounds.extend(class.map(|class| Wound { class, fan }));
                    close(hits, first, wounds.len());
                }
            }
            waters.remove(first);
        }
    }
}
