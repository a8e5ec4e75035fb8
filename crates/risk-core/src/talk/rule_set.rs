//! What the shared parts of the talk need of a rule set: a [`RiskView`], and the kind of each event.

use tabletop_kit::talk::{Reading, TalkError};
use tabletop_kit::{Game, Message, Notation, msg};

use crate::table::event_kind::EventKind;
use crate::wording::count_armies;
use crate::{Army, Error, RiskView};

/// What comes of a typed line.
pub(super) type Read<G> = Result<Reading<G>, TalkError>;

/// Either rule set.
pub(super) trait RiskRuleSet:
    for<'a> Notation<
        Error = Error,
        Event: Into<EventKind>,
        View<'a>: RiskView<Command = <Self as Game>::Command>,
    >
{
}

impl RiskRuleSet for crate::classic::Classic {}
impl RiskRuleSet for crate::missions::Missions {}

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
