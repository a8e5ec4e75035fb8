use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tabletop_kit::{Catalog, Engine, Notation, RuleSet};
use tempfile::TempDir;

/// The flags that choose each rule set, and a quick bot for it.
pub(crate) const RULE_SETS: [(&str, &str); 6] = [
    ("battleship", "random"),
    ("battleship --rules hidden-sea", "careful"),
    ("battleship --rules classic --size 5x5 --fleet 3,2", "hunt"),
    ("trail --trail complex --name Ada", "random"),
    ("risk", "rush"),
    ("risk --rules classic", "rush"),
];

/// A small map in the Conquest format, with a one-way border from Tower to Bog.
pub(crate) const SMALL_MAP: &str = "\
[Continents]
North=2
South=1
[Territories]
Harbour,0,0,North,Hills,Tower
Hills,0,0,North,Harbour,Tower,東京
Tower,0,0,North,Harbour,Hills,Bog
東京,0,0,South,Hills,Bog
Bog,0,0,South,東京
";

/// An empty folder in which to run the program.
pub(crate) struct Desk(TempDir);

/// What a run printed, and its exit status.
pub(crate) struct Run {
    pub(crate) out: String,
    pub(crate) err: String,
    pub(crate) status: i32,
}

/// Runs the program without input, in a folder of its own.
pub(crate) fn run(args: &str) -> Run {
    Desk::new().run(args, "")
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Saves a new game as `name`, with these players.
    pub(crate) fn set_up<G: Notation>(&self, name: &str, config: G::Config, seats: &str) {
        let mut engine = Engine::<G>::new(config, 1);
        engine.set_tag("seats", seats);
        self.write(name, engine.record().to_string());
    }

    /// The lines of a saved game that are commands.
    pub(crate) fn moves(&self, name: &str) -> Vec<String> {
        let record = self.read(name);
        let is_move = |line: &&str| line.starts_with(|c: char| c.is_ascii_digit());
        record.lines().filter(is_move).map(String::from).collect()
    }

    /// `args` are split at spaces, except between single quotes.
    pub(crate) fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tabletop"));
        for (index, part) in args.split('\'').enumerate() {
            if index % 2 == 0 {
                command.args(part.split_whitespace());
            } else {
                command.arg(part);
            }
        }
        command.current_dir(self.0.path());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        for locale in ["LC_ALL", "LC_MESSAGES", "LANG"] {
            command.env_remove(locale);
        }
        command
    }

    pub(crate) fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(args), input)
    }

    /// Starts the program, to talk with it.
    pub(crate) fn start(&self, args: &str) -> Running {
        let mut command = self.command(args);
        let piped = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        Running(piped.spawn().unwrap())
    }
}

impl Run {
    pub(crate) fn of(command: Command, input: impl Into<Vec<u8>>) -> Self {
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input)
            .output();
        Self::from_output(output.unwrap())
    }

    fn from_output(output: std::process::Output) -> Self {
        Self {
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
            status: output.status.code().unwrap(),
        }
    }

    #[track_caller]
    pub(crate) fn succeeds(self) -> Self {
        assert_eq!(self.status, 0, "{}{}", self.out, self.err);
        self
    }

    /// Checks the exit status, and that standard error gives the cause.
    #[track_caller]
    pub(crate) fn fails(self, status: i32, cause: &str) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        assert!(self.err.contains(cause), "no {cause:?} in:\n{}", self.err);
        self
    }

    /// Checks that standard output has this text, however it is wrapped.
    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        assert!(self.has(text), "no {text:?} in:\n{}", self.out);
        self
    }

    pub(crate) fn has(&self, text: &str) -> bool {
        let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        unwrapped(&self.out).contains(&unwrapped(text))
    }

    #[track_caller]
    pub(crate) fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.succeeds().out).unwrap()
    }
}

/// The program while it runs.
pub(crate) struct Running(pub(crate) Child);

impl Running {
    /// Reads the output until it ends with `text`.
    pub(crate) fn wait_for(&mut self, text: &str) {
        let (out, mut seen) = (self.0.stdout.as_mut().unwrap(), Vec::new());
        while !seen.ends_with(text.as_bytes()) {
            let mut byte = [0];
            out.read_exact(&mut byte)
                .expect("the output ended too soon");
            seen.extend(byte);
        }
    }

    pub(crate) fn send(&mut self, line: &str) {
        writeln!(self.0.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// Waits for the end, with the input still open.
    pub(crate) fn finish(mut self) -> Run {
        let _input = self.0.stdin.take();
        Run::from_output(self.0.wait_with_output().unwrap())
    }
}

/// Every rule set and preset that the libraries have, with the arguments that choose it.
pub(crate) fn every_rule_set() -> Vec<(String, RuleSet)> {
    let catalog = Catalog::new()
        .with::<battleship_core::shared_sea::SharedSea>()
        .with::<battleship_core::classic::Classic>()
        .with::<animal_trail_core::AnimalTrail>()
        .with::<risk_core::missions::Missions>()
        .with::<risk_core::classic::Classic>();
    let named = |it: &RuleSet| (it.name().replace('/', " --rules "), it.clone());
    catalog.rule_sets().iter().map(named).collect()
}
