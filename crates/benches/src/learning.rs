//! What a learner pays for a step: a mask, an observation and an action.

use animal_trail_core::AnimalTrail;
use battleship_core::classic::Classic as Battleship;
use battleship_core::shared_sea::SharedSea;
use risk_core::classic::Classic;
use risk_core::missions::Missions;
use tabletop_kit::learn::{Environment, Episode};
use tabletop_kit::{Chance, Seed};

use crate::bare::ROUND;
use crate::rule_sets::RuleSet;
use crate::{Job, Work, each};

/// The actions that are chosen beforehand, so that choosing is not measured.
const STEPS: usize = 20_000;

pub(crate) fn work() -> Vec<Work> {
    vec![
        row::<Battleship>(),
        row::<SharedSea>(),
        row::<AnimalTrail>(),
        row::<Classic>(),
        row::<Missions>(),
    ]
}

fn row<G: RuleSet>() -> Work {
    Work::new(format!("{}, a step", G::NAME), ROUND, steps::<G>)
}

fn steps<G: RuleSet>() -> Job {
    let (mut rig, mut chance) = (Rig::<G>::new(), Seed::from(1).chance());
    let mut at_random = |mask: &[bool]| {
        let allowed = Vec::from_iter((0..mask.len()).filter(|&action| mask[action]));
        allowed[chance.below(allowed.len() as u32) as usize]
    };
    let actions = Vec::from_iter((0..STEPS).map(|_| rig.step(&mut at_random)));
    let mut taken = 0;
    each(move |_| {
        if taken % STEPS == 0 {
            rig = Rig::new();
        }
        rig.step(|_| actions[taken % STEPS]);
        taken += 1;
    })
}

/// One game at a time, with its buffers.
struct Rig<G: RuleSet> {
    games: Environment<G>,
    observation: Vec<f32>,
    mask: Vec<bool>,
    rewards: Vec<f32>,
}

impl<G: RuleSet> Rig<G> {
    fn new() -> Self {
        let games = Environment::<G>::builder(G::config(), 1).build();
        let games = games.expect("the settings are the usual ones");
        Self {
            observation: vec![0.0; games.observation_len()],
            mask: vec![false; games.action_count()],
            rewards: vec![0.0; games.seat_count()],
            games,
        }
    }

    /// Takes the action that the policy picks from the mask, and returns it.
    fn step(&mut self, policy: impl FnOnce(&[bool]) -> usize) -> usize {
        let observed = self.games.observe(&mut self.observation, &mut self.mask);
        observed.expect("the buffers fit");
        let (action, episodes) = (policy(&self.mask), &mut [Episode::Running]);
        let stepped = self.games.step(&[action], &mut self.rewards, episodes);
        stepped.expect("the action is allowed");
        action
    }
}
