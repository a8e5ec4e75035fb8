//! What a game starts from: its rules, and perhaps a position.

use crate::{Notation, Show};

/// A game that can be set up at any moment, from a description that is plain data.
pub trait FromPosition: Notation<Rules: Clone> {
    /// All of a moment in a game, secrets included. It may be one that cannot be played.
    type Position;
    /// Why a position cannot be played.
    type PositionError: Show<Self::Rules>;

    /// The game at this position.
    ///
    /// # Errors
    ///
    /// If the position cannot be played under these rules.
    fn from_position(
        rules: &Self::Rules,
        position: &Self::Position,
    ) -> Result<Self, Self::PositionError>;

    /// The position that gives this game back.
    fn to_position(&self) -> Self::Position;

    /// The rules that it is played by.
    fn rules(&self) -> &Self::Rules;
}

/// A game that can be changed by hand in the middle, as a house rule or a test may want to.
pub trait Editable {
    /// The game as plain data.
    type Position;

    /// Changes the game through its position. It gives no event and draws nothing.
    ///
    /// # Errors
    ///
    /// The reason, if the new position could not be played. The game is then as it was.
    fn edit(&mut self, change: impl FnOnce(&mut Self::Position)) -> Result<(), String>;
}

impl<G: FromPosition> Editable for G {
    type Position = G::Position;

    fn edit(&mut self, change: impl FnOnce(&mut G::Position)) -> Result<(), String> {
        let mut position = self.to_position();
        change(&mut position);
        let edited = G::from_position(self.rules(), &position);
        *self = edited.map_err(|error| error.show(self.rules()).to_string())?;
        Ok(())
    }
}

/// Rules, and perhaps a checked position to start from: what a rule set's `Config` holds.
///
/// As JSON it is an object of `rules` and `position`, of which either may be left out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Start<G: FromPosition> {
    rules: G::Rules,
    game: Option<Box<G>>,
}

impl<G: FromPosition> Start<G> {
    /// Games under these rules, from the beginning.
    pub fn new(rules: G::Rules) -> Self {
        Self { rules, game: None }
    }

    /// The public rules.
    #[inline]
    pub fn rules(&self) -> &G::Rules {
        &self.rules
    }

    /// The game at the position, if there is one.
    #[inline]
    pub fn game(&self) -> Option<&G> {
        self.game.as_deref()
    }

    /// The position, if there is one.
    pub fn position(&self) -> Option<G::Position> {
        self.game().map(G::to_position)
    }

    /// The same rules, with games that start from `position`.
    ///
    /// # Errors
    ///
    /// If the position cannot be played under these rules.
    pub fn with_position(&self, position: &G::Position) -> Result<Self, G::PositionError> {
        Ok(Self {
            game: Some(Box::new(G::from_position(&self.rules, position)?)),
            rules: self.rules.clone(),
        })
    }

    /// For [`Game::unshared`](crate::Game::unshared): the same start, on another copy of its rules.
    #[must_use]
    pub fn unshared(&self, rules: G::Rules) -> Self {
        let copy = Self::new(rules);
        match self.position() {
            Some(position) => copy
                .with_position(&position)
                .unwrap_or_else(|_| self.clone()),
            None => copy,
        }
    }
}

impl<G: FromPosition<Rules: Default>> Default for Start<G> {
    fn default() -> Self {
        Self::new(G::Rules::default())
    }
}

#[cfg(feature = "serde")]
mod json {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{FromPosition, Show, Start};

    /// The rules of a game, and optionally a position to start from.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[serde(deny_unknown_fields)]
    struct Config<R: Default, P> {
        #[serde(default)]
        rules: R,
        position: Option<P>,
    }

    impl<G: FromPosition<Rules: Default + Serialize, Position: Serialize>> Serialize for Start<G> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let (rules, position) = (self.rules.clone(), self.position());
            Config { rules, position }.serialize(serializer)
        }
    }

    impl<'de, G> Deserialize<'de> for Start<G>
    where
        G: FromPosition<Rules: Default + Deserialize<'de>, Position: Deserialize<'de>>,
    {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Config { rules, position } = Config::deserialize(deserializer)?;
            let start = Self::new(rules);
            let Some(position) = position else {
                return Ok(start);
            };
            let checked = start.with_position(&position);
            checked.map_err(|error| D::Error::custom(error.show(start.rules())))
        }
    }

    #[cfg(feature = "schema")]
    impl<G> schemars::JsonSchema for Start<G>
    where
        G: FromPosition<Rules: Default + schemars::JsonSchema, Position: schemars::JsonSchema>,
    {
        fn schema_name() -> std::borrow::Cow<'static, str> {
            "Config".into()
        }

        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            Config::<G::Rules, G::Position>::json_schema(generator)
        }
    }
}
