//! Games among bots end, on any map.

use risk_core::classic::{self, Classic, Command, Phase, Position, Sets, bots};
use risk_core::missions::Missions;
use risk_core::{Batch, Limits, Map, Seat};

use crate::bots::table::{RuleSet, map, one_way_map, row, territories, turn};
use crate::support::Edit;

fn spokes(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..size).map(|leaf| (0, leaf))
}

fn all_pairs(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..size).flat_map(|one| (0..one).map(move |other| (one, other)))
}

#[test]
fn five_seats_that_would_all_rather_wait_end_their_games() {
    let one_way_row = one_way_map(6, (1..6).map(|number| (number - 1, number)));
    for map in [
        map(5, spokes(5)),
        row(5),
        one_way_map(6, spokes(6)),
        one_way_row,
    ] {
        for names in [["planner"; 5], ["rush"; 5]] {
            assert_eq!(Classic::batch(map.clone(), &names, 2).unfinished(), 0);
            assert_eq!(Missions::batch(map.clone(), &names, 2).unfinished(), 0);
        }
    }
}

#[test]
fn small_seats_without_cards_do_not_pass_land_round_for_ever() {
    for map in [map(12, all_pairs(12)), map(24, spokes(24))] {
        let settings = classic::Config::builder()
            .map(map)
            .seats(5)
            .sets(Sets::None);
        let batch = Batch::<Classic>::new(settings.build().unwrap(), 1);
        let batch = batch.limits(Limits::default().with_turns(1000));
        assert_eq!(
            batch
                .run(0..10, || vec![bots::rush(); 5])
                .unwrap()
                .unfinished(),
            0
        );
    }
}

#[test]
fn only_a_seat_that_is_shut_in_resigns_and_only_in_a_very_long_game() {
    let [top, bottom] = territories();
    let resigns = |bot: fn() -> bots::Builtin, map: &Map, [own, other]: [_; 2], number| {
        let position = Position::new()
            .hold(Seat::FIRST, own, 5)
            .hold(Seat::SECOND, other, 50);
        let position = position
            .with(|it| it.board.turn = number)
            .phase(Phase::Reinforce)
            .reserve(Seat::FIRST, 3);
        let config = Classic::config(map.clone(), 2).with_position(position);
        turn::<Classic>(&config.unwrap(), bot()).0 == [Command::Resign]
    };
    let slope = one_way_map(2, [(0, 1)]);
    for bot in [bots::rush, bots::planner] {
        assert!(resigns(bot, &slope, [bottom, top], 501));
        assert!(!resigns(bot, &slope, [bottom, top], 499));
        assert!(!resigns(bot, &slope, [top, bottom], 501));
        assert!(!resigns(bot, &row(2), [bottom, top], 501));
    }
}
