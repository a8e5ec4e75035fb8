//! What the shared parts of the talk need of a rule set: a [`RiskView`], and the kind of each event.

use tabletop_kit::talk::{Reading, TalkError};
use tabletop_kit::{Game, Message, Notation, Seat, msg};

use crate::wording::count_armies;
use crate::{Army, Error, RiskView, Round, Territory};

/// What comes of a typed line.
pub(super) type Read<G> = Result<Reading<G>, TalkError>;

/// Either rule set.
pub(super) trait RiskRuleSet:
    for<'a> Notation<Error = Error, View<'a>: RiskView<Command = <Self as Game>::Command>>
{
    fn event_kind(event: Self::Event) -> EventKind;
}

/// What an event of either rule set is to the news.
#[derive(Clone, Copy)]
pub(super) enum EventKind {
    TurnStarted(u32),
    Claimed(Seat, Territory),
    Placed(Seat, Territory, Army),
    /// An attack, from the first territory on the second, waits for the defender's dice.
    Declared(Territory, Territory),
    Fought {
        seat: Seat,
        from: Territory,
        to: Territory,
        round: Round,
    },
    Captured {
        seat: Seat,
        territory: Territory,
        loser: Option<Seat>,
    },
    /// Units moved into a territory, perhaps one that was just captured.
    Moved(Seat, Territory),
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

/// Units in the rule set's words.
pub(super) fn describe_units<G: RiskRuleSet>(units: Army) -> Message {
    match G::View::HAS_KINDS_OF_UNIT {
        true => units.into(),
        false => count_armies(units.total()),
    }
}

/// Refuses kinds of unit that the rule set does not have.
pub(super) fn check_kinds<G: RiskRuleSet>(units: Army) -> Result<Army, TalkError> {
    if !G::View::HAS_KINDS_OF_UNIT && units.only_soldiers().is_none() {
        return Err(TalkError::unusable(msg!(
            "these rules have only armies: give just a number"
        )));
    }
    Ok(units)
}
