//! Risk with missions as numbers.

use tabletop_kit::learn::{Encode, Writer, clear_mask};

use super::actions::{Action, SHARES, Space, share_count, shares_adding_up_to};
use super::observation::{self, HALF_STACK};
use crate::missions::{Command, Missions, Phase, View};
use crate::{Army, RiskView, Territory, Unit};

/// Every squad, in the order of [`Army::squads`].
#[rustfmt::skip]
const SQUADS: [[u32; 3]; 19] = [
    [1, 0, 0], [0, 1, 0], [0, 0, 1],
    [2, 0, 0], [1, 1, 0], [0, 2, 0], [1, 0, 1], [0, 1, 1], [0, 0, 2],
    [3, 0, 0], [2, 1, 0], [1, 2, 0], [0, 3, 0], [2, 0, 1], [1, 1, 1], [0, 2, 1], [1, 0, 2], [0, 1, 2],
    [0, 0, 3],
];

/// An action offers four **shares** of the most units of one kind that could go: one, a quarter, a
/// half and all, rounded up. Where two come to the same count, only the larger is allowed. Each
/// border counts once for each way that it can be crossed, in the order of the territories and their
/// neighbours.
///
/// | Actions | Do |
/// |---:|---|
/// | 12 for each territory | place a share of soldiers there, of cavalry, or of cannons |
/// | 19 for each border | attack with a squad, in the order of [`Army::squads`]. Where there is nobody to attack, the first 12 move a share of one kind |
/// | 1 | end the turn |
///
/// So the classic map has 3,659 actions. Any command can be made exactly, in several steps if it has
/// several kinds or another count.
///
/// An observation has planes of one value for each territory, and then other values. The seats come
/// in the order of play, the viewer's first. A *count* `n` is written as `n / (n + 5)`. With `T`
/// territories and `S` seats, there are `(S + 11) × T + 8 × S + 24` values.
///
/// | Values | Hold |
/// |---:|---|
/// | `S` planes | the territories of each seat |
/// | 9 for each territory | the counts of soldiers, cavalry and cannons: of all, of those that can cross a border, and of those that can cross two |
/// | 2 planes | the regions that the viewer's mission names, and those that are held whole |
/// | 8 for each seat | whether it is in play, is to act, and is the viewer's target; its share of the territories; its units, as `n / (n + T)`; the counts of its reserve, its region bonus and its captures |
/// | 21 | the viewer's mission: for each [`Measure`](crate::missions::Measure), the count needed and the share reached; the count of a garrison; whether there is another way to win; whether the mission is lost |
/// | 3 | whether the phase is setting up, reinforcing, or attacking |
/// | `S + 1` more | only with a last round: whether each seat opens the rounds, and the round as a share of the last one |
impl Encode for Missions {
    #[inline]
    fn action_count(view: &View<'_>) -> usize {
        space(view).len()
    }

    fn observation_len(view: &View<'_>) -> usize {
        Writer::len_of(|out| describe(view, out))
    }

    fn write_mask(view: &View<'_>, mask: &mut [bool]) {
        let space = space(view);
        clear_mask(mask, space.len());
        if view.may_attack() {
            space.mask_borders(mask, view, |from, to, part| {
                let exit = Exit::new(view, from, to);
                for (which, allowed) in part.iter_mut().enumerate() {
                    *allowed = exit.command(which).is_some();
                }
            });
            mask[space.first_other()] = true;
        } else if let Some(seat) = view.seat_to_act() {
            let own = view.board().territories(seat);
            space.mask_territories(mask, own, |at, which| on(view, at, which).is_some());
        }
    }

    fn write_observation(view: &View<'_>, observation: &mut [f32]) {
        Writer::fill(observation, |out| describe(view, out));
    }

    fn command(view: &View<'_>, action: usize) -> Option<Command> {
        let seat = view.seat_to_act()?;
        match space(view).action(action)? {
            Action::On(territory, which) if view.owner(territory) == Some(seat) => {
                on(view, territory, which)
            }
            Action::Across(from, to, which) if view.owner(from) == Some(seat) => {
                (Exit::new(view, from, to).command(which)).filter(|_| view.may_attack())
            }
            Action::Other(_) => view.may_attack().then_some(Command::EndTurn),
            _ => None,
        }
    }

    fn nearest_actions(view: &View<'_>, command: Command) -> Vec<usize> {
        let mut actions = Vec::new();
        match command {
            Command::Place { territory, units } => {
                let mut reserve = view.placeable();
                for (unit, count) in units.kinds() {
                    let cost = view.unit_table().cost(unit);
                    let steps = steps(unit, count, reserve / cost);
                    actions.extend(steps.map(|which| Action::On(territory, which)));
                    reserve = reserve.saturating_sub(count.saturating_mul(cost));
                }
            }
            Command::Move { from, to, units } => {
                let mut exit = Exit::new(view, from, to);
                for (unit, count) in units.kinds() {
                    let steps = steps(unit, count, exit.most(unit));
                    actions.extend(steps.map(|which| Action::Across(from, to, which)));
                    exit.spare = exit.spare.saturating_sub(count);
                }
            }
            Command::Attack { from, to, squad } => {
                let which = (0..SQUADS.len()).find(|&which| squad_of(which) == squad);
                actions.extend(which.map(|which| Action::Across(from, to, which)));
            }
            Command::EndTurn => actions.push(Action::Other(0)),
            Command::Resign => {}
        }
        let space = space(view);
        Vec::from_iter(actions.into_iter().filter_map(|it| space.number(it)))
    }
}

#[inline]
fn space<'a>(view: &'a View<'_>) -> Space<'a> {
    Space {
        map: view.map(),
        on_each_territory: Unit::ALL.len() * SHARES,
        across_each_border: SQUADS.len(),
        others: 1,
    }
}

#[inline]
fn squad_of(which: usize) -> Army {
    let [soldiers, cavalry, cannons] = SQUADS[which];
    Army::new(soldiers, cavalry, cannons)
}

/// The units of one of a place's twelve shares, where so many of each kind could go.
#[inline]
fn units_of(which: usize, most: impl FnOnce(Unit) -> u32) -> Option<Army> {
    let unit = *Unit::ALL.get(which / SHARES)?;
    Some(Army::of(unit, share_count(which % SHARES, most(unit))?))
}

/// Those of the twelve shares that add up to so many units of a kind.
fn steps(unit: Unit, count: u32, most: u32) -> impl Iterator<Item = usize> {
    shares_adding_up_to(count, most).map(move |share| unit.index() * SHARES + share)
}

/// What an action places on one of the viewer's territories.
#[inline]
fn on(view: &View<'_>, territory: Territory, which: usize) -> Option<Command> {
    let most = |unit| match (unit, view.phase()) {
        (Unit::Cavalry | Unit::Cannon, Phase::SetUp) => 0,
        _ => view.placeable() / view.unit_table().cost(unit),
    };
    units_of(which, most).map(|units| Command::Place { territory, units })
}

/// A border out of one of the viewer's territories, and who can cross it.
struct Exit {
    from: Territory,
    to: Territory,
    is_hostile: bool,
    movable: Army,
    /// How many units can leave, since one must stay.
    spare: u32,
}

impl Exit {
    #[inline]
    fn new(view: &View<'_>, from: Territory, to: Territory) -> Self {
        Self {
            from,
            to,
            is_hostile: view.owner(to).is_some() && view.owner(to) != view.owner(from),
            movable: view.movable(from),
            spare: view.army(from).total().saturating_sub(1),
        }
    }

    #[inline]
    fn most(&self, unit: Unit) -> u32 {
        self.movable.count(unit).min(self.spare)
    }

    #[inline]
    fn command(&self, which: usize) -> Option<Command> {
        let Self { from, to, .. } = *self;
        if self.is_hostile {
            let squad = squad_of(which);
            return (self.movable.contains(squad) && squad.total() <= self.spare)
                .then_some(Command::Attack { from, to, squad });
        }
        units_of(which, |unit| self.most(unit)).map(|units| Command::Move { from, to, units })
    }
}

fn describe(view: &View<'_>, out: &mut Writer<'_>) {
    observation::write_owners(view, out);
    for territory in view.map().territories() {
        let all = view.army(territory);
        for army in [
            all,
            view.movable(territory),
            view.able_to_cross(territory, 2),
        ] {
            for unit in Unit::ALL {
                out.count(army.count(unit), HALF_STACK);
            }
        }
    }
    observation::write_regions(view, out);
    for seat in observation::seats(view) {
        observation::write_seat(view, seat, out);
        out.count(view.captures(seat), HALF_STACK);
    }
    observation::write_goal(view, observation::mission_progress(view), out);
    for phase in [Phase::SetUp, Phase::Reinforce, Phase::Attack] {
        out.flag(view.phase() == phase);
    }
    if let Some((round, last)) = view.round().zip(view.rules().settings().last_round) {
        observation::seats(view).for_each(|seat| out.flag(seat == view.board().first()));
        out.share(round, last);
    }
}
