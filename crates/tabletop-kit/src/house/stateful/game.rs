//! The game that a rule with state makes of its base game.

use std::ops::ControlFlow;

use super::parts::{HouseCommand, HouseConfig, RuleState};
use super::rule::{HouseEvent, HouseView, Play, Refusal, StatefulRule};
use crate::house::HouseError;
use crate::house::on_top::{self, BaseCommand, BaseEvent, BaseView, OnTop};
use crate::search::key_of;
use crate::{Audience, Chance, Game, GameView, Seat, Status, Viewer};

/// The game that a [`StatefulRule`] makes of its base game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant<R: StatefulRule> {
    pub(super) base: R::Base,
    pub(super) settings: R::Settings,
    pub(super) rule: RuleState<R>,
}

impl<R: StatefulRule> Variant<R> {
    /// The base game.
    pub fn base(&self) -> &R::Base {
        &self.base
    }

    /// The rule's public state.
    pub fn state(&self) -> &R {
        &self.rule.state
    }

    /// Lets the rule `act` for a seat, and then react to the base game's events.
    fn play(
        &mut self,
        seat: Seat,
        chance: &mut dyn Chance,
        act: impl FnOnce(&mut Play<'_, R>) -> Result<(), Refusal<R>>,
    ) -> Result<Vec<HouseEvent<R>>, Refusal<R>> {
        let mut play = Play {
            seat,
            settings: &self.settings,
            state: &mut self.rule.state,
            secrets: &mut self.rule.secrets,
            chance,
            base: &mut self.base,
            ended: &mut self.rule.ended,
            events: Vec::new(),
        };
        act(&mut play)?;
        // A reaction may add events, which are answered in their turn.
        let mut answered = 0;
        while let Some(&event) = play.events.get(answered) {
            if let Some(HouseEvent::Base(event)) = Self::as_it_happened(&event) {
                R::react(&mut play, event);
            }
            answered += 1;
        }
        Ok(play.events)
    }

    fn check(&self, seat: Seat, command: HouseCommand<R>) -> Result<(), Refusal<R>> {
        let view = self.view(seat.into());
        let reason = match command {
            HouseCommand::Base(command) => match on_top::objection::<Self>(&view, command) {
                Some(reason) if self.rule.ended.is_some() => reason,
                Some(reason) => return Err(on_top::refusal(&self.base, seat, command, reason)),
                None => return Ok(()),
            },
            _ if self.status().is_over() => "the game is over",
            _ if !view.may_act => "it is not your turn",
            HouseCommand::Own(command) if own_commands(&view).contains(&command) => return Ok(()),
            HouseCommand::Own(_) => "the house rule does not allow that now",
        };
        Err(HouseError::Forbidden(reason.into()))
    }
}

pub(super) fn own_commands<R: StatefulRule>(view: &HouseView<'_, R>) -> Vec<R::Command> {
    let seat = view.viewer().seat().filter(|_| view.may_act);
    seat.map_or_else(Vec::new, |seat| R::commands(view, seat))
}

impl<R: StatefulRule> Game for Variant<R> {
    type Config = HouseConfig<R>;
    type Command = HouseCommand<R>;
    type Event = HouseEvent<R>;
    type Error = Refusal<R>;
    type View<'a> = HouseView<'a, R>;

    const RESIGN: Self::Command = HouseCommand::Base(R::Base::RESIGN);
    const ALWAYS_TWO_SEATS: bool = R::Base::ALWAYS_TWO_SEATS;

    fn start<C: Chance + ?Sized>(
        config: &Self::Config,
        mut chance: &mut C,
        events: &mut impl Extend<Self::Event>,
    ) -> Self {
        let mut opening = Vec::new();
        let base = R::Base::start(&config.base, chance, &mut opening);
        events.extend(opening.into_iter().map(HouseEvent::Base));
        let fresh = || RuleState {
            state: R::default(),
            secrets: Vec::new(),
            ended: None,
        };
        let mut rule = config.position.clone().unwrap_or_else(fresh);
        rule.secrets.resize(base.seat_count(), R::Secret::default());
        let settings = config.settings.clone();
        let mut game = Self {
            base,
            settings,
            rule,
        };
        if config.position.is_none() {
            let started = game.play(Seat::FIRST, &mut chance, |play| {
                R::start(play);
                Ok(())
            });
            events.extend(started.into_iter().flatten());
        }
        game
    }

    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Self::Command,
        mut chance: &mut C,
        events: &mut impl Extend<Self::Event>,
    ) -> Result<(), Self::Error> {
        self.check(seat, command)?;
        // On a copy, so that a rule that refuses halfway changes nothing.
        let mut next = self.clone();
        events.extend(next.play(seat, &mut chance, |play| match command {
            HouseCommand::Base(command) => R::apply(play, command),
            HouseCommand::Own(command) => R::play(play, command),
        })?);
        *self = next;
        Ok(())
    }

    fn status(&self) -> Status {
        self.rule.ended.map_or(self.base.status(), Status::Over)
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.rule.ended.is_none() && self.base.may_act(seat)
    }

    fn has_lost(&self, seat: Seat) -> bool {
        self.base.has_lost(seat)
    }

    fn are_partners(&self, a: Seat, b: Seat) -> bool {
        self.base.are_partners(a, b)
    }

    fn seat_count(&self) -> usize {
        self.base.seat_count()
    }

    fn turn(&self) -> u32 {
        self.base.turn()
    }

    fn view(&self, viewer: Viewer) -> Self::View<'_> {
        let secret = viewer
            .seat()
            .and_then(|seat| self.rule.secrets.get(seat.index()));
        HouseView {
            base: self.base.view(viewer),
            settings: self.settings.clone(),
            state: self.rule.state.clone(),
            secret: secret.cloned().unwrap_or_default(),
            ended: self.rule.ended,
            may_act: viewer.seat().is_some_and(|seat| self.may_act(seat)),
        }
    }

    fn owned_view(view: Self::View<'_>) -> Self::View<'static> {
        HouseView {
            base: R::Base::owned_view(view.base),
            settings: view.settings,
            state: view.state,
            secret: view.secret,
            ended: view.ended,
            may_act: view.may_act,
        }
    }

    fn legal_commands(view: &Self::View<'_>, out: &mut Vec<Self::Command>) {
        on_top::list_commands::<Self>(view, out);
    }

    /// The rule's own come first, so that a caller who stops after thousands has seen them.
    fn visit_legal_commands<B>(
        view: &Self::View<'_>,
        mut visit: impl FnMut(Self::Command) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        Self::own_commands(view)
            .into_iter()
            .try_for_each(&mut visit)?;
        on_top::visit_allowed::<Self, B>(view, visit)
    }

    fn audience(event: &Self::Event) -> Audience {
        match event {
            HouseEvent::Base(event) => R::Base::audience(event),
            HouseEvent::Own(_, audience) => *audience,
            HouseEvent::Ended(_) => Audience::Everyone,
        }
    }

    fn as_seen_by(event: &Self::Event, viewer: Viewer) -> Option<Self::Event> {
        match event {
            HouseEvent::Base(event) => R::Base::as_seen_by(event, viewer).map(HouseEvent::Base),
            _ => Self::audience(event).includes(viewer).then_some(*event),
        }
    }

    fn as_it_happened(event: &Self::Event) -> Option<Self::Event> {
        match event {
            HouseEvent::Base(event) => R::Base::as_it_happened(event).map(HouseEvent::Base),
            _ => Some(*event),
        }
    }

    fn kind(command: &Self::Command) -> u64 {
        match command {
            HouseCommand::Base(command) => R::Base::kind(command),
            HouseCommand::Own(command) => key_of((R::NAME, std::mem::discriminant(command))),
        }
    }

    fn unshared(config: &Self::Config) -> Self::Config {
        HouseConfig {
            base: R::Base::unshared(&config.base),
            ..config.clone()
        }
    }
}

impl<R: StatefulRule> OnTop for Variant<R> {
    type Base = R::Base;

    const NAME: &'static str = R::NAME;
    const HAS_SECRETS: bool = size_of::<R::Secret>() > 0;

    fn base_view<'v, 'a>(view: &'v Self::View<'a>) -> &'v BaseView<'a, Self> {
        &view.base
    }

    fn from_base(command: BaseCommand<Self>) -> Self::Command {
        HouseCommand::Base(command)
    }

    fn base_command(command: Self::Command) -> Option<BaseCommand<Self>> {
        match command {
            HouseCommand::Base(command) => Some(command),
            HouseCommand::Own(_) => None,
        }
    }

    fn base_event(event: &Self::Event) -> Option<&BaseEvent<Self>> {
        match event {
            HouseEvent::Base(event) => Some(event),
            _ => None,
        }
    }

    fn forbids(view: &Self::View<'_>, command: BaseCommand<Self>) -> Option<&'static str> {
        R::forbids(view, command)
    }

    fn own_commands(view: &Self::View<'_>) -> Vec<Self::Command> {
        Vec::from_iter(own_commands(view).into_iter().map(HouseCommand::Own))
    }

    fn suggestion(view: &Self::View<'_>, chance: &mut dyn Chance) -> Option<Self::Command> {
        let legal = Some(own_commands(view)).filter(|legal| !legal.is_empty())?;
        let command = R::bot(view, &legal, chance).filter(|it| legal.contains(it));
        command.map(HouseCommand::Own)
    }

    fn help() -> (&'static str, &'static [(&'static str, &'static str)]) {
        (R::ABOUT, R::FORMS)
    }

    fn describe(view: &Self::View<'_>) -> Option<String> {
        R::describe(view)
    }
}
