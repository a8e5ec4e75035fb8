//! The flags that choose a game and its rules.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Result;
use battleship_core::{Fleet, Size};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};
use serde_json::Value;
use tabletop_kit::{Message, Notation, RuleSet};

use super::narrow::{Narrow, outside_quotes};
use crate::exit::bad_argument;
use crate::games::{self, CATALOG};

const TRAIL: (&str, &str) = (animal_trail_core::AnimalTrail::GAME, "animal-trail");

#[derive(Args)]
pub(crate) struct GameChoice {
    /// Which game
    #[arg(value_name = "GAME", ignore_case = true, value_parser = values(RuleSet::game))]
    game: String,
    /// The rule set or preset, as listed below [default: the game's first]
    #[arg(long, ignore_case = true, value_parser = values(RuleSet::short_name), hide_possible_values = true)]
    rules: Option<String>,
}

/// One name of each rule set, without repeats.
fn values(name: fn(&'static RuleSet) -> &'static str) -> PossibleValuesParser {
    let mut names: Vec<_> = CATALOG.rule_sets().iter().map(name).collect();
    names.sort_unstable();
    names.dedup();
    let value = |name| PossibleValue::new(name).aliases((name == TRAIL.0).then_some(TRAIL.1));
    PossibleValuesParser::new(names.into_iter().map(value))
}

impl GameChoice {
    pub(crate) fn rule_set(&self) -> Result<&'static RuleSet> {
        let game = self.game.to_lowercase().replace(TRAIL.1, TRAIL.0);
        let Some(rules) = &self.rules else {
            return Ok(CATALOG.rule_set(&game)?);
        };
        CATALOG.rule_set(&format!("{game}/{rules}")).map_err(|_| {
            let known = Message::all_of(games::rule_sets(&game).map(RuleSet::short_name));
            bad_argument(format!("{game} has no such --rules, only {known}"))
        })
    }

    /// As [`rule_set`](Self::rule_set), but with these `rules` by default, if the game has them.
    pub(crate) fn rule_set_or(&self, rules: &str) -> Result<&'static RuleSet> {
        match CATALOG.rule_set(&format!("{}/{rules}", self.game)) {
            Ok(rule_set) if self.rules.is_none() => Ok(rule_set),
            _ => self.rule_set(),
        }
    }
}

/// The part of the help that lists the rule sets, each with its presets and its bots.
pub(super) fn rules_help() -> String {
    let mut help = String::from("Rules, with their presets and their bots:");
    for family in CATALOG.rule_sets().chunk_by(|_, it| it.preset().is_some()) {
        let names = Vec::from_iter(family.iter().map(RuleSet::short_name)).join(", ");
        let (game, bots) = (family[0].game(), family[0].bots().join(", "));
        help += &format!("\n  {game:12}{names}\n  {:14}bots: {bots}", "");
    }
    help
}

#[derive(Args)]
pub(crate) struct GameArgs {
    #[command(flatten)]
    pub(crate) choice: GameChoice,
    /// Any setting that `tabletop settings GAME` lists; the value is JSON, or else a string
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    pub(crate) set: Vec<(String, Value)>,
    /// Your name; give it once for each person, and then for any bots [default: the trail asks]
    #[arg(long = "name", value_name = "NAME")]
    pub(crate) names: Vec<String>,
    /// Settings as a JSON file, whole or in part; flags win over it
    #[arg(long, value_name = "FILE")]
    pub(crate) config: Option<PathBuf>,

    #[command(flatten, next_help_heading = "Classic Battleship")]
    pub(crate) board: BoardArgs,
    /// How many shots a turn has
    #[arg(long, ignore_case = true, help_heading = "Classic Battleship")]
    #[arg(value_parser = ["one", "again", "salvo", "volley"])]
    pub(crate) fire: Option<String>,

    /// easy, complex, or the cells, such as 'S _ c _ b F' [default: asked for; else easy]
    #[arg(long, help_heading = "Animal Trail")]
    pub(crate) trail: Option<String>,

    /// A Conquest or Domination map file [default: the classic world]
    #[arg(long, value_name = "FILE", help_heading = "Risk")]
    pub(crate) map: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Risk")]
    pub(crate) cards: CardArgs,
    /// How territories are handed out: one-each is for missions, draft for classic
    #[arg(long, ignore_case = true, help_heading = "Risk")]
    #[arg(value_parser = ["all", "one-each", "draft"])]
    pub(crate) deal: Option<String>,
}

fn setting(text: &str) -> Result<(String, Value), &'static str> {
    let text = outside_quotes(text);
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE")?;
    let value = serde_json::from_str(value).unwrap_or_else(|_| value.trim().into());
    Ok((key.trim().into(), value))
}

/// Which card file goes with a Risk map.
#[derive(Args)]
pub(crate) struct CardArgs {
    /// A Domination card file [default: the one that the map names, beside it]
    #[arg(long, value_name = "FILE")]
    pub(crate) card_file: Option<PathBuf>,
    /// Leave out the card file that the map names
    #[arg(long, conflicts_with = "card_file")]
    pub(crate) no_card_file: bool,
}

/// The settings of a classic Battleship board.
#[derive(Args)]
pub(crate) struct BoardArgs {
    #[arg(long, value_name = "WxH", value_parser = Narrow(Size::from_str))]
    #[arg(help = format!("Columns by rows, up to {} [default: {}]", Size::MAX, Size::default()))]
    pub(crate) size: Option<Size>,
    /// The ships' lengths, with commas between them
    #[arg(long, value_name = "LENGTHS", value_parser = Narrow(Fleet::from_str))]
    pub(crate) fleet: Option<Fleet>,
    /// Ships may not touch, not even at a corner
    #[arg(long)]
    pub(crate) no_contact: bool,
}
