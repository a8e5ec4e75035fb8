use std::fmt;

use crate::text::{Lines, ParseError, Words};
use crate::{Game, Message};

/// Something that is put into words with the help of the rules `R`, where the names live.
///
/// A command shows as its notation, which parses back. An event or an error shows as a sentence for
/// people, whose wording may improve from release to release.
pub trait Show<R: ?Sized> {
    /// Writes the text, on one line. An id that the rules do not have must not cause a panic.
    ///
    /// # Errors
    ///
    /// Only if the formatter fails.
    fn write(&self, rules: &R, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// The text as a message, which can be translated and given the players' names. By default it
    /// is the same for everybody.
    fn message(&self, rules: &R) -> Message {
        Message::text(self.show(rules))
    }

    /// The text, for `println!` or `to_string`.
    fn show<'a>(&'a self, rules: &'a R) -> impl fmt::Display + 'a {
        Shown { item: self, rules }
    }
}

struct Shown<'a, T: ?Sized, R: ?Sized> {
    item: &'a T,
    rules: &'a R,
}

impl<T: Show<R> + ?Sized, R: ?Sized> fmt::Display for Shown<'_, T, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.item.write(self.rules, f)
    }
}

/// A game with text for its commands, events and errors, and so with [`Record`](crate::Record)s.
///
/// The notation is one strict grammar, apart from letter case and spacing.
pub trait Notation:
    Game<Command: Show<Self::Rules>, Event: Show<Self::Rules>, Error: Show<Self::Rules>>
{
    /// The public part of a config, which holds the names.
    type Rules;

    /// The game's name in a record's header: one lower-case word.
    const GAME: &'static str;
    /// The rule set's name in a record's header: one lower-case word.
    const RULE_SET: &'static str;
    /// The latest version of the rules, from 1. It rises with any change that would alter a replay.
    const RULES_VERSION: u32;

    /// The public rules of a config.
    fn rules_of(config: &Self::Config) -> &Self::Rules;

    /// The command that does under today's rules what `command` did under that `version` of them.
    /// Loading puts every move through it, so an old record gives the same events as it did, and is
    /// saved again as one of the latest version.
    fn upgrade(_version: u32, command: Self::Command) -> Self::Command {
        command
    }

    /// Reads one command from the front of `words`. The caller checks that nothing is left.
    ///
    /// # Errors
    ///
    /// If the words are not a command. Whether it is legal is not asked.
    fn read_command(
        rules: &Self::Rules,
        words: &mut Words<'_>,
    ) -> Result<Self::Command, ParseError>;

    /// Writes the whole config as lines, each of which starts with a keyword and ends in a newline.
    /// The record keeps the keywords `tag` and `seed` for itself.
    ///
    /// # Errors
    ///
    /// Only if `out` fails.
    fn write_config(config: &Self::Config, out: &mut dyn fmt::Write) -> fmt::Result;

    /// Reads what [`write_config`](Self::write_config) wrote, under this version of the rules, and
    /// leaves any later lines. A line keeps its meaning in every later version.
    ///
    /// # Errors
    ///
    /// If the lines are not a valid config. The fault is put down to the last line looked at.
    fn read_config(version: u32, lines: &mut Lines<'_>) -> Result<Self::Config, ParseError>;

    /// Parses text that is one command and nothing more.
    ///
    /// # Errors
    ///
    /// If it is not. Whether the command is legal is not asked.
    fn parse_command(rules: &Self::Rules, text: &str) -> Result<Self::Command, ParseError> {
        Words::new(text).whole(|words| Self::read_command(rules, words))
    }
}
