//! What the planner looks at in a seat's position, and the fitted numbers that make a score of it.
//!
//! The numbers are the tables beside this file, written by `cargo bench -p benches --bench fit`.

#![cfg_attr(
    not(feature = "fit"),
    allow(unreachable_pub, reason = "`fit` exports them")
)]

use std::fmt;
use std::sync::LazyLock;

use super::curves::{exp, most};
use crate::MAX_SEATS;

macro_rules! features {
    ($($(#[$doc:meta])+ $name:ident,)+) => {
        /// One seat's position as a turn ends. Amounts are relative to the mean of the seats in
        /// play, so that they mean the same on any map and at any stage.
        #[derive(Clone, Copy, Default)]
        pub(super) struct Features {
            $($(#[$doc])+ pub(super) $name: f32,)+
        }

        /// The name of each feature, in order.
        pub const FEATURES: &[&str] = &[$(stringify!($name)),+];

        impl Features {
            pub(super) fn values(&self) -> Values {
                [$(self.$name),+]
            }
        }
    };
}

/// A seat's features, in the order of [`FEATURES`].
pub type Values = [f32; FEATURES.len()];

features! {
    /// Always 1.
    constant,
    /// 1 over the number of rivals.
    duel,
    /// The next set against a seat's mean might.
    set_worth,
    /// Mean income against mean might.
    tempo,
    /// 1 over the rounds that are still to be played, in a game that has a last.
    ending,

    /// The share of the other seats that move before it.
    wait,
    /// Whether it moves next.
    moves_next,

    /// The logarithm of its might: its strength, two turns' income and its cards.
    might,
    /// Its might against that of its mightiest rival.
    lead,
    /// The logarithm of what its units are worth in battle.
    strength,
    /// The logarithm of its territories.
    land,
    /// Its territories against those of the rival with most, by how near the last round is.
    final_lead,
    /// Its income.
    income,
    /// The share of its strength that is cavalry.
    cavalry,
    /// The share of its strength that is cannons.
    cannons,

    /// The bonus of its whole regions.
    bonus,
    /// The same, by the chance of keeping each against the stacks beside it.
    guarded_bonus,
    /// The same, if the rivals add all their new units to those stacks.
    safe_bonus,
    /// The same, if they also come from one territory further away.
    deep_bonus,
    /// The bonus that it could gain in its next turn, by the chance of each region alone.
    open_bonus,
    /// The best bonus that it could gain in its next turn, by the chance of that.
    next_bonus,
    /// The bonus of the regions that it lacks, by its share of the strength in each.
    footholds,
    /// The best region for it, held or not, by that share and by how few its entries are.
    home,

    /// The number of its cards.
    cards,
    /// What those are worth.
    card_worth,
    /// The armies that it can expect from a set in its next turn.
    set,
    /// The chance that it has a capture with which to earn a card.
    easy_capture,

    /// Its largest stack on a front.
    stack,
    /// How much of that stack a hostile one beside it could destroy.
    stack_at_risk,
    /// All the strength that its fronts can spare.
    mobile,
    /// Its territories on a front.
    fronts,
    /// The territories that it stands to lose.
    exposed,
    /// The share of the others' land that it could take in its next turn.
    sweep,
    /// The share of its own land that the others could take before that.
    swept,
    /// The logarithm of the number of pieces that its land is in.
    pieces,

    /// The chance that a rival can put it out before it moves.
    danger,
    /// The same, by what its cards are worth to that rival.
    bounty,
    /// The price of putting it out, against the means of the rival best placed to.
    toughness,
    /// The chance that it can put a rival out before another does.
    prey,
    /// The same, by what that rival's cards are worth.
    loot,

    /// Whether the viewer knows what it needs to win.
    goal_known,
    /// The chance that it can meet that goal in its next turn.
    goal_chance,
    /// How few territories it lacks for that.
    goal_steps,
    /// Its means against the price of those.
    goal_means,
    /// Its new units against the part of the price that its stacks nearby cannot pay.
    goal_pace,
    /// Its best chance of meeting any of the goals that it may have in its next turn.
    guess_best_chance,
    /// The mean of those chances.
    guess_chance,
    /// How few territories it lacks for the nearest of those goals.
    guess_steps,
    /// The mean of its means against their prices.
    guess_means,
    /// Whether the game is for capitals.
    capitals,
    /// The chance that it holds its own capital when its turn comes.
    capital_safety,
}

/// The weighted sums that are taken of a seat's features.
pub const SUMS: usize = 24;

/// A seat's score is made of weighted sums of its features. The first counts as it is, and each of
/// the others only when it is positive, which lets one feature matter more or less as others change.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// For each feature, its weight in each sum.
    pub features: [[f32; SUMS]; FEATURES.len()],
    /// The weight of each sum in the score.
    pub sums: [f32; SUMS],
}

macro_rules! fitted {
    ($file:literal) => {
        LazyLock::new(|| Weights::parse(include_str!($file)).expect("a test reads this table"))
    };
}

/// The classic rules, played for the world.
pub(crate) static WORLD: LazyLock<Weights> = fitted!("world.txt");
/// The classic rules, played for a mission, the capitals or the count after a last round.
pub(crate) static GOALS: LazyLock<Weights> = fitted!("goals.txt");
/// The `missions` rule set.
pub(crate) static MISSIONS: LazyLock<Weights> = fitted!("missions.txt");

impl Weights {
    /// Reads a table as it is displayed. A feature without a row has no weight.
    pub fn parse(table: &str) -> Option<Self> {
        let mut weights = Self {
            features: [[0.0; SUMS]; FEATURES.len()],
            sums: [0.0; SUMS],
        };
        for line in table.lines() {
            let mut words = line.split_whitespace();
            let row = match words.next()? {
                "SUMS" => &mut weights.sums,
                name => &mut weights.features[FEATURES.iter().position(|&it| it == name)?],
            };
            let numbers: Option<Vec<f32>> = words.map(|word| word.parse().ok()).collect();
            *row = numbers?.try_into().ok()?;
        }
        Some(weights)
    }

    /// What each sum comes to for a seat.
    pub fn sums_of(&self, values: &Values) -> [f32; SUMS] {
        let mut sums = [0.0; SUMS];
        for (&value, row) in values.iter().zip(&self.features) {
            if value != 0.0 {
                // In a lightly optimised build, such as the tests', a `for` here doubles the
                // planner's time.
                let mut sum = 0;
                while sum < SUMS {
                    sums[sum] += value * row[sum];
                    sum += 1;
                }
            }
        }
        for sum in &mut sums[1..] {
            *sum = most(*sum, 0.0);
        }
        sums
    }

    /// The score of a seat with these sums.
    pub fn score(&self, sums: &[f32; SUMS]) -> f32 {
        sums.iter().zip(&self.sums).map(|(sum, it)| sum * it).sum()
    }

    /// Each seat's chance of winning. A point of score multiplies its odds by `e`.
    pub fn chances(scores: &[f32]) -> [f32; MAX_SEATS] {
        let best = scores.iter().copied().fold(f32::MIN, most);
        let mut odds = [0.0; MAX_SEATS];
        for (odds, score) in odds.iter_mut().zip(scores) {
            *odds = exp(score - best);
        }
        let all: f32 = odds.iter().sum();
        odds.map(|odds| odds / all)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = FEATURES.iter().zip(&self.features);
        for (name, row) in rows.chain([(&"SUMS", &self.sums)]) {
            write!(f, "{name:17}")?;
            row.iter().try_for_each(|it| write!(f, " {it:6.3}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
