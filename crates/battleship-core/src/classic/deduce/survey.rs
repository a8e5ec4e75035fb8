//! Setting aside the sunk ships whose berths are beyond doubt.

use super::cross::Cross;
use crate::classic::{Chart, Rules, Sinking};
use crate::{Answer, Berth, Cell, CellSet, Contact, Fleet};

/// A chart, without the ships that are settled: those that have sunk and have only one berth.
#[derive(Clone, Debug)]
pub(super) struct Survey {
    pub(super) rules: Rules,
    pub(super) chart: Chart,
    /// The berths of the settled ships, by ship.
    pub(super) settled: [Option<Berth>; Fleet::MAX_SHIPS],
    /// The other sunk ships.
    pub(super) unsettled: Vec<Sinking>,
    pub(super) untried: CellSet,
    /// The hits that belong to no settled ship.
    pub(super) open: CellSet,
    /// The unanswered cells that no settled ship denies to others.
    pub(super) clear: CellSet,
}

impl Survey {
    pub(super) fn new(rules: &Rules, chart: &Chart) -> Self {
        let mut survey = Self {
            rules: rules.clone(),
            chart: *chart,
            settled: [None; _],
            unsettled: Vec::new(),
            untried: chart.untried(),
            open: chart.hits(),
            clear: chart.unanswered(),
        };
        chart.sinkings().for_each(|sunk| survey.add_sinking(sunk));
        survey
    }

    /// Catches up with a chart that has just one more shot, at `cell`, and gives its answer. After
    /// `None`, the survey is of no use.
    #[inline]
    pub(super) fn follow(&mut self, rules: &Rules, chart: &Chart, cell: Cell) -> Option<Answer> {
        let answer = chart.answer(cell)?;
        self.chart.record(cell, answer).ok()?;
        if (&self.chart, &self.rules) != (chart, rules) {
            return None;
        }
        self.untried.remove(cell);
        self.clear.remove(cell);
        self.open.extend(answer.is_hit().then_some(cell));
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
            self.settled[self.unsettled.remove(at).ship().index()] = Some(berth);
            self.open -= berth.cells();
            self.clear -= berth.reach(self.rules.contact());
        }
    }

    /// The berths of a sunk ship. The sinking shot was its last, so the rest was hit before.
    pub(super) fn sunk_berths(&self, sinking: &Sinking) -> impl Iterator<Item = Berth> {
        let cross = Cross::new(sinking.cell(), &(sinking.hits() & self.open));
        let own = self.chart.hits_naming(sinking.ship());
        let ship = self.rules.fleet().ship(sinking.ship());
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
    pub(super) fn keeps_its_distance(&self, berth: Berth) -> bool {
        let contact = self.rules.contact();
        contact == Contact::Allowed
            || (berth.reach(contact) - berth.cells()).is_disjoint(&self.open)
    }
}
