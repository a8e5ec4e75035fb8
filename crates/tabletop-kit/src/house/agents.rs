//! What search and learning need of a [`House`].

use super::{House, HouseRule};
#[cfg(feature = "learn")]
use crate::learn::Encode;
use crate::{Keyed, Outcomes};

/// A rule may draw as it likes, so every run of draws is tried.
impl<R: HouseRule> Outcomes for House<R> {}

/// These are the base game's keys, so they do not serve a rule that goes by the turn's number.
impl<R: HouseRule<Base: Keyed>> Keyed for House<R> {
    fn key(&self) -> u64 {
        self.base.key()
    }

    fn view_key(view: &Self::View<'_>) -> u64 {
        R::Base::view_key(view)
    }
}

/// The base game's actions and observations, with what the rule forbids masked.
#[cfg(feature = "learn")]
impl<R: HouseRule<Base: Encode>> Encode for House<R> {
    fn action_count(view: &Self::View<'_>) -> usize {
        R::Base::action_count(view)
    }

    fn observation_len(view: &Self::View<'_>) -> usize {
        R::Base::observation_len(view)
    }

    fn write_mask(view: &Self::View<'_>, mask: &mut [bool]) {
        R::Base::write_mask(view, mask);
        for (action, is_allowed) in mask.iter_mut().enumerate() {
            *is_allowed = *is_allowed && Self::command(view, action).is_some();
        }
    }

    fn write_observation(view: &Self::View<'_>, observation: &mut [f32]) {
        R::Base::write_observation(view, observation);
    }

    fn command(view: &Self::View<'_>, action: usize) -> Option<Self::Command> {
        R::Base::command(view, action).filter(|&command| Self::forbids(view, command).is_none())
    }

    fn nearest_actions(view: &Self::View<'_>, command: Self::Command) -> Vec<usize> {
        R::Base::nearest_actions(view, command)
    }
}
