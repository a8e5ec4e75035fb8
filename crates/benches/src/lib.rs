//! The pieces of work that the benchmarks measure, each with the work that it is compared to.

mod bare;
mod batches;
mod learning;
mod replays;
mod rule_sets;
mod search;
mod server;

use std::time::Instant;

pub use batches::{THREADED, Threaded};

/// Something to measure.
#[derive(Clone, Debug)]
pub struct Work {
    /// What one unit of it is.
    pub name: String,
    /// The name of the work that it is a multiple of, unless it is a baseline itself.
    pub baseline: Option<&'static str>,
    /// Does the setting up, which is not measured.
    pub prepare: fn() -> Job,
}

impl Work {
    fn new(name: impl Into<String>, baseline: &'static str, prepare: fn() -> Job) -> Self {
        Self {
            name: name.into(),
            baseline: Some(baseline),
            prepare,
        }
    }
}

/// Does the work for this many rounds, and says how many units that came to.
pub type Job = Box<dyn FnMut(u64) -> u64>;

/// The work that has a baseline, under headings.
pub fn tables() -> [(&'static str, Vec<Work>); 6] {
    [
        ("With bots", batches::work()),
        ("The engine alone", replays::work()),
        ("Search", search::work()),
        ("Learning", learning::work()),
        ("A server", server::work()),
        ("Large maps and long games", replays::scaling()),
    ]
}

/// Every piece of work, each after its baseline.
pub fn all() -> Vec<Work> {
    let measured = tables().into_iter().flat_map(|(_, work)| work);
    bare::work().into_iter().chain(measured).collect()
}

/// The seconds that one unit takes, over this many rounds.
pub fn seconds_per_unit(job: &mut Job, rounds: u64) -> f64 {
    let start = Instant::now();
    let units = job(rounds);
    start.elapsed().as_secs_f64() / units as f64
}

/// Whether a name has the text that the command line gives, if it gives any.
pub fn is_picked(name: &str) -> bool {
    let mut arguments = std::env::args().skip(1);
    let filter = arguments.find(|argument| !argument.starts_with('-'));
    filter.is_none_or(|part| name.contains(&part))
}

/// A job whose every round is one unit.
fn each<T>(mut unit: impl FnMut(u64) -> T + 'static) -> Job {
    Box::new(move |rounds| {
        for round in 0..rounds {
            // By value, `black_box` would copy the result once more.
            std::hint::black_box(&unit(std::hint::black_box(round)));
        }
        rounds
    })
}
