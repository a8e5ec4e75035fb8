//! What a program needs to fit the planner's weights: its features, and a planner with any weights.
//!
//! The features change whenever the planner does, so a table of weights fits one release only.

use std::sync::Arc;

use tabletop_kit::{Roster, Seat};

pub use super::judge::weights::{FEATURES, SUMS, Values, Weights};
use super::plan_search::Effort;
use super::planner::Planner;
use super::roster::{Kind, Playable};
use super::situation::Situation;
use crate::classic::{self, Classic};
use crate::missions::{self, Missions};

/// A rule set whose planner can be fitted.
pub trait Fitted: Roster {
    /// A planner that judges by these weights.
    fn planner(effort: Effort, weights: Arc<Weights>) -> Self::Bot;

    /// The features of each seat in play after a command, if that ends the viewer's turn.
    fn features(view: &Self::View<'_>, command: Self::Command) -> Option<Vec<(Seat, Values)>>;
}

impl Fitted for Classic {
    fn planner(effort: Effort, weights: Arc<Weights>) -> Self::Bot {
        Kind::Planner(Box::new(Planner::new(effort, Some(weights)))).into()
    }

    fn features(view: &classic::View<'_>, command: Self::Command) -> Option<Vec<(Seat, Values)>> {
        let march = match command {
            classic::Command::EndTurn => None,
            classic::Command::Fortify { from, to, armies } => Some((from, to, armies)),
            _ => return None,
        };
        let situation = Situation::of(view)?;
        let facts = &Playable::facts(situation);
        Some(Planner::default().features(situation, facts, march))
    }
}

impl Fitted for Missions {
    fn planner(effort: Effort, weights: Arc<Weights>) -> Self::Bot {
        Kind::Planner(Box::new(Planner::new(effort, Some(weights)))).into()
    }

    fn features(view: &missions::View<'_>, command: Self::Command) -> Option<Vec<(Seat, Values)>> {
        let situation = Situation::of(view).filter(|_| command == missions::Command::EndTurn)?;
        let facts = &Playable::facts(situation);
        Some(Planner::default().features(situation, facts, None))
    }
}
