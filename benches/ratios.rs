//! Prints what each piece of work costs as a multiple of its baseline. An argument picks the rows
//! whose names contain it.
//!
//! The two are timed in turn, many times over, and the median of the ratios is taken. That holds
//! steady on a machine whose speed drifts, where times taken minutes apart do not.

use benches::{Job, seconds_per_unit};

const TURNS: usize = 21;
const SECONDS_PER_TURN: f64 = 0.04;

fn main() {
    let filter = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    let all = benches::all();
    println!("{:<52}{:>10}{:>8}  of", "Work", "ns", "ratio");
    for work in all
        .iter()
        .filter(|work| filter.as_ref().is_none_or(|part| work.name.contains(part)))
    {
        let Some(baseline) = all.iter().find(|other| Some(other.name) == work.baseline) else {
            continue;
        };
        let [mut time_work, mut time_baseline] = [work, baseline].map(|it| timer((it.prepare)()));
        let turn = |_| {
            let (seconds, base) = (time_work(), time_baseline());
            (seconds * 1e9, seconds / base)
        };
        let (nanoseconds, ratios) = (0..TURNS).map(turn).unzip();
        let (nanoseconds, ratio) = (median(nanoseconds), median(ratios));
        println!(
            "{:<52}{nanoseconds:>10.1}{ratio:>8.2}  {}",
            work.name, baseline.name
        );
    }
}

/// Finds how many rounds fill a turn, and gives what times that many.
fn timer(mut job: Job) -> impl FnMut() -> f64 {
    let mut rounds = 1;
    loop {
        let start = std::time::Instant::now();
        job(rounds);
        if start.elapsed().as_secs_f64() >= SECONDS_PER_TURN {
            return move || seconds_per_unit(&mut job, rounds);
        }
        rounds *= 2;
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
