//! Prints the figures of `docs/performance.md`: what each piece of work costs as a multiple of its
//! baseline, and what a second core adds. An argument picks the rows whose names contain it.
//!
//! What is compared is timed in turn, many times over, and the median of the ratios is taken. That
//! holds steady on a machine whose speed drifts, where times taken minutes apart do not.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use benches::{Job, THREADED, Threaded, is_picked, seconds_per_unit};

const TURNS: usize = 21;
const SECONDS_PER_TURN: f64 = 0.02;
/// Long enough that waking a second core is a small part of it.
const SECONDS_PER_THREADED_TURN: f64 = 0.1;

/// Makes this program one of the two processes that play the batch which it names.
const PLAY: &str = "RATIOS_PLAY";

fn main() -> io::Result<()> {
    if let Ok(name) = std::env::var(PLAY) {
        return play_on_request(&name);
    }
    let all = benches::all();
    let prepare = |name| {
        let work = all.iter().find(|work| Some(&*work.name) == name);
        (work.expect("each baseline is listed").prepare)()
    };
    for (heading, mut rows) in benches::tables() {
        rows.retain(|work| is_picked(&work.name));
        if !rows.is_empty() {
            println!("\n## {heading}\n\n| Work | Time | Ratio | Baseline |\n|---|---:|---:|---|");
        }
        for work in rows {
            let (seconds, ratio) = compare((work.prepare)(), prepare(work.baseline));
            let (time, baseline) = (duration(seconds), work.baseline.unwrap_or_default());
            println!(
                "| {} | {time} | {} | {baseline} |",
                work.name,
                figure(ratio)
            );
        }
    }
    let is_wanted = |batch: &Threaded| is_picked(&format!("Two cores, {}", batch.name));
    if THREADED.iter().any(is_wanted) {
        println!("\n## Two cores\n\n| Batch | Two threads | Two processes |\n|---|---:|---:|");
    }
    for batch in THREADED.into_iter().filter(is_wanted) {
        let (threads, processes) = gains(batch)?;
        println!("| {} | {threads:.2} | {processes:.2} |", batch.name);
    }
    Ok(())
}

/// The work's best time for a unit, and its median ratio to the baseline.
fn compare(work: Job, baseline: Job) -> (f64, f64) {
    let [mut time_work, mut time_baseline] = [work, baseline].map(|mut job| {
        let rounds = rounds_in(SECONDS_PER_TURN, &mut job);
        move || seconds_per_unit(&mut job, rounds)
    });
    let turn = |_| {
        let seconds = time_work();
        (seconds, seconds / time_baseline())
    };
    let (times, ratios): (Vec<_>, _) = (0..TURNS).map(turn).unzip();
    (times.into_iter().fold(f64::MAX, f64::min), median(ratios))
}

/// How many times as much as one thread two threads play, and two processes. The processes share
/// nothing, so what they lack of 2 is the machine's doing.
fn gains(batch: Threaded) -> io::Result<(f64, f64)> {
    let (mut one, mut two) = ((batch.prepare)(1), (batch.prepare)(2));
    let rounds = rounds_in(SECONDS_PER_THREADED_TURN, &mut one);
    let mut players = [Player::start(batch)?, Player::start(batch)?];
    let (mut threads, mut processes) = (Vec::new(), Vec::new());
    for _ in 0..TURNS {
        let alone = seconds_per_unit(&mut one, rounds);
        threads.push(alone / seconds_per_unit(&mut two, 2 * rounds));
        players.iter_mut().try_for_each(|it| it.ask(rounds))?;
        let gains = players.iter_mut().map(|it| Ok(alone / it.answer()?));
        processes.push(gains.sum::<io::Result<f64>>()?);
    }
    for mut player in players {
        // Waiting closes its input, at which it ends.
        player.process.wait()?;
    }
    Ok((median(threads), median(processes)))
}

/// Another process of this program, which plays a batch on one thread whenever it is asked.
struct Player {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Player {
    fn start(batch: Threaded) -> io::Result<Self> {
        let mut process = Command::new(std::env::current_exe()?)
            .env(PLAY, batch.name)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let answers = BufReader::new(process.stdout.take().expect("it is piped"));
        Ok(Self { process, answers })
    }

    fn ask(&mut self, rounds: u64) -> io::Result<()> {
        let input = self.process.stdin.as_mut().expect("it is piped");
        writeln!(input, "{rounds}")
    }

    /// The seconds that a unit took.
    fn answer(&mut self) -> io::Result<f64> {
        let mut line = String::new();
        self.answers.read_line(&mut line)?;
        line.trim().parse().map_err(io::Error::other)
    }
}

/// The other end of a [`Player`].
fn play_on_request(name: &str) -> io::Result<()> {
    let batch = THREADED.iter().find(|batch| batch.name == name);
    let mut job = (batch.ok_or(io::ErrorKind::NotFound)?.prepare)(1);
    for line in io::stdin().lines() {
        let rounds = line?.parse().map_err(io::Error::other)?;
        println!("{}", seconds_per_unit(&mut job, rounds));
    }
    Ok(())
}

/// About how many rounds of a job take so long.
fn rounds_in(seconds: f64, job: &mut Job) -> u64 {
    let mut rounds = 1;
    loop {
        let start = Instant::now();
        job(rounds);
        let share = start.elapsed().as_secs_f64() / seconds;
        if share >= 0.5 {
            return (rounds as f64 / share).ceil() as u64;
        }
        rounds *= 2;
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{} ns", figure(seconds * 1e9)),
        ..1e-3 => format!("{} µs", figure(seconds * 1e6)),
        _ => format!("{} ms", figure(seconds * 1e3)),
    }
}

fn figure(value: f64) -> String {
    let decimals = usize::from(value < 3.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}
