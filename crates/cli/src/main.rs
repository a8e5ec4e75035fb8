//! `tabletop`: arguments, the terminal, colour and files around the rules libraries. It holds no rule.

mod args;
mod console;
mod describe;
mod exit;
mod files;
mod games;
mod language;
mod map;
mod odds;
mod play;
mod replay;
mod save;
mod screen;
mod setup;
mod sim;
mod trail;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::args::{Cli, Odds, Verb};

fn main() -> ExitCode {
    exit::report(run(Cli::parse()))
}

fn run(cli: Cli) -> Result<()> {
    language::choose(cli.lang.as_deref()).map_err(exit::bad_argument)?;
    match cli.verb {
        Verb::Play(args) => play::start(&args),
        Verb::Resume(args) => play::resume(&args),
        Verb::Replay(args) => replay::replay(&args),
        Verb::Picture(args) => replay::picture(&args),
        Verb::Sim(args) => sim::run(&args),
        Verb::Odds(Odds::Battleship(args)) => odds::battleship(&args),
        Verb::Odds(Odds::Trail(args)) => odds::trail(&args),
        Verb::Odds(Odds::Risk(args)) => odds::risk(&args),
        Verb::Map(args) => map::run(&args),
        Verb::Settings(args) => describe::settings(&args),
        Verb::Schema(args) => describe::schema(&args),
        Verb::Completions { shell } => {
            // The generator panics if its writer fails, so it must not meet a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tabletop", &mut script);
            screen::write(&String::from_utf8(script)?)
        }
    }
}
