//! Going along one game, with stops to check the laws.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::coverage::Counts;
use super::probe::{Focus, Inspector, Probe, Progress, Trial};
use super::records;
use super::secrets::World;
use super::violation::{BrokenLaw, Checked, Law};
use crate::testing::lawful::Lawful;
use crate::testing::step::{Effect, name_move};
use crate::testing::trace::{Sent, Trace, catch_panic};
use crate::testing::walk::Walk;
use crate::{Chance, Seed};

/// Every game has a stop at so many of its first states, and at ever fewer of the later ones.
const EARLY_STOPS: u32 = 4;

/// A broken law, and a trace that ends with the move at fault or at the state at fault.
pub(super) struct Finding<G: Lawful> {
    pub(super) broken: BrokenLaw,
    pub(super) trace: Trace<G>,
    pub(super) focus: Focus,
}

impl<G: Lawful> Inspector<'_, G> {
    pub(super) fn check_walk(
        &self,
        walk: &Walk<G>,
        counts: &mut Counts,
    ) -> Result<(), Box<Finding<G>>> {
        if let Some(lead_in) = &walk.lead_in {
            self.check_trace(lead_in, None, counts)?;
        }
        let finished = self.check_trace(&walk.trace, None, counts)?;
        if let Some(fault) = &walk.fault {
            return Err(Box::new(Finding {
                broken: BrokenLaw(Law::Refusal, fault.clone()),
                trace: walk.trace.clone(),
                focus: Focus::default(),
            }));
        }
        counts.coverage.games += 1;
        counts.coverage.set_up += u64::from(walk.lead_in.is_some());
        counts.coverage.finished += u64::from(finished);
        Ok(())
    }

    /// Checks a trace, and tells whether it ends its game. With a focus it stops only at the end.
    pub(super) fn check_trace(
        &self,
        trace: &Trace<G>,
        focus: Option<Focus>,
        counts: &mut Counts,
    ) -> Result<bool, Box<Finding<G>>> {
        let mut progress = Progress {
            played: trace.prefix(0),
            trying: None,
            focus: focus.unwrap_or_default(),
        };
        let checked = catch_panic(|| {
            let probe = Probe::start(self, &mut progress, counts)?;
            match focus {
                Some(_) => probe.revisit(&trace.moves),
                None => probe.explore(&trace.moves),
            }
        });
        let checked = checked.unwrap_or_else(|message| {
            let name = |sent| name_move::<G>(&trace.config, sent);
            let culprit = catch_panic(|| progress.trying.map(name));
            let culprit = culprit.ok().flatten().unwrap_or("the game".to_owned());
            let reason = format!("{culprit} panicked: {message}");
            Err(BrokenLaw(Law::Refusal, reason))
        });
        checked.map_err(|broken| {
            progress.played.moves.extend(progress.trying);
            Box::new(Finding {
                broken,
                trace: progress.played,
                focus: progress.focus,
            })
        })
    }
}

impl<'a, G: Lawful> Probe<'a, G> {
    fn start(
        inspector: &'a Inspector<'a, G>,
        progress: &'a mut Progress<G>,
        counts: &'a mut Counts,
    ) -> Checked<Self> {
        let config = Arc::new(progress.played.config.clone());
        records::config_survives_text::<G>(&config)?;
        let mut dice = Seed::from(progress.played.seed).chance();
        let opening = Effect::<G>::of_starting(&config, &mut dice);
        let implementations = catch_panic(|| {
            Vec::from_iter(inspector.implementations.iter().map(|it| it(&opening.game)))
        });
        let implementations = implementations.map_err(|message| {
            let reason = format!("the other implementation panics at the start: {message}");
            BrokenLaw(Law::Agreement, reason)
        })?;
        let probe = Self {
            inspector,
            progress,
            counts,
            config,
            game: Arc::clone(&opening.game),
            dice,
            implementations,
            listings: Vec::new(),
            checked_commands: HashSet::default(),
            checked_events: HashSet::default(),
            parsed: HashMap::default(),
        };
        probe.check_status(&opening.game)?;
        probe.check_opening(&opening)?;
        let mut invariants = inspector.invariants.iter();
        invariants.try_for_each(|it| (it.at_start)(&probe.config, &opening.game))?;
        Ok(probe)
    }

    /// Plays a generated game. Rare moves are where faults hide, so it stops on each side of the
    /// first move of each kind, and ever less often as that kind comes again.
    fn explore(mut self, moves: &[Sent<G>]) -> Checked<bool> {
        let mut chance = Seed::from(self.progress.played.seed).game(2).chance();
        let mut kinds = HashMap::<u64, u32>::new();
        let mut follows_a_first = false;
        for (index, &sent) in moves.iter().enumerate() {
            self.progress.focus.luck = chance.below(u32::MAX);
            let trial = self.trial(sent);
            let count = kinds.entry(trial.step.kind()).or_default();
            *count += 1;
            let is_early = chance.below(index as u32 + 1) < EARLY_STOPS;
            let stops = is_early || follows_a_first || chance.below(*count) == 0;
            follows_a_first = *count == 1;
            self.play(trial, true, stops.then_some(&moves[index..]))?;
            self.counts.coverage.commands += 1;
        }
        let finished = self.game.status().is_over();
        for _ in 0..self.game.seat_count() {
            if let Some(seat) = self.game.status().seat() {
                self.progress.focus.luck = chance.below(u32::MAX);
                let trial = self.trial((seat, G::RESIGN));
                self.play(trial, true, Some(&[]))?;
            }
        }
        let worlds = self.check_state()?;
        self.try_other_commands(&worlds, &[])?;
        if self.seeks(&[Law::Replay, Law::Text]) {
            records::record_replays(&self.progress.played.engine())?;
        }
        Ok(finished)
    }

    /// Plays a shortened trace, whose last move may be an illegal one that was only tried.
    fn revisit(mut self, moves: &[Sent<G>]) -> Checked<bool> {
        let must_accept = self.progress.focus.must_accept;
        for (index, &sent) in moves.iter().enumerate() {
            let (trial, is_last) = (self.trial(sent), index + 1 == moves.len());
            if !self.play(trial, must_accept && is_last, is_last.then_some(&[]))? {
                return Ok(false);
            }
        }
        self.check_state()?;
        records::record_replays(&self.progress.played.engine())?;
        Ok(self.game.status().is_over())
    }

    /// Checks a move, and makes it if it is accepted. A stop before it is told the moves to come.
    fn play(
        &mut self,
        trial: Trial<G>,
        must_accept: bool,
        stop: Option<&[Sent<G>]>,
    ) -> Checked<bool> {
        let worlds = match stop {
            Some(_) => self.check_state()?,
            None => Vec::new(),
        };
        let implementations = self.check_trial(&trial, must_accept)?;
        if let Some(to_come) = stop {
            self.check_secrets(&trial, &worlds)?;
            self.try_other_commands(&worlds, to_come)?;
        }
        self.listings.clear();
        if trial.result.is_ok() {
            let sent = (trial.step.seat(), trial.step.command());
            self.progress.played.moves.push(sent);
            (self.game, self.dice, self.implementations) =
                (trial.step.effect.game, trial.dice, implementations);
        }
        Ok(trial.result.is_ok())
    }

    /// Checks all that takes no command, and gives the worlds that it sampled.
    fn check_state(&mut self) -> Checked<Vec<World<G>>> {
        self.check_listings()?;
        if !self.seeks(&[Law::Replay, Law::Sampling, Law::Secrecy, Law::Text]) {
            return Ok(Vec::new());
        }
        let position = records::position_restarts(&*self.game, Law::Replay)?.0;
        // Reading a map back costs as much as the rest of a stop.
        let is_due = self.progress.focus.luck.is_multiple_of(4) || self.game.status().is_over();
        if is_due && self.seeks(&[Law::Replay, Law::Text]) {
            records::config_survives_text::<G>(&position)?;
        }
        self.sample_worlds(&position)
    }

    fn try_other_commands(&mut self, worlds: &[World<G>], to_come: &[Sent<G>]) -> Checked {
        if self.inspector.sought == Some(Law::Sampling) {
            return Ok(());
        }
        for sent @ (seat, command) in self.commands_to_try() {
            let is_in_play = || self.game.may_act(seat) || to_come.iter().any(|it| it.0 == seat);
            let must_accept = command == G::RESIGN && is_in_play();
            let trial = self.trial(sent);
            self.check_trial(&trial, must_accept)?;
            self.check_secrets(&trial, worlds)?;
        }
        Ok(())
    }
}
