//! The odds of the many battles that a plan weighs, each worked out once.

use std::collections::HashMap;
use std::sync::Arc;

use super::planned_board::Force;
use super::situation::LEAVING_ORDER;
use crate::odds::{RoundOdds, RoundOutcome, battle_size};
use crate::{Army, Unit, UnitTable};

/// Battles up to this size, as [`BattleOdds`](crate::odds::BattleOdds) measures it, and with no more
/// units a side than this, are exact. Larger ones are scaled down to fit.
const EXACT_SIZE: u64 = 8_000;
const EXACT_UNITS: u32 = 80;
/// No unit counts for more soldiers than this, since it can be in only one place.
const MOST_WORTH: f32 = 7.0;
/// The memory is emptied when it holds so many battles.
const MOST_KNOWN: usize = 200_000;

/// How a battle goes if it is fought to the end.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BattleForecast {
    pub(super) win: f32,
    /// The attacker's mean losses of each kind, counting only the battles that it wins.
    pub(super) lost: [f32; 3],
    /// The mean cost of the defenders destroyed.
    pub(super) destroyed: f32,
}

/// The squad to send against two defenders, and what can come of it.
type BestRound = (Army, Arc<[RoundOutcome]>);

#[derive(Clone, Debug, Default)]
pub(super) struct Battles {
    table: UnitTable,
    worths: Option<Force>,
    rounds: Memory<BestRound>,
    best_rounds: Memory<BestRound>,
    /// Here `lost` is still multiplied by `win`, which makes it a plain mean over outcomes.
    known: Memory<BattleForecast>,
}

impl Battles {
    /// Forgets whatever does not hold for this table.
    pub(super) fn adopt(&mut self, table: &UnitTable) {
        if self.table != *table || self.known.len() > MOST_KNOWN {
            *self = Self {
                table: table.clone(),
                ..Self::default()
            };
        }
    }

    /// What a unit of each kind is worth in soldiers, by how many it destroys for one that is lost.
    pub(super) fn worths(&mut self) -> Force {
        if let Some(worths) = self.worths {
            return worths;
        }
        let tolls = Unit::ALL.map(|unit| {
            let forecast = self.forecast(Army::of(unit, 6), Army::soldiers(4));
            let lost = forecast.win * forecast.lost[unit.index()] + (1.0 - forecast.win) * 6.0;
            forecast.destroyed.max(0.05) / lost.max(0.05)
        });
        let worth = |toll: f32| (toll / tolls[Unit::Soldier.index()]).clamp(0.1, MOST_WORTH);
        *self.worths.insert(Force(tolls.map(worth)))
    }

    /// The squad of `attack` that destroys most for what it loses, both by cost.
    pub(super) fn squad(&mut self, attack: Army, defence: Army) -> Army {
        if defence.is_empty() {
            return attack;
        }
        self.best_round(attack, defence).0
    }

    pub(super) fn forecast(&mut self, attack: Army, defence: Army) -> BattleForecast {
        // Attackers beyond these would all but never be called on.
        let mut attack = attack.take(2 * defence.total() + 8, LEAVING_ORDER);
        let (mut defence, mut scale) = (defence, 1.0);
        while !is_small(attack, defence) {
            let shrink = |army: Army| Army::from_fn(|unit| (army.count(unit) * 3 + 2) / 4);
            let before = attack.total() + defence.total();
            (attack, defence) = (shrink(attack), shrink(defence));
            scale *= before as f32 / (attack.total() + defence.total()) as f32;
        }
        let BattleForecast {
            win,
            lost,
            destroyed,
        } = self.exact(attack, defence);
        let lost = lost.map(|lost| lost * scale / win.max(f32::MIN_POSITIVE));
        BattleForecast {
            win,
            lost,
            destroyed: destroyed * scale,
        }
    }

    fn exact(&mut self, attack: Army, defence: Army) -> BattleForecast {
        if attack.is_empty() || defence.is_empty() {
            return BattleForecast {
                win: f32::from(!attack.is_empty()),
                ..BattleForecast::default()
            };
        }
        if let Some(&known) = self.known.get(&key(attack, defence)) {
            return known;
        }
        let mut mean = BattleForecast::default();
        for outcome in self.best_round(attack, defence).1.iter() {
            let (lost, destroyed) = (outcome.attacker_losses(), outcome.defender_losses());
            let then = self.exact(attack - lost, defence - destroyed);
            let chance = outcome.probability() as f32;
            mean.win += chance * then.win;
            mean.destroyed += chance * (then.destroyed + self.table.army_cost(destroyed) as f32);
            for unit in Unit::ALL {
                let now = then.win * lost.count(unit) as f32;
                mean.lost[unit.index()] += chance * (then.lost[unit.index()] + now);
            }
        }
        self.known.insert(key(attack, defence), mean);
        mean
    }

    fn best_round(&mut self, attack: Army, defence: Army) -> BestRound {
        let table = &self.table;
        let choice = Army::from_fn(|unit| attack.count(unit).min(3));
        let defenders = table.defenders(defence);
        let best = || {
            let size = choice.total().min(3);
            let rounds = choice
                .squads()
                .filter(|squad| squad.total() == size)
                .map(|squad| {
                    let count = || {
                        (
                            squad,
                            RoundOdds::count(table, squad, defenders).outcomes().into(),
                        )
                    };
                    self.rounds
                        .entry(key(squad, defenders))
                        .or_insert_with(count)
                        .clone()
                });
            let rate = |best_round: &BestRound| exchange_rate(table, &best_round.1);
            rounds
                .max_by(|one, other| rate(one).total_cmp(&rate(other)))
                .unwrap_or_default()
        };
        self.best_rounds
            .entry(key(choice, defenders))
            .or_insert_with(best)
            .clone()
    }
}

/// The share of a round's losses, by cost, that falls on the defender.
fn exchange_rate(table: &UnitTable, outcomes: &[RoundOutcome]) -> f64 {
    let mean = |side: fn(&RoundOutcome) -> Army| -> f64 {
        let cost = |outcome| table.army_cost(side(outcome)) as f64;
        outcomes
            .iter()
            .map(|outcome| outcome.probability() * cost(outcome))
            .sum()
    };
    let (lost, destroyed) = (RoundOutcome::attacker_losses, RoundOutcome::defender_losses);
    mean(destroyed) / (mean(lost) + mean(destroyed))
}

fn is_small(attack: Army, defence: Army) -> bool {
    attack.total().max(defence.total()) <= EXACT_UNITS && battle_size(attack, defence) <= EXACT_SIZE
}

/// Two small armies as one number.
fn key(attack: Army, defence: Army) -> u64 {
    let counts = [attack, defence]
        .into_iter()
        .flat_map(|army| Unit::ALL.map(|u| army.count(u)));
    counts.fold(0, |key, count| key << 8 | u64::from(count))
}

/// A plan looks up thousands of battles, and the standard hasher would take most of its time.
type Memory<T> = HashMap<u64, T, foldhash::fast::FixedState>;
