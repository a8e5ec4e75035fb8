//! What a view of either rule set tells, and the walk of its legal commands.

use std::ops::ControlFlow;

use risk_core::classic::{self, Classic, Fortifying};
use risk_core::missions::{self, Mission, Missions};
use risk_core::{Army, Game, MAX_UNITS, RiskView, Unit, UnitTable, Viewer};
use serde_json::{Value, json};

use crate::support::{ONE, Scripted, THREE, TWO, WORLD, at, nth, row};

fn classic_front() -> classic::Position {
    classic::Position::new()
        .hold_all(TWO, WORLD.territories(), 1)
        .hold_all(ONE, [at("Alaska"), at("Alberta")], 4)
}

fn classic(position: classic::Position) -> Scripted<Classic> {
    Scripted::new(classic::Config::default().with_position(position).unwrap())
}

fn missions_front() -> missions::Position {
    missions::Position::new()
        .hold_all(TWO, WORLD.territories(), Army::soldiers(1))
        .hold_all(ONE, [at("Alaska"), at("Alberta")], Army::soldiers(4))
}

fn missions(position: missions::Position) -> Scripted<Missions> {
    Scripted::new(missions::Config::default().with_position(position).unwrap())
}

fn check_front(view: &impl RiskView) {
    let alaska = at("Alaska");
    assert!(view.may_attack() && view.map().is_classic() && !view.has_empty_territories());
    assert!(!view.is_fogged() && view.knows_totals(TWO));
    assert_eq!((view.placeable(), view.board().seat_count()), (0, 2));
    assert_eq!(view.army(alaska), Army::soldiers(4));
    assert_eq!(
        [0, 1, 3, 9].map(|keep| view.spare(alaska, keep).total()),
        [3, 3, 1, 0]
    );
    assert_eq!(
        Vec::from_iter(view.targets(alaska)),
        [at("Northwest Territory"), at("Kamchatka")]
    );
    assert_eq!(view.unit_table().power(Unit::Soldier), 1..=6);
    let mission = Mission::GarrisonedTerritories {
        territories: 3,
        units: 4,
    };
    assert_eq!(
        view.progress(ONE, mission).to_string(),
        "2 of 3 garrisoned territories"
    );
}

#[test]
fn one_function_reads_both_rule_sets() {
    let (classic, missions) = (classic(classic_front()), missions(missions_front()));
    check_front(&classic.seen_by(ONE));
    check_front(&missions.seen_by(ONE));
    assert!(!classic.seen_by(TWO).may_attack() && !missions.view().may_attack());
    let asia = WORLD.region("Asia").unwrap();
    assert_eq!(
        (
            classic.view().region_bonus(asia),
            missions.view().region_bonus(asia)
        ),
        (7, 6)
    );
}

#[test]
fn a_view_tells_how_much_one_command_can_place() {
    let placing = |phase| classic(classic_front().phase(phase).reserve(ONE, 5));
    assert_eq!(placing(classic::Phase::SetUp).seen_by(ONE).placeable(), 1);
    assert_eq!(placing(classic::Phase::Trade).seen_by(ONE).placeable(), 5);
    assert_eq!(placing(classic::Phase::Trade).seen_by(TWO).placeable(), 0);
    let hand = (0..5).map(|index| classic::Card::Territory(nth(index)));
    let full = classic_front().phase(classic::Phase::Trade).reserve(ONE, 5);
    assert_eq!(classic(full.hand(ONE, hand)).seen_by(ONE).placeable(), 0);
    let table = missions(
        missions_front()
            .phase(missions::Phase::SetUp)
            .reserve(ONE, 5),
    );
    assert_eq!(
        [ONE, TWO].map(|seat| table.seen_by(seat).placeable()),
        [5, 0]
    );
}

#[test]
fn a_view_tells_how_far_units_can_go() {
    let table = missions(missions_front().tired(at("Alaska"), Army::soldiers(1), 1));
    let able = |borders| table.view().able_to_cross(at("Alaska"), borders).total();
    assert_eq!([0, 1, 2, 3, u32::MAX].map(able), [4, 4, 3, 0, 0]);
}

#[test]
fn the_fastest_units_go_as_far_as_their_points_and_no_further() {
    let most = UnitTable::MAX_MOVEMENT;
    let units = UnitTable::builder().movement(Unit::Soldier, most);
    let config = missions::Config::builder().units(units.build().unwrap());
    let config = config.build().unwrap().with_position(missions_front());
    let table = Scripted::<Missions>::new(config.unwrap());
    let able = |borders| table.view().able_to_cross(at("Alaska"), borders).total();
    assert_eq!([most, most + 1].map(able), [4, 0]);
}

#[test]
fn a_view_tells_its_own_map_and_how_much_of_a_region_a_seat_holds() {
    let map = row(&[3, 2]);
    let region = map.region("R0").unwrap();
    let position = classic::Position::new().hold_all(TWO, map.territories(), 1);
    let config = classic::Config::builder().map(map.clone()).build().unwrap();
    let config = config.with_position(position.hold(ONE, nth(0), 1));
    let table = Scripted::<Classic>::new(config.unwrap());
    let view = table.view();
    assert_eq!(RiskView::map(&view), &map);
    assert_eq!([ONE, TWO].map(|seat| view.held_in(seat, region)), [1, 2]);

    let one = Army::soldiers(1);
    let position = missions::Position::new().hold_all(TWO, map.territories(), one);
    let config = missions::Config::builder()
        .map(map.clone())
        .build()
        .unwrap();
    let config = config.with_position(position.hold(ONE, nth(0), one));
    let table = Scripted::<Missions>::new(config.unwrap());
    let view = table.view();
    assert_eq!(RiskView::map(&view), &map);
    assert_eq!([ONE, TWO].map(|seat| view.held_in(seat, region)), [1, 2]);
}

fn check_walk<G: Game>(game: &G) {
    let (view, mut listed, mut walked) = (game.view(ONE.into()), Vec::new(), Vec::new());
    G::legal_commands(&view, &mut listed);
    let end = G::visit_legal_commands(&view, |command| {
        walked.push(command);
        ControlFlow::<()>::Continue(())
    });
    assert_eq!((&walked, end), (&listed, ControlFlow::Continue(())));
    assert_eq!(
        G::visit_legal_commands(&view, ControlFlow::Break),
        ControlFlow::Break(listed[0])
    );
}

#[test]
fn the_walk_meets_the_listed_commands_in_order_until_it_breaks() {
    check_walk(&classic(classic_front()).game);
    check_walk(&missions(missions_front()).game);
}

#[test]
fn a_billion_commands_are_walked_without_being_held() {
    let map = row(&[512, 512]);
    let position = classic::Position::new()
        .hold_all(ONE, map.territories(), 1)
        .hold(ONE, nth(0), MAX_UNITS - 2000)
        .hold(TWO, nth(1023), 1);
    let config = classic::Config::builder()
        .map(map)
        .fortifying(Fortifying::Chain);
    let table = Scripted::<Classic>::new(config.build().unwrap().with_position(position).unwrap());
    let (view, mut seen) = (table.seen_by(ONE), 0);
    let allocations = allocation_counter::measure(|| {
        let _ = Classic::visit_legal_commands(&view, |_| {
            seen += 1;
            if seen < 3 * MAX_UNITS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
    });
    assert_eq!((seen, allocations.count_total), (3 * MAX_UNITS, 0));
}

#[test]
fn garrisons_on_a_large_map_are_counted_without_allocating() {
    let map = row(&[70, 70, 70]);
    let position = classic::Position::new()
        .hold_all(ONE, map.territories(), 2)
        .hold(ONE, nth(100), 1)
        .hold(TWO, nth(209), 2);
    let config = classic::Config::builder().map(map).build().unwrap();
    let table = Scripted::<Classic>::new(config.with_position(position).unwrap());
    let (view, units) = (table.seen_by(ONE), 2);
    let territories = Mission::GarrisonedTerritories {
        territories: 210,
        units,
    };
    let regions = Mission::GarrisonedRegions { regions: 3, units };
    for (mission, start) in [(territories, "208 of 210 "), (regions, "1 of 3 ")] {
        let allocations = allocation_counter::measure(|| _ = view.progress(ONE, mission));
        assert_eq!(allocations.count_total, 0);
        let progress = view.progress(ONE, mission).to_string();
        assert!(progress.starts_with(start), "{progress}");
    }
}

#[test]
fn the_lists_of_a_view_are_whole_and_short_ones_are_still_read() {
    let config = classic::Config::builder()
        .seats(3)
        .deal(classic::Deal::Draft);
    let mut table = Scripted::<Classic>::unshuffled(config.build().unwrap());
    table.play(r#"claim "Alberta""#);
    let view = table.seen_by(ONE);
    let mut sent = json!(view);
    assert_eq!(sent["position"]["hands"], json!([[], null, null]));
    let territories = sent["position"]["board"]["territories"]
        .as_array_mut()
        .unwrap();
    assert_eq!(
        (territories.len(), territories.last()),
        (42, Some(&Value::Null))
    );
    territories.truncate(at("Alberta").index() + 1);
    sent["position"]["hands"] = json!([[]]);
    assert_eq!(
        serde_json::from_value::<classic::View<'_>>(sent).unwrap(),
        view
    );

    let table =
        Scripted::<Missions>::unshuffled(missions::Config::builder().seats(3).build().unwrap());
    let missions = |viewer: Viewer| json!(table.game.view(viewer))["position"]["missions"].take();
    assert_eq!(missions(Viewer::Spectator), json!([null, null, null]));
    assert_eq!(missions(TWO.into())[THREE.index()], Value::Null);
    assert_eq!(missions(TWO.into()).as_array().map(Vec::len), Some(3));
}
