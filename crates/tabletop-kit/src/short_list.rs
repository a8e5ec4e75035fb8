use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut, Range};

/// A list that allocates nothing for up to three items: the events of one command, or the amounts
/// of one [`Choice`](crate::Choice). An allocation would cost more than making either.
///
/// Use it as a slice, or loop over it.
#[derive(Clone)]
pub struct ShortList<T>(Store<T>);

#[derive(Clone)]
enum Store<T> {
    Empty,
    One([T; 1]),
    Two([T; 2]),
    Three([T; 3]),
    More(Vec<T>),
}

impl<T> Default for ShortList<T> {
    #[inline]
    fn default() -> Self {
        Self(Store::Empty)
    }
}

impl<T> FromIterator<T> for ShortList<T> {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = items.into_iter();
        let Some(first) = items.next() else {
            return Self(Store::Empty);
        };
        let Some(second) = items.next() else {
            return Self(Store::One([first]));
        };
        let Some(third) = items.next() else {
            return Self(Store::Two([first, second]));
        };
        let Some(fourth) = items.next() else {
            return Self(Store::Three([first, second, third]));
        };
        let all = [first, second, third, fourth].into_iter().chain(items);
        Self(Store::More(all.collect()))
    }
}

impl<T> Deref for ShortList<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match &self.0 {
            Store::Empty => &[],
            Store::One(items) => items,
            Store::Two(items) => items,
            Store::Three(items) => items,
            Store::More(items) => items,
        }
    }
}

impl<T> DerefMut for ShortList<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match &mut self.0 {
            Store::Empty => &mut [],
            Store::One(items) => items,
            Store::Two(items) => items,
            Store::Three(items) => items,
            Store::More(items) => items,
        }
    }
}

impl<T> AsRef<[T]> for ShortList<T> {
    fn as_ref(&self) -> &[T] {
        self
    }
}

impl<T: fmt::Debug> fmt::Debug for ShortList<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<T: PartialEq, Other: AsRef<[T]>> PartialEq<Other> for ShortList<T> {
    fn eq(&self, other: &Other) -> bool {
        **self == *other.as_ref()
    }
}

impl<T: Eq> Eq for ShortList<T> {}

impl<T: Hash> Hash for ShortList<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

#[cfg(feature = "serde")]
impl<T: serde::Serialize> serde::Serialize for ShortList<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}

impl<'a, T> IntoIterator for &'a ShortList<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: Copy> IntoIterator for ShortList<T> {
    type Item = T;
    type IntoIter = ShortListIter<T>;

    #[inline]
    fn into_iter(self) -> ShortListIter<T> {
        ShortListIter {
            left: 0..self.len(),
            list: self,
        }
    }
}

/// The owning iterator of a [`ShortList`].
#[derive(Clone, Debug)]
pub struct ShortListIter<T> {
    list: ShortList<T>,
    left: Range<usize>,
}

impl<T: Copy> Iterator for ShortListIter<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.left.next().map(|index| self.list[index])
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl<T: Copy> ExactSizeIterator for ShortListIter<T> {}
