//! What a page that knows no rule is given: kinds of move, notes, cards, highlights and hints.

use animal_trail_core::{Engine, Hosted, Seat, Table, TableError};
use serde_json::{Value, json};

use crate::catalog;

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

/// Each table that waits for a move, with the seat that is to make it.
fn tables<G: Hosted>(moments: &[Engine<G>]) -> impl Iterator<Item = (Table, Seat)> {
    moments
        .iter()
        .filter_map(|it| Some((it.clone().into(), it.status().seat()?)))
}

pub(crate) fn have_words_for_every_choice<G: Hosted>(moments: &[Engine<G>]) {
    for (table, seat) in tables(moments) {
        let offered = table.choices(seat);
        for choice in items(&offered["choices"]) {
            let kind = &offered["kinds"][choice["kind"].as_str().unwrap()];
            assert!(
                kind["label"]
                    .as_str()
                    .unwrap()
                    .starts_with(char::is_uppercase)
            );
            for amount in items(&choice["amounts"]) {
                assert!(
                    items(&kind["amounts"])
                        .iter()
                        .any(|it| it["name"] == amount["name"]),
                    "{kind}"
                );
            }
            assert!(
                items(&choice["cards"])
                    .iter()
                    .all(|it| items(&offered["hand"]).contains(it))
            );
            if choice["kind"] == "fortify" {
                assert_eq!(
                    kind["warning"] == "Fortifying ends your turn.",
                    choice["ends_turn"]
                );
            }
        }
    }
}

pub(crate) fn mark_only_places_of_the_picture<G: Hosted>(moments: &[Engine<G>]) {
    let mut marked = 0;
    for (table, seat) in tables(moments) {
        let (update, picture) = (
            table.update_latest(seat, "", 20),
            table.picture(seat).unwrap(),
        );
        assert_eq!(
            items(&update["highlights"]).len(),
            items(&update["events"]).len()
        );
        for place in items(&update["highlights"])
            .iter()
            .flat_map(|it| items(&it["places"]))
        {
            assert!(picture.contains(&format!(" id={place}")), "{place}");
            marked += 1;
        }
    }
    assert!(marked > 0);
}

pub(crate) fn get_hints_among_the_choices<G: Hosted>(moments: &[Engine<G>]) {
    for (mut table, seat) in tables(moments).step_by(5) {
        let (hint, offered) = (table.hint(seat).unwrap(), table.choices(seat));
        let is_like = |choice: &Value| {
            ["kind", "source", "target", "label"]
                .iter()
                .all(|&key| choice[key] == hint[key])
        };
        // A bot may name the cards of a set in an order of its own.
        assert!(
            items(&offered["choices"]).iter().any(is_like) || items(&hint["cards"]).len() == 3,
            "{hint}"
        );
        table.send(seat, hint["command"].clone()).unwrap();
    }
}

/// Plays seat 1 by its hints, against `random`, until it is offered a choice that `is_wanted`.
fn first_choice(name: &str, is_wanted: impl Fn(&Value) -> bool) -> (Table, Value) {
    let mut table = catalog().create(name, json!({}), 7).unwrap();
    table.set_players("human,random").unwrap();
    loop {
        table.play_bots().unwrap();
        if let Some(choice) = items(&table.choices(Seat::FIRST)["choices"])
            .iter()
            .find(|it| is_wanted(it))
        {
            return (table, choice.clone());
        }
        let hint = table.hint(Seat::FIRST).unwrap();
        table.send(Seat::FIRST, hint["command"].clone()).unwrap();
    }
}

#[test]
fn a_battle_is_highlighted_with_its_places_its_units_and_its_losses() {
    let (mut table, attack) = first_choice("risk/missions", |it| it["kind"] == "attack");
    let cursor = table.cursor(Seat::SECOND);
    table.send(Seat::FIRST, attack["command"].clone()).unwrap();
    let update = table.update(Seat::SECOND, &cursor);
    let round = &update["events"][0]["fought"]["round"];
    let dice = [(1, "attack"), (2, "defence")].into_iter().flat_map(|(seat, side)| {
        let die = move |it: &Value| json!({"seat": seat, "value": it["value"], "unit": it["unit"], "is_lost": it["destroyed"]});
        items(&round[side]).iter().map(die)
    });
    let places = ["source", "target"].map(|it| format!("territory-{}", attack[it]));
    assert_eq!(
        update["highlights"][0],
        json!({"places": places, "dice": Value::from_iter(dice)})
    );
    assert_eq!(
        table.hint(Seat::SECOND),
        Err(TableError::NotAwaited { seat: Seat::SECOND })
    );
}

#[test]
fn a_note_says_that_units_have_no_moves_left() {
    let note = |choice: &Value| choice["note"].as_str().unwrap_or_default().to_owned();
    let (_, choice) = first_choice("risk/missions", |it| note(it).contains("0 moves left for"));
    assert!(note(&choice).starts_with("In "), "{choice}");
}

#[test]
fn only_a_shot_at_ones_own_ship_has_a_note() {
    let (table, _) = first_choice("battleship/shared-sea", |it| it["kind"] == "fire");
    for choice in items(&table.choices(Seat::FIRST)["choices"]) {
        let mut after = table.clone();
        after.send(Seat::FIRST, choice["command"].clone()).unwrap();
        let events = after.events(Seat::FIRST, table.events(Seat::FIRST, 0).len());
        assert_eq!(
            events[0]["shot_fired"]["result"] == "own_ship",
            choice["note"].is_string()
        );
    }
}
