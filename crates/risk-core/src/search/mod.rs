//! What a search needs of each rule set. Both take the outcomes of a round from its counted odds.

mod classic;
mod missions;

use std::cell::RefCell;

use tabletop_kit::search::{after_draws, every_draw};
use tabletop_kit::{Game, OutcomesError, Seat};

use crate::odds::RoundOdds;
use crate::unit_table::MOST_ATTACKERS;
use crate::{Army, Error, Unit, UnitTable};

type Listed<G> = Result<Vec<(G, f64)>, OutcomesError<Error>>;

thread_local! {
    /// Counting a round takes hundreds of times as long as playing it, and a search meets the same
    /// few again and again. So each thread keeps those of the last table that it used.
    static COUNTED: RefCell<Counted> = const {
        RefCell::new(Counted { table: UnitTable::STANDARD, rounds: Vec::new() })
    };
}

struct Counted {
    table: UnitTable,
    /// By the [`code`] of the squad and the defenders.
    rounds: Vec<(u32, RoundOdds)>,
}

/// The outcomes of a command that, if it is accepted, has a squad fight one round with a garrison.
fn outcomes_of_round<G: Game<Error = Error>>(
    game: &G,
    (seat, command): (Seat, G::Command),
    table: &UnitTable,
    (squad, garrison): (Army, Army),
) -> Listed<G> {
    if !(1..=MOST_ATTACKERS).contains(&squad.total()) || garrison.is_empty() {
        return every_draw(game, seat, command);
    }
    COUNTED.with_borrow_mut(|counted| {
        let ways = counted
            .odds(table, squad, table.defenders(garrison))
            .outcomes();
        let mut outcomes = Vec::with_capacity(ways.len());
        for way in ways {
            let next = after_draws(game, seat, command, way.draws())?;
            outcomes.push((next, way.probability()));
        }
        Ok(outcomes)
    })
}

impl Counted {
    fn odds(&mut self, table: &UnitTable, squad: Army, defenders: Army) -> &RoundOdds {
        if self.table != *table {
            self.table = table.clone();
            self.rounds.clear();
        }
        let code = code([squad, defenders]);
        let found = self.rounds.binary_search_by_key(&code, |&(code, _)| code);
        let place = found.unwrap_or_else(|place| {
            let odds = RoundOdds::count(table, squad, defenders);
            self.rounds.insert(place, (code, odds));
            place
        });
        &self.rounds[place].1
    }
}

/// One number for two sides of at most three units.
fn code(sides: [Army; 2]) -> u32 {
    let counts = sides.map(|side| Unit::ALL.map(|unit| side.count(unit)));
    (counts.as_flattened().iter()).fold(0, |code, count| 4 * code + count)
}
