//! Completing a typed line.

use tabletop_kit::talk::Vocabulary;

#[track_caller]
fn gives(typed: &str, start: usize, words: &[&str]) {
    let names = ["Alaska", "East Africa", "Eastern Australia", "Égypte"];
    let vocabulary = Vocabulary {
        forms: Vec::new(),
        verbs: vec!["attack", "auto", "end"],
        names: names.map(Into::into).into(),
    };
    let (from, fitting) = vocabulary.complete(&Default::default(), typed);
    assert_eq!(
        (from, Vec::from_iter(fitting.iter().map(String::as_str))),
        (start, words.into())
    );
}

#[test]
fn a_verb_is_completed_at_the_start_of_a_line() {
    gives("A", 0, &["attack", "auto"]);
}

#[test]
fn a_name_is_completed_from_its_first_word() {
    gives("attack egypt east a", 13, &["East Africa"]);
    gives("attack east ", 7, &["East Africa"]);
    gives("attack \"al", 8, &["Alaska"]);
    gives("attack eg", 7, &["Égypte"]);
    gives("attack 東", 0, &[]);
}

#[test]
fn chinese_is_completed_without_spaces_and_english_still_is() {
    let chinese = battleship_core::talk::translations()
        .language("zh")
        .unwrap();
    let vocabulary = Vocabulary {
        forms: Vec::new(),
        verbs: vec!["fire"],
        names: vec![tabletop_kit::Message::name("ship", "Destroyer")],
    };
    let complete = |typed| vocabulary.complete(&chinese.clone().into(), typed);
    assert_eq!(complete("攻"), (0, vec!["攻击".into()]));
    assert_eq!(complete("攻击3驱"), (7, vec!["驱逐舰".into()]));
    assert_eq!(complete("fire des"), (5, vec!["Destroyer".into()]));
}
