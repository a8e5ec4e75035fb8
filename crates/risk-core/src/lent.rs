//! What a view borrows from its game.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

/// As a `Cow`, but an owned value is boxed. Either way it is one pointer, so reading through it
/// takes no branch.
#[derive(Clone)]
pub(crate) enum Lent<'a, T> {
    Borrowed(&'a T),
    Owned(Box<T>),
}

impl<T: Clone> Lent<'_, T> {
    pub(crate) fn into_owned(self) -> T {
        match self {
            Self::Borrowed(value) => value.clone(),
            Self::Owned(value) => *value,
        }
    }

    /// The same value, borrowing nothing.
    pub(crate) fn kept(self) -> Lent<'static, T> {
        Lent::Owned(Box::new(self.into_owned()))
    }
}

impl<T> Deref for Lent<'_, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        match self {
            Self::Borrowed(value) => value,
            Self::Owned(value) => value,
        }
    }
}

impl<T: PartialEq> PartialEq for Lent<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq> Eq for Lent<'_, T> {}

impl<T: Hash> Hash for Lent<'_, T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl<T: fmt::Debug> fmt::Debug for Lent<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
