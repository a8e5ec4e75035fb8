//! What the events of the two rule sets have in common, so that the news, the highlights and the
//! standings are each written once.

use tabletop_kit::Seat;

use crate::{Army, Round, Territory, classic, missions};

/// A pair of territories is where units come from, and then where they go.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "talk"), expect(dead_code, reason = "for the news"))]
pub(crate) enum EventKind {
    TurnStarted(Seat, u32),
    Claimed(Seat, Territory),
    Placed(Seat, Territory, Army),
    /// An attack waits for the defender's dice.
    Declared([Territory; 2]),
    /// The seats are the attacker and the defender.
    Fought([Seat; 2], [Territory; 2], Round),
    /// The seat that took a territory, and the one that lost it unless it was empty.
    Captured(Seat, Territory, Option<Seat>),
    /// Units moved, perhaps into a territory that was just captured.
    Moved(Seat, [Territory; 2]),
    /// The seat that went out, and the one that put it out unless it resigned. It is always told.
    Out(Seat, Option<Seat>),
    /// Told only step by step.
    Routine,
    /// Told to this seat, and to no other.
    ForSeat(Seat),
    /// Told step by step to all but this seat, which hears of it by another event.
    ForOthers(Seat),
    /// Always told.
    Notable,
    /// Never told, since the board shows it.
    Shown,
}

impl From<classic::Event> for EventKind {
    fn from(event: classic::Event) -> Self {
        use classic::Event;
        match event {
            Event::TurnStarted { seat, turn } => Self::TurnStarted(seat, turn),
            Event::Claimed { seat, territory } => Self::Claimed(seat, territory),
            Event::Placed {
                seat,
                territory,
                armies,
            }
            | Event::CardBonusPlaced {
                seat,
                territory,
                armies,
            } => Self::Placed(seat, territory, Army::soldiers(armies)),
            Event::AttackDeclared { from, to, .. } => Self::Declared([from, to]),
            Event::Fought {
                seat,
                defender,
                from,
                to,
                round,
            } => Self::Fought([seat, defender], [from, to], round),
            Event::Captured {
                seat,
                territory,
                loser,
            } => Self::Captured(seat, territory, Some(loser)),
            // Moving in is part of the capture, even when the news of that has gone before.
            Event::MovedIn { .. } => Self::Routine,
            Event::Fortified { seat, from, to, .. } => Self::Moved(seat, [from, to]),
            Event::Eliminated { seat, by } => Self::Out(seat, Some(by)),
            Event::Resigned { seat } => Self::Out(seat, None),
            Event::CardDrawn { seat } | Event::CapitalChosen { seat } => Self::ForOthers(seat),
            Event::TurnEnded { .. } | Event::DeckRefilled { .. } => Self::Routine,
            Event::Sighted { .. } | Event::SightLost { .. } => Self::Routine,
            Event::Reinforced { seat, .. } => Self::ForSeat(seat),
            Event::TerritoryDealt { .. }
            | Event::Supplied { .. }
            | Event::MissionDealt { .. }
            | Event::MissionRevealed { .. }
            | Event::GoEnded { .. }
            | Event::TerritoryRevealed { .. }
            | Event::GameOver { .. } => Self::Shown,
            _ => Self::Notable,
        }
    }
}

impl From<missions::Event> for EventKind {
    fn from(event: missions::Event) -> Self {
        use missions::Event;
        match event {
            Event::TurnStarted { seat, turn } => Self::TurnStarted(seat, turn),
            Event::Placed {
                seat,
                territory,
                units,
            } => Self::Placed(seat, territory, units),
            Event::Fought {
                seat,
                defender,
                from,
                to,
                round,
            } => Self::Fought([seat, defender], [from, to], round),
            Event::Captured {
                seat,
                territory,
                loser,
            } => Self::Captured(seat, territory, loser),
            Event::Moved { seat, from, to, .. } => Self::Moved(seat, [from, to]),
            Event::Eliminated { seat, by } => Self::Out(seat, Some(by)),
            Event::Resigned { seat } => Self::Out(seat, None),
            Event::TurnEnded { .. } => Self::Routine,
            Event::Reinforced { seat, .. } => Self::ForSeat(seat),
            Event::TerritoryDealt { .. }
            | Event::MissionDealt { .. }
            | Event::Supplied { .. }
            | Event::MissionRevealed { .. }
            | Event::GameOver { .. } => Self::Shown,
            _ => Self::Notable,
        }
    }
}
