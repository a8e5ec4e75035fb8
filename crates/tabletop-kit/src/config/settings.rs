//! Settings that are declared once.

use std::fmt::{self, Write};

use super::Form;
use super::form::Values;
use crate::text::{Lines, ParseError};

/// The settings of a rule set, not yet checked. [`settings!`](crate::settings) implements it.
pub trait Settings: Clone + Default + fmt::Debug + 'static {
    /// Each setting, in the order of their lines in a record.
    fn declared() -> Vec<Declared<Self>>;

    /// Writes the settings as the lines of a record.
    ///
    /// # Errors
    ///
    /// Only if `out` fails.
    fn write_lines(&self, out: &mut dyn Write) -> fmt::Result {
        let default = Self::default();
        (Self::declared().iter()).try_for_each(|setting| setting.field.write(self, &default, out))
    }

    /// Reads what [`write_lines`](Self::write_lines) wrote, and leaves any later lines.
    ///
    /// # Errors
    ///
    /// If a line is missing, or has a value that its setting does not take.
    fn read_lines(lines: &mut Lines<'_>) -> Result<Self, ParseError> {
        let mut settings = Self::default();
        for setting in Self::declared() {
            if !lines.omits_defaults {
                setting.field.read(&mut settings, lines)?;
                continue;
            }
            // Any setting may be missing, so try each on a copy. A line that none accepts is left for
            // the next reader to refuse.
            let (mut given, mut rest) = (settings.clone(), lines.clone());
            if setting.field.read(&mut given, &mut rest).is_ok()
                && rest.progress() != lines.progress()
            {
                (settings, *lines) = (given, rest);
            }
        }
        Ok(settings)
    }
}

/// One of the settings `S`, whatever its type.
pub struct Declared<S> {
    pub(crate) key: &'static str,
    pub(crate) doc: &'static str,
    pub(crate) field: Box<dyn AnyField<S>>,
}

impl<S: 'static> Declared<S> {
    /// A setting with its key in JSON, its doc comment, the way to its field, and its form.
    pub fn new<T: Clone + PartialEq + 'static>(
        key: &'static str,
        doc: &'static str,
        get: fn(&S) -> &T,
        set: fn(&mut S, T),
        form: Form<T, S>,
    ) -> Self {
        let field = Box::new(Field { get, set, form });
        Self { key, doc, field }
    }
}

impl<S> fmt::Debug for Declared<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut setting = f.debug_struct("Declared");
        setting.field("key", &self.key).field("doc", &self.doc);
        setting.field("values", self.field.values()).finish()
    }
}

struct Field<T, S> {
    get: fn(&S) -> &T,
    set: fn(&mut S, T),
    form: Form<T, S>,
}

/// A [`Field`] without the type of its value.
pub(crate) trait AnyField<S> {
    fn write(&self, settings: &S, default: &S, out: &mut dyn Write) -> fmt::Result;
    fn read(&self, settings: &mut S, lines: &mut Lines<'_>) -> Result<(), ParseError>;
    fn values(&self) -> &Values;
    /// Sets one of the values that the property tests try, by any number. 0 leaves the field alone.
    #[cfg(feature = "proptest")]
    fn try_value(&self, settings: &mut S, pick: usize);
}

impl<T: Clone + PartialEq, S> AnyField<S> for Field<T, S> {
    fn write(&self, settings: &S, default: &S, out: &mut dyn Write) -> fmt::Result {
        let value = (self.get)(settings);
        if self.form.is_always_written || value != (self.get)(default) {
            (self.form.write)(value, settings, out)?;
        }
        Ok(())
    }

    fn read(&self, settings: &mut S, lines: &mut Lines<'_>) -> Result<(), ParseError> {
        if let Some(value) = (self.form.read)(lines, settings, self.form.is_always_written)? {
            (self.set)(settings, value);
        }
        Ok(())
    }

    fn values(&self) -> &Values {
        &self.form.values
    }

    #[cfg(feature = "proptest")]
    fn try_value(&self, settings: &mut S, pick: usize) {
        let tried = &self.form.tried;
        if pick > 0 && !tried.is_empty() {
            (self.set)(settings, tried[(pick - 1) % tried.len()].clone());
        }
    }
}

/// Declares a rule set's settings, each once.
///
/// It makes a struct with a public field and a setter for each setting, its `Default`, and its
/// [`Settings`](crate::config::Settings), which give the lines of a record, a table's help and the
/// values that property tests try. If the calling crate has the features `serde` and `schema`, the
/// struct is also JSON with a schema.
///
/// A setting is `name: Type = default => form;`, where the default may be left to `Default` and the
/// [`Form`](crate::config::Form) says how a record writes it. Its doc comment is also its help. With
/// `#[setter(T, f)]` its setter takes a `T`, and converts it with the function `f`.
///
/// ```
/// # #![allow(unexpected_cfgs)]
/// use tabletop_kit::config::{Settings, flag, keyword, keywords, number, settings};
///
/// keywords! {
///     /// Which way play goes round.
///     #[derive(Default)]
///     pub enum Order {
///         #[default]
///         Clockwise = "clockwise",
///         BackAndForth = "back-and-forth",
///     }
/// }
///
/// settings! {
///     /// The settings of a game of dice.
///     pub struct ConfigBuilder {
///         /// How many seats play, from 2 to 6.
///         seats: usize = 2 => number("seats", 2..=6).always();
///         /// Whether play goes `clockwise`, or `back_and_forth`.
///         order: Order => keyword("order");
///         /// Whether a double rolls again.
///         doubles: bool => flag("doubles");
///         /// The round after which the game ends, if any.
///         #[setter(u32, Some)]
///         last_round: Option<u32> => number("last-round", 1..=1000u32);
///     }
/// }
///
/// let mut lines = String::new();
/// ConfigBuilder::default().doubles(true).last_round(12).write_lines(&mut lines)?;
/// assert_eq!(lines, "seats 2\ndoubles\nlast-round 12\n");
/// # Ok::<(), std::fmt::Error>(())
/// ```
#[macro_export]
macro_rules! settings {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {$(
            $(#[doc = $doc:literal])+
            $(#[setter($argument:ty, $convert:path)])?
            $key:ident: $type:ty $(= $default:expr)? => $form:expr;
        )+}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[must_use]
        #[non_exhaustive]
        $visibility struct $name {
            $($(#[doc = $doc])+ pub $key: $type,)+
        }

        impl Default for $name {
            fn default() -> Self {
                Self {
                    $($key: $crate::settings!(@first $({$default})? {Default::default()}),)+
                }
            }
        }

        impl $name {$(
            $(#[doc = $doc])+
            $visibility fn $key(mut self, $key: $crate::settings!(@first $({$argument})? {$type})) -> Self {
                $(let $key = $convert($key);)?
                self.$key = $key;
                self
            }
        )+}

        impl $crate::config::Settings for $name {
            fn declared() -> Vec<$crate::config::Declared<Self>> {
                vec![$($crate::config::Declared::<Self>::new::<$type>(
                    stringify!($key),
                    concat!($($doc),+),
                    |settings| &settings.$key,
                    |settings, value| settings.$key = value,
                    $form,
                )),+]
            }
        }
    };
    // What was given, or else what stands in for it.
    (@first {$($first:tt)+} $($others:tt)*) => { $($first)+ };
}
