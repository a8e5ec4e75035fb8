//! The rules that both rule sets have, in words. Every figure is the engine's own.

use tabletop_kit::talk::Page;
use tabletop_kit::talk::words::all_of;

use crate::missions::Mission;
use crate::{Army, MAX_UNITS, Map, Region};

pub(super) const DICE_IN_SHORT: &str =
    "In a battle the highest dice meet, and a tie goes to the defender.";
pub(super) const DICE: &str =
    "Highest meets highest and second meets second; the lower roll is destroyed.";

/// The most units that roll for the attacker.
pub(super) fn most_attackers() -> u32 {
    let squads = Army::soldiers(MAX_UNITS).squads();
    squads.map(Army::total).max().unwrap_or(0)
}

/// Lists each region's bonus.
pub(super) fn tell_bonuses(map: &Map, bonus: impl Fn(Region) -> i32, page: &mut Page) {
    let entry = |region| format!("{} {}", map.region_name(region), bonus(region));
    let bonuses = all_of(map.regions().map(entry));
    page.say(format!("Whole regions bring: {bonuses}."));
}

/// Lists the missions that can be dealt, each once.
pub(super) fn tell_missions(map: &Map, missions: impl Iterator<Item = Mission>, page: &mut Page) {
    let mut told = Vec::new();
    for mission in missions {
        if told.is_empty() {
            page.say("A mission is one of these:");
        }
        if !told.contains(&mission) {
            told.push(mission);
            page.hang("  ", mission.describe(map).to_string());
        }
    }
}
