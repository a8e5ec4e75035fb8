use crate::{Chance, Game};

/// A game whose secrets can be guessed at, for search under hidden information.
pub trait SampleWorld: Game {
    /// Makes, from a view alone, a valid game that the viewer could not tell from the real one.
    ///
    /// Each rule set says where the choice among such games is uniform.
    ///
    /// # Errors
    ///
    /// If the rule set's fixed budget of work runs out, or no game gives this view.
    fn sample_world<C: Chance + ?Sized>(
        view: &Self::View<'_>,
        chance: &mut C,
    ) -> Result<Self, SampleError>;
}

/// Why [`SampleWorld::sample_world`] found no world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum SampleError {
    /// The budget of work ran out. Another try, with other luck, may succeed.
    #[error("no world that fits the view was found within the budget of work: try again")]
    OutOfBudget,
    /// No game gives this view, so it did not come from one.
    #[error("no game gives this view")]
    Impossible,
}
