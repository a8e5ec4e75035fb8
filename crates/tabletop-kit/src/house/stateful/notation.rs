//! A variant as text. Its config is the base game's lines, and then the rule's parts as quoted JSON.

use std::fmt::{self, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::game::Variant;
use super::parts::{HouseCommand, HouseConfig};
use super::rule::{HouseEvent, StatefulRule};
use crate::text::{Lines, ParseError, Quoted, Words};
use crate::{Message, Notation, Show, msg};

type Rules<R> = <<R as StatefulRule>::Base as Notation>::Rules;

impl<R: StatefulRule> Show<Rules<R>> for HouseCommand<R> {
    fn write(&self, rules: &Rules<R>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Base(command) => command.write(rules, f),
            Self::Own(command) => f.write_str(&R::write_command(rules, command)),
        }
    }
}

impl<R: StatefulRule> Show<Rules<R>> for HouseEvent<R> {
    fn write(&self, rules: &Rules<R>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message(rules))
    }

    fn message(&self, rules: &Rules<R>) -> Message {
        match *self {
            Self::Base(event) => event.message(rules),
            Self::Own(event, _) => R::sentence(rules, event),
            Self::Ended(outcome) => msg!("The house rule ended the game: {outcome}.", outcome),
        }
    }
}

/// A record has the rule's name as its rule set, so the base game does not take it for its own.
impl<R: StatefulRule> Notation for Variant<R> {
    type Rules = Rules<R>;

    const GAME: &'static str = R::Base::GAME;
    const RULE_SET: &'static str = R::NAME;
    const RULES_VERSION: u32 = R::Base::RULES_VERSION;

    fn rules_of(config: &Self::Config) -> &Self::Rules {
        R::Base::rules_of(&config.base)
    }

    fn upgrade(version: u32, command: Self::Command) -> Self::Command {
        match command {
            HouseCommand::Base(command) => HouseCommand::Base(R::Base::upgrade(version, command)),
            own => own,
        }
    }

    /// If neither reads the words, the error is that of the one that got further.
    fn read_command(
        rules: &Self::Rules,
        words: &mut Words<'_>,
    ) -> Result<Self::Command, ParseError> {
        let mut as_own = words.clone();
        let own = R::read_command(rules, &mut as_own).map(HouseCommand::Own);
        if own.is_err() {
            let base = R::Base::read_command(rules, words).map(HouseCommand::Base);
            if base.is_ok() || words.bytes_left() <= as_own.bytes_left() {
                return base;
            }
        }
        *words = as_own;
        own
    }

    fn write_config(config: &Self::Config, out: &mut dyn Write) -> fmt::Result {
        R::Base::write_config(&config.base, out)?;
        // Even the default is written, since its author may change it later.
        let has_settings = size_of::<R::Settings>() > 0;
        write_json::<R>("settings", has_settings.then_some(&config.settings), out)?;
        write_json::<R>("position", config.position.as_ref(), out)
    }

    fn read_config(version: u32, lines: &mut Lines<'_>) -> Result<Self::Config, ParseError> {
        Ok(HouseConfig {
            base: R::Base::read_config(version, lines)?,
            settings: read_json::<R, _>("settings", lines)?.unwrap_or_default(),
            position: read_json::<R, _>("position", lines)?,
        })
    }
}

fn write_json<R: StatefulRule>(
    part: &str,
    value: Option<&impl Serialize>,
    out: &mut dyn Write,
) -> fmt::Result {
    let Some(value) = value else { return Ok(()) };
    let json = serde_json::to_string(value).map_err(|_| fmt::Error)?;
    writeln!(out, "{}-{part} {}", R::NAME, Quoted(&json))
}

fn read_json<R: StatefulRule, T: DeserializeOwned>(
    part: &str,
    lines: &mut Lines<'_>,
) -> Result<Option<T>, ParseError> {
    lines.optional(&format!("{}-{part}", R::NAME), |words| {
        let read = serde_json::from_str(&words.name("JSON")?);
        read.map_err(|error| ParseError::invalid(crate::table::plain_message(&error.to_string())))
    })
}
