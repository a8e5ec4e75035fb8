//! `rush` and `planner` play for the goal that the settings give them.

use risk_core::classic::{
    Classic, Command, Config, ConfigBuilder, Fortifying, Goal, Mission, MissionCard, Phase,
    Position, RegionList, SetUp, bots,
};
use risk_core::{Batch, Game, Limits, Map, Outcome, Roster, Seat, Status, Viewer};

use crate::table::{row, territories, turn};

const ME: Seat = Seat::FIRST;
const RIVAL: Seat = Seat::SECOND;

/// A hub with three arms, each a region of its own.
fn star() -> Map {
    let hub = Map::builder().region("Hub", 0).territory("hub", "Hub");
    let arm =
        |map: risk_core::MapBuilder, arm| map.region(arm, 0).territory(arm, arm).border("hub", arm);
    ["a", "b", "c"].into_iter().fold(hub, arm).build().unwrap()
}

/// The seat holds the hub, and its last arm is the best defended.
fn siege() -> Position {
    let [hub, a, b, c] = territories();
    let position = Position::new().hold(ME, hub, 30).hold(RIVAL, c, 4);
    position.hold_all(RIVAL, [a, b], 1)
}

/// Each bot wins the turn in hand without touching the weaker arms.
fn goes_for_the_last_arm(settings: ConfigBuilder, position: Position) {
    let config = settings
        .map(star())
        .build()
        .unwrap()
        .with_position(position)
        .unwrap();
    for bot in [bots::rush(), bots::planner()] {
        let (commands, game) = turn::<Classic>(&config, bot);
        assert_eq!(game.status(), Status::Over(Outcome::Win(ME)));
        assert_eq!(
            game.view(Viewer::Spectator).board().territory_count(RIVAL),
            2,
            "{commands:?}"
        );
    }
}

#[test]
fn they_attack_the_capital_that_wins() {
    let [hub, _, _, c] = territories();
    let position = siege().capital(ME, hub).capital(RIVAL, c);
    goes_for_the_last_arm(Config::builder().goal(Goal::Capitals), position);
}

#[test]
fn they_attack_the_region_that_their_mission_names() {
    let regions = RegionList::new(star().region("c")).unwrap();
    let position = siege()
        .mission(ME, Mission::NamedRegions { regions, others: 0 })
        .mission(RIVAL, Mission::World);
    let deck = [Mission::NamedRegions { regions, others: 0 }, Mission::World];
    let settings = Config::builder().goal(Goal::Missions);
    goes_for_the_last_arm(
        settings.missions(deck.map(MissionCard::from).into_iter().collect()),
        position,
    );
}

#[test]
fn the_planner_spends_its_last_turn_on_land() {
    let [home, from, to, beyond] = territories();
    let position = Position::new().hold(ME, home, 1).hold(ME, from, 4);
    let position = position.hold(RIVAL, to, 4).hold(RIVAL, beyond, 20);
    let attacks = |round| {
        let config = Config::builder().map(row(4)).last_round(9).build().unwrap();
        let config = config
            .with_position(position.clone().turn(17).round(round))
            .unwrap();
        matches!(
            turn::<Classic>(&config, bots::planner()).0[0],
            Command::Attack { .. }
        )
    };
    assert_eq!([attacks(8), attacks(9)], [false, true]);
}

#[test]
fn they_fortify_all_the_way_where_that_is_free() {
    let [rear, one, two, front, rival] = territories();
    let position = Position::new()
        .hold(ME, rear, 9)
        .hold_all(ME, [one, two, front], 1);
    let position = position.hold(RIVAL, rival, 50).phase(Phase::Attack);
    let config = Config::builder()
        .map(row(5))
        .fortifying(Fortifying::Free)
        .build()
        .unwrap();
    for bot in [bots::rush(), bots::planner()] {
        let (_, game) = turn::<Classic>(&config.with_position(position.clone()).unwrap(), bot);
        assert_eq!(game.view(Viewer::Spectator).armies(front), 9);
    }
}

#[test]
fn every_goal_is_played_to_its_end_and_the_planner_wins_most() {
    let seats = |seats| Config::builder().seats(seats).set_up(SetUp::AtOnce);
    for settings in [
        seats(2).neutral(true),
        seats(3).goal(Goal::Missions),
        seats(3).goal(Goal::Capitals),
        seats(3).last_round(6),
    ] {
        let config = settings.build().unwrap();
        let names = &["planner", "rush", "rush"][..config.rules().seat_count()];
        let batch = Batch::<Classic>::new(config, 1).rotate(true);
        let bots = || Vec::from_iter(names.iter().map(|name| Classic::bot(name).unwrap()));
        let summary = batch
            .limits(Limits::default().with_turns(1000))
            .run(0..60, bots)
            .unwrap();
        assert_eq!(summary.unfinished(), 0);
        assert!(
            summary.wins()[1..]
                .iter()
                .all(|&wins| wins < summary.wins()[0]),
            "{summary:?}"
        );
    }
}
