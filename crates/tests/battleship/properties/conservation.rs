use std::cell::RefCell;
use std::collections::HashMap;

use battleship_core::classic::{self, Classic};
use battleship_core::shared_sea::{self, SharedSea, ShotResult};
use battleship_core::{Answer, CellSet, Game, Phase, Seat, Viewer};

use crate::support::properties::check;

const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

/// Counts what the generated games meet, so that no property holds just by meeting nothing.
#[derive(Default)]
struct Met(RefCell<HashMap<String, u32>>);

impl Met {
    fn note(&self, what: impl Into<String>) {
        *self.0.borrow_mut().entry(what.into()).or_default() += 1;
    }

    fn assert_often(&self, all: &[&str]) {
        let counts = self.0.borrow();
        assert!(
            all.iter().all(|&what| counts.get(what) >= Some(&3)),
            "{counts:?}"
        );
    }
}

/// Works everything out again from the berths and the cells fired at.
fn assert_classic_fleet_is_whole(game: &Classic, seat: Seat) {
    let (view, rules) = (game.view(seat.into()), game.rules());
    let (berths, chart) = (view.fleet(seat).unwrap(), view.chart(seat).unwrap());
    assert!(view.turn() == 0 || berths.len() == rules.fleet().ships().len());
    let fired = rules.size().cells() - chart.untried() - chart.called().collect();
    let (mut covered, mut sunk) = (CellSet::EMPTY, 0);
    for ((id, ship), berth) in rules.fleet().iter().zip(berths) {
        assert_eq!(berth.cells().len(), usize::from(ship.length()));
        assert!(berth.cells().is_subset(&rules.size().cells()));
        assert!(berth.reach(rules.settings().contact).is_disjoint(&covered));
        assert_eq!(chart.is_sunk(id), berth.cells().is_subset(&fired));
        covered |= berth.cells();
        sunk += usize::from(chart.is_sunk(id));
    }
    assert_eq!(chart.hits(), fired & covered);
    assert_eq!(view.ships_afloat(seat) + sunk, rules.fleet().ships().len());
    assert!(
        view.ships_afloat(seat) > 0
            || game.status().outcome().unwrap().winner() == Some(seat.opponent())
    );
    for sinking in chart.sinkings() {
        let cells = berths[sinking.ship.index()].cells();
        assert!(cells.contains(sinking.cell) && cells.is_subset(&sinking.hits));
    }
}

#[test]
fn classic_ships_are_conserved_and_the_games_reach_sinkings_and_wins() {
    use classic::Event;
    let met = Met::default();
    check(200, classic::strategies::games(), |game| {
        for state in game.states() {
            SEATS
                .into_iter()
                .for_each(|seat| assert_classic_fleet_is_whole(&state, seat));
        }
        for event in game.events() {
            match event {
                Event::ShotFired {
                    answer: Answer::Sunk(_),
                    ..
                } => met.note("sinking"),
                Event::BoardCleared { .. } => met.note("clearing"),
                Event::Resigned { .. } => met.note("resignation"),
                _ => {}
            }
        }
        let rules = game.rules();
        if let Some(loser) = SEATS
            .into_iter()
            .find(|&seat| game.view(seat).ships_afloat(seat) == 0)
        {
            met.note(format!("seat {loser} sunk"));
            met.note(format!("{:?}", rules.settings().fire));
            met.note(format!("{:?}", rules.settings().contact));
        }
    });
    met.assert_often(&[
        "sinking",
        "clearing",
        "resignation",
        "seat 1 sunk",
        "seat 2 sunk",
    ]);
    met.assert_often(&["One", "Again", "Salvo", "Volley", "Allowed", "Forbidden"]);
}

fn assert_ten_ships_share_the_sea(game: &SharedSea) {
    let mut covered = CellSet::EMPTY;
    for seat in SEATS {
        let view = game.view(seat.into());
        let (ships, wrecks) = (view.ships(seat).unwrap(), view.wrecks(seat));
        assert_eq!(game.view(Viewer::Spectator).ships_afloat(seat), ships.len());
        assert!(view.turn() == 0 || (ships | wrecks).len() == shared_sea::SHIPS);
        assert!(view.phase() != Phase::Firing || !ships.is_empty());
        assert!(ships.is_disjoint(&wrecks) && (ships | wrecks).is_disjoint(&covered));
        covered |= ships | wrecks;
    }
    let view = game.view(Viewer::Spectator);
    assert!(covered.is_subset(&shared_sea::SIZE.cells()));
    assert!(
        SEATS
            .iter()
            .all(|&seat| view.misses(seat).is_disjoint(&covered))
    );
}

#[test]
fn shared_sea_ships_are_conserved_and_the_games_reach_every_ending() {
    use shared_sea::Event;
    let met = Met::default();
    check(100, shared_sea::strategies::games(), |game| {
        game.states()
            .for_each(|state| assert_ten_ships_share_the_sea(&state));
        let last = game
            .events()
            .iter()
            .rfind(|event| matches!(event, Event::ShotFired { .. } | Event::Resigned { .. }));
        match last.filter(|_| game.status().is_over()) {
            Some(Event::ShotFired {
                result: ShotResult::EnemyShip,
                ..
            }) => met.note("sunk by the enemy"),
            Some(Event::ShotFired {
                result: ShotResult::OwnShip,
                ..
            }) => met.note("sunk by itself"),
            Some(Event::Resigned { .. }) => met.note("resignation"),
            other => assert_eq!(other, None),
        }
    });
    met.assert_often(&["sunk by the enemy", "sunk by itself", "resignation"]);
}
