//! `rush` and `planner` play for the goal that the settings give them.

use risk_core::classic::{
    Card, Classic, Command, Config, ConfigBuilder, Deal, Fortifying, Goal, Mission, MissionCard,
    Phase, Position, RegionList, SetUp, bots,
};
use risk_core::{
    Batch, Bot, Encode, Engine, Game, Limits, Map, Outcome, Roster, Seat, Seed, Status, Viewer,
};

use crate::bots::table::{row, territories, turn};
use crate::support::Edit;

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
    let position = Position::new().hold(ME, hub, 32).hold(Seat::THIRD, a, 10);
    position.hold(RIVAL, b, 10).hold(RIVAL, c, 11)
}

/// Each bot wins the turn in hand without touching the weaker arms.
fn goes_for_the_last_arm(settings: ConfigBuilder, position: Position) {
    let [_, a, b] = territories();
    let config = settings.seats(3).map(star()).build().unwrap();
    let config = config.with_position(position).unwrap();
    for bot in [bots::rush(), bots::planner()] {
        let (commands, game) = turn::<Classic>(&config, bot);
        assert_eq!(game.status(), Status::Over(Outcome::Win(ME)));
        let view = game.view(Viewer::Spectator);
        assert_eq!([view.armies(a), view.armies(b)], [10, 10], "{commands:?}");
    }
}

#[test]
fn they_attack_the_capital_that_wins() {
    let [hub, a, b, c] = territories();
    let position = Position::new().hold(ME, hub, 32).hold(ME, a, 10);
    let position = position.hold(Seat::THIRD, b, 10).hold(RIVAL, c, 11);
    let position = position
        .capital(ME, hub)
        .capital(RIVAL, c)
        .capital(Seat::THIRD, a);
    goes_for_the_last_arm(Config::builder().goal(Goal::Capitals), position);
}

#[test]
fn they_attack_the_region_that_their_mission_names() {
    let regions = RegionList::new(star().region("c")).unwrap();
    let missions = [
        Mission::NamedRegions { regions, others: 0 },
        Mission::World,
        Mission::Territories { territories: 4 },
    ];
    let deck = missions.map(|mission| MissionCard::from(mission).unscaled());
    let settings = Config::builder().goal(Goal::Missions);
    let dealt = Seat::all(3).zip(missions);
    let position = dealt.fold(siege(), |position, (seat, it)| position.mission(seat, it));
    goes_for_the_last_arm(settings.missions(deck.into_iter().collect()), position);
}

#[test]
fn the_planner_spends_its_last_turn_on_land() {
    let [from, to, behind, far] = territories();
    let position = Position::new().hold(ME, from, 7).hold(RIVAL, to, 8);
    let position = position.hold(RIVAL, behind, 9).hold(Seat::THIRD, far, 90);
    let attacks = |round| {
        let config = Config::builder().seats(3).map(row(4)).last_round(9);
        let position = position
            .clone()
            .with(|it| it.board.turn = 25)
            .with(|it| it.round = Some(round));
        let config = config.build().unwrap().with_position(position).unwrap();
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
            .run(0..18, bots)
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

#[test]
fn the_planner_does_not_lose_its_capital_in_the_first_round() {
    for deal in [Deal::Draft, Deal::All] {
        let config = ConfigBuilder::capital(2).deal(deal).build().unwrap();
        let batch = Batch::<Classic>::new(config, 3).limits(Limits::default().with_turns(2));
        let summary = batch.run(0..10, || vec![bots::planner(); 2]).unwrap();
        assert!(summary.unfinished() >= 9, "{summary:?}");
    }
}

#[test]
fn the_planner_takes_a_capital_that_no_stack_can_reach() {
    // Its largest stack stands beside a larger one, and a rival's territory shields the other.
    let [large, exposed, shield, sheltered] = territories();
    let position = Position::new()
        .hold(RIVAL, large, 30)
        .hold(ME, exposed, 12)
        .hold(RIVAL, shield, 1)
        .hold(ME, sheltered, 9);
    let config = ConfigBuilder::capital(2).map(row(4)).build().unwrap();
    let config = config
        .with_position(
            position
                .phase(Phase::ChooseCapital)
                .with(|it| it.board.turn = 0),
        )
        .unwrap();
    let (commands, _) = turn::<Classic>(&config, bots::planner());
    assert_eq!(
        commands,
        [Command::ChooseCapital {
            territory: sheltered
        }]
    );
}

#[test]
fn a_sets_extra_armies_go_to_the_front() {
    let all @ [rear, _, front, rival] = territories();
    let cards = [all[0], all[1], all[2]].map(Card::Territory);
    let position = Position::new()
        .hold_all(ME, all, 1)
        .hold(ME, rear, 9)
        .hold(RIVAL, rival, 50)
        .hand(
            ME,
            cards
                .into_iter()
                .chain([Card::Territory(rival), Card::Wild]),
        )
        .phase(Phase::Trade)
        .reserve(ME, 3);
    let config = Config::builder().map(row(4)).build().unwrap();
    let engine = Engine::<Classic>::new(config.with_position(position).unwrap(), 1);
    let view = engine.view(ME);
    let by_bots = [bots::rush(), bots::planner()]
        .map(|mut bot| bot.choose(&view, &mut Seed::from(1).chance()));
    let by_actions = (0..Classic::action_count(&view)).filter_map(|it| Classic::command(&view, it));
    let mut checked = 0;
    for command in by_bots.into_iter().chain(by_actions) {
        if let Command::Trade { cards } = command
            && cards.contains(&Card::Territory(front))
        {
            assert_eq!(view.card_bonus_territory(cards), Some(front));
            checked += 1;
        }
    }
    assert!(checked > 2, "{checked}");
}
