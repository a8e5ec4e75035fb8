//! What a server pays for a request, early and late in a game.

use battleship_core::classic::Classic as Battleship;
use risk_core::classic::Classic;
use risk_core::missions::Missions;
use tabletop_kit::{Catalog, Engine, Hosted, Seat, Table};

use crate::bare::ROUND;
use crate::rule_sets::{RuleSet, played};
use crate::{Job, Work, each};

/// A game is cut into so many parts of as many moves.
const PARTS: usize = 10;

pub(crate) fn work() -> Vec<Work> {
    [rows::<Battleship>(), rows::<Classic>(), rows::<Missions>()].concat()
}

fn rows<G: RuleSet + Hosted>() -> [Work; 6] {
    const EARLY: usize = 1;
    const LATE: usize = PARTS - 2;

    let row = |what, prepare| Work::new(format!("{}, {what}", G::NAME), ROUND, prepare);
    [
        row("loading a table, early", || load::<G>(EARLY)),
        row("loading a table, late", || load::<G>(LATE)),
        row("sending a command, early", || send::<G>(EARLY)),
        row("sending a command, late", || send::<G>(LATE)),
        row("an update, early", || update::<G>(EARLY)),
        row("an update, late", || update::<G>(LATE)),
    ]
}

fn load<G: RuleSet + Hosted>(part: usize) -> Job {
    let (catalog, saved) = (Catalog::new().with::<G>(), part_of::<G>(part).0.save());
    each(move |_| catalog.load(&saved).expect("a saved table loads"))
}

/// Each round copies the table, and sends it all the commands of the part.
fn send<G: RuleSet + Hosted>(part: usize) -> Job {
    let (start, commands) = part_of::<G>(part);
    Box::new(move |rounds| {
        for _ in 0..rounds {
            let mut table = start.clone();
            commands.iter().for_each(|next| accept(&mut table, next));
        }
        rounds * commands.len() as u64
    })
}

/// The text that a seat is sent after its own command, for each command of the part in turn.
fn update<G: RuleSet + Hosted>(part: usize) -> Job {
    let (mut table, commands) = part_of::<G>(part);
    let after = Vec::from_iter(commands.iter().map(|next @ &(seat, _)| {
        let cursor = table.cursor(seat);
        accept(&mut table, next);
        (table.clone(), seat, cursor)
    }));
    each(move |round| {
        let (table, seat, cursor) = &after[round as usize % after.len()];
        table.update(*seat, cursor).to_string()
    })
}

fn accept(table: &mut Table, (seat, command): &(Seat, String)) {
    let command = serde_json::from_str(command).expect("it was written as JSON");
    table.send(*seat, command).expect("the command was played");
}

/// The table at the start of one part of a game, counted from 0, and that part's commands as JSON.
fn part_of<G: RuleSet + Hosted>(part: usize) -> (Table, Vec<(Seat, String)>) {
    let engine = played::<G>(G::config(), 1, 200);
    let (record, moves) = (engine.record(), engine.record().moves());
    let [start, end] = [part, part + 1].map(|part| moves.len() * part / PARTS);
    let commands = moves[start..end].iter().map(|next| {
        let command = serde_json::to_string(&next.command());
        (next.seat(), command.expect("a command has JSON"))
    });
    let table = Engine::replay(&record.prefix(start)).into();
    (table, commands.collect())
}
