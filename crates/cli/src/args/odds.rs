//! The flags of `odds`.

use std::str::FromStr;

use clap::builder::StringValueParser;
use clap::{Args, Subcommand};
use risk_core::Army;

use super::game::BoardArgs;
use super::narrow::Narrow;

#[derive(Subcommand)]
#[command(after_help = "\
Examples:
  tabletop odds battleship --shots 'B2 hit, D4 miss'
  tabletop odds trail --trail 'S _ c _ b _ F'
  tabletop odds risk --attack 10 --defend 8")]
pub(crate) enum Odds {
    /// The chance of a ship on each cell of a classic board
    Battleship(BattleshipOdds),
    /// Each seat's chance from the start of a trail
    Trail(TrailOdds),
    /// The chance of conquest in a battle fought to the end, and the losses
    Risk(RiskOdds),
}

#[derive(Args)]
#[command(after_help = "Example:\n  tabletop odds battleship --shots 'B2 hit, D4 miss, B3 sunk 5'")]
pub(crate) struct BattleshipOdds {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// The shots so far, in order; `sunk 5` is the fleet's fifth ship
    #[arg(long, value_parser = Narrow(StringValueParser::new()))]
    pub(crate) shots: Option<String>,
    /// Print the odds as JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
#[command(after_help = "Example:\n  tabletop odds trail --trail 'S _ c _ b _ F'")]
pub(crate) struct TrailOdds {
    /// The cells: S, then _, c (creek), b (bridge), f (fallen tree) or l (landslide), then F
    #[arg(long)]
    pub(crate) trail: String,
    /// Print the odds as JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
#[command(after_help = "\
Example:
  tabletop odds risk --attack '3 soldiers, 2 cavalry, 1 cannon' --defend 6")]
pub(crate) struct RiskOdds {
    /// The attackers, without the one that stays behind: a number of soldiers, or a list of units
    #[arg(long, value_name = "ARMY", value_parser = Narrow(Army::from_str))]
    pub(crate) attack: Army,
    /// The defenders
    #[arg(long, value_name = "ARMY", value_parser = Narrow(Army::from_str))]
    pub(crate) defend: Army,
    /// Print the odds as JSON
    #[arg(long)]
    pub(crate) json: bool,
}
