//! The flags that choose a game and its rules.

use std::path::PathBuf;

use battleship_core::{Fleet, Size};
use clap::{Args, ValueEnum};

#[derive(Args)]
pub(crate) struct GameArgs {
    /// Which game
    #[arg(value_name = "GAME", ignore_case = true)]
    pub(crate) game: GameName,
    /// The rule set [default: open-sea in Battleship, missions in Risk]
    #[arg(long, ignore_case = true)]
    pub(crate) rules: Option<RuleSet>,

    #[command(flatten, next_help_heading = "Classic Battleship")]
    pub(crate) board: BoardArgs,
    /// One shot a turn, again after a hit, or one for each ship afloat [default: one]
    #[arg(long, ignore_case = true, help_heading = "Classic Battleship")]
    pub(crate) fire: Option<Fire>,

    /// easy, complex, or the cells, such as 'S _ c _ b F' [default: asked for; else easy]
    #[arg(long, help_heading = "Animal Trail")]
    pub(crate) trail: Option<String>,
    /// Your name, of 1 to 10 characters; give it twice for two people [default: asked for]
    #[arg(long = "name", value_name = "NAME", help_heading = "Animal Trail")]
    pub(crate) names: Vec<String>,

    /// A Conquest or Domination map file [default: the classic world]
    #[arg(long, value_name = "FILE", help_heading = "Risk")]
    pub(crate) map: Option<PathBuf>,
    /// How territories are handed out: one-each is for missions, draft for classic [default: all]
    #[arg(long, ignore_case = true, help_heading = "Risk")]
    pub(crate) deal: Option<Deal>,
}

/// The settings of a classic Battleship board.
#[derive(Args)]
pub(crate) struct BoardArgs {
    /// Columns by rows, each 1 to 16 [default: 10x10]
    #[arg(long, value_name = "WxH")]
    pub(crate) size: Option<Size>,
    /// The ships' lengths [default: 5,4,3,3,2]
    #[arg(long, value_name = "LENGTHS")]
    pub(crate) fleet: Option<Fleet>,
    /// Ships may not touch, not even at a corner
    #[arg(long)]
    pub(crate) no_contact: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum GameName {
    Battleship,
    #[value(alias = "animal-trail")]
    Trail,
    Risk,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum RuleSet {
    OpenSea,
    HiddenSea,
    Missions,
    Classic,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Fire {
    One,
    Again,
    Salvo,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Deal {
    All,
    OneEach,
    Draft,
}
