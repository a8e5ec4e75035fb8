use crate::{Chance, Game};

/// A game whose secrets can be guessed at, for search under hidden information.
///
/// ```
/// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
/// # use battleship_core::*;
/// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// # engine.apply(Seat::FIRST, Command::PlaceRest)?;
/// # engine.apply(Seat::SECOND, Command::PlaceRest)?;
/// let view = engine.view(Seat::FIRST);
/// let world = Classic::sample_world(&view, &mut Seed::from(7).chance())?;
/// assert_eq!(world.view(Seat::FIRST.into()), view);
/// assert_ne!(&world, engine.game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
