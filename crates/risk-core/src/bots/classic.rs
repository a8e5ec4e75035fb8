//! The bots that come with these rules.

use std::cmp::Reverse;

use tabletop_kit::{Bot, Chance, Roster, Seat, Seed};

use super::aim::Aim;
use super::cards::{best_set, hands, set_to_trade};
use super::judge::weights::{GOALS, WORLD};
use super::judge::{GameFacts, MOST_GUESSES};
pub use super::plan_search::Effort;
use super::planner::Planner;
use super::random;
use super::roster::{Kind, Playable, roster};
use super::rush::{Rush, long_game};
use super::situation::Situation;
use crate::by_seat::BySeat;
use crate::classic::{Classic, Command, Goal, LEAST_ARMIES, Phase, View};
use crate::unit_table::{MOST_ATTACKERS, MOST_DEFENDERS};
use crate::view::BoxedCow;
use crate::{RiskView, Territory, Unit};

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
/// It trades a set as soon as it has one, and fortifies from its largest stack in the rear.
/// With a mission or capitals to play for, it attacks what those need first.
pub fn rush() -> Builtin {
    Builtin(Kind::Rush(Rush::default()))
}

/// A strong opponent. It plans its turn for the best chance of winning from where the turn ends.
///
/// It weighs regions, cards, eliminations, its own among them, and every seat's goal. In a team it
/// plays for the team's chance, and under fog it plans on a guess at what is unseen.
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

impl Bot<Classic> for Builtin {
    #[inline(always)]
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        self.0.choose(view, chance)
    }
}

impl Roster for Classic {
    type Bot = Builtin;

    const BOTS: &'static [(&'static str, fn() -> Builtin)] = &roster();
}

impl Playable for View<'_> {
    const RESIGN: Command = Command::Resign;

    #[inline(never)]
    fn random(&self, chance: &mut dyn Chance) -> Option<Command> {
        let seat = self.seat_to_act()?;
        if (self.must_trade() || (self.may_trade() && chance.below(2) == 0))
            && let Some(cards) = random::any(self.hand()?.sets(), chance)
        {
            return Some(Command::Trade { cards });
        }
        Some(match self.phase() {
            Phase::Draft => Command::Claim {
                territory: random::any(self.unclaimed(), chance)?,
            },
            Phase::MoveIn { from, least, .. } => Command::MoveIn {
                armies: least + chance.below(self.armies(from) - least),
            },
            Phase::Attack => attack_or_end(self, seat, chance),
            Phase::PlaceNeutral { armies } => Command::Place {
                territory: random::any(self.neutral_territories(), chance)?,
                armies: random::up_to(armies, chance),
            },
            Phase::ChooseCapital => Command::ChooseCapital {
                territory: random::own_territory(self.board(), seat, chance)?,
            },
            Phase::Defend { .. } => Command::Defend {
                dice: random::up_to(2, chance),
            },
            Phase::Fortify => match attack_or_end(self, seat, chance) {
                fortify @ Command::Fortify { .. } if chance.below(2) == 0 => fortify,
                _ => Command::EndTurn,
            },
            phase => Command::Place {
                territory: random::own_territory(self.board(), seat, chance)?,
                armies: match phase {
                    Phase::SetUp => 1,
                    _ => random::up_to(self.board().reserve(seat), chance),
                },
            },
        })
    }

    #[inline(always)]
    fn rush<const SMALL: bool>(rush: &mut Rush, situation: Situation<'_, Self, SMALL>) -> Command {
        let (view, seat) = (situation.view, situation.seat);
        // A call that was lent `situation` itself would keep it out of registers in every command.
        let afresh = move || Situation::<_, SMALL>::new(view, seat);
        match view.phase() {
            Phase::Attack => {
                if !rush.has_found_stacks(view)
                    && let Some((situation, aim)) = aim_beyond_the_world(view)
                {
                    rush.find_stacks_for(situation, &aim);
                }
                rush.order(situation, |rush| rush.fortify(afresh()))
            }
            Phase::MoveIn { from, to, least } => Command::MoveIn {
                armies: rush.move_in(situation, (from, to), least),
            },
            _ => prepare(rush, afresh()),
        }
    }

    #[inline(never)]
    fn plan(&self, planner: &mut Planner) -> Option<Command> {
        let situation = Situation::of(self)?;
        if self.phase() == Phase::Attack
            && let Some(round) = planner.fight_on(situation)
        {
            return Some(situation.command(Some(round)));
        }
        let guessed = self.is_fogged().then(|| self.with_fog_guessed()).flatten();
        let situation = Situation::of(guessed.as_ref().unwrap_or(self))?;
        let facts = &Self::facts(situation);
        let within_reach = |from| self.fortify_targets(from);
        Some(match self.phase() {
            Phase::Attack => situation.command(planner.order(situation, facts, within_reach)),
            Phase::Fortify => situation.command(planner.regroup(situation, facts, within_reach)),
            Phase::MoveIn { from, to, least } => Command::MoveIn {
                armies: planner.move_in(situation, facts, (from, to), least),
            },
            Phase::Draft => Command::Claim {
                territory: planner.claim(situation, facts)?,
            },
            Phase::SetUp => {
                let (territory, armies) = match weak_capital(planner, situation, facts) {
                    Some(territory) => (territory, self.placeable()),
                    None => planner.set_up(situation, facts, self.placeable())?,
                };
                Command::Place { territory, armies }
            }
            Phase::PlaceNeutral { armies } => place_neutral(self, situation.seat, armies)?,
            Phase::ChooseCapital => Command::ChooseCapital {
                territory: planner.capital(situation, facts)?.0,
            },
            Phase::Defend { .. } => DEFEND,
            Phase::Trade | Phase::Reinforce | Phase::Over | Phase::Hidden => {
                if self.may_trade()
                    && let Some(cards) = best_set(self, situation.seat)
                {
                    if self.must_trade() {
                        planner.forget_plan();
                        return Some(self.best_trade_of(cards));
                    }
                    if planner.trades(situation, facts, self.set_value(cards)) {
                        return Some(self.best_trade_of(cards));
                    }
                }
                let (territory, units) = planner.place(situation, facts)?;
                View::place(territory, units)
            }
        })
    }

    fn facts(situation: Situation<'_, Self>) -> GameFacts {
        let view = situation.view;
        let rules = view.rules();
        let (mut aims, mut guesses) = (BySeat::default(), BySeat::<Vec<Aim>>::default());
        for seat in view.board().seats_in_play() {
            let side = Situation::new(view, seat);
            if view.mission(seat).is_some() || view.capital_progress(seat).is_some() {
                aims[seat] = Some(aim(side));
            } else if rules.settings().goal == Goal::Missions {
                let missions = rules.missions_for(seat).take(MOST_GUESSES);
                guesses[seat] = missions.map(|it| Aim::with(side, it)).collect();
            }
        }
        let last_round = rules.settings().last_round;
        GameFacts {
            weights: match (rules.settings().goal, last_round) {
                (Goal::World, None) => &WORLD,
                _ => &GOALS,
            },
            aims,
            guesses,
            kinds: vec![Unit::Soldier],
            least_income: LEAST_ARMIES,
            captures: None,
            cards: hands(view),
            rounds_left: view.board().rounds_left(rules.base()),
        }
    }
}

/// Attacks across a random border if it finds one, and otherwise fortifies across the last that it can.
#[inline]
fn attack_or_end(view: &View<'_>, seat: Seat, chance: &mut dyn Chance) -> Command {
    let mut ending = Command::EndTurn;
    for _ in 0..random::PROBES {
        let border = random::border(view.map(), view.board(), seat, chance);
        let Some((from, to)) = border.filter(|&(from, _)| view.armies(from) > 1) else {
            continue;
        };
        let spare = view.armies(from) - 1;
        if !view.board().is_friendly(seat, to) {
            let armies = random::up_to(spare.min(MOST_ATTACKERS), chance);
            return Command::Attack { from, to, armies };
        }
        let armies = random::up_to(spare, chance);
        ending = Command::Fortify { from, to, armies };
    }
    ending
}

/// What `rush` does in a phase that is no part of an attack.
fn prepare<const SMALL: bool>(
    rush: &mut Rush,
    situation: Situation<'_, View<'_>, SMALL>,
) -> Command {
    let view = situation.view;
    let place = |placing: Option<(Territory, u32)>| {
        placing.map_or(Command::Resign, |(territory, armies)| Command::Place {
            territory,
            armies,
        })
    };
    match view.phase() {
        Phase::Draft => {
            (rush.claim(view)).map_or(Command::Resign, |territory| Command::Claim { territory })
        }
        Phase::SetUp => place(rush.set_up(situation).zip(Some(view.placeable()))),
        Phase::Fortify => rush.fortify(situation),
        Phase::PlaceNeutral { armies } => {
            place_neutral(view, situation.seat, armies).unwrap_or(Command::Resign)
        }
        Phase::ChooseCapital => {
            let safety =
                |&own: &Territory| (view.armies(own), Reverse(view.map().approaches(own).len()));
            let safest = situation.own().max_by_key(safety);
            safest.map_or(Command::Resign, |territory| Command::ChooseCapital {
                territory,
            })
        }
        Phase::Defend { .. } => DEFEND,
        // After a last round, land wins wherever it lies.
        _ if long_game::gives_up(view) && view.rules().settings().last_round.is_none() => {
            Command::Resign
        }
        _ => {
            if let Some(cards) = set_to_trade(view) {
                return view.best_trade_of(cards);
            }
            place(match aim_beyond_the_world(view) {
                Some((situation, aim)) => rush.reinforce_for(situation, &aim),
                None => rush.reinforce(situation),
            })
        }
    }
}

/// What wins, unless that is the world.
fn aim_beyond_the_world<'a, 'b>(view: &'a View<'b>) -> Option<(Situation<'a, View<'b>>, Aim)> {
    let situation = Situation::of(view).filter(|_| view.rules().settings().goal != Goal::World)?;
    Some((situation, aim(situation)))
}

/// Where the planner means to put its capital, for as long as that needs more starting armies.
fn weak_capital(
    planner: &mut Planner,
    situation: Situation<'_, View<'_>>,
    facts: &GameFacts,
) -> Option<Territory> {
    if situation.view.rules().settings().goal != Goal::Capitals {
        return None;
    }
    let (territory, is_safe) = planner.capital(situation, facts)?;
    (!is_safe).then_some(territory)
}

/// What wins under the goal in play.
fn aim(situation: Situation<'_, View<'_>>) -> Aim {
    let view = situation.view;
    let (mut aim, seat) = (Aim::of(situation), situation.seat);
    if let Some(progress) = view.capital_progress(seat) {
        let mut capitals = BySeat::default();
        for seat in view
            .board()
            .team(seat)
            .and(view.rules().base().rivals(seat))
        {
            capitals[seat] = view.capital(seat);
        }
        let needed = progress.requirements().map(|it| it.need()).sum();
        aim.capitals = Some((capitals, needed));
    } else if view.rules().neutral().is_some() && view.mission(seat).is_none() {
        aim.victim = Some(seat.opponent());
    }
    aim
}

/// Puts the neutral armies in the other seat's way.
fn place_neutral(view: &View<'_>, seat: Seat, armies: u32) -> Option<Command> {
    let beside = |territory, seat| -> i64 {
        let approaches = view.map().approaches(territory).iter();
        let held = approaches.filter(|&&from| view.owner(from) == Some(seat));
        held.map(|&from| i64::from(view.armies(from))).sum()
    };
    let in_the_rivals_way = |&it: &Territory| beside(it, seat.opponent()) - beside(it, seat);
    let territory = view.neutral_territories().max_by_key(in_the_rivals_way)?;
    Some(Command::Place { territory, armies })
}

/// Against any number of dice, two destroy more for each army lost than one does.
const DEFEND: Command = Command::Defend {
    dice: MOST_DEFENDERS,
};

impl View<'_> {
    /// The same view with a guess in place of the fog, for the planner to plan on. It plans afresh
    /// as its captures show what is really there.
    fn with_fog_guessed(&self) -> Option<Self> {
        let chance = &mut Seed::from(u64::from(self.turn())).chance();
        let (mut state, mut guessed) = (self.guess_state(chance).ok()?, self.clone());
        // Armies gather at the fronts, so most of what lies behind those is thinly held.
        for territory in self.map().territories().filter(|&it| !self.is_seen(it)) {
            state.armies[territory.index()] = 1;
        }
        guessed.state = BoxedCow::Owned(Box::new(state));
        Some(guessed)
    }
}
