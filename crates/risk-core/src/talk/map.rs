//! A map in words, apart from any game.

use tabletop_kit::talk::words::{all_of, counted};
use tabletop_kit::talk::{Page, Tone};

use crate::Map;

impl Map {
    /// Its counts, and each region with its bonus and its territories.
    pub fn to_page(&self) -> Page {
        let territories = |count| counted(count, "territory", "territories");
        let mut page = Page::default();
        page.say(format!(
            "{} in {}, with {} ({} one-way).",
            territories(self.territory_count()),
            counted(self.region_count(), "region", "regions"),
            counted(self.borders().count(), "border", "borders"),
            self.one_way_borders().count(),
        ));
        for region in self.regions() {
            let (name, members) = (self.region_name(region), self.territories_in(region));
            let (size, bonus) = (territories(members.len()), self.bonus(region));
            page.gap();
            page.say(Tone::Strong.text(name) + format!(": {size}, bonus {bonus}"));
            page.hang(
                "  ",
                all_of(members.iter().map(|&member| self.name(member))),
            );
        }
        page
    }
}
