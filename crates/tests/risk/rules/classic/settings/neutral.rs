//! The neutral army of a game for two.

use risk_core::classic::{Classic, Command, ConfigBuilder, Deal, Defence, Phase, Position, SetUp};
use risk_core::{ConfigError, Error, Game, PositionError, RiskView, Script, Standing, Status};

use super::{board, builder, fault, opened, table};
use crate::support::{Edit, ONE, Scripted, THREE, TWO, nth, row, won_by};

fn neutral() -> ConfigBuilder {
    builder(2).neutral(true)
}

fn dealt() -> Position {
    board([(1, 1), (2, 1), (3, 1), (1, 1), (2, 1), (3, 1)])
}

/// Plays the first legal command until the first turn. Gives who placed each army: `1` and `2` for
/// a seat's own, and `a` and `b` for a neutral one.
fn set_up(table: &mut Scripted<Classic>) -> String {
    let mut order = String::new();
    while table.view().turn() == 0 {
        let marks = match table.view().phase() {
            Phase::PlaceNeutral { .. } => ['a', 'b'],
            _ => ['1', '2'],
        };
        order.push(marks[table.status().seat().unwrap().index()]);
        table.tell(&table.listed()[0], &[]);
    }
    order
}

#[test]
fn three_sides_have_equal_shares_and_forty_armies_each() {
    let mut table = Scripted::<Classic>::unshuffled(ConfigBuilder::boxed(2).build().unwrap());
    while table.view().turn() == 0 {
        table.play(&table.listed()[0]);
    }
    let view = table.view();
    let sides = [ONE, TWO, THREE].map(|side| {
        (
            view.board().territory_count(side),
            view.board().unit_count(side),
        )
    });
    assert_eq!(sides, [(14, 40); 3]);
    assert_eq!(
        (table.game.seat_count(), view.rules().neutral()),
        (2, Some(THREE))
    );
    assert_eq!(view.board().standing(THREE), Some(Standing::Neutral));
}

#[test]
fn territories_that_do_not_go_round_are_neutral() {
    let config = neutral().map(row(&[5])).starting_armies(3).build().unwrap();
    let (_, events) = Script::new([0; 4]).start::<Classic>(&config).unwrap();
    assert_eq!(
        Scripted::unshuffled(config).told(&events),
        [
            "Seat 1 was dealt 0.",
            "Seat 2 was dealt 1.",
            "The neutral army was dealt 2.",
            "The neutral army was dealt 3.",
            "The neutral army was dealt 4.",
            "Seat 1 got 2 armies to place.",
            "Seat 2 got 2 armies to place.",
            "The neutral army got 0 armies to place.",
        ]
    );
    let too_few = neutral().map(row(&[10])).starting_armies(3).build();
    assert_eq!(
        too_few,
        Err(ConfigError::StartingArmies {
            armies: 3,
            least: 4
        })
    );
}

#[test]
fn a_seat_places_two_of_its_own_and_then_one_neutral_army() {
    assert_eq!(
        set_up(&mut opened(neutral().starting_armies(6))),
        "11a22b11a22b"
    );
    assert_eq!(
        set_up(&mut opened(neutral().starting_armies(5))),
        "11a22b1a2"
    );
    let uneven = |[one, two, third]: [u32; 3]| {
        let position = dealt()
            .phase(Phase::SetUp)
            .reserve(ONE, one)
            .reserve(TWO, two)
            .reserve(THREE, third);
        set_up(&mut table(neutral(), position))
    };
    assert_eq!([[1, 0, 3], [5, 3, 0]].map(uneven), ["1aba", "11221121"]);
}

#[test]
fn both_armies_of_a_go_can_be_placed_with_one_command() {
    let (mut singly, mut together) = (opened(neutral()), opened(neutral()));
    assert_eq!(together.seen_by(ONE).placeable(), 2);
    let too_many = |reserve| Error::ReserveExceeded { reserve };
    assert_eq!(together.refusal(r#"place 3 on "0""#), too_many(2));
    assert_eq!(
        together.tell(r#"place 2 on "0""#, &[]),
        ["Seat 1 placed 2 armies on 0."]
    );
    singly.play(r#"place 1 on "0""#);
    assert_eq!(singly.seen_by(ONE).placeable(), 1);
    assert_eq!(singly.refusal(r#"place 2 on "0""#), too_many(1));
    singly.play(r#"place 1 on "0""#);
    assert_eq!(together.game, singly.game);

    let last_army = opened(neutral().starting_armies(3));
    assert_eq!(last_army.refusal(r#"place 2 on "0""#), too_many(1));
}

#[test]
fn at_once_a_seat_places_all_its_own_and_then_its_half_of_the_neutral() {
    let at_once = || opened(neutral().set_up(SetUp::AtOnce).starting_armies(7));
    assert_eq!(set_up(&mut at_once()), "11111aaa22222bb");
    let mut table = at_once();
    table.play(r#"place 5 on "0""#);
    assert_eq!(
        table.refusal(r#"place 4 on "2""#),
        Error::ReserveExceeded { reserve: 3 }
    );
    assert_eq!(
        table.tell(r#"place 3 on "2""#, &[]),
        ["The neutral army got 3 armies on 2."]
    );
    assert_eq!(table.status(), Status::Turn(TWO));
}

#[test]
fn a_neutral_army_goes_only_where_the_neutral_side_stands() {
    let mut table = opened(neutral());
    assert_eq!(
        table.refusal(r#"place 1 on "2""#),
        Error::NotYours { territory: nth(2) }
    );
    table.play(r#"place 1 on "0""#);
    assert!(table.view().has_placed_one() && table.game.position().has_placed_one);
    table.play(r#"place 1 on "0""#);
    assert!(!table.view().has_placed_one() && !table.game.position().has_placed_one);
    assert_eq!(table.listed(), [r#"place 1 on "2""#, r#"place 1 on "5""#]);
    assert_eq!(table.seen_by(ONE).placeable(), 0);
    for text in [r#"place 1 on "0""#, r#"place 1 on "1""#, "end"] {
        assert_eq!(table.refusal(text), Error::MustPlaceNeutral { armies: 1 });
    }
    assert_eq!(table.refusal(r#"place 0 on "2""#), Error::NoUnits);
    assert_eq!(
        table.refusal(r#"place 2 on "2""#),
        Error::ReserveExceeded { reserve: 1 }
    );
}

#[test]
fn the_neutral_side_has_no_turn_and_no_player() {
    let mut table = table(neutral(), dealt().to_play(TWO));
    assert_eq!(
        table.refusal_of(THREE, Command::Resign),
        Error::NoSuchSeat { seat: THREE }
    );
    table.tell("end", &[]);
    assert_eq!(
        (table.status(), table.view().board().reserve(THREE)),
        (Status::Turn(ONE), 0)
    );
}

#[test]
fn it_rolls_the_most_and_its_last_territory_earns_a_card_and_puts_nobody_out() {
    let position = board([(1, 4), (3, 2), (2, 1), (2, 1), (2, 1), (2, 1)]);
    let mut table = table(neutral().defence(Defence::Choose), position);
    let told = table.tell(r#"attack "1" from "0" with 2"#, &[6, 6, 1, 1]);
    assert_eq!(told[1..], ["Seat 1 captured 1 from the neutral army."]);
    table.tell("move-in 2", &[]);
    assert_eq!(table.tell("end", &[1])[0], "Seat 1 drew a card.");
    assert_eq!(
        table.view().board().standing(THREE),
        Some(Standing::Neutral)
    );
}

#[test]
fn putting_the_other_seat_out_wins_whatever_is_still_neutral() {
    let mut table = table(
        neutral(),
        board([(1, 4), (2, 1), (3, 9), (3, 1), (3, 1), (3, 1)]),
    );
    table.tell(r#"attack "1" from "0" with 1"#, &[6, 1]);
    assert_eq!(table.status(), won_by(ONE));
}

#[test]
fn a_position_gives_the_neutral_side_only_what_it_can_have() {
    let placing = |armies| {
        dealt()
            .phase(Phase::PlaceNeutral { armies })
            .reserve(THREE, 2)
    };
    let own = || dealt().phase(Phase::SetUp).reserve(ONE, 1);
    let at_once = || neutral().set_up(SetUp::AtOnce);
    for (builder, position, error) in [
        (neutral(), placing(0), PositionError::PlaceNeutral),
        (neutral(), placing(2), PositionError::PlaceNeutral),
        (at_once(), placing(3), PositionError::PlaceNeutral),
        (
            neutral(),
            placing(1).with(|it| it.has_placed_one = true),
            PositionError::PlaceNeutral,
        ),
        (
            at_once(),
            own().with(|it| it.has_placed_one = true),
            PositionError::PlaceNeutral,
        ),
        (
            builder(3),
            own().with(|it| it.has_placed_one = true),
            PositionError::PlaceNeutral,
        ),
        (builder(3), placing(1), PositionError::NoSuchPhase),
        (
            neutral().set_up(SetUp::Random),
            placing(1),
            PositionError::NoSuchPhase,
        ),
        (
            neutral(),
            placing(1).reserve(THREE, 0),
            PositionError::NothingToPlace { seat: THREE },
        ),
        (
            neutral(),
            placing(1).hold_all(ONE, [nth(2), nth(5)], 1),
            PositionError::NoTerritory { seat: THREE },
        ),
        (
            neutral(),
            dealt().reserve(THREE, 1),
            PositionError::ReserveOutOfPhase { seat: THREE },
        ),
        (
            neutral(),
            dealt().to_play(THREE),
            PositionError::NoSuchSeat { seat: THREE },
        ),
        (
            neutral(),
            dealt().standing(THREE, Standing::Playing),
            PositionError::NotNeutral { seat: THREE },
        ),
        (
            builder(3),
            dealt().standing(THREE, Standing::Neutral),
            PositionError::NotNeutral { seat: THREE },
        ),
    ] {
        assert_eq!(fault(builder, position), error);
    }
}

#[test]
fn the_neutral_army_needs_two_seats_the_deal_and_a_territory() {
    assert_eq!(
        neutral().seats(3).build(),
        Err(ConfigError::NeutralSeats { seats: 3 })
    );
    assert_eq!(
        neutral().deal(Deal::Draft).build(),
        Err(ConfigError::NeutralDraft)
    );
    assert_eq!(
        neutral().map(row(&[2])).build(),
        Err(ConfigError::NeutralMap)
    );
    assert!(neutral().map(row(&[3])).build().is_ok());
}
