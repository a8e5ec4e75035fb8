//! The pieces of work that the benchmarks time, each with the work that it is compared to.

mod bare;
mod engines;

use std::time::Instant;

/// Something to time.
#[derive(Clone, Copy, Debug)]
pub struct Work {
    /// What one unit of it is.
    pub name: &'static str,
    /// The name of the work that it is a multiple of, unless it is a baseline itself.
    pub baseline: Option<&'static str>,
    /// Does the setting up, which is not timed.
    pub prepare: fn() -> Job,
}

/// Does the work for this many rounds, and says how many units that came to.
pub type Job = Box<dyn FnMut(u64) -> u64>;

/// Every piece of work, each after its baseline.
pub fn all() -> Vec<Work> {
    [bare::WORK, engines::WORK].concat()
}

/// The seconds that one unit takes, over this many rounds.
pub fn seconds_per_unit(job: &mut Job, rounds: u64) -> f64 {
    let start = Instant::now();
    let units = job(rounds);
    start.elapsed().as_secs_f64() / units as f64
}

/// A job whose every round is one unit.
fn each<T>(mut unit: impl FnMut(u64) -> T + 'static) -> Job {
    Box::new(move |rounds| {
        for round in 0..rounds {
            std::hint::black_box(unit(std::hint::black_box(round)));
        }
        rounds
    })
}
