//! What a learner that imitates a bot is told of counts that no action has.

use risk_core::classic::{Classic, Command, Phase, Position};
use risk_core::{Encode, Engine, Seat};

use crate::bots::table::{RuleSet, row, territories};

#[test]
fn a_move_in_or_a_fortification_is_exact_only_at_the_four_shares() {
    let [from, to, rival] = territories();
    let exact_counts = |phase, there, command: &dyn Fn(u32) -> Command, least| {
        let position = Position::new()
            .hold(Seat::FIRST, from, 21)
            .hold(Seat::FIRST, to, there);
        let position = position.hold(Seat::SECOND, rival, 1).phase(phase);
        let config = Classic::config(row(3), 2).with_position(position).unwrap();
        let engine = Engine::<Classic>::new(config, 1);
        let actions = |&armies: &u32| Classic::actions(&engine.view(Seat::FIRST), command(armies));
        assert!((least..=20).all(|armies| actions(&armies).len() == 1));
        Vec::from_iter((least..=20).filter(|armies| actions(armies).is_exact()))
    };
    let (move_in, least) = (|armies| Command::MoveIn { armies }, 3);
    assert_eq!(
        exact_counts(Phase::MoveIn { from, to, least }, 0, &move_in, least),
        [3, 7, 11, 20]
    );
    let fortify = |armies| Command::Fortify { from, to, armies };
    assert_eq!(exact_counts(Phase::Attack, 1, &fortify, 1), [1, 5, 10, 20]);
}
