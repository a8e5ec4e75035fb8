//! `planner` beats `rush`, and sees what it is said to see.

use risk_core::classic::{self, Card, Classic};
use risk_core::missions::{self, Command, Mission, Missions, Phase, Position};
use risk_core::{Army, Game, Map, Outcome, Seat, Status, Unit, UnitTable, Viewer};

use crate::bots::table::{RuleSet, map, row, territories, turn};
use crate::support::Edit;

const ME: Seat = Seat::FIRST;
const RIVAL: Seat = Seat::SECOND;
const WON: Status = Status::Over(Outcome::Win(ME));
const ONE: Army = Army::soldiers(1);

fn missions_turn(config: missions::Config, position: Position) -> (Vec<Command>, Missions) {
    turn(
        &config.with_position(position).unwrap(),
        missions::bots::planner(),
    )
}

fn classic_turn(
    config: classic::Config,
    position: classic::Position,
) -> (Vec<classic::Command>, Classic) {
    turn(
        &config.with_position(position).unwrap(),
        classic::bots::planner(),
    )
}

#[test]
fn it_wins_18_of_24_games_against_three_rush_bots() {
    let names = ["planner", "rush", "rush", "rush"];
    assert!(Classic::batch(Map::classic(), &names, 24).wins()[0] >= 18);
    assert!(Missions::batch(Map::classic(), &names, 24).wins()[0] >= 18);
}

#[test]
fn games_among_planners_end() {
    assert_eq!(
        Classic::batch(Map::classic(), &["planner"; 4], 3).unfinished(),
        0
    );
    assert_eq!(
        Missions::batch(Map::classic(), &["planner"; 4], 3).unfinished(),
        0
    );
}

#[test]
fn it_plans_a_route_that_takes_everything() {
    // The way forks, so one stack cannot take it all.
    let map = map(8, [(0, 1), (1, 2), (2, 3), (3, 4), (1, 5), (5, 6), (6, 7)]);
    let [home, rest @ ..] = territories::<8>();
    let position = classic::Position::new()
        .hold(ME, home, 60)
        .hold_all(RIVAL, rest, 3);
    assert_eq!(
        classic_turn(Classic::config(map, 2), position).1.status(),
        WON
    );
}

#[test]
fn it_prefers_the_capture_that_completes_a_region() {
    let map = Map::classic();
    let [brazil, peru, venezuela, argentina] =
        ["Brazil", "Peru", "Venezuela", "Argentina"].map(|name| map.territory(name).unwrap());
    // The rivals hold every other territory, so that neither has a region to break.
    let position = classic::Position::new()
        .hold_all(RIVAL, map.territories(), 2)
        .hold_all(Seat::THIRD, map.territories().step_by(2), 2)
        .hold_all(ME, [peru, venezuela], 1)
        .hold(ME, brazil, 6);
    let attack = classic::Command::Attack {
        from: brazil,
        to: argentina,
        armies: 3,
    };
    assert_eq!(classic_turn(Classic::config(map, 3), position).0[0], attack);
}

#[test]
fn it_puts_out_a_seat_whose_cards_pay_for_the_battle() {
    let [weak, home, strong] = territories();
    let takes_it = |cards: &[Card]| {
        let position = classic::Position::new()
            .hold(RIVAL, weak, 40)
            .hold(ME, home, 70)
            .hold(Seat::THIRD, strong, 300)
            .hand(RIVAL, cards.iter().copied())
            .with(|it| it.sets_traded = 12)
            .with(|it| it.has_captured = true);
        let (_, game) = classic_turn(Classic::config(row(3), 3), position);
        !game.view(Viewer::Spectator).board().is_in_play(RIVAL)
    };
    assert!(takes_it(&[
        Card::Wild,
        Card::Wild,
        Card::Territory(weak),
        Card::Territory(home)
    ]));
    assert!(!takes_it(&[]));
}

#[test]
fn it_goes_for_the_seat_that_its_mission_names() {
    let [left, home, right] = territories();
    for victim in [RIVAL, Seat::THIRD] {
        let position = Position::new()
            .hold(RIVAL, left, Army::soldiers(6))
            .hold(ME, home, Army::soldiers(20))
            .hold(Seat::THIRD, right, Army::soldiers(6))
            .mission(ME, Mission::Destroy { seat: victim });
        let (_, game) = missions_turn(Missions::config(row(3), 3), position);
        let view = game.view(Viewer::Spectator);
        assert_eq!(
            (game.status(), view.board().seats_in_play().count()),
            (WON, 2)
        );
    }
}

#[test]
fn it_fills_the_garrisons_that_win_the_game() {
    let [a, b, c, rival] = territories();
    let position = Position::new()
        .hold_all(ME, [a, b, c], ONE)
        .hold(RIVAL, rival, Army::soldiers(9))
        .mission(
            ME,
            Mission::GarrisonedTerritories {
                territories: 3,
                units: 2,
            },
        )
        .phase(Phase::Reinforce)
        .reserve(ME, 3);
    assert_eq!(
        missions_turn(Missions::config(row(4), 2), position)
            .1
            .status(),
        WON
    );
}

/// What it buys with `reserve` at one end of a row, against these defenders.
fn purchase(table: UnitTable, reserve: u32, defenders: &[u32]) -> Army {
    let map = row(defenders.len() + 1);
    let mut position = Position::new().phase(Phase::Reinforce).reserve(ME, reserve);
    position = position.hold(ME, territories::<1>()[0], ONE);
    for (territory, &count) in map.territories().skip(1).zip(defenders) {
        position = position.hold(RIVAL, territory, Army::soldiers(count));
    }
    let config = missions::Config::builder().seats(2).map(map).units(table);
    let (commands, _) = missions_turn(config.build().unwrap(), position);
    commands
        .into_iter()
        .fold(Army::EMPTY, |bought, command| match command {
            Command::Place { units, .. } => bought + units,
            _ => bought,
        })
}

#[test]
fn it_buys_the_units_that_pay() {
    let table = UnitTable::default;
    assert_eq!(purchase(table(), 21, &[40]), Army::cannons(3));
    // Only cavalry can cross three borders in one turn.
    assert!(purchase(table(), 21, &[1, 1, 1]).count(Unit::Cavalry) > 0);
    assert_eq!(purchase(table(), 7, &[1, 1]), Army::soldiers(7));

    let weak_cannons = UnitTable::builder()
        .power(Unit::Cannon, 1..=6)
        .build()
        .unwrap();
    assert_eq!(purchase(weak_cannons, 21, &[40]).count(Unit::Cannon), 0);
}

#[test]
fn it_brings_rear_units_forward() {
    let [rear, middle, front, rival] = territories();
    let position = Position::new()
        .hold_all(ME, [middle, front], ONE)
        .hold(ME, rear, Army::soldiers(8))
        .hold(RIVAL, rival, Army::soldiers(50));
    let (_, game) = missions_turn(Missions::config(row(4), 2), position);
    assert_eq!(game.view(Viewer::Spectator).army(front), Army::soldiers(8));
}

#[test]
fn every_table_of_weights_has_a_row_for_each_feature() {
    for table in [
        include_str!("../../../risk-core/src/bots/judge/world.txt"),
        include_str!("../../../risk-core/src/bots/judge/goals.txt"),
        include_str!("../../../risk-core/src/bots/judge/missions.txt"),
    ] {
        let weights = risk_core::fit::Weights::parse(table).unwrap();
        assert!(weights.to_string().lines().eq(table.lines()));
    }
}
