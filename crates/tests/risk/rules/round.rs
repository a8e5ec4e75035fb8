//! One round of dice, outside a game.

use risk_core::Unit::{Cannon, Cavalry, Soldier};
use risk_core::{Army, Roll, Round, Script, Unit, UnitTable};

fn round(table: &UnitTable, squad: Army, garrison: Army, faces: &[u32]) -> Round {
    let mut dice = Script::dice(faces.iter().copied());
    let round = Round::roll(table, squad, garrison, &mut dice).unwrap();
    dice.finish().unwrap();
    round
}

fn facts(rolls: &[Roll]) -> Vec<(Unit, u32, bool)> {
    rolls
        .iter()
        .map(|roll| (roll.unit(), roll.value(), roll.destroyed()))
        .collect()
}

#[test]
fn each_side_is_ranked_by_roll_and_then_by_its_own_priority() {
    let round = round(
        &UnitTable::default(),
        Army::new(1, 1, 1),
        Army::new(0, 1, 1),
        &[5, 4, 2, 3, 1],
    );
    assert_eq!(
        facts(round.attack()),
        [(Cavalry, 5, false), (Soldier, 5, false), (Cannon, 5, false)]
    );
    assert_eq!(
        facts(round.defence()),
        [(Cannon, 4, true), (Cavalry, 4, true)]
    );
    assert_eq!(round.defender_losses(), Army::new(0, 1, 1));
    assert_eq!(round.attack()[0].to_string(), "cavalry 5");
}

#[test]
fn a_house_table_sets_the_rolls_the_defenders_and_the_ranks() {
    let table = UnitTable::builder()
        .power(Cannon, 100..=100)
        .power(Cavalry, 91..=100)
        .attack_order([Cannon, Soldier, Cavalry])
        .defence_order([Cavalry, Cannon, Soldier]);
    let round = round(
        &table.build().unwrap(),
        Army::new(0, 1, 1),
        Army::new(9, 1, 1),
        &[10, 9],
    );
    assert_eq!(
        facts(round.attack()),
        [(Cannon, 100, true), (Cavalry, 100, false)]
    );
    assert_eq!(
        facts(round.defence()),
        [(Cannon, 100, false), (Cavalry, 99, true)]
    );
}

#[test]
fn a_round_is_debugged_with_only_the_units_that_rolled() {
    let one = Army::soldiers(1);
    let round = round(&UnitTable::default(), one, one, &[6, 1]);
    let (attack, defence) = (round.attack()[0], round.defence()[0]);
    assert_eq!(
        format!("{round:?}"),
        format!("Round {{ attack: [{attack:?}], defence: [{defence:?}] }}")
    );
}

#[test]
fn a_round_needs_one_to_three_attackers_and_a_defender() {
    for (attackers, defenders) in [(0, 1), (4, 1), (u32::MAX, 1), (1, 0)] {
        let (squad, garrison) = (Army::soldiers(attackers), Army::soldiers(defenders));
        let mut dice = Script::dice([]);
        assert_eq!(
            Round::roll(&UnitTable::default(), squad, garrison, &mut dice),
            None
        );
        assert_eq!(dice.finish(), Ok(()));
    }
}

/// The counts are the well-known ones for plain dice.
#[test]
fn all_the_rolls_of_plain_dice_give_the_known_losses() {
    let known = [
        (1, 1, [21, 15, 0]),
        (1, 2, [161, 55, 0]),
        (2, 1, [91, 125, 0]),
        (2, 2, [581, 420, 295]),
        (3, 1, [441, 855, 0]),
        (3, 2, [2275, 2611, 2890]),
    ];
    for (attackers, defenders, expected) in known {
        let mut counts = [0; 3];
        for mut rolls in 0..6u32.pow(attackers + defenders) {
            let mut dice = risk_core::chance::from_fn(|faces| {
                let face = rolls % faces;
                rolls /= faces;
                face
            });
            let (squad, garrison) = (Army::soldiers(attackers), Army::soldiers(defenders));
            let round = Round::roll(&UnitTable::default(), squad, garrison, &mut dice).unwrap();
            let destroyed = round.defender_losses().total();
            assert_eq!(
                round.attacker_losses().total() + destroyed,
                attackers.min(defenders)
            );
            counts[destroyed as usize] += 1;
        }
        assert_eq!(counts, expected);
    }
}

/// Soldiers alone have code of their own, so they are compared with cavalry that has their dice.
#[test]
fn soldiers_fight_as_any_units_do_with_every_roll_of_the_dice() {
    for power in [1..=6, 98..=100] {
        let sides = power.clone().count() as u32;
        let table = UnitTable::builder().power(Soldier, power.clone());
        let table = table.power(Cavalry, power).build().unwrap();
        for (attackers, defenders) in (1..=3).flat_map(|a| (1..=3).map(move |d| (a, d))) {
            for rolls in 0..sides.pow(attackers + defenders.min(2)) {
                let fight = |unit| {
                    // The dice are the digits of `rolls`. The 1 before them shows how many were drawn.
                    let mut rest = rolls + sides.pow(5);
                    let mut dice = risk_core::chance::from_fn(|sides| {
                        let digit = rest % sides;
                        rest /= sides;
                        digit
                    });
                    let [squad, garrison] =
                        [attackers, defenders].map(|count| Army::of(unit, count));
                    let round = Round::roll(&table, squad, garrison, &mut dice).unwrap();
                    let rolls = round.attack().iter().chain(round.defence());
                    let rolls = Vec::from_iter(rolls.map(|roll| (roll.value(), roll.destroyed())));
                    (rolls, round.attack().len(), rest)
                };
                assert_eq!(fight(Soldier), fight(Cavalry));
            }
        }
    }
}
