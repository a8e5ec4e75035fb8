//! Fortifying any number of times.

use risk_core::classic::{Fortifying, Phase, Position};
use risk_core::{Error, PositionError, RiskView, Status};

use super::{board, builder, fault, table};
use crate::support::{Edit, ONE, TWO, nth};

fn front() -> Position {
    board([(1, 3), (1, 1), (1, 2), (2, 1), (2, 1), (2, 1)])
}

#[test]
fn armies_cross_borders_again_and_again_until_the_turn_is_ended() {
    let mut table = table(
        builder(2).fortifying(Fortifying::Free),
        front().with(|it| it.has_captured = true),
    );
    let (from, to) = (nth(0), nth(2));
    assert_eq!(
        table.refusal(r#"fortify "2" from "0" with 1"#),
        Error::NoBorder { from, to }
    );
    assert_eq!(table.tell(r#"fortify "1" from "0" with 2"#, &[]).len(), 1);
    table.tell(r#"fortify "2" from "1" with 2"#, &[]);
    assert_eq!(
        (table.armies(), table.status()),
        ([1, 1, 4, 1, 1, 1], Status::Turn(ONE))
    );
    assert_eq!(table.tell("end", &[1])[0], "Seat 1 drew a card.");
    assert_eq!(table.status(), Status::Turn(TWO));
}

#[test]
fn the_first_move_ends_the_attacks() {
    let mut table = table(builder(2).fortifying(Fortifying::Free), front());
    table.play(r#"fortify "1" from "0" with 1"#);
    assert_eq!(
        table.refusal(r#"attack "3" from "2" with 1"#),
        Error::AttacksOver
    );
    assert!(!table.seen_by(ONE).may_attack());
    assert_eq!(
        table.listed(),
        [
            r#"fortify "1" from "0" with 1"#,
            r#"fortify "0" from "1" with 1"#,
            r#"fortify "2" from "1" with 1"#,
            r#"fortify "1" from "2" with 1"#,
            "end"
        ]
    );
    assert_eq!(
        fault(builder(2), front().phase(Phase::Fortify)),
        PositionError::NoSuchPhase
    );
}
