//! The one source of luck: a uniform integer below a bound.
//!
//! # The seeded algorithm
//!
//! Records depend on every step of this, so it never changes.
//!
//! 1. Take `ChaCha` with 12 rounds in its original form, with a 64-bit block counter from 0 and a
//!    64-bit nonce. The key is the [`Seed`]'s 32 bytes. The nonce is the stream: 0 for the rules,
//!    and a seat's number for that seat's bot.
//! 2. Read the key stream as little-endian 32-bit words, in order.
//! 3. `below(n)` is 0 when `n` is 0 or 1, and reads no word. Otherwise multiply the next word by
//!    `n`, giving 64 bits. If the low 32 bits are less than 2³² mod `n`, discard the product and
//!    take another word. The answer is the high 32 bits.
//!
//! Step 3 is the method of Daniel Lemire's "Fast Random Integer Generation in an Interval".

use std::fmt;

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{Seat, Seed};

/// Where a game or a bot gets its luck.
///
/// Use [`Seed::chance`] for games that repeat, [`from_fn`] for a generator of your own, and a
/// [`Script`](crate::Script) for worked examples and real dice.
///
/// ```
/// use tabletop_kit::{Chance, Seed};
///
/// let roll = || 1 + Seed::from(42).chance().below(6);
/// assert!((1..=6).contains(&roll()) && roll() == roll());
/// ```
pub trait Chance {
    /// A uniform integer from 0 to `n - 1`. One die is one call.
    ///
    /// An implementation must answer less than `n`. For an `n` of 0 or 1 it must answer 0 and draw
    /// nothing. [`from_fn`] sees to both.
    fn below(&mut self, n: u32) -> u32;
}

impl<C: Chance + ?Sized> Chance for &mut C {
    #[inline]
    fn below(&mut self, n: u32) -> u32 {
        (**self).below(n)
    }
}

/// One stream of a [`Seed`], drawn by [the seeded algorithm](self#the-seeded-algorithm).
#[derive(Clone)]
pub struct SeededChance {
    seed: Seed,
    stream: u64,
    /// Started on first use, since many bots never draw.
    words: Option<ChaCha12Rng>,
}

impl SeededChance {
    #[inline]
    pub(crate) fn new(seed: Seed, stream: u64) -> Self {
        Self {
            seed,
            stream,
            words: None,
        }
    }

    /// Starts the same stream of another seed, without moving the generator's buffer about.
    #[inline]
    pub(crate) fn reseed(&mut self, seed: Seed) {
        self.seed = seed;
        self.words = None;
    }

    #[inline]
    fn word(&mut self) -> u32 {
        match &mut self.words {
            Some(words) => words.next_u32(),
            None => self.first_word(),
        }
    }

    #[cold]
    fn first_word(&mut self) -> u32 {
        let words = self
            .words
            .insert(ChaCha12Rng::from_seed(self.seed.to_bytes()));
        if self.stream != 0 {
            words.set_stream(self.stream);
        }
        words.next_u32()
    }

    /// Settles the rare product whose low half may fall among the biased values.
    #[cold]
    fn redraw_if_biased(&mut self, mut product: u64, n: u32) -> u32 {
        let biased = n.wrapping_neg() % n;
        while (product as u32) < biased {
            product = u64::from(self.word()) * u64::from(n);
        }
        (product >> 32) as u32
    }
}

impl Seed {
    /// The stream that the rules draw from.
    #[inline]
    pub fn chance(self) -> SeededChance {
        SeededChance::new(self, 0)
    }

    /// The stream of the bot in `seat`, which shares nothing with the rules' or another seat's.
    #[inline]
    pub fn bot_chance(self, seat: Seat) -> SeededChance {
        self.bot_chance_after(seat, 0)
    }

    /// The stream of a bot that takes `seat` after so many moves. Each count has a stream of its
    /// own, so a bot that is made afresh for every move does not draw the same numbers each time.
    #[inline]
    pub(crate) fn bot_chance_after(self, seat: Seat, moves: usize) -> SeededChance {
        SeededChance::new(self, (moves as u64) << 8 | u64::from(seat.number()))
    }
}

impl Chance for SeededChance {
    #[inline]
    fn below(&mut self, n: u32) -> u32 {
        if n <= 1 {
            return 0;
        }
        let product = u64::from(self.word()) * u64::from(n);
        if (product as u32) < n {
            return self.redraw_if_biased(product, n);
        }
        (product >> 32) as u32
    }
}

impl fmt::Debug for SeededChance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SeededChance")
            .field("stream", &self.stream)
            .finish_non_exhaustive()
    }
}

/// Makes a [`Chance`] of any generator: `below(n)` should give a uniform integer less than `n`.
///
/// The function is never called with less than 2, and an answer that is too large wraps round.
///
/// ```
/// use tabletop_kit::{Chance, chance};
///
/// // With the `rand` crate: chance::from_fn(|n| rng.random_range(0..n))
/// let mut always_highest = chance::from_fn(|n| n - 1);
/// assert_eq!(always_highest.below(6), 5);
/// ```
pub fn from_fn<F: FnMut(u32) -> u32>(below: F) -> FromFn<F> {
    FromFn(below)
}

/// The [`Chance`] that [`from_fn`] makes.
#[derive(Clone)]
pub struct FromFn<F>(F);

impl<F: FnMut(u32) -> u32> Chance for FromFn<F> {
    #[inline]
    fn below(&mut self, n: u32) -> u32 {
        if n <= 1 {
            return 0;
        }
        let value = (self.0)(n);
        if value < n { value } else { value % n }
    }
}

impl<F> fmt::Debug for FromFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FromFn").finish_non_exhaustive()
    }
}

/// One of `items`, uniformly, by one call of `below(items.len())`; `None` if there are none.
///
/// Items past the first `u32::MAX` are never picked.
#[inline]
pub fn pick<'a, T, C: Chance + ?Sized>(items: &'a [T], chance: &mut C) -> Option<&'a T> {
    let count = u32::try_from(items.len()).unwrap_or(u32::MAX);
    items.get(chance.below(count) as usize)
}
