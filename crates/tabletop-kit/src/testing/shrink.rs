//! Making a failing game simpler: first its config, then its moves.
//!
//! Each shrinker proposes candidates. One that still fails is handed back with `accept`, and any
//! other is forgotten.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use proptest::strategy::ValueTree;

use super::lawful::Lawful;
use super::step::{Draw, Effect, Step};
use super::trace::{Trace, catch_panic};
use super::walk::Plan;
use crate::{Chance, Seed};

/// Each config that is tried costs a whole game.
const MOST_CONFIGS: u32 = 64;
/// How many seeds are played in search of one with which some moves end as they did.
const SEEDS_PLAYED: u64 = 256;
/// A seed with the very same draws is sought only if about one in so many has them: the long
/// odds for a cut that is tried once, and the short for one that is tried at every place.
const LONG_ODDS: u64 = 1 << 15;
const SHORT_ODDS: u64 = 1 << 8;
/// Moves are dropped from the middle only of a trace as short as this.
const SHORT_TRACE: usize = 32;

/// Proposes the simpler configs that their own strategy offers, so none is outside it.
pub(super) struct ConfigShrinker<C> {
    tree: Box<dyn ValueTree<Value = C>>,
    simplest: C,
    tries: u32,
    /// Whether the tree stands at a config that fails.
    fails: bool,
}

impl<C: Clone + PartialEq + std::fmt::Debug> ConfigShrinker<C> {
    pub(super) fn new(tree: Box<dyn ValueTree<Value = C>>, tries: u32) -> Self {
        Self {
            simplest: tree.current(),
            tree,
            tries: tries.min(MOST_CONFIGS),
            fails: true,
        }
    }

    pub(super) fn simplest(&self) -> C {
        self.simplest.clone()
    }

    pub(super) fn propose(&mut self) -> Option<C> {
        while self.tries > 0 {
            let moved = if self.fails {
                self.tree.simplify()
            } else {
                self.tree.complicate()
            };
            if !moved {
                break;
            }
            let config = self.tree.current();
            self.fails = config == self.simplest;
            if !self.fails {
                self.tries -= 1;
                return Some(config);
            }
        }
        self.tries = 0;
        None
    }

    pub(super) fn accept(&mut self) {
        (self.simplest, self.fails) = (self.tree.current(), true);
    }
}

/// Proposes shorter traces.
pub(super) struct MoveShrinker<G: Lawful> {
    plan: Plan<G>,
    failing: Trace<G>,
    lead_in: Option<Trace<G>>,
    /// What is left to try on `failing`.
    cuts: VecDeque<Cut>,
    /// No prefix shorter than this is thought to fail.
    shortest: usize,
    last_cut: Option<Cut>,
}

#[derive(Clone, Copy, Debug)]
enum Cut {
    /// Keep so many of the first moves.
    Prefix(usize),
    /// The trace fails from its very start, so go back to the play that led there.
    LeadIn,
    /// Keep so many of the last moves, and start from the position before them.
    Suffix(usize, Luck),
    /// Leave out so many moves, from this one on.
    Without(usize, usize),
}

/// A record holds a seed and no dice. So moves cut from their game need a new seed that serves.
#[derive(Clone, Copy, Debug)]
enum Luck {
    SameEnd,
    SameDraws,
    SameKindOfEnd,
    /// The moves are given up too, for the guide's.
    Fresh(u64),
}

impl<G: Lawful> MoveShrinker<G> {
    pub(super) fn new(plan: Plan<G>, failing: Trace<G>, lead_in: Option<Trace<G>>) -> Self {
        let mut shrinker = Self {
            plan,
            failing: failing.clone(),
            lead_in,
            cuts: VecDeque::new(),
            shortest: 0,
            last_cut: None,
        };
        shrinker.accept(failing);
        shrinker
    }

    pub(super) fn accept(&mut self, trace: Trace<G>) {
        let moves = trace.moves.len();
        self.failing = trace;
        self.cuts.clear();
        if let Some(Cut::Prefix(_)) = self.last_cut.take() {
            self.halve();
        } else {
            // Often the trace ends at its failure already, which one try shows.
            self.shortest = 0;
            self.cuts.extend(moves.checked_sub(1).map(Cut::Prefix));
        }
        if moves == 0 {
            self.cuts.push_back(Cut::LeadIn);
        }
        let lengths = std::iter::successors(Some(1), |kept| Some(kept + 1.max(kept / 2)));
        for kept in lengths.take_while(|&kept| kept < moves) {
            let same = [Luck::SameEnd, Luck::SameDraws, Luck::SameKindOfEnd];
            let lucks = same.into_iter().chain((0..2).map(Luck::Fresh));
            self.cuts.extend(lucks.map(|luck| Cut::Suffix(kept, luck)));
        }
        if moves <= SHORT_TRACE {
            // One move often cannot go without its neighbours, such as the rest of a turn.
            for count in [8, 4, 3, 2, 1] {
                let earlier = (0..moves.saturating_sub(count)).rev();
                self.cuts
                    .extend(earlier.map(|from| Cut::Without(count, from)));
            }
        }
    }

    pub(super) fn propose(&mut self) -> Option<Trace<G>> {
        if let Some(Cut::Prefix(passed)) = self.last_cut {
            self.shortest = passed + 1;
            self.halve();
        }
        loop {
            self.last_cut = self.cuts.pop_front();
            let cut = self.last_cut?;
            if let Ok(Some(trace)) = catch_panic(|| self.make(cut)) {
                return Some(trace);
            }
        }
    }

    /// Goes on with the search for the first move after which the trace fails.
    fn halve(&mut self) {
        let moves = self.failing.moves.len();
        if self.shortest < moves {
            let middle = self.shortest.midpoint(moves);
            self.cuts.push_front(Cut::Prefix(middle));
        }
    }

    fn make(&mut self, cut: Cut) -> Option<Trace<G>> {
        match cut {
            Cut::Prefix(moves) => Some(self.failing.prefix(moves)),
            Cut::LeadIn => self.lead_in.take(),
            Cut::Suffix(kept, luck) => self.suffix(kept, luck),
            Cut::Without(count, from) => self.without(from..from + count),
        }
    }

    /// The trace less some moves, with a seed that gives the others their draws if one is near.
    fn without(&self, dropped: Range<usize>) -> Option<Trace<G>> {
        let (ending, draws) = Ending::of(&self.failing, |index| !dropped.contains(&index));
        let mut trace = self.failing.clone();
        trace.moves.drain(dropped);
        if let Some(seed) = seed_that_draws(&draws, SHORT_ODDS) {
            trace.config = self.position_after(0)?;
            trace.seed = seed;
        }
        // A command that was wrongly refused may be rightly refused after other moves.
        let is_played = |ending: &Ending<G>| matches!(ending, Ending::Played(..));
        (is_played(&ending) && is_played(&Ending::of(&trace, |_| false).0)).then_some(trace)
    }

    fn position_after(&self, moves: usize) -> Option<G::Config> {
        self.failing.prefix(moves).engine().game().as_config().ok()
    }

    fn suffix(&self, kept: usize, luck: Luck) -> Option<Trace<G>> {
        let cut = self.failing.moves.len() - kept;
        let config = self.position_after(cut)?;
        let (ending, draws) = Ending::of(&self.failing, |index| index >= cut);
        let end_of = |trace: &Trace<G>| Ending::of(trace, |_| false).0;
        let moves = self.failing.moves[cut..].to_vec();
        let seeded = |seed| Trace {
            config: config.clone(),
            seed,
            moves: moves.clone(),
        };
        let mut traces = (0..SEEDS_PLAYED).map(seeded);
        match luck {
            Luck::Fresh(seed) => {
                let walk = self.plan.play_on(&config, kept, seed);
                walk.fault.is_none().then_some(walk.trace)
            }
            Luck::SameEnd if draws.is_empty() => {
                traces.next().filter(|trace| end_of(trace) == ending)
            }
            Luck::SameEnd => traces.find(|trace| end_of(trace) == ending),
            _ if draws.is_empty() => None,
            Luck::SameDraws => {
                let trace = seeded(seed_that_draws(&draws, LONG_ODDS)?);
                end_of(&trace).is_like(&ending).then_some(trace)
            }
            Luck::SameKindOfEnd => traces.find(|trace| end_of(trace).is_like(&ending)),
        }
    }
}

fn seed_that_draws(draws: &[Draw], longest_odds: u64) -> Option<u64> {
    let bounds = draws.iter().map(|draw| u64::from(draw.below));
    let odds = Some(bounds.fold(1, u64::saturating_mul)).filter(|&odds| odds <= longest_odds)?;
    (0..8 * odds).find(|&seed| {
        let mut chance = Seed::from(seed).chance();
        let mut draws = draws.iter();
        draws.all(|draw| chance.below(draw.below) == draw.value)
    })
}

/// What comes of a trace's last move.
#[derive(PartialEq)]
enum Ending<G: Lawful> {
    /// The game that it leaves, and the kind of its step.
    Played(Arc<G>, u64),
    Refused(G::Error),
    Panicked,
    /// An earlier move was refused or panicked.
    NotReached,
}

impl<G: Lawful> Ending<G> {
    /// Also gives the draws of the moves whose index is `kept`.
    fn of(trace: &Trace<G>, kept: impl Fn(usize) -> bool) -> (Self, Vec<Draw>) {
        let (config, mut chance) = (
            Arc::new(trace.config.clone()),
            Seed::from(trace.seed).chance(),
        );
        let mut game = Effect::<G>::of_starting(&config, &mut chance).game;
        let (mut ending, mut draws) = (Self::Played(Arc::clone(&game), 0), Vec::new());
        for (index, &sent) in trace.moves.iter().enumerate() {
            if !matches!(ending, Self::Played(..)) {
                return (Self::NotReached, draws);
            }
            // A move that panics leaves no step, so its draws are noted on their way in.
            let mut noted = crate::chance::from_fn(|below| {
                let value = chance.below(below);
                draws.extend(kept(index).then_some(Draw { value, below }));
                value
            });
            ending = match catch_panic(|| Step::take(&config, &game, sent, &mut noted)) {
                Ok((step, Ok(()))) => {
                    game = Arc::clone(&step.effect.game);
                    Self::Played(Arc::clone(&game), step.kind())
                }
                Ok((_, Err(error))) => Self::Refused(error),
                Err(_) => Self::Panicked,
            };
        }
        (ending, draws)
    }

    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Played(_, kind), Self::Played(_, other)) => kind == other,
            _ => self == other,
        }
    }
}
