//! All that a table sends a viewer is the same in every world that the viewer cannot tell apart.

use animal_trail_core::laws::Lawful;
use animal_trail_core::talk::Detail;
use animal_trail_core::{Engine, Hosted, Seed, Table, Viewer};
use serde_json::json;

use crate::samples;

const QUESTIONS: [&str; 7] = [
    "board", "rules", "help", "cards", "look", "undo", "nonsense",
];

/// All that a viewer can get from a table without moving.
fn shown(table: &mut Table, viewer: Viewer) -> String {
    let mut shown = format!(
        "{}{}{}",
        table.view(viewer),
        table.choices(viewer),
        table.board(viewer)
    );
    shown += &format!("{}{}", table.standing(viewer), table.results(viewer));
    shown += &table.update_latest(viewer, "", 0)["prompt"].to_string();
    if let Some(seat) = viewer.seat() {
        shown += &format!("{:?}", table.prompt(seat));
        for question in QUESTIONS {
            shown += &format!("{:?}", table.hear(seat, question));
        }
    }
    shown
}

pub(crate) fn stay_hidden<G: Lawful + Hosted>(moments: &[Engine<G>]) {
    let (mut chance, commands) = (Seed::from(1).chance(), samples(G::commands(), 6));
    let mut compared = 0;
    for (number, engine) in moments.iter().enumerate() {
        let others = Viewer::all(engine.game().seat_count())
            .cycle()
            .skip(number)
            .take(1);
        for viewer in others.chain(engine.status().seat().map(Viewer::Seat)) {
            let Ok(world) = G::sample_world(&engine.view(viewer), &mut chance) else {
                continue;
            };
            let table = |game: &G| Table::from(Engine::<G>::new(game.as_config().unwrap(), 1));
            let mut tables = [table(engine.game()), table(&world)];
            let [real, sampled] = tables.each_mut().map(|table| shown(table, viewer));
            assert_eq!(real, sampled);
            compared += 1;

            let Some(seat) = viewer.seat() else { continue };
            let offered = tables[0].choices(seat)["choices"][0]["command"].clone();
            for command in commands.iter().map(|it| json!(it)).chain([offered]) {
                let [real, sampled] = tables.clone().map(|mut table| {
                    table.news(seat, Detail::Full);
                    let since = table.events(seat, 0).len();
                    let sent = table.send(seat, command.clone());
                    let seen = (table.events(seat, since), table.view(seat));
                    (sent, seen, table.report(seat, Detail::Summary))
                });
                assert_eq!(real.0, sampled.0);
                // A move may reveal something, but the summary tells no more than its events do.
                assert!(
                    real.1 != sampled.1 || real.2 == sampled.2,
                    "{}{}",
                    real.2,
                    sampled.2
                );
            }
        }
    }
    assert!(compared >= moments.len());
}
