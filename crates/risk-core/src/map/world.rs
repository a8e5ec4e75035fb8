//! The world map of the boxed game.

use std::sync::LazyLock;

use super::Map;

/// A territory and those of its neighbours that come later, so that each border stands once.
type Entry = (&'static str, &'static [&'static str]);

#[rustfmt::skip]
const WORLD: [(&str, i32, &[Entry]); 6] = [
    ("North America", 5, &[
        ("Alaska", &["Alberta", "Northwest Territory", "Kamchatka"]),
        ("Alberta", &["Northwest Territory", "Ontario", "Western United States"]),
        ("Central America", &["Eastern United States", "Western United States", "Venezuela"]),
        ("Eastern United States", &["Ontario", "Quebec", "Western United States"]),
        ("Greenland", &["Northwest Territory", "Ontario", "Quebec", "Iceland"]),
        ("Northwest Territory", &["Ontario"]),
        ("Ontario", &["Quebec", "Western United States"]),
        ("Quebec", &[]),
        ("Western United States", &[]),
    ]),
    ("South America", 2, &[
        ("Argentina", &["Brazil", "Peru"]),
        ("Brazil", &["Peru", "Venezuela", "North Africa"]),
        ("Peru", &["Venezuela"]),
        ("Venezuela", &[]),
    ]),
    ("Europe", 5, &[
        ("Great Britain", &["Iceland", "Northern Europe", "Scandinavia", "Western Europe"]),
        ("Iceland", &["Scandinavia"]),
        ("Northern Europe", &["Scandinavia", "Southern Europe", "Ukraine", "Western Europe"]),
        ("Scandinavia", &["Ukraine"]),
        ("Southern Europe", &["Ukraine", "Western Europe", "Egypt", "North Africa", "Middle East"]),
        ("Ukraine", &["Afghanistan", "Middle East", "Ural"]),
        ("Western Europe", &["North Africa"]),
    ]),
    ("Africa", 3, &[
        ("Congo", &["East Africa", "North Africa", "South Africa"]),
        ("East Africa", &["Egypt", "Madagascar", "North Africa", "South Africa", "Middle East"]),
        ("Egypt", &["North Africa", "Middle East"]),
        ("Madagascar", &["South Africa"]),
        ("North Africa", &[]),
        ("South Africa", &[]),
    ]),
    ("Asia", 7, &[
        ("Afghanistan", &["China", "India", "Middle East", "Ural"]),
        ("China", &["India", "Mongolia", "Siam", "Siberia", "Ural"]),
        ("India", &["Middle East", "Siam"]),
        ("Irkutsk", &["Kamchatka", "Mongolia", "Siberia", "Yakutsk"]),
        ("Japan", &["Kamchatka", "Mongolia"]),
        ("Kamchatka", &["Mongolia", "Yakutsk"]),
        ("Middle East", &[]),
        ("Mongolia", &["Siberia"]),
        ("Siam", &["Indonesia"]),
        ("Siberia", &["Ural", "Yakutsk"]),
        ("Ural", &[]),
        ("Yakutsk", &[]),
    ]),
    ("Australia", 2, &[
        ("Eastern Australia", &["New Guinea", "Western Australia"]),
        ("Indonesia", &["New Guinea", "Western Australia"]),
        ("New Guinea", &["Western Australia"]),
        ("Western Australia", &[]),
    ]),
];

static CLASSIC: LazyLock<Map> = LazyLock::new(build);

impl Map {
    /// The world of the boxed game: 42 territories, 6 regions and 83 borders.
    pub fn classic() -> Self {
        CLASSIC.clone()
    }

    /// Whether this is the map of [`Map::classic`].
    pub fn is_classic(&self) -> bool {
        *self == *CLASSIC
    }
}

impl Default for Map {
    /// The map of [`Map::classic`].
    fn default() -> Self {
        Self::classic()
    }
}

fn build() -> Map {
    let mut builder = Map::builder();
    for (region, bonus, entries) in WORLD {
        builder = builder.region(region, bonus);
        for &(territory, neighbours) in entries {
            builder = builder.territory(territory, region);
            for &neighbour in neighbours {
                builder = builder.border(territory, neighbour);
            }
        }
    }
    builder.build().expect("the built-in map is valid")
}
