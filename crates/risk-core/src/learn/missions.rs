//! Risk with missions as numbers.

use tabletop_kit::learn::{Encode, Writer, clear_mask};

use super::actions::{Action, SHARES, Space, offers, share_count, shares_adding_up_to};
use super::observation::describe_missions;
use crate::missions::{Command, Missions, Phase, View};
use crate::{Army, RiskView, Territory, Unit};

/// The actions that place units on one territory.
const PLACINGS: usize = Unit::ALL.len() * SHARES;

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
        Writer::len_of(|out| describe_missions(view, out))
    }

    fn write_mask(view: &View<'_>, mask: &mut [bool]) {
        let space = space(view);
        clear_mask(mask, space.len());
        if view.may_attack() {
            space.mask_borders(mask, view, |from| {
                let (stack, mut allowed) = (Stack::new(view, from), [[false; SQUADS.len()]; 2]);
                for (unit, part) in Unit::ALL.into_iter().zip(allowed[0].as_chunks_mut().0) {
                    *part = offers(stack.most(unit));
                }
                allowed[1] = std::array::from_fn(|which| stack.can_send(squad_of(which)));
                allowed
            });
            mask[space.first_other()] = true;
        } else if let Some(seat) = view.seat_to_act() {
            let own = view.board().territories(seat);
            Space::mask_territories::<PLACINGS>(mask, own, |at, which| {
                on(view, at, which).is_some()
            });
        }
    }

    fn write_observation(view: &View<'_>, observation: &mut [f32]) {
        Writer::fill(observation, |out| describe_missions(view, out));
    }

    fn command(view: &View<'_>, action: usize) -> Option<Command> {
        let seat = view.seat_to_act()?;
        match space(view).action(action)? {
            Action::On(territory, which) if view.owner(territory) == Some(seat) => {
                on(view, territory, which)
            }
            Action::Across(from, to, which)
                if view.owner(from) == Some(seat) && view.may_attack() =>
            {
                let (stack, squad) = (Stack::new(view, from), squad_of(which));
                if view.board().enemies(seat).has_owner(view.owner(to)) {
                    return (stack.can_send(squad)).then_some(Command::Attack { from, to, squad });
                }
                let units = units_of(which, |unit| stack.most(unit))?;
                Some(Command::Move { from, to, units })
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
                let mut stack = Stack::new(view, from);
                for (unit, count) in units.kinds() {
                    let steps = steps(unit, count, stack.most(unit));
                    actions.extend(steps.map(|which| Action::Across(from, to, which)));
                    stack.spare = stack.spare.saturating_sub(count);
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
        on_each_territory: PLACINGS,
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

/// Who can leave one of the viewer's territories.
struct Stack {
    movable: Army,
    /// How many units can leave, since one must stay.
    spare: u32,
}

impl Stack {
    #[inline]
    fn new(view: &View<'_>, territory: Territory) -> Self {
        Self {
            movable: view.movable(territory),
            spare: view.army(territory).total().saturating_sub(1),
        }
    }

    #[inline]
    fn most(&self, unit: Unit) -> u32 {
        self.movable.count(unit).min(self.spare)
    }

    #[inline]
    fn can_send(&self, squad: Army) -> bool {
        self.movable.contains(squad) & (squad.total() <= self.spare)
    }
}
