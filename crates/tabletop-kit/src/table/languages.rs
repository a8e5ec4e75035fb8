//! The language of each viewer at a table.

use super::seated::Table;
use crate::{Language, Message, Viewer};
#[cfg(feature = "talk")]
use {
    super::error::TableError,
    crate::talk::{MAX_LINE_BYTES, Reply, TalkError, typed::plain},
    crate::text::{Quoted, excerpt},
    crate::{Seat, Wording, msg},
};

/// Each viewer's words.
impl Table {
    /// The language that a viewer reads. At first it is English.
    pub fn language(&self, viewer: impl Into<Viewer>) -> Language {
        let chosen = self.languages.get(&viewer.into());
        chosen.cloned().unwrap_or_default()
    }

    /// A [`TableError`](crate::TableError), or any other message, in a viewer's words.
    pub fn say(&self, viewer: impl Into<Viewer>, message: impl Into<Message>) -> String {
        self.wording(viewer).say(&message.into())
    }
}

/// Choosing a language.
#[cfg(feature = "talk")]
impl Table {
    /// The codes of the languages that are built into the game, with English first.
    pub fn languages(&self) -> Vec<&'static str> {
        self.translations.codes()
    }

    /// Sets the language in which a viewer reads and may type, by a code such as `zh` or a locale
    /// such as `zh-CN`. It is not saved, and it costs little to set for each request.
    ///
    /// ```
    /// # use battleship_core::{Catalog, Seat, classic::Classic};
    /// # use serde_json::json;
    /// # let catalog = Catalog::new().with::<Classic>();
    /// # let mut table = catalog.create("battleship", json!({}), 42)?;
    /// table.set_language(Seat::FIRST, "zh")?;
    /// let error = table.hear(Seat::FIRST, "悔棋").unwrap_err();
    /// assert_eq!(table.say(Seat::FIRST, &error), "你没有可以撤回的操作");
    /// assert_eq!(table.say(Seat::SECOND, &error), "there is no move of yours to take back");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game has no such seat, or no such language. The error lists those that it has.
    pub fn set_language(
        &mut self,
        viewer: impl Into<Viewer>,
        code: &str,
    ) -> Result<(), TableError> {
        let (viewer, language) = (viewer.into(), self.translations.language(code)?);
        viewer.seat().map_or(Ok(()), |seat| self.check_seat(seat))?;
        self.languages.insert(viewer, language);
        Ok(())
    }

    /// Gives a viewer a language of your own, from [`Language::read`]. What it lacks comes from the
    /// game's language with the same code, if there is one, and else is in English.
    pub fn use_language(&mut self, viewer: impl Into<Viewer>, language: Language) {
        let built_in = self.translations.language(language.code());
        let language = language.or(built_in.unwrap_or_default());
        self.languages.insert(viewer.into(), language);
    }

    /// Reads a line as English first, so that a word of another language cannot hide an English one.
    pub(super) fn hear_in_any_language(
        &mut self,
        seat: Seat,
        line: &str,
    ) -> Result<Reply, TableError> {
        let heard = self.hear_english(seat, line);
        let is_misread = matches!(heard, Err(TableError::Talk(_))) && line.len() <= MAX_LINE_BYTES;
        let Some(english) = is_misread.then(|| self.to_english(seat, line)).flatten() else {
            return heard;
        };
        let mut heard = self.hear_english(seat, &english);
        // A refusal may quote only what was typed, and never the English that was made of it.
        match &mut heard {
            Err(TableError::Talk(TalkError::NotACommand { line: quoted, .. })) => {
                *quoted = excerpt(line.trim());
            }
            Err(TableError::Talk(
                TalkError::UnknownName { text, .. }
                | TalkError::Ambiguous { text, .. }
                | TalkError::MisspeltVerb { verb: text, .. },
            )) if !plain(line).contains(&plain(text)) => {
                let line = Quoted(&excerpt(line.trim())).to_string();
                let reason = msg!(
                    "{line} was not understood: type `help` to see what will do",
                    line
                );
                return Err(TalkError::unusable(reason).into());
            }
            _ => {}
        }
        heard
    }

    /// The line's English, by the seat's language. Letters that English lacks may be of any language
    /// that the game has.
    fn to_english(&self, seat: Seat, line: &str) -> Option<String> {
        let others = self.languages().into_iter().filter(|_| !line.is_ascii());
        let others = others.filter_map(|code| self.translations.language(code).ok());
        let names = self.guide(seat).vocabulary.names;
        let mut languages = [self.language(seat)].into_iter().chain(others);
        languages.find_map(|language| Wording::from(language).to_english(line, &names))
    }
}
