use tabletop_kit::chance::from_fn;

use super::Round;
use crate::{Army, Unit, UnitTable};

#[test]
fn soldiers_fight_as_any_units_do_with_every_roll_of_the_dice() {
    let house = UnitTable::builder().power(Unit::Soldier, 98..=100).build();
    for table in [UnitTable::default(), house.unwrap()] {
        let sides = table.power(Unit::Soldier).count() as u32;
        for (attackers, defenders) in (1..=3).flat_map(|a| (1..=3).map(move |d| (a, d))) {
            for rolls in 0..sides.pow(attackers + defenders.min(2)) {
                // The dice are the digits of `rolls`. The 1 before them shows how many were drawn.
                let (mut short, mut long) = (rolls + sides.pow(5), rolls + sides.pow(5));
                let digit = |rest: &mut u32, sides| std::mem::replace(rest, *rest / sides) % sides;
                let plain = Round::among_soldiers(
                    &table,
                    attackers,
                    defenders,
                    &mut from_fn(|sides| digit(&mut short, sides)),
                );
                let general = Round::mixed_battle(
                    &table,
                    Army::soldiers(attackers),
                    Army::soldiers(defenders),
                    &mut from_fn(|sides| digit(&mut long, sides)),
                );
                assert_eq!((plain, short), (general, long));
            }
        }
    }
}
