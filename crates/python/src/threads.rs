//! Whether a step is shared among threads. That changes its time, and never its result.

use std::time::{Duration, Instant};
use std::{mem, process};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Waking other threads takes so long that it cannot pay for a step shorter than this.
const WORTH_A_TRY: Duration = Duration::from_micros(100);

/// After so many steps the way that was slower is tried again, since games and machines change.
const TRIAL_EVERY: u32 = 128;

/// The threads of one environment.
///
/// Whether they pay depends on the opponents, the number of games and what else the machine is
/// doing. So unless the user has chosen, both ways are timed and the quicker is used.
pub(crate) struct Threads {
    /// How many the user asked for.
    asked: Option<usize>,
    /// They start when first needed. The number is that of the process which started them.
    pool: Option<(u32, ThreadPool)>,
    /// The recent time of a step on the caller's thread, and of one that is shared.
    times: [Duration; 2],
    steps: u32,
}

impl Threads {
    pub(crate) fn new(asked: Option<usize>) -> Self {
        Self {
            asked,
            pool: None,
            times: [Duration::ZERO, Duration::MAX],
            steps: 0,
        }
    }

    /// Runs a step, and tells it whether it is in a pool of threads.
    pub(crate) fn run<T: Send>(&mut self, step: impl FnOnce(bool) -> T + Send) -> T {
        self.steps = self.steps.wrapping_add(1);
        let [alone, shared] = self.times;
        // The first trial comes early, for opponents that think for a long time.
        let is_trial = self.steps % TRIAL_EVERY == 8;
        let wants_pool = match self.asked {
            Some(threads) => threads > 1,
            None => alone >= WORTH_A_TRY && (shared < alone) != is_trial,
        };
        let pool = if wants_pool { self.pool() } else { None };
        let (start, is_shared) = (Instant::now(), pool.is_some());
        let result = match pool {
            Some(pool) => pool.install(|| step(true)),
            None => step(false),
        };
        let (taken, time) = (start.elapsed(), &mut self.times[usize::from(is_shared)]);
        *time = if is_trial || *time == Duration::MAX {
            taken
        } else {
            (*time * 7 + taken) / 8
        };
        result
    }

    /// The pool, unless the system will start no threads.
    fn pool(&mut self) -> Option<&ThreadPool> {
        self.forget_a_parents_pool();
        if self.pool.is_none() {
            let builder = ThreadPoolBuilder::new().num_threads(self.asked.unwrap_or(0));
            self.pool = Some((process::id(), builder.build().ok()?));
        }
        self.pool.as_ref().map(|(_, pool)| pool)
    }

    /// A forked process has its parent's pool but none of the threads, and would wait for them for
    /// ever. Even dropping the pool takes locks that those threads may have held.
    fn forget_a_parents_pool(&mut self) {
        mem::forget(self.pool.take_if(|(owner, _)| *owner != process::id()));
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.forget_a_parents_pool();
    }
}
