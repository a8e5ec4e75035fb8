//! What the tests of the bots share.

use risk_core::classic::{self, Classic};
use risk_core::missions::{self, Missions};
use risk_core::{Batch, Bot, Discard, Game, Limits, Map, Roster, Seed, Summary, Territory, Viewer};

/// A rule set with its default config for any map and number of seats.
pub(crate) trait RuleSet: Roster {
    fn config(map: Map, seats: usize) -> Self::Config;

    /// Plays a batch with the seats rotated, and gives a game up after 1,000 turns.
    fn batch(map: Map, names: &[&str], games: u64) -> Summary {
        let bots = || Vec::from_iter(names.iter().map(|name| Self::bot(name).unwrap()));
        Self::rotated(map, names.len()).run(0..games, bots).unwrap()
    }

    fn rotated(map: Map, seats: usize) -> Batch<Self> {
        let batch = Batch::new(Self::config(map, seats), 1).rotate(true);
        batch.limits(Limits::default().with_turns(1000))
    }
}

impl RuleSet for Classic {
    fn config(map: Map, seats: usize) -> classic::Config {
        classic::Config::builder()
            .map(map)
            .seats(seats)
            .build()
            .unwrap()
    }
}

impl RuleSet for Missions {
    fn config(map: Map, seats: usize) -> missions::Config {
        missions::Config::builder()
            .map(map)
            .seats(seats)
            .build()
            .unwrap()
    }
}

/// The first `N` territories of any map.
pub(crate) fn territories<const N: usize>() -> [Territory; N] {
    std::array::from_fn(|index| Territory::from_index(index).unwrap())
}

/// A map of one region without a bonus, with these borders between its numbered territories.
pub(crate) fn map(size: usize, borders: impl IntoIterator<Item = (usize, usize)>) -> Map {
    let both_ways = |(one, other)| [(one, other), (other, one)];
    one_way_map(size, borders.into_iter().flat_map(both_ways))
}

/// The same with borders that lead only from the first territory to the second.
pub(crate) fn one_way_map(size: usize, borders: impl IntoIterator<Item = (usize, usize)>) -> Map {
    let mut map = Map::builder().region("All", 0);
    for number in 0..size {
        map = map.territory(number.to_string(), "All");
    }
    for (from, to) in borders {
        map = map.one_way_border(from.to_string(), to.to_string());
    }
    map.build().unwrap()
}

pub(crate) fn row(size: usize) -> Map {
    map(size, (1..size).map(|number| (number - 1, number)))
}

/// Lets a bot play out the turn in hand, up to 1,000 commands. Gives those, and the game after them.
pub(crate) fn turn<G: Game>(config: &G::Config, mut bot: impl Bot<G>) -> (Vec<G::Command>, G) {
    let mut chance = Seed::from(1).chance();
    let mut game = G::start(config, &mut chance, &mut Discard);
    let (first, mut commands) = (game.status(), Vec::new());
    while let Some(seat) = game
        .status()
        .seat()
        .filter(|_| game.status() == first && commands.len() < 1000)
    {
        let command = bot.choose(&game.view(Viewer::Seat(seat)), &mut chance);
        game.apply(seat, command, &mut chance, &mut Discard)
            .unwrap();
        commands.push(command);
    }
    (commands, game)
}
