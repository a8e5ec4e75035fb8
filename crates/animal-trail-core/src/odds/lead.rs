//! How far one player is ahead on points.

use std::collections::BTreeMap;

use crate::Rules;

/// The distribution of one player's score less the other's.
pub(super) struct Lead {
    /// The lead that the first of `chances` stands for.
    least: i64,
    chances: Vec<f64>,
    /// What one turn's look for animals can score, in rising order, with the chance of each.
    sightings: Vec<(i64, f64)>,
}

impl Lead {
    pub(super) fn new(lead: i64, rules: &Rules) -> Self {
        let chance = rules.settings().sighting_chance;
        let seen = f64::from(chance.numerator()) / f64::from(chance.denominator());
        let mut sightings = BTreeMap::from([(0, 1.0 - seen)]);
        for animal in &rules.settings().animals {
            *sightings.entry(animal.points().into()).or_default() +=
                seen / rules.settings().animals.len() as f64;
        }
        Self {
            least: lead,
            chances: vec![1.0],
            sightings: sightings.into_iter().collect(),
        }
    }

    /// About how many multiplications it takes to follow this many turns.
    pub(super) fn work(&self, turns: usize) -> f64 {
        let moment = |power| -> f64 {
            self.sightings
                .iter()
                .map(|&(points, chance)| chance * (points as f64).powi(power))
                .sum()
        };
        let variance = (moment(2) - moment(1).powi(2)).max(0.0);
        // The mean width that is kept: a bell curve, and room for runs of rare sightings.
        let width = 8.0 * (variance * turns as f64).sqrt() + 8.0 * self.spread() as f64;
        turns as f64 * width * (self.sightings.len() + 2) as f64
    }

    fn spread(&self) -> usize {
        (self.sightings[self.sightings.len() - 1].0 - self.sightings[0].0) as usize
    }

    /// Adds one turn's sighting to the lead if `sign` is 1, or takes it off if it is −1.
    pub(super) fn add_sighting(&mut self, sign: i64) {
        let least = self
            .sightings
            .iter()
            .map(|&(points, _)| sign * points)
            .min()
            .unwrap_or(0);
        let mut next = vec![0.0; self.chances.len() + self.spread()];
        for &(points, chance) in &self.sightings {
            let shifted = &mut next[(sign * points - least) as usize..];
            shifted
                .iter_mut()
                .zip(&self.chances)
                .for_each(|(sum, before)| *sum += chance * before);
        }
        self.least += least;
        self.chances = next;
    }

    /// Forgets the least and the greatest leads, up to this much probability at each end.
    pub(super) fn drop_tails(&mut self, allowance: f64) {
        fn tail<'a>(chances: impl Iterator<Item = &'a f64>, mut allowance: f64) -> usize {
            let fits = |chance: &&f64| {
                allowance -= **chance;
                allowance >= 0.0
            };
            chances.take_while(fits).count()
        }
        self.chances
            .truncate(self.chances.len() - tail(self.chances.iter().rev(), allowance));
        let low = tail(self.chances.iter(), allowance);
        self.chances.drain(..low);
        self.least += low as i64;
    }

    /// The chances that the lead, with `bonus` added, is below zero, zero and above.
    pub(super) fn split(&self, bonus: i64) -> [f64; 3] {
        let level = -bonus - self.least;
        let cut = |place: i64| place.clamp(0, self.chances.len() as i64) as usize;
        let (zero, above) = (cut(level), cut(level + 1));
        [0..zero, zero..above, above..self.chances.len()]
            .map(|part| self.chances[part].iter().sum())
    }
}
