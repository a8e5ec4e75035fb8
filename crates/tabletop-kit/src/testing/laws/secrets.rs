//! Laws 5 and 6: sampled worlds, and what a viewer may learn of a secret.
//!
//! Secrets are checked in two ways. The real world is compared with worlds that were sampled from
//! one viewer's view, and with its twin if the game makes one. And since a secret is made by a draw or
//! by a seat's choice, a move is run again with just one draw or just the command changed. If a
//! viewer's views are then alike although the games differ, what changed is kept from it, and its
//! events must be alike too. That second way trusts neither `audience` nor `depends_on_secret`. Both
//! ways also hold a game to the secret that it states, if it states one.

use std::sync::Arc;

use super::commands::is_listed;
use super::probe::{Probe, Purpose, Trial};
use super::records;
use super::violation::{BrokenLaw, Checked, Law, require, who};
use crate::listing::Listing;
use crate::testing::lawful::Lawful;
use crate::testing::step::{Draw, Effect, Step};
use crate::testing::trace::catch_panic;
use crate::{Chance, Game, SampleError, Script, Seat, SeededChance, Viewer, chance};

/// How many of an opening's draws are changed, each in a rerun of its own, and how many of a move's.
const OPENING_RERUNS: usize = 32;
const MOVE_RERUNS: usize = 2;

const IF_MEANT: &str = ". If the rules mean an event to reveal it, name that event in \
    `Lawful::depends_on_secret`, or for a house rule in `StatefulRule::reveals`";

/// Words the occasion of a fault.
type Cause<'a> = &'a dyn Fn() -> String;

fn seen<G: Game>(events: &[G::Event], viewer: Viewer) -> Vec<G::Event> {
    Vec::from_iter(events.iter().filter_map(|it| G::as_seen_by(it, viewer)))
}

fn has_same_events<G: Game>(effects: [&Effect<G>; 2], viewer: Viewer) -> bool {
    let [one, other] = effects;
    one.events == other.events || seen::<G>(&one.events, viewer) == seen::<G>(&other.events, viewer)
}

/// A game that its viewer cannot tell from the real one.
pub(super) struct World<G> {
    viewer: Viewer,
    game: Arc<G>,
}

/// The comparison with sampled worlds.
impl<G: Lawful> Probe<'_, G> {
    /// Samples and checks a world for the seat that is awaited, and one for another viewer. The
    /// real game is at `position`.
    pub(super) fn sample_worlds(&mut self, position: &G::Config) -> Checked<Vec<World<G>>> {
        if !self.seeks(&[Law::Sampling, Law::Secrecy]) {
            return Ok(Vec::new());
        }
        let awaited = self.game.status().seat().map(Viewer::Seat);
        let others = Viewer::all(self.game.seat_count()).filter(|&it| Some(it) != awaited);
        let mut viewers: Vec<_> = others.collect();
        if let Some(awaited) = awaited {
            let other = chance::pick(&viewers, &mut self.luck(Purpose::Viewers)).copied();
            viewers = other.into_iter().chain([awaited]).collect();
        }
        let opening = Effect::of_starting(position, &mut self.dice.clone());
        let mut worlds = Vec::new();
        for viewer in viewers {
            let sampled = self.sample_world(viewer)?;
            for world in sampled.into_iter().chain(self.twin(viewer)?) {
                self.check_world(&world, &opening)?;
                worlds.push(world);
            }
        }
        Ok(worlds)
    }

    fn sample_world(&mut self, viewer: Viewer) -> Checked<Option<World<G>>> {
        let view = self.game.view(viewer);
        let chance = &mut self.luck(Purpose::World(viewer.seat()));
        // Views that borrow for different times cannot be compared, but the worlds behind them can.
        let is_owned = self.luck(Purpose::Viewers).below(2) == 0;
        let (sampled, source) = match is_owned {
            true => (G::sample_world(&G::owned_view(view), chance), "owned view"),
            false => (G::sample_world(&view, chance), "view"),
        };
        self.counts
            .note_search(&*self.game, viewer, sampled.is_ok());
        let game = match sampled {
            Ok(game) => Arc::new(game),
            Err(SampleError::OutOfBudget) => return Ok(None),
            Err(error) => {
                let reason = format!("for the {source} of {}: {error}", who(viewer));
                return Err(BrokenLaw(Law::Sampling, reason));
            }
        };
        require!(
            game.view(viewer) == self.game.view(viewer),
            Sampling,
            "{} can tell the real world from one sampled from its {source}",
            who(viewer)
        );
        Ok(Some(World { viewer, game }))
    }

    fn twin(&self, viewer: Viewer) -> Checked<Option<World<G>>> {
        let chance = &mut self.luck(Purpose::World(viewer.seat()));
        let Some(game) = self.game.twin(viewer, chance).map(Arc::new) else {
            return Ok(None);
        };
        require!(
            game.view(viewer) == self.game.view(viewer),
            Secrecy,
            "the view of {} tells the game from a twin that differs only in what is kept from it",
            who(viewer)
        );
        Ok(Some(World { viewer, game }))
    }

    /// `opening` is what starting from the real position gives.
    fn check_world(&self, World { viewer, game }: &World<G>, opening: &Effect<G>) -> Checked {
        let (_, its_opening) = records::position_restarts(&**game, Law::Sampling)?;
        let cause = || "on starting from this position".to_owned();
        self.check_same_events(*viewer, [opening, &its_opening], &cause)?;
        for (name, is_answered_alike) in self.inspector.questions {
            require!(
                is_answered_alike([game, &self.game], *viewer),
                Secrecy,
                "what {} gets for {name} depends on a secret",
                who(*viewer)
            );
        }
        if let Some((_, listing)) = self.listings.iter().find(|it| Some(it.0) == viewer.seat()) {
            require!(
                Listing::of::<G>(&game.view(*viewer)).commands == listing.commands,
                Secrecy,
                "the legal commands of {} depend on a secret",
                who(*viewer)
            );
        } else if let Some(stranger) = Seat::from_index(game.seat_count()) {
            require!(
                game.view(stranger.into()) == self.game.view(stranger.into()),
                Secrecy,
                "seat {stranger}, which the game does not have, sees more than a spectator"
            );
        }
        Ok(())
    }

    /// Checks that a command tells no viewer more than it should.
    pub(super) fn check_secrets(&mut self, real: &Trial<G>, worlds: &[World<G>]) -> Checked {
        if !self.seeks(&[Law::Secrecy]) {
            return Ok(());
        }
        self.blaming(&real.step, |probe| {
            for world in worlds {
                probe.check_in_world(real, world)?;
            }
            match real.result {
                Ok(()) => probe.check_reruns(&real.step),
                Err(_) => Ok(()),
            }
        })
    }

    /// Sends the command to a sampled world too, with the same luck.
    fn check_in_world(&self, real: &Trial<G>, World { viewer, game }: &World<G>) -> Checked {
        let (viewer, seat, command) = (*viewer, real.step.seat(), real.step.command());
        // Another seat's command may rest on secrets of its own, and its refusal is never seen.
        let is_own = viewer.seat() == Some(seat);
        if real.result.is_err() && !is_own {
            return Ok(());
        }
        let other = self.trial_in(game, (seat, command));
        let answer = |trial: &Trial<G>| match &trial.result {
            Ok(()) => "accepted".to_owned(),
            Err(error) => format!("refused (\"{}\")", self.show(error)),
        };
        require!(
            real.result == other.result || !is_own,
            Secrecy,
            "{} is {} or {}, by a secret",
            real.step.name(),
            answer(real),
            answer(&other)
        );
        if real.result.is_err() || other.result.is_err() {
            return Ok(());
        }

        let cause = || format!("after {}", real.step.name());
        let effects = [&real.step.effect, &other.step.effect];
        let looks_same = real.step.after().view(viewer) == other.step.after().view(viewer);
        let before = [&*self.game, &**game].map(|game| game.secret(viewer));
        self.check_stated_secret(viewer, before, effects, &cause)?;
        if looks_same && real.step.draws() == other.step.draws() {
            return self.check_same_events(viewer, effects, &cause);
        }
        let [one, two] = effects.map(|effect| seen::<G>(&effect.events, viewer));
        let may_reveal = |it| G::depends_on_secret(it) || self.game.depends_on_secret_here(it);
        let reveals = [&one, &two].map(|it| it.iter().position(may_reveal));
        let Some(reveal) = reveals.into_iter().flatten().min() else {
            let named = |BrokenLaw(law, reason)| BrokenLaw(law, reason + IF_MEANT);
            self.check_same_events(viewer, effects, &cause)
                .map_err(|broken| if looks_same { broken } else { named(broken) })?;
            require!(
                looks_same,
                Secrecy,
                "{}, the view of {} shows a secret that no event reveals{IF_MEANT}",
                cause(),
                who(viewer)
            );
            return Ok(());
        };
        // A bulk form stops at a win, so what it reports before the end may depend on the end.
        let is_bulk =
            || command != G::RESIGN && is_listed(&*self.game, seat, command) != Some(true);
        if one.iter().take(reveal).eq(two.iter().take(reveal)) || is_bulk() {
            return Ok(());
        }
        self.check_same_events(viewer, effects, &cause)
    }
}

/// The comparison of a move with its reruns.
impl<G: Lawful> Probe<'_, G> {
    pub(super) fn check_opening(&self, opening: &Effect<G>) -> Checked {
        let chance = &mut self.dice.clone();
        for mut script in changed_draws(&opening.draws, OPENING_RERUNS, chance) {
            let rerun = Effect::<G>::of_starting(&self.config, &mut script);
            let cause = &|| "at the start".to_owned();
            self.compare([opening, &rerun], None, cause)?;
            for viewer in Viewer::all(opening.game.seat_count()) {
                self.check_stated_secret(viewer, [None; 2], [opening, &rerun], cause)?;
            }
        }
        Ok(())
    }

    fn check_reruns(&self, step: &Step<G>) -> Checked {
        let chance = &mut self.luck(Purpose::Reruns);
        let (seat, cause) = (step.seat(), &|| format!("after {}", step.name()));
        for mut script in changed_draws(step.draws(), MOVE_RERUNS, chance) {
            let sent = (seat, step.command());
            if let (rerun, Ok(())) = Step::take(&self.config, &self.game, sent, &mut script) {
                let runs = [&step.effect, &rerun.effect];
                self.compare(runs, None, cause)?;
                for viewer in Viewer::all(self.game.seat_count()) {
                    self.check_stated_secret(viewer, [self.game.secret(viewer); 2], runs, cause)?;
                }
            }
        }
        if let Some((_, listing)) = self.listings.iter().find(|it| it.0 == seat)
            && let Some(&other) = chance::pick(&listing.commands, chance)
            // If the other command panics, that is found when it is tried in its own right.
            && let Ok(rerun) = catch_panic(|| self.trial_in(&self.game, (seat, other)))
            && rerun.result.is_ok()
        {
            self.compare([&step.effect, &rerun.step.effect], Some(seat.into()), cause)?;
        }
        Ok(())
    }

    /// Compares a move with its rerun, for every viewer but the one who `chose` what differs.
    fn compare(&self, runs: [&Effect<G>; 2], chose: Option<Viewer>, cause: Cause<'_>) -> Checked {
        let [real, rerun] = runs;
        // With other bounds, the later draws have other meanings, so more than one thing changed.
        if real.events == rerun.events
            || real.game == rerun.game
            || !has_same_bounds(&real.draws, &rerun.draws)
        {
            return Ok(());
        }
        for viewer in Viewer::all(real.game.seat_count()).filter(|&it| Some(it) != chose) {
            if real.game.view(viewer) == rerun.game.view(viewer) {
                let mut told = runs
                    .into_iter()
                    .flat_map(|run| seen::<G>(&run.events, viewer));
                if !told.any(|event| G::depends_on_sight(&event)) {
                    self.check_same_events(viewer, runs, cause)?;
                }
                continue;
            }
            require!(
                !has_same_events(runs, viewer),
                Secrecy,
                "{}, the view of {} shows whether {}, though it is told neither",
                cause(),
                who(viewer),
                self.first_difference(&real.events, &rerun.events, "or")
            );
        }
        Ok(())
    }

    /// Requires that two runs which each change the [stated secret](Lawful::secret), and in other
    /// ways, look the same to `viewer`. `before` is the secret that each started with.
    fn check_stated_secret(
        &self,
        viewer: Viewer,
        before: [Option<u64>; 2],
        runs: [&Effect<G>; 2],
        cause: Cause<'_>,
    ) -> Checked {
        let [one, other] = runs.map(|run| run.game.secret(viewer));
        let is_made = |after: Option<u64>, before| after.is_some() && after != before;
        if !(is_made(one, before[0]) && is_made(other, before[1])) || one == other {
            return Ok(());
        }
        require!(
            runs[0].game.view(viewer) == runs[1].game.view(viewer),
            Secrecy,
            "{}, the view of {} shows what the game states to be a secret from it",
            cause(),
            who(viewer)
        );
        Ok(())
    }

    /// Requires that two effects, which only a secret sets apart, give `viewer` the same events.
    fn check_same_events(
        &self,
        viewer: Viewer,
        effects: [&Effect<G>; 2],
        cause: Cause<'_>,
    ) -> Checked {
        if has_same_events(effects, viewer) {
            return Ok(());
        }
        let [real, other] = effects.map(|effect| seen::<G>(&effect.events, viewer));
        let reason = format!(
            "an event leaks: {}, {} sees one of {}, by a secret that is not yet its to know",
            cause(),
            who(viewer),
            self.first_difference(&real, &other, "and")
        );
        Err(BrokenLaw(Law::Secrecy, reason))
    }

    fn first_difference(&self, real: &[G::Event], other: &[G::Event], between: &str) -> String {
        let index = real.iter().zip(other).take_while(|(a, b)| a == b).count();
        let [real, other] = [real, other].map(|events| match events.get(index) {
            Some(event) => format!("\"{}\"", self.show(event)),
            None => "no event".to_owned(),
        });
        format!("{real} {between} {other}")
    }
}

fn has_same_bounds(one: &[Draw], other: &[Draw]) -> bool {
    let bound = |draw: &Draw| draw.below;
    one.iter().map(bound).eq(other.iter().map(bound))
}

/// Scripts that each give `draws` again with one changed: all of them if there are at most `most`,
/// or else the last few and some of the others.
fn changed_draws(draws: &[Draw], most: usize, chance: &mut SeededChance) -> Vec<Script> {
    let first_of_last = match draws.len() {
        count if count <= most => 0,
        count => count - most / 2,
    };
    let mut indices: Vec<_> = (first_of_last..draws.len()).collect();
    while indices.len() < most.min(draws.len()) {
        indices.push(chance.below(first_of_last as u32) as usize);
    }
    let change = |index: usize| {
        let mut values: Vec<_> = draws.iter().map(|draw| draw.value).collect();
        let Draw { value, below } = draws[index];
        let other = chance.below(below - 1);
        values[index] = other + u32::from(other >= value);
        Script::new(values)
    };
    indices.into_iter().map(change).collect()
}
