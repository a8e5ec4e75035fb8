//! The part of a config that is the same in both rule sets.

/// Defines the `Config` of `$game`, from the `Rules`, `Position` and `ConfigBuilder` beside it.
macro_rules! config {
    ($(#[$doc:meta])* $game:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(try_from = "ConfigParts", into = "ConfigParts"))]
        pub struct Config {
            rules: Rules,
            start: Option<Box<$game>>,
        }

        impl Config {
            /// Starts from the default settings.
            pub fn builder() -> ConfigBuilder {
                ConfigBuilder::default()
            }

            /// The settings that every seat knows.
            #[inline]
            pub fn rules(&self) -> &Rules {
                &self.rules
            }

            /// The position from which games start, unless they start with the deal.
            pub fn position(&self) -> Option<Position> {
                self.start.as_deref().map($game::position)
            }

            /// The same rules, with games that start from `position`. Such a start draws nothing.
            ///
            /// # Errors
            ///
            /// If the position cannot be played under these rules.
            pub fn with_position(&self, position: Position) -> Result<Self, crate::PositionError> {
                Ok(Self {
                    start: Some(Box::new(position.game(&self.rules)?)),
                    rules: self.rules.clone(),
                })
            }

            pub(super) fn start(&self) -> Option<&$game> {
                self.start.as_deref()
            }

            pub(super) fn unshared(&self) -> Self {
                let mut config = self.clone();
                config.rules = self.rules.unshared();
                if let Some(game) = &mut config.start {
                    game.state.rules = config.rules.clone();
                }
                config
            }
        }

        impl Default for Config {
            fn default() -> Self {
                Self::builder().build().expect("the default settings are valid")
            }
        }

        impl From<Rules> for Config {
            fn from(rules: Rules) -> Self {
                Self { rules, start: None }
            }
        }

        #[cfg(feature = "serde")]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename = "Config", deny_unknown_fields)]
        struct ConfigParts {
            rules: Rules,
            position: Option<Position>,
        }

        #[cfg(feature = "serde")]
        impl From<Config> for ConfigParts {
            fn from(config: Config) -> Self {
                Self {
                    position: config.position(),
                    rules: config.rules,
                }
            }
        }

        #[cfg(feature = "serde")]
        impl TryFrom<ConfigParts> for Config {
            type Error = crate::PositionError;

            fn try_from(parts: ConfigParts) -> Result<Self, Self::Error> {
                let config = Self::from(parts.rules);
                match parts.position {
                    Some(position) => config.with_position(position),
                    None => Ok(config),
                }
            }
        }
    };
}
pub(crate) use config;
