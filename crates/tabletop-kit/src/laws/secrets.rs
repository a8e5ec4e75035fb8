//! Laws 5 and 6.

use super::commands::{Trial, listed};
use super::inspection::{Probe, Sent};
use super::violation::{Breach, Verdict, require};
use super::{Law, Lawful, records};
use crate::{SampleError, Viewer, chance};

/// How many commands the two worlds are followed for.
const STEPS: usize = 6;

impl<G: Lawful> Probe<'_, G> {
    pub(super) fn check_world(&mut self, real: &G, viewer: Viewer, strays: &[Sent<G>]) -> Verdict {
        let view = real.view(viewer);
        let world = match G::sample_world(&view, &mut self.chance) {
            Ok(world) => world,
            Err(SampleError::OutOfBudget) => return Ok(()),
            Err(error) => return Err(Breach(Law::Sampling, format!("for {viewer:?}, {error}"))),
        };
        require!(
            same_view(real, &world, viewer),
            Sampling,
            "{viewer:?} can tell a sampled world"
        );
        records::position_restarts(&world, Law::Sampling)?;
        self.coverage.worlds += 1;

        if let Some(seat) = viewer.seat() {
            for &(_, command) in strays {
                self.step_both(real, &world, viewer, (seat, command))?;
            }
        }
        let mut worlds = (real.clone(), world);
        for _ in 0..STEPS {
            let (real, world) = &worlds;
            let same = listed(real, viewer) == listed(world, viewer);
            require!(
                same,
                Secrecy,
                "the legal commands of {viewer:?} depend on a secret"
            );
            let Some(seat) = real.status().seat() else {
                break;
            };
            let Some(&command) = chance::pick(&listed(real, seat), &mut self.chance) else {
                break;
            };
            match self.step_both(real, world, viewer, (seat, command))? {
                Some(next) => worlds = next,
                None => break,
            }
        }
        Ok(())
    }

    /// Sends a command to both worlds with the same luck. Gives what they become, if `viewer` must
    /// still be unable to tell them apart.
    fn step_both(
        &mut self,
        real: &G,
        world: &G,
        viewer: Viewer,
        (seat, command): Sent<G>,
    ) -> Verdict<Option<(G, G)>> {
        self.trying = Some((seat, command));
        let mut trials = [real, world].map(|game| Trial::new(game, &self.chance));
        let [in_real, in_world] = trials.each_mut().map(|trial| trial.apply(seat, command));
        self.trying = None;
        let sent = format_args!("{command:?} from seat {seat}");
        if in_real != in_world {
            // Another seat's command may rest on secrets of its own, which the viewer never sees.
            let is_other = viewer.seat() != Some(seat);
            require!(
                is_other,
                Secrecy,
                "{sent} gives {in_real:?} or {in_world:?}, by a secret"
            );
            return Ok(None);
        }

        let seen = trials.each_ref().map(|trial| {
            let visible = trial
                .events
                .iter()
                .filter(|event| G::audience(event).includes(viewer));
            visible.copied().collect::<Vec<_>>()
        });
        let reveal = seen
            .iter()
            .filter_map(|events| events.iter().position(G::depends_on_secret));
        let reveal = reveal.min();
        let [one, other] = seen
            .each_ref()
            .map(|events| events.iter().take(reveal.unwrap_or(usize::MAX)));
        // A bulk form stops at a win, so what it reports before the end may depend on the end.
        let is_cut_short = reveal.is_some() && !listed(real, seat).contains(&command);
        let same = one.eq(other) || (is_cut_short && command != G::RESIGN);
        require!(
            same,
            Secrecy,
            "after {sent}, {viewer:?} sees one of {seen:?}, by a secret"
        );
        if reveal.is_some() {
            return Ok(None);
        }
        let [real, world] = trials.map(|trial| trial.game);
        require!(
            same_view(&real, &world, viewer),
            Secrecy,
            "after {sent}, {viewer:?} sees a secret"
        );
        Ok(Some((real, world)))
    }
}

fn same_view<G: Lawful>(one: &G, other: &G, viewer: Viewer) -> bool {
    one.view(viewer) == other.view(viewer)
}
