//! Where the legal commands go as they are found.

use std::convert::Infallible;
use std::ops::ControlFlow;

/// Lets one piece of code both fill a list and walk it without holding it.
pub(crate) trait Sink<T> {
    type Break;

    fn take(&mut self, items: impl IntoIterator<Item = T>) -> ControlFlow<Self::Break>;
}

impl<T> Sink<T> for Vec<T> {
    type Break = Infallible;

    #[inline]
    fn take(&mut self, items: impl IntoIterator<Item = T>) -> ControlFlow<Infallible> {
        self.extend(items);
        ControlFlow::Continue(())
    }
}

/// Shows each item to a function, until that breaks.
pub(crate) struct Visitor<F>(pub(crate) F);

impl<T, B, F: FnMut(T) -> ControlFlow<B>> Sink<T> for Visitor<F> {
    type Break = B;

    #[inline]
    fn take(&mut self, items: impl IntoIterator<Item = T>) -> ControlFlow<B> {
        items.into_iter().try_for_each(&mut self.0)
    }
}
