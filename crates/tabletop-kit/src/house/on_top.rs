//! What both kinds of house rule have in common: each is a game on top of another. The base game's
//! commands, choices and masks are passed through the rule here, once for both.

use std::ops::ControlFlow;

use super::error::HouseError;
use crate::{Chance, Choice, Choose, Discard, Game, GameView, Seat, Seed};
#[cfg(feature = "json")]
use crate::{Hosted, Notation};

pub(super) type BaseView<'a, G> = <<G as OnTop>::Base as Game>::View<'a>;
pub(super) type BaseCommand<G> = <<G as OnTop>::Base as Game>::Command;
pub(super) type BaseEvent<G> = <<G as OnTop>::Base as Game>::Event;

/// A game on top of another: a [`House`](super::House) or a `Variant`. Only the kit implements it.
pub trait OnTop: Game {
    /// The game underneath.
    type Base: Game;

    /// The rule's name.
    const NAME: &'static str;
    /// Whether the rule keeps something that only one seat may know.
    const HAS_SECRETS: bool = false;

    /// The base game's part of a view.
    fn base_view<'v, 'a>(view: &'v Self::View<'a>) -> &'v BaseView<'a, Self>;

    /// One of the base game's commands, as this game's.
    fn from_base(command: BaseCommand<Self>) -> Self::Command;

    /// The base game's command, unless this is one of the rule's own.
    fn base_command(command: Self::Command) -> Option<BaseCommand<Self>>;

    /// The base game's event, unless this is one of the rule's own.
    fn base_event(event: &Self::Event) -> Option<&BaseEvent<Self>>;

    /// Why the rule forbids the viewer one of the base game's commands, if it does.
    fn forbids(view: &Self::View<'_>, command: BaseCommand<Self>) -> Option<&'static str>;

    /// The rule's own commands that the viewer may send.
    fn own_commands(_view: &Self::View<'_>) -> Vec<Self::Command> {
        Vec::new()
    }

    /// The command that a bot should send in place of its own choice, if any.
    fn suggestion(_view: &Self::View<'_>, _chance: &mut dyn Chance) -> Option<Self::Command> {
        None
    }

    /// What the rule tells players: a few sentences, and each line that can be typed with its meaning.
    fn help() -> (&'static str, &'static [(&'static str, &'static str)]) {
        ("", &[])
    }

    /// The rule's state in words.
    fn describe(_view: &Self::View<'_>) -> Option<String> {
        None
    }
}

/// A game on top of one that can be hosted, with that game's rules and so its names.
#[cfg(feature = "json")]
pub(super) trait OnHosted:
    OnTop<Base: Hosted> + Notation<Rules = <Self::Base as Notation>::Rules>
{
}

#[cfg(feature = "json")]
impl<G: OnTop<Base: Hosted> + Notation<Rules = <G::Base as Notation>::Rules>> OnHosted for G {}

/// Why the viewer may not send one of the base game's commands, whatever that game would say.
pub(super) fn objection<G: OnTop>(
    view: &G::View<'_>,
    command: BaseCommand<G>,
) -> Option<&'static str> {
    if view.status().is_over() {
        Some("the game is over")
    } else if command == G::Base::RESIGN {
        None
    } else {
        G::forbids(view, command)
    }
}

/// The error for a command that the rule objects to. "It is not your turn" is a better answer than
/// the rule's, where both apply.
pub(super) fn refusal<B: Game>(
    base: &B,
    seat: Seat,
    command: B::Command,
    reason: &'static str,
) -> HouseError<B::Error> {
    let (mut copy, mut spare) = (base.clone(), Seed::from(0).chance());
    match copy.apply(seat, command, &mut spare, &mut Discard) {
        Ok(()) => HouseError::Forbidden(reason.into()),
        Err(error) => HouseError::Base(error),
    }
}

/// Shows `visit` the base game's legal commands that the rule allows.
pub(super) fn visit_allowed<G: OnTop, B>(
    view: &G::View<'_>,
    mut visit: impl FnMut(G::Command) -> ControlFlow<B>,
) -> ControlFlow<B> {
    G::Base::visit_legal_commands(G::base_view(view), |command| {
        match objection::<G>(view, command) {
            Some(_) => ControlFlow::Continue(()),
            None => visit(G::from_base(command)),
        }
    })
}

/// [`Game::legal_commands`], for a game that implements `visit_legal_commands`.
pub(super) fn list_commands<G: Game>(view: &G::View<'_>, out: &mut Vec<G::Command>) {
    let ControlFlow::Continue(()) = G::visit_legal_commands(view, |command| {
        out.push(command);
        ControlFlow::<std::convert::Infallible>::Continue(())
    });
}

pub(super) type Place<G> = <<G as OnTop>::Base as Choose>::Place;

/// The most counts of one choice that are each put to the rule.
const MOST_COUNTS: u32 = 16;

/// The base game's choices, as far as the rule allows them.
pub(super) fn allowed_choices<G: OnTop<Base: Choose>>(
    view: &G::View<'_>,
    choices: Vec<Choice<BaseCommand<G>, Place<G>>>,
) -> Vec<Choice<G::Command, Place<G>>> {
    let is_allowed = |command| objection::<G>(view, command).is_none();
    let mut allowed = Vec::new();
    for choice in choices {
        let with_count = |count| G::Base::with_count(choice.command, count);
        let is_short = choice.amounts.len() == 1 && choice.most - choice.least < MOST_COUNTS;
        let counts = (choice.least..=choice.most).take_while(|_| is_short);
        let counts = Vec::from_iter(counts.map(|count| (count, is_allowed(with_count(count)))));
        if counts.iter().all(|&(_, is_allowed)| is_allowed) {
            allowed.extend(is_allowed(choice.command).then_some(choice));
            continue;
        }
        for run in counts.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1) {
            let mut part = choice.clone();
            (part.least, part.most) = (run[0].0, run[run.len() - 1].0);
            (part.amounts[0].most, part.command) = (part.most, with_count(part.most));
            allowed.push(part);
        }
    }
    Vec::from_iter(allowed.into_iter().map(|choice| choice.map(G::from_base)))
}

/// The command of one of the base game's actions, if the rule allows it.
#[cfg(feature = "learn")]
pub(super) fn allowed_action<G: OnTop<Base: crate::Encode>>(
    view: &G::View<'_>,
    action: usize,
) -> Option<G::Command> {
    let command = <G::Base as crate::Encode>::command(G::base_view(view), action)?;
    objection::<G>(view, command)
        .is_none()
        .then(|| G::from_base(command))
}

/// The base game's mask, without what the rule forbids.
#[cfg(feature = "learn")]
pub(super) fn write_base_mask<G: OnTop<Base: crate::Encode>>(
    view: &G::View<'_>,
    mask: &mut [bool],
) {
    <G::Base as crate::Encode>::write_mask(G::base_view(view), mask);
    for (action, is_allowed) in mask.iter_mut().enumerate() {
        *is_allowed = *is_allowed && allowed_action::<G>(view, action).is_some();
    }
}
