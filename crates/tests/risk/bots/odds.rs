//! The exact odds, against published figures and against slower ways of working them out.

use std::collections::HashMap;

use risk_core::odds::{BattleOdds, OddsError, RoundOdds};
use risk_core::{Army, Unit, UnitTable};

fn battle(attack: Army, defence: Army) -> BattleOdds {
    BattleOdds::new(&UnitTable::default(), attack, defence).unwrap()
}

/// Unlike the default in every way that odds could depend on.
pub(crate) fn house_table() -> UnitTable {
    UnitTable::builder()
        .power(Unit::Soldier, 2..=5)
        .power(Unit::Cavalry, 1..=7)
        .power(Unit::Cannon, 4..=4)
        .attack_order([Unit::Cannon, Unit::Cavalry, Unit::Soldier])
        .defence_order([Unit::Cavalry, Unit::Soldier, Unit::Cannon])
        .build()
        .unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: f64, within: f64) {
    assert!(
        (found - expected).abs() <= within,
        "{found} is not {expected}"
    );
}

#[test]
fn a_round_of_plain_dice_has_the_known_counts() {
    for (attackers, defenders, counts, all) in [
        (1, 1, &[21, 15][..], 36),
        (1, 2, &[161, 55], 216),
        (2, 1, &[91, 125], 216),
        (2, 2, &[581, 420, 295], 1296),
        (3, 1, &[441, 855], 1296),
        (3, 2, &[2275, 2611, 2890], 7776),
    ] {
        let (squad, garrison) = (Army::soldiers(attackers), Army::soldiers(defenders));
        let odds = RoundOdds::new(&UnitTable::default(), squad, garrison).unwrap();
        let outcomes = odds.outcomes().iter();
        let found = outcomes.map(|outcome| (outcome.defender_losses().total(), outcome.rolls()));
        assert!(found.eq((0..).zip(counts.iter().copied())), "{odds:?}");
        assert_eq!(odds.rolls(), all);
    }
}

/// Osborne, "Markov Chains for the RISK Board Game Revisited" (2003), in thousandths.
#[test]
fn conquest_matches_osbornes_table() {
    let table = [
        [417, 106, 27, 7, 2, 0, 0, 0, 0, 0],
        [754, 363, 206, 91, 49, 21, 11, 5, 3, 1],
        [916, 656, 470, 315, 206, 134, 84, 54, 33, 21],
        [972, 785, 642, 477, 359, 253, 181, 123, 86, 57],
        [990, 890, 769, 638, 506, 397, 297, 224, 162, 118],
        [997, 934, 857, 745, 638, 521, 423, 329, 258, 193],
        [999, 967, 910, 834, 736, 640, 536, 446, 357, 287],
        [1000, 980, 947, 888, 818, 730, 643, 547, 464, 380],
        [1000, 990, 967, 930, 873, 808, 726, 646, 558, 480],
        [1000, 994, 981, 954, 916, 861, 800, 724, 650, 568],
    ];
    for (attackers, row) in (1..).zip(table) {
        for (defenders, thousandths) in (1..).zip(row) {
            let odds = battle(Army::soldiers(attackers), Army::soldiers(defenders));
            assert_close(odds.conquest(), f64::from(thousandths) / 1000.0, 0.0005);
        }
    }
}

#[test]
fn conquest_matches_the_worked_figures_for_mixed_armies() {
    for (attack, defence, conquest) in [
        (Army::soldiers(10), Army::soldiers(10), 0.567_592_872_1),
        (Army::cannons(1), Army::soldiers(1), 5.0 / 6.0),
        (Army::cavalry(1), Army::soldiers(1), 7.0 / 12.0),
        (Army::soldiers(1), Army::cannons(1), 1.0 / 12.0),
        (Army::new(3, 2, 1), Army::new(4, 1, 1), 0.598_143_973_3),
    ] {
        assert_close(battle(attack, defence).conquest(), conquest, 1e-10);
    }
}

#[test]
fn survivors_and_losses_of_a_small_battle_are_those_worked_by_hand() {
    let odds = battle(Army::soldiers(2), Army::soldiers(1));
    let (first, second) = (125.0 / 216.0, 91.0 / 216.0 * 15.0 / 36.0);
    let held = 1.0 - first - second;
    let found = [odds.attacking_survivors(), odds.defending_survivors()].concat();
    assert_eq!(found.len(), 3);
    for (found, (left, chance)) in found.into_iter().zip([(1, second), (2, first), (1, held)]) {
        assert_eq!(found.0, Army::soldiers(left));
        assert_close(found.1, chance, 1e-15);
    }
    assert_close(odds.expected_attacker_losses(), second + 2.0 * held, 1e-15);
    assert_close(odds.expected_defender_losses(), first + second, 1e-15);
}

/// The definition, with no cleverness: the best over all squads of the mean over all outcomes.
struct Recursion {
    table: UnitTable,
    known: HashMap<(Army, Army), f64>,
}

impl Recursion {
    fn conquest(&mut self, attack: Army, defence: Army) -> f64 {
        if defence.is_empty() {
            return 1.0;
        }
        if let Some(&known) = self.known.get(&(attack, defence)) {
            return known;
        }
        let chances = attack
            .squads()
            .map(|squad| self.sending(squad, attack, defence));
        let best = chances.fold(0.0, f64::max);
        self.known.insert((attack, defence), best);
        best
    }

    fn sending(&mut self, squad: Army, attack: Army, defence: Army) -> f64 {
        let round = RoundOdds::new(&self.table, squad, defence).unwrap();
        let shares = round.outcomes().iter().map(|outcome| {
            let attack = attack - outcome.attacker_losses();
            outcome.probability() * self.conquest(attack, defence - outcome.defender_losses())
        });
        shares.sum()
    }
}

#[test]
fn battles_agree_with_plain_recursion_under_any_table() {
    for table in [UnitTable::default(), house_table()] {
        let known = HashMap::new();
        let mut slow = Recursion { table, known };
        for attack in [Army::new(3, 2, 2), Army::new(0, 3, 1), Army::new(2, 0, 1)] {
            for defence in [Army::new(3, 2, 2), Army::new(1, 0, 3), Army::new(0, 1, 1)] {
                let odds = BattleOdds::new(&slow.table, attack, defence).unwrap();
                let conquest = slow.conquest(attack, defence);
                let sum = |side: &[(Army, f64)]| side.iter().map(|(_, chance)| chance).sum();
                assert_close(odds.conquest(), conquest, 1e-11);
                assert_close(
                    slow.sending(odds.best_squad(), attack, defence),
                    conquest,
                    1e-11,
                );
                assert_close(sum(odds.attacking_survivors()), conquest, 1e-11);
                assert_close(sum(odds.defending_survivors()), 1.0 - conquest, 1e-11);
            }
        }
    }
}

#[test]
fn the_best_squad_leaves_out_units_that_can_only_die() {
    let table = UnitTable::builder().power(Unit::Cavalry, 1..=1);
    let (attack, defence) = (Army::new(1, 2, 0), Army::soldiers(6));
    let odds = BattleOdds::new(&table.build().unwrap(), attack, defence).unwrap();
    assert_eq!(odds.best_squad(), Army::soldiers(1));
}

#[test]
fn a_battle_that_is_as_good_as_decided_is_still_fought_well() {
    let sure = battle(Army::soldiers(5000), Army::soldiers(10));
    assert_eq!(
        (sure.conquest(), sure.best_squad()),
        (1.0, Army::soldiers(3))
    );
    let smaller = battle(Army::soldiers(60), Army::soldiers(10));
    assert_close(
        sure.expected_attacker_losses(),
        smaller.expected_attacker_losses(),
        1e-9,
    );

    let hopeless = battle(Army::soldiers(10), Army::soldiers(5000));
    assert_eq!(
        (hopeless.conquest(), hopeless.best_squad()),
        (0.0, Army::soldiers(3))
    );
    assert_close(hopeless.expected_attacker_losses(), 10.0, 1e-9);
}

#[test]
fn a_side_that_cannot_lose_gets_an_answer() {
    let table = UnitTable::builder()
        .power(Unit::Cannon, 7..=100)
        .build()
        .unwrap();
    let odds = |attack, defence| BattleOdds::new(&table, attack, defence).unwrap();
    let (cannon, crowd) = (Army::cannons(1), Army::soldiers(50));
    assert_eq!(odds(cannon, crowd).attacking_survivors(), [(cannon, 1.0)]);
    assert_eq!(odds(crowd, cannon).conquest(), 0.0);
}

#[test]
fn large_battles_are_worked_out() {
    // The attacker loses 7,161 for each 8,391 of the defender's, so about 853 against 1,000.
    let plain = battle(Army::soldiers(1000), Army::soldiers(1000));
    assert_close(plain.conquest(), 1.0, 0.02);
    assert_close(
        plain.expected_attacker_losses(),
        1000.0 * 7161.0 / 8391.0,
        1.5,
    );

    let mixed = battle(Army::new(30, 10, 5), Army::new(30, 10, 5));
    let fewer = battle(Army::new(30, 10, 4), Army::new(30, 10, 5));
    assert!(fewer.conquest() < mixed.conquest() && mixed.conquest() < 1.0);
}

#[test]
fn empty_and_oversized_sides_are_refused() {
    let table = UnitTable::default();
    let (one, most) = (Army::soldiers(1), Army::new(u32::MAX, u32::MAX, u32::MAX));
    let round = |squad, garrison| RoundOdds::new(&table, squad, garrison).err();
    assert_eq!(round(Army::EMPTY, one), Some(OddsError::NoAttackers));
    assert_eq!(round(one, Army::EMPTY), Some(OddsError::NoDefenders));
    assert_eq!(
        round(Army::new(2, 1, 1), one),
        Some(OddsError::SquadTooLarge { units: 4 })
    );
    assert_eq!(round(one, most), None);

    let battle = |attack, defence| BattleOdds::new(&table, attack, defence).err();
    assert_eq!(battle(Army::EMPTY, one), Some(OddsError::NoAttackers));
    assert_eq!(battle(one, Army::EMPTY), Some(OddsError::NoDefenders));
    assert_eq!(battle(Army::soldiers(1999), Army::soldiers(2499)), None);
    for (attack, defence) in [
        (Army::soldiers(1999), Army::soldiers(2500)),
        (most, one),
        (one, most),
    ] {
        assert_eq!(battle(attack, defence), Some(OddsError::TooLarge));
    }
}
