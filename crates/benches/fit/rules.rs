//! The settings and maps on which each table is fitted.

use risk_core::classic::{self, ConfigBuilder, Deal, Sets};
use risk_core::{Chance, Map, SeededChance, missions};

fn pick<T: Copy>(choices: &[T], chance: &mut SeededChance) -> T {
    choices[chance.below(choices.len() as u32) as usize]
}

pub(crate) fn world(chance: &mut SeededChance) -> classic::Config {
    let settings = classic::Config::builder()
        .seats(pick(&[2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 4, 5], chance))
        .map(map(chance))
        .deal(pick(
            &[Deal::All, Deal::All, Deal::All, Deal::Draft],
            chance,
        ))
        .sets(sets(chance));
    settings.build().expect("the settings go together")
}

pub(crate) fn goals(chance: &mut SeededChance) -> classic::Config {
    let seats = pick(&[3, 4, 4, 4, 5], chance);
    let settings = match chance.below(5) {
        0 | 1 => ConfigBuilder::secret_mission(seats),
        2 | 3 => ConfigBuilder::capital(seats),
        _ => {
            let settings = classic::Config::builder().seats(seats - 1);
            settings.last_round(4 + chance.below(12))
        }
    };
    let settings = settings.sets(sets(chance));
    settings.build().expect("the settings go together")
}

pub(crate) fn missions(chance: &mut SeededChance) -> missions::Config {
    let settings = missions::Config::builder()
        .seats(pick(&[2, 3, 4, 4, 4, 4, 4, 5], chance))
        .map(map(chance));
    settings.build().expect("the settings go together")
}

fn sets(chance: &mut SeededChance) -> Sets {
    match chance.below(20) {
        0 => Sets::None,
        1 => Sets::Fixed,
        2 => Sets::ByOne,
        _ => Sets::Rising,
    }
}

/// Mostly the classic map, and else a grid with blocks for regions and some borders missing.
fn map(chance: &mut SeededChance) -> Map {
    if chance.below(8) > 0 {
        return Map::classic();
    }
    let (width, height) = (5 + chance.below(5), 4 + chance.below(4));
    let (across, down) = (2 + chance.below(2), 2 + chance.below(2));
    let name = |x: u32, y: u32| format!("{x} {y}");
    let mut map = Map::builder();
    for y in 0..height {
        for x in 0..width {
            let region = name(x / across, y / down);
            if x % across == 0 && y % down == 0 {
                let size = across.min(width - x) * down.min(height - y);
                map = map.region(&region, (size + chance.below(3)) as i32 / 2);
            }
            map = map.territory(name(x, y), region);
            if x > 0 {
                map = map.border(name(x, y), name(x - 1, y));
            }
            if y > 0 && (x == 0 || y % down > 0 || chance.below(2) == 0) {
                map = map.border(name(x, y), name(x, y - 1));
            }
            if x > 0 && y > 0 && chance.below(3) == 0 {
                map = map.border(name(x, y), name(x - 1, y - 1));
            }
        }
    }
    map.build().expect("a grid is a map")
}
