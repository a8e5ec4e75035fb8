//! What a variant has wherever its base game does: search, a table, learning and the checker.

use serde_json::{Value, json};

use super::game::{Variant, own_commands};
use super::parts::{HouseCommand, HouseConfig, RuleState};
use super::rule::{HouseEvent, HouseView, StatefulRule};
use crate::config::Editable;
use crate::house::bot::{HouseBot, Row, roster};
use crate::house::on_top::{self, OnTop, Place};
use crate::search::key_of;
use crate::{
    Chance, Choice, Choose, Game, GameView, Hosted, Keyed, Outcomes, Roster, SampleError,
    SampleWorld, Seat, Setting, TableError,
};

/// How many base games are sampled in search of one that [fits](StatefulRule::fits).
const MOST_SAMPLES: usize = 1000;

impl<R: StatefulRule<Base: Editable>> Editable for Variant<R> {
    type Position = <R::Base as Editable>::Position;

    fn edit(&mut self, change: impl FnOnce(&mut Self::Position)) -> Result<(), String> {
        self.base.edit(change)
    }
}

/// A rule may draw as it likes, so every run of draws is tried.
impl<R: StatefulRule> Outcomes for Variant<R> {}

/// A key has the turn's number in it, since a rule may go by that.
impl<R: StatefulRule<Base: Keyed>> Keyed for Variant<R> {
    fn key(&self) -> u64 {
        key_of((self.base.key(), self.base.turn(), &self.rule))
    }

    fn view_key(view: &Self::View<'_>) -> u64 {
        key_of((
            R::Base::view_key(&view.base),
            view.turn(),
            &view.state,
            &view.secret,
            view.ended,
        ))
    }
}

impl<R: StatefulRule<Base: SampleWorld>> SampleWorld for Variant<R> {
    fn sample_world<C: Chance + ?Sized>(
        view: &Self::View<'_>,
        mut chance: &mut C,
    ) -> Result<Self, SampleError> {
        for _ in 0..MOST_SAMPLES {
            let base = R::Base::sample_world(&view.base, chance)?;
            if R::fits(view, &base) {
                return Ok(with_guessed_secrets(view, base, &mut chance));
            }
        }
        Err(SampleError::OutOfBudget)
    }
}

fn with_guessed_secrets<R: StatefulRule>(
    view: &HouseView<'_, R>,
    base: R::Base,
    chance: &mut dyn Chance,
) -> Variant<R> {
    let secret = |seat: Seat| match view.viewer() == seat.into() {
        true => view.secret.clone(),
        false => R::guess(view, seat, chance),
    };
    let rule = RuleState {
        state: view.state.clone(),
        secrets: Seat::all(base.seat_count()).map(secret).collect(),
        ended: view.ended,
    };
    let settings = view.settings.clone();
    Variant {
        base,
        settings,
        rule,
    }
}

/// The base game's bots, by the same names.
impl<R: StatefulRule<Base: Roster>> Roster for Variant<R> {
    type Bot = HouseBot<<R::Base as Roster>::Bot>;

    const BOTS: &'static [Row<R::Base>] = roster::<R::Base>();
}

/// Each of the rule's own commands is a choice, whose kind is the rule's name.
impl<R: StatefulRule> Choose for Variant<R> {
    type Place = Place<Self>;

    fn choices(view: &Self::View<'_>) -> Vec<Choice<Self::Command, Self::Place>> {
        let mut choices = on_top::allowed_choices::<Self>(view, R::Base::choices(&view.base));
        choices.extend(own_commands(view).into_iter().map(|command| {
            let mut choice = Choice::new(R::NAME, HouseCommand::Own(command));
            choice.target = R::target(command);
            choice
        }));
        choices
    }

    fn with_count(command: Self::Command, count: u32) -> Self::Command {
        let counted = |base| HouseCommand::Base(R::Base::with_count(base, count));
        Self::base_command(command).map_or(command, counted)
    }

    fn choices_from(
        view: &Self::View<'_>,
        source: Self::Place,
    ) -> Vec<Choice<Self::Command, Self::Place>> {
        on_top::allowed_choices::<Self>(view, R::Base::choices_from(&view.base, source))
    }
}

/// The rule's settings are one more key, its name. Under that key a view has its `settings`, its
/// `state` and the viewer's `secret`. There are no schemas, since the rule's types need not have any.
impl<R: StatefulRule<Base: Hosted>> Hosted for Variant<R> {
    type Facts = <R::Base as Hosted>::Facts;

    const OPPONENT: Option<&'static str> = R::Base::OPPONENT;

    fn settings() -> Vec<Setting> {
        let own = Setting::new(
            R::NAME,
            json!(R::Settings::default()),
            "The house rule's settings",
        );
        let has_settings = size_of::<R::Settings>() > 0;
        R::Base::settings()
            .into_iter()
            .chain(has_settings.then_some(own))
            .collect()
    }

    fn read_settings(mut json: Value, known: &[Setting]) -> Result<Self::Config, TableError> {
        let own = json.get_mut("rules").and_then(Value::as_object_mut);
        let own = own.and_then(|rules| rules.remove(R::NAME));
        let mut config = HouseConfig::new(R::Base::read_settings(json, known)?);
        if let Some(own) = own {
            config.settings = crate::table::read_setting(R::NAME, &own)?;
        }
        Ok(config)
    }

    fn view_json(view: &Self::View<'_>) -> serde_json::Result<Value> {
        let mut json = R::Base::view_json(&view.base)?;
        if !json.is_object() {
            json = json!({ "base": json });
        }
        json["status"] = json!(view.status());
        json[R::NAME] =
            json!({"settings": view.settings, "state": view.state, "secret": view.secret});
        Ok(json)
    }

    fn facts(view: &Self::View<'_>) -> Self::Facts {
        R::Base::facts(&view.base)
    }

    fn reveals(event: &Self::Event) -> bool {
        match *event {
            HouseEvent::Base(event) => R::Base::reveals(&event),
            HouseEvent::Own(event, _) => !R::can_be_undone(event),
            HouseEvent::Ended(_) => true,
        }
    }

    fn explain() -> &'static dyn crate::Explain<Self> {
        &crate::house::explain::HouseExplain
    }

    #[cfg(feature = "svg")]
    fn picture(view: &Self::View<'_>) -> Option<crate::svg::Element> {
        R::Base::picture(&view.base)
    }

    #[cfg(feature = "talk")]
    fn talk() -> &'static dyn crate::talk::Talk<Self> {
        &crate::house::talk::HouseTalk
    }

    #[cfg(feature = "talk")]
    fn translations() -> &'static crate::Translations {
        R::Base::translations()
    }
}

/// The base game's actions and observation, each followed by the rule's own.
#[cfg(feature = "learn")]
impl<R: StatefulRule<Base: crate::Encode>> crate::Encode for Variant<R> {
    fn action_count(view: &Self::View<'_>) -> usize {
        R::Base::action_count(&view.base) + R::actions(view).len()
    }

    fn observation_len(view: &Self::View<'_>) -> usize {
        R::Base::observation_len(&view.base) + R::observation(view).len()
    }

    fn write_mask(view: &Self::View<'_>, mask: &mut [bool]) {
        crate::learn::clear_mask(mask, Self::action_count(view));
        let (base, own) = mask.split_at_mut(R::Base::action_count(&view.base));
        on_top::write_base_mask::<Self>(view, base);
        let legal = std::collections::HashSet::<_>::from_iter(own_commands(view));
        for (is_allowed, command) in own.iter_mut().zip(R::actions(view)) {
            *is_allowed = legal.contains(&command);
        }
    }

    fn write_observation(view: &Self::View<'_>, observation: &mut [f32]) {
        let (base, own) = observation.split_at_mut(R::Base::observation_len(&view.base));
        R::Base::write_observation(&view.base, base);
        own.copy_from_slice(&R::observation(view));
    }

    fn command(view: &Self::View<'_>, action: usize) -> Option<Self::Command> {
        let Some(own) = action.checked_sub(R::Base::action_count(&view.base)) else {
            return on_top::allowed_action::<Self>(view, action);
        };
        let command = *R::actions(view).get(own)?;
        own_commands(view)
            .contains(&command)
            .then_some(HouseCommand::Own(command))
    }

    fn nearest_actions(view: &Self::View<'_>, command: Self::Command) -> Vec<usize> {
        match command {
            HouseCommand::Base(command) => R::Base::nearest_actions(&view.base, command),
            HouseCommand::Own(command) => {
                let own = R::actions(view).into_iter().position(|it| it == command);
                Vec::from_iter(own.map(|own| R::Base::action_count(&view.base) + own))
            }
        }
    }
}

#[cfg(feature = "proptest")]
mod lawful {
    use proptest::prelude::*;

    use super::{HouseBot, HouseCommand, HouseConfig, HouseEvent, StatefulRule, Variant};
    use crate::house::on_top::OnTop;
    use crate::laws::Lawful;
    use crate::search::key_of;
    use crate::{Bot, Seat, Viewer};

    impl<R: StatefulRule<Base: Lawful>> Lawful for Variant<R> {
        const LONG_GAME: usize = R::Base::LONG_GAME;

        fn configs() -> BoxedStrategy<Self::Config> {
            let parts = (
                R::Base::configs(),
                prop::sample::select(R::settings_to_try()),
            );
            let config = |(base, settings)| HouseConfig {
                base,
                settings,
                position: None,
            };
            parts.prop_map(config).boxed()
        }

        /// The rule's own are refused unless it lists them, so only the base game's need trying.
        fn commands() -> BoxedStrategy<Self::Command> {
            R::Base::commands().prop_map(HouseCommand::Base).boxed()
        }

        fn as_config(&self) -> Result<Self::Config, String> {
            Ok(HouseConfig {
                base: self.base.as_config()?,
                settings: self.settings.clone(),
                position: Some(self.rule.clone()),
            })
        }

        fn guide() -> Option<Box<dyn Bot<Self>>> {
            Some(Box::new(HouseBot(R::Base::guide()?)))
        }

        fn slow_guide() -> Option<Box<dyn Bot<Self>>> {
            Some(Box::new(HouseBot(R::Base::slow_guide()?)))
        }

        fn expand(view: &Self::View<'_>, command: Self::Command) -> Option<Vec<Self::Command>> {
            let run = R::Base::expand(&view.base, Self::base_command(command)?)?;
            Some(run.into_iter().map(HouseCommand::Base).collect())
        }

        fn depends_on_secret(event: &Self::Event) -> bool {
            match *event {
                HouseEvent::Base(event) => R::Base::depends_on_secret(&event),
                HouseEvent::Own(event, _) => R::reveals(event),
                HouseEvent::Ended(_) => true,
            }
        }

        fn depends_on_secret_here(&self, event: &Self::Event) -> bool {
            matches!(event, HouseEvent::Base(event) if self.base.depends_on_secret_here(event))
        }

        fn depends_on_sight(event: &Self::Event) -> bool {
            matches!(event, HouseEvent::Base(event) if R::Base::depends_on_sight(event))
        }

        fn twin(&self, viewer: Viewer, chance: &mut dyn crate::Chance) -> Option<Self> {
            let base = self.base.twin(viewer, chance)?;
            Some(Self {
                base,
                ..self.clone()
            })
        }

        fn event_kind(event: &Self::Event) -> u64 {
            match event {
                HouseEvent::Base(event) => R::Base::event_kind(event),
                HouseEvent::Own(event, _) => key_of((R::NAME, std::mem::discriminant(event))),
                HouseEvent::Ended(_) => key_of(R::NAME),
            }
        }

        fn secret(&self, viewer: Viewer) -> Option<u64> {
            let secrets = Seat::all(self.rule.secrets.len()).zip(&self.rule.secrets);
            let hidden = Vec::from_iter(secrets.filter(|&(seat, _)| viewer != seat.into()));
            Some(key_of((hidden, self.base.secret(viewer))))
        }
    }
}
