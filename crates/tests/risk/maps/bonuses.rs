//! Regions whose bonus is negative.

use risk_core::classic::{Classic, Command, Config, Event, Position};
use risk_core::{Engine, Map, Record, Seat};

use crate::maps::files::{CONQUEST, DOMINATION, edit, read};

#[test]
fn both_formats_and_json_hold_a_negative_bonus() {
    for text in [
        edit(CONQUEST, "=3", "=-4"),
        edit(DOMINATION, " 3 red", " -4 red"),
    ] {
        let map = read(&text).into_map();
        assert_eq!(map.bonus(map.region("High Land").unwrap()), -4);
        let json = serde_json::to_string(&map).unwrap();
        assert_eq!(serde_json::from_str::<Map>(&json).unwrap(), map);
    }
}

#[test]
fn a_negative_bonus_takes_armies_away_but_leaves_three() {
    for (bonus, reserve) in [(-2, 4), (-3, 3), (-5, 3), (-Map::MAX_BONUS, 3)] {
        let mut map = Map::builder().region("Marsh", bonus).region("Hill", 0);
        map = map.territory("Top", "Hill");
        for name in (0..18).map(|number| format!("Bog {number}")) {
            map = map.territory(&name, "Marsh").border(name, "Top");
        }
        let map = map.build().unwrap();
        let position = Position::new()
            .hold_all(Seat::FIRST, map.territories().take(1), 1)
            .hold_all(Seat::SECOND, map.territories().skip(1), 1);
        let config = Config::builder().seats(2).map(map).build().unwrap();
        let mut engine = Engine::<Classic>::new(config.with_position(position).unwrap(), 1);
        let events = engine.apply(Seat::FIRST, Command::EndTurn).unwrap();
        assert!(events.contains(&Event::Reinforced {
            seat: Seat::SECOND,
            for_territories: 6,
            for_regions: bonus,
            reserve,
        }));
        let read: Record<Classic> = engine.record().to_string().parse().unwrap();
        assert_eq!(&read, engine.record());
    }
}
