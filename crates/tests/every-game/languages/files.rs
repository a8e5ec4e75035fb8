//! The files of translations against the messages in the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex::bytes::{Captures, Regex};
use tabletop_kit::Language;

const STRING: &str = r#""((?:[^"\\]|\\.)*)""#;

/// A context and an English text.
type Key = (String, String);

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten();
    let paths = paths.map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// All of a crate's source, without its comments.
fn source_of(folder: &Path) -> String {
    let texts = files_in(&folder.join("src"))
        .into_iter()
        .map(|it| fs::read_to_string(it).unwrap());
    let text = String::from_iter(texts);
    let lines = text.split_inclusive('\n');
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect()
}

/// The value of the string literal in a group.
fn literal(found: &Captures<'_>, group: usize) -> Option<String> {
    let mut lines = str::from_utf8(found.get(group)?.as_bytes())
        .unwrap()
        .split("\\\n");
    let first = lines.next()?;
    let joined = String::from_iter([first].into_iter().chain(lines.map(str::trim_start)));
    Some(serde_json::from_str(&format!("\"{joined}\"")).unwrap())
}

/// Each message, with its plural if it has one.
fn messages_in(source: &str) -> BTreeMap<Key, Option<String>> {
    let call = format!(r"(?s-u)msg!\(\s*(?:{STRING}\s*=>\s*)?{STRING}(?:\s*\|\s*{STRING})?");
    let (call, mut messages) = (Regex::new(&call).unwrap(), BTreeMap::new());
    for found in call.captures_iter(source.as_bytes()) {
        let key = (
            literal(&found, 1).unwrap_or_default(),
            literal(&found, 2).unwrap(),
        );
        let plural: &mut Option<_> = messages.entry(key).or_default();
        *plural = literal(&found, 3).or(plural.take());
    }
    messages
}

fn places(text: &str) -> BTreeSet<String> {
    let names = text.split('{').skip(1).filter_map(|it| it.split_once('}'));
    names.map(|(name, _)| name.to_lowercase()).collect()
}

/// Whether a crate has a use for an entry that is no `msg!`: a name, or a word to type.
fn is_named((context, english): &Key, source: &str) -> bool {
    let has = |text: &str| source.to_lowercase().contains(&text.to_lowercase());
    match context.as_str() {
        "" => false,
        "rule set" => crate::catalog().rule_set(english).is_ok(),
        "typed" => english == "(ignored)" || english.split(' ').all(has),
        kind => has(&format!("\"{kind}\"")) && has(english),
    }
}

/// What is wrong with a file of translations. Only a `complete` one must have every message.
fn faults(source: &str, file: &str, is_complete: bool) -> Vec<String> {
    Language::read(file).unwrap();
    let (mut messages, mut faults) = (messages_in(source), Vec::new());
    for entry in polib::po_file::parse_from_reader(file.as_bytes())
        .unwrap()
        .messages()
    {
        let key = (
            entry.msgctxt().unwrap_or_default().into(),
            entry.msgid().into(),
        );
        if !entry.is_translated() || entry.is_fuzzy() {
            continue;
        }
        let Some(plural) = messages.remove(&key) else {
            faults.extend((!is_named(&key, source)).then(|| format!("no longer used: {key:?}")));
            continue;
        };
        let forms = entry.msgstr_plural().map(|forms| forms.concat());
        let forms = forms.unwrap_or_else(|_| entry.msgstr().unwrap().into());
        if plural.as_deref() != entry.msgid_plural().ok() {
            faults.push(format!("another plural: {key:?}"));
        } else if places(&forms) != places(&(plural.unwrap_or_default() + &key.1)) {
            faults.push(format!("other places: {key:?}"));
        }
    }
    let missing = messages
        .keys()
        .filter(|(_, english)| is_complete && !english.is_empty());
    faults.extend(missing.map(|key| format!("not translated: {key:?}")));
    faults
}

#[test]
fn every_message_has_its_chinese_and_every_translation_has_its_message() {
    let mut all = Vec::new();
    for name in [
        "tabletop-kit",
        "animal-trail-core",
        "battleship-core",
        "risk-core",
        "cli",
    ] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name);
        let (source, files) = (source_of(&folder), files_in(&folder.join("locale")));
        assert!(files.iter().any(|path| path.ends_with("zh.po")), "{name}");
        for path in files {
            let (file, code) = (
                fs::read_to_string(&path).unwrap(),
                path.file_stem().unwrap(),
            );
            assert_eq!(
                Language::read(&file).map(|it| it.code() == code),
                Ok(true),
                "{path:?}"
            );
            let faults = faults(&source, &file, code == "zh").into_iter();
            all.extend(faults.map(|fault| format!("{name} {code:?}: {fault}")));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn each_kind_of_fault_in_a_file_is_found() {
    let source =
        r#"msg!("{a} and {b}", a, b); msg!("new"); msg!("cat" | "cats", n); msg!("a" => "b")"#;
    let file = r#"msgid ""
msgstr "Language: xx\n"

msgid "{a} and {b}"
msgstr "{a}"

msgid "old"
msgstr "x"

msgid "cat"
msgstr "x"

msgctxt "a"
msgid "b"
msgstr "x"
"#;
    let found = [
        r#"other places: ("", "{a} and {b}")"#,
        r#"no longer used: ("", "old")"#,
        r#"another plural: ("", "cat")"#,
        r#"not translated: ("", "new")"#,
    ];
    assert_eq!(faults(source, file, true), found);
}
