//! One round of dice.

use std::fmt;

use tabletop_kit::Chance;

use crate::unit_table::MOST_ATTACKERS;
use crate::{Army, Unit, UnitTable};

/// What one unit rolled in a [`Round`], and what became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Roll {
    unit: Unit,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "json::value"))]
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

    #[inline]
    fn soldier(value: u32) -> Self {
        Self {
            value: value as u8,
            ..Self::NONE
        }
    }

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
///
/// ```
/// use risk_core::{Army, Round, Seed, UnitTable};
///
/// let (squad, garrison) = (Army::soldiers(3), Army::soldiers(5));
/// let round = Round::roll(&UnitTable::default(), squad, garrison, &mut Seed::from(1).chance()).unwrap();
/// assert_eq!((round.attack().len(), round.defence().len()), (3, 2));
/// assert_eq!((round.attacker_losses() + round.defender_losses()).total(), 2);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "json::Round"))]
#[cfg_attr(feature = "serde", serde(into = "json::Round"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
        ((1..=MOST_ATTACKERS).contains(&squad.total()) && !garrison.is_empty())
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
        match (squad.only_soldiers(), garrison.only_soldiers()) {
            (Some(attackers), Some(defenders)) => {
                Self::among_soldiers(table, attackers, defenders, chance)
            }
            _ => Self::mixed_battle(table, squad, garrison, chance),
        }
    }

    /// Priorities decide nothing among units of one kind, so the dice are ranked as bare numbers.
    #[inline(always)]
    fn among_soldiers<C: Chance + ?Sized>(
        table: &UnitTable,
        attackers: u32,
        defenders: u32,
        chance: &mut C,
    ) -> (Self, Army, Army) {
        let die = Die::of(table, Unit::Soldier);
        let attack = highest_first([
            die.roll(chance),
            die.roll_if(attackers > 1, chance),
            die.roll_if(attackers > 2, chance),
        ]);
        let [first, second, _] =
            highest_first([die.roll(chance), die.roll_if(defenders > 1, chance), 0]);
        let round = Self::resolve(
            attack.map(Roll::soldier),
            [first, second].map(Roll::soldier),
        );
        // Counted apart from the round, which is then never built if nobody listens.
        let two_pairs = (attackers > 1) & (defenders > 1);
        let destroyed = u32::from(attack[0] > first) + u32::from(two_pairs & (attack[1] > second));
        let lost = 1 + u32::from(two_pairs) - destroyed;
        (round, Army::soldiers(lost), Army::soldiers(destroyed))
    }

    fn mixed_battle<C: Chance + ?Sized>(
        table: &UnitTable,
        squad: Army,
        garrison: Army,
        chance: &mut C,
    ) -> (Self, Army, Army) {
        let attack = roll_and_rank(table, squad, table.attack_order(), chance);
        let [first, second, _] = roll_and_rank(
            table,
            table.defenders(garrison),
            table.defence_order(),
            chance,
        );
        let round = Self::resolve(attack, [first, second]);
        (round, round.attacker_losses(), round.defender_losses())
    }

    /// First meets first and second meets second. A tie destroys the attacker's unit.
    #[inline]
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
#[inline]
fn roll_and_rank<C: Chance + ?Sized>(
    table: &UnitTable,
    side: Army,
    order: [Unit; 3],
    chance: &mut C,
) -> [Roll; 3] {
    let a = roll_one(table, side, 0, order, chance);
    let b = roll_one(table, side, 1, order, chance);
    let c = roll_one(table, side, 2, order, chance);
    highest_first([a.0, b.0, c.0]).map(|rank| Rank(rank).roll())
}

/// Sorts without a branch: dice are what a processor predicts worst.
#[inline]
fn highest_first([a, b, c]: [u32; 3]) -> [u32; 3] {
    let (high, low) = (a.max(b), a.min(b));
    let other = high.min(c);
    [high.max(c), low.max(other), low.min(other)]
}

/// What one kind of unit rolls.
#[derive(Clone, Copy)]
struct Die {
    lowest: u32,
    sides: u32,
}

impl Die {
    #[inline]
    fn of(table: &UnitTable, unit: Unit) -> Self {
        let (lowest, highest) = table.power(unit).into_inner();
        Self {
            lowest,
            sides: highest - lowest + 1,
        }
    }

    #[inline]
    fn roll<C: Chance + ?Sized>(self, chance: &mut C) -> u32 {
        self.lowest + chance.below(self.sides)
    }

    /// 0 for a unit that is not there.
    #[inline]
    fn roll_if<C: Chance + ?Sized>(self, is_there: bool, chance: &mut C) -> u32 {
        if is_there { self.roll(chance) } else { 0 }
    }
}

/// Rolls for the unit at a place in a side's line, if the line is that long.
#[inline]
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
    Rank::new(unit, Die::of(table, unit).roll(chance), order)
}

/// A roll as one number that sorts by value and then by priority.
#[derive(Clone, Copy)]
struct Rank(u32);

impl Rank {
    const NONE: Self = Self(0);

    #[inline]
    fn new(unit: Unit, value: u32, order: [Unit; 3]) -> Self {
        let (first, second) = (u8::from(unit == order[0]), u8::from(unit == order[1]));
        Self(u32::from_be_bytes([value as u8, first, second, unit as u8]))
    }

    #[inline]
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

#[inline]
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

/// The plain fields that JSON has, which are checked as they are read.
#[cfg(feature = "serde")]
mod json {
    use serde::de::{Deserialize, Deserializer, Error};

    use crate::UnitTable;

    pub(super) fn value<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
        let (value, most) = (u8::deserialize(from)?, UnitTable::MAX_POWER);
        if !(1..=most).contains(&value.into()) {
            return Err(Error::custom(format_args!("a roll is 1 to {most}")));
        }
        Ok(value)
    }

    #[derive(serde::Serialize, serde::Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
    #[serde(deny_unknown_fields)]
    pub(super) struct Round {
        attack: Vec<super::Roll>,
        defence: Vec<super::Roll>,
    }

    impl From<super::Round> for Round {
        fn from(round: super::Round) -> Self {
            let (attack, defence) = (round.attack().into(), round.defence().into());
            Self { attack, defence }
        }
    }

    impl TryFrom<Round> for super::Round {
        type Error = &'static str;

        fn try_from(json: Round) -> Result<Self, Self::Error> {
            let (Some(attack), Some(defence)) = (ranked(&json.attack), ranked(&json.defence))
            else {
                return Err("a round has 1 to 3 rolls against 1 or 2, the highest first");
            };
            let round = Self::resolve(attack, defence);
            if round.attack() != json.attack || round.defence() != json.defence {
                return Err("the losses do not follow from the rolls");
            }
            Ok(round)
        }
    }

    /// One side's rolls before the two sides meet, if they are in order and fit.
    fn ranked<const N: usize>(rolls: &[super::Roll]) -> Option<[super::Roll; N]> {
        let valid = (1..=N).contains(&rolls.len()) && rolls.is_sorted_by(|a, b| a.value >= b.value);
        valid.then(|| {
            std::array::from_fn(|place| super::Roll {
                destroyed: false,
                ..rolls.get(place).copied().unwrap_or(super::Roll::NONE)
            })
        })
    }
}
