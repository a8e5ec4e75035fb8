//! The checker finds faults in an encoding of the toy.

use std::cell::Cell;

use tabletop_kit::laws::{Checker, Law};
use tabletop_kit::learn::clear_mask;
use tabletop_kit::{Encode, Game};

use crate::toy::{Command, Toy, View};

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    AllowsTooMuch,
    MasksTooMuch,
    CannotLeap,
    ImitatesTooLittle,
    Grows,
    IsNotScaled,
    LeavesAValue,
    KnowsMoreThanItsView,
}

thread_local! {
    static PLANTED: Cell<Flaw> = const { Cell::new(Flaw::None) };
    static OUTSIDE: Cell<bool> = const { Cell::new(false) };
}

fn has(flaw: Flaw) -> bool {
    PLANTED.get() == flaw
}

const ACTIONS: [Command; 3] = [Command::Step(1), Command::Leap, Command::Pass];

impl Encode for Toy {
    fn action_count(_: &View) -> usize {
        ACTIONS.len()
    }

    fn observation_len(view: &View) -> usize {
        2 + usize::from(has(Flaw::Grows) && view.public.places[0] > 3)
    }

    fn write_mask(view: &View, mask: &mut [bool]) {
        clear_mask(mask, ACTIONS.len());
        for (action, allowed) in mask.iter_mut().enumerate() {
            *allowed = Self::command(view, action).is_some();
        }
        mask[0] &= !has(Flaw::MasksTooMuch);
    }

    fn write_observation(view: &View, observation: &mut [f32]) {
        let scale = if has(Flaw::IsNotScaled) { 4.0 } else { 20.0 };
        let outside = has(Flaw::KnowsMoreThanItsView) && OUTSIDE.replace(!OUTSIDE.get());
        observation[0] = f32::from(view.public.places[0]) / scale;
        if !has(Flaw::LeavesAValue) {
            observation[1..].fill(f32::from(outside));
        }
    }

    fn command(view: &View, action: usize) -> Option<Command> {
        let (command, mut legal) = (*ACTIONS.get(action)?, Vec::new());
        Self::legal_commands(view, &mut legal);
        legal.retain(|&it| it != Command::Leap || !has(Flaw::CannotLeap));
        let is_lax = has(Flaw::AllowsTooMuch) && !legal.is_empty();
        (legal.contains(&command) || is_lax).then_some(command)
    }

    fn nearest_actions(view: &View, command: Command) -> Vec<usize> {
        match command {
            Command::Step(3) if has(Flaw::ImitatesTooLittle) => vec![0; 2],
            Command::Step(count) => vec![0; count.into()],
            _ => Vec::from_iter((1..3).find(|&it| Self::command(view, it) == Some(command))),
        }
    }
}

#[test]
fn a_sound_encoding_passes_and_each_flaw_is_found() {
    Checker::<Toy>::new().encoding().run().unwrap();
    for (flaw, reason) in [
        (Flaw::AllowsTooMuch, "is refused"),
        (Flaw::MasksTooMuch, "disagree on action 0"),
        (Flaw::CannotLeap, "no action makes `leap`"),
        (Flaw::ImitatesTooLittle, "end in another game"),
        (Flaw::Grows, "the sizes"),
        (Flaw::IsNotScaled, "value 0 of the observation"),
        (Flaw::LeavesAValue, "value 1 of the observation"),
        (Flaw::KnowsMoreThanItsView, "depends on a secret"),
    ] {
        PLANTED.set(flaw);
        let violation = Checker::<Toy>::new().encoding().run().unwrap_err();
        assert_eq!(violation.law(), Law::Encoding, "{violation}");
        assert!(violation.reason().contains(reason), "{violation}");
    }
}
