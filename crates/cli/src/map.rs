//! Map files and card files, and the verb `map`.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::Result;
use risk_core::{CardFile, MapFile};
use serde::Serialize;
use serde_json::{Value, json};
use tabletop_kit::talk::words::{all_of, counted};
use tabletop_kit::talk::{Page, Tone};

use crate::args::MapArgs;
use crate::exit::warn;
use crate::{files, screen};

/// More warnings than this would push a game off the screen.
const MOST_WARNINGS: usize = 10;

/// Reads files, and tells their warnings.
#[derive(Default)]
pub(crate) struct Reader {
    tells_all: bool,
    warnings: Vec<String>,
}

impl Reader {
    pub(crate) fn map(&mut self, path: &Path) -> Result<MapFile> {
        let bytes = files::read(path, "a map", MapFile::MAX_BYTES)?;
        let file = MapFile::from_bytes(&bytes).map_err(|cause| files::fault(path, cause))?;
        self.warn(path, file.warnings());
        Ok(file)
    }

    pub(crate) fn cards(&mut self, path: &Path, map: &MapFile) -> Result<CardFile> {
        let bytes = files::read(path, "a card file", CardFile::MAX_BYTES)?;
        let file = CardFile::from_bytes(&bytes, map).map_err(|cause| files::fault(path, cause))?;
        self.warn(path, file.warnings());
        Ok(file)
    }

    /// The card file that the map at `path` names, if it is there beside it.
    pub(crate) fn find_cards(&mut self, path: &Path, map: &MapFile) -> Option<PathBuf> {
        let name = map.card_file()?;
        let found = Some(path.with_file_name(name)).filter(|cards| cards.is_file());
        if found.is_none() {
            self.warn(path, &[format!("its card file {name} is not beside it")]);
        }
        found
    }

    fn warn(&mut self, path: &Path, warnings: &[impl Display]) {
        self.warnings
            .extend(warnings.iter().map(|it| it.to_string()));
        let path = path.display();
        for (index, warning) in warnings.iter().enumerate() {
            if index == MOST_WARNINGS && !self.tells_all {
                let more = warnings.len() - index;
                return warn(format!("{path}: {more} more, which `tabletop map` lists"));
            }
            warn(format!("{path}: {warning}"));
        }
    }
}

#[derive(Serialize)]
struct Counts {
    territories: usize,
    regions: usize,
    borders: usize,
    one_way: usize,
    playable: bool,
    #[serde(flatten)]
    cards: Option<Value>,
    warnings: Vec<String>,
}

/// Checks a map file and describes it.
pub(crate) fn run(args: &MapArgs) -> Result<()> {
    let (path, mut reader) = (&args.file, Reader::default());
    reader.tells_all = true;
    let file = reader.map(path)?;
    let cards = match &args.card_file {
        Some(cards) => Some(reader.cards(cards, &file)?),
        // The map was asked about, and is none the worse for a bad file beside it.
        None => reader.find_cards(path, &file).and_then(|cards| {
            let cards = reader.cards(&cards, &file);
            cards.map_err(|cause| reader.warn(path, &[cause])).ok()
        }),
    };
    let map = file.map();
    let trial = risk_core::classic::Config::builder().map(map.clone());
    let unplayable = |cause| reader.warn(path, &[format!("it cannot be played: {cause}")]);
    let counts = Counts {
        territories: map.territory_count(),
        regions: map.region_count(),
        borders: map.borders().count(),
        one_way: map.one_way_borders().count(),
        playable: trial.build().map_err(unplayable).is_ok(),
        cards: cards.map(|file| {
            let (wild, missions) = (file.deck().wild_cards(), file.missions().cards().len());
            let cards = file.deck().cards(map).count() - wild as usize;
            json!({"cards": cards, "wild_cards": wild, "missions": missions})
        }),
        warnings: reader.warnings,
    };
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
    if let Some(counts) = counts.cards {
        page.say(format!(
            "Its card file has {}, {} and {}.",
            counted(&counts["cards"], "card", "cards"),
            counted(&counts["wild_cards"], "wild card", "wild cards"),
            counted(&counts["missions"], "mission", "missions"),
        ));
    }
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
