use std::collections::BTreeMap;

use crate::Played;

/// Lengths below this are counted in a flat list, since a map would slow the shortest games.
const SHORT: usize = 1024;

/// The totals of a [`Batch`](crate::Batch). Its size does not grow with the number of games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    wins: Vec<u64>,
    draws: u64,
    unfinished: u64,
    commands: u64,
    short: Vec<u64>,
    long: BTreeMap<u32, u64>,
}

impl Summary {
    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.wins.iter().sum::<u64>() + self.draws + self.unfinished
    }

    /// How many games each bot won, in the order in which the bots were given, wherever they sat.
    pub fn wins(&self) -> &[u64] {
        &self.wins
    }

    /// How many games were drawn.
    pub fn draws(&self) -> u64 {
        self.draws
    }

    /// How many games reached their [`Limits`](crate::Limits).
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }

    /// How many commands were accepted in all. A bulk form counts as one.
    pub fn commands(&self) -> u64 {
        self.commands
    }

    /// How many turns were played in all.
    pub fn turns(&self) -> u64 {
        self.lengths()
            .map(|(turns, games)| u64::from(turns) * games)
            .sum()
    }

    /// Each length in turns that occurred, from the shortest, with its number of games.
    pub fn lengths(&self) -> impl Iterator<Item = (u32, u64)> {
        let short = (0..)
            .zip(self.short.iter().copied())
            .filter(|&(_, games)| games > 0);
        short.chain(self.long.iter().map(|(&turns, &games)| (turns, games)))
    }

    /// The 95% confidence interval for the share that `count` is of the games, such as a bot's wins.
    /// It is Wilson's, which unlike the usual one is sound near 0 and 1 too. With no games it is
    /// from 0 to 1.
    pub fn interval(&self, count: u64) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (count, games) = (count.min(self.games()) as f64, self.games() as f64);
        let centre = count + Z * Z / 2.0;
        let reach = Z * (count * (games - count) / games.max(1.0) + Z * Z / 4.0).sqrt();
        [centre - reach, centre + reach].map(|bound| (bound / (games + Z * Z)).clamp(0.0, 1.0))
    }

    /// Adds the totals of another part of the same batch.
    pub fn merge(&mut self, other: &Self) {
        self.seat(other.wins.len());
        for (mine, theirs) in self.wins.iter_mut().zip(&other.wins) {
            *mine += theirs;
        }
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        self.commands += other.commands;
        for (turns, games) in other.lengths() {
            self.count_length(turns, games);
        }
    }

    /// Makes room for the wins of this many bots.
    #[inline]
    pub(crate) fn seat(&mut self, bots: usize) {
        if self.wins.len() < bots {
            self.wins.resize(bots, 0);
        }
    }

    /// Counts a game that the bot at place `winner` of the list won, if any did.
    #[inline]
    pub(crate) fn count(&mut self, played: &Played, winner: Option<usize>) {
        match (winner, played.outcome) {
            (Some(bot), _) => self.wins[bot] += 1,
            (None, Some(_)) => self.draws += 1,
            (None, None) => self.unfinished += 1,
        }
        self.commands += played.commands;
        self.count_length(played.turns, 1);
    }

    #[inline]
    fn count_length(&mut self, turns: u32, games: u64) {
        let place = turns as usize;
        if let Some(count) = self.short.get_mut(place) {
            *count += games;
        } else if place < SHORT {
            self.short.resize(place, 0);
            self.short.push(games);
        } else {
            *self.long.entry(turns).or_default() += games;
        }
    }
}

/// The totals of `games`, `wins`, `draws`, `unfinished`, `commands` and `turns`. Each is a count, so
/// the parts of a batch add up to the whole.
#[cfg(feature = "serde")]
impl serde::Serialize for Summary {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut json = serializer.serialize_struct("Summary", 6)?;
        json.serialize_field("games", &self.games())?;
        json.serialize_field("wins", &self.wins())?;
        json.serialize_field("draws", &self.draws())?;
        json.serialize_field("unfinished", &self.unfinished())?;
        json.serialize_field("commands", &self.commands())?;
        json.serialize_field("turns", &self.turns())?;
        json.end()
    }
}

#[cfg(test)]
mod tests {
    use super::Summary;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |count, draws| {
            let summary = Summary {
                draws,
                ..Summary::default()
            };
            summary.interval(count).map(|bound| (bound * 1e4).round())
        };
        assert_eq!(rounded(50, 100), [4038.0, 5962.0]);
        assert_eq!(rounded(0, 10), [0.0, 2775.0]);
        assert_eq!(rounded(10, 10), [7225.0, 10000.0]);
        assert_eq!(rounded(0, 0), [0.0, 10000.0]);
    }
}
