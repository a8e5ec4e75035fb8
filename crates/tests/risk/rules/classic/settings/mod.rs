//! Each setting of the `classic` rule set, mostly on a row of six territories in three regions.

mod capitals;
mod decks;
mod defence;
mod fog;
mod fortifying;
mod last_round;
mod mission_cards;
mod missions;
mod neutral;
mod set_up;
mod sets;
mod teams;

use risk_core::classic::{Classic, Config, ConfigBuilder, Event, Position, View};
use risk_core::{Engine, Game, Map, PositionError, Record, Seat, Show, Viewer};
use serde_json::{from_value, json};

use crate::support::{Scripted, nth, row};

fn builder(seats: usize) -> ConfigBuilder {
    Config::builder().map(row(&[2, 2, 2])).seats(seats)
}

/// The owner's number and the armies of each territory of the row.
fn board(garrisons: [(u8, u32); 6]) -> Position {
    let hold = |position: Position, (index, (seat, armies))| {
        position.hold(Seat::new(seat).unwrap(), nth(index), armies)
    };
    garrisons
        .into_iter()
        .enumerate()
        .fold(Position::new(), hold)
}

#[track_caller]
fn table(builder: ConfigBuilder, position: Position) -> Scripted<Classic> {
    let table = Scripted::new(builder.build().unwrap().with_position(position).unwrap());
    check_kept(&table);
    table
}

#[track_caller]
fn opened(builder: ConfigBuilder) -> Scripted<Classic> {
    let table = Scripted::unshuffled(builder.build().unwrap());
    check_kept(&table);
    table
}

#[track_caller]
fn fault(builder: ConfigBuilder, position: Position) -> PositionError {
    builder
        .build()
        .unwrap()
        .with_position(position)
        .unwrap_err()
}

/// The game as it stands can be started from, and survives a record, JSON, and each view's JSON.
#[track_caller]
fn check_kept(table: &Scripted<Classic>) {
    let game = &table.game;
    let config = Config::from(game.rules().clone())
        .with_position(game.position())
        .unwrap();
    let text = Engine::<Classic>::new(config.clone(), 1)
        .record()
        .to_string();
    assert_eq!(
        Engine::replay(&text.parse::<Record<Classic>>().unwrap()).game(),
        game
    );
    assert_eq!(from_value::<Config>(json!(config)).unwrap(), config);
    for view in Viewer::all(game.seat_count()).map(|viewer| game.view(viewer)) {
        assert_eq!(from_value::<View<'_>>(json!(view)).unwrap(), view);
    }
}

impl Scripted<Classic> {
    /// Plays a command with these faces, checks what it leaves, and gives its events in words.
    #[track_caller]
    fn tell(&mut self, text: &str, faces: &[u32]) -> Vec<String> {
        let events = self.roll(text, faces);
        check_kept(self);
        self.told(&events)
    }

    fn told(&self, events: &[Event]) -> Vec<String> {
        let rules = self.game.rules();
        events
            .iter()
            .map(|event| event.show(rules).to_string())
            .collect()
    }

    fn armies(&self) -> [u32; 6] {
        std::array::from_fn(|index| self.view().armies(nth(index)))
    }
}

#[test]
fn a_negative_bonus_takes_armies_away_but_leaves_the_least() {
    for (bonus, reserve) in [(-1, 4), (-2, 3), (-900, 3)] {
        let mut map = Map::builder().region("Marsh", bonus).region("Hill", 0);
        map = map.territory("0", "Hill");
        for index in 1..=15 {
            let (name, last) = (index.to_string(), (index - 1).to_string());
            map = map.territory(&name, "Marsh").border(&name, &last);
        }
        let position = Position::new().hold_all(Seat::SECOND, (1..=15).map(nth), 1);
        let settings = builder(2).map(map.build().unwrap());
        let mut table = table(settings, position.hold(Seat::FIRST, nth(0), 1));
        let events = table.play("end");
        check_kept(&table);
        let received =
            json!({"seat": 2, "for_territories": 5, "for_regions": bonus, "reserve": reserve});
        assert_eq!(json!(events[2]), json!({ "reinforced": received }));
        assert_eq!(table.view().board().reserve(Seat::SECOND), reserve);
    }
}
