//! Everything survives JSON, and nothing that is read back can cause a panic.

use std::cell::Cell;
use std::fmt::Debug;

use battleship_core::classic::Classic;
use battleship_core::kit::strategies::{games, seats};
use battleship_core::laws::Lawful;
use battleship_core::shared_sea::SharedSea;
use battleship_core::{Bot, Discard, Record, Roster, Seed, Viewer};
use proptest::prelude::*;
use proptest::sample::Index;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::properties::check;

trait Json: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Json for T {}

fn assert_survives<T: Json>(value: &T) {
    assert_eq!(
        serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(),
        *value
    );
}

fn assert_all_survives<G: Lawful<Config: Json, Command: Json, Event: Json, Error: Json>>()
where
    G::View<'static>: Json,
    Record<G>: Json,
{
    check(
        60,
        (games::<G>(G::configs()), seats(), G::commands()),
        |(game, seat, command)| {
            assert_survives(game.record());
            assert_survives(&game.game().as_config().unwrap());
            assert_survives(&(command, game.events().to_vec()));
            for mut state in game.states().step_by(15).chain([game.game().clone()]) {
                Viewer::all(2)
                    .for_each(|viewer| assert_survives(&G::owned_view(state.view(viewer))));
                assert_survives(&state.apply(
                    seat,
                    command,
                    &mut Seed::from(1).chance(),
                    &mut Discard,
                ));
            }
        },
    );
}

#[test]
fn configs_commands_events_errors_views_and_records_survive_json() {
    assert_all_survives::<Classic>();
    assert_all_survives::<SharedSea>();
}

/// Walks down into the JSON, and there changes a number, drops an item or doubles one.
fn damage(json: &mut Value, path: &[Index], number: u8) {
    let Some((step, rest)) = path.split_first() else {
        return;
    };
    match json {
        Value::Object(fields) => {
            let at = step.index(fields.len());
            damage(fields.values_mut().nth(at).unwrap(), rest, number);
        }
        Value::Array(items) if !items.is_empty() => {
            let at = step.index(items.len());
            match rest.first().map(|next| next.index(5)) {
                Some(0) => drop(items.remove(at)),
                Some(1) => items.push(items[at].clone()),
                _ => damage(&mut items[at], rest, number),
            }
        }
        _ => *json = json!(number),
    }
}

fn assert_damaged_views_are_harmless<G: Lawful + Roster>()
where
    G::View<'static>: Json,
{
    let number = prop_oneof![8 => 0..6u8, 2 => 0..18u8, 1 => Just(u8::MAX)];
    let edits = prop::collection::vec((any::<[Index; 8]>(), number), 30);
    let (accepted, refused) = (Cell::new(0), Cell::new(0));
    check(
        60,
        (games::<G>(G::configs()), seats(), edits),
        |(game, seat, edits)| {
            let (whole, mut chance) = (
                json!(G::owned_view(game.view(seat))),
                Seed::from(1).chance(),
            );
            for (path, number) in edits {
                let mut json = whole.clone();
                damage(&mut json, &path, number);
                let Ok(view) = serde_json::from_value::<G::View<'static>>(json) else {
                    refused.set(refused.get() + 1);
                    continue;
                };
                accepted.set(accepted.get() + 1);
                let mut legal = Vec::new();
                G::legal_commands(&view, &mut legal);
                let command = G::bot("random").unwrap().choose(&view, &mut chance);
                assert_eq!(legal.contains(&command), !legal.is_empty());
                if let Ok(world) = G::sample_world(&view, &mut chance) {
                    world.as_config().unwrap();
                }
            }
        },
    );
    assert!(
        accepted.get() > 100 && refused.get() > 100,
        "{accepted:?} and {refused:?}"
    );
}

#[test]
fn a_damaged_view_is_refused_or_is_safe_to_play_from() {
    assert_damaged_views_are_harmless::<Classic>();
    assert_damaged_views_are_harmless::<SharedSea>();
}
