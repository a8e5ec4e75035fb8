//! Events and cards in words.

use std::fmt;

use tabletop_kit::Show;

use super::{Card, Event, Goal, Rules};
use crate::wording::{card_name, counted, listed, phrase, round_report, territory_name};

/// Such as `Alaska (infantry)`.
impl Show<Rules> for Card {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", card_name(Some(rules.map()), *self))
    }
}

impl Show<Rules> for Event {
    #[expect(clippy::too_many_lines, reason = "one short arm for each event")]
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |territory| territory_name(Some(rules.map()), territory);
        let force = |count| counted(count, "army", "armies");
        let is_neutral = |seat| rules.neutral() == Some(seat);
        let side = |seat| {
            phrase(move |f| match is_neutral(seat) {
                true => f.write_str("The neutral side"),
                false => write!(f, "Seat {seat}"),
            })
        };
        let pile = |count| counted(count, "card", "cards");
        match *self {
            Self::TerritoryDealt { seat, territory } => {
                write!(f, "{} was dealt {}.", side(seat), name(territory))
            }
            Self::Supplied { seat, reserve } => {
                write!(f, "{} got {} to place.", side(seat), force(reserve))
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
            } if is_neutral(seat) => {
                write!(
                    f,
                    "The neutral side got {} on {}.",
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
            } if is_neutral(loser) => {
                write!(
                    f,
                    "Seat {seat} captured {} from the neutral side.",
                    name(territory)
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
            Self::AttackDeclared {
                seat,
                from,
                to,
                armies,
                ..
            } => {
                let (from, to, dice) = (name(from), name(to), counted(armies, "die", "dice"));
                write!(f, "Seat {seat} is attacking {to} from {from} with {dice}.")
            }
            Self::MissionDealt { seat, mission } => {
                write!(
                    f,
                    "Seat {seat}'s secret mission is to {}.",
                    mission.describe(rules.map())
                )
            }
            Self::MissionRevealed { seat, mission } => {
                write!(
                    f,
                    "Seat {seat}'s mission was to {}.",
                    mission.describe(rules.map())
                )
            }
            Self::CapitalChosen { seat } => write!(f, "Seat {seat} chose its capital."),
            Self::CapitalHidden { seat, territory } => {
                write!(f, "Seat {seat}'s secret capital is {}.", name(territory))
            }
            Self::CapitalRevealed { seat, territory } => {
                write!(f, "Seat {seat}'s capital is {}.", name(territory))
            }
            Self::GoalMet { seat } => match rules.settings().goal {
                Goal::Capitals => write!(f, "Seat {seat} holds the capitals that it needs."),
                _ => write!(f, "Seat {seat}'s mission is fulfilled."),
            },
            Self::LastRoundEnded { round } => write!(f, "Round {round} was the last."),
            Self::FirstChosen { seat } => write!(f, "Seat {seat} won the roll to go first."),
            Self::Seen { viewer, event } => {
                write!(
                    f,
                    "Seat {viewer} saw this: {}",
                    Self::from(event).show(rules)
                )
            }
            Self::Sighted {
                viewer,
                territory,
                owner,
                armies,
            } => {
                let (territory, armies) = (name(territory), force(armies));
                write!(
                    f,
                    "Seat {viewer} saw that seat {owner} has {armies} on {territory}."
                )
            }
            Self::SightLost { viewer, territory } => {
                write!(f, "Seat {viewer} lost sight of {}.", name(territory))
            }
            Self::GoEnded { seat } => write!(f, "Seat {seat} has had its go at setting up."),
            Self::TerritoryRevealed {
                territory,
                owner,
                armies,
            } => {
                write!(
                    f,
                    "Seat {owner} ended with {} on {}.",
                    force(armies),
                    name(territory)
                )
            }
        }
    }
}
