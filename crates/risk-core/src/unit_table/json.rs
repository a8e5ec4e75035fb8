//! A unit table in part.

use serde::Deserialize;

use super::{Row, Unit, UnitTableBuilder};

/// What differs from the default table.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename = "UnitTable", default, deny_unknown_fields)]
pub(super) struct Changes {
    soldier: RowChanges,
    cavalry: RowChanges,
    cannon: RowChanges,
    attack_order: Option<[Unit; 3]>,
    defence_order: Option<[Unit; 3]>,
}

/// What differs from a unit's default figures.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Figures", deny_unknown_fields)]
struct RowChanges {
    cost: Option<u32>,
    lowest_roll: Option<u32>,
    highest_roll: Option<u32>,
    movement: Option<u32>,
}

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
