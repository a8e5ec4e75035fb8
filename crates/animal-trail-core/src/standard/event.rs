use std::fmt;

use crate::{Animal, AnimalId, Cell, Feature, Outcome, Rules, Seat, Show};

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
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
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
        /// Its cell.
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
        let who = |seat| rules.name(seat).map_or("Somebody", |name| name.as_str());
        let named = |feature: Feature| feature.name().to_lowercase();
        match *self {
            Self::TrailLaidOut { finish } => {
                write!(f, "The trail runs from cell 0 to cell {finish}.")
            }
            Self::FeaturePlaced { feature, cell } => {
                write!(f, "There is a {} on cell {cell}.", named(feature))
            }
            Self::Rolled {
                seat,
                roll,
                from,
                to,
            } => {
                write!(
                    f,
                    "{} rolled {roll} and went from cell {from} to cell {to}.",
                    who(seat)
                )
            }
            Self::Sighted {
                seat,
                animal,
                points,
                score,
            } => {
                let (who, animal) = (
                    who(seat),
                    rules.animal(animal).map_or("unknown", Animal::name),
                );
                write!(
                    f,
                    "{who} sighted an animal: {animal}, {points:+}, for a score of {score}."
                )
            }
            Self::SightedNothing { seat } => write!(f, "{} sighted no animal.", who(seat)),
            Self::FeatureMet {
                seat,
                feature,
                from,
                to,
            } => {
                let way = if to < from { "back" } else { "on" };
                write!(
                    f,
                    "{} met a {} and went {way} to cell {to}.",
                    who(seat),
                    named(feature)
                )
            }
            Self::Finished { seat, bonus, score } => {
                write!(
                    f,
                    "{} reached the finish: {bonus:+}, for a score of {score}.",
                    who(seat)
                )
            }
            Self::Resigned { seat } => write!(f, "{} resigned.", who(seat)),
            Self::GameOver {
                outcome: Outcome::Win(seat),
            } => write!(f, "{} won.", who(seat)),
            Self::GameOver {
                outcome: Outcome::Draw,
            } => f.write_str("The game is a draw."),
        }
    }
}
