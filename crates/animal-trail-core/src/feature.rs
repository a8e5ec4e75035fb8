use crate::ConfigError;
use crate::config_error::MAX_STEPS;

/// A kind of feature that a cell can hold. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Feature {
    /// `c`, by default 2 back.
    Creek,
    /// `b`, by default 4 on.
    Bridge,
    /// `f`, by default 3 back.
    FallenTree,
    /// `l`, by default 5 back.
    Landslide,
}

impl Feature {
    /// The four kinds, in order.
    pub const ALL: [Self; 4] = [Self::Creek, Self::Bridge, Self::FallenTree, Self::Landslide];

    /// Its letter on a trail.
    pub const fn letter(self) -> char {
        ['c', 'b', 'f', 'l'][self as usize]
    }

    /// Its name, such as `Fallen tree`.
    pub const fn name(self) -> &'static str {
        ["Creek", "Bridge", "Fallen tree", "Landslide"][self as usize]
    }
}

/// Its name, in lower case.
impl tabletop_kit::ToMessage for Feature {
    fn to_message(&self) -> tabletop_kit::Message {
        tabletop_kit::Message::name("feature", self.name().to_lowercase())
    }
}

impl std::fmt::Display for Feature {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A [`Feature`] with the move that it makes under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "NatureFeatureJson"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NatureFeature {
    kind: Feature,
    steps: i16,
}

impl NatureFeature {
    pub(crate) const STANDARD: [Self; 4] = [
        Self::unchecked(Feature::Creek, -2),
        Self::unchecked(Feature::Bridge, 4),
        Self::unchecked(Feature::FallenTree, -3),
        Self::unchecked(Feature::Landslide, -5),
    ];

    const fn unchecked(kind: Feature, steps: i16) -> Self {
        Self { kind, steps }
    }

    /// A feature that moves a player this many cells on, or back if negative.
    ///
    /// # Errors
    ///
    /// If the move is longer than 1,000 cells.
    pub fn new(kind: Feature, steps: i16) -> Result<Self, ConfigError> {
        if !(-MAX_STEPS..=MAX_STEPS).contains(&steps) {
            return Err(ConfigError::Steps { steps });
        }
        Ok(Self { kind, steps })
    }

    /// Which of the four features this is.
    #[inline]
    pub const fn kind(self) -> Feature {
        self.kind
    }

    /// Its move: cells on, or back if negative.
    #[inline]
    pub const fn steps(self) -> i16 {
        self.steps
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
struct NatureFeatureJson {
    kind: Feature,
    steps: i16,
}

#[cfg(feature = "serde")]
impl TryFrom<NatureFeatureJson> for NatureFeature {
    type Error = ConfigError;

    fn try_from(json: NatureFeatureJson) -> Result<Self, ConfigError> {
        Self::new(json.kind, json.steps)
    }
}
