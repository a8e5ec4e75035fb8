//! The list of bots, and the way from a view to a command that both rule sets take.

use tabletop_kit::Chance;

use super::judge::GameFacts;
use super::plan_search::Effort;
use super::planner::Planner;
use super::rush::Rush;
use super::situation::{Situation, is_small};
use crate::RiskView;

/// A view whose rule set turns the bots' decisions into its own commands.
pub(super) trait Playable: RiskView + Sized {
    /// What a bot answers when it is not its turn, and when it gives up.
    const RESIGN: Self::Command;

    fn random(&self, chance: &mut dyn Chance) -> Option<Self::Command>;

    /// It gives no `Option`, since copying a command that was just written stalls the processor.
    fn rush<const SMALL: bool>(
        rush: &mut Rush,
        situation: Situation<'_, Self, SMALL>,
    ) -> Self::Command;

    fn plan(&self, planner: &mut Planner) -> Option<Self::Command>;

    /// What the planner is told of the game.
    fn facts(situation: Situation<'_, Self>) -> GameFacts;
}

#[derive(Clone, Debug)]
#[repr(u8)] // A tag of its own is quicker to read than one packed into a situation.
pub(super) enum Kind {
    Random,
    Rush(Rush),
    Planner(Box<Planner>),
}

/// Every bot by its name.
pub(super) const fn roster<B: From<Kind>>() -> [Entry<B>; 5] {
    [
        ("random", || Kind::Random.into()),
        ("rush", || Kind::Rush(Rush::default()).into()),
        ("planner-easy", || Kind::planner(Effort::Easy).into()),
        ("planner", || Kind::planner(Effort::Normal).into()),
        ("planner-hard", || Kind::planner(Effort::Hard).into()),
    ]
}

type Entry<B> = (&'static str, fn() -> B);

impl Kind {
    pub(super) fn planner(effort: Effort) -> Self {
        Self::Planner(Box::new(Planner::new(effort, None)))
    }

    #[inline(always)]
    pub(super) fn choose<V: Playable>(&mut self, view: &V, chance: &mut dyn Chance) -> V::Command {
        let command = match self {
            Self::Rush(rush) if is_small(view) => {
                return match Situation::<V, true>::of(view) {
                    Some(situation) => V::rush(rush, situation),
                    None => V::RESIGN,
                };
            }
            Self::Rush(rush) => rush_on_any_map(rush, view),
            Self::Random => view.random(chance),
            Self::Planner(planner) => plan_or_rush(planner, view),
        };
        command.unwrap_or(V::RESIGN)
    }
}

// These two are kept out of line, so that the loop of a quick game stays small.

#[inline(never)]
fn rush_on_any_map<V: Playable>(rush: &mut Rush, view: &V) -> Option<V::Command> {
    Some(V::rush::<false>(rush, Situation::of(view)?))
}

#[inline(never)]
fn plan_or_rush<V: Playable>(planner: &mut Planner, view: &V) -> Option<V::Command> {
    match planner.stand_in(view) {
        Some(rush) => rush_on_any_map(rush, view),
        None => view.plan(planner),
    }
}
