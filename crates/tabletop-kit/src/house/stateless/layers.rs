//! What a [`House`] has wherever its base game does.

use std::fmt;

use super::game::{House, HouseRule};
use crate::config::Editable;
use crate::house::bot::{HouseBot, Row, roster};
use crate::house::on_top::{self, Place};
#[cfg(feature = "learn")]
use crate::learn::Encode;
use crate::search::key_of;
use crate::text::{Lines, Words};
use crate::{
    Chance, Choice, Choose, Game, GameView, Keyed, Notation, Outcomes, ParseError, Roster,
    SampleError, SampleWorld,
};

/// A record has the rule's name as its rule set, so the base game does not take it for its own.
impl<R: HouseRule<Base: Notation>> Notation for House<R> {
    type Rules = <R::Base as Notation>::Rules;

    const GAME: &'static str = R::Base::GAME;
    const RULE_SET: &'static str = R::NAME;
    const RULES_VERSION: u32 = R::Base::RULES_VERSION;

    fn rules_of(config: &Self::Config) -> &Self::Rules {
        R::Base::rules_of(config)
    }

    fn upgrade(version: u32, command: Self::Command) -> Self::Command {
        R::Base::upgrade(version, command)
    }

    fn read_command(
        rules: &Self::Rules,
        words: &mut Words<'_>,
    ) -> Result<Self::Command, ParseError> {
        R::Base::read_command(rules, words)
    }

    fn write_config(config: &Self::Config, out: &mut dyn fmt::Write) -> fmt::Result {
        R::Base::write_config(config, out)
    }

    fn read_config(version: u32, lines: &mut Lines<'_>) -> Result<Self::Config, ParseError> {
        R::Base::read_config(version, lines)
    }
}

impl<R: HouseRule<Base: SampleWorld>> SampleWorld for House<R> {
    fn sample_world<C: Chance + ?Sized>(
        view: &Self::View<'_>,
        chance: &mut C,
    ) -> Result<Self, SampleError> {
        R::Base::sample_world(view, chance).map(Self::new)
    }
}

impl<R: HouseRule<Base: Editable>> Editable for House<R> {
    type Position = <R::Base as Editable>::Position;

    fn edit(&mut self, change: impl FnOnce(&mut Self::Position)) -> Result<(), String> {
        self.base.edit(change)
    }
}

/// A rule may draw as it likes, so every run of draws is tried.
impl<R: HouseRule> Outcomes for House<R> {}

/// A key has the turn's number in it, since a rule may go by that.
impl<R: HouseRule<Base: Keyed>> Keyed for House<R> {
    fn key(&self) -> u64 {
        key_of((self.base.key(), self.base.turn()))
    }

    fn view_key(view: &Self::View<'_>) -> u64 {
        key_of((R::Base::view_key(view), view.turn()))
    }
}

/// The base game's actions and observations, with what the rule forbids masked.
#[cfg(feature = "learn")]
impl<R: HouseRule<Base: Encode>> Encode for House<R> {
    fn action_count(view: &Self::View<'_>) -> usize {
        R::Base::action_count(view)
    }

    fn observation_len(view: &Self::View<'_>) -> usize {
        R::Base::observation_len(view)
    }

    fn write_mask(view: &Self::View<'_>, mask: &mut [bool]) {
        on_top::write_base_mask::<Self>(view, mask);
    }

    fn write_observation(view: &Self::View<'_>, observation: &mut [f32]) {
        R::Base::write_observation(view, observation);
    }

    fn command(view: &Self::View<'_>, action: usize) -> Option<Self::Command> {
        on_top::allowed_action::<Self>(view, action)
    }

    fn nearest_actions(view: &Self::View<'_>, command: Self::Command) -> Vec<usize> {
        R::Base::nearest_actions(view, command)
    }
}

/// The base game's bots, by the same names.
impl<R: HouseRule<Base: Roster>> Roster for House<R> {
    type Bot = HouseBot<<R::Base as Roster>::Bot>;

    const BOTS: &'static [Row<R::Base>] = roster::<R::Base>();
}

impl<R: HouseRule<Base: Choose>> Choose for House<R> {
    type Place = Place<Self>;

    fn choices(view: &Self::View<'_>) -> Vec<Choice<Self::Command, Self::Place>> {
        on_top::allowed_choices::<Self>(view, R::Base::choices(view))
    }

    fn with_count(command: Self::Command, count: u32) -> Self::Command {
        R::Base::with_count(command, count)
    }

    fn choices_from(
        view: &Self::View<'_>,
        source: Self::Place,
    ) -> Vec<Choice<Self::Command, Self::Place>> {
        on_top::allowed_choices::<Self>(view, R::Base::choices_from(view, source))
    }
}

/// It has the base game's settings and schemas, but for that of its own error.
#[cfg(feature = "json")]
impl<R: HouseRule<Base: crate::Hosted>> crate::Hosted for House<R> {
    type Facts = <R::Base as crate::Hosted>::Facts;

    const OPPONENT: Option<&'static str> = R::Base::OPPONENT;

    fn settings() -> Vec<crate::Setting> {
        R::Base::settings()
    }

    fn read_settings(
        json: serde_json::Value,
        known: &[crate::Setting],
    ) -> Result<Self::Config, crate::TableError> {
        R::Base::read_settings(json, known)
    }

    fn view_json(view: &Self::View<'_>) -> serde_json::Result<serde_json::Value> {
        R::Base::view_json(view)
    }

    fn facts(view: &Self::View<'_>) -> Self::Facts {
        R::Base::facts(view)
    }

    fn reveals(event: &Self::Event) -> bool {
        R::Base::reveals(event)
    }

    #[cfg(feature = "schema")]
    fn schema(of: crate::SchemaOf) -> Option<serde_json::Value> {
        R::Base::schema(of).filter(|_| of != crate::SchemaOf::Error)
    }

    fn explain() -> &'static dyn crate::Explain<Self> {
        &crate::house::explain::HouseExplain
    }

    #[cfg(feature = "svg")]
    fn picture(view: &Self::View<'_>) -> Option<crate::svg::Element> {
        R::Base::picture(view)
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

#[cfg(feature = "proptest")]
mod lawful {
    use proptest::strategy::BoxedStrategy;

    use crate::house::{House, HouseBot, HouseRule};
    use crate::laws::Lawful;
    use crate::{Bot, Viewer};

    impl<R: HouseRule<Base: Lawful>> Lawful for House<R> {
        const LONG_GAME: usize = R::Base::LONG_GAME;
        const RARE: &'static [fn(&[Self::Event]) -> bool] = R::Base::RARE;

        fn configs() -> BoxedStrategy<Self::Config> {
            R::Base::configs()
        }

        fn commands() -> BoxedStrategy<Self::Command> {
            R::Base::commands()
        }

        fn as_config(&self) -> Result<Self::Config, String> {
            self.base.as_config()
        }

        fn guide() -> Option<Box<dyn Bot<Self>>> {
            Some(Box::new(HouseBot(R::Base::guide()?)))
        }

        fn slow_guide() -> Option<Box<dyn Bot<Self>>> {
            Some(Box::new(HouseBot(R::Base::slow_guide()?)))
        }

        fn expand(view: &Self::View<'_>, command: Self::Command) -> Option<Vec<Self::Command>> {
            R::Base::expand(view, command)
        }

        fn depends_on_secret(event: &Self::Event) -> bool {
            R::Base::depends_on_secret(event)
        }

        fn depends_on_secret_here(&self, event: &Self::Event) -> bool {
            self.base.depends_on_secret_here(event)
        }

        fn depends_on_sight(event: &Self::Event) -> bool {
            R::Base::depends_on_sight(event)
        }

        fn twin(&self, viewer: Viewer, chance: &mut dyn crate::Chance) -> Option<Self> {
            self.base.twin(viewer, chance).map(Self::new)
        }

        fn event_kind(event: &Self::Event) -> u64 {
            R::Base::event_kind(event)
        }

        fn secret(&self, viewer: Viewer) -> Option<u64> {
            self.base.secret(viewer)
        }
    }
}
