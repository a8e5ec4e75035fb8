//! One round of dice.

use std::fmt;

use tabletop_kit::Chance;

use crate::unit_table::MOST_DEFENDERS;
use crate::{Army, Unit, UnitTable};

/// What one unit rolled in a [`Round`], and what became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Roll {
    unit: Unit,
    value: u8,
    destroyed: bool,
}

impl Roll {
    /// Fills the places of a side that has fewer than three units. Real rolls are at least 1.
    const NONE: Self = Self {
        unit: Unit::Soldier,
        value: 0,
        destroyed: false,
    };

    /// The kind of unit that rolled.
    #[inline]
    pub fn unit(self) -> Unit {
        self.unit
    }

    /// The number rolled, within the unit's power.
    #[inline]
    pub fn value(self) -> u32 {
        self.value.into()
    }

    /// Whether the unit was destroyed.
    #[inline]
    pub fn destroyed(self) -> bool {
        self.destroyed
    }
}

/// Such as `cavalry 7`.
impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.unit, self.value)
    }
}

/// One round of a battle: each side's rolls, ranked, and who was destroyed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Round {
    attack: [Roll; 3],
    defence: [Roll; 2],
}

impl Round {
    /// Rolls one round outside any game, just as a game would.
    ///
    /// The attackers roll first and then the [defenders](UnitTable::defenders), each side in the
    /// order of [`Unit::ALL`], with one call to `chance` for each unit. Returns `None`, having drawn
    /// nothing, unless the squad has one to three units and the garrison at least one.
    pub fn roll<C: Chance + ?Sized>(
        table: &UnitTable,
        squad: Army,
        garrison: Army,
        chance: &mut C,
    ) -> Option<Self> {
        ((1..=3).contains(&squad.total()) && !garrison.is_empty())
            .then(|| Self::battle(table, squad, garrison, chance).0)
    }

    /// A round, with the attacker's and the defender's losses.
    ///
    /// It is inlined so that a caller with soldiers alone pays for nothing but plain dice.
    #[inline(always)]
    pub(crate) fn battle<C: Chance + ?Sized>(
        table: &UnitTable,
        squad: Army,
        garrison: Army,
        chance: &mut C,
    ) -> (Self, Army, Army) {
        if let (Some(attackers), Some(soldiers)) = (squad.only_soldiers(), garrison.only_soldiers())
        {
            let sides = [attackers, soldiers.min(MOST_DEFENDERS)].map(Army::soldiers);
            // Priorities decide nothing among units of one kind.
            let round = Self::fight(table, sides, [Unit::ALL; 2], chance);
            let lost = |side: &[Roll]| {
                Army::soldiers(u32::from(side[0].destroyed) + u32::from(side[1].destroyed))
            };
            return (round, lost(&round.attack), lost(&round.defence));
        }
        Self::mixed_battle(table, squad, garrison, chance)
    }

    fn mixed_battle<C: Chance + ?Sized>(
        table: &UnitTable,
        squad: Army,
        garrison: Army,
        chance: &mut C,
    ) -> (Self, Army, Army) {
        let orders = [table.attack_order(), table.defence_order()];
        let round = Self::fight(table, [squad, table.defenders(garrison)], orders, chance);
        (round, round.attacker_losses(), round.defender_losses())
    }

    #[inline(always)]
    fn fight<C: Chance + ?Sized>(
        table: &UnitTable,
        [squad, defenders]: [Army; 2],
        [attack_order, defence_order]: [[Unit; 3]; 2],
        chance: &mut C,
    ) -> Self {
        let attack = roll_and_rank(table, squad, attack_order, chance);
        let [first, second, _] = roll_and_rank(table, defenders, defence_order, chance);
        Self::resolve(attack, [first, second])
    }

    /// First meets first and second meets second. A tie destroys the attacker's unit.
    #[inline(always)]
    fn resolve(mut attack: [Roll; 3], mut defence: [Roll; 2]) -> Self {
        for (attacker, defender) in attack.iter_mut().zip(&mut defence) {
            let meet = attacker.value.min(defender.value) > 0;
            attacker.destroyed = meet & (attacker.value <= defender.value);
            defender.destroyed = meet & (attacker.value > defender.value);
        }
        Self { attack, defence }
    }

    /// The attackers' one to three rolls, from the first in rank to the last.
    #[inline]
    pub fn attack(&self) -> &[Roll] {
        present(&self.attack)
    }

    /// The defenders' one or two rolls, from the first in rank to the last.
    #[inline]
    pub fn defence(&self) -> &[Roll] {
        present(&self.defence)
    }

    /// The attackers that were destroyed.
    #[inline]
    pub fn attacker_losses(&self) -> Army {
        losses(self.attack[0], self.attack[1])
    }

    /// The defenders that were destroyed.
    #[inline]
    pub fn defender_losses(&self) -> Army {
        losses(self.defence[0], self.defence[1])
    }
}

/// Rolls for up to three units, and ranks them by roll and then by `order`.
#[inline(always)]
fn roll_and_rank<C: Chance + ?Sized>(
    table: &UnitTable,
    side: Army,
    order: [Unit; 3],
    chance: &mut C,
) -> [Roll; 3] {
    let a = roll_one(table, side, 0, order, chance);
    let b = roll_one(table, side, 1, order, chance);
    let c = roll_one(table, side, 2, order, chance);
    let (high, low) = a.sorted(b);
    let (first, other) = high.sorted(c);
    let (second, third) = low.sorted(other);
    [first.roll(), second.roll(), third.roll()]
}

/// Rolls for the unit at a place in a side's line, if the line is that long.
#[inline(always)]
fn roll_one<C: Chance + ?Sized>(
    table: &UnitTable,
    side: Army,
    place: u32,
    order: [Unit; 3],
    chance: &mut C,
) -> Rank {
    let soldiers = side.count(Unit::Soldier);
    let before_cannons = soldiers + side.count(Unit::Cavalry);
    let unit = if place < soldiers {
        Unit::Soldier
    } else if place < before_cannons {
        Unit::Cavalry
    } else if place < before_cannons + side.count(Unit::Cannon) {
        Unit::Cannon
    } else {
        return Rank::NONE;
    };
    let (lowest, highest) = table.power(unit).into_inner();
    Rank::new(unit, lowest + chance.below(highest - lowest + 1), order)
}

/// A roll as one number that sorts by value and then by priority, so that ranking takes no
/// branches: dice are what a processor predicts worst.
#[derive(Clone, Copy)]
struct Rank(u32);

impl Rank {
    const NONE: Self = Self(0);

    #[inline(always)]
    fn new(unit: Unit, value: u32, order: [Unit; 3]) -> Self {
        let (first, second) = (u8::from(unit == order[0]), u8::from(unit == order[1]));
        Self(u32::from_be_bytes([value as u8, first, second, unit as u8]))
    }

    #[inline(always)]
    fn sorted(self, other: Self) -> (Self, Self) {
        (Self(self.0.max(other.0)), Self(self.0.min(other.0)))
    }

    #[inline(always)]
    fn roll(self) -> Roll {
        let [value, _, _, unit] = self.0.to_be_bytes();
        let unit = match unit {
            0 => Unit::Soldier,
            1 => Unit::Cavalry,
            _ => Unit::Cannon,
        };
        Roll {
            unit,
            value,
            ..Roll::NONE
        }
    }
}

#[inline]
fn present(rolls: &[Roll]) -> &[Roll] {
    &rolls[..rolls.iter().filter(|roll| roll.value > 0).count()]
}

#[inline(always)]
fn losses(first: Roll, second: Roll) -> Army {
    let lost = |roll: Roll, unit| u32::from(roll.destroyed & (roll.unit == unit));
    Army::from_fn(|unit| lost(first, unit) + lost(second, unit))
}

impl fmt::Debug for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Round")
            .field("attack", &self.attack())
            .field("defence", &self.defence())
            .finish()
    }
}

#[cfg(feature = "serde")]
mod json {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Roll, Round, Unit, UnitTable};

    #[derive(Serialize, Deserialize)]
    #[serde(rename = "Round", deny_unknown_fields)]
    struct Sides<T> {
        attack: T,
        defence: T,
    }

    #[derive(Deserialize)]
    #[serde(rename = "Roll", deny_unknown_fields)]
    struct Unchecked {
        unit: Unit,
        value: u8,
        destroyed: bool,
    }

    impl Serialize for Round {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let (attack, defence) = (self.attack(), self.defence());
            Sides { attack, defence }.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Round {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let sides = Sides::<Vec<Roll>>::deserialize(deserializer)?;
            let (Some(attack), Some(defence)) = (ranked(&sides.attack), ranked(&sides.defence))
            else {
                return Err(D::Error::custom(
                    "a round has 1 to 3 rolls against 1 or 2, the highest first",
                ));
            };
            let round = Self::resolve(attack, defence);
            if round.attack() != sides.attack || round.defence() != sides.defence {
                return Err(D::Error::custom("the losses do not follow from the rolls"));
            }
            Ok(round)
        }
    }

    impl<'de> Deserialize<'de> for Roll {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let roll = Unchecked::deserialize(deserializer)?;
            let max = UnitTable::MAX_POWER;
            if !(1..=max).contains(&roll.value.into()) {
                return Err(D::Error::custom(format_args!("a roll is 1 to {max}")));
            }
            Ok(Self {
                unit: roll.unit,
                value: roll.value,
                destroyed: roll.destroyed,
            })
        }
    }

    /// One side's rolls before the two sides meet, if they are in order and fit.
    fn ranked<const N: usize>(rolls: &[Roll]) -> Option<[Roll; N]> {
        let valid = (1..=N).contains(&rolls.len()) && rolls.is_sorted_by(|a, b| a.value >= b.value);
        valid.then(|| {
            std::array::from_fn(|place| Roll {
                destroyed: false,
                ..rolls.get(place).copied().unwrap_or(Roll::NONE)
            })
        })
    }
}
