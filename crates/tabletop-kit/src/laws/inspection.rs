//! Going along one game, with stops to check the laws.

use std::collections::HashMap;
use std::sync::Arc;

use super::coverage::Tally;
use super::invariant::Invariant;
use super::rival::{MakeRival, Rival};
use super::secrets::World;
use super::violation::{Breach, Verdict};
use super::{Law, Lawful, records};
use crate::listing::Listing;
use crate::strategies::{Effect, Step};
use crate::walk::{Line, Sent, Walk, catching};
use crate::{Chance, Seat, Seed, SeededChance, Show};

/// Every game has a stop at so many of its first states, and at ever fewer of the later ones.
const EARLY_STOPS: u32 = 4;

/// What is checked of a game, beside the laws, and the arbitrary commands to try.
pub(super) struct Inspector<'a, G: Lawful> {
    pub(super) invariants: &'a [Invariant<G>],
    pub(super) rivals: &'a [MakeRival<G>],
    pub(super) junk: &'a [Sent<G>],
}

/// A broken law, and a line that ends with the move at fault or at the state at fault.
pub(super) struct Finding<G: Lawful> {
    pub(super) breach: Breach,
    pub(super) line: Line<G>,
    pub(super) focus: Focus,
}

/// What it takes to see a fault again at the end of a shorter line.
#[derive(Clone, Copy, Default)]
pub(super) struct Focus {
    /// Decides all that is tried at a stop.
    luck: u32,
    /// Whether the last move had to be accepted, listed or not.
    pub(super) insists: bool,
}

impl<G: Lawful> Inspector<'_, G> {
    pub(super) fn walk(&self, walk: &Walk<G>, tally: &mut Tally) -> Result<(), Box<Finding<G>>> {
        if let Some(lead_in) = &walk.lead_in {
            self.line(lead_in, None, tally)?;
        }
        let finished = self.line(&walk.line, None, tally)?;
        if let Some(fault) = &walk.fault {
            return Err(Box::new(Finding {
                breach: Breach(Law::Refusal, fault.clone()),
                line: walk.line.clone(),
                focus: Focus::default(),
            }));
        }
        tally.coverage.games += 1;
        tally.coverage.set_up += u64::from(walk.lead_in.is_some());
        tally.coverage.finished += u64::from(finished);
        Ok(())
    }

    /// Checks a line, and tells whether it ends its game. With a focus it stops only at the end.
    pub(super) fn line(
        &self,
        line: &Line<G>,
        focus: Option<Focus>,
        tally: &mut Tally,
    ) -> Result<bool, Box<Finding<G>>> {
        let mut trail = Trail {
            played: line.prefix(0),
            trying: None,
            focus: focus.unwrap_or_default(),
        };
        let verdict = catching(|| {
            let probe = Probe::start(self, &mut trail, tally)?;
            match focus {
                Some(_) => probe.revisit(&line.moves),
                None => probe.explore(&line.moves),
            }
        });
        let verdict = verdict.unwrap_or_else(|message| {
            let rules = G::rules_of(&line.config);
            let culprit = catching(|| trail.trying.map(|sent| name::<G>(rules, sent)));
            let culprit = culprit.ok().flatten().unwrap_or("the game".to_owned());
            let reason = format!("{culprit} panicked: {message}");
            Err(Breach(Law::Refusal, reason))
        });
        verdict.map_err(|breach| {
            trail.played.moves.extend(trail.trying);
            Box::new(Finding {
                breach,
                line: trail.played,
                focus: trail.focus,
            })
        })
    }
}

fn name<G: Lawful>(rules: &G::Rules, (seat, command): Sent<G>) -> String {
    format!("`{}` from seat {seat}", command.show(rules))
}

/// Where a probe has got to. It outlasts a panic.
pub(super) struct Trail<G: Lawful> {
    pub(super) played: Line<G>,
    /// The command in hand, which is to blame for whatever goes wrong.
    pub(super) trying: Option<Sent<G>>,
    pub(super) focus: Focus,
}

/// A command sent to a copy of the game, with the dice that the game has next.
pub(super) struct Trial<G: Lawful> {
    pub(super) step: Step<G>,
    pub(super) result: Result<(), G::Error>,
    dice: SeededChance,
}

/// One game under inspection. Each law's checks are its methods, in that law's file.
pub(super) struct Probe<'a, G: Lawful> {
    pub(super) inspector: &'a Inspector<'a, G>,
    pub(super) trail: &'a mut Trail<G>,
    pub(super) tally: &'a mut Tally,
    pub(super) config: Arc<G::Config>,
    pub(super) game: Arc<G>,
    pub(super) dice: SeededChance,
    pub(super) rivals: Vec<Box<dyn Rival<G>>>,
    /// During a stop, the commands of each seat that has any.
    pub(super) listings: Vec<(Seat, Listing<G::Command>)>,
}

impl<'a, G: Lawful> Probe<'a, G> {
    fn start(
        inspector: &'a Inspector<'a, G>,
        trail: &'a mut Trail<G>,
        tally: &'a mut Tally,
    ) -> Verdict<Self> {
        let config = Arc::new(trail.played.config.clone());
        records::config_survives_text::<G>(&config)?;
        let mut dice = Seed::from(trail.played.seed).chance();
        let opening = Effect::<G>::of_starting(&config, &mut dice);
        let rivals =
            catching(|| Vec::from_iter(inspector.rivals.iter().map(|it| it(&opening.game))));
        let rivals = rivals.map_err(|message| {
            let reason = format!("the other implementation panics at the start: {message}");
            Breach(Law::Agreement, reason)
        })?;
        let probe = Self {
            inspector,
            trail,
            tally,
            config,
            game: Arc::clone(&opening.game),
            dice,
            rivals,
            listings: Vec::new(),
        };
        probe.check_status(&opening.game)?;
        probe.check_opening(&opening)?;
        let mut invariants = inspector.invariants.iter();
        invariants.try_for_each(|it| it.check_start(&probe.config, &opening.game))?;
        Ok(probe)
    }

    /// Plays a generated game. Rare moves are where faults hide, so it stops on each side of the
    /// first move of each kind, and ever less often as that kind comes again.
    fn explore(mut self, moves: &[Sent<G>]) -> Verdict<bool> {
        let mut chance = Seed::from(self.trail.played.seed).game(2).chance();
        let mut counts = HashMap::<u64, u32>::new();
        let mut follows_a_first = false;
        for (index, &sent) in moves.iter().enumerate() {
            self.trail.focus.luck = chance.below(u32::MAX);
            let trial = self.trial(sent);
            let count = counts.entry(trial.step.kind()).or_default();
            *count += 1;
            let is_early = chance.below(index as u32 + 1) < EARLY_STOPS;
            let stops = is_early || follows_a_first || chance.below(*count) == 0;
            follows_a_first = *count == 1;
            self.play(trial, true, stops.then_some(&moves[index..]))?;
            self.tally.coverage.commands += 1;
        }
        let finished = self.game.status().is_over();
        for _ in 0..self.game.seat_count() {
            if let Some(seat) = self.game.status().seat() {
                self.trail.focus.luck = chance.below(u32::MAX);
                let trial = self.trial((seat, G::RESIGN));
                self.play(trial, true, Some(&[]))?;
            }
        }
        let worlds = self.check_state()?;
        self.try_other_commands(&worlds, &[])?;
        records::record_replays(&self.trail.played.engine())?;
        Ok(finished)
    }

    /// Plays a shortened line, whose last move may be an illegal one that was only tried.
    fn revisit(mut self, moves: &[Sent<G>]) -> Verdict<bool> {
        let insists = self.trail.focus.insists;
        for (index, &sent) in moves.iter().enumerate() {
            let (trial, is_last) = (self.trial(sent), index + 1 == moves.len());
            if !self.play(trial, insists && is_last, is_last.then_some(&[]))? {
                return Ok(false);
            }
        }
        self.check_state()?;
        records::record_replays(&self.trail.played.engine())?;
        Ok(self.game.status().is_over())
    }

    /// Checks a move, and makes it if it is accepted. A stop before it is told the moves to come.
    fn play(&mut self, trial: Trial<G>, insists: bool, stop: Option<&[Sent<G>]>) -> Verdict<bool> {
        let worlds = match stop {
            Some(_) => self.check_state()?,
            None => Vec::new(),
        };
        let rivals = self.check_trial(&trial, insists)?;
        if let Some(to_come) = stop {
            self.check_secrets(&trial, &worlds)?;
            self.try_other_commands(&worlds, to_come)?;
        }
        self.listings.clear();
        if trial.result.is_ok() {
            let sent = (trial.step.seat(), trial.step.command());
            self.trail.played.moves.push(sent);
            (self.game, self.dice, self.rivals) = (trial.step.effect.game, trial.dice, rivals);
        }
        Ok(trial.result.is_ok())
    }

    /// Checks all that takes no command, and gives the worlds that it sampled.
    fn check_state(&mut self) -> Verdict<Vec<World<G>>> {
        self.check_listings()?;
        let position = records::position_restarts(&*self.game, Law::Replay)?.0;
        // Reading a map back costs as much as the rest of a stop.
        if self.trail.focus.luck.is_multiple_of(4) || self.game.status().is_over() {
            records::config_survives_text::<G>(&position)?;
        }
        self.sample_worlds(&position)
    }

    fn try_other_commands(&mut self, worlds: &[World<G>], to_come: &[Sent<G>]) -> Verdict {
        for sent @ (seat, command) in self.commands_to_try() {
            let is_in_play = || self.game.may_act(seat) || to_come.iter().any(|it| it.0 == seat);
            let insists = command == G::RESIGN && is_in_play();
            let trial = self.trial(sent);
            self.check_trial(&trial, insists)?;
            self.check_secrets(&trial, worlds)?;
        }
        Ok(())
    }

    pub(super) fn trial(&mut self, sent: Sent<G>) -> Trial<G> {
        let earlier = self.trail.trying.replace(sent);
        let trial = self.trial_in(&self.game, sent);
        self.trail.trying = earlier;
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
        check: impl FnOnce(&mut Self) -> Verdict<T>,
    ) -> Verdict<T> {
        self.trail.trying = Some((step.seat(), step.command()));
        let passed = check(self).map_err(|breach| self.put_down_to_luck(step, breach))?;
        self.trail.trying = None;
        Ok(passed)
    }

    /// A stream for one purpose at this stop, whatever the other checks draw.
    pub(super) fn luck(&self, purpose: Purpose) -> SeededChance {
        let number = match purpose {
            Purpose::Viewers => 1,
            Purpose::Strays => 2,
            Purpose::Twins => 3,
            Purpose::World(seat) => 4 + u64::from(seat.map_or(0, Seat::number)),
        };
        let seed = Seed::from(u64::from(self.trail.focus.luck));
        seed.game(number).chance()
    }

    pub(super) fn rules(&self) -> &G::Rules {
        G::rules_of(&self.config)
    }

    pub(super) fn show(&self, item: &impl Show<G::Rules>) -> String {
        item.show(self.rules()).to_string()
    }

    /// The command of a step and its sender, for a reason.
    pub(super) fn name(&self, step: &Step<G>) -> String {
        name::<G>(self.rules(), (step.seat(), step.command()))
    }
}

pub(super) enum Purpose {
    Viewers,
    Strays,
    Twins,
    /// A world for this seat, or for a spectator.
    World(Option<Seat>),
}
