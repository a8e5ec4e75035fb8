//! The legal moves, grouped as a screen offers them.

use std::ops::RangeInclusive;

use tabletop_kit::{Amount, Choice, Choose};

use crate::classic::{self, Classic, Fortifying, Phase};
use crate::missions::{self, Missions};
use crate::unit_table::{MOST_ATTACKERS, MOST_DEFENDERS};
use crate::{Army, RiskView, Territory, Unit};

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
        let trades = view.trades().filter(|_| view.may_trade());
        let trades = trades.map(|cards| Choice::new("trade", Command::Trade { cards }));
        let mut choices = Vec::from_iter(trades);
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
                let is_whole = !view.has_too_many_chains();
                own.for_each(|from| classic_crossings(view, from, is_whole, &mut choices));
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
        } else if view
            .seat_to_act()
            .is_some_and(|seat| view.owner(source) == Some(seat))
        {
            classic_crossings(view, source, true, &mut choices);
        }
        choices
    }
}

impl classic::View<'_> {
    /// The most pairs of territories for which [choices](Choose::choices) list fortifying along chains.
    pub const MAX_CHAIN_PAIRS: usize = 10_000;

    /// Whether the viewer could now fortify along chains between more than
    /// [`MAX_CHAIN_PAIRS`](Self::MAX_CHAIN_PAIRS) pairs of territories. Its choices then fortify only
    /// across one border, and [`choices_from`](Choose::choices_from) has the rest.
    pub fn has_too_many_chains(&self) -> bool {
        let has_chains = self.rules().settings().fortifying == Fortifying::Chain;
        let Some(seat) = self.attacker().ok().filter(|_| has_chains) else {
            return false;
        };
        let sources = self.board().territories(seat);
        let sources = sources.filter(|&from| self.armies(from) > 1);
        let mut pairs = sources.flat_map(|from| self.fortify_targets(from));
        pairs.nth(Self::MAX_CHAIN_PAIRS).is_some()
    }
}

/// Adds the attacks from a territory and its fortifying, which goes along chains only if `is_whole`.
fn classic_crossings(
    view: &classic::View<'_>,
    from: Territory,
    is_whole: bool,
    choices: &mut Vec<Choice<classic::Command, Territory>>,
) {
    let spare @ 1.. = view.armies(from) - 1 else {
        return;
    };
    for to in view.targets(from).filter(|_| view.may_attack()) {
        let dice = spare.min(MOST_ATTACKERS);
        let choice = Choice::new(
            "attack",
            classic::Command::Attack {
                from,
                to,
                armies: dice,
            },
        );
        choices.push(armies(choice.from(from).to(to), "/attack/armies", 1..=dice));
    }
    let fortify = |to| {
        let command = classic::Command::Fortify {
            from,
            to,
            armies: 1,
        };
        let choice = Choice::new("fortify", command).from(from).to(to);
        armies(choice, "/fortify/armies", 1..=spare)
    };
    if is_whole {
        choices.extend(view.fortify_targets(from).map(fortify));
    } else {
        let neighbours = view.map().neighbours(from).iter().copied();
        choices.extend(
            neighbours
                .filter(|&to| {
                    view.owner(from)
                        .is_some_and(|seat| view.board().is_friendly(seat, to))
                })
                .map(fortify),
        );
    }
}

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
        let (own, mut choices) = (view.board().territories(seat), Vec::new());
        if view.may_attack() {
            own.for_each(|from| missions_crossings(view, from, &mut choices));
            choices.push(Choice::new("end_turn", missions::Command::EndTurn));
            return choices;
        }
        let (reserve, units) = (view.placeable(), Army::soldiers(1));
        let amounts = view.affordable(seat).map(|unit| {
            let cost = view.unit_table().cost(unit);
            amount(unit, PLACE, reserve / cost).weighing(cost)
        });
        own.map(|territory| {
            let choice = Choice::new("place", missions::Command::Place { territory, units });
            choice.to(territory).counting(1..=reserve, amounts.clone())
        })
        .collect()
    }
}

fn missions_crossings(
    view: &missions::View<'_>,
    from: Territory,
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

    let spare @ 1.. = view.spare(from, 1).total() else {
        return;
    };
    let (movable, squad) = (view.movable(from), view.strongest_squad(from));
    let units = movable.take(1, Unit::ALL);
    for &to in view.map().neighbours(from) {
        let (kind, command, pointers, most) = match view.owner(to) {
            Some(_) if view.owner(to) != view.owner(from) => (
                "attack",
                missions::Command::Attack { from, to, squad },
                ATTACK,
                squad.total(),
            ),
            _ => (
                "move",
                missions::Command::Move { from, to, units },
                MOVE,
                spare,
            ),
        };
        let amounts = movable
            .kinds()
            .map(|(unit, count)| amount(unit, pointers, count.min(most)));
        choices.push(
            Choice::new(kind, command)
                .from(from)
                .to(to)
                .counting(1..=most, amounts),
        );
    }
}

fn amount(unit: Unit, pointers: [&'static str; 3], most: u32) -> Amount {
    Amount::new(unit.noun(2), pointers[unit.index()], most)
}
