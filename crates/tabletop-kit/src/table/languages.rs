//! The language of each viewer at a table.

#[cfg(feature = "talk")]
use super::error::TableError;
use super::seated::Table;
use crate::{Language, Message, Viewer};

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
}
