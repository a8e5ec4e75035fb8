//! Events as sentences.

use std::fmt;

use tabletop_kit::Show;

use super::{Event, Rules};
use crate::wording::{counted, round_report, territory_name};

impl Show<Rules> for Event {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |territory| territory_name(Some(rules.map()), territory);
        match *self {
            Self::TerritoryDealt { seat, territory } => {
                write!(f, "Seat {seat} was dealt {}.", name(territory))
            }
            Self::MissionDealt { seat, mission } => {
                write!(
                    f,
                    "Seat {seat}'s secret mission is to {}.",
                    mission.describe(rules.map())
                )
            }
            Self::Supplied { seat, reserve } => {
                write!(
                    f,
                    "Seat {seat} got {} to place.",
                    counted(reserve, "soldier", "soldiers")
                )
            }
            Self::TurnStarted { seat, turn } => write!(f, "Seat {seat} started turn {turn}."),
            Self::Reinforced {
                seat,
                for_territories,
                for_regions,
                for_captures,
                reserve,
            } => write!(
                f,
                "Seat {seat} received {reserve} to spend (territories {for_territories}, \
                 regions {for_regions}, captures {for_captures})."
            ),
            Self::Placed {
                seat,
                territory,
                units,
            } => {
                write!(f, "Seat {seat} placed {units} on {}.", name(territory))
            }
            Self::Moved {
                seat,
                from,
                to,
                units,
            } => {
                write!(
                    f,
                    "Seat {seat} moved {units} from {} to {}.",
                    name(from),
                    name(to)
                )
            }
            Self::Fought {
                seat,
                from,
                to,
                round,
                ..
            } => {
                let report = round_report(&round, |&roll| roll, |losses| losses);
                write!(
                    f,
                    "Seat {seat} attacked {} from {}: {report}.",
                    name(to),
                    name(from)
                )
            }
            Self::Captured {
                seat,
                territory,
                loser: Some(loser),
            } => {
                write!(
                    f,
                    "Seat {seat} captured {} from seat {loser}.",
                    name(territory)
                )
            }
            Self::Captured {
                seat,
                territory,
                loser: None,
            } => {
                write!(f, "Seat {seat} took {}, which was empty.", name(territory))
            }
            Self::Eliminated { seat, by } => write!(f, "Seat {seat} was eliminated by seat {by}."),
            Self::TurnEnded { seat } => write!(f, "Seat {seat} ended its turn."),
            Self::Resigned { seat } => write!(f, "Seat {seat} resigned."),
            Self::MissionRevealed { seat, mission } => {
                write!(
                    f,
                    "Seat {seat}'s mission was to {}.",
                    mission.describe(rules.map())
                )
            }
            Self::GameOver { outcome } => write!(f, "The game is over: {outcome}."),
            Self::LastRoundEnded { round } => write!(f, "Round {round} was the last."),
            Self::FirstChosen { seat } => write!(f, "Seat {seat} won the roll to go first."),
        }
    }
}
