//! Whole games, played by typed lines alone.

use risk_core::classic::Classic;
use risk_core::kit::talk::{Detail, Reply};
use risk_core::kit::{Catalog, Table};
use risk_core::missions::Missions;
use risk_core::{Seat, Viewer};
use serde_json::{Value, json};

use crate::talk::{ME, has};

pub(crate) fn create(name: &str, settings: Value, players: &str) -> Table {
    let catalog = Catalog::new().with::<Classic>().with::<Missions>();
    let mut table = catalog.create(name, settings, 5).unwrap();
    table.set_players(players).unwrap();
    table
}

/// Plays to the end. Each person types what `hint` says, but in lower case and with no quotes, and
/// that must be the move that the bot would make. Gives all that seat 1 was sent.
pub(crate) fn play(mut table: Table) -> String {
    let mut sent = table.introduction().to_string();
    for _ in 0..20_000 {
        table.play_bots().unwrap();
        sent += &table.report(ME, Detail::Summary).to_string();
        let Some(seat) = table.status().seat() else {
            return sent;
        };
        let Ok(Reply::Answered(hint)) = table.hear(seat, "hint") else {
            panic!("no hint");
        };
        let hint = hint.to_string();
        let command = hint.split_once(": ").unwrap().1.trim();
        let mut by_bot = table.clone();
        by_bot.hear(seat, "auto").unwrap();
        by_bot.play_next().unwrap();
        let line = command
            .replace("\" \"", ", ")
            .replace('"', "")
            .to_lowercase();
        assert_eq!(table.hear(seat, &line), Ok(Reply::Moved), "{line}");
        assert_eq!(table.view(seat), by_bot.view(seat), "{line}");
    }
    panic!("the game did not end");
}

#[test]
fn a_person_plays_missions_to_the_end() {
    let sent = play(create(
        "risk/missions",
        json!({"seats": 3}),
        "human,rush,random",
    ));
    has(&sent, "Seat 2 (rush), turn 2: placed");
    has(&sent, "Seat 3's mission:");
    assert!(
        sent.ends_with("win!\n") || sent.ends_with("wins.\n"),
        "{sent}"
    );
}

#[test]
fn two_people_play_classic_from_the_draft_to_the_end() {
    // A game of two seats can end before anybody has a set.
    let sent = play(create(
        "risk/classic",
        json!({"deal": "draft", "seats": 3}),
        "human,human,rush",
    ));
    has(&sent, "Seat 1, name a free territory to claim");
    has(&sent, " traded ");
    assert!(sent.contains("Seat 1 added") && !sent.contains("Seat 2 added"));
}

#[test]
fn a_summary_adds_up_the_events_of_a_turn() {
    let mut table = create("risk/classic", json!({}), "rush,rush");
    while table.turn() < 2 {
        table.play_next().unwrap();
    }
    let events = table.events(Viewer::Spectator, 0);
    let count = |kind: &str| events.iter().filter(|it| it.get(kind).is_some()).count();
    let (rounds, captures) = (count("fought"), count("captured"));
    assert!(rounds > 1 && captures > 0);

    let full = table
        .clone()
        .news(Seat::SECOND, Detail::Full)
        .unwrap()
        .to_string();
    assert_eq!(full.matches(" against ").count(), rounds);
    assert_eq!(full.matches(" captured ").count(), captures);
    let summary = table
        .news(Seat::SECOND, Detail::Summary)
        .unwrap()
        .to_string();
    let turn = summary
        .lines()
        .find(|line| line.starts_with("Seat 1 (rush), turn 1:"))
        .unwrap();
    has(turn, &format!(" in {rounds} rounds; took "));
    has(turn, " from you");
}
