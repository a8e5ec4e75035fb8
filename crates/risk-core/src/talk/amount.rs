//! Numbers of units as people type them.

use tabletop_kit::talk::typed::tokens;

use crate::{Army, Unit};

const KINDS: [(&str, Unit); 7] = [
    ("soldiers", Unit::Soldier),
    ("armies", Unit::Soldier),
    ("army", Unit::Soldier),
    ("troops", Unit::Soldier),
    ("units", Unit::Soldier),
    ("cavalry", Unit::Cavalry),
    ("cannons", Unit::Cannon),
];

/// How many units a line names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Amount {
    All,
    These(Army),
}

impl Amount {
    /// Reads a number of soldiers, `all`, or units by kind: `2 cav`, `2 cavalry and a cannon`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let tokens = tokens(text);
        let tokens = tokens
            .iter()
            .map(String::as_str)
            .filter(|&token| token != "and");
        match tokens.collect::<Vec<_>>()[..] {
            [] => None,
            ["all"] => Some(Self::All),
            // Without its count, a short form could as well be the start of a territory's name.
            [word @ ("soldier" | "cavalry" | "cannon" | "army")] => by_kind(&["1", word]),
            [count, "die" | "dice"] | [count] => {
                Some(Self::These(Army::soldiers(count.parse().ok()?)))
            }
            ref pairs => by_kind(pairs),
        }
    }
}

/// Reads counts, each followed by a kind that has not come before.
fn by_kind(tokens: &[&str]) -> Option<Amount> {
    let mut units = Army::EMPTY;
    for pair in tokens.chunks(2) {
        let (count, kind) = match *pair {
            ["a" | "an", word] => (1, kind(word)?),
            [count, word] => (count.parse().ok()?, kind(word)?),
            _ => return None,
        };
        if units.count(kind) > 0 {
            return None;
        }
        units = units + Army::of(kind, count);
    }
    Some(Amount::These(units))
}

fn kind(word: &str) -> Option<Unit> {
    let meant = |(name, _): &(&str, Unit)| word.len() >= 3 && name.starts_with(word);
    KINDS.into_iter().find(meant).map(|(_, kind)| kind)
}
