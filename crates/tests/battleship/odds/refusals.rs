use battleship_core::classic::odds::{FleetOdds, OddsError};
use battleship_core::classic::{Chart, ChartError, Classic, Command, Rules, View};
use battleship_core::{
    Bot, Game, Roster, SampleError, SampleWorld, Seat, Seed, ShipId, Size, Viewer,
};

use crate::support::cell;
use crate::support::games::{APART, TOUCHING, new_game, random_game, rules, shots};

fn refusal(rules: &Rules, text: &str) -> OddsError {
    FleetOdds::after(rules, shots(text)).unwrap_err()
}

#[test]
fn a_shot_that_no_game_could_have_is_named() {
    let (rules, ship) = (Rules::default(), |number| ShipId::new(number).unwrap());
    let off_board = ChartError::OffBoard {
        cell: cell("K1"),
        size: Size::STANDARD,
    };
    assert_eq!(refusal(&rules, "K1 miss"), off_board.into());
    assert_eq!(
        refusal(&rules, "A1 miss, A1 hit"),
        ChartError::AlreadyFired { cell: cell("A1") }.into()
    );
    let twice = ChartError::AlreadySunk { ship: ship(5) };
    assert_eq!(
        refusal(&rules, "A1 hit, A2 sunk 5, C1 hit, C2 sunk 5"),
        twice.into()
    );
    assert_eq!(
        refusal(&rules, "A1 sunk 6"),
        OddsError::NoSuchShip { ship: ship(6) }
    );
    assert_eq!(
        refusal(&rules, "A1 sunk 6").to_string(),
        "the fleet has no ship 6"
    );
}

#[test]
fn answers_that_no_layout_gives_are_impossible() {
    for text in [
        "A1 sunk 5",
        "A2 sunk 5, A1 hit",
        "A1 hit, A2 miss, B1 miss",
        "A1 hit, C3 hit, E5 hit, G7 hit, I9 hit, J2 hit",
    ] {
        assert_eq!(
            refusal(&Rules::default(), text),
            OddsError::Impossible,
            "{text}"
        );
    }
    assert_eq!(
        refusal(&rules("10x10", "5,4,3,3,2", APART), "E5 hit, F6 hit"),
        OddsError::Impossible
    );
}

#[test]
fn a_board_too_large_to_count_is_refused_and_so_are_impossible_shots_on_it() {
    let armada = rules("16x16", "6,6,5,5,5,4,4,4,4,3,3,3,3,2,2", TOUCHING);
    assert_eq!(FleetOdds::after(&armada, []), Err(OddsError::TooLarge));
    assert_eq!(
        refusal(&armada, "A1 hit, A2 miss, B1 miss"),
        OddsError::Impossible
    );
}

#[test]
fn a_chart_or_a_seat_of_another_game_is_refused() {
    let rules = Rules::default();
    let wrong_size = OddsError::WrongSize {
        chart: Size::MAX,
        board: Size::STANDARD,
    };
    assert_eq!(
        FleetOdds::new(&rules, &Chart::new(Size::MAX)),
        Err(wrong_size)
    );
    let game = new_game(&rules, &mut Seed::from(0).chance());
    let odds = FleetOdds::of(&game.view(Viewer::Spectator), Seat::THIRD);
    assert_eq!(odds, Err(OddsError::NoSuchSeat { seat: Seat::THIRD }));
}

#[test]
fn a_forged_view_has_no_world_and_no_odds_but_still_gets_a_legal_shot() {
    let mut chance = Seed::from(19).chance();
    let game = &random_game(&Rules::default(), &mut chance)[2];
    for text in [
        "A1 hit, A2 miss, B1 miss",
        "A1 hit, C3 hit, E5 hit, G7 hit, I9 hit, J2 hit",
        "A1 hit, C3 sunk 5",
    ] {
        let mut chart = Chart::new(Size::STANDARD);
        shots(text)
            .into_iter()
            .for_each(|(cell, answer)| chart.record(cell, answer).unwrap());
        let mut json = serde_json::to_value(game.view(Viewer::Seat(Seat::FIRST))).unwrap();
        json["charts"][1] = serde_json::to_value(chart).unwrap();
        let view: View<'_> = serde_json::from_value(json).unwrap();

        assert_eq!(
            Classic::sample_world(&view, &mut chance),
            Err(SampleError::Impossible)
        );
        assert_eq!(
            FleetOdds::of(&view, Seat::SECOND),
            Err(OddsError::Impossible)
        );
        for (name, make) in Classic::BOTS {
            let command = make().choose(&view, &mut chance);
            assert!(
                matches!(command, Command::Fire { cell } if chart.is_untried(cell)),
                "{name}"
            );
        }
    }
}
