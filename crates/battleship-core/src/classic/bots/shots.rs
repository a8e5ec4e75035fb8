//! What many runs of [`solo`](super::solo) come to.

use std::collections::BTreeMap;

/// How many shots a bot took for each of many fleets. Collect it from the results of
/// [`solo`](super::solo).
///
/// Its JSON has `games`, `mean_shots`, `standard_error` and the total of `shots`.
///
/// ```
/// use battleship_core::classic::bots::Shots;
///
/// let shots: Shots = [40, 44].into_iter().collect();
/// assert_eq!((shots.fleets(), shots.mean(), shots.standard_error()), (2, 42.0, 2.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shots(BTreeMap<u32, u64>);

impl FromIterator<u32> for Shots {
    fn from_iter<I: IntoIterator<Item = u32>>(results: I) -> Self {
        let mut fleets = BTreeMap::new();
        for shots in results {
            *fleets.entry(shots).or_default() += 1;
        }
        Self(fleets)
    }
}

impl Shots {
    /// Adds what another thread counted.
    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        for (shots, fleets) in other.0 {
            *self.0.entry(shots).or_default() += fleets;
        }
        self
    }

    /// How many fleets were sunk.
    pub fn fleets(&self) -> u64 {
        self.0.values().sum()
    }

    /// The mean number of shots for a fleet, or 0 if there are none.
    pub fn mean(&self) -> f64 {
        self.total() as f64 / self.fleets().max(1) as f64
    }

    /// The standard error of that mean.
    pub fn standard_error(&self) -> f64 {
        let (mean, fleets) = (self.mean(), self.fleets().max(2) as f64);
        let spread = |(&shots, &count)| (f64::from(shots) - mean).powi(2) * count as f64;
        (self.0.iter().map(spread).sum::<f64>() / (fleets - 1.0) / fleets).sqrt()
    }

    fn total(&self) -> u64 {
        self.0
            .iter()
            .map(|(&shots, count)| u64::from(shots) * count)
            .sum()
    }

    /// The mean of the `bot` so called, with its 95% confidence interval and a histogram.
    #[cfg(feature = "talk")]
    pub fn to_page(&self, bot: &str) -> crate::talk::Page {
        const Z_95: f64 = 1.96;
        let (mean, error) = (self.mean(), self.standard_error());
        let mut page = crate::talk::Page::default();
        page.say(format!(
            "On average {bot} sinks a fleet in {mean:.3} shots."
        ));
        if self.fleets() > 1 {
            let (low, high) = (mean - Z_95 * error, mean + Z_95 * error);
            page.say(format!(
                "The standard error is {error:.3}; with 95% confidence, {low:.2} to {high:.2}."
            ));
        }
        page.gap();
        page.say(crate::talk::Tone::Strong.text("Shots for a fleet"));
        page.histogram(self.0.iter().map(|(&shots, &count)| (shots, count as f64)));
        page
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Shots {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut json = serializer.serialize_struct("Shots", 4)?;
        json.serialize_field("games", &self.fleets())?;
        json.serialize_field("mean_shots", &self.mean())?;
        json.serialize_field("standard_error", &self.standard_error())?;
        json.serialize_field("shots", &self.total())?;
        json.end()
    }
}
