//! The bots that come with these rules.

use tabletop_kit::{Bot, Chance, Roster, Seat};

use super::aim::Aim;
use super::judge::weights::MISSIONS;
use super::judge::{GameFacts, MOST_GUESSES};
pub use super::plan_search::Effort;
use super::planned_board::Hands;
use super::planner::Planner;
use super::random;
use super::roster::{Kind, Playable, roster};
use super::rush::{Rush, long_game};
use super::situation::Situation;
use crate::Army;
use crate::by_seat::BySeat;
use crate::missions::{Command, LEAST_REINFORCEMENTS, Missions, Phase, View};

/// Any of the bots of this module, so that a table of them is a plain array.
#[derive(Clone, Debug)]
pub struct Builtin(Kind);

/// A bot that plays at random, without listing the legal commands.
///
/// Any command but resigning can come up, though not all are equally likely. It ends its turn when a
/// few looks at random borders find nothing to do.
pub fn random() -> Builtin {
    Builtin(Kind::Random)
}

/// A quick scripted bot that finishes games.
///
/// It masses its units on one front, attacks the weakest neighbour from about even odds up, keeps
/// its stack out of dead ends, and brings rear units forward.
/// It buys only soldiers, and pays no heed to its mission.
pub fn rush() -> Builtin {
    Builtin(Kind::Rush(Rush::default()))
}

/// A strong opponent. It plans its turn for the best chance of winning from where the turn ends.
///
/// It weighs regions, eliminations, its mission and those that the others may have, and buys
/// cavalry and cannons when they pay.
pub fn planner() -> Builtin {
    planner_with(Effort::Normal)
}

/// [`planner`] with less or more search, for an easier or a harder opponent.
pub fn planner_with(effort: Effort) -> Builtin {
    Builtin(Kind::planner(effort))
}

impl From<Kind> for Builtin {
    fn from(kind: Kind) -> Self {
        Self(kind)
    }
}

impl Bot<Missions> for Builtin {
    #[inline(always)]
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        self.0.choose(view, chance)
    }
}

impl Roster for Missions {
    type Bot = Builtin;

    const BOTS: &'static [(&'static str, fn() -> Builtin)] = &roster();
}

impl Playable for View<'_> {
    const RESIGN: Command = Command::Resign;

    #[inline(never)]
    fn random(&self, chance: &mut dyn Chance) -> Option<Command> {
        let seat = self.seat_to_act()?;
        if self.phase() == Phase::Attack {
            let crossing = (0..random::PROBES).find_map(|_| cross(self, seat, chance));
            return Some(crossing.unwrap_or(Command::EndTurn));
        }
        let territory = random::own_territory(self.board(), seat, chance)?;
        let unit = random::any(self.affordable(seat), chance)?;
        let most = self.board().reserve(seat) / self.rules().settings().units.cost(unit);
        let units = Army::of(unit, random::up_to(most, chance));
        Some(Command::Place { territory, units })
    }

    #[inline(always)]
    fn rush<const SMALL: bool>(rush: &mut Rush, situation: Situation<'_, Self, SMALL>) -> Command {
        let view = situation.view;
        if view.phase() == Phase::Attack {
            return rush.order(situation, |_| Command::EndTurn);
        }
        let placement = match view.phase() {
            Phase::SetUp => rush.set_up(situation).zip(Some(situation.reserve())),
            _ if long_game::gives_up(view) => None,
            _ => rush.reinforce(situation),
        };
        placement.map_or(Command::Resign, |(territory, soldiers)| Command::Place {
            territory,
            units: Army::soldiers(soldiers),
        })
    }

    #[inline(never)]
    fn plan(&self, planner: &mut Planner) -> Option<Command> {
        let situation = Situation::of(self)?;
        let facts = || Self::facts(situation);
        let (territory, units) = match self.phase() {
            Phase::Attack => {
                let within_reach = |from| self.map().neighbours(from).iter().copied();
                let round = planner.fight_on(situation);
                let order = round.or_else(|| planner.order(situation, &facts(), within_reach));
                return Some(situation.command(order));
            }
            Phase::SetUp => {
                let (territory, count) =
                    planner.set_up(situation, &facts(), situation.reserve())?;
                (territory, Army::soldiers(count))
            }
            _ => planner.place(situation, &facts())?,
        };
        Some(Command::Place { territory, units })
    }

    fn facts(situation: Situation<'_, Self>) -> GameFacts {
        let view = situation.view;
        let (mut aims, mut guesses) = (BySeat::default(), BySeat::<Vec<Aim>>::default());
        let mut captures = BySeat::default();
        for seat in view.board().seats_in_play() {
            captures[seat] = view.captures(seat);
            if seat == situation.seat {
                aims[seat] = Some(Aim::of(situation));
            } else {
                let side = Situation::new(view, seat);
                let missions = view.rules().missions_for(seat).take(MOST_GUESSES);
                guesses[seat] = missions.map(|it| Aim::with(side, it)).collect();
            }
        }
        GameFacts {
            weights: &MISSIONS,
            aims,
            guesses,
            kinds: view.affordable(situation.seat).collect(),
            least_income: LEAST_REINFORCEMENTS,
            captures: Some(captures),
            cards: Hands::default(),
            rounds_left: view.board().rounds_left(view.rules().base()),
        }
    }
}

/// Attacks or moves across a random border, if anything can cross it.
#[inline]
fn cross(view: &View<'_>, seat: Seat, chance: &mut dyn Chance) -> Option<Command> {
    let (from, to) = random::border(view.map(), view.board(), seat, chance)?;
    let spare = view.army(from).total() - 1;
    if spare == 0 {
        return None;
    }
    if view.owner(to).is_some_and(|owner| owner != seat) {
        let squad = random::any(view.squads(from), chance)?;
        return Some(Command::Attack { from, to, squad });
    }
    let (unit, movable) = random::any(view.movable(from).kinds(), chance)?;
    let units = Army::of(unit, random::up_to(movable.min(spare), chance));
    Some(Command::Move { from, to, units })
}
