//! A round as JSON, checked as it is read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Roll, Round, Unit, UnitTable};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Round", deny_unknown_fields)]
struct Sides<T> {
    attack: T,
    defence: T,
}

#[derive(Deserialize)]
#[serde(rename = "Roll", deny_unknown_fields)]
struct Unchecked {
    unit: Unit,
    value: u8,
    destroyed: bool,
}

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (attack, defence) = (self.attack(), self.defence());
        Sides { attack, defence }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let sides = Sides::<Vec<Roll>>::deserialize(deserializer)?;
        let (Some(attack), Some(defence)) = (ranked(&sides.attack), ranked(&sides.defence)) else {
            return Err(D::Error::custom(
                "a round has 1 to 3 rolls against 1 or 2, the highest first",
            ));
        };
        let round = Self::resolve(attack, defence);
        if round.attack() != sides.attack || round.defence() != sides.defence {
            return Err(D::Error::custom("the losses do not follow from the rolls"));
        }
        Ok(round)
    }
}

impl<'de> Deserialize<'de> for Roll {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let roll = Unchecked::deserialize(deserializer)?;
        let max = UnitTable::MAX_POWER;
        if !(1..=max).contains(&roll.value.into()) {
            return Err(D::Error::custom(format_args!("a roll is 1 to {max}")));
        }
        Ok(Self {
            unit: roll.unit,
            value: roll.value,
            destroyed: roll.destroyed,
        })
    }
}

/// One side's rolls before the two sides meet, if they are in order and fit.
fn ranked<const N: usize>(rolls: &[Roll]) -> Option<[Roll; N]> {
    let valid = (1..=N).contains(&rolls.len()) && rolls.is_sorted_by(|a, b| a.value >= b.value);
    valid.then(|| {
        std::array::from_fn(|place| Roll {
            destroyed: false,
            ..rolls.get(place).copied().unwrap_or(Roll::NONE)
        })
    })
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Round {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Round".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Sides::<Vec<Roll>>::json_schema(generator)
    }
}
