use std::collections::HashMap;

use risk_core::kit::strategies::Games;
use risk_core::laws::Lawful;
use risk_core::{Engine, Hosted, Keyed, Seed, Viewer};
use serde_json::Value;

use crate::{for_all_five, samples};

for_all_five!(
    every_part_of_a_position_but_the_turn_changes_its_keys,
    a_key_depends_on_no_history_and_a_views_on_no_secret
);

/// Each copy of `value` with one number or flag changed, or one item of a list left out.
fn variations(value: &Value) -> Vec<Value> {
    let changed = |key: &dyn Fn(&mut Value) -> &mut Value, part: &Value| {
        Vec::from_iter(variations(part).into_iter().map(|other| {
            let mut whole = value.clone();
            *key(&mut whole) = other;
            whole
        }))
    };
    match value {
        Value::Bool(flag) => vec![(!flag).into()],
        Value::Number(number) => Vec::from_iter(
            [-1, 1].map(|step| number.as_i64().unwrap_or(0).saturating_add(step).into()),
        ),
        Value::Array(items) => {
            let ends = (items.iter().enumerate()).filter(|(at, _)| *at < 2 || at + 2 > items.len());
            let others = ends.flat_map(|(at, item)| changed(&|it| &mut it[at], item));
            let shorter = items.split_last().map(|(_, rest)| rest.into());
            others.chain(shorter).collect()
        }
        Value::Object(fields) => (fields.iter().filter(|(key, _)| *key != "turn"))
            .flat_map(|(key, field)| changed(&|it| &mut it[key], field))
            .collect(),
        _ => Vec::new(),
    }
}

fn every_part_of_a_position_but_the_turn_changes_its_keys<G: Lawful + Keyed + Hosted>() {
    let (mut others, mut other_turns) = (0, 0);
    for position in samples(Games::<G>::new().longest(300).positions(), 16) {
        let game = position.game();
        let config = serde_json::to_value(game.as_config().unwrap()).unwrap();
        let at = |position: Value| {
            let mut config = config.clone();
            config["position"] = position;
            let engine = Engine::<G>::new(serde_json::from_value(config).ok()?, 0);
            Some(engine.game().clone()).filter(|other| other != game)
        };
        let viewers = || Viewer::all(game.seat_count());
        for other in variations(&config["position"]).into_iter().filter_map(at) {
            assert_ne!(other.key(), game.key(), "{other:?}\n{game:?}");
            for (one, two) in viewers().map(|it| (game.view(it), other.view(it))) {
                assert_eq!(G::view_key(&one) == G::view_key(&two), one == two);
            }
            others += 1;
        }

        let mut earlier = config["position"].clone();
        let holder = match earlier.get("board") {
            Some(_) => &mut earlier["board"],
            None => &mut earlier,
        };
        holder["turn"] = game.turn().saturating_sub(2).into();
        if let Some(earlier) = at(earlier) {
            assert_eq!(earlier.key(), game.key());
            for (one, two) in viewers().map(|it| (game.view(it), earlier.view(it))) {
                assert_eq!(G::view_key(&one), G::view_key(&two));
            }
            other_turns += 1;
        }
    }
    assert!(others >= 20 && other_turns >= 1, "{others}, {other_turns}");
}

fn a_key_depends_on_no_history_and_a_views_on_no_secret<G: Lawful + Keyed>() {
    let (mut chance, mut worlds) = (Seed::from(1).chance(), 0);
    for played in samples(Games::<G>::new().longest(300), 8) {
        for game in played.states().step_by(13) {
            let fresh = Engine::<G>::new(game.as_config().unwrap(), 0);
            assert_eq!(fresh.game().key(), game.key());
            let mut viewers = HashMap::new();
            for viewer in Viewer::all(game.seat_count()) {
                let key = G::view_key(&game.view(viewer));
                assert_eq!(viewers.insert(key, viewer), None);
                if let Ok(world) = G::sample_world(&game.view(viewer), &mut chance) {
                    worlds += 1;
                    assert_eq!(G::view_key(&world.view(viewer)), key);
                    assert_eq!(world.key() == game.key(), world == game);
                }
            }
        }
    }
    assert!(worlds >= 20, "{worlds}");
}
