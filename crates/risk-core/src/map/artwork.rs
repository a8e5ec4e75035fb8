//! What a map file says of its looks.

/// It is no part of the rules, so it is neither compared nor written to records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Artwork {
    /// Each territory's point on the picture. It is empty unless the map comes from a file.
    pub(crate) points: Vec<Option<[i32; 2]>>,
    /// Each region's colour, likewise.
    pub(crate) colours: Vec<Option<[u8; 3]>>,
    pub(crate) picture_file: Option<String>,
}

/// The names that Domination knows.
const COLOURS: [(&str, u32); 13] = [
    ("black", 0x000000),
    ("blue", 0x0000ff),
    ("cyan", 0x00ffff),
    ("darkgray", 0x404040),
    ("gray", 0x808080),
    ("green", 0x00ff00),
    ("lightgray", 0xc0c0c0),
    ("magenta", 0xff00ff),
    ("orange", 0xffc800),
    ("pink", 0xffafaf),
    ("red", 0xff0000),
    ("white", 0xffffff),
    ("yellow", 0xffff00),
];

/// Reads a colour's name, or its six hexadecimal digits.
pub(super) fn colour(word: &str) -> Option<[u8; 3]> {
    let word = word.to_ascii_lowercase().replace("grey", "gray");
    let digits = word.trim_start_matches('#').trim_start_matches("0x");
    let named = COLOURS.iter().find(|&&(name, _)| name == word);
    let number = || {
        u32::from_str_radix(digits, 16)
            .ok()
            .filter(|_| digits.len() == 6)
    };
    let [_, rgb @ ..] = named.map(|it| it.1).or_else(number)?.to_be_bytes();
    Some(rgb)
}

/// Reads two fields as a point, if both are numbers.
pub(super) fn point(fields: &[&str]) -> Option<[i32; 2]> {
    let mut fields = fields.iter();
    let mut next = || {
        let number: f64 = fields.next()?.trim().replace(',', ".").parse().ok()?;
        number.is_finite().then(|| number.round() as i32)
    };
    Some([next()?, next()?])
}
