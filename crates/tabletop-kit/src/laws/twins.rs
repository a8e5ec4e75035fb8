//! The part of law 6 that holds events and views to the same secrets.
//!
//! A secret is made by a draw or by a seat's choice. So a move is made twice, with just one draw or
//! just the command changed. If a viewer's views are then alike although the games differ, what
//! changed is kept from it, and its events must be alike too. None of this trusts `audience` or
//! `depends_on_secret`.

use super::inspection::{Probe, Purpose};
use super::violation::{Breach, Verdict, require, who};
use super::{Law, Lawful};
use crate::strategies::{Draw, Effect, Step};
use crate::{Chance, Game, Script, SeededChance, Viewer, chance};

/// How many of an opening's draws are changed, each in a twin of its own, and how many of a move's.
const OPENING_TWINS: usize = 32;
const MOVE_TWINS: usize = 2;

/// Words the occasion of a fault.
pub(super) type Cause<'a> = &'a dyn Fn() -> String;

pub(super) fn seen<G: Game>(events: &[G::Event], viewer: Viewer) -> Vec<G::Event> {
    let is_seen = |event: &G::Event| G::audience(event).includes(viewer);
    events.iter().copied().filter(is_seen).collect()
}

impl<G: Lawful> Probe<'_, G> {
    pub(super) fn check_opening(&self, opening: &Effect<G>) -> Verdict {
        let chance = &mut self.dice.clone();
        for mut script in changed_draws(&opening.draws, OPENING_TWINS, chance) {
            let twin = Effect::<G>::of_starting(&self.config, &mut script);
            self.compare([opening, &twin], None, &|| "at the start".to_owned())?;
        }
        Ok(())
    }

    pub(super) fn check_twins(&self, step: &Step<G>) -> Verdict {
        let chance = &mut self.luck(Purpose::Twins);
        let (seat, cause) = (step.seat(), &|| format!("after {}", self.name(step)));
        for mut script in changed_draws(step.draws(), MOVE_TWINS, chance) {
            let sent = (seat, step.command());
            if let (twin, Ok(())) = Step::take(&self.config, &self.game, sent, &mut script) {
                self.compare([&step.effect, &twin.effect], None, cause)?;
            }
        }
        if let Some((_, listing)) = self.listings.iter().find(|it| it.0 == seat)
            && let Some(&other) = chance::pick(&listing.commands, chance)
            // If the other command panics, that is found when it is tried in its own right.
            && let Ok(twin) = crate::walk::catching(|| self.trial_in(&self.game, (seat, other)))
            && twin.result.is_ok()
        {
            self.compare([&step.effect, &twin.step.effect], Some(seat.into()), cause)?;
        }
        Ok(())
    }

    /// Compares a move with its twin, for every viewer but the one who `chose` what differs.
    fn compare(&self, twins: [&Effect<G>; 2], chose: Option<Viewer>, cause: Cause<'_>) -> Verdict {
        let [real, twin] = twins;
        // With other bounds, the later draws have other meanings, so more than one thing changed.
        let bounds = |effect: &Effect<G>| Vec::from_iter(effect.draws.iter().map(|it| it.below));
        if real.game == twin.game || real.events == twin.events || bounds(real) != bounds(twin) {
            return Ok(());
        }
        for viewer in Viewer::all(real.game.seat_count()).filter(|&it| Some(it) != chose) {
            if real.game.view(viewer) == twin.game.view(viewer) {
                self.check_same_events(viewer, twins, cause)?;
                continue;
            }
            require!(
                seen::<G>(&real.events, viewer) != seen::<G>(&twin.events, viewer),
                Secrecy,
                "{}, the view of {} shows whether {}, though it is told neither",
                cause(),
                who(viewer),
                self.first_difference(&real.events, &twin.events, "or")
            );
        }
        Ok(())
    }

    /// Requires that two effects, which only a secret sets apart, give `viewer` the same events.
    pub(super) fn check_same_events(
        &self,
        viewer: Viewer,
        effects: [&Effect<G>; 2],
        cause: Cause<'_>,
    ) -> Verdict {
        let [real, other] = effects.map(|effect| seen::<G>(&effect.events, viewer));
        if real == other {
            return Ok(());
        }
        let reason = format!(
            "an event leaks: {}, {} sees one of {}, by a secret that is not yet its to know",
            cause(),
            who(viewer),
            self.first_difference(&real, &other, "and")
        );
        Err(Breach(Law::Secrecy, reason))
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
