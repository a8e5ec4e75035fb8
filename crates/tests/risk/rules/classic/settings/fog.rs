//! Fog of war.

use std::collections::BTreeSet;

use risk_core::classic::{
    Card, Classic, Command, ConfigBuilder, Deal, Defence, Event, Goal, Phase, Position, View,
};
use risk_core::{
    ConfigError, Engine, Game, MAX_UNITS, PositionError, RiskView, SampleWorld, Seat, Seed,
    Standing, Viewer,
};
use serde_json::{from_value, json};

use super::teams::pairs;
use super::{board, builder, check_kept, fault, opened, table};
use crate::support::{FOUR, ONE, Scripted, THREE, TWO, nth, row, slope};

fn foggy() -> ConfigBuilder {
    builder(3).fog(true)
}

/// Seat 1 sees the first two territories, and seat 3 the last two.
fn far_apart() -> Position {
    board([(1, 5), (2, 1), (2, 7), (2, 8), (2, 9), (3, 2)])
}

fn seen(table: &Scripted<Classic>, viewer: impl Into<Viewer>) -> Vec<usize> {
    let view = table.game.view(viewer.into());
    let seen = view.map().territories().filter(|&it| view.is_seen(it));
    seen.map(|it| it.index()).collect()
}

/// One whole position that seat 1 might take this one to be.
fn guessed(settings: ConfigBuilder, position: Position) -> Position {
    let table = table(settings, position);
    let world = Classic::sample_world(&table.seen_by(ONE), &mut Seed::from(1).chance());
    world.unwrap().position()
}

/// The events as a viewer is told them, in words.
fn told(
    table: &Scripted<Classic>,
    events: &[Event],
    viewer: impl Into<Viewer> + Copy,
) -> Vec<String> {
    let seen = events
        .iter()
        .filter_map(|it| Classic::as_seen_by(it, viewer.into()));
    table.told(&Vec::from_iter(seen))
}

#[test]
fn fog_is_refused_with_what_would_see_through_it() {
    assert_eq!(
        foggy().deal(Deal::Draft).build(),
        Err(ConfigError::FogWithDraft)
    );
    assert_eq!(
        foggy().seats(2).neutral(true).build(),
        Err(ConfigError::FogWithNeutral)
    );
    assert_eq!(
        foggy().defence(Defence::Choose).build(),
        Err(ConfigError::FogWithChosenDefence)
    );
    assert_eq!(
        fault(foggy(), far_apart().phase(Phase::Hidden)),
        PositionError::NoSuchPhase
    );
}

#[test]
fn a_seat_sees_its_own_territories_and_their_neighbours_and_no_totals_of_others() {
    let table = table(
        foggy(),
        far_apart().to_play(TWO).phase(Phase::Trade).reserve(TWO, 5),
    );
    assert_eq!(seen(&table, ONE), [0, 1]);
    assert_eq!(seen(&table, TWO), [0, 1, 2, 3, 4, 5]);
    assert!(seen(&table, Viewer::Spectator).is_empty());
    let view = table.seen_by(ONE);
    assert_eq!((view.owner(nth(2)), view.armies(nth(2))), (None, 0));
    let board = view.board();
    let totals = [
        board.territory_count(TWO),
        board.unit_count(TWO),
        board.reserve(TWO),
    ];
    assert_eq!((totals, board.region_bonus(TWO)), ([1, 1, 0], 0));
    assert!(view.knows_totals(ONE) && !view.knows_totals(TWO));
    assert_eq!(
        json!(view)["position"]["board"]["reserves"],
        json!([0, null, null])
    );
    assert_eq!(
        (view.phase(), table.seen_by(TWO).phase()),
        (Phase::Hidden, Phase::Trade)
    );
}

#[test]
fn the_deal_tells_a_viewer_only_of_what_it_then_sees() {
    let engine = Engine::<Classic>::new(foggy().build().unwrap(), 1);
    for viewer in Viewer::all(3) {
        let told = engine.events_for(viewer).filter_map(|event| match event {
            Event::TerritoryDealt { territory, .. } | Event::Sighted { territory, .. } => {
                Some(territory)
            }
            _ => None,
        });
        let view = engine.view(viewer);
        let seen = view.map().territories().filter(|&it| view.is_seen(it));
        assert_eq!(BTreeSet::from_iter(told), BTreeSet::from_iter(seen));
    }
}

#[test]
fn sight_goes_along_a_one_way_border_and_not_against_it() {
    let position =
        Position::new()
            .hold_all(ONE, [0, 1].map(nth), 3)
            .hold_all(TWO, [2, 3].map(nth), 2);
    let mut table = table(builder(2).map(slope()).fog(true), position);
    assert_eq!(
        (seen(&table, ONE), seen(&table, TWO)),
        (vec![0, 1, 2], vec![2, 3])
    );
    let events = table.roll(r#"attack "2" from "1" with 1"#, &[6, 1, 1]);
    assert_eq!(
        told(&table, &events, TWO),
        ["Seat 2 saw that seat 2 has 1 army on 2."]
    );
    let events = table.roll(r#"attack "2" from "1" with 1"#, &[6, 1]);
    check_kept(&table);
    assert_eq!(
        told(&table, &events, TWO)[1..],
        ["Seat 1 captured 2 from seat 2.", "Seat 2 lost sight of 2."]
    );
}

#[test]
fn partners_share_their_sight_even_with_one_that_is_out_until_one_resigns() {
    let position = board([(1, 5), (2, 1), (2, 7), (4, 8), (2, 9), (3, 2)]);
    let mut both = table(pairs().fog(true), position.clone());
    assert_eq!(seen(&both, ONE), [0, 1, 4, 5]);
    let events = both.resign(THREE);
    check_kept(&both);
    assert_eq!((seen(&both, ONE), seen(&both, THREE)), (vec![0, 1], vec![]));
    assert_eq!(
        told(&both, &events, ONE)[1..],
        ["Seat 1 lost sight of 4.", "Seat 1 lost sight of 5."]
    );

    let out = position
        .hold(FOUR, nth(5), 1)
        .standing(THREE, Standing::Eliminated { by: FOUR });
    assert_eq!(seen(&table(pairs().fog(true), out), THREE), [0, 1]);
}

#[test]
fn an_event_goes_whole_to_those_who_saw_it_all_and_others_hear_what_changed_in_sight() {
    let position = far_apart().to_play(TWO).phase(Phase::Trade).reserve(TWO, 2);
    let mut table = table(foggy(), position);
    let events = table.play(r#"place 1 on "3""#);
    assert_eq!(told(&table, &events, TWO), ["Seat 2 placed 1 army on 3."]);
    assert!(told(&table, &events, ONE).is_empty());
    let events = table.play(r#"place 1 on "1""#);
    assert_eq!(told(&table, &events, ONE), ["Seat 2 placed 1 army on 1."]);
    assert!(told(&table, &events, Viewer::Spectator).is_empty());

    let events = table.play(r#"fortify "1" from "2" with 4"#);
    let turn = ["Seat 2 ended the turn.", "Seat 3 started turn 2."];
    assert_eq!(
        told(&table, &events, ONE),
        [
            "Seat 1 saw that seat 2 has 6 armies on 1.",
            turn[0],
            turn[1]
        ]
    );
    assert_eq!(told(&table, &events, Viewer::Spectator), turn);
    assert!(told(&table, &events, THREE)[2].starts_with("Seat 3 received 3 armies"));
}

#[test]
fn a_battle_that_changes_nothing_in_sight_is_not_told_and_its_phase_is_hidden() {
    let mut table = table(
        foggy(),
        board([(3, 1), (1, 5), (2, 1), (2, 7), (2, 9), (3, 2)]),
    );
    let before = table.seen_by(THREE).into_owned();
    let events = table.roll(r#"attack "2" from "1" with 3"#, &[6, 6, 6, 1]);
    check_kept(&table);
    assert!(told(&table, &events, THREE).is_empty());
    assert_eq!(table.seen_by(THREE), before);
    assert_eq!(
        told(&table, &events, ONE)[2..],
        ["Seat 1 saw that seat 2 has 7 armies on 3."]
    );
    assert_eq!(told(&table, &events, TWO)[2..], ["Seat 2 lost sight of 1."]);
    // Seat 2 sees the empty territory, but no longer where the attack came from.
    assert_eq!(table.seen_by(TWO).phase(), Phase::Hidden);
    assert_eq!(table.seen_by(ONE).open_battle(), Some((nth(1), nth(2))));
}

#[test]
fn a_move_in_is_shown_to_a_seat_that_sees_both_its_ends() {
    let position = board([(3, 1), (1, 5), (2, 1), (3, 7), (2, 9), (2, 2)]);
    let mut table = table(foggy(), position);
    table.tell(r#"attack "2" from "1" with 3"#, &[6, 6, 6, 1]);
    let view = table.seen_by(THREE);
    assert_eq!(view.phase(), table.seen_by(ONE).phase());
    assert_eq!(view.open_battle(), Some((nth(1), nth(2))));
    assert!(view.has_captured());
}

#[test]
fn a_seat_that_sees_one_end_of_a_move_hears_of_it_only_if_any_army_went() {
    // Seat 1 fortifies its partner's territory. Of the two ends, seat 2 sees only territory 1.
    let told_of_a_move = |from, to, partners_others| {
        let position = board([(2, 1), (3, 1), (3, 1), (3, partners_others), (1, 1), (4, 1)]);
        let mut table = table(pairs().fog(true), position.hold(ONE, nth(from), 5));
        let events = table.play(&format!(r#"fortify "{to}" from "{from}" with 3"#));
        told(&table, &events, TWO).swap_remove(0)
    };
    for (from, to, sighted) in [
        (1, 2, "Seat 2 saw that seat 1 has 2 armies on 1."),
        (2, 1, "Seat 2 saw that seat 3 has 4 armies on 1."),
    ] {
        assert_eq!(told_of_a_move(from, to, 1), sighted);
        // A partner at its cap takes none.
        assert_eq!(
            told_of_a_move(from, to, MAX_UNITS - 1),
            "Seat 1 ended the turn."
        );
    }
}

#[test]
fn a_referee_counts_each_event_once_as_it_would_without_fog() {
    let play = |settings: ConfigBuilder| {
        let mut table = table(settings, far_apart());
        let mut events = table.roll(r#"attack "1" from "0" with 3"#, &[6, 6, 6, 1]);
        events.extend(table.play("move-in 4"));
        events.extend(table.roll("end", &[1]));
        let events = events.iter().filter_map(Classic::as_it_happened);
        Vec::from_iter(
            events.filter(|it| !matches!(it, Event::Sighted { .. } | Event::SightLost { .. })),
        )
    };
    assert_eq!(play(foggy()), play(builder(3)));
}

#[test]
fn a_trade_at_the_cap_tells_nothing_of_a_seats_armies() {
    let cards = [0, 1, 2].map(|index| Card::Territory(nth(index)));
    let position = far_apart()
        .hold(ONE, nth(0), MAX_UNITS - 1)
        .hand(ONE, cards);
    let mut table = table(foggy(), position.phase(Phase::Trade).reserve(ONE, 1));
    let events = table.play(r#"trade "0" "1" "2""#);
    check_kept(&table);
    assert_eq!(
        events[0],
        Event::Traded {
            seat: ONE,
            cards,
            armies: 4
        }
    );
}

#[test]
fn the_whole_board_is_shown_to_everyone_when_the_game_ends() {
    let mut table = table(foggy(), far_apart());
    table.resign(TWO);
    let events = table.resign(THREE);
    check_kept(&table);
    assert_eq!(table.armies(), [5, 1, 7, 8, 9, 2]);
    let told = told(&table, &events, Viewer::Spectator);
    assert_eq!(
        (told.len(), &*told[4]),
        (8, "Seat 2 ended with 8 armies on 3.")
    );
}

#[test]
fn sampled_worlds_vary_in_every_unseen_territory_and_keep_every_seat_in_play() {
    let table = table(foggy(), far_apart());
    let (view, mut chance) = (table.seen_by(ONE), Seed::from(1).chance());
    let mut met = BTreeSet::new();
    for _ in 0..50 {
        let world = Classic::sample_world(&view, &mut chance).unwrap();
        assert_eq!(world.view(ONE.into()), view);
        let held = world.position().board.territories;
        assert!(held.iter().any(|(_, it)| it.owner == THREE));
        met.extend(held.iter().skip(2).map(|(at, it)| (at.index(), it.owner)));
    }
    assert_eq!(met.len(), 4 * 2, "{met:?}");
}

#[test]
fn an_unseen_territory_is_guessed_to_have_the_mean_of_those_in_sight_give_or_take() {
    let table = table(foggy(), far_apart());
    let (view, mut chance) = (table.seen_by(ONE), Seed::from(1).chance());
    let guess = |_| {
        let world = Classic::sample_world(&view, &mut chance).unwrap();
        world
            .position()
            .board
            .territories
            .get(nth(3))
            .unwrap()
            .units
    };
    // Seat 1 sees 5 armies and 1.
    assert_eq!(
        BTreeSet::from_iter((0..50).map(guess)),
        [1, 2, 3, 4, 5].into()
    );
}

#[test]
fn a_guess_gives_land_to_every_rival_out_of_sight_and_none_to_one_at_its_cap() {
    let one_each = board([1, 2, 3, 4, 5, 6].map(|seat| (seat, 1)));
    let held = guessed(foggy().seats(6), one_each).board.territories;
    assert_eq!(
        BTreeSet::from_iter(held.iter().map(|(_, it)| it.owner)).len(),
        6
    );

    let position = Position::new()
        .hold_all(THREE, (2..40).map(nth), 1)
        .hold(ONE, nth(0), 1)
        .hold(TWO, nth(1), MAX_UNITS);
    let held = guessed(foggy().map(row(&[40])), position).board.territories;
    assert!(held.iter().skip(2).all(|(_, it)| it.owner == THREE));
}

#[test]
fn a_hidden_turn_is_guessed_to_be_attacking_unless_the_hand_is_too_large_for_that() {
    for (cards, phase) in [(5, Phase::Attack), (6, Phase::Reinforce)] {
        let hand = (0..cards).map(|index| Card::Territory(nth(index)));
        let position = far_apart().to_play(TWO).phase(Phase::Reinforce);
        assert_eq!(guessed(foggy(), position.hand(TWO, hand)).phase, phase);
    }
}

#[test]
fn a_world_can_be_guessed_at_every_step_of_setting_up_and_choosing_capitals() {
    let mut table = opened(foggy().goal(Goal::Capitals));
    let mut chance = Seed::from(1).chance();
    while table.view().turn() == 0 {
        for viewer in Viewer::all(3) {
            let view = table.game.view(viewer);
            let world = Classic::sample_world(&view, &mut chance).unwrap();
            assert_eq!(world.view(viewer), view);
        }
        let command = table.listed().swap_remove(0);
        table.tell(&command, &[]);
    }
    assert!(Seat::all(3).all(|seat| table.view().capital(seat).is_some()));
}

#[test]
fn a_view_read_back_has_no_more_and_no_less_than_its_viewer_sees() {
    let view = json!(table(foggy(), far_apart()).seen_by(ONE));
    for (pointer, value) in [
        (
            "/position/board/territories/3",
            json!({"owner": 2, "units": 8}),
        ),
        ("/position/board/territories/1", json!(null)),
        ("/position/board/territories/1/units", json!(u32::MAX)),
        ("/position/board/reserves/1", json!(0)),
        ("/position/phase", json!("hidden")),
        ("/viewer", json!("spectator")),
    ] {
        let mut edited = view.clone();
        *edited.pointer_mut(pointer).unwrap() = value;
        assert!(from_value::<View<'_>>(edited).is_err(), "{pointer}");
    }
}

#[test]
fn a_refusal_is_the_same_whoever_holds_an_unseen_territory() {
    let refusals = |holder: Seat| {
        let config = foggy()
            .build()
            .unwrap()
            .with_position(far_apart().hold(holder, nth(3), 1));
        let mut engine = Engine::<Classic>::new(config.unwrap(), 1);
        let (from, to, territory, armies) = (nth(0), nth(3), nth(3), 1);
        [
            Command::Attack { from, to, armies },
            Command::Attack {
                from: to,
                to: from,
                armies,
            },
            Command::Fortify { from, to, armies },
            Command::Place { territory, armies },
            Command::Claim { territory },
        ]
        .map(|command| engine.apply(ONE, command).unwrap_err())
    };
    assert_eq!(refusals(TWO), refusals(THREE));
}
