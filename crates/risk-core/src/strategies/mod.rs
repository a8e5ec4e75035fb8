//! The `proptest` strategies of each rule set, and the parts that both build on.

pub mod classic;
pub mod missions;

use proptest::prelude::*;

use crate::missions::{Mission, MissionCard, RegionList};
use crate::{Army, MAX_SEATS, MAX_UNITS, MIN_SEATS, Map, Region, Seat, Territory, Unit, UnitTable};

/// Mostly small maps, on which games are short, and now and then the classic one.
fn maps() -> BoxedStrategy<Map> {
    prop_oneof![7 => any::<Map>(), 1 => Just(Map::classic())].boxed()
}

fn seat_counts() -> BoxedStrategy<usize> {
    (MIN_SEATS..=MAX_SEATS).boxed()
}

/// Mostly territories that a small map has, and now and then any.
fn territories() -> BoxedStrategy<Territory> {
    prop_oneof![12 => 0..8usize, 3 => 0..43usize, 1 => 0..Map::MAX_TERRITORIES]
        .prop_map(Territory::at)
        .boxed()
}

/// Mostly small counts, with the extremes among them.
fn counts() -> BoxedStrategy<u32> {
    let extreme = prop::sample::select(&[0, MAX_UNITS, 1 << 31, u32::MAX - 1, u32::MAX]);
    prop_oneof![8 => 1..4u32, 3 => 0..20u32, 1 => extreme].boxed()
}

fn armies() -> BoxedStrategy<Army> {
    let rarely = || prop_oneof![3 => Just(0), 1 => counts()];
    let soldiers = prop_oneof![3 => counts(), 1 => Just(0)];
    (soldiers, rarely(), rarely())
        .prop_map(|(a, b, c)| Army::new(a, b, c))
        .boxed()
}

fn unit_tables() -> BoxedStrategy<UnitTable> {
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
    prop_oneof![Just(UnitTable::default()), custom].boxed()
}

/// Cards of every kind. Some ask for more than a small map has, or name a seat that a game lacks.
fn mission_cards() -> BoxedStrategy<MissionCard> {
    let named = prop::collection::vec((0..4usize).prop_map(Region::at), 1..3);
    let named = (named.prop_filter_map("few", RegionList::new), 0..2u8);
    let targets = (0..4usize).prop_filter_map("a seat", Seat::from_index);
    let counts = (1..45u32, 1..5u32, 1..4u32);
    let cards = (
        0..10usize,
        counts,
        named,
        targets,
        prop::bool::weighted(0.2),
    );
    cards
        .prop_map(
            |(kind, (territories, whole, units), (regions, others), seat, unscaled)| {
                let card = [
                    MissionCard::garrisoned_territories(territories, units),
                    MissionCard::garrisoned_regions(whole, units),
                    MissionCard::regions_and_territories(whole, territories - 1),
                    MissionCard::territories(territories).for_seats(3..=5),
                    MissionCard::largest_region(),
                    MissionCard::destroy(),
                    MissionCard::world(),
                    Mission::DestroyOrHold {
                        seat,
                        territories,
                        units,
                    }
                    .into(),
                    Mission::NamedRegions { regions, others }.into(),
                    Mission::NamedRegionsOrHold {
                        regions,
                        others,
                        territories,
                        units,
                    }
                    .into(),
                ][kind];
                if unscaled { card.unscaled() } else { card }
            },
        )
        .boxed()
}
