use battleship_core::classic::{self, Classic};
use battleship_core::shared_sea::{self, SharedSea};
use battleship_core::{Cell, Choose, Engine, Hosted, ShipId};
use serde_json::json;

use crate::support::{ONE, TWO};

#[test]
fn a_berth_is_offered_from_its_first_cell_to_its_last() {
    let config = serde_json::from_value(json!({ "rules": { "size": "3x2", "fleet": [2] } }));
    let mut engine = Engine::<Classic>::new(config.unwrap(), 1);
    let offered = |engine: &Engine<Classic>, seat| {
        let name = |cell: Option<Cell>| cell.map_or("-".into(), |cell| cell.to_string());
        let choices = Classic::choices(&engine.view(seat));
        assert!(
            choices
                .iter()
                .map(|it| it.command)
                .eq(engine.legal_commands(seat))
        );
        let choices = choices.iter();
        Vec::from_iter(
            choices.map(|it| format!("{} {} {}", it.kind, name(it.source), name(it.target))),
        )
    };
    assert_eq!(
        offered(&engine, ONE)[3..],
        [
            "place B2 C2",
            "place A1 A2",
            "place B1 B2",
            "place C1 C2",
            "place_rest - -",
            "clear - -"
        ]
    );
    assert!(offered(&engine, TWO).is_empty());
    engine.apply(ONE, classic::Command::PlaceRest).unwrap();
    let facts = Classic::facts(&engine.view(TWO));
    assert_eq!(
        (facts.next_ship, facts.deployed),
        (ShipId::new(1), [true, false])
    );
    assert_eq!(json!(facts.afloat), json!([[1], [1]]));
    engine.apply(TWO, classic::Command::PlaceRest).unwrap();
    assert_eq!(offered(&engine, ONE)[5..], ["fire - C2"]);
}

#[test]
fn the_shared_sea_offers_each_legal_command_with_its_cell() {
    let mut engine = Engine::<SharedSea>::new(shared_sea::Config::hidden_sea(), 1);
    for (kind, count) in [("place", 101), ("fire", 100)] {
        let choices = SharedSea::choices(&engine.view(ONE));
        assert_eq!(choices.len(), count);
        assert_eq!(
            (choices[12].kind, choices[12].target),
            (kind, Some(Cell::new(2, 1)))
        );
        engine.apply(ONE, choices[count - 1].command).unwrap();
    }
}
