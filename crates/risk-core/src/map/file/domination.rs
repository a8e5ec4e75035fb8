//! Domination's format, in which everything goes by number.

use std::collections::BTreeMap;

use super::outline::Outline;
use super::report::{MapFileError, MapWarning, at};
use super::sections::{Sections, before_comment, number, signed_number};
use crate::map::{MapError, artwork, names};

const REGION: &str = "a continent as `Name bonus colour`, with a whole number for the bonus";
const TERRITORY: &str = "a country as `number Name continent x y`";
const BORDERS: &str = "borders as `number neighbour neighbour ...`, all of them numbers";

pub(super) fn read(sections: &Sections<'_>) -> Result<Outline, MapFileError> {
    let mut outline = Outline::default();

    let mut regions = 0;
    for entry in sections.entries("continents", REGION, continent) {
        let (line, continent) = entry?;
        continent.warn_of_doubt(line, &mut outline);
        outline.add_region(line, &continent.name, continent.number)?;
        let colour = continent.rest.first().and_then(|it| artwork::colour(it));
        outline.artwork.colours.push(colour);
        regions += 1;
    }

    // Countries need not be numbered in order, or without gaps.
    let mut places = BTreeMap::new();
    for entry in sections.entries("countries", TERRITORY, |line| country(line, regions)) {
        let (line, (id, country)) = entry?;
        let region = country.number;
        outline.artwork.points.push(artwork::point(&country.rest));
        if places.insert(id, places.len()).is_some() {
            let name = id.to_string();
            return Err(at(line)(MapError::DuplicateTerritory { name }));
        }
        if !(1..=regions).contains(&region) {
            let name = region.to_string();
            return Err(at(line)(MapError::UnknownRegion { name }));
        }
        country.warn_of_doubt(line, &mut outline);
        outline.add_territory(line, &country.name, id, region as usize - 1)?;
    }

    for entry in sections.entries("borders", BORDERS, borders) {
        let (line, (from, neighbours)) = entry?;
        let place = |id: u32| {
            let name = || id.to_string();
            let unknown = || at(line)(MapError::UnknownTerritory { name: name() });
            places.get(&id).copied().ok_or_else(unknown)
        };
        let from = place(from)?;
        for to in neighbours {
            outline.add_border(line, from, place(to)?);
        }
    }
    Ok(outline)
}

/// A name and the number after it: a continent's bonus, or a country's continent.
struct Named<'a> {
    name: String,
    number: i32,
    /// The words after the number: a colour, or a point.
    rest: Vec<&'a str>,
    /// Whether another number on the line may be the one that was meant.
    is_in_doubt: bool,
}

impl Named<'_> {
    fn warn_of_doubt(&self, line: usize, outline: &mut Outline) {
        if self.is_in_doubt {
            let name = names::tidy(&self.name);
            outline.warn(MapWarning::AmbiguousName { line, name });
        }
    }
}

/// The words of a line from the name on.
///
/// A name is one word, with `_` for a space. But some authors type the space, and then a number
/// can be part of the name.
struct Fields<'a> {
    words: Vec<&'a str>,
    /// The place of the first number after the first word.
    first_number: usize,
}

impl<'a> Fields<'a> {
    fn new(mut rest: impl Iterator<Item = &'a str>) -> Option<Self> {
        let (mut words, mut first_number) = (vec![rest.next()?], None);
        for word in rest.take_while(|word| !word.starts_with(';')) {
            let field = before_comment(word).trim_end_matches(',');
            if first_number.is_none() && !is_numeric(field) {
                words.push(word);
                continue;
            }
            first_number.get_or_insert(words.len());
            words.extend((!field.is_empty()).then_some(field));
            if word.contains(';') {
                break;
            }
        }
        let first_number = first_number?;
        Some(Self {
            words,
            first_number,
        })
    }

    /// The words after the first number.
    fn rest(&self) -> &[&'a str] {
        &self.words[self.first_number + 1..]
    }

    /// Reads the line with `after` words following the number.
    fn read(&self, after: usize, is_in_doubt: bool) -> Option<Named<'a>> {
        let place = self.words.len() - 1 - after;
        Some(Named {
            name: self.words[..place].join(" ").replace('_', " "),
            number: signed_number(self.words[place])?,
            rest: self.words[place + 1..].to_vec(),
            is_in_doubt,
        })
    }
}

/// Whether a field is meant as a number, even a negative one or a fraction.
fn is_numeric(field: &str) -> bool {
    // `parse` alone would take the words `Nan` and `Infinity` too.
    field.contains(|c: char| c.is_ascii_digit()) && field.replace(',', ".").parse::<f64>().is_ok()
}

/// Reads a line in which any kind of space parts the fields. If that leaves a doubt, the other kinds
/// may have been meant to hold a name together, since Domination itself knows only ASCII spaces.
fn read_fields<'a>(
    text: &'a str,
    read: impl Fn(Fields<'a>) -> Option<Named<'a>>,
) -> Option<Named<'a>> {
    let is_clear = |named: &Named| !named.is_in_doubt;
    match Fields::new(text.split_whitespace()).and_then(&read) {
        Some(named) if is_clear(&named) => Some(named),
        in_doubt => {
            let by_ascii = Fields::new(text.split_ascii_whitespace()).and_then(&read);
            by_ascii.filter(is_clear).or(in_doubt)
        }
    }
}

fn continent(line: &str) -> Option<Named<'_>> {
    read_fields(line, name_and_bonus)
}

fn name_and_bonus(fields: Fields<'_>) -> Option<Named<'_>> {
    // Six digits are a colour that lacks its `#`.
    let is_colour = |word: &str| !is_numeric(word) || word.len() >= "000000".len();
    match *fields.rest() {
        ref rest if rest.iter().all(|word| is_colour(word)) => fields.read(rest.len(), false),
        [ref before @ .., bonus, colour] if !is_colour(bonus) && is_colour(colour) => {
            // A word between the numbers may be the colour, with a remark after it.
            fields.read(1, before.iter().any(|word| !is_numeric(word)))
        }
        ref rest => fields.read(rest.len(), true),
    }
}

fn country(line: &str, regions: i32) -> Option<(u32, Named<'_>)> {
    let (id, rest) = line.split_once(char::is_whitespace)?;
    let named = read_fields(rest, |fields| name_and_continent(&fields, regions))?;
    Some((number(id)?, named))
}

fn name_and_continent<'a>(fields: &Fields<'a>, regions: i32) -> Option<Named<'a>> {
    let rest = fields.rest();
    let has_region = |named: &Named| (1..=regions).contains(&named.number);
    let is_padding = |word: &&str| !is_numeric(word) || *word == "0";
    let is_regular = match rest {
        [x, y, more @ ..] if is_numeric(x) && is_numeric(y) => more.iter().all(is_padding),
        _ => !rest.iter().any(|word| is_numeric(word)),
    };
    let from_the_start = fields.read(rest.len(), !is_regular);
    let from_the_end = match rest {
        [.., _, x, y] if is_numeric(x) && is_numeric(y) => {
            fields.read(2, from_the_start.as_ref().is_some_and(has_region))
        }
        _ => None,
    };
    from_the_end.filter(has_region).or(from_the_start)
}

fn borders(line: &str) -> Option<(u32, Vec<u32>)> {
    let fields = before_comment(line).split(|c: char| c == ',' || c.is_whitespace());
    let mut ids = fields.filter(|field| !field.is_empty()).map(number);
    Some((ids.next()??, ids.collect::<Option<_>>()?))
}
