//! The rules that both rule sets have, in words. Every figure is the engine's own.

use tabletop_kit::talk::Page;
use tabletop_kit::talk::words::all_of;

use crate::{Army, MAX_UNITS, Map, Region, UnitTable};

pub(super) const DICE_IN_SHORT: &str =
    "In a battle the highest dice meet, and a tie goes to the defender.";
pub(super) const DICE: &str =
    "Highest meets highest and second meets second; the lower roll is destroyed.";

/// The most units that roll for the attacker.
pub(super) fn most_attackers() -> u32 {
    let squads = Army::soldiers(MAX_UNITS).squads();
    squads.map(Army::total).max().unwrap_or(0)
}

/// The most units that roll for the defender.
pub(super) fn most_defenders() -> u32 {
    let garrison = Army::soldiers(MAX_UNITS);
    UnitTable::default().defenders(garrison).total()
}

/// Lists each region's bonus.
pub(super) fn tell_bonuses(map: &Map, bonus: impl Fn(Region) -> u32, page: &mut Page) {
    let entry = |region| format!("{} {}", map.region_name(region), bonus(region));
    let bonuses = all_of(map.regions().map(entry));
    page.say(format!("Whole regions bring: {bonuses}."));
}
