//! How costs grow with the map: each piece of work on a grid of 100 territories and on one of 1,000.
//! An argument picks the rows whose names contain it.
//!
//! Work that is linear in the map has a ratio of about 10, and work that ignores it about 1. The two
//! sizes are timed in turn, so that the ratio holds on a machine whose speed drifts.

use std::hint::black_box;

use benches::{Job, is_picked, seconds_per_unit};
use risk_core::classic::Classic;
use risk_core::{Catalog, Seat, Table, Viewer};
use serde_json::{Value, json};

const SIZES: [usize; 2] = [100, 1000];
const TURNS: usize = 7;
const SECONDS_PER_TURN: f64 = 0.05;

/// Sets a piece of work up on so many territories.
type Prepare = fn(usize) -> Job;

const ROWS: [(&str, Prepare); 5] = [
    ("A first update, with chain fortifying", first_update),
    ("An update when nothing is new", idle_update),
    ("Asking whether anything is new, by `cursor`", cursor),
    ("An HTML replay of three turns, for each move", replay),
    ("A picture of a map without coordinates", picture),
];

fn main() {
    println!("| Work | 100 territories | 1,000 | Ratio |\n|---|---:|---:|---:|");
    for (name, prepare) in ROWS.into_iter().filter(|(name, _)| is_picked(name)) {
        let mut jobs = SIZES.map(prepare);
        let mut turns = Vec::from_iter((0..TURNS).map(|_| jobs.each_mut().map(microseconds)));
        turns.sort_by(|a, b| (a[1] / a[0]).total_cmp(&(b[1] / b[0])));
        let [small, large] = turns[TURNS / 2];
        let ratio = large / small;
        println!("| {name} | {small:.1} µs | {large:.1} µs | {ratio:.1} |");
    }
}

/// The time of one unit, after a round that warms up and tells how many rounds fill a turn.
fn microseconds(job: &mut Job) -> f64 {
    let start = std::time::Instant::now();
    job(1);
    let rounds = (SECONDS_PER_TURN / start.elapsed().as_secs_f64()).clamp(1.0, 1e6);
    1e6 * seconds_per_unit(job, rounds as u64)
}

/// A job whose every round comes to so many units.
fn job<T>(units: usize, work: impl Fn() -> T + 'static) -> Job {
    Box::new(move |rounds| {
        for _ in 0..rounds {
            black_box(work());
        }
        rounds * units as u64
    })
}

fn first_update(territories: usize) -> Job {
    let table = with_a_long_chain(territories);
    job(1, move || table.update(Seat::FIRST, ""))
}

fn idle_update(territories: usize) -> Job {
    let table = with_a_long_chain(territories);
    let cursor = table.cursor(Seat::FIRST);
    job(1, move || table.update(Seat::FIRST, &cursor))
}

fn cursor(territories: usize) -> Job {
    let table = after_three_turns(territories);
    job(1, move || table.cursor(Seat::FIRST))
}

fn replay(territories: usize) -> Job {
    let table = after_three_turns(territories);
    job(table.move_count(), move || {
        table.replay_html(Viewer::Spectator)
    })
}

fn picture(territories: usize) -> Job {
    let table = with_a_long_chain(territories);
    job(1, move || table.picture(Viewer::Spectator))
}

fn after_three_turns(territories: usize) -> Table {
    let mut table = create(json!({"map": grid(territories), "seats": 2}));
    table.set_players("rush,rush").expect("there are two seats");
    while table.turn() <= 3 && table.play_next().expect("the bot keeps to the rules") {}
    table
}

/// Seat 1 is free to attack or fortify, and holds four fifths of the grid in one piece.
fn with_a_long_chain(territories: usize) -> Table {
    let owner = |at| if at < territories * 4 / 5 { 1 } else { 2 };
    let holdings = (0..territories).map(|at| json!({"owner": owner(at), "units": 3}));
    create(json!({
        "rules": {"map": grid(territories), "seats": 2, "fortifying": "chain"},
        "position": {
            "phase": "attack",
            "board": {
                "territories": Vec::from_iter(holdings),
                "reserves": [0, 0],
                "standings": ["playing", "playing"],
                "status": {"turn": 1},
                "turn": 1,
            },
            "has_captured": false,
            "has_had_card_bonus": false,
            "sets_traded": 0,
            "traded": [],
            "hands": [[], []],
        },
    }))
}

/// A map that is about square, in regions of ten, and has no coordinates.
fn grid(territories: usize) -> Value {
    let width = territories.isqrt();
    let territory = |at: usize| {
        let neighbours = [
            at.checked_sub(width),
            Some(at + width),
            (!at.is_multiple_of(width)).then(|| at - 1),
            (!(at + 1).is_multiple_of(width)).then_some(at + 1),
        ];
        let neighbours = neighbours.into_iter().flatten();
        let neighbours = Vec::from_iter(neighbours.filter(|&it| it < territories));
        json!({"name": format!("Land {at}"), "region": at / 10, "neighbours": neighbours})
    };
    let region = |at| json!({"name": format!("Region {at}"), "bonus": 3});
    json!({
        "regions": Vec::from_iter((0..territories.div_ceil(10)).map(region)),
        "territories": Vec::from_iter((0..territories).map(territory)),
    })
}

fn create(settings: Value) -> Table {
    let table = Catalog::new().with::<Classic>().create("risk", settings, 1);
    table.expect("the settings make a game")
}
