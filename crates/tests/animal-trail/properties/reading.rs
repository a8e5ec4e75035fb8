//! Text and JSON, whole and damaged.

use animal_trail_core::kit::strategies::mutations;
use animal_trail_core::{
    AnimalTrail, Config, Engine, Game, Notation, Record, Route, Seat, View, Viewer, strategies,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::properties::seeded;

const RECORD: &str = include_str!("../golden/set-up.record");

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_record_is_refused_with_a_line_or_is_a_valid_game(text in mutations(RECORD)) {
        match text.parse::<Record<AnimalTrail>>() {
            Ok(record) => prop_assert_eq!(record.to_string().parse(), Ok(record)),
            Err(error) => prop_assert!(error.line().is_some()),
        }
    }

    #[test]
    fn any_text_is_a_route_that_prints_back_or_is_refused_safely(
        text in prop_oneof![any::<String>(), mutations("S _ c _ b _ f l F")],
    ) {
        match text.parse::<Route>() {
            Ok(route) => prop_assert_eq!(route.to_string().parse(), Ok(route)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn any_text_is_a_command_or_is_refused_safely(text in prop_oneof![any::<String>(), mutations("roll")]) {
        match AnimalTrail::parse_command(Config::default().rules(), &text) {
            Ok(_) => prop_assert!(text.trim().to_lowercase().starts_with('r')),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn everything_survives_json(game in strategies::games()) {
        prop_assert_eq!(&through_json(game.record()), game.record());
        prop_assert_eq!(through_json(&game.events().to_vec()), game.events());
        for viewer in Viewer::all(2) {
            let view = AnimalTrail::owned_view(game.view(viewer));
            prop_assert_eq!(through_json(&view), view);
        }
    }
}

#[test]
fn nothing_invalid_comes_out_of_json() {
    let engine = Engine::<AnimalTrail>::new(Config::default(), 1);
    let good = serde_json::to_value(engine.view(Seat::FIRST)).unwrap();
    let damage: [(&str, Value, &str); 13] = [
        ("/rules/names/0", json!(""), "at least one character"),
        ("/rules/dice/sides", json!(0), "1 to 100 sides"),
        ("/rules/features/0/steps", json!(5000), "at most 1000"),
        ("/rules/features/0/kind", json!("bridge"), "in that order"),
        ("/rules/features/1/steps", json!(50), "no trail of 12 cells"),
        ("/rules/sighting_chance/denominator", json!(0), "a fraction"),
        ("/rules/animals", json!([]), "1 to 100 animals"),
        ("/rules/animals/0/points", json!(1001), "points are from"),
        (
            "/rules/route",
            json!({"custom": "S l l l l F"}),
            "no way on",
        ),
        ("/trail", json!("S ?? F"), "cell 1"),
        ("/cells/0", json!(999), "off the trail"),
        ("/status", json!({"turn": 3}), "no seat 3"),
        ("/viewer", json!({"seat": 0}), "nonzero"),
    ];
    for (path, value, cause) in damage {
        let mut bad = good.clone();
        *bad.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<View<'_>>(bad)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }
}
