//! The odds of one round.

use std::iter;
use std::ops::RangeInclusive;

use super::error::{OddsError, check_sides};
use crate::sort::CompactSort;
use crate::{Army, Unit, UnitTable};

/// Every way in which one round of dice can end, counted exactly.
///
/// ```
/// use risk_core::odds::RoundOdds;
/// use risk_core::{Army, UnitTable};
///
/// let odds = RoundOdds::new(&UnitTable::default(), Army::soldiers(3), Army::soldiers(2))?;
/// let rolls: Vec<_> = odds.outcomes().iter().map(|outcome| outcome.rolls()).collect();
/// assert_eq!((rolls, odds.rolls()), (vec![2275, 2611, 2890], 7776));
/// # Ok::<(), risk_core::odds::OddsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundOdds {
    outcomes: Vec<RoundOutcome>,
}

impl RoundOdds {
    /// The odds when `squad` attacks `garrison`, of which up to two units defend.
    ///
    /// # Errors
    ///
    /// If a side is empty, or the squad has more than three units.
    pub fn new(table: &UnitTable, squad: Army, garrison: Army) -> Result<Self, OddsError> {
        check_sides(squad, garrison)?;
        match squad.total() {
            ..=3 => Ok(Self::count(table, squad, garrison)),
            units => Err(OddsError::SquadTooLarge { units }),
        }
    }

    /// Five dice of a hundred faces have too many rolls to list, but all that decides a round is
    /// how the dice rank. So this counts the rolls that give each of the 120 rankings.
    pub(crate) fn count(table: &UnitTable, squad: Army, garrison: Army) -> Self {
        let side = |army: Army, order: [Unit; 3], attacks| {
            let units = move |unit| iter::repeat_n(unit, army.count(unit) as usize);
            order.into_iter().flat_map(units).map(move |unit| Die {
                unit,
                attacks,
                faces: table.power(unit),
            })
        };
        let dice: Vec<_> = side(table.defenders(garrison), table.defence_order(), false)
            .chain(side(squad, table.attack_order(), true))
            .collect();
        let highest = dice.iter().fold(0, |top, die| top.max(*die.faces.end()));

        let mut rankings = Rankings {
            all_rolls: dice
                .iter()
                .map(|die| die.faces.clone().count() as u64)
                .product(),
            dice,
            ranking: Vec::new(),
            faces: [0; 5],
            outcomes: Vec::new(),
        };
        // As if one die above all others had been ranked already.
        let mut rolls = vec![0; highest as usize + 1];
        rolls.push(1);
        rankings.extend_ranking(&rolls);

        let mut outcomes = rankings.outcomes;
        outcomes.compact_sort_by_key(|outcome| {
            let kinds = |army: Army| Unit::ALL.map(|unit| army.count(unit));
            let (defenders, attackers) = (outcome.defender_losses, outcome.attacker_losses);
            (defenders.total(), kinds(defenders), kinds(attackers))
        });
        Self { outcomes }
    }

    /// How many different rolls the dice of both sides have together.
    pub fn rolls(&self) -> u64 {
        self.outcomes.iter().map(RoundOutcome::rolls).sum()
    }

    /// The outcomes that can occur, from the defender's smallest loss to its largest.
    pub fn outcomes(&self) -> &[RoundOutcome] {
        &self.outcomes
    }

    /// The mean of some figure over the outcomes.
    pub(crate) fn mean(&self, figure: impl Fn(&RoundOutcome) -> f64) -> f64 {
        let share = |outcome: &RoundOutcome| outcome.probability() * figure(outcome);
        self.outcomes.iter().map(share).sum()
    }
}

/// What both sides lose in a round, and how likely that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundOutcome {
    attacker_losses: Army,
    defender_losses: Army,
    rolls: u64,
    all_rolls: u64,
    /// The draws of one roll that ends this way, in the order in which the rules make them.
    draws: [u8; 5],
}

impl RoundOutcome {
    /// The attackers destroyed.
    pub fn attacker_losses(&self) -> Army {
        self.attacker_losses
    }

    /// The defenders destroyed.
    pub fn defender_losses(&self) -> Army {
        self.defender_losses
    }

    /// How many of the round's [rolls](RoundOdds::rolls) end this way.
    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    /// The chance that the round ends this way.
    pub fn probability(&self) -> f64 {
        self.rolls as f64 / self.all_rolls as f64
    }

    /// How many more units the defender loses than the attacker.
    pub(crate) fn gain(&self) -> f64 {
        f64::from(self.defender_losses.total()) - f64::from(self.attacker_losses.total())
    }

    #[inline]
    pub(crate) fn draws(&self) -> impl Iterator<Item = u32> {
        self.draws.into_iter().map(u32::from)
    }
}

struct Die {
    unit: Unit,
    attacks: bool,
    faces: RangeInclusive<u32>,
}

/// Counts the rolls of every ranking of the dice.
struct Rankings {
    /// In the order that settles ties: the defenders first, and each side by its priority.
    dice: Vec<Die>,
    all_rolls: u64,
    /// Places in `dice`, from the highest roll down.
    ranking: Vec<usize>,
    /// For each die that is ranked, its face in the highest roll that gives the ranking.
    faces: [u32; 5],
    outcomes: Vec<RoundOutcome>,
}

impl Rankings {
    /// `rolls[face]` counts the rolls that give the ranking so far with `face` on its last die.
    fn extend_ranking(&mut self, rolls: &[u64]) {
        if self.ranking.len() == self.dice.len() {
            return self.record(rolls.iter().sum());
        }
        for next in 0..self.dice.len() {
            if self.ranking.contains(&next) {
                continue;
            }
            let may_tie = self.ranking.last().is_some_and(|&last| last < next);
            let mut extended = vec![0; rolls.len()];
            let mut higher = 0;
            for (face, &equal) in rolls.iter().enumerate().rev() {
                if self.dice[next].faces.contains(&(face as u32)) {
                    extended[face] = higher + if may_tie { equal } else { 0 };
                }
                higher += equal;
            }
            if let Some(highest) = extended.iter().rposition(|&count| count > 0) {
                self.faces[next] = highest as u32;
                self.ranking.push(next);
                self.extend_ranking(&extended);
                self.ranking.pop();
            }
        }
    }

    fn record(&mut self, rolls: u64) {
        let ranked = self.ranking.iter().map(|&die| &self.dice[die]).enumerate();
        let side = |attacks| {
            ranked
                .clone()
                .filter(move |(_, die)| die.attacks == attacks)
        };
        let (mut attacker_losses, mut defender_losses) = (Army::EMPTY, Army::EMPTY);
        for ((attack_rank, attacker), (defence_rank, defender)) in side(true).zip(side(false)) {
            if attack_rank < defence_rank {
                defender_losses = defender_losses + Army::of(defender.unit, 1);
            } else {
                attacker_losses = attacker_losses + Army::of(attacker.unit, 1);
            }
        }
        let same = |known: &&mut RoundOutcome| {
            (known.attacker_losses, known.defender_losses) == (attacker_losses, defender_losses)
        };
        match self.outcomes.iter_mut().find(same) {
            Some(known) => known.rolls += rolls,
            None => self.outcomes.push(RoundOutcome {
                attacker_losses,
                defender_losses,
                rolls,
                all_rolls: self.all_rolls,
                draws: self.draws(),
            }),
        }
    }

    /// The attackers roll first, each side kind by kind. A die of one face draws nothing.
    fn draws(&self) -> [u8; 5] {
        let mut rolled = Vec::from_iter(self.dice.iter().zip(self.faces));
        rolled.retain(|(die, _)| die.faces.start() < die.faces.end());
        rolled.compact_sort_by_key(|(die, _)| (!die.attacks, die.unit));
        let draw = |&(die, face): &(&Die, u32)| (face - die.faces.start()) as u8;
        std::array::from_fn(|place| rolled.get(place).map_or(0, draw))
    }
}
