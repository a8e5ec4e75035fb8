//! Events and cards in words.

use std::fmt;

use tabletop_kit::{Message, Seat, Show, msg};

use super::{Card, Event, Goal, Rules};
use crate::wording::{
    card_name, count_armies, count_cards, count_dice, neutral_army, round_report, territory_name,
};

/// Such as `Alaska (infantry)`.
impl Show<Rules> for Card {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message(rules))
    }

    fn message(&self, rules: &Rules) -> Message {
        card_name(Some(rules.map()), *self)
    }
}

impl Show<Rules> for Event {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message(rules))
    }

    #[expect(clippy::too_many_lines, reason = "one short arm for each event")]
    fn message(&self, rules: &Rules) -> Message {
        let name = |territory| territory_name(rules.map(), territory);
        let is_neutral = |seat| rules.neutral() == Some(seat);
        let side = |seat: Seat| match is_neutral(seat) {
            true => neutral_army(),
            false => seat.into(),
        };
        match *self {
            Self::TerritoryDealt { seat, territory } => {
                let (seat, territory) = (side(seat), name(territory));
                msg!("{Seat} was dealt {territory}.", seat, territory)
            }
            Self::Supplied { seat, reserve } => {
                let (seat, units) = (side(seat), count_armies(reserve));
                msg!("{Seat} got {units} to place.", seat, units)
            }
            Self::Claimed { seat, territory } => {
                msg!("{Seat} claimed {land}.", seat, land = name(territory))
            }
            Self::TurnStarted { seat, turn } => msg!("{Seat} started turn {turn}.", seat, turn),
            Self::Reinforced {
                seat,
                for_territories,
                for_regions,
                reserve,
            } => msg!(
                "{Seat} received {armies} (territories {for_territories}, regions {for_regions}).",
                seat,
                armies = count_armies(reserve),
                for_territories,
                for_regions
            ),
            Self::Traded {
                seat,
                cards,
                armies,
            } => {
                let cards = Message::list(cards.map(|card| card.message(rules)));
                let armies = count_armies(armies);
                msg!("{Seat} traded {cards} for {armies}.", seat, cards, armies)
            }
            Self::CardBonusPlaced {
                seat,
                territory,
                armies,
            } => {
                let (armies, to) = (count_armies(armies), name(territory));
                msg!("{Seat}'s card put {armies} on {to}.", seat, armies, to)
            }
            Self::Placed {
                seat,
                territory,
                armies,
            } => {
                let (units, to) = (count_armies(armies), name(territory));
                match is_neutral(seat) {
                    true => msg!("The neutral army got {units} on {to}.", units, to),
                    false => msg!("{Seat} placed {units} on {to}.", seat, units, to),
                }
            }
            Self::Fought {
                seat,
                from,
                to,
                round,
                ..
            } => {
                let (from, to) = (name(from), name(to));
                let dice = round_report(&round, |roll| roll.value(), |losses| losses.total());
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
            } => {
                let (land, loser) = (name(territory), side(loser));
                msg!("{Seat} captured {land} from {loser}.", seat, land, loser)
            }
            Self::Eliminated { seat, by } => {
                msg!("{Seat} was eliminated by {by}.", seat = side(seat), by)
            }
            Self::CardsTaken { seat, loser, count } => {
                let cards = count_cards(count);
                msg!("{Seat} took {cards} from {loser}.", seat, cards, loser)
            }
            Self::MovedIn {
                seat, to, armies, ..
            } => {
                let (armies, to) = (count_armies(armies), name(to));
                msg!("{Seat} moved {armies} into {to}.", seat, armies, to)
            }
            Self::Fortified {
                seat,
                from,
                to,
                armies,
            } => {
                let (from, to, armies) = (name(from), name(to), count_armies(armies));
                msg!(
                    "{Seat} fortified {to} from {from} with {armies}.",
                    seat,
                    to,
                    from,
                    armies
                )
            }
            Self::DeckRefilled { count } => {
                msg!(
                    "The deck was refilled with {cards}.",
                    cards = count_cards(count)
                )
            }
            Self::CardDrawn { seat } => msg!("{Seat} drew a card.", seat),
            Self::CardReceived { seat, card } => {
                let card = card.message(rules);
                msg!("{Seat} added {card} to their hand.", seat, card)
            }
            Self::TurnEnded { seat } => msg!("{Seat} ended the turn.", seat),
            Self::Resigned { seat } => msg!("{Seat} resigned.", seat),
            Self::GameOver {
                outcome: tabletop_kit::Outcome::Win(seat),
            } if rules.settings().teams.is_some() => {
                msg!("The game is over: {seat}'s team wins.", seat)
            }
            Self::GameOver { outcome } => msg!("The game is over: {outcome}.", outcome),
            Self::AttackDeclared {
                seat,
                from,
                to,
                armies,
                ..
            } => {
                let (from, to, dice) = (name(from), name(to), count_dice(armies));
                msg!(
                    "{Seat} is attacking {to} from {from} with {dice}.",
                    seat,
                    to,
                    from,
                    dice
                )
            }
            Self::MissionDealt { seat, mission } => {
                let mission = mission.describe(rules.map());
                msg!("{Seat}'s secret mission is to {mission}.", seat, mission)
            }
            Self::MissionRevealed { seat, mission } => {
                let mission = mission.describe(rules.map());
                msg!("{Seat}'s mission was to {mission}.", seat, mission)
            }
            Self::CapitalChosen { seat } => msg!("{Seat} chose a capital.", seat),
            Self::CapitalHidden { seat, territory } => {
                let land = name(territory);
                msg!("{Seat}'s secret capital is {land}.", seat, land)
            }
            Self::CapitalRevealed { seat, territory } => {
                msg!("{Seat}'s capital is {land}.", seat, land = name(territory))
            }
            Self::GoalMet { seat } => match rules.settings().goal {
                Goal::Capitals if rules.settings().teams.is_some() => {
                    msg!("{Seat}'s team holds the capitals that are needed.", seat)
                }
                Goal::Capitals => msg!("{Seat} holds the capitals that are needed.", seat),
                _ => msg!("{Seat}'s mission is fulfilled.", seat),
            },
            Self::LastRoundEnded { round } => msg!("Round {round} was the last.", round),
            Self::FirstChosen { seat } => msg!("{Seat} won the roll to go first.", seat),
            Self::Seen { viewer, event } => {
                let event = Self::from(event).message(rules);
                msg!("{Viewer} saw this: {event}", viewer, event)
            }
            Self::Sighted {
                viewer,
                territory,
                owner,
                armies,
            } => msg!(
                "{Viewer} saw that {owner} has {armies} on {land}.",
                viewer,
                owner = side(owner),
                armies = count_armies(armies),
                land = name(territory)
            ),
            Self::SightLost { viewer, territory } => {
                msg!(
                    "{Viewer} lost sight of {land}.",
                    viewer,
                    land = name(territory)
                )
            }
            Self::GoEnded { seat } => msg!("{Seat} has had a go at setting up.", seat),
            Self::TerritoryRevealed {
                territory,
                owner,
                armies,
            } => {
                let (owner, armies, land) = (side(owner), count_armies(armies), name(territory));
                msg!(
                    "{Owner} ended with {armies} on {land}.",
                    owner,
                    armies,
                    land
                )
            }
        }
    }
}
