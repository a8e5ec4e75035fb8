//! The phrases that sentences about both rule sets share.

use tabletop_kit::{Message, ToMessage, msg};

use crate::card::{Card, Symbol};
use crate::{Army, Map, Region, Roll, Round, Territory, Unit};

/// A territory's name if the map is at hand and has it, and its index if not.
pub(crate) fn territory_name<'a>(map: impl Into<Option<&'a Map>>, territory: Territory) -> Message {
    match map.into().filter(|map| map.contains(territory)) {
        Some(map) => name_on(map, "territory", map.name(territory)),
        None => msg!("territory {index}", index = territory.index()),
    }
}

/// The same for a region.
pub(crate) fn region_name<'a>(map: impl Into<Option<&'a Map>>, region: Region) -> Message {
    match map.into().filter(|map| region.index() < map.region_count()) {
        Some(map) => name_on(map, "region", map.region_name(region)),
        None => msg!("region {index}", index = region.index()),
    }
}

/// Only the classic map is translated. Any other keeps the names that its author gave.
fn name_on(map: &Map, kind: &'static str, name: &str) -> Message {
    match map.is_classic() {
        true => Message::name(kind, name),
        false => Message::text(name),
    }
}

/// Such as `Alaska (infantry)`.
pub(crate) fn card_name(map: Option<&Map>, card: Card) -> Message {
    let Some((territory, symbol)) = card.territory().zip(card.symbol()) else {
        return msg!("a wild card");
    };
    let territory = territory_name(map, territory);
    msg!("{territory} ({symbol})", territory, symbol)
}

pub(crate) fn neutral_army() -> Message {
    msg!("the neutral army")
}

pub(crate) fn count_armies(n: u32) -> Message {
    msg!("{n} army" | "{n} armies", n)
}

pub(crate) fn count_units(n: u32) -> Message {
    msg!("{n} unit" | "{n} units", n)
}

pub(crate) fn count_territories(n: u32) -> Message {
    msg!("{n} territory" | "{n} territories", n)
}

pub(crate) fn count_cards(n: u32) -> Message {
    msg!("{n} card" | "{n} cards", n)
}

pub(crate) fn count_dice(n: u32) -> Message {
    msg!("{n} die" | "{n} dice", n)
}

/// What is left of a stack's movement, from its units by their points.
#[cfg(any(feature = "json", feature = "svg"))]
pub(crate) fn movement_left(groups: &[(u32, Army)]) -> Message {
    let entry = |&(n, units): &(u32, Army)| match groups.len() {
        1 => msg!("{n} move left" | "{n} moves left", n),
        _ => msg!(
            "{n} move left for {units}" | "{n} moves left for {units}",
            n,
            units
        ),
    };
    Message::all_of(groups.iter().map(entry))
}

/// The dice of a round and its losses. `roll` and `losses` say how a rule set speaks of its units.
pub(crate) fn round_report<R: ToMessage, L: ToMessage>(
    round: &Round,
    roll: impl Fn(&Roll) -> R + Copy,
    losses: impl Fn(Army) -> L,
) -> Message {
    let [attack, defence] =
        [round.attack(), round.defence()].map(|side| Message::list(side.iter().map(roll)));
    let sides = [round.attacker_losses(), round.defender_losses()];
    let [lost, destroyed] = sides.map(losses);
    let result = match sides.map(Army::is_empty) {
        [true, _] => msg!("the defender lost {destroyed}", destroyed),
        [_, true] => msg!("the attacker lost {lost}", lost),
        _ => msg!(
            "the attacker lost {lost} and the defender {destroyed}",
            lost,
            destroyed
        ),
    };
    msg!(
        "{attack} against {defence}; {result}",
        attack,
        defence,
        result
    )
}

impl ToMessage for Symbol {
    fn to_message(&self) -> Message {
        Message::name("symbol", self.to_string())
    }
}

impl ToMessage for Unit {
    fn to_message(&self) -> Message {
        Message::name("unit", self.noun(1))
    }
}

/// Such as `cannon 6`.
impl ToMessage for Roll {
    fn to_message(&self) -> Message {
        msg!("{unit} {roll}", unit = self.unit(), roll = self.value())
    }
}

/// Such as `3 soldiers, 1 cannon`.
impl ToMessage for Army {
    fn to_message(&self) -> Message {
        let count = |(unit, n): (Unit, u32)| match unit {
            Unit::Soldier => msg!("{n} soldier" | "{n} soldiers", n),
            Unit::Cavalry => msg!("{n} cavalry" | "{n} cavalry", n),
            Unit::Cannon => msg!("{n} cannon" | "{n} cannons", n),
        };
        let none = self.is_empty().then_some((Unit::Soldier, 0));
        Message::list(self.kinds().chain(none).map(count))
    }
}
