use crate::config_error::MAX_SIDES;
use crate::{Chance, ConfigError};

/// The die that a player rolls. By default it has four sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "DiceJson"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Dice {
    sides: u8,
}

impl Dice {
    /// A die that shows 1 to `sides`.
    ///
    /// # Errors
    ///
    /// Unless it has 1 to 100 sides.
    pub fn new(sides: u8) -> Result<Self, ConfigError> {
        match sides {
            1..=MAX_SIDES => Ok(Self { sides }),
            _ => Err(ConfigError::Sides { sides }),
        }
    }

    /// How many sides it has.
    #[inline]
    pub const fn sides(self) -> u8 {
        self.sides
    }

    /// Rolls it, with one draw.
    #[inline]
    pub fn roll<C: Chance + ?Sized>(self, chance: &mut C) -> u8 {
        chance.below(self.sides.into()) as u8 + 1
    }
}

impl Default for Dice {
    fn default() -> Self {
        Self { sides: 4 }
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
struct DiceJson {
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = MAX_SIDES)))]
    sides: u8,
}

#[cfg(feature = "serde")]
impl TryFrom<DiceJson> for Dice {
    type Error = ConfigError;

    fn try_from(json: DiceJson) -> Result<Self, ConfigError> {
        Self::new(json.sides)
    }
}
