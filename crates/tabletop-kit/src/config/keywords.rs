//! Enums whose values are single words in a record.

use crate::text::{ParseError, Words};

/// An enum whose values are single words in a record. [`keywords!`](crate::keywords) declares one.
pub trait Keywords: Copy + PartialEq + Send + Sync + 'static {
    /// Each value with its word, in the order of the declaration.
    const KEYWORDS: &'static [(&'static str, Self)];

    /// The word for this value.
    fn keyword(self) -> &'static str;

    /// Takes one of the words.
    ///
    /// # Errors
    ///
    /// If something else comes next. The error lists the words.
    fn read(words: &mut Words<'_>) -> Result<Self, ParseError> {
        words.choice(Self::KEYWORDS)
    }
}

/// Declares an enum with its [`Keywords`](crate::config::Keywords), as the example of
/// [`settings!`](crate::settings) does.
///
/// In JSON a value is its name in snake case, so the keyword should be that name with hyphens. As in
/// `settings!`, the derives for JSON follow the features `serde` and `schema` of the calling crate.
#[macro_export]
macro_rules! keywords {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = $keyword:literal,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $visibility enum $name {
            $($(#[$variant_attribute])* $variant,)+
        }

        impl $crate::config::Keywords for $name {
            const KEYWORDS: &'static [(&'static str, Self)] = &[$(($keyword, Self::$variant)),+];

            fn keyword(self) -> &'static str {
                match self {
                    $(Self::$variant => $keyword,)+
                }
            }
        }
    };
}
