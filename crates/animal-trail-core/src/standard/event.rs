use std::fmt;

use tabletop_kit::{Message, msg};

use crate::{AnimalId, Cell, Feature, Outcome, Rules, Seat, Show};

/// Something that happened. Every event is public.
///
/// ```
/// # use animal_trail_core::*;
/// let mut engine = Engine::<AnimalTrail>::new(Config::default(), 42);
/// let events = engine.apply(Seat::FIRST, Command::Roll)?;
/// assert!(matches!(events[0], Event::Rolled { roll: 1..=4, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Event {
    /// The trail was laid out. Its features follow. A game from a set-up position opens with
    /// neither: look at its view.
    TrailLaidOut {
        /// The last cell.
        finish: Cell,
    },
    /// A feature was put on the trail.
    FeaturePlaced {
        /// Its kind.
        feature: Feature,
        /// Where it lies.
        cell: Cell,
    },
    /// A player rolled, and walked that far or to the finish.
    Rolled {
        /// Who rolled.
        seat: Seat,
        /// The face of the die.
        roll: u8,
        /// Where the player was.
        from: Cell,
        /// Where the player landed.
        to: Cell,
    },
    /// A player sighted an animal.
    Sighted {
        /// Who sighted it.
        seat: Seat,
        /// Which animal.
        animal: AnimalId,
        /// What it is worth.
        points: i32,
        /// The player's new score.
        score: i32,
    },
    /// A player sighted no animal.
    SightedNothing {
        /// Who looked.
        seat: Seat,
    },
    /// A player landed on a feature and made its move.
    FeatureMet {
        /// Who landed on it.
        seat: Seat,
        /// Its kind.
        feature: Feature,
        /// Its cell.
        from: Cell,
        /// Where the player came to rest.
        to: Cell,
    },
    /// A player reached the finish.
    Finished {
        /// Who finished.
        seat: Seat,
        /// The points for it.
        bonus: i32,
        /// The player's final score.
        score: i32,
    },
    /// A player gave up.
    Resigned {
        /// Who gave up.
        seat: Seat,
    },
    /// The game ended. This is its last event.
    GameOver {
        /// How it ended.
        outcome: Outcome,
    },
}

impl Show<Rules> for Event {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message(rules))
    }

    fn message(&self, rules: &Rules) -> Message {
        let signed = |points: i32| format!("{points:+}");
        match *self {
            Self::TrailLaidOut { finish } => {
                msg!("The trail runs from cell 0 to cell {finish}.", finish)
            }
            Self::FeaturePlaced { feature, cell } => {
                msg!("There is a {feature} on cell {cell}.", feature, cell)
            }
            Self::Rolled {
                seat,
                roll,
                from,
                to,
            } => msg!(
                "{Who} rolled {roll} and went from cell {from} to cell {to}.",
                who = rules.who(seat),
                roll,
                from,
                to
            ),
            Self::Sighted {
                seat,
                animal,
                points,
                score,
            } => msg!(
                "{Who} sighted an animal: {animal}, {points}, for a score of {score}.",
                who = rules.who(seat),
                animal = rules
                    .animal(animal)
                    .map_or_else(|| "?".into(), Message::from),
                points = signed(points),
                score
            ),
            Self::SightedNothing { seat } => {
                msg!("{Who} sighted no animal.", who = rules.who(seat))
            }
            Self::FeatureMet {
                seat,
                feature,
                from,
                to,
            } => {
                let who = rules.who(seat);
                match to < from {
                    true => msg!(
                        "{Who} met a {feature} and went back to cell {to}.",
                        who,
                        feature,
                        to
                    ),
                    false => msg!(
                        "{Who} met a {feature} and went on to cell {to}.",
                        who,
                        feature,
                        to
                    ),
                }
            }
            Self::Finished { seat, bonus, score } => msg!(
                "{Who} reached the finish: {bonus}, for a score of {score}.",
                who = rules.who(seat),
                bonus = signed(bonus),
                score
            ),
            Self::Resigned { seat } => msg!("{Who} resigned.", who = rules.who(seat)),
            Self::GameOver { outcome } => match outcome {
                Outcome::Win(seat) => msg!("{Who} won.", who = rules.who(seat)),
                Outcome::Draw => msg!("The game is a draw."),
            },
        }
    }
}
