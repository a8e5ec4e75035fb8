//! What each of the boxed game's events is to the news.

use crate::Army;
use crate::classic::Event;
use crate::talk::rule_set::EventKind;

pub(super) fn kind(event: Event) -> EventKind {
    match event {
        Event::TurnStarted { turn, .. } => EventKind::TurnStarted(turn),
        Event::Claimed { seat, territory } => EventKind::Claimed(seat, territory),
        Event::Placed {
            seat,
            territory,
            armies,
        }
        | Event::CardBonusPlaced {
            seat,
            territory,
            armies,
        } => EventKind::Placed(seat, territory, Army::soldiers(armies)),
        Event::Fought {
            seat,
            from,
            to,
            round,
            ..
        } => EventKind::Fought {
            seat,
            from,
            to,
            round,
        },
        Event::Captured {
            seat,
            territory,
            loser,
        } => {
            let loser = Some(loser);
            EventKind::Captured {
                seat,
                territory,
                loser,
            }
        }
        Event::AttackDeclared { from, to, .. } => EventKind::Declared(from, to),
        // Moving in is part of the capture, even when the news of that has gone before.
        Event::MovedIn { .. } => EventKind::Routine,
        Event::Fortified { seat, to, .. } => EventKind::Moved(seat, to),
        Event::CardDrawn { seat } | Event::CapitalChosen { seat } => EventKind::ForOthers(seat),
        Event::TurnEnded { .. } | Event::DeckRefilled { .. } => EventKind::Routine,
        Event::Reinforced { seat, .. } => EventKind::ForSeat(seat),
        Event::TerritoryDealt { .. }
        | Event::Supplied { .. }
        | Event::MissionDealt { .. }
        | Event::MissionRevealed { .. }
        | Event::GameOver { .. } => EventKind::Shown,
        _ => EventKind::Notable,
    }
}
