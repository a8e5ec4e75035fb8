//! What loading a record costs in memory.

use allocation_counter::measure;
use risk_core::classic::{Classic, Command, Config, bots};
use risk_core::{Catalog, Engine, Limits};

/// The record of a game in which each seat only places its armies and ends its turn.
fn quiet_game(turns: usize) -> String {
    let mut engine = Engine::<Classic>::new(Config::builder().seats(2).build().unwrap(), 1);
    let set_up = Limits::default().with_turns(0);
    engine
        .play(&mut [bots::rush(), bots::rush()], set_up)
        .unwrap();
    for _ in 0..turns {
        let seat = engine.status().seat().unwrap();
        let view = engine.view(seat);
        let territory = view.board().territories(seat).next().unwrap();
        let armies = view.board().reserve(seat);
        engine
            .apply(seat, Command::Place { territory, armies })
            .unwrap();
        engine.apply(seat, Command::EndTurn).unwrap();
    }
    engine.record().to_string()
}

#[test]
fn loading_holds_neither_the_file_nor_a_second_record_beside_the_table() {
    let (catalog, text) = (Catalog::new().with::<Classic>(), quiet_game(4_000));
    let mut table = None;
    let loading = measure(|| table = catalog.load(text.clone()).ok());
    let table = table.unwrap();
    let events = table.engine::<Classic>().unwrap().events();
    // The counter has a list's last two sizes at once while it grows.
    let growing = size_of_val(&events[0]) * events.len().next_power_of_two() / 2;
    let allowed = loading.bytes_current as usize + growing + text.len() / 4;
    assert!(loading.bytes_max as usize <= allowed, "{loading:?}");
}
