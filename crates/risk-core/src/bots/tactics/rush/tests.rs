//! The short ways that `rush` takes give what the general ones do.

use std::fmt::Debug;

use tabletop_kit::{Engine, Limits, Roster};

use super::{Field, Rush};
use crate::classic::Classic;
use crate::missions::Missions;
use crate::{Army, RiskView};

/// Shows `check` views of the seat to act, from all stages of random games.
fn for_many_views<G: Roster<Config: Default>>(mut check: impl FnMut(&G::View<'_>)) {
    for seed in 0..8 {
        let mut engine = Engine::<G>::new(G::Config::default(), seed);
        let mut bots = vec![G::bot("random").unwrap(); engine.game().seat_count()];
        let limits = Limits::default().with_turns(seed as u32 * 8);
        engine.play(&mut bots, limits).unwrap();
        for _ in 0..200 {
            let Some((seat, command)) = engine.ask(&mut bots[0]) else {
                break;
            };
            check(&engine.view(seat));
            engine.apply(seat, command).unwrap();
        }
    }
}

/// What a fresh bot would do in each phase, and the stacks that it then has left.
fn plan<V: RiskView<Command: Debug>, const SMALL: bool>(view: &V) -> String {
    let mut rush = Rush::new();
    let field = Field::<V, SMALL>::new(view, view.seat_to_act().unwrap());
    let places = (rush.set_up(field), rush.reinforce(field));
    let commands = (rush.order(field), rush.fortify(field));
    format!("{places:?} {commands:?} {:?}", rush.stacks)
}

#[test]
fn a_small_map_is_played_as_any_map_is() {
    for_many_views::<Classic>(|view| assert_eq!(plan::<_, true>(view), plan::<_, false>(view)));
    for_many_views::<Missions>(|view| assert_eq!(plan::<_, true>(view), plan::<_, false>(view)));
}

#[test]
fn soldiers_are_spared_as_any_units_are() {
    let mut compared = 0;
    for_many_views::<Missions>(|view| {
        let field = Field::<_, true>::new(view, view.seat_to_act().unwrap());
        for own in field.own() {
            if let Some(soldiers) = field.spare_soldiers(own) {
                assert_eq!(Army::soldiers(soldiers), field.spare(own));
                compared += 1;
            }
        }
    });
    assert!(compared > 1000, "{compared}");
}
