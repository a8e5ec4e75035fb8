//! `tabletop`: arguments, prompts, colour and files around the rules libraries. It holds no rule.

mod args;
mod battleship;
mod console;
mod exit;
mod files;
mod front;
mod histogram;
mod map;
mod page;
mod play;
mod records;
mod replay;
mod risk;
mod save;
mod seats;
mod setup;
mod sim;
mod trail;
mod typed;
mod words;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::args::{Cli, Odds, Verb};

fn main() -> ExitCode {
    exit::report(run(Cli::parse().verb))
}

fn run(verb: Verb) -> Result<()> {
    match verb {
        Verb::Play(args) => play::start(&args),
        Verb::Resume(args) => play::resume(&args),
        Verb::Replay(args) => replay::run(&args),
        Verb::Sim(args) => sim::run(&args),
        Verb::Odds(Odds::Battleship(args)) => battleship::odds::run(&args),
        Verb::Odds(Odds::Trail(args)) => trail::odds::run(&args),
        Verb::Odds(Odds::Risk(args)) => risk::odds::run(&args),
        Verb::Map(args) => map::run(&args),
        Verb::Completions { shell } => {
            // The generator panics if its writer fails, so it must not meet a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tabletop", &mut script);
            page::print(&String::from_utf8(script)?)
        }
    }
}
