//! A client that knows no rule can make every move from the choices, and no other.

use std::ops::ControlFlow;

use animal_trail_core::{Discard, Engine, Hosted, Seat, Seed, Table, Viewer};
use serde_json::{Value, json};

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

fn amounts(choice: &Value) -> impl Iterator<Item = (&str, u64, u64)> {
    let amounts = choice["amounts"].as_array().unwrap().iter();
    amounts.map(|it| {
        (
            it["pointer"].as_str().unwrap(),
            number(&it["most"]),
            number(&it["weight"]),
        )
    })
}

/// Whether a choice promises that this command is accepted.
fn covers(choice: &Value, command: &Value) -> bool {
    let (mut rest, mut total) = (command.clone(), 0);
    for (pointer, most, weight) in amounts(choice) {
        match rest.pointer_mut(pointer) {
            Some(count) if number(count) <= most => {
                total += number(count) * weight;
                *count = choice["command"].pointer(pointer).unwrap().clone();
            }
            _ => return false,
        }
    }
    let range = number(&choice["least"])..=number(&choice["most"]);
    rest == choice["command"] && (amounts(choice).count() == 0 || range.contains(&total))
}

/// The choice's command with each of its amounts at, and next to, the ends of its range.
fn variants(choice: &Value) -> Vec<Value> {
    let least = number(&choice["least"]);
    amounts(choice).fold(
        vec![choice["command"].clone()],
        |commands, (pointer, most, _)| {
            let mut counts = vec![0, 1, least.saturating_sub(1), least, most, most + 1];
            counts.sort_unstable();
            counts.dedup();
            let with = |mut command: Value, count| {
                *command.pointer_mut(pointer).unwrap() = json!(count);
                command
            };
            let each = commands
                .iter()
                .flat_map(|it| counts.iter().map(|count| with(it.clone(), *count)));
            each.collect()
        },
    )
}

pub(crate) fn are_exactly_the_legal_commands<G: Hosted>(moments: &[Engine<G>]) {
    let mut offered = 0;
    for engine in moments {
        let table = Table::from(engine.clone());
        assert_eq!(table.choices(Viewer::Spectator)["choices"], json!([]));
        for seat in Seat::all(engine.game().seat_count()) {
            let choices = table.choices(seat)["choices"].as_array().unwrap().clone();
            assert_eq!(!choices.is_empty(), table.may_act(seat), "{}", table.save());
            offered += choices.len();
            for choice in choices.iter().step_by(choices.len() / 12 + 1) {
                assert!(covers(choice, &choice["command"]), "{choice}");
                let text = engine.parse(choice["text"].as_str().unwrap());
                assert_eq!(json!(text.unwrap()), choice["command"]);
                for command in variants(choice) {
                    let is_accepted = serde_json::from_value(command.clone()).is_ok_and(|it| {
                        let (mut game, mut chance) =
                            (engine.game().clone(), Seed::from(0).chance());
                        game.apply(seat, it, &mut chance, &mut Discard).is_ok()
                    });
                    assert_eq!(
                        is_accepted,
                        covers(choice, &command),
                        "{command} of {choice}\n{}",
                        table.save()
                    );
                }
            }
            let mut listed = 0usize;
            let _ = G::visit_legal_commands(&engine.view(seat), |command| {
                listed += 1;
                if listed < 8 || listed.is_multiple_of(29) {
                    let command = json!(command);
                    let covering = choices.iter().filter(|choice| covers(choice, &command));
                    assert_eq!(covering.count(), 1, "{command}\n{}", table.save());
                }
                if listed < 1000 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            assert!(listed == 1000 || choices.len() <= listed);
        }
    }
    assert!(offered > 50);
}
