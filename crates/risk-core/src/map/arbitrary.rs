//! Small maps for property tests.

use proptest::collection::vec;
use proptest::prelude::{Arbitrary, BoxedStrategy, Strategy, any};
use proptest::sample::{Index, select};

use super::{Map, names};

/// Names that a careless notation would trip over. Repeats among them are numbered.
const NAMES: &[&str] = &[
    "Land", "LAND", "New Land", "7", "to", "end turn", "#1", "a, b", "\"", "\\", "\\u{41}", "?",
    "[x]=1;y", "Straße", "STRASSE", "İıΣς", "東京", "🗺",
];

/// Maps of 6 to 12 territories on which any number of seats can play, with one-way borders, dead
/// ends and odd names.
impl Arbitrary for Map {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        let regions = vec((select(NAMES), 0..8u32), 1..=4);
        let territories = vec((select(NAMES), any::<(Index, Index)>(), 0..5u8), 6..=12);
        let shortcuts = vec(any::<(Index, Index, bool)>(), 0..8);
        let maps =
            (regions, territories, shortcuts).prop_map(|(regions, territories, shortcuts)| {
                let region_names = distinct(regions.iter().map(|&(name, _)| name));
                let names = distinct(territories.iter().map(|&(name, ..)| name));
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
