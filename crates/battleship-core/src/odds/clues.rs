//! Where each ship can lie, taken alone.

use std::ops::Range;

use super::{Cross, Fan};
use crate::berth::Berths;
use crate::classic::{Chart, Rules, Sinking};
use crate::{Answer, Berth, Cell, CellSet, Contact, Direction, Fleet, ShipId, Size};

/// A chart, read as the berths that are left to each ship.
///
/// A layout agrees with the chart exactly when every ship is in one of its berths, no two ships
/// are in each other's way, and every open hit is covered.
#[derive(Clone, Debug)]
pub(crate) struct Clues {
    reduced: ReducedChart,
    /// The cells on which a ship without a hit can lie.
    pub(crate) clear: CellSet,
    /// The ships that are not settled.
    pub(crate) classes: Vec<Class>,
    /// For each class its length if it is afloat, and else 0.
    afloat: [u8; 16],
    /// In the reading order of their first hits.
    pub(crate) damage: Vec<Damage>,
    /// In the order of their damage.
    pub(crate) wounds: Vec<Wound>,
}

/// Ships that the chart cannot tell apart: all those afloat of one length that no shot has named,
/// or one that a shot has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Class {
    pub(crate) length: u8,
    pub(crate) count: u8,
    pub(crate) afloat: bool,
    /// Whether no shot has named its ships, so that they may lie in clear water.
    pub(crate) unnamed: bool,
    /// One bit for each ship of the fleet.
    members: u16,
}

impl Class {
    pub(crate) fn ships(self) -> impl Iterator<Item = ShipId> {
        ShipId::all(Fleet::MAX_SHIPS).filter(move |&ship| self.has(ship))
    }

    fn has(self, ship: ShipId) -> bool {
        self.members >> ship.index() & 1 == 1
    }
}

/// Open hits that may be all those on one ship.
#[derive(Clone, Debug)]
pub(crate) struct Damage {
    pub(crate) hits: CellSet,
    /// The first of the hits in reading order.
    pub(crate) first: Cell,
    /// The indexes of its wounds.
    pub(crate) wounds: Range<usize>,
}

/// The berths of one class that cover just the hits of one [`Damage`], and so its first.
#[derive(Clone, Debug)]
pub(crate) struct Wound {
    pub(crate) class: usize,
    pub(crate) fan: Fan,
}

impl Clues {
    pub(crate) fn new(rules: &Rules, chart: &Chart) -> Self {
        let mut clues = Self {
            reduced: ReducedChart::new(rules, chart),
            clear: CellSet::EMPTY,
            classes: Vec::with_capacity(8),
            afloat: [0; _],
            damage: Vec::with_capacity(16),
            wounds: Vec::with_capacity(48),
        };
        clues.find_classes();
        clues.find_berths();
        clues
    }

    /// Becomes the clues of this chart. That is quick if it has only one more shot, at `cell`.
    #[inline]
    pub(crate) fn update(&mut self, rules: &Rules, chart: &Chart, cell: Cell) {
        let answer = self.reduced.follow(rules, chart, cell);
        if answer.is_none() {
            self.reduced = ReducedChart::new(rules, chart);
        }
        if !matches!(answer, Some(Answer::Miss | Answer::Hit)) {
            self.find_classes();
        }
        self.find_berths();
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        &self.reduced.rules
    }

    #[inline]
    pub(crate) fn untried(&self) -> CellSet {
        self.reduced.untried
    }

    /// The hits that belong to no settled ship.
    #[inline]
    pub(crate) fn open(&self) -> &CellSet {
        &self.reduced.open
    }

    /// By ship, the berths of those that are settled: that have sunk and have only one berth.
    pub(crate) fn settled(&self) -> &[Option<Berth>; Fleet::MAX_SHIPS] {
        &self.reduced.settled
    }

    /// The berths of a class that cover no hit.
    #[inline]
    pub(crate) fn clear_berths(&self, class: Class) -> Berths {
        let waters = class.unnamed.then_some(self.clear);
        Berths::within(waters.unwrap_or_default(), class.length)
    }

    /// Every berth that is left, with the index of its class.
    pub(crate) fn berths(&self) -> impl Iterator<Item = (usize, Berth)> {
        let wounded = (self.wounds.iter())
            .flat_map(|wound| wound.fan.berths().map(|berth| (wound.class, berth)));
        let clear = (self.classes.iter().enumerate()).flat_map(|(at, &class)| {
            self.clear_berths(class)
                .iter()
                .map(move |berth| (at, berth))
        });
        wounded.chain(clear)
    }

    /// The number of ships in each class.
    #[inline]
    pub(crate) fn counts(&self) -> [u8; Fleet::MAX_SHIPS] {
        let mut counts = [0; Fleet::MAX_SHIPS];
        for (count, class) in counts.iter_mut().zip(&self.classes) {
            *count = class.count;
        }
        counts
    }

    pub(crate) fn ships_afloat(&self) -> usize {
        let afloat = self.classes.iter().filter(|class| class.afloat);
        afloat.map(|class| usize::from(class.count)).sum()
    }

    /// The number of ways to swap sister ships round in a layout.
    pub(crate) fn orders(&self) -> u64 {
        let choices = self.classes.iter().flat_map(|class| 1..=class.count);
        choices.map(u64::from).product()
    }

    fn find_classes(&mut self) {
        let Self {
            reduced, classes, ..
        } = self;
        classes.clear();
        let ships = reduced.rules.fleet().iter();
        for (id, ship) in ships.filter(|(id, _)| reduced.settled[id.index()].is_none()) {
            let afloat = reduced.unsettled.iter().all(|sinking| sinking.ship != id);
            let unnamed = afloat && reduced.chart.hits_naming(id).is_empty();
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
        for (length, class) in self.afloat.iter_mut().zip(&self.classes) {
            *length = class.length * u8::from(class.afloat);
        }
    }

    fn find_berths(&mut self) {
        self.clear = self.reduced.clear;
        self.damage.clear();
        self.wounds.clear();
        if self.open().is_empty() {
            return;
        }
        self.find_wounds();
        // Without contact, a ship that has no hit cannot be next to one.
        if self.rules().settings().contact == Contact::Forbidden {
            let spot = |hit| Size::MAX.berth(hit, Direction::Across, 1);
            for hit in self.open().iter().filter_map(spot) {
                self.clear -= hit.reach(Contact::Forbidden);
            }
        }
    }

    fn find_wounds(&mut self) {
        let Self {
            reduced,
            classes,
            afloat,
            damage,
            wounds,
            ..
        } = self;
        // A ship covers every hit that named it, and none that named another.
        let named = reduced.chart.named_hits();
        let own = |class: &Class| {
            let hits = class.ships().map(|ship| reduced.chart.hits_naming(ship));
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
        let apart = reduced.rules.settings().contact == Contact::Forbidden;
        // Keeps those from `earlier` on that the names and the rule of contact allow.
        let narrow = |wounds: &mut Vec<Wound>, earlier, hits| {
            let is_ruled_out = |wound: &mut Wound| {
                if apart {
                    wound.fan = (wound.fan).trimmed(|berth| reduced.keeps_its_distance(berth));
                }
                wound.fan.len() == 0 || !fits_names(wound.class, hits)
            };
            wounds.extract_if(earlier.., is_ruled_out).for_each(drop);
        };
        let sinking_cells: CellSet = reduced.unsettled.iter().map(|it| it.cell).collect();
        let mut waters = reduced.clear | (reduced.open - sinking_cells);
        for first in reduced.open {
            if waters.contains(first) {
                Cross::new(first, &waters).split(&reduced.open, |cross, hits, count| {
                    let (fans, earlier) = (cross.fans(*afloat), wounds.len());
                    for class in 0..classes.len().min(afloat.len()) {
                        let fan = fans.get(class);
                        // A ship with every cell hit would have been reported sunk.
                        if fan.length > count && fan.len() > 0 {
                            wounds.push(Wound { class, fan });
                        }
                    }
                    if apart || own.is_some() {
                        narrow(wounds, earlier, hits);
                    }
                    close(hits, first, wounds.len());
                });
            }
            for sinking in &reduced.unsettled {
                let class = classes.iter().position(|class| class.has(sinking.ship));
                for berth in reduced.sunk_berths(sinking).filter(|it| it.cell() == first) {
                    let (hits, fan) = (berth.cells(), berth.into());
                    let class = class.filter(|&class| fits_names(class, hits));
                    wounds.extend(class.map(|class| Wound { class, fan }));
                    close(hits, first, wounds.len());
                }
            }
            waters -= first.into();
        }
    }
}

/// A chart, without the ships that are settled: those that have sunk and have only one berth.
#[derive(Clone, Debug)]
struct ReducedChart {
    rules: Rules,
    chart: Chart,
    /// The berths of the settled ships, by ship.
    settled: [Option<Berth>; Fleet::MAX_SHIPS],
    /// The other sunk ships.
    unsettled: Vec<Sinking>,
    untried: CellSet,
    /// The hits that belong to no settled ship.
    open: CellSet,
    /// The unanswered cells that no settled ship denies to others.
    clear: CellSet,
}

impl ReducedChart {
    fn new(rules: &Rules, chart: &Chart) -> Self {
        let mut reduced = Self {
            rules: rules.clone(),
            chart: *chart,
            settled: [None; _],
            unsettled: Vec::new(),
            untried: chart.untried(),
            open: chart.hits(),
            clear: chart.unanswered(),
        };
        chart.sinkings().for_each(|sunk| reduced.add_sinking(sunk));
        reduced
    }

    /// Catches up with a chart that has just one more shot, at `cell`, and gives its answer. After
    /// `None`, this is of no use.
    #[inline]
    fn follow(&mut self, rules: &Rules, chart: &Chart, cell: Cell) -> Option<Answer> {
        let answer = chart.answer(cell)?;
        self.chart.record(cell, answer).ok()?;
        if (&self.chart, &self.rules) != (chart, rules) {
            return None;
        }
        let shot = CellSet::from(cell);
        self.untried -= shot;
        self.clear -= shot;
        if answer.is_hit() {
            self.open |= shot;
        }
        if let Answer::Sunk(_) = answer {
            self.add_sinking(chart.sinkings().last()?);
        }
        Some(answer)
    }

    fn add_sinking(&mut self, sinking: Sinking) {
        self.unsettled.push(sinking);
        // Settling one ship can leave an earlier one without a choice.
        while let Some((at, berth)) = (self.unsettled.iter().enumerate())
            .find_map(|(at, sinking)| Some((at, self.only_berth(sinking)?)))
        {
            self.settled[self.unsettled.remove(at).ship.index()] = Some(berth);
            self.open -= berth.cells();
            self.clear -= berth.reach(self.rules.settings().contact);
        }
    }

    /// The berths of a sunk ship. The sinking shot was its last, so the rest was hit before.
    fn sunk_berths(&self, sinking: &Sinking) -> impl Iterator<Item = Berth> {
        let cross = Cross::new(sinking.cell, &(sinking.hits & self.open));
        let own = self.chart.hits_naming(sinking.ship);
        let ship = self.rules.fleet().ship(sinking.ship);
        (ship.into_iter())
            .flat_map(move |ship| cross.fan(ship.length()).berths())
            .filter(move |&berth| own.is_subset(&berth.cells()) && self.keeps_its_distance(berth))
    }

    fn only_berth(&self, sinking: &Sinking) -> Option<Berth> {
        let mut berths = self.sunk_berths(sinking);
        berths.next().filter(|_| berths.next().is_none())
    }

    /// Without contact, a hit next to a ship would have to be that ship's own.
    #[inline]
    fn keeps_its_distance(&self, berth: Berth) -> bool {
        let contact = self.rules.settings().contact;
        contact == Contact::Allowed
            || (berth.reach(contact) - berth.cells()).is_disjoint(&self.open)
    }
}
