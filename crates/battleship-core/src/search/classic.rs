//! The outcomes of a command, a key for a position, and making up the hidden fleets.

use std::cmp::Reverse;
use std::hash::Hash;
use std::ops::Range;

use tabletop_kit::search::{MAX_WAYS, after_draws, every_draw, key_of};
use tabletop_kit::{
    Chance, Discard, Game, Keyed, Outcomes, OutcomesError, SampleError, SampleWorld, Seat, Seed,
};

use crate::berth::Footprint;
use crate::by_seat::{BySeat, SEATS};
use crate::classic::layout::Layout;
use crate::classic::public::PublicState;
use crate::classic::{Chart, Classic, Command, Error, Rules, View};
use crate::odds::{Backtracker, Budget, Clues, OverBudget};
use crate::{Berth, Fleet};

/// Only [`Command::PlaceRest`] draws. Its layouts are listed if the numbers of
/// [berths](crate::classic::Rules::berths) of the ships left multiply to at most [`MAX_WAYS`]. With the usual
/// board and fleet, that is the last ship alone.
///
/// A shot has one outcome, since the game knows where the ships are. For what a player expects of
/// it, see [`odds`](crate::classic::odds).
impl Outcomes for Classic {
    fn outcomes(
        &self,
        seat: Seat,
        command: Command,
    ) -> Result<Vec<(Self, f64)>, OutcomesError<Error>> {
        if command != Command::PlaceRest {
            return every_draw(self, seat, command);
        }
        (self.clone()).apply(seat, command, &mut Seed::from(0).chance(), &mut Discard)?;
        let (rules, kept) = (self.rules(), self.hidden[seat].layout());
        let left = rules.fleet().iter().skip(kept.len());
        let left = Vec::from_iter(left.map(|(ship, _)| rules.berths(ship)));
        let ways = (left.iter()).fold(1, |ways, berths| berths.len().saturating_mul(ways));
        if ways > MAX_WAYS as usize || !rules.placer().passes_trial(kept) {
            return Err(OutcomesError::TooMany);
        }

        let mut games = vec![self.clone()];
        for berths in left {
            let commands = berths.iter().map(|berth| Command::Place {
                cell: berth.cell(),
                direction: berth.direction(),
            });
            let sent = (games.iter()).flat_map(|game| commands.clone().map(move |it| (game, it)));
            let accepted = sent.flat_map(|(game, command)| after_draws(game, seat, command, []));
            games = accepted.collect();
        }
        let probability = 1.0 / games.len() as f64;
        Ok(games.into_iter().map(|game| (game, probability)).collect())
    }
}

impl Keyed for Classic {
    #[inline]
    fn key(&self) -> u64 {
        let fleets = SEATS.map(|seat| self.hidden[seat].layout());
        key_of((self.public.hashed_parts(), fleets))
    }

    #[inline]
    fn view_key(view: &View<'_>) -> u64 {
        let fleets = SEATS.map(|seat| view.layout(seat));
        key_of((view.public.hashed_parts(), view.viewer(), fleets))
    }
}

impl PublicState {
    /// All but the rules, the turn's number and the fleets.
    #[inline]
    fn hashed_parts(&self) -> impl Hash {
        let moment = (self.progress.status(), self.shots_left, self.deployed);
        (moment, self.first, &self.charts)
    }
}

/// The steps of the walk through the ways to account for the hits.
const EXPLAIN_BUDGET: usize = 50_000;

/// The attempts at a uniform layout.
const ATTEMPTS: u32 = 100_000;

/// The searches for any layout at all, and the steps of each. A search that starts badly seldom
/// recovers, so many short ones do better than a long one.
const SEARCHES: u32 = 64;
const SEARCH_BUDGET: usize = 1_000_000;

/// A hidden fleet is drawn uniformly among the layouts that agree with the shots at it, in their
/// order. On a board so crowded, or so full of unexplained hits, that this takes more than a fixed
/// amount of work, a randomised search finds a layout instead, and that one is not uniform.
///
/// How far another seat has got with deploying is secret, and it is sampled as not having begun.
impl SampleWorld for Classic {
    fn sample_world<C: Chance + ?Sized>(
        view: &View<'_>,
        chance: &mut C,
    ) -> Result<Self, SampleError> {
        let first = fleet(view, Seat::FIRST, chance)?;
        let second = fleet(view, Seat::SECOND, chance)?;
        Self::with_fleets(&view.public, &BySeat([first, second])).ok_or(SampleError::Impossible)
    }
}

fn fleet<C: Chance + ?Sized>(
    view: &View<'_>,
    seat: Seat,
    chance: &mut C,
) -> Result<Layout, SampleError> {
    if let Some(layout) = view.layout(seat) {
        Ok(*layout)
    } else if view.has_deployed(seat) {
        hidden_fleet(view.rules(), &view.public.charts[seat], chance)
    } else {
        Ok(Layout::EMPTY)
    }
}

fn hidden_fleet<C: Chance + ?Sized>(
    rules: &Rules,
    chart: &Chart,
    chance: &mut C,
) -> Result<Layout, SampleError> {
    if chart.answered().is_empty() {
        return Ok(rules.placer().draw_layout(chance));
    }
    let clues = Clues::new(rules, chart);
    let mut ships = match draw_uniformly(&clues, chance) {
        Some(ships) => ships,
        None => find_any(&clues, chance)?,
    };
    // This decides which of two sister ships has which berth.
    shuffle(&mut ships, chance);
    let mut berths = *clues.settled();
    for (at, class) in clues.classes.iter().enumerate() {
        let found = ships.iter().filter(|&&(class, _)| class == at);
        for (ship, &(_, berth)) in class.ships().zip(found) {
            berths[ship.index()] = Some(berth);
        }
    }
    Ok(berths.into_iter().flatten().collect())
}

/// Draws berths that account for the hits, every such set as likely as any other, until no two
/// ships are in each other's way. Returns each berth with its class.
fn draw_uniformly<C: Chance + ?Sized>(
    clues: &Clues,
    chance: &mut C,
) -> Option<Vec<(usize, Berth)>> {
    let clear = Vec::from_iter(clues.classes.iter().map(|&it| clues.clear_berths(it)));
    let room = Vec::from_iter(clear.iter().map(|berths| berths.len() as u16));
    let explanations = Explanations::of(clues, &room)?;
    let contact = clues.rules().settings().contact;
    let mut drawn: Vec<(usize, Berth)> = Vec::with_capacity(Fleet::MAX_SHIPS);
    'attempts: for _ in 0..ATTEMPTS {
        drawn.clear();
        let mut fits = |class, berth| {
            let reach = Footprint::of_reach(berth, contact);
            let is_free = (drawn.iter()).all(|&(_, other)| !Footprint::of(other).meets(reach));
            drawn.push((class, berth));
            is_free
        };
        let mut unhurt = clues.counts();
        for &at in explanations.draw(chance) {
            let (class, fan) = (clues.wounds[at].class, clues.wounds[at].fan);
            unhurt[class] -= 1;
            if !fits(class, fan.nth(index(fan.len().into(), chance) as u8)?) {
                continue 'attempts;
            }
        }
        for (class, berths) in clear.iter().enumerate() {
            for _ in 0..unhurt[class] {
                if !fits(class, berths.nth(index(room[class].into(), chance))?) {
                    continue 'attempts;
                }
            }
        }
        return Some(drawn);
    }
    None
}

/// Every way to share the open hits out among the ships, as [`Clues::explain`] finds them.
struct Explanations {
    /// The wounds of one explanation after another.
    wounds: Vec<usize>,
    /// For each, where its wounds are, and the ways to choose berths for it and all before it.
    totals: Vec<(Range<usize>, f64)>,
    total: f64,
}

impl Explanations {
    /// `None` if there are none, or too many to list.
    fn of(clues: &Clues, room: &[u16]) -> Option<Self> {
        let (mut wounds, mut totals) = (Vec::with_capacity(256), Vec::with_capacity(64));
        let (mut total, unused) = (0.0, &mut vec![0.0; clues.wounds.len()]);
        let explained = clues.explain(room, Budget(EXPLAIN_BUDGET), unused, |chosen, ways| {
            total += ways;
            totals.push((wounds.len()..wounds.len() + chosen.len(), total));
            wounds.extend_from_slice(chosen);
        });
        (explained.is_ok() && !totals.is_empty()).then_some(Self {
            wounds,
            totals,
            total,
        })
    }

    /// The wounds of one, which is drawn in proportion to its ways.
    fn draw<C: Chance + ?Sized>(&self, chance: &mut C) -> &[usize] {
        let mark = self.total * fraction(chance);
        let at = self.totals.partition_point(|&(_, sum)| sum <= mark);
        &self.wounds[self.totals[at.min(self.totals.len() - 1)].0.clone()]
    }
}

fn find_any<C: Chance + ?Sized>(
    clues: &Clues,
    chance: &mut C,
) -> Result<Vec<(usize, Berth)>, SampleError> {
    let mut search = Backtracker::new(clues);
    // A stream of its own keeps the searches different, even if the caller's chance is not fair.
    let mut orders = Seed::from(u64::from(chance.below(u32::MAX))).chance();
    for attempt in 0..SEARCHES {
        shuffle(&mut search.candidates, &mut orders);
        // Covering many hits with each ship finds a layout sooner, but a less typical one.
        if attempt % 4 != 0 {
            search
                .candidates
                .sort_by_key(|candidate| Reverse(candidate.hits));
        }
        match search.first(Budget(SEARCH_BUDGET)) {
            Ok(Some(layout)) => {
                return Ok(layout.iter().map(|ship| (ship.class, ship.berth)).collect());
            }
            Ok(None) => return Err(SampleError::Impossible),
            Err(OverBudget) => {}
        }
    }
    Err(SampleError::OutOfBudget)
}

fn index<C: Chance + ?Sized>(len: usize, chance: &mut C) -> usize {
    (chance.below(len as u32) as usize).min(len - 1)
}

/// A number from 0 up to 1, to the full precision of a float.
fn fraction<C: Chance + ?Sized>(chance: &mut C) -> f64 {
    const PARTS: u32 = 1 << 27;
    let mut part = || f64::from(chance.below(PARTS));
    (part() + part() / f64::from(PARTS)) / f64::from(PARTS)
}

fn shuffle<T, C: Chance + ?Sized>(items: &mut [T], chance: &mut C) {
    for len in (2..=items.len()).rev() {
        items.swap(len - 1, index(len, chance));
    }
}
