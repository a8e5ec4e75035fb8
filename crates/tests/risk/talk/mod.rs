//! Playing by typed lines, through a `Table`.

mod boards;
mod cards;
mod chinese;
mod fog;
mod games;
mod hostile;
mod lines;
mod names;
mod odds;
mod rules;
mod settings;

use risk_core::classic::{self, Card, Classic};
use risk_core::kit::Table;
use risk_core::kit::talk::{Detail, Reply};
use risk_core::missions::{self, Mission, Missions};
use risk_core::{Army, Engine, Map, Seat};

use crate::support::at;

const ME: Seat = Seat::FIRST;

/// Seat 1 holds North America's west and Siam, and seat 2 the rest.
fn missions_position() -> missions::Position {
    missions::Position::new()
        .hold_all(
            Seat::SECOND,
            Map::classic().territories(),
            Army::soldiers(2),
        )
        .hold(ME, at("Alaska"), Army::new(8, 2, 1))
        .hold(ME, at("Northwest Territory"), Army::soldiers(1))
        .hold(ME, at("Alberta"), Army::soldiers(4))
        .hold(ME, at("Siam"), Army::soldiers(20_000))
        .mission(ME, Mission::Territories { territories: 30 })
        .mission(Seat::SECOND, Mission::Territories { territories: 41 })
}

fn missions_table(position: missions::Position) -> Table {
    let config = missions::Config::default().with_position(position).unwrap();
    Engine::<Missions>::new(config, 3).into()
}

fn missions_placing() -> Table {
    let position = missions_position().phase(missions::Phase::Reinforce);
    missions_table(position.reserve(ME, 20))
}

fn missions_attacking() -> Table {
    missions_table(missions_position().phase(missions::Phase::Attack))
}

/// Seat 1 holds Egypt and Congo with these cards, and seat 2 the rest.
fn classic_position(hand: &[&str]) -> classic::Position {
    let map = Map::classic();
    let card = |name: &&str| map.territory(name).map_or(Card::Wild, Card::Territory);
    classic::Position::new()
        .hold_all(Seat::SECOND, map.territories(), 2)
        .hold_all(ME, ["Egypt", "Congo"].map(at), 30)
        .hand(ME, hand.iter().map(card))
}

fn classic_table(position: classic::Position) -> Table {
    let config = classic::Config::default().with_position(position).unwrap();
    Engine::<Classic>::new(config, 3).into()
}

fn classic_attacking() -> Table {
    classic_table(classic_position(&[]).phase(classic::Phase::Attack))
}

/// A ring of territories with these names.
fn ring(names: &[&str]) -> Map {
    let mut map = Map::builder().region("Ring", 1);
    for (name, next) in names.iter().zip(names.iter().cycle().skip(1)) {
        map = map.territory(*name, "Ring").border(*name, *next);
    }
    map.build().unwrap()
}

/// A game of `classic` on a map of your own, of which seat 1 holds every other territory.
fn custom_table(map: Map, phase: classic::Phase, reserve: u32) -> Table {
    let position = classic::Position::new()
        .hold_all(Seat::SECOND, map.territories(), 2)
        .hold_all(ME, map.territories().step_by(2), 9);
    let config = classic::Config::builder().map(map).build().unwrap();
    let config = config.with_position(position.phase(phase).reserve(ME, reserve));
    Engine::<Classic>::new(config.unwrap(), 3).into()
}

/// Types a line for seat 1, and gives the answer or the news.
#[track_caller]
fn say(table: &mut Table, line: &str) -> String {
    match table.hear(ME, line) {
        Ok(Reply::Answered(page)) => page.to_string(),
        Ok(Reply::Moved) => table.report(ME, Detail::Full).to_string(),
        Err(error) => panic!("{line}: {error}"),
    }
}

/// Asserts that a line does just what a command in the strict notation does.
#[track_caller]
fn means(table: &Table, line: &str, command: &str) {
    let (mut typed, mut sent) = (table.clone(), table.clone());
    say(&mut typed, line);
    sent.send_text(ME, command).unwrap();
    assert_eq!(typed.record(), sent.record(), "{line}");
}

#[track_caller]
fn is_refused(table: &Table, line: &str, reason: &str) {
    let mut after = table.clone();
    let error = after.hear(ME, line).expect_err(line).to_string();
    assert!(error.contains(reason), "{line}: {error}");
    assert_eq!(after.save(), table.save());
}

#[track_caller]
fn has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
