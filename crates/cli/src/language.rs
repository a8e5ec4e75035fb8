//! The one language in which this run speaks.

use std::sync::OnceLock;

use anyhow::{Error, anyhow};
use tabletop_kit::talk::Page;
use tabletop_kit::talk::typed::{is_unspaced, plain};
use tabletop_kit::{Hosted, Language, LanguageError, Message, Table, Viewer, Wording};

/// It has the program's own words and the kit's. Until it is chosen, the program speaks English.
static CHOSEN: OnceLock<Language> = OnceLock::new();

/// Chooses the language of `--lang`, or else that of the locale if there is such a one.
pub(crate) fn choose(flag: Option<&str>) -> Result<(), LanguageError> {
    let built_in = tabletop_kit::translations!();
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
    let mut locales = variables.filter_map(std::env::var_os);
    let locale = locales.find(|it| !it.is_empty()).unwrap_or_default();
    let language = match flag {
        Some(code) => built_in.language(code)?,
        None => (built_in.language(&locale.to_string_lossy())).unwrap_or_default(),
    };
    CHOSEN.get_or_init(|| language);
    Ok(())
}

fn chosen() -> Language {
    CHOSEN.get().cloned().unwrap_or_default()
}

/// An empty page that puts the program's own messages into words.
pub(crate) fn page() -> Page {
    Page::new(&wording())
}

/// For the program's own messages.
pub(crate) fn wording() -> Wording {
    chosen().into()
}

/// For those of a game too.
pub(crate) fn wording_of<G: Hosted>() -> Wording {
    let of_the_game = G::translations().language(chosen().code());
    chosen().or(of_the_game.unwrap_or_default()).into()
}

/// Has everybody at a table read the language.
pub(crate) fn speak_at(table: &mut Table) {
    for viewer in Viewer::all(table.players().seats().len()) {
        table.use_language(viewer, chosen());
    }
}

/// One of the program's own messages in words.
pub(crate) fn say(message: impl Into<Message>) -> String {
    wording().say(&message.into())
}

/// The same as an error.
pub(crate) fn error(message: impl Into<Message>) -> Error {
    anyhow!(say(message))
}

/// A typed line in [plain] form, with the words that the program knows in English.
pub(crate) fn english(line: &str) -> String {
    (wording().to_english(line, &[])).unwrap_or_else(|| plain(line))
}

/// What follows a verb of the language at the start of a line, just as it was typed.
pub(crate) fn after_verb<'a>(verb: &str, line: &'a str) -> Option<&'a str> {
    let (language, line) = (chosen(), line.trim());
    let rests = language
        .spellings(verb)
        .filter_map(|it| line.strip_prefix(it));
    let rest = rests.min_by_key(|rest| rest.len())?;
    // In a script without spaces, what joins on to the verb is more of the sentence, such as "please".
    Some(if rest.starts_with(is_unspaced) {
        ""
    } else {
        rest.trim_start()
    })
}
