//! Counts the instructions in one unit of each piece of work, under `valgrind`, and fails if any
//! count has grown since it was saved with `--save`. An argument picks the rows whose names contain it.
//!
//! A count does not depend on what else the machine is doing. It does depend on the compiler, the C
//! library and the processor, so the saved ones stay in the target folder.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::process::{Command, ExitCode};

use benches::{Job, is_picked};

const ROUNDS: u64 = 256;
/// The growth in per cent that fails. Changes that have nothing to do with a row move it by less.
const TOLERANCE: f64 = 3.0;

const SAVED: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/instructions.txt");
const PROFILE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/instructions.callgrind");

/// Makes this program the one under `valgrind`, which does the work that it names.
const WORK: &str = "INSTRUCTIONS_WORK";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let result = match std::env::var(WORK) {
        Ok(name) => do_work(&name),
        Err(_) => compare(std::env::args().any(|argument| argument == "--save")),
    };
    let told = result.inspect_err(|error| eprintln!("error: {error}"));
    told.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn compare(is_saving: bool) -> Result<()> {
    let text = fs::read_to_string(SAVED).unwrap_or_default();
    let read = |line| {
        let (count, name) = str::split_once(line, ' ')?;
        Some((name.to_owned(), count.parse::<f64>().ok()?))
    };
    let mut saved: BTreeMap<_, _> = text.lines().filter_map(read).collect();
    let names = benches::all().into_iter().map(|work| work.name);
    let names: Vec<_> = names.filter(|name| is_picked(name)).collect();
    if names.is_empty() {
        return Err("no row has such a name".into());
    }

    let (mut grown, mut unsaved) = (0, 0);
    println!("| Work | Instructions | Change |\n|---|---:|---:|");
    for name in names {
        let now = count(&name)?;
        let before = saved.insert(name.clone(), now);
        let change = before.map(|before| 100.0 * (now / before - 1.0));
        grown += usize::from(change.is_some_and(|change| change > TOLERANCE));
        unsaved += usize::from(change.is_none());
        let change = change.map_or("new".into(), |change| format!("{change:+.1}%"));
        println!("| {name} | {now:.1} | {change} |");
    }
    if is_saving {
        let lines = saved
            .iter()
            .map(|(name, count)| format!("{count} {name}\n"));
        Ok(fs::write(SAVED, lines.collect::<String>())?)
    } else if grown > 0 {
        Err(format!("{grown} of the counts grew by more than {TOLERANCE}%").into())
    } else if unsaved > 0 {
        Err(
            format!("{unsaved} of the counts had none to compare with: run with --save first")
                .into(),
        )
    } else {
        Ok(())
    }
}

/// The instructions in one unit of the work.
fn count(name: &str) -> Result<f64> {
    let output = Command::new("valgrind")
        .args(["--quiet", "--tool=callgrind"])
        .arg("--toggle-collect=instructions::counted")
        .arg(format!("--callgrind-out-file={PROFILE}"))
        .arg(std::env::current_exe()?)
        .env(WORK, name)
        .output()
        .map_err(|cause| format!("cannot run valgrind: {cause}"))?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let units: f64 = str::from_utf8(&output.stdout)?.trim().parse()?;
    let profile = fs::read_to_string(PROFILE)?;
    let total = profile
        .lines()
        .find_map(|line| line.strip_prefix("summary: "));
    let total = total.filter(|&total| total != "0");
    Ok(total.ok_or("valgrind counted nothing")?.parse::<f64>()? / units)
}

/// Prints how many units were counted.
fn do_work(name: &str) -> Result<()> {
    let work = benches::all().into_iter().find(|work| work.name == name);
    let mut job = (work.ok_or("there is no such work")?.prepare)();
    // What is set up on first use is not the work's cost.
    job(1);
    println!("{}", counted(&mut job));
    Ok(())
}

/// `valgrind` counts within this function alone, and finds it by its name.
#[inline(never)]
fn counted(job: &mut Job) -> u64 {
    std::hint::black_box(job(ROUNDS))
}
