//! The laws of actions, masks and observations.

use std::rc::Rc;

use super::checker::Checker;
use super::invariant::Invariant;
use super::violation::{Checked, require, who};
use crate::learn::Encode;
use crate::search::key_of;
use crate::testing::lawful::Lawful;
use crate::testing::step::Step;
use crate::{Discard, Seat, Seed, Show, Viewer};

/// Trying every action is slow, so it is done at the start and after one step in so many.
const STEPS_APART: u64 = 32;

impl<G: Lawful + Encode> Checker<G> {
    /// Holds the game to [`Law::Encoding`](super::Law::Encoding) too.
    #[must_use]
    pub fn encoding(self) -> Self {
        self.with(Invariant {
            at_start: Rc::new(check_state::<G>),
            after_step: Rc::new(check_step::<G>),
        })
    }
}

fn check_step<G: Lawful + Encode>(step: &Step<G>) -> Checked {
    if step.command() != G::RESIGN {
        check_imitation(step)?;
    }
    if key_of(step.after()).is_multiple_of(STEPS_APART) || step.after().status().is_over() {
        check_state::<G>(&step.config, step.after())?;
    }
    Ok(())
}

/// The actions of a command are allowed in turn, and do what it does or something of its kind.
fn check_imitation<G: Lawful + Encode>(step: &Step<G>) -> Checked {
    let (seat, wanted) = (step.seat(), step.command());
    let name = || wanted.show(G::rules_of(&step.config)).to_string();
    let actions = G::actions(&step.before().view(seat.into()), wanted);
    require!(
        !actions.is_empty(),
        Encoding,
        "no action makes `{}`: give it one in `Encode::nearest_actions`, or for a house rule in `StatefulRule::actions`",
        name()
    );

    let (mut game, mut chance) = (step.before().clone(), step.script());
    for &action in &actions {
        let command = G::command(&game.view(seat.into()), action);
        let command = command.filter(|command| G::kind(command) == G::kind(&wanted));
        if command.is_some() && actions.len() == 1 || game.status().is_over() {
            return Ok(());
        }
        let mut send = |command| game.apply(seat, command, &mut chance, &mut Discard);
        require!(
            command.is_some_and(|command| send(command).is_ok()),
            Encoding,
            "action {action}, which is given for `{}`, is no allowed move of that kind",
            name()
        );
    }
    require!(
        game == *step.after(),
        Encoding,
        "the actions for `{}` end in another game than it does",
        name()
    );
    Ok(())
}

fn check_state<G: Lawful + Encode>(config: &G::Config, game: &G) -> Checked {
    let mut chance = Seed::from(key_of(game)).chance();
    let opening = G::start(config, &mut chance, &mut Discard);
    let first = Encoded::of(&opening, Viewer::Spectator);
    for viewer in Viewer::all(game.seat_count()) {
        let (real, who) = (Encoded::of(game, viewer), who(viewer));
        require!(
            (real.mask.len(), real.values.len()) == (first.mask.len(), first.values.len()),
            Encoding,
            "the sizes for {who} are not those of the same rules at the start"
        );
        let wild = (real.values.iter()).position(|value| !(-1.0..=1.0).contains(value));
        require!(
            wild.is_none(),
            Encoding,
            "value {} of the observation of {who} is not from -1 to 1",
            wild.unwrap_or_default()
        );
        let actor = viewer.seat().filter(|&seat| game.may_act(seat));
        require!(
            real.mask.contains(&true) == actor.is_some(),
            Encoding,
            "the mask of {who} must allow an action just when it may act"
        );
        check_actions(game, viewer, &real.mask)?;
        if let Ok(world) = G::sample_world(&game.view(viewer), &mut chance) {
            require!(
                Encoded::of(&world, viewer) == real,
                Encoding,
                "the observation or the mask of {who} depends on a secret"
            );
        }
    }
    Ok(())
}

fn check_actions<G: Encode>(game: &G, viewer: Viewer, mask: &[bool]) -> Checked {
    let (view, who) = (game.view(viewer), who(viewer));
    let mut chance = Seed::from(0).chance();
    for action in (0..=mask.len()).chain([usize::MAX]) {
        let command = G::command(&view, action);
        require!(
            command.is_some() == (mask.get(action) == Some(&true)),
            Encoding,
            "the mask of {who} and `command` disagree on action {action}"
        );
        if let Some(command) = command {
            let seat = viewer.seat().unwrap_or(Seat::FIRST);
            let sent = game.clone().apply(seat, command, &mut chance, &mut Discard);
            require!(
                sent.is_ok(),
                Encoding,
                "action {action} is allowed to {who}, but {command:?} is refused"
            );
        }
    }
    Ok(())
}

#[derive(PartialEq)]
struct Encoded {
    mask: Vec<bool>,
    values: Vec<f32>,
}

impl Encoded {
    /// The buffers start full of rubbish, so a place that is not written shows.
    fn of<G: Encode>(game: &G, viewer: Viewer) -> Self {
        let view = game.view(viewer);
        let mut mask = vec![true; G::action_count(&view)];
        let mut values = vec![f32::NAN; G::observation_len(&view)];
        G::write_mask(&view, &mut mask);
        G::write_observation(&view, &mut values);
        Self { mask, values }
    }
}
