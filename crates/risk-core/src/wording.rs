//! The phrases that sentences about both rule sets share.

use std::fmt::{self, Display};

use crate::card::Card;
use crate::{Army, Map, Roll, Round, Territory};

/// Text that is written only when it is displayed.
pub(crate) fn phrase(write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result) -> impl Display {
    struct Phrase<F>(F);

    impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> Display for Phrase<F> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }

    Phrase(write)
}

/// A count with its noun, such as `1 army` or `3 armies`.
pub(crate) fn counted(count: u32, one: &'static str, many: &'static str) -> impl Display {
    phrase(move |f| write!(f, "{count} {}", if count == 1 { one } else { many }))
}

/// A territory's name if the map is at hand and has it, and its index if not.
pub(crate) fn territory_name(map: Option<&Map>, territory: Territory) -> impl Display {
    phrase(move |f| match map {
        Some(map) if map.contains(territory) => f.write_str(map.name(territory)),
        _ => write!(f, "territory {}", territory.index()),
    })
}

/// Such as `Alaska (infantry)`.
pub(crate) fn card_name(map: Option<&Map>, card: Card) -> impl Display {
    phrase(move |f| match card.territory().zip(card.symbol()) {
        Some((territory, symbol)) => write!(f, "{} ({symbol})", territory_name(map, territory)),
        None => f.write_str("a wild card"),
    })
}

/// The items, with commas between.
pub(crate) fn listed<T: Display>(items: impl IntoIterator<Item = T> + Clone) -> impl Display {
    phrase(move |f| {
        let mut separator = "";
        for item in items.clone() {
            write!(f, "{separator}{item}")?;
            separator = ", ";
        }
        Ok(())
    })
}

/// The dice of a round and its losses. `roll` and `losses` say how a rule set speaks of its units.
pub(crate) fn round_report<R: Display, L: Display>(
    round: &Round,
    roll: impl Fn(&Roll) -> R + Copy,
    losses: impl Fn(Army) -> L,
) -> impl Display {
    phrase(move |f| {
        let [attack, defence] =
            [round.attack(), round.defence()].map(|side| listed(side.iter().map(roll)));
        write!(f, "{attack} against {defence}; the ")?;
        match (round.attacker_losses(), round.defender_losses()) {
            (lost, destroyed) if lost.is_empty() => {
                write!(f, "defender lost {}", losses(destroyed))
            }
            (lost, destroyed) if destroyed.is_empty() => {
                write!(f, "attacker lost {}", losses(lost))
            }
            (lost, destroyed) => {
                write!(
                    f,
                    "attacker lost {} and the defender {}",
                    losses(lost),
                    losses(destroyed)
                )
            }
        }
    })
}
