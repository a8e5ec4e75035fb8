//! The deals, missions, dice, coins and cards are uniform.

use std::collections::HashMap;
use std::hash::Hash;

use risk_core::classic::{self, Classic};
use risk_core::missions::{self, Mission, Missions};
use risk_core::{
    Army, Discard, Game, Round, SampleWorld, Seat, Seed, SeededChance, Territory, UnitTable, Viewer,
};

use crate::properties::support::{RuleSet, ring};
use crate::support::Edit;

/// Draws many times, and holds the counts to a chi-squared bound that fair draws pass 999 times in 1,000
/// or more. `share` gives each of the `outcomes` its probability.
#[track_caller]
fn assert_fair<T: Eq + Hash>(
    outcomes: usize,
    share: impl Fn(&T) -> f64,
    mut draw: impl FnMut(&mut SeededChance) -> T,
) {
    let (mut chance, mut counts, draws) = (Seed::from(1).chance(), HashMap::new(), outcomes * 200);
    for _ in 0..draws {
        *counts.entry(draw(&mut chance)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), outcomes);
    let term = |(outcome, count): (&T, &f64)| {
        let expected = share(outcome) * draws as f64;
        (count - expected).powi(2) / expected
    };
    let (chi_squared, freedom) = (counts.iter().map(term).sum::<f64>(), outcomes as f64 - 1.0);
    assert!(
        chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt() + 5.0,
        "{chi_squared} for {freedom}"
    );
}

#[track_caller]
fn assert_uniform<T: Eq + Hash>(outcomes: usize, draw: impl FnMut(&mut SeededChance) -> T) {
    assert_fair(outcomes, |_| 1.0 / outcomes as f64, draw);
}

#[test]
fn every_deal_is_as_likely_as_any_other() {
    let (map, shares) = (ring(6), 6 * 5 * 4 * 3 * 2 / (2 * 2 * 2));
    let config = Classic::config(map.clone(), 3);
    assert_uniform(shares, |chance| {
        let game = Classic::start(&config, chance, &mut Discard);
        map.territories()
            .map(|territory| game.view(Viewer::Spectator).owner(territory))
            .collect::<Vec<_>>()
    });
    let config = missions::Config::builder()
        .map(map)
        .deal(missions::Deal::OneEach)
        .build()
        .unwrap();
    assert_uniform(6 * 5, |chance| {
        let game = Missions::start(&config, chance, &mut Discard);
        [Seat::FIRST, Seat::SECOND].map(|seat| {
            game.view(Viewer::Spectator)
                .board()
                .territories(seat)
                .next()
        })
    });
}

/// With four seats there are five cards, and one of them has three targets.
fn share_of(mission: &Mission) -> f64 {
    if matches!(mission, Mission::Destroy { .. }) {
        1.0 / 15.0
    } else {
        1.0 / 5.0
    }
}

fn mission(game: &Missions, seat: Seat) -> Mission {
    game.view(seat.into()).mission(seat).unwrap()
}

#[test]
fn missions_are_drawn_uniformly_and_independently() {
    let config = missions::Config::builder().seats(4).build().unwrap();
    assert_fair(
        7 * 7,
        |[a, b]: &[Mission; 2]| share_of(a) * share_of(b),
        |chance| {
            let game = Missions::start(&config, chance, &mut Discard);
            [mission(&game, Seat::FIRST), mission(&game, Seat::FOURTH)]
        },
    );
}

#[test]
fn a_sampled_world_draws_a_mission_as_the_deal_does() {
    let config = missions::Config::builder().seats(4).build().unwrap();
    let game = Missions::start(&config, &mut Seed::from(0).chance(), &mut Discard);
    let view = game.view(Seat::FIRST.into());
    assert_fair(7, share_of, |chance| {
        mission(&Missions::sample_world(&view, chance).unwrap(), Seat::THIRD)
    });
}

#[test]
fn the_dice_of_a_round_are_uniform_and_independent() {
    assert_uniform(36, |chance| {
        let round = Round::roll(
            &UnitTable::default(),
            Army::cannons(1),
            Army::cavalry(1),
            chance,
        )
        .unwrap();
        (round.attack()[0].value(), round.defence()[0].value())
    });
}

#[test]
fn each_capture_is_a_fair_coin() {
    let position = missions::Position::new()
        .hold_all(Seat::SECOND, ring(6).territories(), Army::soldiers(1))
        .hold(Seat::FIRST, Territory::FIRST, Army::soldiers(1))
        .captures(Seat::SECOND, 3);
    let config = Missions::config(ring(6), 2)
        .with_position(position)
        .unwrap();
    // Its five territories and one region bring 2, and the coins the rest.
    assert_fair(
        4,
        |&reserve| [1.0, 3.0, 3.0, 1.0][reserve as usize - 2] / 8.0,
        |chance| {
            let mut game = Missions::start(&config, chance, &mut Discard);
            game.apply(
                Seat::FIRST,
                missions::Command::EndTurn,
                chance,
                &mut Discard,
            )
            .unwrap();
            game.view(Viewer::Spectator).board().reserve(Seat::SECOND)
        },
    );
}

#[test]
fn cards_are_drawn_uniformly_in_play_and_in_a_sampled_world() {
    let position = classic::Position::new()
        .hold_all(Seat::SECOND, ring(70).territories(), 1)
        .hold(Seat::FIRST, Territory::FIRST, 1)
        .hand(Seat::SECOND, [classic::Card::Wild])
        .with(|it| it.has_captured = true);
    let config = Classic::config(ring(70), 2)
        .with_position(position)
        .unwrap();
    let card = |game: &Classic| game.view(Seat::FIRST.into()).hand().unwrap().iter().next();
    let draw = |chance: &mut SeededChance| {
        let mut game = Classic::start(&config, chance, &mut Discard);
        game.apply(Seat::FIRST, classic::Command::EndTurn, chance, &mut Discard)
            .unwrap();
        game
    };
    assert_uniform(71, |chance| card(&draw(chance)));
    let game = draw(&mut Seed::from(0).chance());
    assert_uniform(71, |chance| {
        card(&Classic::sample_world(&game.view(Seat::SECOND.into()), chance).unwrap())
    });
}
