//! Reading a file of translations in gettext's format.
//!
//! `polib` reads the entries. It trusts a file's shape and keeps no line numbers, so the lines are
//! checked first, and each entry is given its line as a comment.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;
use std::sync::Arc;

use polib::message::MessageView;
use serde::Serialize;

use super::dictionary::{Dictionary, Language};
use super::plural::PluralRule;
use super::wording::places_in;
use crate::text::{Quoted, excerpt, is_control};

/// Why there is no [`Language`] to give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LanguageError {
    /// No language with this code is built in.
    #[error("there is no language called {}: choose from {}", Quoted(code), known.join(", "))]
    Unknown {
        /// The code that was asked for.
        code: String,
        /// The codes that would do.
        known: Vec<&'static str>,
    },
    /// A file of translations is broken.
    #[error("line {line}: {reason}")]
    BadFile {
        /// The line at fault, or the one on which the entry at fault starts. The first is 1.
        line: usize,
        /// What is wrong.
        reason: String,
    },
}

fn fault(line: usize, reason: impl ToString) -> LanguageError {
    let reason = reason.to_string().replace(is_control, "\u{fffd}");
    LanguageError::BadFile { line, reason }
}

impl Language {
    /// Reads the text of a `.po` file. Entries that are empty or marked `fuzzy` are left out.
    ///
    /// ```
    /// use tabletop_kit::{Language, Wording, msg};
    ///
    /// let french = Language::read(r#"
    ///     msgid ""
    ///     msgstr "Language: fr\nPlural-Forms: nplurals=2; plural=n > 1;\n"
    ///
    ///     msgid "{n} card"
    ///     msgid_plural "{n} cards"
    ///     msgstr[0] "{n} carte"
    ///     msgstr[1] "{n} cartes"
    /// "#)?;
    /// let cards = msg!("{n} card" | "{n} cards", n = 0);
    /// assert_eq!(Wording::from(french).say(&cards), "0 carte");
    /// # Ok::<(), tabletop_kit::LanguageError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// With the line, if the file is not in gettext's format, its header names no `Language`, or a
    /// translation has a control character, the wrong number of forms or a place that its English lacks.
    pub fn read(text: &str) -> Result<Self, LanguageError> {
        let (checked, mut starts) = check_lines(text)?;
        let header = starts.pop_first().unwrap_or(1);
        let file = polib::po_file::parse_from_reader(checked.as_bytes());
        let file = file.map_err(|error| fault(header, error))?;
        let (code, rules) = (&file.metadata.language, &file.metadata.plural_rules);
        let is_of_a_code = |c: char| c.is_ascii_alphanumeric() || "_-@".contains(c);
        if code.is_empty() || !code.chars().all(is_of_a_code) {
            return Err(fault(
                header,
                "the header needs a line such as `Language: pt_BR`",
            ));
        }
        let plural = PluralRule(rules.expr.clone());
        if !(0..200).all(|n| plural.form(n).is_some_and(|form| form < rules.nplurals)) {
            return Err(fault(
                header,
                "`plural` must be an expression in `n` that is less than `nplurals`",
            ));
        }
        let mut entries = HashMap::<_, HashMap<_, _>>::new();
        for entry in file.messages() {
            let line = entry.source().parse().unwrap_or(header);
            starts.remove(&line);
            if entry.is_translated() && !entry.is_fuzzy() {
                let forms = forms(entry, rules.nplurals).map_err(|reason| fault(line, reason))?;
                let context = entries.entry(entry.msgctxt().unwrap_or_default().into());
                context.or_default().insert(entry.msgid().into(), forms);
            }
        }
        if let Some(&replaced) = starts.first() {
            return Err(fault(
                replaced,
                "this message is translated again further down",
            ));
        }
        let code = code.clone();
        let dictionaries = vec![Arc::new(Dictionary {
            code,
            plural,
            entries,
        })];
        Ok(Self { dictionaries })
    }
}

/// The forms of a translation, if they can stand for its English.
fn forms(entry: &dyn MessageView, plurals: usize) -> Result<Vec<String>, String> {
    let forms = match entry.msgstr_plural() {
        Ok(forms) if forms.len() == plurals => forms.clone(),
        Ok(_) => {
            return Err(format!(
                "the header's `Plural-Forms` asks for {plurals} forms"
            ));
        }
        Err(_) => vec![entry.msgstr().unwrap_or_default().into()],
    };
    let english = [entry.msgid(), entry.msgid_plural().unwrap_or_default()];
    let known = BTreeSet::from_iter(english.into_iter().flat_map(places_in));
    for form in &forms {
        if form.contains(is_control) {
            return Err(
                "a translation cannot hold a line break or another control character".into(),
            );
        }
        if let Some(place) = places_in(form).find(|place| !known.contains(place)) {
            return Err(format!("the English has no place {{{}}}", excerpt(&place)));
        }
    }
    Ok(forms)
}

/// The file in the one layout that `polib` is sure to read, and the line on which each entry starts.
fn check_lines(text: &str) -> Result<(String, BTreeSet<usize>), LanguageError> {
    let (mut checked, mut starts) = (String::new(), BTreeSet::new());
    let (mut last, mut is_fuzzy) = ("", false);
    let is_whole = |last: &str| last.is_empty() || last.starts_with("msgstr");
    for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim)) {
        if text.is_empty() || text.starts_with('#') {
            // The flags of an obsolete entry, which is all comments, are not those of the next one.
            is_fuzzy &= !text.starts_with("#~");
            is_fuzzy |= text.starts_with("#,") && text.contains("fuzzy");
            continue;
        }
        let (keyword, string) = text.split_at(text.find('"').unwrap_or(text.len()));
        let (keyword, allowed) = (keyword.trim_end(), keywords_after(last));
        if !allowed.contains(&keyword) && (!keyword.is_empty() || last.is_empty()) {
            let (allowed, found) = (allowed.join(" or "), excerpt(text));
            return Err(fault(
                line,
                format!("expected {allowed}, but found {}", Quoted(&found)),
            ));
        }
        check_string(string).map_err(|reason| fault(line, reason))?;
        if is_whole(last) && matches!(keyword, "msgctxt" | "msgid") {
            let flags = if std::mem::take(&mut is_fuzzy) {
                "#, fuzzy\n"
            } else {
                ""
            };
            _ = write!(checked, "\n#: {line}\n{flags}");
            starts.insert(line);
        }
        if !keyword.is_empty() {
            last = keyword;
            checked.extend([keyword, " "]);
        }
        checked.extend([string, "\n"]);
    }
    match starts.last() {
        Some(&start) if !is_whole(last) => Err(fault(start, "this entry has no msgstr")),
        _ => Ok((checked, starts)),
    }
}

fn keywords_after(keyword: &str) -> Vec<&'static str> {
    // No language has more than six forms.
    const FORMS: [&str; 6] = [
        "msgstr[0]",
        "msgstr[1]",
        "msgstr[2]",
        "msgstr[3]",
        "msgstr[4]",
        "msgstr[5]",
    ];
    match keyword {
        "msgctxt" => vec!["msgid"],
        "msgid" => vec!["msgstr", "msgid_plural"],
        "msgid_plural" => vec![FORMS[0]],
        _ => {
            let next_form = FORMS.into_iter().skip_while(|&form| form != keyword).nth(1);
            ["msgctxt", "msgid"].into_iter().chain(next_form).collect()
        }
    }
}

fn check_string(string: &str) -> Result<(), &'static str> {
    let mut inside = string
        .strip_prefix('"')
        .ok_or("expected a text in quotes")?
        .chars();
    loop {
        match inside
            .next()
            .ok_or("a text is not closed: end it with \"")?
        {
            '"' if inside.as_str().is_empty() => return Ok(()),
            '"' => return Err("a quote inside a text needs a backslash before it"),
            '\\' if !matches!(inside.next(), Some('\\' | '"' | 'n' | 'r' | 't')) => {
                return Err(r#"a backslash must start \\, \", \n, \r or \t"#);
            }
            _ => {}
        }
    }
}
