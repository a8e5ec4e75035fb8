//! The exact chances of a race.
//!
//! Sightings do not depend on movement. So the chance that the race ends on each turn is worked out
//! from the trail alone, the difference in points after that many turns from the animals alone, and
//! the two are then combined.

mod lead;
mod race;

use tabletop_kit::{Message, ToMessage, msg};

use crate::{Outcome, Seat, Status, View};
use lead::Lead;

/// The most multiplications spent on the scores, which takes a second or two.
const SCORING_BUDGET: f64 = 6e9;
/// How much probability may be dropped in all from the far tails of the scores.
const TOLERANCE: f64 = 1e-11;

/// The chances of each outcome from a position, to within 1e-9, if nobody resigns.
///
/// ```
/// use animal_trail_core::odds::RaceOdds;
/// use animal_trail_core::{AnimalTrail, Config, Engine, Seat, Trail};
///
/// let trail: Trail = "S _ _ _ _ _ _ _ _ _ _ F".parse()?;
/// let engine = Engine::<AnimalTrail>::new(Config::builder().route(trail).build()?, 1);
/// let odds = RaceOdds::new(&engine.view(Seat::FIRST))?;
/// assert_eq!(format!("{:.4}", odds.win(Seat::FIRST)), "0.6011");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct RaceOdds {
    wins: [f64; 2],
    draw: f64,
    expected_turns: f64,
}

impl RaceOdds {
    /// Works out the chances from the position in a view.
    ///
    /// # Errors
    ///
    /// If the race is too slow to settle within a fixed budget of work.
    pub fn new(view: &View<'_>) -> Result<Self, OddsError> {
        let mut odds = Self {
            wins: [0.0; 2],
            draw: 0.0,
            expected_turns: 0.0,
        };
        match view.status() {
            Status::Over(Outcome::Win(seat)) => odds.wins[seat.index()] = 1.0,
            Status::Over(Outcome::Draw) => odds.draw = 1.0,
            Status::Turn(seat) => odds.add_race(view, [seat, seat.opponent()].map(Seat::index))?,
        }
        Ok(odds)
    }

    /// `order` is the index of the seat to roll, then the other's.
    fn add_race(&mut self, view: &View<'_>, order: [usize; 2]) -> Result<(), OddsError> {
        let (rules, position) = (view.rules(), &view.game.position);
        let endings = race::endings(
            rules,
            &position.trail,
            order.map(|seat| position.cells[seat]),
        )?;
        let [ahead, behind] = order.map(|seat| i64::from(position.scores[seat]));
        let mut lead = Lead::new(ahead - behind, rules);
        if lead.work(endings.len()) > SCORING_BUDGET {
            return Err(OddsError::TooLarge);
        }
        let mut still_on = 1.0;
        for (turn, (&ends, sign)) in endings.iter().zip([1, -1].into_iter().cycle()).enumerate() {
            lead.add_sighting(sign);
            // What is dropped now can matter only in the races that are still on.
            lead.drop_tails((TOLERANCE / endings.len() as f64 / still_on).min(1e-3));
            let [loses, draws, wins] =
                lead.split(sign * i64::from(rules.settings().finishing_bonus));
            self.wins[order[0]] += ends * wins;
            self.wins[order[1]] += ends * loses;
            self.draw += ends * draws;
            self.expected_turns += ends * (turn + 1) as f64;
            still_on = (still_on - ends).max(f64::EPSILON);
        }
        Ok(())
    }

    /// The chance that this seat wins.
    pub fn win(&self, seat: Seat) -> f64 {
        self.wins.get(seat.index()).copied().unwrap_or(0.0)
    }

    /// The chance of a draw.
    pub fn draw(&self) -> f64 {
        self.draw
    }

    /// The mean number of turns still to be played. Each roll is a turn.
    pub fn expected_turns(&self) -> f64 {
        self.expected_turns
    }
}

/// Why the odds were not worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[error("{}", self.to_message())]
pub enum OddsError {
    /// The race can go on for too long, or its scores spread too wide.
    TooLarge,
}

impl ToMessage for OddsError {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLarge => msg!(
                "this race is too slow to work out exactly: use a trail with fewer setbacks, or smaller points"
            ),
        }
    }
}
