use battleship_core::classic::bots::{self, Builtin};
use battleship_core::classic::odds::FleetOdds;
use battleship_core::classic::{Command, Rules};
use battleship_core::{Bot, Game, Seat, Seed, Viewer, chance};

use crate::support::brute_force;
use crate::support::games::{APART, TOUCHING, new_game, rules, step};

/// The mean shots over so many fleets, and its standard error.
pub(crate) fn mean_shots(rules: &Rules, bot: fn() -> Builtin, fleets: u32) -> (f64, f64) {
    let solo = |fleet: u32| bots::solo(rules, &mut bot(), Seed::from(17).game(fleet.into()));
    let shots: Vec<f64> = (0..fleets)
        .map(|fleet| solo(fleet).unwrap().into())
        .collect();
    let mean = shots.iter().sum::<f64>() / f64::from(fleets);
    let squares: f64 = shots.iter().map(|shots| (shots - mean).powi(2)).sum();
    (mean, squares.sqrt() / f64::from(fleets))
}

#[test]
fn random_fire_needs_the_shots_that_theory_gives() {
    let (mean, error) = mean_shots(&Rules::default(), bots::random, 20_000);
    assert!(
        (mean - 1717.0 / 18.0).abs() < 4.0 * error,
        "{mean} ± {error}"
    );
}

#[test]
fn hunt_needs_at_most_52_shots() {
    let (mean, error) = mean_shots(&Rules::default(), bots::hunt, 500);
    assert!(mean + 3.0 * error <= 52.0, "{mean} ± {error}");
}

#[test]
fn density_needs_at_most_45_shots() {
    let (mean, error) = mean_shots(&Rules::default(), bots::density, 4_000);
    assert!(mean + 2.0 * error <= 45.0, "{mean} ± {error}");
}

#[test]
fn density_beats_hunt_under_other_rules() {
    for rules in [
        rules("10x10", "5,4,3,3,2", APART),
        rules("12x8", "6,4,4,3", TOUCHING),
    ] {
        let [(hunt, a), (density, b)] =
            [bots::hunt, bots::density].map(|bot| mean_shots(&rules, bot, 400));
        assert!(
            density + 2.0 * a.hypot(b) < hunt,
            "{density} against {hunt} under {rules:?}"
        );
    }
}

#[test]
fn density_fires_at_a_cell_nearly_as_likely_as_the_likeliest() {
    let (mut chance, mut shares) = (Seed::from(18).chance(), Vec::new());
    for contact in [TOUCHING, APART].repeat(5) {
        let (mut game, mut bot) = (
            new_game(&rules("9x9", "4,3,2", contact), &mut chance),
            bots::density(),
        );
        while step(&mut game, &mut bot, &mut chance) {
            let view = game.view(Viewer::Seat(Seat::FIRST));
            if let Command::Fire { cell } = bot.choose(&view, &mut chance) {
                let odds = FleetOdds::of(&view, Seat::SECOND).unwrap();
                shares.push(odds.probability(cell) / odds.probability(odds.likeliest().unwrap()));
            }
        }
    }
    // The estimate lets ships overlap, so about one shot in 300 is more than a tenth off.
    let shots = shares.len() as f64;
    let far_off = shares.iter().filter(|&&share| share < 0.9).count();
    assert!(shares.iter().all(|&share| share > 0.8), "{shares:?}");
    assert!(far_off as f64 <= 0.01 * shots, "{shares:?}");
    assert!(shares.iter().sum::<f64>() > 0.99 * shots, "{shares:?}");
}

/// The shots that a bot needs, summed over every layout there is.
fn total_shots(rules: &Rules, bot: fn() -> Builtin) -> usize {
    let mut stuck = chance::from_fn(|_| 0);
    let shots_at = |layout: brute_force::Layout| {
        let (mut shots, mut bot) = (Vec::new(), bot());
        loop {
            let game = brute_force::game(rules, &layout, shots.iter().copied());
            match bot.choose(&game.view(Viewer::Seat(Seat::FIRST)), &mut stuck) {
                Command::Fire { cell } => shots.push(cell),
                _ => return shots.len(),
            }
        }
    };
    brute_force::layouts(rules).into_iter().map(shots_at).sum()
}

#[test]
fn exact_beats_density_over_all_the_layouts_of_two_ships() {
    for rules in [rules("4x4", "3,2", TOUCHING), rules("5x4", "3,2", APART)] {
        let [density, exact] = [bots::density, bots::exact].map(|bot| total_shots(&rules, bot));
        assert!(exact < density, "{exact} against {density} under {rules:?}");
    }
}

/// One of the lines that it plays out is density's own, so it can only gain.
#[test]
fn exact_is_never_worse_than_density_over_all_the_berths_of_one_ship() {
    for (size, length) in [("7x7", "2"), ("8x5", "3"), ("6x6", "4"), ("3x3", "1")] {
        let rules = rules(size, length, TOUCHING);
        let [density, exact] = [bots::density, bots::exact].map(|bot| total_shots(&rules, bot));
        assert!(
            exact <= density,
            "{exact} against {density} under {rules:?}"
        );
    }
}

/// The optima are in the README of github.com/Canon-Regularis/mayflower, as means.
#[test]
fn exact_is_within_a_tenth_of_a_shot_of_optimal_play_on_tiny_boards() {
    for (size, fleet, optimum) in [
        ("4x3", "2", 87),
        ("4x4", "2", 146),
        ("4x4", "3", 90),
        ("5x4", "3", 137),
        ("4x4", "3,2", 2_311),
    ] {
        let rules = rules(size, fleet, TOUCHING);
        let (shots, layouts) = (
            total_shots(&rules, bots::exact),
            brute_force::layouts(&rules).len(),
        );
        assert!(
            (optimum..=optimum + layouts / 10).contains(&shots),
            "{shots} for {fleet} on {size}"
        );
    }
}
