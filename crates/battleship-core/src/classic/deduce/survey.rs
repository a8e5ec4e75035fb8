//! Setting aside the sunk ships whose berths are beyond doubt.

use super::cross::Cross;
use crate::classic::{Chart, Rules, Sinking};
use crate::{Answer, Berth, Cell, CellSet, Contact, Fleet};

/// A chart, without the ships that are settled: those that have sunk and have only one berth.
#[derive(Clone, Debug)]
pub(in crate::classic) struct Survey {
    pub(super) rules: Rules,
    pub(super) chart: Chart,
    /// The berths of the settled ships, by ship.
    pub(in crate::classic) settled: [Option<Berth>; Fleet::MAX_SHIPS],
    /// The other sunk ships.
    pub(super) unsettled: Vec<Sinking>,
    pub(super) untried: CellSet,
    /// The hits that belong to no settled ship.
    pub(super) open: CellSet,
    /// The unanswered cells that no settled ship denies to others.
    pub(super) clear: CellSet,
}

impl Survey {
    pub(in crate::classic) fn new(rules: &Rules, chart: &Chart) -> Self {
        let mut survey = Self {
            rules: rules.clone(),
            chart: *chart,
            settled: [None; _],
            unsettled: Vec::new(),
            untried: chart.untried(),
            open: chart.hits(),
            clear: chart.unanswered(),
        };
        let mut unsettled: Vec<Sinking> = chart
            .sinkings()
            .filter(|sunk| !survey.try_to_settle(sunk))
            .collect();
        // Settling one ship can leave an earlier one without a choice.
        while let Some(at) = unsettled.iter().position(|sunk| survey.try_to_settle(sunk)) {
            unsettled.remove(at);
        }
        Self {
            unsettled,
            ..survey
        }
    }

    /// Becomes the survey of this chart. That is quick if the chart has only one more shot, at
    /// `cell`, which sank nothing.
    #[inline]
    pub(in crate::classic) fn update(&mut self, rules: &Rules, chart: &Chart, cell: Cell) {
        if let Some(answer @ (Answer::Miss | Answer::Hit)) = chart.answer(cell)
            && self.chart.record(cell, answer).is_ok()
            && (&self.chart, &self.rules) == (chart, rules)
        {
            self.untried.remove(cell);
            self.clear.remove(cell);
            self.open.extend(answer.is_hit().then_some(cell));
        } else {
            *self = Self::new(rules, chart);
        }
    }

    /// Visits the berths of a sunk ship. The sinking shot was its last, so the rest was hit before.
    #[inline]
    pub(super) fn each_sunk_berth(&self, sinking: &Sinking, mut visit: impl FnMut(Berth)) {
        if let Some(ship) = self.rules.fleet().ship(sinking.ship()) {
            let hits = sinking.hits() & self.open;
            let own = self.chart.hits_naming(sinking.ship());
            Cross::new(sinking.cell(), &hits, &hits).each_fit(ship.length(), |fit| {
                if own.is_subset(&fit.berth.cells()) && self.keeps_its_distance(fit.berth) {
                    visit(fit.berth);
                }
            });
        }
    }

    /// Without contact, a hit next to a ship would have to be that ship's own.
    #[inline]
    pub(super) fn keeps_its_distance(&self, berth: Berth) -> bool {
        let contact = self.rules.contact();
        contact == Contact::Allowed
            || (berth.reach(contact) - berth.cells()).is_disjoint(&self.open)
    }

    fn try_to_settle(&mut self, sinking: &Sinking) -> bool {
        let (mut berths, mut last) = (0, None);
        self.each_sunk_berth(sinking, |berth| (berths, last) = (berths + 1, Some(berth)));
        let (1, Some(berth)) = (berths, last) else {
            return false;
        };
        self.settled[sinking.ship().index()] = Some(berth);
        self.open -= berth.cells();
        self.clear -= berth.reach(self.rules.contact());
        true
    }
}
