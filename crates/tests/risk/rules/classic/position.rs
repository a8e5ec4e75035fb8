//! Set-up positions.

use risk_core::classic::{Card, Config, Phase, Position};
use risk_core::{PositionError, Standing};

use super::{base, card, cards, config, opening, table};
use crate::support::{Edit, FOUR, NOWHERE, ONE, THREE, TWO, at, nth, row, won_by};

#[track_caller]
fn refusal(position: Position) -> PositionError {
    config(position).unwrap_err()
}

fn moving_in(to: &str, least: u32) -> Position {
    base().hold(ONE, at(to), 0).phase(Phase::MoveIn {
        from: at("Alaska"),
        to: at(to),
        least,
    })
}

#[test]
fn a_position_comes_back_from_the_game_that_it_starts() {
    let position = moving_in("Alberta", 3)
        .hand(ONE, cards(0..9))
        .hand(THREE, [Card::Wild])
        .with(|it| it.traded = vec![Card::Wild, card(20)])
        .with(|it| it.sets_traded = 7)
        .with(|it| it.has_had_card_bonus = true);
    let first = table(position);
    let view = first.view();
    assert!(view.has_captured() && view.has_had_card_bonus());
    assert_eq!(
        (view.hand_size(ONE), view.traded().len(), view.sets_traded()),
        (9, 2, 7)
    );
    assert_eq!(table(first.game.position()).game, first.game);
}

#[test]
fn each_card_is_in_one_place() {
    for position in [
        base().hand(ONE, cards([1, 1])),
        base().hand(ONE, cards([1])).hand(TWO, cards([1])),
        base()
            .hand(ONE, [Card::Wild; 2])
            .with(|it| it.traded = vec![Card::Wild]),
    ] {
        assert_eq!(refusal(position), PositionError::DuplicateCard);
    }
    assert_eq!(
        refusal(base().with(|it| it.traded = cards([42]))),
        PositionError::NoSuchTerritory { territory: NOWHERE }
    );
    assert_eq!(
        refusal(base().hand(FOUR, [])),
        PositionError::NoSuchSeat { seat: FOUR }
    );
}

#[test]
fn hands_have_sizes_that_play_can_go_on_from() {
    assert!(config(base().hand(ONE, cards(0..5)).hand(TWO, cards(5..15))).is_ok());
    assert_eq!(
        refusal(base().hand(ONE, cards(0..6))),
        PositionError::HandSize { seat: ONE }
    );
    let out = base()
        .hold(TWO, at("Argentina"), 1)
        .standing(THREE, Standing::Eliminated { by: TWO });
    assert!(config(out.clone()).is_ok());
    assert_eq!(
        refusal(out.hand(THREE, cards([0]))),
        PositionError::NotEliminated { seat: THREE }
    );

    let large = Config::builder().map(row(&[70])).build().unwrap();
    let position = Position::new()
        .hold_all(ONE, (1..70).map(nth), 1)
        .hold(TWO, nth(0), 1);
    let with = |size| {
        large
            .with_position(position.clone().hand(TWO, cards(0..size)))
            .err()
    };
    assert_eq!(
        [with(54), with(55)],
        [None, Some(PositionError::HandSize { seat: TWO })]
    );
}

#[test]
fn a_seat_that_is_to_place_has_armies_or_must_trade_for_them() {
    for phase in [Phase::Trade, Phase::Reinforce] {
        let with = |size| base().phase(phase).hand(ONE, cards(0..size));
        assert_eq!(
            refusal(with(4)),
            PositionError::NothingToPlace { seat: ONE }
        );
        assert!(config(with(5)).is_ok() && config(with(5).reserve(ONE, 1)).is_ok());
        assert_eq!(
            refusal(with(5).reserve(TWO, 1)),
            PositionError::ReserveOutOfPhase { seat: TWO }
        );
    }
    assert_eq!(
        refusal(opening().phase(Phase::Attack)),
        PositionError::ReserveOutOfPhase { seat: ONE }
    );
    assert!(config(opening().phase(Phase::SetUp).reserve(TWO, 1)).is_ok());
}

#[test]
fn moving_in_follows_from_an_attack() {
    let alberta = at("Alberta");
    for position in [
        moving_in("Peru", 1),
        moving_in("Alberta", 0),
        moving_in("Alberta", 4),
        moving_in("Alberta", 3).hold(ONE, at("Alaska"), 3),
        moving_in("Alberta", 1).hold(ONE, alberta, 1),
        moving_in("Alberta", 1).hold(TWO, alberta, 0),
        moving_in("Alberta", 1).to_play(TWO),
    ] {
        assert_eq!(refusal(position), PositionError::MoveIn);
    }
    assert_eq!(
        refusal(base().hold(ONE, alberta, 0)),
        PositionError::NoUnits { territory: alberta }
    );
}

#[test]
fn only_the_last_seat_in_play_has_won() {
    assert_eq!(
        refusal(base().won_by(ONE)),
        PositionError::NotWon { seat: ONE }
    );
    let alone = base()
        .standing(TWO, Standing::Resigned)
        .standing(THREE, Standing::Resigned);
    assert_eq!(table(alone.won_by(ONE)).status(), won_by(ONE));
}
