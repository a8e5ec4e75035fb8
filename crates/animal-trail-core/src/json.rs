//! `serde` for the types with invariants: each is read as plain fields, then built and so checked.

use std::borrow::Cow;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Animal, AnimalTrail, Cell, Config, Dice, Feature, Name, NatureFeature, Position, PositionError,
    Route, Rules, SightingChance, Status, Trail, View, Viewer,
};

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
checked!(Config { rules: Rules, position: Option<Position> } =>
    position.into_iter().try_fold(Config::from(rules), |config, it| config.with_position(it)));
checked!(View<'_> {
    viewer: Viewer, status: Status, turn: u32, rules: Rules,
    trail: Trail, cells: [Cell; 2], scores: [i32; 2]
} => view_of(viewer, rules, Position { trail, cells, scores, turn, status }));

fn view_of(
    viewer: Viewer,
    rules: Rules,
    position: Position,
) -> Result<View<'static>, PositionError> {
    position.check(&rules)?;
    let game = Cow::Owned(AnimalTrail {
        rules: rules.into(),
        position,
    });
    Ok(View { viewer, game })
}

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

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct RulesFields {
    names: [Name; 2],
    route: Route,
    dice: Dice,
    features: [NatureFeature; 4],
    sighting_chance: SightingChance,
    animals: Vec<Animal>,
    finishing_bonus: i32,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            names,
            route,
            terrain,
            sighting_chance,
            animals,
            finishing_bonus,
        } = self.clone();
        let (dice, features) = (terrain.dice, terrain.features());
        RulesFields {
            names,
            route,
            dice,
            features,
            sighting_chance,
            animals,
            finishing_bonus,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RulesFields {
            names,
            route,
            dice,
            features,
            sighting_chance,
            animals,
            finishing_bonus,
        } = RulesFields::deserialize(deserializer)?;
        if features.map(NatureFeature::kind) != Feature::ALL {
            return Err(D::Error::custom(
                "the features are creek, bridge, fallen_tree and landslide, in that order",
            ));
        }
        let mut terrain = crate::terrain::Terrain::default();
        terrain.dice = dice;
        features
            .into_iter()
            .for_each(|feature| terrain.set(feature));
        let rules = Self {
            names,
            route,
            terrain,
            sighting_chance,
            animals,
            finishing_bonus,
        };
        rules.check().map_err(D::Error::custom)?;
        Ok(rules)
    }
}

impl Serialize for Config {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Config<'a> {
            rules: &'a Rules,
            position: Option<&'a Position>,
        }
        Config {
            rules: self.rules(),
            position: self.position.as_ref(),
        }
        .serialize(serializer)
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct View<'a> {
            viewer: Viewer,
            status: Status,
            turn: u32,
            rules: &'a Rules,
            trail: &'a Trail,
            cells: [Cell; 2],
            scores: [i32; 2],
        }
        let Position {
            ref trail,
            cells,
            scores,
            turn,
            status,
        } = self.game.position;
        View {
            viewer: self.viewer,
            status,
            turn,
            rules: self.rules(),
            trail,
            cells,
            scores,
        }
        .serialize(serializer)
    }
}
