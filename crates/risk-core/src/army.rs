//! The kinds of unit, and units counted by kind.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use tabletop_kit::text::{ParseError, Words};

/// The most units that one seat can have, on the board and still to place.
///
/// Reinforcements past it are lost.
pub const MAX_UNITS: u32 = 1_000_000;

/// A kind of unit. What each costs and can do is in the [`UnitTable`](crate::UnitTable).
///
/// The classic rules have one kind, the army, which fights as a soldier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Unit {
    /// The cheapest unit, and the only one used in setting up.
    Soldier,
    /// By default a little stronger than a soldier, and the fastest.
    Cavalry,
    /// By default the strongest and the slowest.
    Cannon,
}

impl Unit {
    /// Every kind, in the order in which units are listed, placed, moved and rolled.
    pub const ALL: [Self; 3] = [Self::Soldier, Self::Cavalry, Self::Cannon];

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// What `count` units of this kind are called.
    pub(crate) const fn noun(self, count: u32) -> &'static str {
        match (self, count) {
            (Self::Soldier, 1) => "soldier",
            (Self::Soldier, _) => "soldiers",
            (Self::Cavalry, _) => "cavalry",
            (Self::Cannon, 1) => "cannon",
            (Self::Cannon, _) => "cannons",
        }
    }

    pub(crate) fn read(words: &mut Words<'_>) -> Result<Self, ParseError> {
        let mut kinds = Self::ALL.into_iter();
        let unit = kinds.find(|unit| words.take(unit.noun(1)) || words.take(unit.noun(2)));
        unit.ok_or_else(|| words.unexpected("`soldiers`, `cavalry` or `cannons`"))
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.noun(1))
    }
}

/// Units counted by kind: a territory's garrison, an attacking squad, or a side's losses.
///
/// Adding and subtracting go kind by kind, and stop at the ends of `u32`.
///
/// ```
/// use risk_core::{Army, Unit};
///
/// let army = Army::soldiers(3) + Army::cannons(1);
/// assert_eq!((army.count(Unit::Soldier), army.total()), (3, 4));
/// assert_eq!(army.to_string(), "3 soldiers, 1 cannon");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Army {
    soldiers: u32,
    cavalry: u32,
    cannons: u32,
}

impl Army {
    /// No units at all.
    pub const EMPTY: Self = Self::new(0, 0, 0);

    /// An army with so many of each kind.
    #[inline]
    pub const fn new(soldiers: u32, cavalry: u32, cannons: u32) -> Self {
        Self {
            soldiers,
            cavalry,
            cannons,
        }
    }

    /// Soldiers alone.
    #[inline]
    pub const fn soldiers(count: u32) -> Self {
        Self::new(count, 0, 0)
    }

    /// Cavalry alone.
    #[inline]
    pub const fn cavalry(count: u32) -> Self {
        Self::new(0, count, 0)
    }

    /// Cannons alone.
    #[inline]
    pub const fn cannons(count: u32) -> Self {
        Self::new(0, 0, count)
    }

    /// Units of one kind alone.
    #[inline]
    pub fn of(unit: Unit, count: u32) -> Self {
        Self::from_fn(|kind| if kind == unit { count } else { 0 })
    }

    #[inline]
    pub(crate) fn from_fn(mut count: impl FnMut(Unit) -> u32) -> Self {
        Self::new(
            count(Unit::Soldier),
            count(Unit::Cavalry),
            count(Unit::Cannon),
        )
    }

    /// How many units of a kind there are.
    #[inline]
    pub const fn count(self, unit: Unit) -> u32 {
        [self.soldiers, self.cavalry, self.cannons][unit.index()]
    }

    /// As a loop over [`kinds`](Self::kinds), but compiled for each kind on its own.
    #[inline(always)]
    pub(crate) fn for_each_kind(self, mut visit: impl FnMut(Unit, u32)) {
        if self.soldiers > 0 {
            visit(Unit::Soldier, self.soldiers);
        }
        if self.cavalry > 0 {
            visit(Unit::Cavalry, self.cavalry);
        }
        if self.cannons > 0 {
            visit(Unit::Cannon, self.cannons);
        }
    }

    /// The number of soldiers, if there is nothing else.
    #[inline]
    pub(crate) fn only_soldiers(self) -> Option<u32> {
        (self.cavalry == 0 && self.cannons == 0).then_some(self.soldiers)
    }

    /// How many units there are, each counting as one, up to `u32::MAX`.
    #[inline]
    pub const fn total(self) -> u32 {
        self.soldiers
            .saturating_add(self.cavalry)
            .saturating_add(self.cannons)
    }

    /// The [total](Self::total) of an army on the board, where no seat has enough to overflow.
    #[inline]
    pub(crate) fn total_on_board(self) -> u32 {
        self.soldiers + self.cavalry + self.cannons
    }

    /// Whether there is no unit.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Whether this army has, of every kind, at least as many as `part`.
    #[inline]
    pub const fn contains(self, part: Self) -> bool {
        self.soldiers >= part.soldiers
            && self.cavalry >= part.cavalry
            && self.cannons >= part.cannons
    }

    /// The kinds that are present, each with its count, in the order of [`Unit::ALL`].
    #[inline]
    pub fn kinds(self) -> impl Iterator<Item = (Unit, u32)> + Clone {
        Unit::ALL
            .into_iter()
            .map(move |unit| (unit, self.count(unit)))
            .filter(|&(_, count)| count > 0)
    }

    /// Up to `count` of these units, taking all of one kind before the next in `order`.
    #[inline]
    #[must_use]
    pub fn take(self, count: u32, order: [Unit; 3]) -> Self {
        let mut taken = [0; 3];
        let mut wanted = count;
        for unit in order {
            let more = wanted.min(self.count(unit) - taken[unit.index()]);
            taken[unit.index()] += more;
            wanted -= more;
        }
        Self::from_fn(|unit| taken[unit.index()])
    }

    /// Every squad of one to three of these units, the smallest squads first.
    pub fn squads(self) -> impl Iterator<Item = Self> + Clone {
        (1..=3)
            .flat_map(|size| (0..=size).map(move |cannons| (size - cannons, cannons)))
            .flat_map(|(rest, cannons)| {
                (0..=rest).map(move |cavalry| Self::new(rest - cavalry, cavalry, cannons))
            })
            .filter(move |&squad| self.contains(squad))
    }

    pub(crate) fn read(words: &mut Words<'_>) -> Result<Self, ParseError> {
        let mut counts = [None; 3];
        loop {
            let (count, unit) = (words.value("a count")?, Unit::read(words)?);
            if counts[unit.index()].replace(count).is_some() {
                return Err(ParseError::invalid(format_args!(
                    "name the {} once",
                    unit.noun(2)
                )));
            }
            if !words.take(",") {
                return Ok(Self::from_fn(|unit| counts[unit.index()].unwrap_or(0)));
            }
        }
    }
}

impl Add for Army {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::from_fn(|unit| self.count(unit).saturating_add(other.count(unit)))
    }
}

impl Sub for Army {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|unit| self.count(unit).saturating_sub(other.count(unit)))
    }
}

/// Such as `3 soldiers, 2 cavalry, 1 cannon`. An empty army is `0 soldiers`.
impl fmt::Display for Army {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("0 soldiers");
        }
        let mut separator = "";
        for (unit, count) in self.kinds() {
            write!(f, "{separator}{count} {}", unit.noun(count))?;
            separator = ", ";
        }
        Ok(())
    }
}

/// Reads what `Display` writes, with the kinds in any order. A bare number is so many soldiers.
impl FromStr for Army {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let soldiers = Words::new(text)
            .whole(|words| words.value("a count"))
            .map(Self::soldiers);
        soldiers.or_else(|_| Words::new(text).whole(Self::read))
    }
}
