//! Completing a line, as a Tab key does.

use super::Vocabulary;
use super::typed::unaccented;

impl Vocabulary {
    /// The verbs or the names that could go on from the end of `typed`, and the byte of `typed` from
    /// which each would replace it. A name can have several words, so the longest end that starts
    /// one is taken.
    pub fn complete(&self, typed: &str) -> (usize, Vec<&str>) {
        let names = Vec::from_iter(self.names.iter().map(String::as_str));
        let word_starts = typed.match_indices([' ', '"']).map(|(index, _)| index + 1);
        let places = [0].into_iter().chain(word_starts).map(|at| (at, &names));
        for (start, words) in [(0, &self.verbs)].into_iter().chain(places) {
            let mut begun = unaccented(&typed[start..]);
            if !begun.is_empty() && typed.ends_with(' ') {
                begun.push(' ');
            }
            let words = words.iter().copied();
            let fitting = Vec::from_iter(words.filter(|it| unaccented(it).starts_with(&begun)));
            if !fitting.is_empty() {
                return (start, fitting);
            }
        }
        (0, Vec::new())
    }
}

#[cfg(test)]
mod tests {
    use super::Vocabulary;

    #[track_caller]
    fn gives(typed: &str, start: usize, words: &[&str]) {
        let names = ["Alaska", "East Africa", "Eastern Australia", "Égypte"];
        let vocabulary = Vocabulary {
            forms: Vec::new(),
            verbs: vec!["attack", "auto", "end"],
            names: names.map(String::from).into(),
        };
        assert_eq!(vocabulary.complete(typed), (start, words.into()));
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
}
