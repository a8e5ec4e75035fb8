//! All that a [`House`] has just as its base game does.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{House, HouseRule};
use crate::text::{Lines, Words};
use crate::{Chance, Notation, ParseError, SampleError, SampleWorld};

// Deriving these four would ask them of the rule too.
impl<R: HouseRule> Clone for House<R> {
    fn clone(&self) -> Self {
        Self::new(self.base.clone())
    }
}

impl<R: HouseRule> PartialEq for House<R> {
    fn eq(&self, other: &Self) -> bool {
        self.base == other.base
    }
}

impl<R: HouseRule> Eq for House<R> {}

impl<R: HouseRule> Hash for House<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.base.hash(state);
    }
}

impl<R: HouseRule> fmt::Debug for House<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple(R::NAME).field(&self.base).finish()
    }
}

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

#[cfg(feature = "proptest")]
mod lawful {
    use proptest::strategy::BoxedStrategy;

    use crate::Bot;
    use crate::house::{House, HouseBot, HouseRule};
    use crate::laws::Lawful;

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
    }
}
