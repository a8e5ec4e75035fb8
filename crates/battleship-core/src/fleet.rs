//! The ships that each seat has.

use std::fmt;
use std::str::FromStr;

use tabletop_kit::text::is_control;
use tabletop_kit::{Message, ToMessage, msg};
use thiserror::Error;

use crate::cell::MAX_SIDE;
use crate::digits;

/// A ship's place in its [`Fleet`]. In text and JSON it is a number from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "u8", try_from = "u8"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(extend("minimum" = 1, "maximum" = Fleet::MAX_SHIPS)))]
pub struct ShipId(u8);

impl ShipId {
    /// The ship with this number, if it is from 1 to 15.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        match number.checked_sub(1) {
            Some(index) => Self::from_index(index as usize),
            None => None,
        }
    }

    /// The ship at this index, if it is from 0 to 14.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Fleet::MAX_SHIPS {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// The ship's number, from 1.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The ship's index, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` ships, of at most 15.
    #[inline]
    pub(crate) fn all(count: usize) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..count.min(Fleet::MAX_SHIPS) as u8).map(Self)
    }
}

/// As in `ship 3`.
impl fmt::Display for ShipId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.to_message())
    }
}

impl ToMessage for ShipId {
    fn to_message(&self) -> Message {
        msg!("ship {n}", n = self.number())
    }
}

impl From<ShipId> for u8 {
    fn from(ship: ShipId) -> u8 {
        ship.number()
    }
}

impl TryFrom<u8> for ShipId {
    type Error = FleetError;

    fn try_from(number: u8) -> Result<Self, FleetError> {
        Self::new(number).ok_or(FleetError::ShipNumber { number })
    }
}

/// One ship of a [`Fleet`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ship {
    name: String,
    length: u8,
}

impl Ship {
    /// What the ship is called when it sinks.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name, without any letter that tells sister ships apart.
    pub(crate) fn class(&self) -> &str {
        (self.name.trim_end_matches(|c: char| c.is_ascii_uppercase())).trim_end()
    }

    /// The number of cells that it covers.
    #[inline]
    pub const fn length(&self) -> u8 {
        self.length
    }
}

/// The ships that each seat deploys, in order: 1 to 15 of them, each 1 to 16 cells long.
///
/// The default is Carrier 5, Battleship 4, Cruiser 3, Submarine 3 and Destroyer 2. A fleet also
/// parses from its lengths, as `5,4,3,3,2`, with wide digits and commas too. JSON may give it so, or
/// as `[5,4,3,3,2]`.
///
/// ```
/// use battleship_core::Fleet;
///
/// assert_eq!(Fleet::from_lengths([5, 4, 3, 3, 2])?, Fleet::default());
/// let own = Fleet::new([("Galleon", 4), ("Sloop", 2)])?;
/// assert_eq!(own.ships()[1].name(), "Sloop");
/// # Ok::<(), battleship_core::FleetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "json::FleetAsGiven"))]
#[cfg_attr(feature = "serde", serde(into = "json::Ships"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Fleet {
    ships: Vec<Ship>,
}

impl Fleet {
    /// The most ships in a fleet.
    pub const MAX_SHIPS: usize = 15;

    /// The most characters in a ship's name.
    const MAX_NAME_CHARS: usize = 40;

    /// What JSON may give for a fleet, for an error.
    pub(crate) const JSON_FORMS: &str =
        r#"a fleet such as [5,4,3], "5,4,3" or [{"name":"Sloop","length":2}]"#;

    /// A fleet of ships with these names and lengths.
    ///
    /// # Errors
    ///
    /// A [`FleetError`] if the number of ships or a length is out of range, or if a name is blank,
    /// is too long or holds a control character.
    pub fn new<N: Into<String>>(
        ships: impl IntoIterator<Item = (N, u8)>,
    ) -> Result<Self, FleetError> {
        let mut fleet = Vec::new();
        for (name, length) in ships {
            let ship = ShipId::from_index(fleet.len()).ok_or(FleetError::ShipCount)?;
            if !(1..=MAX_SIDE).contains(&usize::from(length)) {
                return Err(FleetError::Length { ship });
            }
            let name = name.into();
            if !is_a_name(&name) {
                return Err(FleetError::Name { ship });
            }
            fleet.push(Ship { name, length });
        }
        if fleet.is_empty() {
            return Err(FleetError::ShipCount);
        }
        Ok(Self { ships: fleet })
    }

    /// A fleet of ships with these lengths, each named after its class. Later ships of a class
    /// get a letter: `Destroyer`, `Destroyer B`, `Destroyer C`.
    ///
    /// # Errors
    ///
    /// A [`FleetError`] if the number of ships or a length is out of range.
    pub fn from_lengths(lengths: impl IntoIterator<Item = u8>) -> Result<Self, FleetError> {
        Self::new(named(lengths))
    }

    /// The ships, in the order in which they are deployed.
    #[inline]
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The ship with this id, if the fleet has that many.
    #[inline]
    pub fn ship(&self, id: ShipId) -> Option<&Ship> {
        self.ships.get(id.index())
    }

    /// The ship's name, or its number if it is from another fleet.
    pub(crate) fn name(&self, id: ShipId) -> Message {
        self.ship(id).map_or_else(|| id.into(), Message::from)
    }

    /// Each ship with its id.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (ShipId, &Ship)> + Clone {
        ShipId::all(self.ships.len()).zip(&self.ships)
    }
}

/// Its name. The class is translated, and the letter that tells sister ships apart stays.
impl ToMessage for Ship {
    fn to_message(&self) -> Message {
        let (class, letter) = self.name.split_at(self.class().len());
        Message::from_iter([Message::name("ship", class), letter.into()])
    }
}

fn is_a_name(name: &str) -> bool {
    !name.trim().is_empty()
        && name.chars().nth(Fleet::MAX_NAME_CHARS).is_none()
        && !name.chars().any(is_control)
}

/// Names ships of these lengths after their classes.
fn named(lengths: impl IntoIterator<Item = u8>) -> impl Iterator<Item = (String, u8)> {
    let mut classes = Vec::new();
    lengths.into_iter().map(move |length| {
        let class = match length {
            1 => "Patrol boat",
            2 => "Destroyer",
            3 if classes.contains(&"Cruiser") => "Submarine",
            3 => "Cruiser",
            4 => "Battleship",
            5 => "Carrier",
            _ => "Supercarrier",
        };
        let sisters = classes.iter().filter(|&&other| other == class).count();
        classes.push(class);
        match ('A'..='Z').nth(sisters) {
            Some(letter @ 'B'..) => (format!("{class} {letter}"), length),
            _ => (class.to_owned(), length),
        }
    })
}

impl Default for Fleet {
    fn default() -> Self {
        let ships = named([5, 4, 3, 3, 2]).map(|(name, length)| Ship { name, length });
        Self {
            ships: ships.collect(),
        }
    }
}

impl FromStr for Fleet {
    type Err = FleetError;

    fn from_str(text: &str) -> Result<Self, FleetError> {
        let lengths: Option<Vec<u8>> = digits::narrow(text).split(',').map(digits::read).collect();
        Self::from_lengths(lengths.ok_or(FleetError::Unreadable)?)
    }
}

/// Why there is no such [`Fleet`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum FleetError {
    /// There are no ships, or more than 15.
    #[error("a fleet has 1 to {} ships", Fleet::MAX_SHIPS)]
    ShipCount,
    /// No ship of any fleet has this number.
    #[error("ships are numbered from 1 to {}, not {number}", Fleet::MAX_SHIPS)]
    ShipNumber {
        /// The number that was given.
        number: u8,
    },
    /// A ship has no cells, or more than 16.
    #[error("{ship} must be 1 to {MAX_SIDE} cells long")]
    Length {
        /// The first such ship.
        ship: ShipId,
    },
    /// A name is blank, is too long or holds a control character.
    #[error(
        "{ship} needs a name of 1 to {} characters, none of them a control character",
        Fleet::MAX_NAME_CHARS
    )]
    Name {
        /// The first such ship.
        ship: ShipId,
    },
    /// The text is not a list of lengths.
    #[error("a fleet is a list of lengths, such as 5,4,3,3,2")]
    Unreadable,
}

/// A fleet in JSON: in full, or by its lengths.
#[cfg(feature = "serde")]
mod json {
    use serde::{Deserialize, Serialize};

    use super::{Fleet, FleetError, named};
    use crate::digits;
    use crate::short_form::{HasShortForm, ShortOr, clamp};
    #[cfg(feature = "schema")]
    use {
        super::MAX_SIDE,
        crate::short_form::{SIDE, side_schema, text_schema},
    };

    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
    #[serde(deny_unknown_fields)]
    pub(super) struct Ship {
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = Fleet::MAX_NAME_CHARS)))]
        name: String,
        #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SIDE)))]
        length: i64,
    }

    impl HasShortForm for Ship {
        const EXPECTED: &str = r#"a ship's length, or a ship such as {"name":"Sloop","length":2}"#;

        #[cfg(feature = "schema")]
        fn short_schema() -> schemars::Schema {
            let text = text_schema(format!("^{SIDE}$"));
            schemars::json_schema!({ "anyOf": [side_schema(), text] })
        }
    }

    /// The ships that each seat deploys, in order.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
    #[serde(transparent)]
    pub(super) struct Ships<S = Ship>(
        #[cfg_attr(feature = "schema", schemars(length(min = 1, max = Fleet::MAX_SHIPS)))] Vec<S>,
    );

    pub(super) type FleetAsGiven = ShortOr<Ships<ShortOr<Ship>>>;

    impl HasShortForm for Ships<ShortOr<Ship>> {
        const EXPECTED: &str = Fleet::JSON_FORMS;

        #[cfg(feature = "schema")]
        fn short_schema() -> schemars::Schema {
            let others = Fleet::MAX_SHIPS - 1;
            let text = text_schema(format!("^{SIDE}([,，、]{SIDE}){{0,{others}}}$"));
            schemars::json_schema!({ "anyOf": [side_schema(), text], "examples": ["5,4,3,3,2"] })
        }
    }

    impl From<Fleet> for Ships {
        fn from(fleet: Fleet) -> Self {
            let ship = |ship: &super::Ship| Ship {
                name: ship.name().into(),
                length: ship.length().into(),
            };
            Self(fleet.ships().iter().map(ship).collect())
        }
    }

    /// A ship that is only a length is named after its class.
    impl TryFrom<FleetAsGiven> for Fleet {
        type Error = FleetError;

        fn try_from(json: FleetAsGiven) -> Result<Self, FleetError> {
            let mut ships = match json {
                ShortOr::Short(text) => return text.parse(),
                ShortOr::Full(Ships(ships)) => ships,
            };
            ships.truncate(Self::MAX_SHIPS + 1);
            let length = |ship: &ShortOr<Ship>| match ship {
                ShortOr::Short(text) => digits::read(text).ok_or(FleetError::Unreadable),
                ShortOr::Full(ship) => Ok(clamp(ship.length)),
            };
            let lengths = ships.iter().map(length).collect::<Result<Vec<_>, _>>()?;
            let ships = ships.into_iter().zip(named(lengths));
            Self::new(ships.map(|(ship, by_class)| match ship {
                ShortOr::Short(_) => by_class,
                ShortOr::Full(Ship { name, length }) => (name, clamp(length)),
            }))
        }
    }
}
