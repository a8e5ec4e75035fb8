use std::fmt;
use std::ops::{Deref, Range};

/// A sink that throws events away, so that the compiler need not even make them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Discard;

impl<E> Extend<E> for Discard {
    #[inline]
    fn extend<I: IntoIterator<Item = E>>(&mut self, _: I) {}
}

/// The events of one command, in order, owned so that the engine is free to be looked at.
///
/// Use it as a slice or loop over it. It holds each seat's secret events too: before passing one
/// on, ask [`Game::audience`](crate::Game::audience).
#[derive(Clone)]
pub struct Events<E>(Store<E>);

/// Most commands have one or two events, and an allocation would cost more than the command.
#[derive(Clone)]
enum Store<E> {
    One(E),
    Two([E; 2]),
    Any(Vec<E>),
}

impl<E: Copy> Events<E> {
    #[inline]
    pub(crate) fn new(events: &[E]) -> Self {
        Self(match *events {
            [only] => Store::One(only),
            [first, second] => Store::Two([first, second]),
            _ => Store::Any(events.to_vec()),
        })
    }
}

impl<E> Deref for Events<E> {
    type Target = [E];

    #[inline]
    fn deref(&self) -> &[E] {
        match &self.0 {
            Store::One(event) => std::slice::from_ref(event),
            Store::Two(events) => events,
            Store::Any(events) => events,
        }
    }
}

impl<E> AsRef<[E]> for Events<E> {
    fn as_ref(&self) -> &[E] {
        self
    }
}

impl<E: fmt::Debug> fmt::Debug for Events<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<E: PartialEq, Other: AsRef<[E]>> PartialEq<Other> for Events<E> {
    fn eq(&self, other: &Other) -> bool {
        **self == *other.as_ref()
    }
}

impl<E: Eq> Eq for Events<E> {}

#[cfg(feature = "serde")]
impl<E: serde::Serialize> serde::Serialize for Events<E> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}

impl<'a, E> IntoIterator for &'a Events<E> {
    type Item = &'a E;
    type IntoIter = std::slice::Iter<'a, E>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<E: Copy> IntoIterator for Events<E> {
    type Item = E;
    type IntoIter = EventsIter<E>;

    #[inline]
    fn into_iter(self) -> EventsIter<E> {
        EventsIter {
            left: 0..self.len(),
            events: self,
        }
    }
}

/// The owning iterator of [`Events`].
#[derive(Clone, Debug)]
pub struct EventsIter<E> {
    events: Events<E>,
    left: Range<usize>,
}

impl<E: Copy> Iterator for EventsIter<E> {
    type Item = E;

    #[inline]
    fn next(&mut self) -> Option<E> {
        self.left.next().map(|index| self.events[index])
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl<E: Copy> ExactSizeIterator for EventsIter<E> {}
