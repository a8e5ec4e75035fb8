//! `serde` for the types with invariants: each is read as plain fields, then built and so checked.

use std::borrow::Cow;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Animal, AnimalTrail, Cell, Config, ConfigBuilder, Dice, Feature, Name, NatureFeature, Position,
    Route, Rules, SightingChance, Status, Trail, View, Viewer,
};

type Fault = Box<dyn std::error::Error>;

/// Deserialises a type by passing its fields to a checking constructor.
macro_rules! checked {
    ($type:ty { $($field:ident: $kind:ty),+ } => $build:expr) => {
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                #[derive(Deserialize)]
                #[serde(deny_unknown_fields)]
                struct Fields { $($field: $kind),+ }

                let Fields { $($field),+ } = Fields::deserialize(deserializer)?;
                $build.map_err(D::Error::custom)
            }
        }
    };
}

checked!(Dice { sides: u8 } => Dice::new(sides));
checked!(Animal { name: String, points: i32 } => Animal::new(&name, points));
checked!(NatureFeature { kind: Feature, steps: i16 } => NatureFeature::new(kind, steps));
checked!(SightingChance { numerator: u32, denominator: u32 } =>
    SightingChance::new(numerator, denominator));
impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(D::Error::custom)
    }
}

impl Serialize for Trail {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Trail {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(D::Error::custom)
    }
}

/// The settings of a game. Any may be left out.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Rules", default, deny_unknown_fields)]
struct RulesJson {
    names: [Name; 2],
    route: Route,
    dice: Dice,
    features: [NatureFeature; 4],
    sighting_chance: SightingChance,
    animals: Vec<Animal>,
    finishing_bonus: i32,
}

impl Default for RulesJson {
    fn default() -> Self {
        Self::from(&Rules::default())
    }
}

impl From<&Rules> for RulesJson {
    fn from(rules: &Rules) -> Self {
        Self {
            names: rules.names.clone(),
            route: rules.route.clone(),
            dice: rules.dice(),
            features: rules.features(),
            sighting_chance: rules.sighting_chance,
            animals: rules.animals.clone(),
            finishing_bonus: rules.finishing_bonus,
        }
    }
}

impl RulesJson {
    fn check(self) -> Result<Rules, Fault> {
        if self.features.map(NatureFeature::kind) != Feature::ALL {
            return Err(
                "the features are creek, bridge, fallen_tree and landslide, in that order".into(),
            );
        }
        let [first, second] = self.names;
        let builder = Config::builder()
            .first_name(first)
            .second_name(second)
            .route(self.route)
            .dice(self.dice)
            .sighting_chance(self.sighting_chance)
            .animals(self.animals)
            .finishing_bonus(self.finishing_bonus);
        let builder = self
            .features
            .into_iter()
            .fold(builder, ConfigBuilder::feature);
        Ok(Arc::unwrap_or_clone(builder.build()?.rules))
    }
}

/// The rules of a game, and optionally a position to start from.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Config", default, deny_unknown_fields)]
struct ConfigJson {
    rules: Rules,
    position: Option<Position>,
}

impl From<&Config> for ConfigJson {
    fn from(config: &Config) -> Self {
        Self {
            rules: config.rules().clone(),
            position: config.position(),
        }
    }
}

impl ConfigJson {
    fn check(self) -> Result<Config, Fault> {
        let config = Config::from(self.rules);
        Ok(match self.position {
            Some(position) => config.with_position(position)?,
            None => config,
        })
    }
}

/// The game as a viewer sees it. Pairs are in seat order.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "View", deny_unknown_fields)]
struct ViewJson {
    viewer: Viewer,
    status: Status,
    turn: u32,
    rules: Rules,
    trail: Trail,
    cells: [Cell; 2],
    scores: [i32; 2],
}

impl From<&View<'_>> for ViewJson {
    fn from(view: &View<'_>) -> Self {
        let position = view.game.position();
        Self {
            viewer: view.viewer,
            status: position.status,
            turn: position.turn,
            rules: view.rules().clone(),
            trail: position.trail,
            cells: position.cells,
            scores: position.scores,
        }
    }
}

impl ViewJson {
    fn check(self) -> Result<View<'static>, Fault> {
        let position = Position {
            trail: self.trail,
            cells: self.cells,
            scores: self.scores,
            turn: self.turn,
            status: self.status,
        };
        position.check(&self.rules)?;
        let (viewer, rules) = (self.viewer, self.rules.into());
        let game = Cow::Owned(AnimalTrail { rules, position });
        Ok(View { viewer, game })
    }
}

/// Writes, reads and describes a type as its plain fields, which have a `From` and a `check`.
macro_rules! through {
    ($type:ty, $json:ty) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$json>::from(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let fields = <$json>::deserialize(deserializer)?;
                fields.check().map_err(D::Error::custom)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                <$json>::schema_name()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$json>::json_schema(generator)
            }
        }
    };
}

through!(Rules, RulesJson);
through!(Config, ConfigJson);
through!(View<'_>, ViewJson);
