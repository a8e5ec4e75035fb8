//! Set-up positions, with the checks that both rule sets share.

use risk_core::missions::{Deal, Mission, Missions, Phase, Position};
use risk_core::{Army, MAX_UNITS, PositionError, SampleWorld, Standing, chance};

use super::{base, config, table};
use crate::support::{Edit, FOUR, NOWHERE, ONE, THREE, TWO, WORLD, at, won_by};

#[track_caller]
fn refusal(position: Position) -> PositionError {
    config(Deal::All, position).unwrap_err()
}

#[test]
fn a_position_starts_the_game_that_it_describes_and_comes_back_from_it() {
    let alaska = at("Alaska");
    let position = base()
        .hold(TWO, alaska, Army::new(3, 2, 1))
        .tired(alaska, Army::new(1, 1, 0), 1)
        .tired(alaska, Army::new(1, 1, 1), 0)
        .hold(ONE, at("Peru"), Army::soldiers(1))
        .to_play(TWO)
        .with(|it| it.board.turn = u32::MAX)
        .captures(ONE, 42)
        .captures(TWO, 40)
        .mission(THREE, Mission::LargestRegion);
    let mut first = table(position);
    assert_eq!(first.view().movable(alaska), Army::new(2, 1, 0));
    let again = config(Deal::All, first.game.position()).unwrap();
    assert_eq!(again.position(), Some(first.game.position()));
    assert_eq!(table(first.game.position()).game, first.game);
    first.play("end");
    assert_eq!(first.view().turn(), u32::MAX);
}

#[test]
fn a_position_names_only_seats_and_territories_of_the_game() {
    let one = Army::soldiers(1);
    for position in [
        base().hold(FOUR, at("Peru"), one),
        base().to_play(FOUR),
        base().reserve(FOUR, 0),
        base().captures(FOUR, 0),
        base().mission(FOUR, Mission::World),
        base().standing(FOUR, Standing::Resigned),
        base().standing(THREE, Standing::Eliminated { by: FOUR }),
    ] {
        assert_eq!(refusal(position), PositionError::NoSuchSeat { seat: FOUR });
    }
    for position in [
        base().hold(ONE, NOWHERE, one),
        base().tired(NOWHERE, one, 0),
    ] {
        assert_eq!(
            refusal(position),
            PositionError::NoSuchTerritory { territory: NOWHERE }
        );
    }
}

#[test]
fn every_territory_has_a_unit_unless_the_deal_leaves_some_empty() {
    let territory = at("Peru");
    assert_eq!(
        refusal(base().hold(ONE, territory, Army::EMPTY)),
        PositionError::NoUnits { territory }
    );
    let few = [(ONE, "Alaska"), (TWO, "Alberta"), (THREE, "Siam")];
    let few = few.into_iter().fold(Position::new(), |few, (seat, name)| {
        few.hold(seat, at(name), Army::soldiers(1))
    });
    assert_eq!(
        refusal(few.clone()),
        PositionError::NotHeld {
            territory: at("Central America")
        }
    );
    assert!(config(Deal::OneEach, few).is_ok());
}

#[test]
fn a_seat_has_at_most_the_cap_with_its_reserve() {
    let with = |units, reserve| {
        base()
            .hold(ONE, at("Alaska"), Army::soldiers(units))
            .phase(Phase::Reinforce)
            .reserve(ONE, reserve)
    };
    assert!(config(Deal::All, with(MAX_UNITS - 2, 2)).is_ok());
    let wrapping = with(u32::MAX, 1).hold(ONE, at("Peru"), Army::new(u32::MAX, 3, 0));
    for position in [with(MAX_UNITS - 2, 3), with(1, u32::MAX), wrapping] {
        assert_eq!(refusal(position), PositionError::TooManyUnits { seat: ONE });
    }
}

#[test]
fn standings_agree_with_the_territories() {
    let landless = || base().hold(TWO, at("Argentina"), Army::soldiers(1));
    let by = |by| Standing::Eliminated { by };
    assert_eq!(
        refusal(landless()),
        PositionError::NoTerritory { seat: THREE }
    );
    assert!(config(Deal::All, landless().standing(THREE, by(ONE))).is_ok());
    assert_eq!(
        refusal(landless().standing(THREE, by(THREE))),
        PositionError::NotEliminated { seat: THREE }
    );
    assert_eq!(
        refusal(base().standing(THREE, by(ONE))),
        PositionError::NotEliminated { seat: THREE }
    );
    assert_eq!(
        refusal(base().standing(ONE, Standing::Resigned)),
        PositionError::SeatOut { seat: ONE }
    );
}

#[test]
fn reserves_agree_with_the_phase() {
    for phase in [Phase::SetUp, Phase::Reinforce] {
        assert_eq!(
            refusal(base().phase(phase)),
            PositionError::NothingToPlace { seat: ONE }
        );
    }
    assert_eq!(
        refusal(base().reserve(ONE, 1)),
        PositionError::ReserveOutOfPhase { seat: ONE }
    );
    let both = base().reserve(ONE, 1).reserve(TWO, 1);
    let out_of_phase = PositionError::ReserveOutOfPhase { seat: TWO };
    assert_eq!(refusal(both.clone().phase(Phase::Reinforce)), out_of_phase);
    assert_eq!(
        refusal(both.phase(Phase::SetUp).standing(TWO, Standing::Resigned)),
        out_of_phase
    );
}

#[test]
fn a_game_is_over_exactly_when_a_seat_has_won() {
    let done = || base().mission(ONE, Mission::Territories { territories: 1 });
    let alone = || {
        base()
            .standing(TWO, Standing::Resigned)
            .standing(THREE, Standing::Resigned)
    };
    for position in [done(), alone()] {
        assert_eq!(
            refusal(position.clone()),
            PositionError::AlreadyWon { seat: ONE }
        );
        assert_eq!(table(position.won_by(ONE)).status(), won_by(ONE));
    }
    assert_eq!(
        refusal(base().won_by(ONE)),
        PositionError::NotWon { seat: ONE }
    );
    assert_eq!(
        refusal(done().phase(Phase::Over)),
        PositionError::WrongStatus
    );
    assert_eq!(
        refusal(done().won_by(ONE).phase(Phase::Attack)),
        PositionError::WrongStatus
    );
    assert!(config(Deal::All, done().phase(Phase::SetUp).reserve(ONE, 1)).is_ok());
}

#[test]
fn only_units_that_are_there_and_on_the_move_can_be_tired() {
    let (territory, one) = (at("Alaska"), Army::soldiers(1));
    let tired = |units, points| base().tired(territory, units, points);
    assert_eq!(table(tired(one, 2)).game, table(base()).game);
    for position in [
        tired(one, 3),
        tired(Army::cannons(1), 0),
        tired(one, 1).tired(territory, one, 0),
    ] {
        assert_eq!(refusal(position), PositionError::TiredUnits { territory });
    }
    for position in [
        tired(one, 0).to_play(TWO),
        tired(one, 0).phase(Phase::Reinforce).reserve(ONE, 1),
    ] {
        assert_eq!(
            refusal(position),
            PositionError::TiredOutOfTurn { territory }
        );
    }
}

#[test]
fn a_seat_has_no_more_captures_than_it_can_have_made() {
    assert_eq!(
        refusal(base().captures(ONE, 2)),
        PositionError::Captures { seat: ONE }
    );
    assert_eq!(
        refusal(base().captures(TWO, 43)),
        PositionError::Captures { seat: TWO }
    );
    let setting_up = || base().phase(Phase::SetUp).reserve(ONE, 1);
    assert_eq!(
        refusal(setting_up().captures(TWO, 1)),
        PositionError::Captures { seat: TWO }
    );
    assert!(config(Deal::All, setting_up().captures(TWO, 0)).is_ok());
}

#[test]
fn a_mission_must_be_one_that_the_game_can_hold() {
    let land = |territories| Mission::Territories { territories };
    for mission in [
        Mission::Destroy { seat: TWO },
        Mission::Destroy { seat: FOUR },
        land(0),
        land(43),
    ] {
        assert_eq!(
            refusal(base().mission(TWO, mission)),
            PositionError::ImpossibleMission { seat: TWO }
        );
    }
}

#[test]
fn a_sampled_world_gives_no_seat_a_mission_with_which_it_would_have_won() {
    // The second seat would have won with any card for three seats but destroying or the world.
    let strong = base().hold_all(TWO, WORLD.territories().skip(10), Army::soldiers(2));
    let last_ticket = |position: Position| {
        let table = table(position.mission(ONE, Mission::LargestRegion));
        let world =
            Missions::sample_world(&table.seen_by(ONE), &mut chance::from_fn(|n| n - 1)).unwrap();
        assert_eq!(
            risk_core::Game::view(&world, ONE.into()),
            table.seen_by(ONE)
        );
        risk_core::Game::view(&world, TWO.into())
            .mission(TWO)
            .unwrap()
    };
    let garrisons = Mission::GarrisonedRegions {
        regions: 3,
        units: 2,
    };
    assert_eq!(
        last_ticket(strong.clone().with(|it| it.board.turn = 4)),
        Mission::World
    );
    assert_eq!(
        last_ticket(strong.clone().with(|it| it.board.turn = 1).to_play(TWO)),
        Mission::World
    );
    // Before its first turn, garrisons placed in setting up have not been checked yet.
    assert_eq!(
        last_ticket(strong.clone().with(|it| it.board.turn = 1)),
        garrisons
    );
    assert_eq!(
        last_ticket(
            strong
                .with(|it| it.board.turn = 0)
                .to_play(TWO)
                .phase(Phase::SetUp)
                .reserve(TWO, 1)
        ),
        garrisons
    );
}

#[test]
fn setting_up_is_turn_0_and_no_other_phase_is() {
    let setting_up = base().phase(Phase::SetUp).reserve(ONE, 1);
    assert_eq!(table(setting_up.clone()).view().turn(), 0);
    assert_eq!(
        refusal(setting_up.with(|it| it.board.turn = 1)),
        PositionError::WrongTurn
    );
    assert_eq!(
        refusal(base().with(|it| it.board.turn = 0)),
        PositionError::WrongTurn
    );
}

#[test]
fn a_sampled_world_knows_that_a_resignation_brings_a_first_turn_sooner() {
    let position = base()
        .hold_all(TWO, WORLD.territories().skip(10), Army::soldiers(2))
        .standing(ONE, Standing::Resigned)
        .mission(THREE, Mission::LargestRegion)
        .to_play(THREE);
    let view = table(position).seen_by(THREE).into_owned();
    let world = Missions::sample_world(&view, &mut chance::from_fn(|n| n - 1)).unwrap();
    let mission = risk_core::Game::view(&world, TWO.into()).mission(TWO);
    assert_eq!(mission, Some(Mission::World));
}
