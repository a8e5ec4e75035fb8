//! `proptest` strategies for classic Battleship.

use proptest::prelude::*;
use proptest::sample::select;
use tabletop_kit::Bot;
use tabletop_kit::laws::Lawful;
use tabletop_kit::strategies::settings;
pub use tabletop_kit::strategies::{Games, Playthrough, Step, seats};

use super::parts::{ByHand, cells};
use crate::classic::{Classic, Command, Config, ConfigBuilder, Event, bots};
use crate::{Contact, Direction, Fleet, Size};

/// Configs of every kind: the usual board and fleet, many small boards and a few large ones, with
/// and without contact, under each rule of firing, naming and deploying, and now and then with
/// awkward names.
pub fn configs() -> BoxedStrategy<Config> {
    let lengths = |longest: u8, most: usize| prop::collection::vec(1..=longest, 1..=most);
    let boards = prop_oneof![
        2 => Just((10, 10, vec![5, 4, 3, 3, 2])),
        6 => (1..=6u8, 1..=6u8, lengths(4, 5)),
        1 => (1..=16u8, 1..=16u8, lengths(16, Fleet::MAX_SHIPS)),
        1 => (8..=16u8, 8..=16u8, lengths(3, Fleet::MAX_SHIPS)),
    ];
    let name = prop::option::weighted(0.2, select(&["\"#\\", " ship 2 ", "小舟, ß"][..]));
    // A tuple shrinks from the left, and a failure should first lose its odd names.
    (name, boards, settings::<ConfigBuilder>())
        .prop_filter_map("the fleet is too crowded", |(name, board, settings)| {
            let (width, height, lengths) = board;
            let size = Size::new(width, height).ok()?;
            let lengths = roomy(lengths, size, settings.contact);
            let fleet = match name {
                Some(name) => Fleet::new(lengths.map(|length| (name, length))),
                None => Fleet::from_lengths(lengths),
            };
            settings.size(size).fleet(fleet.ok()?).build().ok()
        })
        .boxed()
}

/// The first ships, cut to fit, until half the board is taken. So few configs are thrown away.
fn roomy(lengths: Vec<u8>, size: Size, contact: Contact) -> impl Iterator<Item = u8> {
    let gap = u8::from(contact == Contact::Forbidden);
    let area = move |width: u8, height: u8| i32::from(width + gap) * i32::from(height + gap);
    let mut room = area(size.width(), size.height()) / 2;
    let fitted = lengths
        .into_iter()
        .map(move |length| length.min(size.width().max(size.height())));
    fitted.take_while(move |&length| {
        let before = room;
        room -= area(length, 1);
        before >= 0
    })
}

/// Games on [`configs`], played with legal commands to any point from the start to the end.
pub fn games() -> BoxedStrategy<Playthrough<Classic>> {
    games_on(configs())
}

/// As [`games`], on configs of your own.
pub fn games_on(
    configs: impl Strategy<Value = Config> + 'static,
) -> BoxedStrategy<Playthrough<Classic>> {
    tabletop_kit::strategies::games(configs)
}

/// Unfinished positions from anywhere in those [`games`], each set up with no move made yet.
pub fn positions() -> BoxedStrategy<Playthrough<Classic>> {
    Games::new().positions()
}

/// Arbitrary commands, with cells on and off every board.
pub fn commands() -> BoxedStrategy<Command> {
    let direction = select(&[Direction::Across, Direction::Down][..]);
    prop_oneof![
        8 => cells().prop_map(|cell| Command::Fire { cell }),
        6 => (cells(), direction).prop_map(|(cell, direction)| Command::Place { cell, direction }),
        3 => select(&[Command::PlaceRest, Command::Clear, Command::Resign][..]),
    ]
    .boxed()
}

impl Lawful for Classic {
    const LONG_GAME: usize = 600;
    const RARE: &'static [fn(&[Event]) -> bool] =
        &[|events| matches!(events, [Event::BoardCleared { .. }])];

    fn configs() -> BoxedStrategy<Config> {
        configs()
    }

    fn commands() -> BoxedStrategy<Command> {
        commands()
    }

    fn as_config(&self) -> Result<Config, String> {
        let config = Config::from(self.rules().clone());
        config
            .with_position(self.position())
            .map_err(|error| error.to_string())
    }

    fn guide() -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(bots::random()))
    }

    fn slow_guide() -> Option<Box<dyn Bot<Self>>> {
        let (bot, place_rest) = (bots::random(), Command::PlaceRest);
        Some(Box::new(ByHand { bot, place_rest }))
    }

    /// How many ships a seat has placed is its secret, and so is which ship will be its last.
    fn depends_on_secret(event: &Event) -> bool {
        matches!(
            event,
            Event::ShotFired { .. }
                | Event::HitNamed { .. }
                | Event::ShipRevealed { .. }
                | Event::FleetDeployed { .. }
        )
    }
}
