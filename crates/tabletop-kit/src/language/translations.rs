//! [`Language`]: the translations of messages.

/// A language, with its translations. The default is English, which needs none.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Language {}

impl Language {
    /// The text of a message with these English forms, for this count.
    pub(super) fn text(&self, forms: &[&'static str], count: u128) -> &str {
        let form = if count == 1 {
            forms.first()
        } else {
            forms.last()
        };
        form.unwrap_or(&"")
    }
}
