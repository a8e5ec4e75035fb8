//! Winning by a secret mission.

use risk_core::classic::{
    Card, Classic, ConfigBuilder, Deal, Fortifying, Goal, LostTarget, Mission, MissionCard, Phase,
    Position, RegionList,
};
use risk_core::{PositionError, Region, SampleWorld, Seat, Seed, Standing, Status};

use super::{board, builder, fault, table};
use crate::support::{FOUR, ONE, Scripted, THREE, TWO, nth, won_by};

const TAKE: &str = r#"attack "3" from "2" with 1"#;
const WIN: &[u32] = &[6, 1];

fn secret() -> ConfigBuilder {
    builder(3)
        .goal(Goal::Missions)
        .missions([MissionCard::world(); 3].into_iter().collect())
}

/// The first seat holds the first region and half of the second, whose other half is all that the second seat has.
fn front() -> Position {
    board([(1, 1), (1, 3), (1, 4), (2, 1), (3, 1), (3, 1)])
}

fn playing(mission: Mission, position: Position) -> Scripted<Classic> {
    table(secret(), position.mission(ONE, mission))
}

fn regions(indexes: &[usize]) -> RegionList {
    RegionList::new(
        indexes
            .iter()
            .filter_map(|&index| Region::from_index(index)),
    )
    .unwrap()
}

fn garrisons(territories: u32, units: u32) -> Mission {
    Mission::GarrisonedTerritories { territories, units }
}

fn destroy(seat: Seat, territories: u32) -> Mission {
    Mission::DestroyOrHold {
        seat,
        territories,
        units: 1,
    }
}

#[test]
fn a_capture_that_fulfils_a_mission_wins_at_once_and_a_near_miss_does_not() {
    let named = |named, others| Mission::NamedRegions {
        regions: regions(named),
        others,
    };
    let either = |named, territories| Mission::NamedRegionsOrHold {
        regions: regions(named),
        others: 0,
        territories,
        units: 1,
    };
    for (hit, miss) in [
        (
            Mission::Territories { territories: 4 },
            Mission::Territories { territories: 5 },
        ),
        (named(&[1, 0], 0), named(&[1, 2], 0)),
        (named(&[1], 1), named(&[1], 2)),
        (named(&[0], 1), named(&[2], 1)),
        (named(&[], 2), named(&[], 3)),
        (either(&[1], 6), either(&[2], 5)),
        (either(&[2], 4), Mission::World),
        (destroy(TWO, 6), destroy(THREE, 1)),
    ] {
        for (mission, status) in [(hit, won_by(ONE)), (miss, Status::Turn(ONE))] {
            let mut table = playing(mission, front());
            table.tell(TAKE, WIN);
            assert_eq!(table.status(), status, "{mission}");
        }
    }
}

#[test]
fn at_the_win_the_least_move_in_and_all_missions_are_shown() {
    let position = front().hold(TWO, nth(4), 1).mission(THREE, Mission::World);
    let mut table = playing(
        Mission::NamedRegions {
            regions: regions(&[0, 1]),
            others: 0,
        },
        position,
    );
    assert_eq!(table.view().mission(THREE), None);
    assert_eq!(
        table.tell(TAKE, WIN)[2..],
        [
            "Seat 1's mission is fulfilled.",
            "Seat 1 moved 1 army into 3.",
            "Seat 1's mission was to hold R0 and R1.",
            "Seat 3's mission was to hold every territory.",
            "The game is over: seat 1 wins.",
        ]
    );
    assert_eq!(table.view().mission(THREE), Some(Mission::World));
    let world = Classic::sample_world(&table.view(), &mut Seed::from(1).chance());
    assert_eq!(world.unwrap(), table.game);
}

#[test]
fn placing_wins_with_the_army_that_completes_the_garrisons_and_stops_there() {
    let placing = |mission, text| {
        let mut table = playing(mission, front().phase(Phase::Trade).reserve(ONE, 5));
        table.tell(text, &[]);
        (table.armies()[0], table.status())
    };
    assert_eq!(
        placing(garrisons(3, 3), r#"place 5 on "0""#),
        (3, won_by(ONE))
    );
    assert_eq!(
        placing(garrisons(3, 3), r#"place 1 on "0""#),
        (2, Status::Turn(ONE))
    );
    assert_eq!(
        placing(garrisons(4, 3), r#"place 5 on "0""#),
        (6, Status::Turn(ONE))
    );
    assert_eq!(
        placing(garrisons(3, 4), r#"place 5 on "0""#),
        (6, Status::Turn(ONE))
    );
    assert_eq!(
        placing(garrisons(3, 3), r#"place 5 on "1""#),
        (1, Status::Turn(ONE))
    );
}

#[test]
fn moving_in_fortifying_and_a_cards_bonus_can_each_win() {
    for (armies, status) in [
        (1, Status::Turn(ONE)),
        (2, won_by(ONE)),
        (3, Status::Turn(ONE)),
    ] {
        let mut table = playing(garrisons(3, 2), front());
        table.tell(TAKE, WIN);
        table.tell(&format!("move-in {armies}"), &[]);
        assert_eq!(table.status(), status);
    }
    for (armies, status) in [(1, won_by(ONE)), (2, Status::Turn(TWO))] {
        let mut table = playing(garrisons(3, 2), front());
        table.tell(&format!(r#"fortify "0" from "1" with {armies}"#), &[]);
        assert_eq!(table.status(), status);
    }
    let mut free = table(
        secret().fortifying(Fortifying::Free),
        front().mission(ONE, garrisons(3, 2)),
    );
    free.tell(r#"fortify "0" from "1" with 1"#, &[]);
    assert_eq!(free.status(), won_by(ONE));
    let hand = [Card::Territory(nth(0)), Card::Wild, Card::Wild];
    let mut table = playing(
        garrisons(3, 3),
        front().phase(Phase::Trade).reserve(ONE, 3).hand(ONE, hand),
    );
    table.tell(r#"trade "0" wild wild"#, &[]);
    assert_eq!(table.status(), won_by(ONE));
}

#[test]
fn a_lost_target_leaves_the_fallback_which_wins_only_in_the_holders_own_turn() {
    for (territories, status) in [(2, won_by(THREE)), (3, Status::Turn(THREE))] {
        let mission = destroy(TWO, territories);
        let mut table = playing(Mission::World, front().mission(THREE, mission));
        assert_eq!(
            table.view().progress(THREE, mission).to_string(),
            "0 of 1 seat destroyed"
        );
        table.tell(TAKE, WIN);
        assert_eq!(
            table.view().progress(THREE, mission).to_string(),
            format!("2 of {territories} territories")
        );
        table.tell("move-in 1", &[]);
        assert_eq!(table.status(), Status::Turn(ONE));
        table.tell("end", &[1]);
        assert_eq!(table.status(), status);
    }
}

#[test]
fn by_the_older_rule_a_lost_target_wins_at_once_unless_the_attacker_wins_too() {
    let wins = || secret().lost_target(LostTarget::Wins);
    let after = |position: Position| {
        let mut table = table(wins(), position);
        table.tell(TAKE, WIN);
        table.status()
    };
    let hunter = || front().mission(THREE, destroy(TWO, 6));
    assert_eq!(after(hunter()), won_by(THREE));
    assert_eq!(
        after(hunter().mission(ONE, Mission::Territories { territories: 4 })),
        won_by(ONE)
    );
    assert_eq!(after(hunter().hold(TWO, nth(4), 1)), Status::Turn(ONE));
    assert_eq!(
        after(front().mission(THREE, destroy(ONE, 6))),
        Status::Turn(ONE)
    );
    let gone = hunter()
        .hold(ONE, nth(3), 1)
        .standing(TWO, Standing::Eliminated { by: ONE });
    assert_eq!(
        fault(wins(), gone),
        PositionError::AlreadyWon { seat: THREE }
    );
}

#[test]
fn a_resigned_holder_does_not_win_by_its_lost_target() {
    let position = front()
        .hold(FOUR, nth(5), 1)
        .mission(THREE, destroy(TWO, 6))
        .standing(THREE, Standing::Resigned);
    let deck = [MissionCard::world(); 4].into_iter().collect();
    let mut table = table(
        secret()
            .seats(4)
            .missions(deck)
            .lost_target(LostTarget::Wins),
        position,
    );
    table.tell(TAKE, WIN);
    assert_eq!(table.status(), Status::Turn(ONE));
}

#[test]
fn the_last_seat_in_play_wins_whatever_its_mission() {
    let mut table = playing(
        destroy(THREE, 6),
        front().standing(THREE, Standing::Resigned),
    );
    table.tell(TAKE, WIN);
    assert_eq!(table.status(), won_by(ONE));
}

#[test]
fn nobody_wins_while_setting_up() {
    let mut table = playing(
        garrisons(3, 2),
        front().phase(Phase::SetUp).reserve(ONE, 1).reserve(TWO, 1),
    );
    table.tell(r#"place 1 on "0""#, &[]);
    assert_eq!(table.status(), Status::Turn(TWO));
    table.tell(r#"place 1 on "3""#, &[]);
    assert_eq!((table.status(), table.view().turn()), (won_by(ONE), 1));
    playing(garrisons(2, 2), front().phase(Phase::SetUp).reserve(ONE, 1));
}

#[test]
fn a_position_has_missions_that_can_be_played_and_are_not_yet_won() {
    let impossible = PositionError::ImpossibleMission { seat: ONE };
    for mission in [
        destroy(ONE, 3),
        destroy(FOUR, 3),
        destroy(TWO, 7),
        destroy(TWO, 0),
        garrisons(7, 2),
    ] {
        assert_eq!(fault(secret(), front().mission(ONE, mission)), impossible);
    }
    assert_eq!(
        fault(builder(3), front().mission(ONE, Mission::World)),
        impossible
    );
    let drafting = Position::new()
        .phase(Phase::Draft)
        .mission(ONE, Mission::World);
    assert_eq!(fault(secret().deal(Deal::Draft), drafting), impossible);
    assert_eq!(
        fault(secret(), front().mission(FOUR, Mission::World)),
        PositionError::NoSuchSeat { seat: FOUR }
    );
    assert_eq!(
        fault(secret(), front().mission(ONE, garrisons(2, 2))),
        PositionError::AlreadyWon { seat: ONE }
    );
    assert_eq!(
        fault(secret(), front().mission(ONE, garrisons(3, 2)).won_by(ONE)),
        PositionError::NotWon { seat: ONE }
    );
}
