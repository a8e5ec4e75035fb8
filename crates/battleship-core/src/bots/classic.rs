//! The built-in opponents. Each plays from a view alone, under any rules.
//!
//! From the weakest to the strongest they are [`random`], [`hunt`], [`density`] and [`exact`].
//! All have chance place their fleets. All but `random` use the names of hits, and [`density`] and
//! [`exact`] call the shots of a volley as a set. [`solo`] measures how many shots a bot needs.

use tabletop_kit::{Bot, Chance, Roster};

use super::density::ClearBerths;
use super::random::Deck;
pub use super::solo::{Shots, SoloError, solo};
use super::{density, exact, hunt, ties};
use crate::classic::{Chart, Classic, Command, FireRule, Rules, View};
use crate::odds::Clues;
use crate::{Cell, CellSet};

/// A built-in bot, made by one of this module's functions.
#[derive(Clone, Debug)]
pub struct Builtin(Kind);

#[derive(Clone, Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "`random` plays millions of games, and must not allocate"
)]
enum Kind {
    Random(Deck),
    Reasoning(Box<Reasoner>),
}

impl Builtin {
    fn reasoning(tactic: Tactic) -> Self {
        Self(Kind::Reasoning(Box::new(Reasoner::new(tactic))))
    }
}

/// Has chance place its fleet, and fires uniformly among the cells that it has not tried.
#[inline]
pub fn random() -> Builtin {
    Builtin(Kind::Random(Deck::EMPTY))
}

/// Hunts at random on diagonals as far apart as the shortest ship afloat is long. After a hit it
/// tries the cells next to it, and then follows the line.
pub fn hunt() -> Builtin {
    Builtin::reasoning(Tactic::Hunt)
}

/// Fires at the likeliest cell by a quick estimate, which counts each ship's berths and shares the
/// hits out among the ships, but lets ships overlap elsewhere.
pub fn density() -> Builtin {
    Builtin::reasoning(Tactic::Density)
}

/// The strongest bot. It counts the layouts exactly where a fixed amount of work allows, and
/// estimates as [`density`] does until then. It values finding a short ship above other hits.
/// Once few layouts are left, it plays its best shots out in every one of them.
pub fn exact() -> Builtin {
    Builtin::reasoning(Tactic::Exact)
}

impl Bot<Classic> for Builtin {
    #[inline(always)]
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        let Some(chart) = view.target() else {
            return deploy(view);
        };
        let cell = match &mut self.0 {
            Kind::Random(deck) => deck.deal(chart, chance),
            Kind::Reasoning(reasoner) => {
                reasoner.aim(view.rules(), chart, view.shots_left(), chance)
            }
        };
        Command::Fire { cell }
    }
}

/// What every bot does when it is not its shot.
#[inline(always)]
fn deploy(view: &View<'_>) -> Command {
    if view.can_place_rest() {
        Command::PlaceRest
    } else if view.next_ship().is_some() {
        Command::Clear
    } else {
        Command::Resign
    }
}

impl Roster for Classic {
    type Bot = Builtin;

    const BOTS: &[(&str, fn() -> Builtin)] = &[
        ("random", random),
        ("hunt", hunt),
        ("density", density),
        ("exact", exact),
    ];
}

#[derive(Clone, Copy, Debug)]
enum Tactic {
    Hunt,
    Density,
    Exact,
}

/// What the bots that read the chart have in common.
#[derive(Clone, Debug)]
struct Reasoner {
    tactic: Tactic,
    /// Of the last board that it fired at. This and the berths only save work.
    clues: Option<Clues>,
    last_shot: Cell,
    clear_berths: ClearBerths,
}

impl Reasoner {
    fn new(tactic: Tactic) -> Self {
        Self {
            tactic,
            clues: None,
            last_shot: Cell::new(0, 0),
            clear_berths: ClearBerths::default(),
        }
    }

    fn aim(
        &mut self,
        rules: &Rules,
        chart: &Chart,
        shots_left: u8,
        chance: &mut dyn Chance,
    ) -> Cell {
        if let Some(clues) = &mut self.clues {
            clues.update(rules, chart, self.last_shot);
        }
        let clues = self.clues.get_or_insert_with(|| Clues::new(rules, chart));
        let (clear_berths, called) = (
            &mut self.clear_berths,
            other_calls(rules, chart, shots_left),
        );
        let mut pick = |cells| ties::first(cells, clues, chance);
        let best = match (self.tactic, called) {
            (Tactic::Density, None) => pick(density::best_cells(clues, clear_berths)),
            (Tactic::Density, Some(called)) => {
                pick(density::best_calls(clues, clear_berths, called))
            }
            (Tactic::Exact, None) => pick(exact::best_cells(clues, clear_berths)),
            (Tactic::Exact, Some(called)) => pick(exact::best_calls(clues, clear_berths, called)),
            (Tactic::Hunt, _) => hunt::best_cells(clues).choose(chance),
        };
        // A view that was read from outside may have a chart that no fleet gives.
        self.last_shot = best
            .or_else(|| clues.untried().iter().next())
            .unwrap_or(self.last_shot);
        self.last_shot
    }
}

/// The shots called so far, if the next is one of a volley of several.
fn other_calls(rules: &Rules, chart: &Chart, shots_left: u8) -> Option<CellSet> {
    let called = (rules.settings().fire == FireRule::Volley).then(|| chart.called().collect());
    called.filter(|called: &CellSet| shots_left > 1 || !called.is_empty())
}
