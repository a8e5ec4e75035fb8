//! The names and the trail, from the flags or from the people who play.

use animal_trail_core::{Config, Name, Route};
use anyhow::{Result, ensure};
use tabletop_kit::Seat;

use crate::args::GameArgs;
use crate::console::Console;
use crate::exit::{bad_argument, warn};
use crate::seats::Seats;
use crate::typed::plain;

const COMPUTER: &str = "Computer";
const NAME_HELP: &str = "Type the name that you want to play under.";
const ROUTE_HELP: &str = "An easy trail is short, with one of each feature, and a complex one is \
                          longer, with more. You can also type its cells: `S _ c _ b F`.";

/// What the flags have settled.
pub(crate) struct Choices {
    names: Vec<Name>,
    route: Option<Route>,
}

impl Choices {
    pub(crate) fn new(args: &GameArgs) -> Result<Self> {
        if args.names.len() > 2 {
            return Err(bad_argument(
                "the game has two seats, so give --name at most twice",
            ));
        }
        let name = |text: &String| {
            Name::new(text).map_err(|cause| bad_argument(format!("--name: {cause}")))
        };
        let route =
            |text| read_route(text).map_err(|cause| bad_argument(format!("--trail: {cause}")));
        Ok(Self {
            names: args.names.iter().map(name).collect::<Result<_>>()?,
            route: args.trail.as_deref().map(route).transpose()?,
        })
    }

    /// The config, with the library's defaults for what is missing.
    pub(crate) fn unasked(self) -> Result<Config> {
        config(self.route.unwrap_or_default(), Seat::all(2).zip(self.names))
    }

    /// The config, with the people's answers for what is missing.
    pub(crate) fn ask(mut self, seats: &Seats, console: &mut Console) -> Result<Config> {
        let people = seats.people();
        if people.is_empty() {
            return self.unasked();
        }
        for seat in people.iter().skip(self.names.len()) {
            let whose = match people[..] {
                [_] => "Your name".into(),
                _ => format!("Seat {seat}, your name"),
            };
            let question = format!("{whose} (1 to {} characters)", Name::MAX_CHARS);
            let computer = (people.len() == 1).then_some(COMPUTER);
            let taken = self.names.iter().map(Name::as_str).chain(computer);
            let name = console.ask_until(&question, NAME_HELP, |line| {
                let name = Name::new(line)?;
                let is_free = taken.clone().all(|taken| plain(taken) != plain(line));
                ensure!(is_free, "the other player has that name, so choose another");
                Ok(name)
            })?;
            self.names.push(name);
        }
        let route = match self.route {
            Some(route) => route,
            None => console.ask_until(
                "An easy or a complex trail? (easy, complex)",
                ROUTE_HELP,
                read_route,
            )?,
        };
        // The people's names come first, and a bot that has been given none is the computer.
        let owners = [people[0], people[0].opponent()];
        let names = self.names.into_iter().chain([Name::new(COMPUTER)?]);
        let config = config(route, owners.into_iter().zip(names))?;
        let name = |seat| config.rules().name(seat).map(|name| plain(name.as_str()));
        if name(Seat::FIRST) == name(Seat::SECOND) {
            warn("both players have the same name");
        }
        Ok(config)
    }
}

/// Reads `easy`, `complex`, the start of either, or a trail's cells.
pub(super) fn read_route(text: &str) -> Result<Route> {
    let text = plain(text);
    let meant = |word: &&str| !text.is_empty() && word.starts_with(&text);
    let route: Route = ["easy", "complex"]
        .into_iter()
        .find(meant)
        .unwrap_or(&text)
        .parse()?;
    // Only a config knows whether the trail can be finished.
    config(route.clone(), [])?;
    Ok(route)
}

pub(super) fn config(
    route: Route,
    names: impl IntoIterator<Item = (Seat, Name)>,
) -> Result<Config> {
    let mut builder = Config::builder().route(route);
    for (seat, name) in names {
        builder = match seat {
            Seat::FIRST => builder.first_name(name),
            _ => builder.second_name(name),
        };
    }
    Ok(builder.build()?)
}
