//! What each kind of unit costs and can do.

use std::ops::RangeInclusive;

use crate::{Army, Unit};

/// How many units defend in one round, if there are so many.
pub(crate) const MOST_DEFENDERS: u32 = 2;
/// The most units in one attack.
pub(crate) const MOST_ATTACKERS: u32 = 3;

/// The cost, power, movement points and priorities of the three kinds of unit.
///
/// | Unit | Cost | Power | Attack priority | Defence priority | Movement points |
/// |---|---|---|---|---|---|
/// | Soldier | 1 | 1 to 6 | second | first | 2 |
/// | Cavalry | 3 | 2 to 7 | first | third | 3 |
/// | Cannon | 7 | 4 to 9 | third | second | 1 |
///
/// That is the default. A house rule changes only what it names:
///
/// ```
/// use risk_core::{Unit, UnitTable};
///
/// let table = UnitTable::builder()
///     .cost(Unit::Cannon, 5)
///     .power(Unit::Cavalry, 3..=8)
///     .build()?;
/// assert_eq!((table.cost(Unit::Cannon), table.cost(Unit::Cavalry)), (5, 3));
/// # Ok::<(), risk_core::UnitTableError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(try_from = "UnitTableBuilder"))]
#[cfg_attr(feature = "serde", serde(into = "UnitTableBuilder"))]
pub struct UnitTable {
    rows: [Row; 3],
    attack_order: [Unit; 3],
    defence_order: [Unit; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Figures")
)]
struct Row {
    cost: u32,
    lowest_roll: u32,
    highest_roll: u32,
    movement: u32,
}

impl Row {
    const fn new(cost: u32, power: RangeInclusive<u32>, movement: u32) -> Self {
        Self {
            cost,
            lowest_roll: *power.start(),
            highest_roll: *power.end(),
            movement,
        }
    }
}

impl UnitTable {
    /// The most that a unit can cost.
    pub const MAX_COST: u32 = 1_000;
    /// The highest roll that a unit can have.
    pub const MAX_POWER: u32 = 100;
    /// The most movement points that a unit can have.
    pub const MAX_MOVEMENT: u32 = 20;

    pub(crate) const STANDARD: Self = Self {
        rows: [
            Row::new(1, 1..=6, 2),
            Row::new(3, 2..=7, 3),
            Row::new(7, 4..=9, 1),
        ],
        attack_order: [Unit::Cavalry, Unit::Soldier, Unit::Cannon],
        defence_order: [Unit::Soldier, Unit::Cannon, Unit::Cavalry],
    };

    /// Starts from the default table.
    pub fn builder() -> UnitTableBuilder {
        UnitTableBuilder::default()
    }

    /// What one unit costs, in reinforcements.
    #[inline]
    pub fn cost(&self, unit: Unit) -> u32 {
        self.rows[unit.index()].cost
    }

    /// What a whole army costs, in reinforcements.
    #[inline]
    pub fn army_cost(&self, army: Army) -> u64 {
        let cost = |unit| u64::from(army.count(unit)) * u64::from(self.cost(unit));
        Unit::ALL.into_iter().map(cost).sum()
    }

    /// The rolls of a unit, each as likely as the others.
    #[inline]
    pub fn power(&self, unit: Unit) -> RangeInclusive<u32> {
        let row = &self.rows[unit.index()];
        row.lowest_roll..=row.highest_roll
    }

    /// The movement points that a unit has when its seat's turn starts.
    #[inline]
    pub fn movement(&self, unit: Unit) -> u32 {
        self.rows[unit.index()].movement
    }

    /// The kinds by attack priority: the order in which attackers with equal rolls are ranked.
    #[inline]
    pub fn attack_order(&self) -> [Unit; 3] {
        self.attack_order
    }

    /// The kinds by defence priority: the order in which defenders are chosen, and ranked when
    /// their rolls are equal.
    #[inline]
    pub fn defence_order(&self) -> [Unit; 3] {
        self.defence_order
    }

    /// The kinds by their average rolls, the highest first.
    pub(crate) fn strongest_first(&self) -> [Unit; 3] {
        let strength = |unit: Unit| {
            let row = &self.rows[unit.index()];
            row.lowest_roll + row.highest_roll
        };
        // Three swaps of neighbours sort three kinds, and keep equal ones in their order.
        let mut order = Unit::ALL;
        for place in [0, 1, 0] {
            if strength(order[place]) < strength(order[place + 1]) {
                order.swap(place, place + 1);
            }
        }
        order
    }

    /// The units of a garrison that defend it in one round: up to two, by defence priority.
    #[inline]
    pub fn defenders(&self, garrison: Army) -> Army {
        garrison.take(MOST_DEFENDERS, self.defence_order)
    }
}

impl Default for UnitTable {
    fn default() -> Self {
        Self::STANDARD
    }
}

/// Changes a [`UnitTable`], one figure at a time.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(from = "Changes"))]
#[must_use]
pub struct UnitTableBuilder {
    soldier: Row,
    cavalry: Row,
    cannon: Row,
    attack_order: [Unit; 3],
    defence_order: [Unit; 3],
}

impl UnitTableBuilder {
    /// Sets what a unit costs: 1 to [`UnitTable::MAX_COST`]. A soldier always costs 1, so that
    /// any reinforcements can be spent.
    pub fn cost(mut self, unit: Unit, cost: u32) -> Self {
        self.row(unit).cost = cost;
        self
    }

    /// Sets a unit's rolls, within 1 to [`UnitTable::MAX_POWER`].
    pub fn power(mut self, unit: Unit, rolls: RangeInclusive<u32>) -> Self {
        let row = self.row(unit);
        (row.lowest_roll, row.highest_roll) = rolls.into_inner();
        self
    }

    /// Sets a unit's movement points: 1 to [`UnitTable::MAX_MOVEMENT`].
    pub fn movement(mut self, unit: Unit, points: u32) -> Self {
        self.row(unit).movement = points;
        self
    }

    /// Sets the attack priorities, as the three kinds from first to last.
    pub fn attack_order(mut self, order: [Unit; 3]) -> Self {
        self.attack_order = order;
        self
    }

    /// Sets the defence priorities, as the three kinds from first to last.
    pub fn defence_order(mut self, order: [Unit; 3]) -> Self {
        self.defence_order = order;
        self
    }

    /// Checks the table.
    ///
    /// # Errors
    ///
    /// If a figure is out of its range, or an order leaves a kind out.
    pub fn build(self) -> Result<UnitTable, UnitTableError> {
        let table = UnitTable {
            rows: [self.soldier, self.cavalry, self.cannon],
            attack_order: self.attack_order,
            defence_order: self.defence_order,
        };
        for unit in Unit::ALL {
            check(&table, unit)?;
        }
        Ok(table)
    }

    fn row(&mut self, unit: Unit) -> &mut Row {
        match unit {
            Unit::Soldier => &mut self.soldier,
            Unit::Cavalry => &mut self.cavalry,
            Unit::Cannon => &mut self.cannon,
        }
    }
}

fn check(table: &UnitTable, unit: Unit) -> Result<(), UnitTableError> {
    let (cost, points) = (table.cost(unit), table.movement(unit));
    let (lowest, highest) = table.power(unit).into_inner();
    if unit == Unit::Soldier && cost != 1 {
        return Err(UnitTableError::SoldierCost { cost });
    }
    if !(1..=UnitTable::MAX_COST).contains(&cost) {
        return Err(UnitTableError::Cost { unit, cost });
    }
    if !(1..=highest).contains(&lowest) || highest > UnitTable::MAX_POWER {
        return Err(UnitTableError::Power {
            unit,
            lowest,
            highest,
        });
    }
    if !(1..=UnitTable::MAX_MOVEMENT).contains(&points) {
        return Err(UnitTableError::Movement { unit, points });
    }
    if !table.attack_order.contains(&unit) || !table.defence_order.contains(&unit) {
        return Err(UnitTableError::NoPriority { unit });
    }
    Ok(())
}

impl Default for UnitTableBuilder {
    fn default() -> Self {
        UnitTable::STANDARD.into()
    }
}

impl From<UnitTable> for UnitTableBuilder {
    fn from(table: UnitTable) -> Self {
        let [soldier, cavalry, cannon] = table.rows;
        Self {
            soldier,
            cavalry,
            cannon,
            attack_order: table.attack_order,
            defence_order: table.defence_order,
        }
    }
}

impl TryFrom<UnitTableBuilder> for UnitTable {
    type Error = UnitTableError;

    fn try_from(builder: UnitTableBuilder) -> Result<Self, UnitTableError> {
        builder.build()
    }
}

/// What differs from the default table.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename = "UnitTable", deny_unknown_fields)]
struct Changes {
    #[serde(default)]
    soldier: RowChanges,
    #[serde(default)]
    cavalry: RowChanges,
    #[serde(default)]
    cannon: RowChanges,
    attack_order: Option<[Unit; 3]>,
    defence_order: Option<[Unit; 3]>,
}

/// What differs from a unit's default figures.
#[cfg(feature = "serde")]
#[derive(Default, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Figures", deny_unknown_fields)]
struct RowChanges {
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = UnitTable::MAX_COST)))]
    cost: Option<u32>,
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = UnitTable::MAX_POWER)))]
    lowest_roll: Option<u32>,
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = UnitTable::MAX_POWER)))]
    highest_roll: Option<u32>,
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = UnitTable::MAX_MOVEMENT)))]
    movement: Option<u32>,
}

#[cfg(feature = "serde")]
impl RowChanges {
    fn made_to(self, row: Row) -> Row {
        Row {
            cost: self.cost.unwrap_or(row.cost),
            lowest_roll: self.lowest_roll.unwrap_or(row.lowest_roll),
            highest_roll: self.highest_roll.unwrap_or(row.highest_roll),
            movement: self.movement.unwrap_or(row.movement),
        }
    }
}

#[cfg(feature = "serde")]
impl From<Changes> for UnitTableBuilder {
    fn from(changes: Changes) -> Self {
        let table = Self::default();
        Self {
            soldier: changes.soldier.made_to(table.soldier),
            cavalry: changes.cavalry.made_to(table.cavalry),
            cannon: changes.cannon.made_to(table.cannon),
            attack_order: changes.attack_order.unwrap_or(table.attack_order),
            defence_order: changes.defence_order.unwrap_or(table.defence_order),
        }
    }
}

/// Why a unit table was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub enum UnitTableError {
    /// The soldier does not cost 1.
    #[error("a soldier must cost 1, not {cost}, so that any reinforcements can be spent")]
    SoldierCost {
        /// The cost given.
        cost: u32,
    },
    /// A cost is out of range.
    #[error("the {unit} must cost 1 to {max}, not {cost}", max = UnitTable::MAX_COST)]
    Cost {
        /// The kind concerned.
        unit: Unit,
        /// The cost given.
        cost: u32,
    },
    /// A unit has no rolls, or rolls out of range.
    #[error(
        "the {unit}'s rolls must run upwards within 1 to {max}, not from {lowest} to {highest}",
        max = UnitTable::MAX_POWER
    )]
    Power {
        /// The kind concerned.
        unit: Unit,
        /// The lowest roll given.
        lowest: u32,
        /// The highest roll given.
        highest: u32,
    },
    /// Movement points are out of range.
    #[error(
        "the {unit} must have 1 to {max} movement points, not {points}",
        max = UnitTable::MAX_MOVEMENT
    )]
    Movement {
        /// The kind concerned.
        unit: Unit,
        /// The points given.
        points: u32,
    },
    /// An order of priority names one kind twice, and so leaves another out.
    #[error("an order of priority must name each kind once, but the {unit} is missing")]
    NoPriority {
        /// The kind left out.
        unit: Unit,
    },
}
