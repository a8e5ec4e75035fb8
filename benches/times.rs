//! The time of one unit of each piece of work, by `criterion`, which also compares runs.

use std::time::Duration;

use benches::seconds_per_unit;
use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    for work in benches::all() {
        let mut job = None;
        criterion.bench_function(&work.name, |bencher| {
            let job = job.get_or_insert_with(work.prepare);
            bencher.iter_custom(|rounds| {
                Duration::from_secs_f64(seconds_per_unit(job, rounds) * rounds as f64)
            });
        });
    }
    criterion.final_summary();
}
