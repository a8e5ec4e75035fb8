use std::fmt;
use std::str::FromStr;

use crate::{Trail, TrailError};

/// Which trail a game is played on. It prints and parses as `easy`, `complex` or the trail.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Route {
    /// One laid out by [`Landscape::easy`](crate::Landscape::easy).
    #[default]
    Easy,
    /// One laid out by [`Landscape::complex`](crate::Landscape::complex).
    Complex,
    /// This one.
    Custom(Trail),
}

impl From<Trail> for Route {
    fn from(trail: Trail) -> Self {
        Self::Custom(trail)
    }
}

impl FromStr for Route {
    type Err = TrailError;

    fn from_str(text: &str) -> Result<Self, TrailError> {
        match text.trim() {
            word if word.eq_ignore_ascii_case("easy") => Ok(Self::Easy),
            word if word.eq_ignore_ascii_case("complex") => Ok(Self::Complex),
            trail => trail
                .parse()
                .map(Self::Custom)
                .map_err(|error| match error {
                    TrailError::NoStart => TrailError::NoSuchRoute,
                    error => error,
                }),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Easy => f.write_str("easy"),
            Self::Complex => f.write_str("complex"),
            Self::Custom(trail) => trail.fmt(f),
        }
    }
}
