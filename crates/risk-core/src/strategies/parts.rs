//! The `proptest` strategies that both rule sets build on.

use proptest::prelude::*;

use crate::{Army, MAX_SEATS, MAX_UNITS, MIN_SEATS, Map, Territory, Unit, UnitTable};

/// Mostly small maps, on which games are short, and now and then the classic one.
pub(crate) fn maps() -> impl Strategy<Value = Map> {
    prop_oneof![7 => any::<Map>(), 1 => Just(Map::classic())]
}

pub(crate) fn seat_counts() -> impl Strategy<Value = usize> {
    MIN_SEATS..=MAX_SEATS
}

/// Mostly territories that a small map has, and now and then any.
pub(crate) fn territories() -> impl Strategy<Value = Territory> {
    prop_oneof![12 => 0..8usize, 3 => 0..43usize, 1 => 0..Map::MAX_TERRITORIES]
        .prop_map(Territory::at)
}

/// Mostly small counts, with the extremes among them.
pub(crate) fn counts() -> impl Strategy<Value = u32> {
    let extreme = prop::sample::select(&[0, MAX_UNITS, 1 << 31, u32::MAX - 1, u32::MAX]);
    prop_oneof![8 => 1..4u32, 3 => 0..20u32, 1 => extreme]
}

pub(crate) fn armies() -> impl Strategy<Value = Army> {
    let rarely = || prop_oneof![3 => Just(0), 1 => counts()];
    let soldiers = prop_oneof![3 => counts(), 1 => Just(0)];
    (soldiers, rarely(), rarely()).prop_map(|(a, b, c)| Army::new(a, b, c))
}

pub(crate) fn unit_tables() -> impl Strategy<Value = UnitTable> {
    let rows = prop::array::uniform3((1..6u32, 1..5u32, 0..8u32, 1..5u32));
    let order = || Just(Unit::ALL).prop_shuffle();
    let custom = (rows, order(), order()).prop_filter_map("valid", |(rows, attack, defence)| {
        let mut table = UnitTable::builder()
            .attack_order(attack)
            .defence_order(defence);
        for (unit, (cost, lowest, spread, points)) in Unit::ALL.into_iter().zip(rows) {
            table = table
                .cost(unit, cost)
                .power(unit, lowest..=lowest + spread)
                .movement(unit, points);
        }
        table.cost(Unit::Soldier, 1).build().ok()
    });
    prop_oneof![Just(UnitTable::default()), custom]
}
