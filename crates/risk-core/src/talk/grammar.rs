//! Cutting a typed line up into the parts of a command.
//!
//! Names have several words, need no quotes and may be cut short, and on a custom map one may be a
//! number or the word `to`. So a line is cut up in every way that a command's forms allow, and it
//! counts only if those ways agree on one meaning.

use std::ops::Range;

use tabletop_kit::talk::{Scene, TalkError};
use tabletop_kit::text::Quoted;
use tabletop_kit::{Message, msg};

use super::line::{TypedCount, Word, split};
use super::names::{Found, Names};
use super::rule_set::RiskRuleSet;
use crate::{Army, RiskView, Territory};

/// The orders in which a command's parts can come.
///
/// `A` is where units leave, `B` where they go, `C` a third territory, `N` how many they are, and
/// `F` how many stay. Any other word stands for itself, `|` parts words that mean the same, and a
/// `?` at the end makes the word optional.
pub(super) struct Forms<'a> {
    pub(super) orders: &'a [&'a str],
    /// What may follow any of the orders.
    pub(super) ending: Option<&'a str>,
    pub(super) usage: fn() -> Message,
}

impl Forms<'_> {
    /// Reads what follows a verb.
    pub(super) fn read<G: RiskRuleSet>(
        &self,
        scene: &Scene<'_, G>,
        text: &str,
    ) -> Result<Parts, TalkError> {
        self.read_words(scene, &split(text)?)
    }

    pub(super) fn read_words<G: RiskRuleSet>(
        &self,
        scene: &Scene<'_, G>,
        words: &[Word],
    ) -> Result<Parts, TalkError> {
        let mut reader = Reader {
            names: Names::new(scene.view.map(), &scene.wording),
            words,
            pieces: vec![vec![None; words.len() + 1]; words.len()],
            cuts: Vec::new(),
        };
        for ending in [""].into_iter().chain(self.ending) {
            for order in self.orders {
                let slots = order.split_whitespace().chain(ending.split_whitespace());
                reader.cut(&Vec::from_iter(slots), 0, Cut::default());
            }
        }
        reader.best(self.usage)
    }
}

/// Reads one territory's name.
pub(super) fn read_territory<G: RiskRuleSet>(
    scene: &Scene<'_, G>,
    text: &str,
    usage: fn() -> Message,
) -> Result<Territory, TalkError> {
    let forms = Forms {
        orders: &["B"],
        ending: None,
        usage,
    };
    forms.read(scene, text)?.to()
}

/// The meaning of a line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Parts {
    /// Those of the slots `A`, `B` and `C`.
    pub(super) territories: [Option<Territory>; 3],
    pub(super) amount: Option<TypedCount>,
    pub(super) floor: Option<u32>,
}

impl Parts {
    /// Where units go.
    pub(super) fn to(&self) -> Result<Territory, TalkError> {
        self.territories[1].ok_or_else(|| TalkError::unusable(msg!("name a territory")))
    }

    /// The units named. `all` stands for `everything`, and naming none for `default`.
    pub(super) fn units(&self, everything: Army, default: Army) -> Army {
        match self.amount {
            Some(TypedCount::These(units)) => units,
            Some(TypedCount::All) => everything,
            None => default,
        }
    }
}

/// One way to cut a line up.
#[derive(Clone, Default)]
struct Cut {
    parts: Parts,
    /// How well it fits: more for each word understood, and most for a keyword or a whole name.
    fit: usize,
    /// The first words that were not understood.
    flaw: Option<(Flaw, Range<usize>)>,
}

#[derive(Clone, Copy)]
enum Flaw {
    /// An unknown name with a digit in it, which has most likely swallowed a bad count.
    NameWithDigit,
    Name,
    TypedCount,
}

/// What a run of words could be.
#[derive(Clone)]
struct Piece {
    name: Found,
    amount: Option<TypedCount>,
    has_digit: bool,
}

/// The fit of each word of a keyword, an amount or a whole name.
const SURE: usize = 3;

/// The words after a verb, and the ways found so far to cut them up.
struct Reader<'a> {
    names: Names<'a>,
    words: &'a [Word],
    /// Each run of words that has been looked at, by its start and its end.
    pieces: Vec<Vec<Option<Piece>>>,
    cuts: Vec<Cut>,
}

impl Reader<'_> {
    fn best(&self, usage: fn() -> Message) -> Result<Parts, TalkError> {
        let rank = |cut: &Cut| {
            let is_likely = !matches!(cut.flaw, Some((Flaw::NameWithDigit, _)));
            (cut.flaw.is_none(), is_likely, cut.fit)
        };
        let top = self.cuts.iter().map(rank).max();
        let mut best = self.cuts.iter().filter(|cut| Some(rank(cut)) == top);
        let misuse = || TalkError::unusable(msg!("type {usage}", usage = usage()));
        let first = best.next().ok_or_else(misuse)?;
        let Some((flaw, run)) = first.flaw.clone() else {
            let doubt = msg!("that can be read in more than one way: put the names in quotes");
            let agree = best.all(|other| other.parts == first.parts);
            return agree
                .then_some(first.parts)
                .ok_or(TalkError::unusable(doubt));
        };
        let text = text_of(&self.words[run.clone()]);
        let piece = self.pieces[run.start][run.end].as_ref();
        Err(match flaw {
            Flaw::TypedCount => TalkError::unusable(msg!(
                "{text} is not a number of units, such as `3` or `all`",
                text = Quoted(&String::from_iter(text.chars().take(40)))
            )),
            _ if piece.is_some_and(|piece| piece.amount.is_some()) => misuse(),
            _ => self.names.complaint(&text),
        })
    }

    /// Notes every way to fill `slots` with the words from `start` on.
    fn cut(&mut self, slots: &[&str], start: usize, so_far: Cut) {
        let count = self.words.len();
        let Some((&slot, later)) = slots.split_first() else {
            return self.cuts.extend((start == count).then_some(so_far));
        };
        if slot.starts_with(char::is_lowercase) {
            let is_keyword = |word: &Word| slot.split(['|', '?']).any(|it| word.is(it));
            if self.words.get(start).is_some_and(is_keyword) {
                let mut cut = so_far.clone();
                cut.fit += SURE;
                self.cut(later, start + 1, cut);
            }
            if slot.ends_with('?') {
                self.cut(later, start, so_far);
            }
            return;
        }
        for end in (start + 1..=count).filter(|&end| end == count || !later.is_empty()) {
            if let Some(filled) = self.fill(slot, start..end, so_far.clone()) {
                self.cut(later, end, filled);
            }
        }
    }

    /// Puts a run of words in a slot, unless it cannot be meant for it.
    fn fill(&mut self, slot: &str, run: Range<usize>, mut cut: Cut) -> Option<Cut> {
        let (words, place) = (&self.words[run.clone()], "ABC".find(slot));
        if words.iter().any(Word::is_quoted) && (words.len() > 1 || place.is_none()) {
            return None;
        }
        let piece = self.pieces[run.start][run.end].get_or_insert_with(|| {
            let text = text_of(words);
            Piece {
                name: self.names.find(&text),
                amount: TypedCount::read(&text).filter(|_| !words[0].is_quoted()),
                has_digit: text.contains(char::is_numeric),
            }
        });
        let unknown = if piece.has_digit {
            Flaw::NameWithDigit
        } else {
            Flaw::Name
        };
        let (worth, flaw) = match (place, &piece.name, piece.amount) {
            (Some(place), &(Found::Exactly(territory) | Found::Only(territory)), _) => {
                cut.parts.territories[place] = Some(territory);
                let is_short = matches!(piece.name, Found::Only(_));
                (SURE - usize::from(is_short), None)
            }
            (Some(_), Found::Several(_), _) => (1, Some(unknown)),
            (Some(_), Found::Nothing, _) => (0, Some(unknown)),
            (None, _, Some(amount)) if slot == "N" => {
                cut.parts.amount = Some(amount);
                (SURE, None)
            }
            (None, _, Some(TypedCount::These(units))) => {
                cut.parts.floor = Some(units.only_soldiers()?);
                (SURE, None)
            }
            (None, _, None) if piece.has_digit => (0, Some(Flaw::TypedCount)),
            // Without a digit, it is more likely a name that is misspelt.
            (None, ..) => return None,
        };
        cut.fit += worth * words.len();
        cut.flaw = cut.flaw.or(flaw.map(|flaw| (flaw, run)));
        Some(cut)
    }
}

fn text_of(words: &[Word]) -> String {
    Vec::from_iter(words.iter().map(|word| word.text.as_str())).join(" ")
}
