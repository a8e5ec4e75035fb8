//! Works a battle out over all its states: backwards for the best squads, then forwards.
//!
//! The attacker can be left with any part of its army, so its states are numbered as a box of
//! three sides. The defender has few states. Its units come forward in a fixed order, so all but
//! the foremost are the end of that queue: a garrison is known by its size and its foremost kind.
//! A round costs the defender two units at most, so only three sizes are held at a time.

use std::ops::Range;

use super::round::{RoundOdds, RoundOutcome};
use crate::sort::CompactSort;
use crate::{Army, Unit, UnitTable};

/// Smaller chances are dropped, because arithmetic on subnormal numbers is very slow.
const NEGLIGIBLE: f64 = 1e-250;
/// Squads whose chances differ by a smaller share than this differ only by rounding.
const ROUNDING: f64 = 1e-12;
const KINDS: usize = Unit::ALL.len();
/// The rows held at a time: three sizes of garrison, each with any kind foremost.
const WINDOW: usize = 3 * KINDS;

/// The chances of conquest and of defeat. Both are kept, since near 1 a float cannot tell a good
/// squad from a bad one, while near 0 it can.
#[derive(Clone, Copy, Default)]
struct Prospect {
    win: f64,
    loss: f64,
}

impl Prospect {
    fn beats(self, other: Self) -> bool {
        if self.win < self.loss {
            self.win > other.win * (1.0 + ROUNDING)
        } else {
            self.loss < other.loss * (1.0 - ROUNDING)
        }
    }
}

/// One outcome of a round, as a move from one state to another.
struct Step {
    chance: f64,
    /// Where the next garrison's row starts in the window.
    row: usize,
    /// How far the attacker's number falls.
    fall: usize,
}

/// What each squad can lead to against one garrison.
#[derive(Default)]
struct Steps {
    squads: Vec<(Army, Range<usize>)>,
    steps: Vec<Step>,
}

#[derive(Clone)]
pub(super) struct Plan {
    pub(super) conquest: f64,
    pub(super) first_squad: Army,
    /// For each state, the place of its best squad in [`Steps::squads`].
    choices: Vec<u8>,
}

#[derive(Clone)]
pub(super) struct Solver {
    table: UnitTable,
    defence: Army,
    /// Every part of the attack, by number.
    attacks: Vec<Army>,
    strides: [usize; KINDS],
    /// For each pair of defenders that can meet the attack, the squads, those that gain most first.
    rounds: Vec<(Army, Vec<(Army, RoundOdds)>)>,
}

impl Solver {
    pub(super) fn new(table: &UnitTable, attack: Army, defence: Army) -> Self {
        let [soldiers, cavalry, cannons] = Unit::ALL.map(|unit| attack.count(unit) + 1);
        let part = |n| Army::new(n % soldiers, n / soldiers % cavalry, n / soldiers / cavalry);
        let gain = RoundOutcome::gain;
        let against = |defenders| {
            let round = |squad| (squad, RoundOdds::count(table, squad, defenders));
            let mut squads: Vec<_> = attack.squads().map(round).collect();
            squads.sort_by(|(_, one), (_, other)| other.mean(gain).total_cmp(&one.mean(gain)));
            (defenders, squads)
        };
        let pairs = defence.squads().filter(|pair| pair.total() <= 2);
        Self {
            table: table.clone(),
            defence,
            attacks: (0..soldiers * cavalry * cannons).map(part).collect(),
            strides: [1, soldiers, soldiers * cavalry].map(|stride| stride as usize),
            rounds: pairs.map(against).collect(),
        }
    }

    /// Every garrison that can be left, but the empty one, from the smallest up.
    fn garrisons(&self) -> impl DoubleEndedIterator<Item = Army> {
        let order @ [first, second, third] = self.table.defence_order();
        (0..self.defence.total()).flat_map(move |behind| {
            let queue = self.defence.take(behind, [third, second, first]);
            Unit::ALL.into_iter().filter_map(move |unit| {
                let foremost = Army::of(unit, 1);
                let garrison = queue + foremost;
                (self.defence.contains(garrison) && garrison.take(1, order) == foremost)
                    .then_some(garrison)
            })
        })
    }

    fn number(&self, garrison: Army) -> usize {
        let mut order = self.table.defence_order().into_iter();
        let foremost = order.find(|&unit| garrison.count(unit) > 0);
        garrison.total() as usize * KINDS + foremost.map_or(0, Unit::index)
    }

    fn row(&self, garrison: Army) -> usize {
        self.number(garrison) % WINDOW * self.attacks.len()
    }

    fn attack_number(&self, attack: Army) -> usize {
        let share = |(unit, count): (Unit, u32)| count as usize * self.strides[unit.index()];
        attack.kinds().map(share).sum()
    }

    fn rounds_against(&self, garrison: Army) -> impl Iterator<Item = &(Army, RoundOdds)> {
        let defenders = self.table.defenders(garrison);
        let rounds = self
            .rounds
            .iter()
            .filter(move |(pair, _)| *pair == defenders);
        rounds.flat_map(|(_, squads)| squads)
    }

    fn list_steps(&self, garrison: Army, list: &mut Steps) {
        list.squads.clear();
        list.steps.clear();
        for (squad, odds) in self.rounds_against(garrison) {
            let start = list.steps.len();
            list.steps
                .extend(odds.outcomes().iter().map(|outcome| Step {
                    chance: outcome.probability(),
                    row: self.row(garrison - outcome.defender_losses()),
                    fall: self.attack_number(outcome.attacker_losses()),
                }));
            list.squads.push((*squad, start..list.steps.len()));
        }
    }

    /// Finds the best squad in every state, from the smallest armies up.
    pub(super) fn plan(&self) -> Plan {
        let width = self.attacks.len();
        let mut plan = Plan {
            conquest: 0.0,
            first_squad: Army::EMPTY,
            choices: vec![0; (self.defence.total() as usize + 1) * KINDS * width],
        };
        let mut window = vec![Prospect::default(); self.window_rows() * width];
        window[..width].fill(Prospect {
            win: 1.0,
            loss: 0.0,
        });

        let mut list = Steps::default();
        for garrison in self.garrisons() {
            self.list_steps(garrison, &mut list);
            let (row, choices) = (self.row(garrison), self.number(garrison) * width);
            window[row] = Prospect {
                win: 0.0,
                loss: 1.0,
            };
            for (attack, &army) in self.attacks.iter().enumerate().skip(1) {
                let (choice, prospect) = list.best(&window, attack, army);
                window[row + attack] = prospect;
                plan.choices[choices + attack] = choice as u8;
            }
            if garrison == self.defence {
                let Prospect { win, loss } = window[row + width - 1];
                plan.conquest = win / (win + loss);
                plan.first_squad = list.squads[usize::from(plan.choices[choices + width - 1])].0;
            }
        }
        plan
    }

    /// The squad that the plan sends in a state, if the battle has that state.
    pub(super) fn squad(&self, plan: &Plan, attack: Army, garrison: Army) -> Option<Army> {
        let is_part = !attack.is_empty() && self.attacks.last()?.contains(attack);
        if !is_part || !self.garrisons().any(|known| known == garrison) {
            return None;
        }
        let state = self.number(garrison) * self.attacks.len() + self.attack_number(attack);
        let (squad, _) = self
            .rounds_against(garrison)
            .nth(plan.choices[state].into())?;
        Some(*squad)
    }

    pub(super) fn table(&self) -> &UnitTable {
        &self.table
    }

    fn window_rows(&self) -> usize {
        WINDOW.min((self.defence.total() as usize + 1) * KINDS)
    }

    /// Follows the plan from the start. Gives the attacker's survivors, then the defender's.
    pub(super) fn survivors(&self, plan: &Plan) -> [Vec<(Army, f64)>; 2] {
        let width = self.attacks.len();
        let mut window = vec![0.0; self.window_rows() * width];
        window[self.row(self.defence) + width - 1] = 1.0;

        let mut defenders = Vec::new();
        let mut list = Steps::default();
        for garrison in self.garrisons().rev() {
            self.list_steps(garrison, &mut list);
            let (row, choices) = (self.row(garrison), self.number(garrison) * width);
            for attack in (1..width).rev() {
                let reached = std::mem::take(&mut window[row + attack]);
                if reached > NEGLIGIBLE {
                    let (_, steps) = &list.squads[usize::from(plan.choices[choices + attack])];
                    for step in &list.steps[steps.clone()] {
                        window[step.row + attack - step.fall] += reached * step.chance;
                    }
                }
            }
            defenders.push((garrison, std::mem::take(&mut window[row])));
        }

        let attackers = self.attacks.iter().copied().zip(window).collect();
        [attackers, defenders].map(|mut survivors: Vec<(Army, f64)>| {
            survivors.retain(|&(_, chance)| chance > NEGLIGIBLE);
            survivors.compact_sort_by_key(|(army, _)| army.total());
            survivors
        })
    }
}

impl Steps {
    /// The best squad of `army`, whose number is `attack`, and what it leads to.
    #[inline]
    fn best(&self, window: &[Prospect], attack: usize, army: Army) -> (usize, Prospect) {
        let mut best: Option<(usize, Prospect)> = None;
        for (choice, (squad, steps)) in self.squads.iter().enumerate() {
            if !army.contains(*squad) {
                continue;
            }
            let mut prospect = Prospect::default();
            for step in &self.steps[steps.clone()] {
                let next = window[step.row + attack - step.fall];
                prospect.win += step.chance * next.win;
                prospect.loss += step.chance * next.loss;
            }
            let keep = |chance| if chance > NEGLIGIBLE { chance } else { 0.0 };
            (prospect.win, prospect.loss) = (keep(prospect.win), keep(prospect.loss));
            if best.is_none_or(|(_, best)| prospect.beats(best)) {
                best = Some((choice, prospect));
            }
        }
        best.unwrap_or_default()
    }
}
