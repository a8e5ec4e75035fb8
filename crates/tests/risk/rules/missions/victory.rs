//! A win and a near miss for each mission, by every kind of command.

use risk_core::missions::{Config, Event, Measure, Mission, Missions, Phase, Position};
use risk_core::{Army, Outcome, Standing, Status, Territory, Viewer};

use super::{base, sparse_table, table};
use crate::support::{Edit, ONE, Scripted, THREE, TWO, WORLD, at, nth, regions, row, won_by};

const GARRISONED_REGIONS: Mission = Mission::GarrisonedRegions {
    regions: 3,
    units: 2,
};
const GARRISONED_LAND: Mission = Mission::GarrisonedTerritories {
    territories: 18,
    units: 2,
};

/// Australia, and then so many more territories from the end of the map.
fn last(count: usize) -> Vec<Territory> {
    WORLD.territories().rev().take(count).collect()
}

/// Each mission that asks for land, with just enough of it. Australia is always part, and without the
/// last territory of the list the mission is missed.
fn goals() -> Vec<(Mission, Vec<Territory>)> {
    let three = regions(&["Australia", "Africa", "Europe"]);
    let and = |extra| [&three[..], &[at(extra)]].concat();
    let in_all = Mission::Regions {
        regions: 3,
        territories: 18,
    };
    let mut goals = vec![
        (in_all, and("Japan")),
        (in_all, regions(&["Australia", "Asia", "Africa"])),
        (
            Mission::Regions {
                regions: 3,
                territories: 0,
            },
            three.clone(),
        ),
        (GARRISONED_REGIONS, three.clone()),
        (GARRISONED_LAND, last(18)),
        (Mission::LargestRegion, regions(&["Australia", "Asia"])),
    ];
    goals.extend([30, 24, 21].map(|territories| {
        (
            Mission::Territories { territories },
            last(territories as usize),
        )
    }));
    goals
}

/// The first seat has all of `land` but Indonesia, with two soldiers on each and five in New Guinea.
fn all_but_indonesia(mission: Mission, land: &[Territory]) -> Position {
    let land = land
        .iter()
        .copied()
        .filter(|&territory| territory != at("Indonesia"));
    Position::new()
        .hold(TWO, at("Alaska"), Army::soldiers(1))
        .hold(THREE, at("Alberta"), Army::soldiers(1))
        .hold_all(ONE, land, Army::soldiers(2))
        .hold(ONE, at("New Guinea"), Army::soldiers(5))
        .mission(ONE, mission)
}

/// Plays one command with just enough land, which wins, and with one territory less, which does not.
fn wins_and_nearly(
    mission: Mission,
    land: &[Territory],
    prepare: impl Fn(Position) -> Position,
    command: &str,
    faces: &[u32],
) {
    for (land, status) in [
        (land, won_by(ONE)),
        (&land[..land.len() - 1], Status::Turn(ONE)),
    ] {
        let mut table = sparse_table(prepare(all_but_indonesia(mission, land)));
        table.roll(command, faces);
        assert_eq!(table.status(), status, "{mission} by {command}");
        assert_eq!(
            table.view().progress(ONE, mission).is_fulfilled(),
            status.is_over()
        );
    }
}

fn to_indonesia(count: u32) -> String {
    format!(r#"move {count} soldiers from "New Guinea" to "Indonesia""#)
}

fn thin(position: Position) -> Position {
    position.hold(ONE, at("Indonesia"), Army::soldiers(1))
}

fn garrison_goals() -> impl Iterator<Item = (Mission, Vec<Territory>)> {
    goals()
        .into_iter()
        .filter(|(mission, _)| mission.garrison() == Some(2))
}

#[test]
fn every_mission_for_land_is_won_by_an_attack() {
    let defended = |position: Position| position.hold(TWO, at("Indonesia"), Army::soldiers(1));
    for (mission, land) in goals() {
        let attack = r#"attack "Indonesia" from "New Guinea" with 2 soldiers"#;
        wins_and_nearly(mission, &land, defended, attack, &[6, 6, 1]);
    }
}

#[test]
fn every_mission_for_land_is_won_by_a_move_into_an_empty_territory() {
    for (mission, land) in goals() {
        wins_and_nearly(mission, &land, |position| position, &to_indonesia(2), &[]);
    }
}

#[test]
fn garrison_missions_are_won_by_a_plain_move_and_by_a_placement() {
    assert_eq!(garrison_goals().count(), 2);
    for (mission, land) in garrison_goals() {
        wins_and_nearly(mission, &land, thin, &to_indonesia(1), &[]);
        let reinforcing = |position| thin(position).phase(Phase::Reinforce).reserve(ONE, 9);
        wins_and_nearly(
            mission,
            &land,
            reinforcing,
            r#"place 1 cannon on "Indonesia""#,
            &[],
        );
    }
}

#[test]
fn a_garrison_is_one_short_if_its_units_are_taken_from_another_or_die() {
    for (mission, land) in garrison_goals() {
        let position = thin(all_but_indonesia(mission, &land));
        let mut table = sparse_table(position.clone());
        table.play(r#"move 1 soldier from "Western Australia" to "Indonesia""#);
        assert_eq!(table.status(), Status::Turn(ONE));
        table.play(r#"move 1 soldier from "New Guinea" to "Western Australia""#);
        assert_eq!(table.status(), won_by(ONE));

        let position = position.hold(TWO, at("Brazil"), Army::soldiers(3)).hold(
            TWO,
            at("Alaska"),
            Army::soldiers(3),
        );
        let (own, enemy) = if mission == GARRISONED_LAND {
            ("Kamchatka", "Alaska")
        } else {
            ("North Africa", "Brazil")
        };
        let mut table = sparse_table(position.clone());
        table.roll(
            &format!(r#"attack "{enemy}" from "{own}" with 1 soldier"#),
            &[1, 6, 6],
        );
        table.play(&to_indonesia(1));
        assert_eq!(table.status(), Status::Turn(ONE));

        let mut table = sparse_table(position.to_play(TWO).standing(THREE, Standing::Resigned));
        table.roll(
            &format!(r#"attack "{own}" from "{enemy}" with 1 soldier"#),
            &[6, 1, 1],
        );
        table.play("end");
        table.play(&format!(
            r#"place {} soldiers on "Indonesia""#,
            table.view().board().reserve(ONE)
        ));
        assert_eq!(table.status(), Status::Turn(ONE));
    }
}

#[test]
fn a_bulk_form_stops_at_the_unit_that_wins() {
    let (from, to) = (at("New Guinea"), at("Indonesia"));
    let moved = |count| Event::Moved {
        seat: ONE,
        from,
        to,
        units: Army::soldiers(count),
    };
    // Four would leave New Guinea one short, so the win would be missed at the end of the move.
    let mut table = sparse_table(all_but_indonesia(GARRISONED_LAND, &last(18)));
    assert_eq!(
        (table.play(&to_indonesia(4))[1], table.status()),
        (moved(2), won_by(ONE))
    );
    let mut table = sparse_table(all_but_indonesia(
        Mission::Territories { territories: 21 },
        &last(21),
    ));
    assert_eq!(
        (table.play(&to_indonesia(4))[1], table.view().army(from)),
        (moved(1), Army::soldiers(4))
    );

    let mission = Mission::GarrisonedTerritories {
        territories: 2,
        units: 4,
    };
    let position = thin(all_but_indonesia(mission, &[]))
        .phase(Phase::Reinforce)
        .reserve(ONE, 30);
    let events =
        sparse_table(position).play(r#"place 2 soldiers, 2 cavalry, 1 cannon on "Indonesia""#);
    assert_eq!(
        events[0],
        Event::Placed {
            seat: ONE,
            territory: to,
            units: Army::new(2, 1, 0)
        }
    );
}

#[test]
fn a_mission_is_checked_when_the_turn_starts_but_not_while_setting_up() {
    let position = thin(all_but_indonesia(GARRISONED_LAND, &last(18)))
        .phase(Phase::SetUp)
        .with(|it| it.board.turn = 0);
    let mut table = sparse_table(position.reserve(ONE, 3).reserve(TWO, 1));
    table.play(r#"place 3 soldiers on "Indonesia""#);
    assert_eq!(
        (table.status(), table.view().army(at("Indonesia"))),
        (Status::Turn(TWO), Army::soldiers(4))
    );
    let events = table.play(r#"place 1 soldier on "Alaska""#);
    assert_eq!(
        (events[1], table.status()),
        (Event::TurnStarted { seat: ONE, turn: 1 }, won_by(ONE))
    );
}

#[test]
fn the_largest_region_needs_another_and_any_that_ties_for_largest_counts() {
    let config = Config::builder().map(row(&[1, 2, 3, 3])).build().unwrap();
    let fulfilled = |held: &[usize]| {
        let position = Position::new()
            .hold_all(TWO, (0..9).map(nth), Army::soldiers(1))
            .hold_all(ONE, held.iter().copied().map(nth), Army::soldiers(1));
        let table = Scripted::<Missions>::new(config.with_position(position).unwrap());
        table
            .view()
            .progress(ONE, Mission::LargestRegion)
            .is_fulfilled()
    };
    assert!(fulfilled(&[0, 3, 4, 5]) && fulfilled(&[0, 6, 7, 8]) && fulfilled(&[3, 4, 5, 6, 7, 8]));
    assert!(!fulfilled(&[3, 4, 5, 6]) && !fulfilled(&[0, 1, 2, 3, 4]));
}

const TAKE_ARGENTINA: &str = r#"attack "Argentina" from "Peru" with 1 soldier"#;
const DESTROY_THREE: Mission = Mission::Destroy { seat: THREE };

fn hunting() -> Position {
    base()
        .hold(ONE, at("Peru"), Army::soldiers(2))
        .mission(ONE, DESTROY_THREE)
}

fn status_after_argentina(position: Position) -> Status {
    let mut table = table(position);
    table.roll(TAKE_ARGENTINA, &[6, 1]);
    table.status()
}

#[test]
fn destroying_a_seat_means_taking_its_last_territory_even_after_it_resigned() {
    assert_eq!(status_after_argentina(hunting()), won_by(ONE));
    assert_eq!(
        status_after_argentina(hunting().standing(THREE, Standing::Resigned)),
        won_by(ONE)
    );
    let elsewhere = hunting().hold(THREE, at("Japan"), Army::soldiers(1));
    assert_eq!(status_after_argentina(elsewhere), Status::Turn(ONE));
    let wrong_seat = hunting().mission(ONE, Mission::Destroy { seat: TWO });
    assert_eq!(status_after_argentina(wrong_seat), Status::Turn(ONE));
}

#[test]
fn a_mission_is_lost_if_another_seat_destroys_its_target_first() {
    let mut table = table(
        hunting()
            .hold(TWO, at("Peru"), Army::soldiers(2))
            .to_play(TWO),
    );
    assert!(!table.view().progress(ONE, DESTROY_THREE).is_lost());
    table.roll(TAKE_ARGENTINA, &[6, 1]);
    table.play("end");
    let progress = table.view().progress(ONE, DESTROY_THREE);
    assert_eq!(
        (table.status(), progress.is_lost()),
        (Status::Turn(ONE), true)
    );
    assert!(progress.to_string().starts_with("lost"));
    assert!(!table.view().progress(TWO, DESTROY_THREE).is_lost());
}

#[test]
fn conquering_the_world_wins_whatever_the_mission() {
    let nearly_all = base()
        .hold_all(ONE, WORLD.territories(), Army::soldiers(2))
        .hold(TWO, at("Argentina"), Army::soldiers(1))
        .standing(THREE, Standing::Eliminated { by: TWO });
    for mission in [Mission::World, DESTROY_THREE] {
        let position = nearly_all.clone().mission(ONE, mission);
        assert_eq!(status_after_argentina(position.clone()), won_by(ONE));
        assert_eq!(
            status_after_argentina(position.hold(TWO, at("Japan"), Army::soldiers(1))),
            Status::Turn(ONE)
        );
    }
}

#[test]
fn missions_stay_secret_until_the_game_ends_and_then_all_are_public() {
    let mut table = table(hunting().mission(THREE, Mission::LargestRegion));
    table.resign(THREE);
    let known = |table: &Scripted<Missions>, viewer| {
        [ONE, TWO, THREE].map(|seat| risk_core::Game::view(&table.game, viewer).mission(seat))
    };
    assert_eq!(
        known(&table, Viewer::Seat(ONE)),
        [Some(DESTROY_THREE), None, None]
    );
    assert_eq!(known(&table, Viewer::Spectator), [None; 3]);
    let all = [
        (ONE, DESTROY_THREE),
        (TWO, Mission::World),
        (THREE, Mission::LargestRegion),
    ];
    let revealed = all.map(|(seat, mission)| Event::MissionRevealed { seat, mission });
    let events = table.roll(TAKE_ARGENTINA, &[6, 1]);
    assert_eq!(
        events[4..],
        [
            &revealed[..],
            &[Event::GameOver {
                outcome: Outcome::Win(ONE)
            }]
        ]
        .concat()
    );
    assert_eq!(
        known(&table, Viewer::Spectator),
        all.map(|(_, mission)| Some(mission))
    );
    assert_eq!(
        table.view().army_with_points(at("Argentina"), 2),
        Army::soldiers(1)
    );
}

#[test]
fn progress_counts_what_each_mission_asks_for() {
    let position = base()
        .hold_all(ONE, regions(&["Africa"]), Army::soldiers(1))
        .hold_all(ONE, regions(&["Australia"]), Army::soldiers(2));
    let table = table(position);
    let progress = |mission| table.view().progress(ONE, mission);
    for (mission, text) in [
        (DESTROY_THREE, "0 of 1 seat destroyed"),
        (Mission::World, "11 of 42 territories"),
        (
            Mission::Regions {
                regions: 3,
                territories: 18,
            },
            "2 of 3 whole regions, 11 of 18 territories",
        ),
        (
            Mission::Regions {
                regions: 3,
                territories: 0,
            },
            "2 of 3 whole regions",
        ),
        (GARRISONED_REGIONS, "1 of 3 garrisoned regions"),
        (GARRISONED_LAND, "4 of 18 garrisoned territories"),
    ] {
        assert_eq!(progress(mission).to_string(), text);
    }
    let parts = progress(Mission::LargestRegion).requirements();
    let parts = parts.map(|part| (part.measure(), part.have(), part.need(), part.is_met()));
    assert!(parts.eq([
        (Measure::LargestRegions, 0, 1, false),
        (Measure::Regions, 2, 2, true)
    ]));
}
