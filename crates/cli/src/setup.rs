//! From the flags to a rule set and its config.

use anyhow::Result;
use battleship_core::classic::FireRule;
use battleship_core::{Contact, shared_sea};
use risk_core::{MIN_SEATS, Map, classic, missions};

use crate::args::{BoardArgs, Deal, Fire, GameArgs, GameName, RuleSet};
use crate::exit::bad_argument;
use crate::{files, map, seats, trail};

/// A rule set, with all that the flags say about it.
pub(crate) enum Setup {
    SharedSea(shared_sea::Config),
    ClassicBattleship(battleship_core::classic::Config),
    /// Its config may need a person's answers first.
    Trail(trail::Choices),
    Missions(missions::Config),
    ClassicRisk(classic::Config),
}

impl Setup {
    /// `rules` is the rule set, if one was asked for, and `seats` the list of seats.
    pub(crate) fn new(
        args: &GameArgs,
        rules: Option<RuleSet>,
        seats: Option<&str>,
    ) -> Result<Self> {
        use GameName::{Battleship, Risk, Trail};
        use RuleSet::{Classic, HiddenSea, Missions, OpenSea};

        check_flags(args, rules)?;
        let seats = seats.map_or(MIN_SEATS, |list| seats::names(list).len());
        match (args.game, rules) {
            (Battleship, None | Some(OpenSea)) => {
                Ok(Self::SharedSea(shared_sea::Config::open_sea()))
            }
            (Battleship, Some(HiddenSea)) => Ok(Self::SharedSea(shared_sea::Config::hidden_sea())),
            (Battleship, Some(Classic)) => {
                classic_battleship(&args.board, args.fire).map(Self::ClassicBattleship)
            }
            (Trail, None) => trail::Choices::new(args).map(Self::Trail),
            (Risk, None | Some(Missions)) => missions(args, seats).map(Self::Missions),
            (Risk, Some(Classic)) => classic_risk(args, seats).map(Self::ClassicRisk),
            (Battleship, _) => Err(bad_argument(
                "Battleship's --rules are open-sea, hidden-sea and classic",
            )),
            (Trail, _) => Err(bad_argument(
                "Animal Trail has one rule set, so it takes no --rules",
            )),
            (Risk, _) => Err(bad_argument("Risk's --rules are missions and classic")),
        }
    }
}

/// Refuses a flag of another game or rule set.
fn check_flags(args: &GameArgs, rules: Option<RuleSet>) -> Result<()> {
    let boxed = args.game == GameName::Battleship && rules == Some(RuleSet::Classic);
    let boxed = (boxed, "battleship --rules classic");
    let trail = (args.game == GameName::Trail, "trail");
    let risk = (args.game == GameName::Risk, "risk");
    let flags = [
        ("--size", args.board.size.is_some(), boxed),
        ("--fleet", args.board.fleet.is_some(), boxed),
        ("--no-contact", args.board.no_contact, boxed),
        ("--fire", args.fire.is_some(), boxed),
        ("--trail", args.trail.is_some(), trail),
        ("--name", !args.names.is_empty(), trail),
        ("--map", args.map.is_some(), risk),
        ("--deal", args.deal.is_some(), risk),
    ];
    match flags.iter().find(|&&(_, given, (fits, _))| given && !fits) {
        Some((flag, _, (_, home))) => Err(bad_argument(format!("{flag} goes only with `{home}`"))),
        None => Ok(()),
    }
}

pub(crate) fn classic_battleship(
    board: &BoardArgs,
    fire: Option<Fire>,
) -> Result<battleship_core::classic::Config> {
    let contact = if board.no_contact {
        Contact::Forbidden
    } else {
        Contact::Allowed
    };
    let fire = match fire {
        None | Some(Fire::One) => FireRule::One,
        Some(Fire::Again) => FireRule::Again,
        Some(Fire::Salvo) => FireRule::Salvo,
    };
    let builder = battleship_core::classic::Config::builder()
        .size(board.size.unwrap_or_default())
        .fleet(board.fleet.clone().unwrap_or_default());
    builder
        .contact(contact)
        .fire(fire)
        .build()
        .map_err(bad_argument)
}

fn missions(args: &GameArgs, seats: usize) -> Result<missions::Config> {
    let deal = match args.deal {
        None | Some(Deal::All) => missions::Deal::All,
        Some(Deal::OneEach) => missions::Deal::OneEach,
        Some(Deal::Draft) => {
            return Err(bad_argument(
                "--deal draft goes only with `--rules classic`",
            ));
        }
    };
    let builder = missions::Config::builder().seats(seats).deal(deal);
    on_map(args, |map| builder.clone().map(map).build())
}

fn classic_risk(args: &GameArgs, seats: usize) -> Result<classic::Config> {
    let deal = match args.deal {
        None | Some(Deal::All) => classic::Deal::All,
        Some(Deal::Draft) => classic::Deal::Draft,
        Some(Deal::OneEach) => {
            return Err(bad_argument(
                "--deal one-each goes only with `--rules missions`",
            ));
        }
    };
    let builder = classic::Config::builder().seats(seats).deal(deal);
    on_map(args, |map| builder.clone().map(map).build())
}

/// Builds a Risk config. What fails on the classic world too is the arguments' fault, and anything
/// else the file's.
fn on_map<C>(
    args: &GameArgs,
    build: impl Fn(Map) -> Result<C, risk_core::ConfigError>,
) -> Result<C> {
    let on_the_world = build(Map::classic()).map_err(bad_argument)?;
    match &args.map {
        None => Ok(on_the_world),
        Some(path) => build(map::load(path)?).map_err(|cause| files::fault(path, cause)),
    }
}
