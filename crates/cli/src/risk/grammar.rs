//! Reading a Risk command as people type it.
//!
//! Names have several words, need no quotes and may be cut short, and on a custom map one may be a
//! number or the word `to`. So a line is cut up in every way that a command's forms allow, and it
//! counts only if those ways agree on one meaning.

use anyhow::{Error, Result, anyhow, bail, ensure};
use risk_core::{Army, Map, Territory, Unit};
use tabletop_kit::text::Words;

use super::names::{Found, Names};
use super::survey::Survey;
use crate::typed::{plain, quoted};
use crate::words::listed;

/// More words than any command needs. The ways to cut a line up grow with their square.
const MOST_WORDS: usize = 30;

/// The orders in which a command's parts can come. `A` is where units leave, `B` where they go and
/// `N` how many they are. Any other word stands for itself, and `?` after it makes it optional.
pub(super) struct Forms {
    orders: &'static [&'static str],
    usage: &'static str,
}

pub(super) const CLAIM: Forms = Forms {
    orders: &["B"],
    usage: "`claim TERRITORY`",
};
pub(super) const PLACE: Forms = Forms {
    orders: &["N on? B", "N in B", "on? B", "on? B N"],
    usage: "`place 3 TERRITORY`",
};
pub(super) const ATTACK: Forms = Forms {
    orders: &[
        "B from A",
        "B from A with? N",
        "from? A to? B",
        "from? A to? B with? N",
        "B",
        "B with? N",
    ],
    usage: "`attack TARGET from YOURS`",
};
pub(super) const MOVE: Forms = Forms {
    orders: &[
        "N from? A to? B",
        "from? A to? B",
        "from? A to? B with? N",
        "B from A",
        "B from A with? N",
        "N to B from A",
    ],
    usage: "`move 3 from TERRITORY to TERRITORY`",
};
/// Three cards, of which the names are read as `A`, `B` and `C`.
const CARDS: [&str; 4] = ["A B C", "A B", "A", ""];

/// How many units a line names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Amount {
    All,
    These(Army),
}

/// The meaning of a line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Parts {
    territories: [Option<Territory>; 3],
    amount: Option<Amount>,
}

impl Parts {
    /// Where units go.
    pub(super) fn to(&self) -> Result<Territory> {
        self.territories[1].ok_or_else(|| anyhow!("name a territory"))
    }

    /// Where units leave and where they go. If only the second was named, the first is the one
    /// territory of the viewer's that has units to send there.
    pub(super) fn route(&self, survey: &impl Survey) -> Result<(Territory, Territory)> {
        let (map, to) = (survey.map(), self.to()?);
        if let Some(from) = self.territories[0] {
            return Ok((from, to));
        }
        let own = map
            .approaches(to)
            .iter()
            .copied()
            .filter(|&from| survey.is_own(from));
        let able: Vec<_> = own
            .clone()
            .filter(|&from| !survey.spare(from).is_empty())
            .collect();
        match (&able[..], own.clone().next()) {
            // With none that is able, the rules say what is lacking.
            (&[from], _) | (&[], Some(from)) => Ok((from, to)),
            ([], None) => bail!(
                "no border leads to {} from a territory of yours",
                map.name(to)
            ),
            _ => {
                let able = listed(able.iter().map(|&from| map.name(from)), "or", 8);
                bail!("add `from` and one of {able}")
            }
        }
    }

    /// The units named. `all` stands for `everything`, and naming none for `default`.
    pub(super) fn units(&self, everything: Army, default: Army) -> Army {
        match self.amount {
            Some(Amount::These(units)) => units,
            Some(Amount::All) => everything,
            None => default,
        }
    }
}

/// Reads what follows a verb.
pub(super) fn read(map: &Map, text: &str, forms: &Forms) -> Result<Parts> {
    Reader::new(map, split(text)?).read(forms.orders, forms.usage)
}

/// Reads what follows `blitz`: where the attack comes from, and where it goes.
pub(super) fn read_blitz(survey: &impl Survey, text: &str) -> Result<(Territory, Territory)> {
    let parts = read(survey.map(), text, &ATTACK)?;
    ensure!(
        matches!(parts.amount, None | Some(Amount::All)),
        "a blitz sends every unit that can go: to choose, use `attack`"
    );
    parts.route(survey)
}

/// Reads three cards, and gives the territories of those that are not wild.
pub(super) fn read_cards(map: &Map, text: &str) -> Result<Vec<Territory>> {
    const USAGE: &str = "`trade CARD CARD CARD`, where a card is a territory or `wild`";
    let words = split(text)?;
    let count = words.len();
    let named: Vec<_> = words.into_iter().filter(|word| !word.is("wild")).collect();
    let Some(&order) = CARDS.get(count - named.len()) else {
        bail!("type {USAGE}");
    };
    let parts = Reader::new(map, named).read(&[order], USAGE)?;
    Ok(parts.territories.into_iter().flatten().collect())
}

/// Reads a number of soldiers, `all`, or units by kind, such as `2 cavalry and a cannon` or `2 cav`.
pub(super) fn read_amount(text: &str) -> Option<Amount> {
    let tokens = crate::typed::tokens(text);
    let mut tokens = tokens
        .iter()
        .map(String::as_str)
        .filter(|&token| token != "and")
        .peekable();
    if tokens.next_if(|&token| token == "all").is_some() {
        return tokens.next().is_none().then_some(Amount::All);
    }
    let mut units = Army::EMPTY;
    tokens.peek()?;
    while tokens.peek().is_some() {
        let count = tokens.next_if(|token| unit(token).is_none());
        let count = match count {
            None | Some("a" | "an") => 1,
            Some(digits) => digits.parse().ok()?,
        };
        let kind = match tokens.next() {
            Some(word) => unit(word)?,
            None if units.is_empty() => Unit::Soldier,
            None => return None,
        };
        // Each kind once, so that no sum can overflow.
        (units.count(kind) == 0).then_some(())?;
        units = units + Army::of(kind, count);
    }
    Some(Amount::These(units))
}

fn unit(word: &str) -> Option<Unit> {
    let kinds = [
        ("soldiers", Unit::Soldier),
        ("armies", Unit::Soldier),
        ("army", Unit::Soldier),
        ("cavalry", Unit::Cavalry),
        ("cannons", Unit::Cannon),
    ];
    let meant = |(name, _): &(&str, Unit)| word.len() >= 3 && name.starts_with(word);
    kinds.into_iter().find(meant).map(|(_, kind)| kind)
}

/// A word, or a whole name in quotes.
struct Word {
    text: String,
    is_quoted: bool,
}

impl Word {
    fn is(&self, keyword: &str) -> bool {
        !self.is_quoted && plain(&self.text) == keyword
    }
}

fn split(mut text: &str) -> Result<Vec<Word>> {
    let is_gap = |c: char| c.is_whitespace() || [',', '，', '、'].contains(&c);
    let mut words = Vec::new();
    loop {
        text = text.trim_start_matches(is_gap);
        if text.is_empty() {
            return Ok(words);
        }
        ensure!(
            words.len() < MOST_WORDS,
            "that is too many words for a command"
        );
        let is_quoted = text.starts_with('"');
        let end = if is_quoted {
            end_of_quote(text)
        } else {
            text.find(is_gap)
        };
        let (word, rest) = text.split_at(end.unwrap_or(text.len()));
        let word = if is_quoted {
            Words::new(word).name("a name")?
        } else {
            word.into()
        };
        words.push(Word {
            text: word.into(),
            is_quoted,
        });
        text = rest;
    }
}

/// The length of the quoted name at the start of `text`.
fn end_of_quote(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let mut after_opening = text.char_indices().skip(1);
    let closing = after_opening.find(|&(_, c)| {
        let closes = c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    });
    closing.map(|(index, _)| index + 1)
}

/// One way to cut a line up.
#[derive(Clone, Default)]
struct Cut {
    parts: Parts,
    /// How well it fits: more for each word understood, and most for a keyword or a whole name.
    fit: usize,
    /// The first piece that was not understood.
    flaw: Option<Flaw>,
}

#[derive(Clone)]
enum Flaw {
    Name(String),
    Amount(String),
}

struct Reader<'a> {
    names: Names<'a>,
    words: Vec<Word>,
    cuts: Vec<Cut>,
}

impl<'a> Reader<'a> {
    fn new(map: &'a Map, words: Vec<Word>) -> Self {
        Self {
            names: Names::new(map),
            words,
            cuts: Vec::new(),
        }
    }

    fn read(mut self, orders: &[&str], usage: &str) -> Result<Parts> {
        for order in orders {
            self.cut(
                &order.split_whitespace().collect::<Vec<_>>(),
                0,
                Cut::default(),
            );
        }
        let rank = |cut: &Cut| (cut.flaw.is_none(), cut.fit);
        let top = self.cuts.iter().map(rank).max();
        let mut best = self.cuts.iter().filter(|cut| Some(rank(cut)) == top);
        let Some(first) = best.next() else {
            bail!("type {usage}");
        };
        if let Some(flaw) = &first.flaw {
            return Err(self.complaint(flaw));
        }
        ensure!(
            best.all(|other| other.parts == first.parts),
            "that can be read in more than one way: put the names in quotes"
        );
        Ok(first.parts)
    }

    fn complaint(&self, flaw: &Flaw) -> Error {
        match flaw {
            Flaw::Name(text) => self.names.complaint(text),
            Flaw::Amount(text) => anyhow!(
                "{} is not a number of units, such as `3` or `all`",
                quoted(text)
            ),
        }
    }

    /// Notes every way to fill `slots` with the words from `start` on.
    fn cut(&mut self, slots: &[&str], start: usize, so_far: Cut) {
        let Some((&slot, later)) = slots.split_first() else {
            self.cuts
                .extend((start == self.words.len()).then_some(so_far));
            return;
        };
        if slot.starts_with(char::is_lowercase) {
            if self
                .words
                .get(start)
                .is_some_and(|word| word.is(slot.trim_end_matches('?')))
            {
                let fit = so_far.fit + 3;
                self.cut(
                    later,
                    start + 1,
                    Cut {
                        fit,
                        ..so_far.clone()
                    },
                );
            }
            if slot.ends_with('?') {
                self.cut(later, start, so_far);
            }
            return;
        }
        let first_end = if later.is_empty() {
            self.words.len()
        } else {
            0
        };
        for end in first_end.max(start + 1)..=self.words.len() {
            if let Some(filled) = self.fill(slot, &self.words[start..end], so_far.clone()) {
                self.cut(later, end, filled);
            }
        }
    }

    /// Puts words in a slot, unless quotes forbid it.
    fn fill(&self, slot: &str, words: &[Word], mut cut: Cut) -> Option<Cut> {
        if words.iter().any(|word| word.is_quoted) && (words.len() > 1 || slot == "N") {
            return None;
        }
        let text = words
            .iter()
            .map(|word| word.text.as_str())
            .collect::<Vec<_>>()
            .join(" ");
        let (worth, flaw) = if let Some(index) = "ABC".find(slot) {
            let found = self.names.find(&text);
            if let Found::Exactly(territory) | Found::Only(territory) = found {
                cut.parts.territories[index] = Some(territory);
            }
            match found {
                Found::Exactly(_) => (3, None),
                Found::Only(_) => (2, None),
                Found::Several(_) => (1, Some(Flaw::Name(text))),
                Found::Nothing => (0, Some(Flaw::Name(text))),
            }
        } else {
            cut.parts.amount = read_amount(&text);
            match cut.parts.amount {
                Some(_) => (3, None),
                // Without a digit, it is more likely a name that is misspelt.
                None if !text.contains(char::is_numeric) => return None,
                None => (0, Some(Flaw::Amount(text))),
            }
        };
        cut.fit += worth * words.len();
        cut.flaw = cut.flaw.or(flaw);
        Some(cut)
    }
}
