//! The legal moves, grouped as a screen offers them.

use std::ops::RangeInclusive;

use tabletop_kit::{Amount, Choice, Choose, Seat, ShortList};

use crate::classic::{self, Classic, Fortifying, Phase};
use crate::missions::{self, Missions};
use crate::unit_table::{MOST_ATTACKERS, MOST_DEFENDERS};
use crate::{Army, RiskView, Territory, Unit};

/// Room for the choices of most positions, which saves growing the list step by step.
const ROOM: usize = 64;
/// The most pairs of territories for which the choices list fortifying along chains.
const MAX_CHAIN_PAIRS: usize = 10_000;

/// The kinds are `claim`, `choose_capital`, `trade`, `place`, `attack`, `defend`, `move_in`, `fortify`
/// and `end_turn`. An attack or a defence is ready with all its dice, and all else with the least.
/// On a large map the list may [leave out the longer chains](classic::View::has_too_many_chains).
impl Choose for Classic {
    type Place = Territory;

    fn choices(view: &classic::View<'_>) -> Vec<Choice<classic::Command, Territory>> {
        use classic::Command;

        let Some(seat) = view.seat_to_act() else {
            return Vec::new();
        };
        let mut choices = Vec::with_capacity(ROOM);
        if view.may_trade() {
            let trade = |cards| Choice::new("trade", Command::Trade { cards });
            view.trades().for_each(|cards| choices.push(trade(cards)));
        }
        let own = view.board().territories(seat);
        let place = |territory, most| {
            let choice = Choice::new(
                "place",
                Command::Place {
                    territory,
                    armies: 1,
                },
            );
            armies(choice.to(territory), "/place/armies", 1..=most)
        };
        match view.phase() {
            _ if view.must_trade() => {}
            Phase::Draft => {
                choices.extend(view.unclaimed().map(|territory| {
                    Choice::new("claim", Command::Claim { territory }).to(territory)
                }))
            }
            Phase::ChooseCapital => choices.extend(own.map(|territory| {
                Choice::new("choose_capital", Command::ChooseCapital { territory }).to(territory)
            })),
            Phase::PlaceNeutral { armies } => {
                choices.extend(
                    view.neutral_territories()
                        .map(|territory| place(territory, armies)),
                );
            }
            Phase::Defend { from, to, .. } => {
                let dice = MOST_DEFENDERS;
                let choice = Choice::new("defend", Command::Defend { dice })
                    .from(from)
                    .to(to);
                choices
                    .push(choice.counting(1..=dice, [Amount::new("dice", "/defend/dice", dice)]));
            }
            Phase::MoveIn { from, to, least } => {
                let choice = Choice::new("move_in", Command::MoveIn { armies: least });
                let counts = least..=view.armies(from) - 1;
                choices.push(armies(choice.from(from).to(to), "/move_in/armies", counts));
            }
            Phase::Attack | Phase::Fortify => {
                let lists_chains = view.has_chains() && !view.has_too_many_chains();
                for from in own.filter(|&from| view.armies(from) > 1) {
                    classic_crossings(view, (seat, from), lists_chains, &mut choices);
                }
                choices.push(Choice::new("end_turn", Command::EndTurn));
            }
            Phase::SetUp | Phase::Trade | Phase::Reinforce | Phase::Over | Phase::Hidden => {
                for side in view.sides_to_reinforce(seat) {
                    let held = view.board().territories(side);
                    choices.extend(held.map(|territory| place(territory, view.placeable())));
                }
            }
        }
        choices
    }

    fn with_count(mut command: classic::Command, count: u32) -> classic::Command {
        use classic::Command::{Attack, Defend, Fortify, MoveIn, Place};

        if let Place { armies: number, .. }
        | Attack { armies: number, .. }
        | MoveIn { armies: number }
        | Fortify { armies: number, .. }
        | Defend { dice: number } = &mut command
        {
            *number = count;
        }
        command
    }

    fn choices_from(
        view: &classic::View<'_>,
        source: Territory,
    ) -> Vec<Choice<classic::Command, Territory>> {
        let mut choices = Vec::new();
        if !matches!(view.phase(), Phase::Attack | Phase::Fortify) {
            choices = Self::choices(view);
            choices.retain(|choice| choice.source == Some(source));
        } else if let Some(seat) = view.seat_to_act()
            && view.owner(source) == Some(seat)
            && view.armies(source) > 1
        {
            classic_crossings(view, (seat, source), view.has_chains(), &mut choices);
        }
        choices
    }
}

impl classic::View<'_> {
    /// Whether the viewer could now fortify along chains between more than 10,000 pairs of
    /// territories. Its choices then fortify only across one border, and
    /// [`choices_from`](Choose::choices_from) has the rest.
    pub fn has_too_many_chains(&self) -> bool {
        let Some(seat) = self.attacker().ok().filter(|_| self.has_chains()) else {
            return false;
        };
        let sources = self.board().territories(seat);
        let sources = sources.filter(|&from| self.armies(from) > 1);
        let mut pairs = sources.flat_map(|from| self.fortify_targets(from));
        pairs.nth(MAX_CHAIN_PAIRS).is_some()
    }

    fn has_chains(&self) -> bool {
        self.rules().settings().fortifying == Fortifying::Chain
    }
}

/// Adds the attacks from a stack of the seat's, and its fortifying.
#[inline]
fn classic_crossings(
    view: &classic::View<'_>,
    (seat, from): (Seat, Territory),
    lists_chains: bool,
    choices: &mut Vec<Choice<classic::Command, Territory>>,
) {
    use classic::Command::{Attack, Fortify};

    let (enemies, spare) = (view.board().enemies(seat), view.armies(from) - 1);
    let is_enemy = |to| enemies.has_owner(view.owner(to));
    let neighbours = view.map().neighbours(from).iter().copied();
    if view.phase() == Phase::Attack {
        let dice = spare.min(MOST_ATTACKERS);
        for to in neighbours.clone().filter(|&to| is_enemy(to)) {
            let choice = Choice::new(
                "attack",
                Attack {
                    from,
                    to,
                    armies: dice,
                },
            );
            add(choices, || {
                armies(choice.from(from).to(to), "/attack/armies", 1..=dice)
            });
        }
    }
    let fortify = |to| {
        let choice = Choice::new(
            "fortify",
            Fortify {
                from,
                to,
                armies: 1,
            },
        );
        add(choices, || {
            armies(choice.from(from).to(to), "/fortify/armies", 1..=spare)
        });
    };
    match lists_chains {
        true => view.fortify_targets(from).for_each(fortify),
        false => (neighbours.filter(|&to| !is_enemy(to))).for_each(fortify),
    }
}

/// Makes room first, so that the choice is built in its place. `push` would copy it there.
#[inline(always)]
fn add<T>(choices: &mut Vec<T>, choice: impl FnOnce() -> T) {
    choices.extend(std::iter::once_with(choice));
}

#[inline]
fn armies<C>(
    choice: Choice<C, Territory>,
    pointer: &'static str,
    counts: RangeInclusive<u32>,
) -> Choice<C, Territory> {
    let amount = Amount::new("armies", pointer, *counts.end());
    choice.counting(counts, [amount])
}

/// The kinds are `place`, `move`, `attack` and `end_turn`. An attack is ready with the strongest
/// squad, and all else with one unit. In placing, each kind of unit weighs what it costs.
impl Choose for Missions {
    type Place = Territory;

    fn choices(view: &missions::View<'_>) -> Vec<Choice<missions::Command, Territory>> {
        const PLACE: [&str; 3] = [
            "/place/units/soldiers",
            "/place/units/cavalry",
            "/place/units/cannons",
        ];

        let Some(seat) = view.seat_to_act() else {
            return Vec::new();
        };
        let (own, mut choices) = (view.board().territories(seat), Vec::with_capacity(ROOM));
        if view.may_attack() {
            for from in own.filter(|&from| view.army(from).total() > 1) {
                missions_crossings(view, (seat, from), &mut choices);
            }
            choices.push(Choice::new("end_turn", missions::Command::EndTurn));
            return choices;
        }
        let (reserve, units) = (view.placeable(), Army::soldiers(1));
        let amounts = view.affordable(seat).map(|unit| {
            let cost = view.unit_table().cost(unit);
            amount(unit, &PLACE, reserve / cost).weighing(cost)
        });
        let amounts = ShortList::from_iter(amounts);
        choices.extend(own.map(|territory| {
            let choice = Choice::new("place", missions::Command::Place { territory, units });
            choice
                .to(territory)
                .counting(1..=reserve, amounts.iter().copied())
        }));
        choices
    }
}

/// Adds the attacks and the moves from a stack of the seat's.
fn missions_crossings(
    view: &missions::View<'_>,
    (seat, from): (Seat, Territory),
    choices: &mut Vec<Choice<missions::Command, Territory>>,
) {
    const MOVE: [&str; 3] = [
        "/move/units/soldiers",
        "/move/units/cavalry",
        "/move/units/cannons",
    ];
    const ATTACK: [&str; 3] = [
        "/attack/squad/soldiers",
        "/attack/squad/cavalry",
        "/attack/squad/cannons",
    ];

    let movable = view.movable(from);
    let spare @ 1.. = movable.total().min(view.army(from).total() - 1) else {
        return;
    };
    let (units, squad) = (movable.take(1, Unit::ALL), view.strongest_squad(from));
    let enemies = view.board().enemies(seat);
    for &to in view.map().neighbours(from) {
        let (kind, command, pointers, most) = match enemies.has_owner(view.owner(to)) {
            true => (
                "attack",
                missions::Command::Attack { from, to, squad },
                &ATTACK,
                squad.total(),
            ),
            false => (
                "move",
                missions::Command::Move { from, to, units },
                &MOVE,
                spare,
            ),
        };
        let amounts =
            (movable.kinds()).map(|(unit, count)| amount(unit, pointers, count.min(most)));
        choices.push(Choice::new(kind, command).from(from).to(to));
        // Filled in where it lies, since copying a whole choice that was just written stalls the processor.
        if let Some(choice) = choices.last_mut() {
            (choice.most, choice.amounts) = (most, amounts.collect());
        }
    }
}

#[inline]
fn amount(unit: Unit, pointers: &[&'static str; 3], most: u32) -> Amount {
    Amount::new(unit.noun(2), pointers[unit.index()], most)
}
