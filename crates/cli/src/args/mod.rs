//! The verbs and their flags.

mod game;
mod narrow;
mod odds;

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use tabletop_kit::{Limits, SchemaOf, Seed, Viewer};

pub(crate) use self::game::{CardArgs, GameArgs};
use self::game::{GameChoice, rules_help};
use self::narrow::Narrow;
pub(crate) use self::odds::{BattleshipOdds, Odds, RiskOdds, TrailOdds};

/// Play Battleship, Animal Trail and Risk, replay saved games, run batches and work out odds
#[derive(Parser)]
#[command(
    name = "tabletop",
    bin_name = "tabletop",
    version,
    max_term_width = 100
)]
#[command(after_help = "\
Examples:
  tabletop play battleship
  tabletop play risk --seats human,planner,rush --save war.record
  tabletop resume war.record
  tabletop sim trail --games 1000000 --seed 1
  tabletop odds risk --attack 10 --defend 8")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) verb: Verb,
    /// The language to read and type, such as `en` or `zh` [default: the locale's]
    #[arg(long, global = true, value_name = "CODE", display_order = 900)]
    #[arg(value_parser = Narrow(StringValueParser::new()))]
    pub(crate) lang: Option<String>,
}

#[derive(Subcommand)]
pub(crate) enum Verb {
    /// Play one game
    Play(PlayArgs),
    /// Carry a saved game on, with the same seats, saving to the same file
    Resume(ResumeArgs),
    /// Check a saved game and print its events
    Replay(ReplayArgs),
    /// Print a saved game's position as SVG
    Picture(PictureArgs),
    /// Have bots play a batch of games, and sum them up
    Sim(SimArgs),
    /// Work out exact odds
    #[command(subcommand)]
    Odds(Odds),
    /// Check a Conquest or Domination map file, and describe it
    Map(MapArgs),
    /// List a rule set's settings, with their defaults and what they mean
    Settings(SettingsArgs),
    /// Print the JSON Schema of a rule set's config, commands, events or another of its types
    Schema(SchemaArgs),
    /// Print a script that completes these commands in your shell
    #[command(after_help = "Example:\n  source <(tabletop completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

fn cap_help(start: &str) -> String {
    let turns = Limits::default().turns();
    format!("{start} after this many turns [default: {turns}]")
}

#[derive(Args)]
#[command(after_help = format!("{}

Examples:
  tabletop play battleship --rules classic --fire salvo
  tabletop play trail --name Ada --trail easy
  tabletop play risk --rules classic --seats human,human,planner --set fortifying=chain
  tabletop play risk --seats rush,rush --seed 1 --game 17", rules_help()))]
pub(crate) struct PlayArgs {
    /// `human` or a bot for each seat, which in Risk sets their number [default: you, then a bot]
    #[arg(long, value_name = "LIST", value_parser = Narrow(StringValueParser::new()))]
    pub(crate) seats: Option<String>,
    /// The source of all luck [default: a fresh one, printed at the end]
    #[arg(long, value_name = "S", value_parser = Narrow(Seed::from_str))]
    pub(crate) seed: Option<Seed>,
    /// Play game number K of the seed's batch
    #[arg(long = "game", value_name = "K", requires = "seed", value_parser = Narrow(u64::from_str))]
    pub(crate) number: Option<u64>,
    /// Move the seats round, as `sim --rotate` does for game K
    #[arg(long, requires = "number")]
    pub(crate) rotate: bool,
    /// Save the game here before every prompt, and at the end
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
    /// Let --save replace a file that is already there
    #[arg(long, requires = "save")]
    pub(crate) force: bool,
    #[arg(help = cap_help("Stop, unfinished,"))]
    #[arg(long, value_name = "M", value_parser = Narrow(value_parser!(u32).range(1..)))]
    pub(crate) max_turns: Option<u32>,
    /// Tell every roll of a bot's Risk turn, not just a summary
    #[arg(long, short = 'v', alias = "verbose")]
    pub(crate) every_roll: bool,
    #[command(flatten)]
    pub(crate) game: GameArgs,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  tabletop resume war.record
  tabletop resume war.record --seats planner,planner")]
pub(crate) struct ResumeArgs {
    /// The saved game
    pub(crate) file: PathBuf,
    /// Seat these players instead
    #[arg(long, value_name = "LIST", value_parser = Narrow(StringValueParser::new()))]
    pub(crate) seats: Option<String>,
    /// Stop after this many turns in all instead
    #[arg(long, value_name = "M", value_parser = Narrow(value_parser!(u32).range(1..)))]
    pub(crate) max_turns: Option<u32>,
    /// Tell every roll of a bot's Risk turn, not just a summary
    #[arg(long, short = 'v', alias = "verbose")]
    pub(crate) every_roll: bool,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  tabletop replay war.record
  tabletop replay war.record --as referee
  tabletop replay war.record --as 2 --json
  tabletop replay war.record --as 2 --html > war.html")]
pub(crate) struct ReplayArgs {
    /// The saved game
    pub(crate) file: PathBuf,
    /// Print what this seat or a `spectator` saw, or for the `referee` every secret too [default:
    /// spectator until the game is over, and then referee]
    #[arg(long = "as", value_name = "SEAT", value_parser = Narrow(witness))]
    pub(crate) witness: Option<Witness>,
    /// Print each event as a line of JSON, by default every secret one too
    #[arg(long)]
    pub(crate) json: bool,
    /// Print one web page that steps through the game
    #[arg(long, conflicts_with = "json")]
    pub(crate) html: bool,
    /// Draw a custom Risk map with this file's coordinates
    #[arg(long, value_name = "FILE", requires = "html")]
    pub(crate) map: Option<PathBuf>,
}

#[derive(Args)]
#[command(after_help = "Example:\n  tabletop picture war.record --as 2 --move 40 > war.svg")]
pub(crate) struct PictureArgs {
    /// The saved game
    pub(crate) file: PathBuf,
    /// Draw what this seat sees [default: spectator]
    #[arg(long = "as", value_name = "SEAT", value_parser = Narrow(viewer))]
    pub(crate) viewer: Option<Viewer>,
    /// Draw the position after this many moves [default: all]
    #[arg(long = "move", value_name = "N", value_parser = Narrow(usize::from_str))]
    pub(crate) moves: Option<usize>,
    /// Draw a custom Risk map with this file's coordinates
    #[arg(long, value_name = "FILE")]
    pub(crate) map: Option<PathBuf>,
    /// Put this before every id, so that several pictures can stand in one web page
    #[arg(long, value_name = "TEXT")]
    pub(crate) id_prefix: Option<String>,
}

/// For whom a game is replayed.
#[derive(Clone, Copy)]
pub(crate) enum Witness {
    Viewer(Viewer),
    /// Somebody who is told every event, secret ones too.
    Referee,
}

fn witness(text: &str) -> Result<Witness, &'static str> {
    if text == "referee" {
        return Ok(Witness::Referee);
    }
    let viewer = viewer(text).map(Witness::Viewer);
    viewer.map_err(|_| "give a seat's number, from 1, or `spectator` or `referee`")
}

fn viewer(text: &str) -> Result<Viewer, &'static str> {
    if text == "spectator" {
        return Ok(Viewer::Spectator);
    }
    let seat = text.parse().map(Viewer::Seat);
    seat.map_err(|_| "a picture is of one view: give a seat's number, from 1, or `spectator`")
}

#[derive(Args)]
#[command(after_help = format!("{}

Examples:
  tabletop sim risk --seats planner,rush,rush --rotate --games 1000 --seed 1
  tabletop sim battleship --solo --seats density --games 20000 --seed 1
  tabletop sim trail --games 500 --first 500 --seed 1 --json", rules_help()))]
pub(crate) struct SimArgs {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = Narrow(value_parser!(u64).range(1..)))]
    pub(crate) games: u64,
    /// The batch's seed
    #[arg(long, value_name = "S", value_parser = Narrow(Seed::from_str))]
    pub(crate) seed: Seed,
    /// The bot in each seat [default: a quick one]
    #[arg(long, value_name = "LIST", value_parser = Narrow(StringValueParser::new()))]
    pub(crate) seats: Option<String>,
    /// How many threads to use, which changes no result [default: all cores]
    #[arg(long, value_name = "T", value_parser = Narrow(value_parser!(u16).range(1..=1024)))]
    pub(crate) threads: Option<u16>,
    /// The number of the first game, to play one part of a batch
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = Narrow(u64::from_str))]
    pub(crate) first: u64,
    #[arg(help = cap_help("Count a game as unfinished"))]
    #[arg(long, value_name = "M", value_parser = Narrow(value_parser!(u32).range(1..)))]
    pub(crate) max_turns: Option<u32>,
    /// Move the bots round by one seat with each game
    #[arg(long)]
    pub(crate) rotate: bool,
    /// Play each deal once in every rotation of the seats, with N rounded up to whole deals
    #[arg(long)]
    pub(crate) paired: bool,
    /// Battleship: have one bot sink random classic fleets, and count its shots
    #[arg(long, conflicts_with_all = ["rotate", "paired", "max_turns"])]
    pub(crate) solo: bool,
    /// Print the totals as JSON
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) game: GameArgs,
}

#[derive(Args)]
#[command(after_help = "Example:\n  tabletop map europe.map")]
pub(crate) struct MapArgs {
    /// The map file
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) cards: CardArgs,
    /// Print the counts as JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
#[command(after_help = format!("{}\n\nExample:\n  tabletop settings risk --rules classic", rules_help()))]
pub(crate) struct SettingsArgs {
    #[command(flatten)]
    pub(crate) game: GameChoice,
    /// Print the settings as JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
#[command(after_help = format!("{}\n\nExample:\n  tabletop schema trail --of event", rules_help()))]
pub(crate) struct SchemaArgs {
    #[command(flatten)]
    pub(crate) game: GameChoice,
    /// Which type
    #[arg(long, value_name = "TYPE", ignore_case = true, value_parser = schema_of())]
    pub(crate) of: SchemaOf,
}

fn schema_of() -> impl TypedValueParser<Value = SchemaOf> {
    let names = SchemaOf::ALL.iter().map(|of| of.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<SchemaOf>())
}
