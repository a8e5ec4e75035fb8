//! Changing only a seat's secret changes nothing that another team can see.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;
use risk_core::classic::{self, Classic};
use risk_core::missions::{self, Missions};
use risk_core::{Engine, Game, SampleWorld, Seat, Seed, Viewer};

use crate::properties::support::{RuleSet, check, games};

/// `change` gives the config of a game in which only that seat's secret is another, if it can.
fn only_its_owner_can_tell<G: RuleSet>(change: impl Fn(&G, Seat) -> Option<G::Config>) {
    let changed = Cell::new(0);
    check(32, games::<G>(), |played| {
        for real in played
            .states()
            .step_by(20)
            .filter(|game| !game.status().is_over())
        {
            for seat in Seat::all(real.seat_count()) {
                let other = change(&real, seat).map(|config| Engine::<G>::new(config, 0));
                if let Some(other) = other.filter(|other| *other.game() != real) {
                    compare(&real, other.game(), seat)?;
                    changed.set(changed.get() + 1);
                }
            }
        }
        Ok(())
    });
    assert!(changed.get() >= 50, "{changed:?}");
}

fn compare<G: RuleSet>(real: &G, other: &G, owner: Seat) -> TestCaseResult {
    for viewer in Viewer::all(real.seat_count() + 1) {
        let [one, two] = [real, other].map(|game| game.view(viewer));
        let shares_it = |seat| seat == owner || real.are_partners(seat, owner);
        let alike = !viewer.seat().is_some_and(shares_it);
        prop_assert_eq!(format!("{one:?}") == format!("{two:?}"), alike);
        prop_assert_eq!(G::view_to_json(&one) == G::view_to_json(&two), alike);
    }
    Ok(())
}

#[test]
fn a_mission_shows_in_no_other_view_as_text_or_as_json() {
    only_its_owner_can_tell::<Missions>(|game, seat| {
        let mission = game.rules().missions_for(seat).last()?;
        missions::Config::from(game.rules().clone())
            .with_position(game.position().mission(seat, mission))
            .ok()
    });
}

#[test]
fn a_hand_shows_in_no_other_view_as_text_or_as_json() {
    only_its_owner_can_tell::<Classic>(|game, seat| {
        let world =
            Classic::sample_world(&game.view(Viewer::Spectator), &mut Seed::from(3).chance())
                .ok()?;
        let position = game
            .position()
            .hand(seat, world.view(seat.into()).hand()?.iter());
        classic::Config::from(game.rules().clone())
            .with_position(position)
            .ok()
    });
}

#[test]
fn no_event_tells_a_seat_the_mission_of_another_before_the_end() {
    check(32, games::<Missions>(), |played| {
        for viewer in Viewer::all(played.game().seat_count()) {
            for event in played.events_for(viewer) {
                match event {
                    missions::Event::MissionDealt { seat, .. } => {
                        prop_assert_eq!(viewer.seat(), Some(seat))
                    }
                    missions::Event::MissionRevealed { .. } => {
                        prop_assert!(played.status().is_over())
                    }
                    _ => prop_assert!(!played.show(&event).to_string().contains("mission is")),
                }
            }
        }
        Ok(())
    });
}
