use std::collections::BTreeMap;

use crate::{Outcome, Played};

/// Lengths below this are counted in a flat list, since a map would slow the shortest games.
const SHORT: usize = 1024;

/// The totals of a [`Batch`](crate::Batch). Its size does not grow with the number of games.
///
/// ```
/// use battleship_core::Batch;
/// use battleship_core::classic::{Classic, Config, bots};
///
/// let batch = Batch::<Classic>::new(Config::default(), 42);
/// let summary = batch.run(0..20, || [bots::density(), bots::random()])?;
/// assert_eq!((summary.games(), summary.wins()), (20, &[20, 0][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    wins: Vec<u64>,
    /// How many games were won. A team's win counts once here.
    won: u64,
    draws: u64,
    unfinished: u64,
    commands: u64,
    short: Vec<u64>,
    long: BTreeMap<u32, u64>,
    /// How many deals were played in every rotation.
    deals: u64,
    /// For each bot, the sum over those deals of the square of its wins.
    squared_wins: Vec<u64>,
}

impl Summary {
    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.won + self.draws + self.unfinished
    }

    /// How many games each bot won, in the order in which the bots were given, wherever they sat.
    /// A team's win counts for each of its seats.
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
    /// from 0 to 1. The games of a [paired](crate::Batch::paired) deal may well end alike, so here
    /// they count as one.
    pub fn interval(&self, count: u64) -> [f64; 2] {
        let trials = match self.deals {
            0 => self.games(),
            deals => deals,
        };
        wilson(self.share(count), trials as f64)
    }

    /// The 95% confidence interval for the share of the games that the bot at this place wins.
    ///
    /// In a [paired](crate::Batch::paired) batch its width comes from how much the bot's wins vary
    /// from deal to deal, so it is narrower as far as the pairing has taken luck out.
    pub fn win_interval(&self, bot: usize) -> [f64; 2] {
        let wins = self.wins.get(bot).copied().unwrap_or(0);
        let (share, deals) = (self.share(wins), self.deals as f64);
        let widest = share * (1.0 - share);
        let Some(&squares) = self.squared_wins.get(bot).filter(|_| widest > 0.0) else {
            return self.interval(wins);
        };
        let rotations = self.games() as f64 / deals;
        let spread = (squares as f64 / rotations.powi(2) - deals * share * share).max(0.0);
        // So many separate games would be as sure. One more deal of the widest spread is added, or
        // a few deals that happen to agree would give an interval of no width.
        wilson(share, widest * deals * deals / (spread + widest))
    }

    fn share(&self, count: u64) -> f64 {
        count.min(self.games()) as f64 / self.games().max(1) as f64
    }

    /// Adds the totals of another part of the same batch.
    pub fn merge(&mut self, other: &Self) {
        self.seat(other.wins.len());
        for (mine, theirs) in self.wins.iter_mut().zip(&other.wins) {
            *mine += theirs;
        }
        let bots = self.squared_wins.len().max(other.squared_wins.len());
        self.squared_wins.resize(bots, 0);
        for (mine, theirs) in self.squared_wins.iter_mut().zip(&other.squared_wins) {
            *mine += theirs;
        }
        self.deals += other.deals;
        self.won += other.won;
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

    /// Counts a win for the bot at this place of the list.
    #[inline]
    pub(crate) fn count_win(&mut self, bot: usize) {
        self.wins[bot] += 1;
    }

    /// Counts a game, but not who won it.
    #[inline]
    pub(crate) fn count(&mut self, played: &Played) {
        match played.outcome {
            Some(Outcome::Win(_)) => self.won += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => self.unfinished += 1,
        }
        self.commands += played.commands;
        self.count_length(played.turns, 1);
    }

    /// Counts the games since the wins stood at `before` as one deal, and brings that up to date.
    pub(crate) fn count_deal(&mut self, before: &mut Vec<u64>) {
        self.deals += 1;
        self.squared_wins.resize(self.wins.len(), 0);
        for (bot, squares) in self.squared_wins.iter_mut().enumerate() {
            *squares += (self.wins[bot] - before.get(bot).unwrap_or(&0)).pow(2);
        }
        before.clone_from(&self.wins);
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

fn wilson(share: f64, trials: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let centre = share * trials + Z * Z / 2.0;
    let reach = Z * (share * (1.0 - share) * trials + Z * Z / 4.0).sqrt();
    [centre - reach, centre + reach].map(|bound| (bound / (trials + Z * Z)).clamp(0.0, 1.0))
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

    /// The width of the first bot's interval, after 400 deals of two games that it won so often.
    fn paired_width(wins_in_turn: &[u64]) -> f64 {
        let (mut summary, mut before) = (Summary::default(), Vec::new());
        summary.seat(2);
        for wins in wins_in_turn.iter().cycle().take(400) {
            summary.wins[0] += wins;
            summary.wins[1] += 2 - wins;
            summary.won += 2;
            summary.count_deal(&mut before);
        }
        let [low, high] = summary.win_interval(0);
        (high - low) * 1e3
    }

    #[test]
    fn a_paired_interval_is_as_wide_as_the_deals_differ() {
        // 400 separate games give a width of 0.098, and 800 give 0.069.
        assert_eq!(paired_width(&[0, 2]).round(), 98.0);
        assert_eq!(paired_width(&[0, 1, 1, 2]).round(), 69.0);
        assert_eq!(paired_width(&[1]).round(), 5.0);
    }
}
