//! The state of one game while it is checked, which the checks of every law share.
//!
//! A *stop* is a state at which the checker does more than check the move that was played.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use foldhash::fast::FixedState;

use super::comparison::{OtherImplementation, StartOther};
use super::coverage::Counts;
use super::invariant::Invariant;
use super::violation::{BrokenLaw, Checked, Law};
use crate::listing::Listing;
use crate::testing::lawful::Lawful;
use crate::testing::step::Step;
use crate::testing::trace::{Sent, Trace};
use crate::{Seat, Seed, SeededChance, Show, Viewer};

/// How often a command that seems at fault is sent again.
const REPEATS: usize = 16;

/// The name of something that is asked of a view, and whether two games give a viewer the same answer.
pub(super) type Question<G> = (String, Rc<dyn Fn([&G; 2], Viewer) -> bool>);

/// What is checked of a game, beside the laws, and the arbitrary commands to try.
pub(super) struct Inspector<'a, G: Lawful> {
    pub(super) invariants: &'a [Invariant<G>],
    pub(super) implementations: &'a [StartOther<G>],
    pub(super) questions: &'a [Question<G>],
    pub(super) arbitrary: &'a [Sent<G>],
    /// The one law whose fault is sought again, while a failing game's config is made simpler.
    pub(super) sought: Option<Law>,
}

/// What it takes to see a fault again at the end of a shorter trace.
#[derive(Clone, Copy, Default)]
pub(super) struct Focus {
    /// Decides all that is tried at a stop.
    pub(super) luck: u32,
    /// Whether the last move had to be accepted, listed or not.
    pub(super) must_accept: bool,
}

/// Where a probe has got to. It outlasts a panic.
pub(super) struct Progress<G: Lawful> {
    pub(super) played: Trace<G>,
    /// The command in hand, which is to blame for whatever goes wrong.
    pub(super) trying: Option<Sent<G>>,
    pub(super) focus: Focus,
}

/// A command sent to a copy of the game, with the dice that the game has next.
pub(super) struct Trial<G: Lawful> {
    pub(super) step: Step<G>,
    pub(super) result: Result<(), G::Error>,
    pub(super) dice: SeededChance,
}

/// One game under inspection. Each law's checks are its methods, in that law's file.
pub(super) struct Probe<'a, G: Lawful> {
    pub(super) inspector: &'a Inspector<'a, G>,
    pub(super) progress: &'a mut Progress<G>,
    pub(super) counts: &'a mut Counts,
    pub(super) config: Arc<G::Config>,
    pub(super) game: Arc<G>,
    pub(super) dice: SeededChance,
    pub(super) implementations: Vec<Box<dyn OtherImplementation<G>>>,
    /// During a stop, the commands of each seat that has any.
    pub(super) listings: Vec<(Seat, Listing<G::Command>)>,
    /// The commands and events whose text has been checked. It depends on the rules alone.
    pub(super) checked_commands: HashSet<G::Command, FixedState>,
    pub(super) checked_events: HashSet<G::Event, FixedState>,
    /// What each near miss's text was read as. The same ones come up at stop after stop.
    pub(super) parsed: HashMap<String, Option<G::Command>, FixedState>,
}

impl<G: Lawful> Probe<'_, G> {
    /// Whether a check that can find only these laws broken is worth making. Any check can find a
    /// panic, which breaks the law of refusals.
    pub(super) fn seeks(&self, laws: &[Law]) -> bool {
        let sought = self.inspector.sought;
        sought.is_none_or(|law| law == Law::Refusal || laws.contains(&law))
    }

    pub(super) fn trial(&mut self, sent: Sent<G>) -> Trial<G> {
        let earlier = self.progress.trying.replace(sent);
        let trial = self.trial_in(&self.game, sent);
        self.progress.trying = earlier;
        trial
    }

    pub(super) fn trial_in(&self, game: &Arc<G>, sent: Sent<G>) -> Trial<G> {
        let mut dice = self.dice.clone();
        let (step, result) = Step::take(&self.config, game, sent, &mut dice);
        Trial { step, result, dice }
    }

    /// Runs `check`, and puts down to `step` any fault that it finds.
    pub(super) fn blaming<T>(
        &mut self,
        step: &Step<G>,
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<T> {
        self.progress.trying = Some((step.seat(), step.command()));
        let passed = check(self).map_err(|broken| self.put_down_to_luck(step, broken))?;
        self.progress.trying = None;
        Ok(passed)
    }

    /// Luck from outside the seed can repeat by accident, and then looks like any other fault.
    fn put_down_to_luck(&self, step: &Step<G>, broken: BrokenLaw) -> BrokenLaw {
        let sent = (step.seat(), step.command());
        let differs = |_| {
            let again = self.trial_in(&step.before, sent).step;
            again.after() != step.after() || again.events() != step.events()
        };
        if !(0..REPEATS).any(differs) {
            return broken;
        }
        let sent = step.name();
        let reason = format!("sent again with the same luck, {sent} goes another way");
        BrokenLaw(Law::Replay, reason)
    }

    /// A stream for one purpose at this stop, whatever the other checks draw.
    pub(super) fn luck(&self, purpose: Purpose) -> SeededChance {
        let number = match purpose {
            Purpose::Viewers => 1,
            Purpose::ExtraCommands => 2,
            Purpose::Reruns => 3,
            Purpose::World(seat) => 4 + u64::from(seat.map_or(0, Seat::number)),
        };
        let seed = Seed::from(u64::from(self.progress.focus.luck));
        seed.game(number).chance()
    }

    pub(super) fn rules(&self) -> &G::Rules {
        G::rules_of(&self.config)
    }

    pub(super) fn show(&self, item: &impl Show<G::Rules>) -> String {
        item.show(self.rules()).to_string()
    }
}

/// Which check a stream of luck is for.
pub(super) enum Purpose {
    Viewers,
    ExtraCommands,
    Reruns,
    /// A world for this seat, or for a spectator.
    World(Option<Seat>),
}
