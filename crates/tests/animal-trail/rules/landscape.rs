use std::collections::BTreeSet;

use animal_trail_core::{
    AnimalTrail, Config, ConfigBuilder, Dice, Engine, Feature, Landscape, Route, Script, Seat,
    Seed, Trail, chance,
};

use crate::rules::on;

fn trails(landscape: Landscape, count: usize) -> Vec<Trail> {
    let mut chance = Seed::from(1).chance();
    (0..count).map(|_| landscape.lay_out(&mut chance)).collect()
}

fn lengths(trails: &[Trail]) -> BTreeSet<usize> {
    trails.iter().map(Trail::length).collect()
}

#[test]
fn an_easy_trail_has_12_to_20_cells_and_one_of_each_feature_with_room_for_its_move() {
    let (trails, config) = (trails(Landscape::easy(), 500), Config::default());
    assert_eq!(lengths(&trails), (12..=20).collect());
    for trail in trails {
        let mut kinds: Vec<_> = trail.features().map(|(_, kind)| kind).collect();
        kinds.sort();
        assert_eq!(kinds, Feature::ALL);
        for (cell, kind) in trail.features() {
            let to = cell
                .number()
                .saturating_add_signed(config.rules().feature(kind).steps());
            let between = 1..trail.finish().number();
            assert!(
                between.contains(&cell.number()) && between.contains(&to),
                "{trail}"
            );
        }
    }
}

#[test]
fn an_easy_feature_can_lie_at_either_end_of_its_room() {
    let lay_out = |draws: &[u32]| {
        let mut script = Script::new(draws.iter().copied());
        let trail = Landscape::easy().lay_out(&mut script);
        script.finish().map(|()| trail.to_string()).unwrap()
    };
    assert_eq!(lay_out(&[0, 0, 0, 0, 0]), "S b _ c f _ l _ _ _ _ F");
    assert_eq!(lay_out(&[0, 7, 5, 5, 2]), "S _ _ _ _ _ b _ l f c F");
    // The bridge falls on the creek, so every feature is drawn again on the same length.
    assert_eq!(
        lay_out(&[0, 0, 2, 5, 2, 0, 0, 0, 0]),
        "S b _ c f _ l _ _ _ _ F"
    );
}

#[test]
fn a_complex_trail_has_15_to_30_cells_and_one_to_three_of_each_feature() {
    let trails = trails(Landscape::complex(), 300);
    assert_eq!(lengths(&trails), (15..=30).collect());
    for kind in Feature::ALL {
        let count = |trail: &Trail| trail.features().filter(|&(_, it)| it == kind).count();
        assert_eq!(
            trails.iter().map(count).collect::<BTreeSet<_>>(),
            [1, 2, 3].into()
        );
    }
    let from_the_ends = |trail: &Trail| {
        let cells: Vec<_> = trail.features().map(|(cell, _)| cell.number()).collect();
        (cells[0], trail.finish().number() - cells[cells.len() - 1])
    };
    let (firsts, lasts): (BTreeSet<_>, BTreeSet<_>) = trails.iter().map(from_the_ends).unzip();
    assert_eq!((firsts.first(), lasts.first()), (Some(&1), Some(&1)));
}

#[test]
fn every_drawn_trail_can_be_finished_whatever_the_die() {
    for (route, sides) in [
        (Route::Easy, 1),
        (Route::Easy, 3),
        (Route::Complex, 4),
        (Route::Complex, 7),
    ] {
        let builder = Config::builder().dice(Dice::new(sides).unwrap());
        let Ok(config) = builder.clone().route(route).build() else {
            assert_eq!(sides, 1, "only a die of one side leaves no layout");
            continue;
        };
        for trail in trails(config.rules().landscape().unwrap(), 600) {
            assert!(
                ConfigBuilder::route(builder.clone(), trail.clone())
                    .build()
                    .is_ok(),
                "{trail}"
            );
        }
    }
}

#[test]
fn a_game_is_laid_out_by_its_landscape_unless_its_trail_is_custom() {
    for (route, landscape) in [
        (Route::Easy, Landscape::easy()),
        (Route::Complex, Landscape::complex()),
    ] {
        let engine = Engine::<AnimalTrail>::new(Config::builder().route(route).build().unwrap(), 1);
        assert_eq!(engine.view(Seat::FIRST).trail(), &trails(landscape, 1)[0]);
    }
    assert_eq!(on("S F").build().unwrap().rules().landscape(), None);
}

#[test]
fn a_chance_that_always_collides_still_gives_a_trail() {
    let trail = Landscape::easy().lay_out(&mut chance::from_fn(|n| n - 1));
    assert_eq!((trail.length(), trail.features().count()), (20, 4));
}

#[test]
fn a_wall_as_wide_as_a_large_die_is_drawn_again() {
    let mut builder = Config::builder()
        .route(Route::Complex)
        .dice(Dice::new(9).unwrap());
    for kind in [Feature::Creek, Feature::FallenTree, Feature::Landslide] {
        builder = builder.feature(animal_trail_core::NatureFeature::new(kind, -30).unwrap());
    }
    // Nine setbacks on cells 6 to 14, and then one of each feature on cells 1 to 4.
    let wall = [2, 5, 6, 7, 0, 0, 2, 8, 9, 10, 2, 11, 12, 13];
    let mut script = Script::new([&[15], &wall[..], &[0, 0, 0, 1, 0, 2, 0, 3]].concat());
    let trail = builder
        .build()
        .unwrap()
        .rules()
        .landscape()
        .unwrap()
        .lay_out(&mut script);
    assert_eq!((trail.features().count(), script.finish()), (4, Ok(())));
}
