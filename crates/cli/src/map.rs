//! Map files, and the verb `map`.

use std::path::Path;

use anyhow::Result;
use risk_core::{Map, MapFile};
use serde::Serialize;
use tabletop_kit::talk::words::{all_of, counted};
use tabletop_kit::talk::{Page, Tone};

use crate::args::MapArgs;
use crate::exit::warn;
use crate::files;
use crate::screen;

/// More warnings than this would push everything else off the screen.
const MOST_WARNINGS: usize = 10;

/// Reads a map to play on, with the first of its warnings.
pub(crate) fn load(path: &Path) -> Result<Map> {
    Ok(read(path, MOST_WARNINGS)?.into_map())
}

fn read(path: &Path, most_warnings: usize) -> Result<MapFile> {
    let bytes = files::read(path, "a map", MapFile::MAX_BYTES)?;
    let file = MapFile::from_bytes(&bytes).map_err(|cause| files::fault(path, cause))?;
    let path = path.display();
    for warning in file.warnings().iter().take(most_warnings) {
        warn(format_args!("{path}: {warning}"));
    }
    if let more @ 1.. = file.warnings().len().saturating_sub(most_warnings) {
        warn(format_args!(
            "{path}: {more} more, which `tabletop map` lists"
        ));
    }
    Ok(file)
}

#[derive(Serialize)]
struct Counts {
    territories: usize,
    regions: usize,
    borders: usize,
    one_way: usize,
    playable: bool,
    warnings: Vec<String>,
}

/// Checks a map file and describes it.
pub(crate) fn run(args: &MapArgs) -> Result<()> {
    let file = read(&args.file, usize::MAX)?;
    let map = file.map();
    let trial = risk_core::classic::Config::builder()
        .map(map.clone())
        .build();
    let counts = Counts {
        territories: map.territory_count(),
        regions: map.region_count(),
        borders: map.borders().count(),
        one_way: map.one_way_borders().count(),
        playable: trial.is_ok(),
        warnings: file.warnings().iter().map(ToString::to_string).collect(),
    };
    if let Err(cause) = trial {
        warn(format_args!(
            "{}: it cannot be played: {cause}",
            args.file.display()
        ));
    }
    if args.json {
        return screen::print_json(&counts);
    }
    let mut page = Page::default();
    page.say(format!(
        "{} in {}, with {} ({} one-way).",
        counted(counts.territories, "territory", "territories"),
        counted(counts.regions, "region", "regions"),
        counted(counts.borders, "border", "borders"),
        counts.one_way,
    ));
    for region in map.regions() {
        let name = Tone::Strong.text(map.region_name(region));
        let members = map.territories_in(region);
        let size = counted(members.len(), "territory", "territories");
        page.gap();
        page.say(name + format!(": {size}, bonus {}", map.bonus(region)));
        page.hang("  ", all_of(members.iter().map(|&member| map.name(member))));
    }
    screen::print(&page)
}
