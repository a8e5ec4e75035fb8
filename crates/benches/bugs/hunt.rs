//! Setting the checker on a planted bug.

use tabletop_kit::laws::{Checker, Law, Lawful, Violation};

use crate::planted::{Parts, Planted};

/// How many games the checker gets for each bug.
pub(crate) const CASES: u32 = 256;

pub(crate) const EARLY: bool = false;
/// The bug shows only once a seat is out, a deck has run low, or the game is at or near its end.
pub(crate) const LATE: bool = true;

/// A rule set with bugs to plant.
pub(crate) trait Host: Lawful {
    /// Each bug's description, whether it is late, the law that it breaks, and its parts. One that
    /// breaks [`Law::Agreement`] is planted in the other implementation.
    const BUGS: &'static [(&'static str, bool, Law, Parts<Self>)];

    /// The same invariants serve for all the bugs of a rule set.
    fn with_invariants(checker: Checker<Planted<Self>>) -> Checker<Planted<Self>> {
        checker
    }
}

pub(crate) struct Bug {
    pub(crate) rule_set: String,
    pub(crate) name: &'static str,
    pub(crate) is_late: bool,
    pub(crate) law: Law,
    /// What the checker says with this seed.
    pub(crate) hunt: Box<dyn Fn(u64) -> Option<Catch> + Sync>,
}

pub(crate) struct Catch {
    pub(crate) violation: Violation,
    /// How many moves its record has, if it has one.
    pub(crate) moves: Option<usize>,
}

pub(crate) fn bugs<G: Host>() -> Vec<Bug> {
    let bug = |&(name, is_late, law, ref parts): &'static (_, _, _, Parts<G>)| Bug {
        rule_set: format!("{} {}", G::GAME, G::RULE_SET),
        name,
        is_late,
        law,
        hunt: Box::new(move |seed| hunt(parts, law, seed)),
    };
    G::BUGS.iter().map(bug).collect()
}

/// A checker of the true game, with its invariants.
pub(crate) fn sound_checker<G: Host>() -> Checker<Planted<G>> {
    const { &Parts::<G>::SOUND }.plant();
    G::with_invariants(Checker::new())
}

fn hunt<G: Host>(parts: &'static Parts<G>, law: Law, seed: u64) -> Option<Catch> {
    let mut checker = sound_checker::<G>().games(CASES).seed(seed);
    if law == Law::Agreement {
        checker = checker.compare(
            |ours| ours.0.clone(),
            |theirs, seat, command, dice| parts.play(theirs, (seat, command), dice).0.is_ok(),
        );
    } else {
        parts.plant();
    }
    let violation = checker.run().err()?;
    let is_move = |line: &&str| line.starts_with(|c: char| c.is_ascii_digit());
    let lines = violation.record().lines();
    let mut played = lines
        .skip_while(|line| !line.starts_with("seed "))
        .peekable();
    let moves = played
        .peek()
        .is_some()
        .then(|| played.filter(is_move).count());
    Some(Catch { violation, moves })
}

/// The upper of the two middle values, if their number is even.
pub(crate) fn median(mut values: Vec<usize>) -> Option<usize> {
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
