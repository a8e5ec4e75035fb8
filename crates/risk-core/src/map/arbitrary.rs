//! Small maps for property tests.

use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::{Arbitrary, BoxedStrategy, Strategy, any};
use proptest::sample::{Index, select};

use super::{Map, names};

/// Names that a careless notation would trip over. Repeats among them are numbered.
const NAMES: &[&str] = &[
    "Land", "LAND", "New Land", "7", "to", "end turn", "#1", "a, b", "\"", "\\", "\\u{41}", "?",
    "[x]=1;y", "Straße", "STRASSE", "İıΣς", "東京", "🗺",
];

const PLAIN_REGIONS: [&str; 4] = ["North", "East", "South", "West"];
const PLAIN_NAMES: [&str; 12] = [
    "Ash", "Birch", "Cedar", "Date", "Elm", "Fir", "Gum", "Hazel", "Ivy", "Juniper", "Kapok",
    "Larch",
];

/// Maps of 6 to 12 territories on which any number of seats can play, with one-way borders, dead
/// ends and mostly odd names. A map shrinks first to plain names, then to fewer parts.
impl Arbitrary for Map {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        // Shrinking within a part would take hundreds of tries, and leave the map no easier to read.
        let regions = vec((select(NAMES), -3..8).no_shrink(), 1..=4);
        let territory = (select(NAMES), any::<(Index, Index)>(), 0..5u8);
        let territories = vec(territory.no_shrink(), 6..=12);
        let shortcuts = vec(any::<(Index, Index, bool)>().no_shrink(), 0..8);
        let parts = (weighted(0.9), regions, territories, shortcuts);
        let maps = parts.prop_map(|(is_odd, regions, territories, shortcuts)| {
            let region_names = match is_odd {
                true => distinct(regions.iter().map(|&(name, _)| name)),
                false => distinct(PLAIN_REGIONS.into_iter().take(regions.len())),
            };
            let names = match is_odd {
                true => distinct(territories.iter().map(|&(name, ..)| name)),
                false => distinct(PLAIN_NAMES.into_iter().take(territories.len())),
            };
            let mut map = Self::builder();
            let mut borders = Vec::new();
            for (name, &(_, bonus)) in region_names.iter().zip(&regions) {
                map = map.region(name, bonus);
            }
            for (place, &(_, (region, parent), luck)) in territories.iter().enumerate() {
                // The first territories give each region one.
                let region = region_names.get(place).unwrap_or(region.get(&region_names));
                map = map.territory(&names[place], region);
                // Each hangs from an earlier one, so the first reaches them all.
                if place > 0 {
                    borders.push((parent.index(place), place, luck == 4));
                }
            }
            for (from, to, one_way) in shortcuts {
                borders.push((from.index(names.len()), to.index(names.len()), one_way));
            }
            for (from, to, one_way) in borders.into_iter().filter(|(from, to, _)| from != to) {
                let (from, to) = (&names[from], &names[to]);
                map = if one_way {
                    map.one_way_border(from, to)
                } else {
                    map.border(from, to)
                };
            }
            map.build().expect("every piece is valid")
        });
        maps.boxed()
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut names: Vec<_> = names.map(String::from).collect();
    names::make_distinct(names.iter_mut());
    names
}
