//! The forms of Risk commands as people type them.

use anyhow::{Result, anyhow, bail, ensure};
use risk_core::{Army, Map, Territory};

use super::amount::Amount;
use super::reader::{Reader, split};
use super::survey::Survey;
use crate::words::listed;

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

/// The meaning of a line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Parts {
    /// Those of the slots `A`, `B` and `C`.
    pub(super) territories: [Option<Territory>; 3],
    pub(super) amount: Option<Amount>,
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
                bail!("say where from: add `from` and {able}")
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
