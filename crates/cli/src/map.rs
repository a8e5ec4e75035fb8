//! Map files and card files, and the verb `map`.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use risk_core::{CardFile, MapFile};
use serde_json::json;
use tabletop_kit::msg;

use crate::args::MapArgs;
use crate::exit::warn;
use crate::{files, language, screen};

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
        let found = in_any_case(path.with_file_name(name));
        if found.is_none() {
            let warning = format!("its card file {name} is not beside it, and so is left out");
            self.warn(path, &[warning]);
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

/// The file at a path, or else one whose name differs only in letter case. Most maps were made on
/// Windows, where that is the same file.
fn in_any_case(wanted: PathBuf) -> Option<PathBuf> {
    if wanted.is_file() {
        return Some(wanted);
    }
    let name = wanted.file_name()?;
    let beside = fs::read_dir(Path::new(".").join(wanted.parent()?)).ok()?;
    let names = beside.flatten().map(|entry| entry.file_name());
    let paths = names.filter(|other| other.eq_ignore_ascii_case(name));
    let paths = paths.map(|other| wanted.with_file_name(other));
    paths.filter(|path| path.is_file()).min()
}

/// Checks a map file and describes it.
pub(crate) fn run(args: &MapArgs) -> Result<()> {
    let (path, mut reader) = (&args.file, Reader::default());
    reader.tells_all = true;
    let file = reader.map(path)?;
    let cards = match &args.cards.card_file {
        Some(cards) => Some(reader.cards(cards, &file)?),
        None if args.cards.no_card_file => None,
        // The map was asked about, and is none the worse for a bad file beside it.
        None => reader.find_cards(path, &file).and_then(|cards| {
            let cards = reader.cards(&cards, &file);
            cards.map_err(|cause| reader.warn(path, &[cause])).ok()
        }),
    };
    let map = file.map();
    let trial = risk_core::classic::Config::builder().map(map.clone());
    let unplayable = |cause| reader.warn(path, &[format!("it cannot be played: {cause}")]);
    let playable = trial.build().map_err(unplayable).is_ok();
    let mut page = map.to_page(&language::wording_of::<risk_core::classic::Classic>());
    let mut counts = json!({
        "territories": map.territory_count(),
        "regions": map.region_count(),
        "borders": map.borders().count(),
        "one_way": map.one_way_borders().count(),
        "playable": playable,
        "warnings": reader.warnings,
    });
    if let Some(file) = cards {
        let (wild, missions) = (file.deck().wild_cards(), file.missions().cards().len());
        let cards = file.deck().cards(map).count() - wild as usize;
        (counts["cards"], counts["wild_cards"]) = (cards.into(), wild.into());
        counts["missions"] = missions.into();
        page.gap();
        page.say(language::say(msg!(
            "Its card file has {cards}, {wild} and {missions}.",
            cards = msg!("{cards} card" | "{cards} cards", cards),
            wild = msg!("{wild} wild card" | "{wild} wild cards", wild),
            missions = msg!("{missions} mission" | "{missions} missions", missions),
        )));
    }
    screen::print_either(args.json, &counts, || page)
}
