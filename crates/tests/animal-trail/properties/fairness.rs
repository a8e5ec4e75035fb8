use std::collections::BTreeMap;

use animal_trail_core::{
    AnimalTrail, Config, Engine, Event, Feature, Landscape, Limits, Seed, Trail, bots,
};

/// Asserts that `values` are spread evenly over `kinds` different ones, by a chi-squared test that
/// fair values fail about once in a thousand seeds.
fn assert_uniform<T: Ord>(values: impl IntoIterator<Item = T>, kinds: usize) {
    let mut counts = BTreeMap::<T, f64>::new();
    values
        .into_iter()
        .for_each(|value| *counts.entry(value).or_default() += 1.0);
    assert_eq!(counts.len(), kinds);
    let mean = counts.values().sum::<f64>() / kinds as f64;
    let statistic: f64 = counts
        .values()
        .map(|count| (count - mean).powi(2) / mean)
        .sum();
    let freedom = (kinds - 1) as f64;
    assert!(
        statistic < freedom + 4.4 * freedom.sqrt() + 6.0,
        "{statistic} for {kinds} kinds"
    );
}

fn trails(landscape: Landscape, count: u64) -> Vec<Trail> {
    (0..count)
        .map(|game| landscape.lay_out(&mut Seed::from(5).game(game).chance()))
        .collect()
}

#[test]
fn the_die_the_sightings_and_the_animals_are_fair() {
    let (mut rolls, mut sightings) = (Vec::new(), Vec::new());
    for seed in 0..5000 {
        let mut engine = Engine::<AnimalTrail>::new(Config::default(), seed);
        engine
            .play(&mut [bots::random(), bots::random()], Limits::default())
            .unwrap();
        for &event in engine.events() {
            match event {
                Event::Rolled { roll, .. } => rolls.push(roll),
                Event::Sighted { animal, .. } => sightings.push(Some(animal)),
                Event::SightedNothing { .. } => sightings.push(None),
                _ => {}
            }
        }
    }
    assert_uniform(rolls, 4);
    assert_uniform(sightings.iter().map(Option::is_some), 2);
    assert_uniform(sightings.iter().flatten(), 5);
}

#[test]
fn easy_trails_are_uniform_in_length_and_then_in_layout() {
    let trails = trails(Landscape::easy(), 200_000);
    assert_uniform(trails.iter().map(Trail::length), 9);
    let mut layouts = 0;
    for creek in 3..=10 {
        for bridge in (1..=6).filter(|&bridge| bridge != creek) {
            for tree in (4..=10).filter(|tree| ![creek, bridge].contains(tree)) {
                layouts += (6..=10)
                    .filter(|slide| ![creek, bridge, tree].contains(slide))
                    .count();
            }
        }
    }
    assert_uniform(
        trails
            .iter()
            .filter(|trail| trail.length() == 12)
            .map(Trail::to_string),
        layouts,
    );
}

#[test]
fn complex_trails_are_uniform_in_length_bridges_and_their_cells() {
    let trails = trails(Landscape::complex(), 20_000);
    assert_uniform(trails.iter().map(Trail::length), 16);
    // Redrawing walls tilts these a little, but too little to see on the longest trails.
    let longest = trails.iter().filter(|trail| trail.length() == 30);
    let bridges = |trail: &Trail| -> Vec<_> {
        trail
            .features()
            .filter(|&(_, kind)| kind == Feature::Bridge)
            .collect()
    };
    assert_uniform(longest.clone().map(|trail| bridges(trail).len()), 3);
    assert_uniform(longest.flat_map(bridges), 28);
}
