//! `planner`: puts a price on every capture, and searches for the route that earns most.
//!
//! It plans again after each capture, and when a battle turns against it. All that it keeps between
//! commands is the step in hand and the odds that it has worked out.

mod appraisal;
mod battles;
mod goals;
mod placing;
mod routes;
mod stakes;
mod weights;

use battles::Battles;
use routes::{Column, Search};
pub(crate) use stakes::{Aim, Stakes};
pub(crate) use weights::Weights;

use super::{Forces, Order, Theatre};
use crate::{Army, Territory, Unit};

/// A battle is thought over again when its chance has fallen to this share of what it was.
const PERSISTENCE: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
struct Battle {
    from: Territory,
    to: Territory,
    /// The units that stay out of it.
    keep: u32,
    /// The chance of conquest below which it is given up.
    floor: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Planner {
    battles: Battles,
    battle: Option<Battle>,
    /// Where the next starting armies go, and how many of them.
    depot: Option<(Territory, u32)>,
}

impl Planner {
    /// The free territory that does most for a region.
    pub(crate) fn claim(
        &mut self,
        theatre: &Theatre<'_, impl Forces>,
        stakes: &Stakes,
    ) -> Option<Territory> {
        let appraisal = appraisal::Appraisal::new(theatre, stakes);
        let worth = |territory| {
            let friends = theatre
                .map
                .neighbours(territory)
                .iter()
                .filter(|&&t| theatre.holds(t));
            appraisal.prize(territory) + 0.1 * friends.count() as f32
        };
        let free = theatre
            .map
            .territories()
            .filter(|&t| theatre.board.owner(t).is_none());
        let scored = free.map(|territory| (worth(territory), territory));
        Some(scored.max_by(|one, other| one.0.total_cmp(&other.0))?.1)
    }

    /// Where one starting army goes. The board changes little in a round, so a plan serves for several.
    pub(crate) fn set_up(
        &mut self,
        theatre: &Theatre<'_, impl Forces>,
        stakes: &Stakes,
    ) -> Option<Territory> {
        let (territory, left) = match self.depot {
            Some((territory, left @ 1..)) if theatre.holds(territory) => (territory, left),
            _ => {
                let (territory, units) = self.place(theatre, stakes, &[Unit::Soldier])?;
                (territory, units.total().div_ceil(2))
            }
        };
        self.depot = Some((territory, left.saturating_sub(1)));
        Some(territory)
    }

    /// Where to spend some of the reserve, and on which of `kinds`.
    pub(crate) fn place(
        &mut self,
        theatre: &Theatre<'_, impl Forces>,
        stakes: &Stakes,
        kinds: &[Unit],
    ) -> Option<(Territory, Army)> {
        self.battle = None;
        let mut search = Search::new(theatre, stakes, &mut self.battles);
        let (_, territory, units) = search.placement(theatre, theatre.reserve(), kinds)?;
        Some((territory, units))
    }

    /// Whether `armies` more would do enough this turn to be worth a set that could wait.
    pub(crate) fn has_use_for(
        &mut self,
        theatre: &Theatre<'_, impl Forces>,
        stakes: &Stakes,
        armies: u32,
    ) -> bool {
        let mut search = Search::new(theatre, stakes, &mut self.battles);
        let mut gain = |reserve| {
            let placement = search.placement(theatre, reserve, &[Unit::Soldier]);
            placement.map_or(0.0, |(rate, _, units)| rate * units.total() as f32)
        };
        let (with, without) = (
            gain(
                theatre
                    .reserve()
                    .saturating_add(armies)
                    .min(crate::MAX_UNITS),
            ),
            gain(theatre.reserve()),
        );
        with - without > stakes.weights.patience * armies as f32
    }

    /// The next round of the battle in hand, unless that is over or has turned.
    pub(crate) fn fight_on(&mut self, theatre: &Theatre<'_, impl Forces>) -> Option<Order> {
        let Battle {
            from,
            to,
            keep,
            floor,
        } = self.battle.take().filter(|b| theatre.faces(b.from, b.to))?;
        let (attack, defence) = (theatre.spare(from, keep), theatre.forces.army(to));
        self.battles.adopt(theatre.forces.table());
        if attack.is_empty() || self.battles.outlook(attack, defence).win < floor {
            return None;
        }
        self.battle = Some(Battle {
            from,
            to,
            keep,
            floor,
        });
        let squad = if defence.is_empty() {
            attack
        } else {
            self.battles.squad(attack, defence)
        };
        Some(Order::Attack { from, to, squad })
    }

    /// The first step of the best route. With none worth taking, it moves idle units to a territory
    /// `within_reach` of them.
    pub(crate) fn plan<F: Forces, I: Iterator<Item = Territory>>(
        &mut self,
        theatre: &Theatre<'_, F>,
        stakes: &Stakes,
        within_reach: impl Fn(Territory) -> I,
    ) -> Option<Order> {
        let mut search = Search::new(theatre, stakes, &mut self.battles);
        let column = |search: &Search<'_>, at| {
            Column::new(theatre, at, Army::EMPTY, search.appraisal.site(at).keep)
        };
        let (mut best, mut most) = (None, 0.0);
        for from in theatre.own().filter(|&from| theatre.units(from) > 1) {
            let here = column(&search, from);
            if here.army().is_empty() {
                continue;
            }
            let route = search.best_route(&here);
            if let Some(to) = route.opening
                && route.score > most
            {
                (best, most) = (Some((from, to, here.army())), route.score);
            }
            if F::MARCHES && !here.marchers().is_empty() {
                let fronts = theatre.map.neighbours(from).iter();
                for &to in fronts.filter(|&&to| theatre.holds(to) && theatre.is_front(to)) {
                    let score = search.best_route(&here.joining(&column(&search, to))).score;
                    if score > most
                        && score
                            > route.score
                                + stakes.weights.march
                                + search.best_route(&column(&search, to)).score
                                    * stakes.weights.joining
                    {
                        (best, most) = (Some((from, to, here.marchers())), score);
                    }
                }
            }
        }

        let (from, to, units) = best.or_else(|| search.regroup(theatre, within_reach))?;
        if theatre.holds(to) {
            return Some(Order::March { from, to, units });
        }
        let keep = search.appraisal.site(from).keep;
        let floor = PERSISTENCE * self.battles.outlook(units, theatre.forces.army(to)).win;
        self.battle = Some(Battle {
            from,
            to,
            keep,
            floor,
        });
        self.fight_on(theatre)
    }

    /// How many armies move into a captured territory. The stack takes the side with the better
    /// route, and the other side gets enough for what only it can reach, if that can be spared.
    pub(crate) fn move_in(
        &mut self,
        theatre: &Theatre<'_, impl Forces>,
        stakes: &Stakes,
        (from, to): (Territory, Territory),
        least: u32,
    ) -> u32 {
        let mut search = Search::new(theatre, stakes, &mut self.battles);
        let stack = theatre.units(from);
        let [keep_behind, keep_ahead] = [from, to].map(|at| search.appraisal.site(at).keep);
        let lawful = |armies: u32| armies.clamp(least, stack - 1);
        let mut worth = |at: Territory, armies: u32| {
            let route = search.best_route(&Column::of(at, armies));
            route.score + stakes.weights.position * search.pull[at.index()]
        };
        let staying = worth(
            from,
            (stack - lawful(keep_ahead)).saturating_sub(keep_behind),
        );
        let going = worth(
            to,
            lawful(stack.saturating_sub(keep_behind)).saturating_sub(keep_ahead),
        );

        let (main, side) = if going >= staying {
            (to, from)
        } else {
            (from, to)
        };
        let [main_needs, side_needs] = goals::needs(theatre, [main, side]);
        let is_cheap = side_needs as f32 <= stakes.weights.detachment * stack as f32;
        let detached = if is_cheap || main_needs + side_needs < stack {
            side_needs
        } else {
            0
        };
        if main == to {
            lawful(stack.saturating_sub(keep_behind + detached))
        } else {
            lawful(keep_ahead + detached)
        }
    }
}
