//! Events, errors and cards in words.

use std::fmt;

use tabletop_kit::Show;

use super::{Card, Error, Event, PositionError, Rules};
use crate::common::wording::{card_name, counted, listed, round_report, territory_name};

/// Such as `Alaska (infantry)`.
impl Show<Rules> for Card {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", card_name(Some(rules.map()), *self))
    }
}

impl Show<Rules> for Error {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe(Some(rules.map()), f)
    }
}

impl Show<Rules> for PositionError {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe(rules.map(), f)
    }
}

impl Show<Rules> for Event {
    #[expect(clippy::too_many_lines, reason = "one short arm for each event")]
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |territory| territory_name(Some(rules.map()), territory);
        let force = |count| counted(count, "army", "armies");
        let pile = |count| counted(count, "card", "cards");
        match *self {
            Self::TerritoryDealt { seat, territory } => {
                write!(f, "Seat {seat} was dealt {}.", name(territory))
            }
            Self::Supplied { seat, reserve } => {
                write!(f, "Seat {seat} got {} to place.", force(reserve))
            }
            Self::Claimed { seat, territory } => {
                write!(f, "Seat {seat} claimed {}.", name(territory))
            }
            Self::TurnStarted { seat, turn } => write!(f, "Seat {seat} started turn {turn}."),
            Self::Reinforced {
                seat,
                for_territories,
                for_regions,
                reserve,
            } => write!(
                f,
                "Seat {seat} received {} (territories {for_territories}, regions {for_regions}).",
                force(reserve)
            ),
            Self::Traded {
                seat,
                cards,
                armies,
            } => {
                let cards = listed(cards.iter().map(|card| card.show(rules)));
                write!(f, "Seat {seat} traded {cards} for {}.", force(armies))
            }
            Self::CardBonusPlaced {
                seat,
                territory,
                armies,
            } => {
                write!(
                    f,
                    "Seat {seat}'s card put {} on {}.",
                    force(armies),
                    name(territory)
                )
            }
            Self::Placed {
                seat,
                territory,
                armies,
            } => {
                write!(
                    f,
                    "Seat {seat} placed {} on {}.",
                    force(armies),
                    name(territory)
                )
            }
            Self::Fought {
                seat,
                from,
                to,
                round,
                ..
            } => {
                let report = round_report(&round, |roll| roll.value(), |losses| losses.total());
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
                loser,
            } => {
                write!(
                    f,
                    "Seat {seat} captured {} from seat {loser}.",
                    name(territory)
                )
            }
            Self::Eliminated { seat, by } => write!(f, "Seat {seat} was eliminated by seat {by}."),
            Self::CardsTaken { seat, loser, count } => {
                write!(f, "Seat {seat} took {} from seat {loser}.", pile(count))
            }
            Self::MovedIn {
                seat, to, armies, ..
            } => {
                write!(f, "Seat {seat} moved {} into {}.", force(armies), name(to))
            }
            Self::Fortified {
                seat,
                from,
                to,
                armies,
            } => {
                let (from, to) = (name(from), name(to));
                write!(
                    f,
                    "Seat {seat} fortified {to} from {from} with {}.",
                    force(armies)
                )
            }
            Self::DeckRefilled { count } => {
                write!(f, "The deck was refilled with {}.", pile(count))
            }
            Self::CardDrawn { seat } => write!(f, "Seat {seat} drew a card."),
            Self::CardReceived { seat, card } => {
                write!(f, "Seat {seat} added {} to its hand.", card.show(rules))
            }
            Self::TurnEnded { seat } => write!(f, "Seat {seat} ended its turn."),
            Self::Resigned { seat } => write!(f, "Seat {seat} resigned."),
            Self::GameOver { outcome } => write!(f, "The game is over: {outcome}."),
        }
    }
}
