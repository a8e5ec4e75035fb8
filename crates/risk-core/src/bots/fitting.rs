//! What the tool that fits the planner's weights needs of it. This is no part of the public API.

use std::sync::Arc;

use tabletop_kit::{Roster, Seat};

pub use super::tactics::planner::{FEATURES, SUMS, Values, Weights};
use super::tactics::{Planner, Situation};
use crate::classic::bots::Effort;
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
        Self::Bot::planning(Planner::new(effort, Some(weights)))
    }

    fn features(view: &classic::View<'_>, command: Self::Command) -> Option<Vec<(Seat, Values)>> {
        let march = match command {
            classic::Command::EndTurn => None,
            classic::Command::Fortify { from, to, armies } => Some((from, to, armies)),
            _ => return None,
        };
        let situation = &Situation::of(view)?;
        let stakes = &super::classic::planner::stakes(view, situation);
        Some(Planner::default().features(situation, stakes, march))
    }
}

impl Fitted for Missions {
    fn planner(effort: Effort, weights: Arc<Weights>) -> Self::Bot {
        Self::Bot::planning(Planner::new(effort, Some(weights)))
    }

    fn features(view: &missions::View<'_>, command: Self::Command) -> Option<Vec<(Seat, Values)>> {
        let situation = &Situation::of(view).filter(|_| command == missions::Command::EndTurn)?;
        let stakes = &super::missions::planner::stakes(view, situation);
        Some(Planner::default().features(situation, stakes, None))
    }
}
