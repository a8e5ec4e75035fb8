//! JSON goes round, and nothing invalid comes in by it.

use std::fmt::Debug;

use proptest::prelude::*;
use proptest::sample::Index;
use risk_core::classic::{self, Classic};
use risk_core::missions::{self, Missions};
use risk_core::{Bot, Discard, Engine, Game, Record, Round, Seat, Seed, UnitTable, Viewer};
use serde_json::{Value, from_str, from_value, json, to_string, to_value};

use crate::properties::support::{Json, RuleSet, check, for_both, games, played, ring};

for_both!(
    everything_reads_back_as_it_was_written,
    a_damaged_view_is_refused_or_can_be_played_from
);

#[track_caller]
fn goes_round<T: Json + PartialEq + Debug>(value: &T) {
    assert_eq!(&from_str::<T>(&to_string(value).unwrap()).unwrap(), value);
}

fn everything_reads_back_as_it_was_written<G: RuleSet>()
where
    Record<G>: Json,
{
    check(
        32,
        (games::<G>(), prop::collection::vec(G::commands(), 20)),
        |(played, junk)| {
            goes_round(played.record());
            played.events().iter().for_each(goes_round);
            for game in played.states().step_by(30).chain([played.game().clone()]) {
                goes_round(&game.as_config().unwrap());
                for viewer in Viewer::all(game.seat_count() + 1) {
                    let view = G::owned_view(game.view(viewer));
                    prop_assert_eq!(G::view_from_json(&G::view_to_json(&view)).unwrap(), view);
                }
                let seat = game.status().seat().unwrap_or(Seat::FIRST);
                for command in &junk {
                    goes_round(command);
                    goes_round(&game.clone().apply(
                        seat,
                        *command,
                        &mut Seed::from(0).chance(),
                        &mut Discard,
                    ));
                }
            }
            Ok(())
        },
    );
}

/// The places in `value` that hold a number, a string, a flag or nothing.
fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

fn a_damaged_view_is_refused_or_can_be_played_from<G: RuleSet>() {
    let numbers = [0, 1, 2, 3, 5, 7, 1023, 9999, u32::MAX].map(|number| json!(number));
    let words = [
        "attack",
        "reinforce",
        "set_up",
        "draft",
        "trade",
        "over",
        "resigned",
        "wild",
    ]
    .map(|word| json!(word));
    let values = prop_oneof![3 => prop::sample::select(numbers.to_vec()), 1 => prop::sample::select(words.to_vec())];
    let edits = prop::collection::vec((any::<Index>(), values), 60);
    check(
        32,
        (games::<G>(), any::<Index>(), edits),
        |(played, when, edits)| {
            let game = played
                .states()
                .nth(when.index(played.record().moves().len() + 1))
                .unwrap();
            let seat = game.status().seat().unwrap_or(Seat::FIRST);
            let sound: Value = from_str(&G::view_to_json(&game.view(seat.into()))).unwrap();
            for (place, value) in edits {
                let mut damaged = sound.clone();
                **place.get_mut(&mut leaves(&mut damaged)) = value;
                let Ok(view) = G::view_from_json(&damaged.to_string()) else {
                    continue;
                };
                let (mut chance, mut commands) = (Seed::from(0).chance(), Vec::new());
                let mut world = G::sample_world(&view, &mut chance).unwrap();
                prop_assert!(world.as_config().is_ok());
                G::legal_commands(&view, &mut commands);
                if let (Some(seat), false) = (world.status().seat(), commands.is_empty()) {
                    let command = G::bot("random").unwrap().choose(&view, &mut chance);
                    prop_assert_eq!(
                        world.apply(seat, command, &mut chance, &mut Discard),
                        Ok(())
                    );
                }
            }
            Ok(())
        },
    );
}

#[test]
fn a_view_with_a_secret_too_many_or_too_few_is_refused() {
    fn as_seen_by_another<G: RuleSet>() {
        let engine = played::<G>(G::config(ring(9), 3), 1, 2);
        for (made_for, claimed) in [
            (Seat::FIRST.into(), Viewer::Spectator),
            (Viewer::Spectator, Seat::FIRST.into()),
        ] {
            let mut view: Value =
                from_str(&G::view_to_json(&engine.game().view(made_for))).unwrap();
            view["viewer"] = to_value(claimed).unwrap();
            assert!(
                G::view_from_json(&view.to_string())
                    .unwrap_err()
                    .to_string()
                    .starts_with("a view has")
            );
        }
    }
    as_seen_by_another::<Missions>();
    as_seen_by_another::<Classic>();
}

#[test]
fn a_view_cannot_claim_more_cards_than_the_deck_has() {
    let engine = Engine::<Classic>::new(Classic::config(ring(6), 2), 0);
    let with = |size| {
        let mut view = to_value(engine.view(Seat::FIRST)).unwrap();
        view["hand_sizes"][1] = json!(size);
        from_value::<classic::View<'_>>(view).is_ok()
    };
    assert_eq!([8, 9, u32::MAX].map(with), [true, false, false]);
}

#[test]
fn counts_that_are_no_counts_are_refused_by_json_too() {
    let mut engine = Engine::<Missions>::new(missions::Config::default(), 0);
    let territory = engine
        .view(Seat::FIRST)
        .board()
        .territories(Seat::FIRST)
        .next()
        .unwrap();
    for count in [
        json!(0),
        json!(-1),
        json!(u32::MAX),
        json!(u64::MAX),
        json!(1.5),
    ] {
        let command =
            from_value(json!({"place": {"territory": territory, "units": {"soldiers": count}}}));
        assert!(command.map_or(true, |command| engine.apply(Seat::FIRST, command).is_err()));
    }
    let command = from_value(json!({"place": {"territory": territory, "units": {"soldiers": 1}}}));
    assert!(engine.apply(Seat::FIRST, command.unwrap()).is_ok());
}

#[test]
fn settings_may_be_left_out_but_not_be_invalid() {
    let config = |rules| {
        from_value::<missions::Config>(json!({"rules": rules})).map_err(|error| error.to_string())
    };
    assert_eq!(config(json!({})), Ok(missions::Config::default()));
    assert_eq!(
        config(json!({"seats": 7})),
        Err("Risk is for 2 to 6 seats, not 7".into())
    );
    assert!(config(json!({"sets": 3})).is_err());
    let fixed_target = json!({"goal": {"hold": {"destroy": {"seat": 2}}}, "fewest_seats": 2, "most_seats": 6, "scaled": true});
    assert!(
        config(json!({"missions": [fixed_target]}))
            .unwrap_err()
            .starts_with("mission card 1")
    );
    let free = json!({"cannon": {"cost": 0, "lowest_roll": 1, "highest_roll": 6, "movement": 1}});
    assert!(from_value::<UnitTable>(free).is_err());
}

#[test]
fn a_round_must_be_one_that_dice_could_give() {
    let side = |rolls: &[(u32, bool)]| {
        Value::from_iter(
            rolls
                .iter()
                .map(|(value, lost)| json!({"unit": "soldier", "value": value, "destroyed": lost})),
        )
    };
    let is_round = |attack, defence| {
        from_value::<Round>(json!({"attack": side(attack), "defence": side(defence)})).is_ok()
    };
    assert!(is_round(&[(6, false), (2, false)], &[(3, true)]));
    assert!(
        !is_round(&[(6, true)], &[(3, false)]) && !is_round(&[(6, false), (2, true)], &[(3, true)])
    );
    assert!(
        !is_round(&[(2, true), (6, false)], &[(3, false)])
            && !is_round(&[(101, false)], &[(3, true)])
    );
    assert!(!is_round(&[], &[(3, false)]) && !is_round(&[(6, false); 4], &[(3, true)]));
    assert!(!is_round(&[(3, false)], &[(0, false)]));
}

#[test]
fn games_and_views_can_go_to_other_threads() {
    let engine = Engine::<Classic>::new(classic::Config::default(), 0);
    let view = engine.view(Seat::FIRST).into_owned();
    assert_eq!(
        std::thread::spawn(move || (view.turn(), engine.game().turn()))
            .join()
            .unwrap(),
        (0, 0)
    );
}

#[test]
fn a_view_reads_back_from_inside_a_tagged_message() {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    #[serde(tag = "type")]
    enum Message<V> {
        State { view: V },
    }
    let classic = played::<Classic>(Classic::config(ring(9), 3), 1, 2);
    goes_round(&Message::State {
        view: classic.view(Seat::SECOND).into_owned(),
    });
    let missions = played::<Missions>(Missions::config(ring(9), 3), 1, 2);
    goes_round(&Message::State {
        view: missions.view(Seat::SECOND).into_owned(),
    });
}

#[test]
fn a_view_whose_heading_is_not_its_position_is_refused() {
    let engine = Engine::<Classic>::new(classic::Config::default(), 0);
    let mut view = to_value(engine.view(Seat::FIRST)).unwrap();
    view["turn"] = json!(5);
    let error = from_value::<classic::View<'_>>(view).unwrap_err();
    assert_eq!(
        error.to_string(),
        "a view has the status and the turn of its position"
    );
}
