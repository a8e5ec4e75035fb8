//! Reading the map files of Conquest and Domination.

mod conquest;
mod domination;
mod outline;
mod report;
pub(crate) mod sections;

use tabletop_kit::text;

use super::Map;
use outline::Numbers;
pub use report::{MapFileError, MapWarning};
use sections::{MAX_BYTES, Sections, before_comment};

/// A map read from a Conquest or Domination `.map` file, with whatever was odd about it.
///
/// ```
/// use risk_core::MapFile;
///
/// let text = "
///     [Continents]
///     Isles=2
///     [Territories]
///     North,10,10,Isles,South
///     South,10,90,Isles
/// ";
/// let file = MapFile::from_bytes(text.as_bytes())?;
/// assert_eq!(file.map().territory_count(), 2);
/// assert_eq!(
///     file.warnings()[0].to_string(),
///     r#"line 5: the border from "North" to "South" is one-way"#
/// );
/// # Ok::<(), risk_core::MapFileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapFile {
    map: Map,
    card_file: Option<String>,
    numbers: Numbers,
    warnings: Vec<MapWarning>,
}

impl MapFile {
    /// The size of the largest file that is read: 1 MiB.
    pub const MAX_BYTES: usize = MAX_BYTES;

    /// Reads a file of either format, in UTF-8, UTF-16 or Latin-1.
    ///
    /// # Errors
    ///
    /// If the file is too large, of another kind, or malformed. The error names the line.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, MapFileError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(MapFileError::TooLarge);
        }
        let text = text::decode_or_windows_1252(bytes);
        let sections = Sections::new(&text);
        let (line, mut outline) = match (sections.start("territories"), sections.start("countries"))
        {
            (Some(line), None) => (line, conquest::read(&sections)?),
            (None, Some(line)) => (line, domination::read(&sections)?),
            (Some(one), Some(other)) => {
                return Err(MapFileError::BadLine {
                    line: one.max(other),
                    expected: "only one of `[Territories]` and `[countries]`",
                });
            }
            (None, None) => {
                let line = sections.first_line();
                return Err(MapFileError::NotAMap { line });
            }
        };
        outline.artwork.picture_file = picture_file(&sections);
        if let Some(warning) = encoding_warning(bytes, &text) {
            outline.warn(warning);
        }
        let (map, numbers, warnings) = outline.finish(line)?;
        Ok(Self {
            map,
            card_file: card_file(&sections),
            numbers,
            warnings,
        })
    }

    /// The territories, regions and borders that the file describes.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The map, for a config.
    pub fn into_map(self) -> Map {
        self.map
    }

    /// The name of the [card file](crate::CardFile) that goes with a Domination map. It is to be found beside the
    /// map, so any folder before the name is left out.
    pub fn card_file(&self) -> Option<&str> {
        self.card_file.as_deref()
    }

    /// The name of the picture on which the file places its territories, likewise without a folder.
    pub fn picture_file(&self) -> Option<&str> {
        self.map.artwork.picture_file.as_deref()
    }

    /// What the author may not have meant, in the order of the lines.
    pub fn warnings(&self) -> &[MapWarning] {
        &self.warnings
    }

    pub(crate) fn numbers(&self) -> &Numbers {
        &self.numbers
    }
}

/// A map as if a file had listed it in order, so that a [card file](crate::CardFile) can be read
/// for it.
impl From<Map> for MapFile {
    fn from(map: Map) -> Self {
        let numbers = Numbers {
            territories: (1..).zip(map.territories()).collect(),
            regions: (1..).zip(map.regions()).collect(),
        };
        Self {
            map,
            card_file: None,
            numbers,
            warnings: Vec::new(),
        }
    }
}

/// Says where `text`, which was decoded from `bytes`, may not be what its author wrote.
fn encoding_warning(bytes: &[u8], text: &str) -> Option<MapWarning> {
    let line_after = |before: &str| text::lines(&format!("{before}.")).count();
    let valid = bytes.utf8_chunks().next()?.valid();
    match bytes {
        _ if valid.len() == bytes.len() => None,
        [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
            let line = line_after(text.split_once(char::REPLACEMENT_CHARACTER)?.0);
            Some(MapWarning::DamagedText { line })
        }
        _ => Some(MapWarning::NotUtf8 {
            line: line_after(valid),
            read_as: "Windows-1252 (Latin-1)".into(),
        }),
    }
}

/// The name of the card file under `[files]`, without any folder before it.
fn card_file(sections: &Sections<'_>) -> Option<String> {
    file_name(sections, "files", "crd", char::is_whitespace)
}

/// The name of the picture in either format, likewise.
fn picture_file(sections: &Sections<'_>) -> Option<String> {
    let of_conquest = || file_name(sections, "map", "image", |c| c == '=');
    file_name(sections, "files", "pic", char::is_whitespace).or_else(of_conquest)
}

fn file_name(
    sections: &Sections<'_>,
    section: &str,
    wanted: &str,
    ends_key: fn(char) -> bool,
) -> Option<String> {
    let name = |entry: &str| {
        let (key, path) = before_comment(entry).split_once(ends_key)?;
        let name = path
            .trim_end_matches(',')
            .rsplit(['/', '\\', ':'])
            .next()?
            .trim();
        let is_a_file = !matches!(name, "" | "." | "..") && !name.contains(text::is_control);
        (key.trim().eq_ignore_ascii_case(wanted) && is_a_file).then(|| name.to_owned())
    };
    sections
        .entries(section, "", name)
        .flatten()
        .next()
        .map(|(_, name)| name)
}
