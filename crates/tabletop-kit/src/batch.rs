use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use crate::driver::{Audiences, Luck, play_unrecorded};
use crate::{Bot, Chance, DriverError, Game, Limits, Played, Seat, Seed, SeededChance, Summary};

/// Many numbered games between bots, from one seed.
///
/// Game `k` has the seed [`seed.game(k)`](Seed::game) and fresh bots. So the results do not depend
/// on threads, ranges of games add up exactly to the whole, and an [`Engine`](crate::Engine) with
/// that seed and those bots plays the same game again.
///
/// For several batches that share no game, seed them with [`seed.batch(k)`](Seed::batch).
///
/// ```
/// use battleship_core::Batch;
/// use battleship_core::classic::{Classic, Config, bots};
///
/// let batch = Batch::<Classic>::new(Config::default(), 42).paired(true);
/// let summary = batch.run(0..40, || [bots::density(), bots::random()])?;
/// let [least, _] = summary.win_interval(0);
/// assert!(least > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch<G: Game> {
    config: G::Config,
    seed: Seed,
    limits: Limits,
    rotate: bool,
    paired: bool,
    #[cfg(feature = "parallel")]
    parallel: bool,
}

impl<G: Game> Batch<G> {
    /// A batch on the calling thread, with the default [`Limits`] and each bot in a fixed seat.
    pub fn new(config: G::Config, seed: impl Into<Seed>) -> Self {
        Self {
            config,
            seed: seed.into(),
            limits: Limits::default(),
            rotate: false,
            paired: false,
            #[cfg(feature = "parallel")]
            parallel: false,
        }
    }

    /// Sets when a game is given up as unfinished.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets whether the bots move on by one seat with each game. If so, in game `k` the bot at
    /// place `i` of `n` has the seat of index `(i + k) % n`.
    #[must_use]
    pub fn rotate(self, rotate: bool) -> Self {
        Self { rotate, ..self }
    }

    /// Sets whether each number is a deal that is played once in every rotation of the seats, from
    /// the same seed. Every bot then has the same luck of the deal, and a range of `k` numbers gives
    /// `k` games for each seat. [`Summary::win_interval`] allows for the pairing.
    #[must_use]
    pub fn paired(self, paired: bool) -> Self {
        Self { paired, ..self }
    }

    /// Sets whether to use every thread of the current `rayon` pool.
    #[cfg(feature = "parallel")]
    #[must_use]
    pub fn parallel(self, parallel: bool) -> Self {
        Self { parallel, ..self }
    }

    /// Plays the games with these numbers. `bots` makes an array or a `Vec` of one for each seat.
    ///
    /// # Errors
    ///
    /// The first game, by number, in which the bots could not play.
    pub fn run<B: Bot<G>, Bots: AsMut<[B]>>(
        &self,
        games: Range<u64>,
        bots: impl Fn() -> Bots + Sync,
    ) -> Result<Summary, BatchError<G>> {
        self.run_with(games, bots, || ())
            .map(|(summary, ())| summary)
    }

    /// As [`run`](Self::run), and also keeps a [`Tally`] of your own. `tally` makes an empty one.
    ///
    /// # Errors
    ///
    /// The first game, by number, in which the bots could not play.
    pub fn run_with<B: Bot<G>, Bots: AsMut<[B]>, T: Tally<G>>(
        &self,
        games: Range<u64>,
        bots: impl Fn() -> Bots + Sync,
        tally: impl Fn() -> T + Sync,
    ) -> Result<(Summary, T), BatchError<G>> {
        let queue = Queue(Mutex::new(games));
        let work = || {
            self.work(&queue, &bots, tally())
                .inspect_err(|_| queue.close())
        };
        #[cfg(feature = "parallel")]
        if self.parallel {
            use rayon::prelude::*;

            let threads = (0..rayon::current_num_threads()).into_par_iter();
            return threads
                .map(|_| work())
                .reduce_with(join)
                .unwrap_or_else(work);
        }
        work()
    }

    /// One thread's part of a run.
    fn work<B: Bot<G>, Bots: AsMut<[B]>, T: Tally<G>>(
        &self,
        queue: &Queue,
        bots: &impl Fn() -> Bots,
        mut tally: T,
    ) -> Part<G, T> {
        let config = G::unshared(&self.config);
        let seats = bots().as_mut().len();
        let mut streams = Streams::new(self.seed);
        let mut summary = Summary::default();
        summary.seat(seats);
        let rotations = if self.paired { seats.max(1) } else { 1 };
        let mut wins_before = summary.wins().to_vec();
        while let Some(games) = queue.take() {
            for number in games {
                for rotation in 0..rotations as u64 {
                    self.play(
                        (number, rotation),
                        &config,
                        bots().as_mut(),
                        &mut streams,
                        &mut summary,
                        &mut tally,
                    )
                    .map_err(|cause| BatchError {
                        game: number,
                        cause,
                    })?;
                }
                if self.paired {
                    summary.count_deal(&mut wins_before);
                }
            }
        }
        Ok((summary, tally))
    }

    #[inline]
    fn play<B: Bot<G>>(
        &self,
        (number, rotation): (u64, u64),
        config: &G::Config,
        bots: &mut [B],
        streams: &mut Streams,
        summary: &mut Summary,
        tally: &mut impl Tally<G>,
    ) -> Result<(), DriverError<G>> {
        let seats = bots.len();
        summary.seat(seats);
        let mut luck = streams.start(self.seed.game(number), seats);
        let mut shift = 0;
        if (self.paired || self.rotate) && seats > 0 {
            shift = (if self.paired { rotation } else { number } % seats as u64) as usize;
            bots.rotate_right(shift);
        }
        let mut table = Audiences::new(bots, |event: &G::Event| tally.event(event));
        let mut game = G::start(config, luck.rules, &mut table);
        let played = play_unrecorded(&mut game, &mut table, &mut luck, self.limits)?;
        let place =
            |seat: Seat| seat.index() + if seat.index() < shift { seats } else { 0 } - shift;
        summary.count(&played);
        if let Some(winner) = played.winner() {
            let partners = Seat::all(seats).filter(|&seat| game.are_partners(seat, winner));
            summary.count_win(place(winner));
            partners.for_each(|seat| summary.count_win(place(seat)));
        }
        tally.game(&game, &played);
        Ok(())
    }
}

type Part<G, T> = Result<(Summary, T), BatchError<G>>;

#[cfg(feature = "parallel")]
fn join<G: Game, T: Tally<G>>(one: Part<G, T>, other: Part<G, T>) -> Part<G, T> {
    match (one, other) {
        (Ok((mut summary, mut tally)), Ok((other_summary, other_tally))) => {
            summary.merge(&other_summary);
            tally.merge(other_tally);
            Ok((summary, tally))
        }
        (Err(one), Err(other)) => Err(std::cmp::min_by_key(one, other, BatchError::game)),
        (Err(error), Ok(_)) | (Ok(_), Err(error)) => Err(error),
    }
}

/// The games not yet begun. They leave in order, and a thread finishes what it took, so the first
/// failing game is always found.
struct Queue(Mutex<Range<u64>>);

impl Queue {
    /// Takes fewer games at a time as the end nears, so that the threads finish together.
    fn take(&self) -> Option<Range<u64>> {
        let mut left = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if left.is_empty() {
            return None;
        }
        let first = left.start;
        left.start += ((left.end - first) / 256).clamp(1, 4096);
        Some(first..left.start)
    }

    fn close(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = 0..0;
    }
}

/// The streams of one game's seed, kept from game to game to save allocating them.
struct Streams {
    rules: SeededChance,
    bots: Vec<SeededChance>,
}

impl Streams {
    fn new(seed: Seed) -> Self {
        Self {
            rules: seed.chance(),
            bots: Vec::new(),
        }
    }

    #[inline]
    fn start(&mut self, seed: Seed, seats: usize) -> GameStreams<'_> {
        if self.bots.len() < seats {
            // Bots past the last possible seat are refused before they draw.
            let seats = Seat::all(seats).cycle().take(seats);
            self.bots = seats.map(|seat| seed.bot_chance(seat)).collect();
        }
        let (rules, bots) = (&mut self.rules, &mut self.bots[..seats]);
        rules.reseed(seed);
        bots.iter_mut().for_each(|stream| stream.reseed(seed));
        GameStreams { rules, bots }
    }
}

/// Just as many streams as there are bots, so that finding a seat's needs no check of its own.
struct GameStreams<'a> {
    rules: &'a mut SeededChance,
    bots: &'a mut [SeededChance],
}

impl Luck for GameStreams<'_> {
    #[inline]
    fn of_rules(&mut self) -> &mut impl Chance {
        self.rules
    }

    #[inline]
    fn of_bot(&mut self, seat: Seat) -> &mut impl Chance {
        &mut self.bots[seat.index()]
    }
}

/// Figures of your own to gather over a [`Batch`].
///
/// Each thread keeps one, and they are merged at the end. Which games go to which thread varies, so
/// keep figures that do not depend on order, such as sums of integers.
///
/// ```
/// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
/// # use battleship_core::*;
/// #[derive(Default)]
/// struct Hits(u64);
///
/// impl Tally<Classic> for Hits {
///     fn event(&mut self, event: &Event) {
///         self.0 += u64::from(matches!(event, Event::ShotFired { answer, .. } if answer.is_hit()));
///     }
///
///     fn merge(&mut self, other: Self) {
///         self.0 += other.0;
///     }
/// }
///
/// let batch = Batch::<Classic>::new(Config::default(), 42);
/// let (_, hits) = batch.run_with(0..10, || [bots::hunt(), bots::hunt()], Hits::default)?;
/// assert!(hits.0 >= 10 * 17);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Tally<G: Game>: Send {
    /// Sees every event, secret ones too.
    #[inline]
    fn event(&mut self, _event: &G::Event) {}

    /// Sees each game after its last event.
    #[inline]
    fn game(&mut self, _game: &G, _played: &Played) {}

    /// Adds what another thread gathered.
    fn merge(&mut self, other: Self);
}

/// The tally of nothing.
impl<G: Game> Tally<G> for () {
    fn merge(&mut self, (): Self) {}
}

/// A game of a [`Batch`] in which the bots could not play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound = "G::Command: serde::Serialize, G::Error: serde::Serialize")
)]
#[error("in game {game} of the batch, {cause}")]
pub struct BatchError<G: Game> {
    game: u64,
    cause: DriverError<G>,
}

impl<G: Game> BatchError<G> {
    /// The number of the game, or in a paired batch of its deal, for [`Seed::game`].
    pub fn game(&self) -> u64 {
        self.game
    }

    /// What went wrong.
    pub fn cause(&self) -> &DriverError<G> {
        &self.cause
    }
}
