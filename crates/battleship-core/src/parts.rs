//! A config as JSON, which is the same in every rule set.

/// Defines `Parts`, the unchecked form of the calling module's `Config`.
macro_rules! config_parts {
    () => {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Parts {
            rules: Rules,
            position: Option<Position>,
        }

        impl From<Config> for Parts {
            fn from(config: Config) -> Self {
                Self {
                    position: config.position(),
                    rules: config.rules,
                }
            }
        }

        impl TryFrom<Parts> for Config {
            type Error = PositionError;

            fn try_from(parts: Parts) -> Result<Self, PositionError> {
                parts
                    .position
                    .into_iter()
                    .try_fold(Self::from(parts.rules), |config, position| {
                        config.with_position(position)
                    })
            }
        }
    };
}
pub(crate) use config_parts;
