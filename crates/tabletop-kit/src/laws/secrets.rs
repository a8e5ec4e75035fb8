//! Law 5, and the part of law 6 that compares the real world with sampled ones.

use std::sync::Arc;

use super::commands::is_listed;
use super::inspection::{Probe, Purpose, Trial};
use super::twins::seen;
use super::violation::{Breach, Verdict, require, who};
use super::{Law, Lawful, records};
use crate::listing::Listing;
use crate::strategies::Effect;
use crate::{Chance, SampleError, Seat, Viewer, chance};

/// A game that its viewer cannot tell from the real one.
pub(super) struct World<G> {
    viewer: Viewer,
    game: Arc<G>,
}

impl<G: Lawful> Probe<'_, G> {
    /// Samples and checks a world for the seat that is awaited, and one for another viewer. The
    /// real game is at `position`.
    pub(super) fn sample_worlds(&mut self, position: &G::Config) -> Verdict<Vec<World<G>>> {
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
            if let Some(world) = self.sample_world(viewer)? {
                self.check_world(&world, &opening)?;
                worlds.push(world);
            }
        }
        Ok(worlds)
    }

    fn sample_world(&mut self, viewer: Viewer) -> Verdict<Option<World<G>>> {
        let view = self.game.view(viewer);
        let chance = &mut self.luck(Purpose::World(viewer.seat()));
        // Views that borrow for different times cannot be compared, but the worlds behind them can.
        let is_owned = self.luck(Purpose::Viewers).below(2) == 0;
        let (sampled, source) = match is_owned {
            true => (G::sample_world(&G::owned_view(view), chance), "owned view"),
            false => (G::sample_world(&view, chance), "view"),
        };
        self.tally.note_search(&*self.game, viewer, sampled.is_ok());
        let game = match sampled {
            Ok(game) => Arc::new(game),
            Err(SampleError::OutOfBudget) => return Ok(None),
            Err(error) => {
                let reason = format!("for the {source} of {}: {error}", who(viewer));
                return Err(Breach(Law::Sampling, reason));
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

    /// `opening` is what starting from the real position gives.
    fn check_world(&self, World { viewer, game }: &World<G>, opening: &Effect<G>) -> Verdict {
        let (_, its_opening) = records::position_restarts(&**game, Law::Sampling)?;
        let cause = || "on starting from this position".to_owned();
        self.check_same_events(*viewer, [opening, &its_opening], &cause)?;
        if let Some((_, listing)) = self.listings.iter().find(|it| Some(it.0) == viewer.seat()) {
            require!(
                Listing::of::<G>(&game.view(*viewer)) == *listing,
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
    pub(super) fn check_secrets(&mut self, real: &Trial<G>, worlds: &[World<G>]) -> Verdict {
        self.blaming(&real.step, |probe| {
            for world in worlds {
                probe.check_in_world(real, world)?;
            }
            match real.result {
                Ok(()) => probe.check_twins(&real.step),
                Err(_) => Ok(()),
            }
        })
    }

    /// Sends the command to a sampled world too, with the same luck.
    fn check_in_world(&self, real: &Trial<G>, World { viewer, game }: &World<G>) -> Verdict {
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
            self.name(&real.step),
            answer(real),
            answer(&other)
        );
        if real.result.is_err() || other.result.is_err() {
            return Ok(());
        }

        let cause = || format!("after {}", self.name(&real.step));
        let effects = [&real.step.effect, &other.step.effect];
        let looks_same = real.step.after().view(viewer) == other.step.after().view(viewer);
        if looks_same && real.step.draws() == other.step.draws() {
            return self.check_same_events(viewer, effects, &cause);
        }
        let [one, two] = effects.map(|effect| seen::<G>(&effect.events, viewer));
        let reveals = [&one, &two].map(|it| it.iter().position(G::depends_on_secret));
        let Some(reveal) = reveals.into_iter().flatten().min() else {
            self.check_same_events(viewer, effects, &cause)?;
            require!(
                looks_same,
                Secrecy,
                "{}, the view of {} shows a secret that no event reveals",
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
