//! Armies and the unit table.

use risk_core::Unit::{Cannon, Cavalry, Soldier};
use risk_core::{Army, Unit, UnitTable, UnitTableError};

#[test]
fn the_default_table_is_that_of_the_rules() {
    let table = UnitTable::default();
    let rows = Unit::ALL.map(|unit| (table.cost(unit), table.power(unit), table.movement(unit)));
    assert_eq!(rows, [(1, 1..=6, 2), (3, 2..=7, 3), (7, 4..=9, 1)]);
    assert_eq!(table.attack_order(), [Cavalry, Soldier, Cannon]);
    assert_eq!(table.defence_order(), [Soldier, Cannon, Cavalry]);
    assert_eq!(table.army_cost(Army::new(2, 3, 4)), 2 + 9 + 28);
    assert_eq!(
        table.army_cost(Army::cannons(u32::MAX)),
        7 * u64::from(u32::MAX)
    );
}

#[test]
fn soldiers_defend_first_then_cannons_then_cavalry() {
    let defenders = |a, b, c| UnitTable::default().defenders(Army::new(a, b, c));
    assert_eq!(defenders(5, 5, 5), Army::soldiers(2));
    assert_eq!(defenders(1, 5, 5), Army::new(1, 0, 1));
    assert_eq!(defenders(0, 5, 1), Army::new(0, 1, 1));
    assert_eq!(defenders(0, 1, 0), Army::cavalry(1));
}

#[test]
fn a_table_can_go_to_its_bounds() {
    let table = UnitTable::builder()
        .cost(Cannon, 1000)
        .cost(Cavalry, 1)
        .power(Soldier, 1..=100)
        .power(Cannon, 100..=100)
        .movement(Soldier, 20)
        .movement(Cavalry, 1)
        .attack_order([Cannon, Cavalry, Soldier])
        .defence_order([Cavalry, Soldier, Cannon])
        .build()
        .unwrap();
    let rows = Unit::ALL.map(|unit| (table.cost(unit), table.power(unit), table.movement(unit)));
    assert_eq!(
        rows,
        [(1, 1..=100, 20), (1, 2..=7, 1), (1000, 100..=100, 1)]
    );
    assert_eq!(table.attack_order(), [Cannon, Cavalry, Soldier]);
    assert_eq!(table.defence_order(), [Cavalry, Soldier, Cannon]);
    assert_eq!(
        risk_core::UnitTableBuilder::from(table.clone()).build(),
        Ok(table)
    );
}

#[test]
fn a_table_past_its_bounds_is_refused() {
    let (table, unit) = (UnitTable::builder, Cavalry);
    assert_eq!(
        table().cost(Soldier, 2).build(),
        Err(UnitTableError::SoldierCost { cost: 2 })
    );
    for cost in [0, 1001] {
        assert_eq!(
            table().cost(unit, cost).build(),
            Err(UnitTableError::Cost { unit, cost })
        );
    }
    for (lowest, highest) in [(0, 6), (5, 4), (1, 101)] {
        let refusal = UnitTableError::Power {
            unit,
            lowest,
            highest,
        };
        assert_eq!(table().power(unit, lowest..=highest).build(), Err(refusal));
    }
    for points in [0, 21] {
        let refusal = UnitTableError::Movement { unit, points };
        assert_eq!(table().movement(unit, points).build(), Err(refusal));
    }
    let (twice, refusal) = (
        [Soldier, Cannon, Cannon],
        Err(UnitTableError::NoPriority { unit }),
    );
    assert_eq!(table().attack_order(twice).build(), refusal);
    assert_eq!(table().defence_order(twice).build(), refusal);
}

#[test]
fn converting_a_builder_keeps_its_settings_and_checks_them() {
    let convert = |cost| UnitTable::try_from(UnitTable::builder().cost(Cannon, cost));
    assert_eq!(convert(9).unwrap().cost(Cannon), 9);
    assert_eq!(
        convert(0),
        Err(UnitTableError::Cost {
            unit: Cannon,
            cost: 0
        })
    );
}

#[test]
fn armies_add_and_subtract_by_kind_and_never_wrap() {
    let army = Army::new(3, 2, 1);
    assert_eq!(army + Army::of(Cavalry, 4), Army::new(3, 6, 1));
    assert_eq!(army - Army::new(1, 5, 0), Army::new(2, 0, 1));
    assert_eq!((army + Army::soldiers(u32::MAX)).total(), u32::MAX);
    assert!(army.contains(army) && !army.is_empty() && Army::default().is_empty());
    for more in [Army::soldiers(4), Army::cavalry(3), Army::cannons(2)] {
        assert!(!army.contains(more));
    }
}

#[test]
fn taking_units_follows_the_order_given_even_if_it_repeats_a_kind() {
    let army = Army::new(3, 2, 1);
    assert_eq!(army.take(4, [Cannon, Cavalry, Soldier]), Army::new(1, 2, 1));
    assert_eq!(army.take(9, Unit::ALL), army);
    assert_eq!(army.take(5, [Cavalry, Cavalry, Cannon]), Army::new(0, 2, 1));
}

#[test]
fn squads_are_every_choice_of_one_to_three_units() {
    assert_eq!(Army::new(3, 3, 3).squads().count(), 19);
    let squads: Vec<_> = Army::new(1, 2, 0)
        .squads()
        .map(|squad| squad.to_string())
        .collect();
    let pairs = ["1 soldier, 1 cavalry", "2 cavalry", "1 soldier, 2 cavalry"];
    assert_eq!(squads, [&["1 soldier", "1 cavalry"][..], &pairs].concat());
}

#[test]
fn an_army_reads_as_it_prints() {
    for army in [
        Army::EMPTY,
        Army::new(3, 2, 1),
        Army::new(1, 0, 2),
        Army::cavalry(u32::MAX),
    ] {
        assert_eq!(army.to_string().parse(), Ok(army));
    }
    assert_eq!(Army::new(1, 0, 2).to_string(), "1 soldier, 2 cannons");
    assert_eq!(" 10 ".parse(), Ok(Army::soldiers(10)));
    assert_eq!("1 CANNON,2 soldier".parse(), Ok(Army::new(2, 0, 1)));
    for bad in [
        "",
        "-1",
        "4294967296",
        "2 tanks",
        "1 cannon, 1 cannon",
        "1 cannon,",
        "cannon",
    ] {
        assert!(bad.parse::<Army>().is_err(), "{bad}");
    }
}
