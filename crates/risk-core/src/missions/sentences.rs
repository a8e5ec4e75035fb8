//! Events as sentences.

use std::fmt;

use tabletop_kit::{Message, Show, msg};

use super::{Event, Rules};
use crate::Army;
use crate::wording::{round_report, territory_name};

impl Show<Rules> for Event {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message(rules))
    }

    fn message(&self, rules: &Rules) -> Message {
        let name = |territory| territory_name(rules.map(), territory);
        match *self {
            Self::TerritoryDealt { seat, territory } => {
                let territory = name(territory);
                msg!("{Seat} was dealt {territory}.", seat, territory)
            }
            Self::MissionDealt { seat, mission } => {
                let mission = mission.describe(rules.map());
                msg!("{Seat}'s secret mission is to {mission}.", seat, mission)
            }
            Self::Supplied { seat, reserve } => {
                let units = Army::soldiers(reserve);
                msg!("{Seat} got {units} to place.", seat, units)
            }
            Self::TurnStarted { seat, turn } => msg!("{Seat} started turn {turn}.", seat, turn),
            Self::Reinforced {
                seat,
                for_territories,
                for_regions,
                for_captures,
                reserve,
            } => msg!(
                "{Seat} received {reserve} to spend (territories {for_territories}, \
                 regions {for_regions}, captures {for_captures}).",
                seat,
                reserve,
                for_territories,
                for_regions,
                for_captures
            ),
            Self::Placed {
                seat,
                territory,
                units,
            } => {
                let to = name(territory);
                msg!("{Seat} placed {units} on {to}.", seat, units, to)
            }
            Self::Moved {
                seat,
                from,
                to,
                units,
            } => {
                let (from, to) = (name(from), name(to));
                msg!(
                    "{Seat} moved {units} from {from} to {to}.",
                    seat,
                    units,
                    from,
                    to
                )
            }
            Self::Fought {
                seat,
                from,
                to,
                round,
                ..
            } => {
                let (from, to) = (name(from), name(to));
                let dice = round_report(&round, |&roll| roll, |losses| losses);
                msg!(
                    "{Seat} attacked {to} from {from}: {dice}.",
                    seat,
                    to,
                    from,
                    dice
                )
            }
            Self::Captured {
                seat,
                territory,
                loser,
            } => match (name(territory), loser) {
                (land, Some(loser)) => {
                    msg!("{Seat} captured {land} from {loser}.", seat, land, loser)
                }
                (land, None) => msg!("{Seat} took {land}, which was empty.", seat, land),
            },
            Self::Eliminated { seat, by } => msg!("{Seat} was eliminated by {by}.", seat, by),
            Self::TurnEnded { seat } => msg!("{Seat} ended the turn.", seat),
            Self::Resigned { seat } => msg!("{Seat} resigned.", seat),
            Self::MissionRevealed { seat, mission } => {
                let mission = mission.describe(rules.map());
                msg!("{Seat}'s mission was to {mission}.", seat, mission)
            }
            Self::GameOver { outcome } => msg!("The game is over: {outcome}.", outcome),
            Self::LastRoundEnded { round } => msg!("Round {round} was the last.", round),
            Self::FirstChosen { seat } => msg!("{Seat} won the roll to go first.", seat),
        }
    }
}
