//! [`Translations`]: the files that are built into a crate.

use std::sync::OnceLock;

use include_dir::{Dir, File};

use super::dictionary::{ENGLISH, Language};
use super::po::LanguageError;
use crate::text::excerpt;

/// Builds the files `locale/*.po` into the crate that calls it, and gives them as
/// `&'static` [`Translations`](crate::Translations). Each is named by its language's code.
///
/// Cargo notices a new file only if the crate's `build.rs` prints `cargo::rerun-if-changed=locale`.
#[macro_export]
macro_rules! translations {
    () => {{
        use $crate::include_dir;
        static FOLDER: include_dir::Dir<'_> =
            include_dir::include_dir!("$CARGO_MANIFEST_DIR/locale");
        static TRANSLATIONS: $crate::Translations = $crate::Translations::new(&FOLDER);
        &TRANSLATIONS
    }};
}

/// The languages that are built into a crate, from [`translations!`](crate::translations). Each file
/// is read once, when it is first wanted.
#[derive(Debug)]
pub struct Translations {
    folder: &'static Dir<'static>,
    /// What each file of the folder gave.
    languages: OnceLock<Vec<OnceLock<Result<Language, LanguageError>>>>,
}

impl Translations {
    /// What [`translations!`](crate::translations) expands to.
    #[doc(hidden)]
    pub const fn new(folder: &'static Dir<'static>) -> Self {
        let languages = OnceLock::new();
        Self { folder, languages }
    }

    /// The kit's own, which have the words that all games share.
    pub fn of_the_kit() -> &'static Self {
        translations!()
    }

    /// The code of each language, with English first.
    pub fn codes(&self) -> Vec<&'static str> {
        [ENGLISH]
            .into_iter()
            .chain(self.files().map(|(code, _)| code))
            .collect()
    }

    /// The language with this code, together with the kit's words in it. A locale such as
    /// `zh_CN.UTF-8` or `zh-CN` gives its country's file if there is one, and else its language's.
    ///
    /// # Errors
    ///
    /// If there is no such file, or it is broken.
    pub fn language(&self, code: &str) -> Result<Language, LanguageError> {
        let shared = Self::of_the_kit().file_for(code);
        Ok(self.file_for(code)?.or(shared.unwrap_or_default()))
    }

    fn files(&self) -> impl Iterator<Item = (&'static str, &'static File<'static>)> {
        let named =
            |file: &'static File<'_>| Some((file.path().to_str()?.strip_suffix(".po")?, file));
        self.folder.files().filter_map(named)
    }

    fn file_for(&self, code: &str) -> Result<Language, LanguageError> {
        let locale = code
            .split(['.', '@'])
            .next()
            .unwrap_or(code)
            .replace('-', "_");
        let language = locale.split('_').next().unwrap_or(code);
        let slots =
            (self.languages).get_or_init(|| self.files().map(|_| OnceLock::new()).collect());
        let named =
            |name| (self.files().zip(slots)).find(|((it, _), _)| it.eq_ignore_ascii_case(name));
        match named(&locale).or_else(|| named(language)) {
            Some(((_, file), slot)) => {
                let read = || Language::read(&String::from_utf8_lossy(file.contents()));
                slot.get_or_init(read).clone()
            }
            None if language.eq_ignore_ascii_case(ENGLISH) => Ok(Language::default()),
            None => Err(LanguageError::Unknown {
                code: excerpt(code),
                known: self.codes(),
            }),
        }
    }
}
