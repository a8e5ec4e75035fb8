use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

use super::comments::{Commented, has_comment};
use super::error::from_json_text;
use super::{Hosted, Preset, Setting, Table, TableError, settings};
use crate::record::record_text;
use crate::text::excerpt;
use crate::{Engine, Header, Record, Seed};

/// The rule sets that a program offers, by name. It creates and loads their [`Table`]s.
///
/// A name is a game and one of its rule sets or presets, such as `risk/missions`, in any letter
/// case. A game's name alone means the first of its rule sets that was added.
///
/// ```
/// use battleship_core::{Catalog, classic::Classic, shared_sea::SharedSea};
/// use serde_json::json;
///
/// let catalog = Catalog::new().with::<Classic>().with::<SharedSea>();
/// let table = catalog.create("battleship", json!({"size": "8x8"}), 42)?;
/// assert_eq!(catalog.load(table.save())?.name(), "battleship/classic");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Catalog(Vec<RuleSet>);

impl Catalog {
    /// A catalog with no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a rule set and its presets, in place of any that have the same names.
    #[must_use]
    pub fn with<G: Hosted>(mut self) -> Self {
        for preset in [None].into_iter().chain(G::PRESETS.iter().map(Some)) {
            let added = RuleSet::of::<G>(preset);
            match self.0.iter_mut().find(|known| known.name == added.name) {
                Some(known) => *known = added,
                None => self.0.push(added),
            }
        }
        self
    }

    /// Every rule set, each followed by its presets.
    pub fn rule_sets(&self) -> &[RuleSet] {
        &self.0
    }

    /// The rule set or preset of this name.
    ///
    /// # Errors
    ///
    /// If there is none. The error lists those that there are.
    pub fn rule_set(&self, name: &str) -> Result<&RuleSet, TableError> {
        let is_meant = |known: &str| known.eq_ignore_ascii_case(name.trim());
        let mut rule_sets = self.0.iter();
        let found = rule_sets.find(|known| is_meant(&known.name) || is_meant(known.game));
        found.ok_or_else(|| self.unknown(name))
    }

    /// Starts a game, with a person in every seat.
    ///
    /// `settings` is an object with any of the rule set's [`Setting`]s, such as `{"seats": 4}`. It
    /// may also be a config's own JSON, whole or in part, which has them under `rules` and may have
    /// a `position`. A setting at the top wins over one under `rules`, and both over a preset's.
    ///
    /// # Errors
    ///
    /// If the name, a key or a value is unknown, or the settings do not make a game.
    pub fn create(
        &self,
        name: &str,
        settings: Value,
        seed: impl Into<Seed>,
    ) -> Result<Table, TableError> {
        let rule_set = self.rule_set(name)?;
        let config = settings::config_json(settings, &rule_set.settings, rule_set.preset)?;
        (rule_set.create)(config, &rule_set.settings, seed.into())
    }

    /// Loads and checks a record of any of the rule sets, as text or as JSON.
    ///
    /// # Errors
    ///
    /// If it is too large, of another game, malformed, or has an illegal move.
    pub fn load(&self, record: impl AsRef<[u8]>) -> Result<Table, TableError> {
        #[derive(Deserialize)]
        struct Names {
            game: String,
            rule_set: String,
        }

        let text = record_text(record.as_ref())?;
        let (loaded, commented) = if text.trim_start().starts_with('{') {
            let Names { game, rule_set } = from_json_text(&text, &TableError::bad_json)?;
            ((self.of_record(&game, &rule_set)?.load_json)(&text)?, None)
        } else {
            let header = text.parse::<Header>()?;
            let rule_set = self.of_record(header.game(), header.rule_set())?;
            let loaded = (rule_set.load_text)(&text)?;
            (loaded, has_comment(&text).then(|| text.to_string()))
        };
        // A long game's events take more memory than its file, so the file goes first.
        drop(text);
        drop(record);
        let mut table = loaded();
        table.commented = commented.map(|written| Commented::new(written, table.save()).into());
        Ok(table)
    }

    fn of_record(&self, game: &str, rule_set: &str) -> Result<&RuleSet, TableError> {
        self.rule_set(&format!("{game}/{rule_set}"))
    }

    fn unknown(&self, name: &str) -> TableError {
        TableError::UnknownRuleSet {
            name: excerpt(name),
            known: self.0.iter().map(|known| known.name.clone()).collect(),
        }
    }
}

/// A checked record of any game, which makes its table when called.
type Loaded = Box<dyn FnOnce() -> Table>;

fn loaded<G: Hosted>(record: Record<G>) -> Loaded {
    Box::new(|| Engine::from_record(record).into())
}

/// A rule set or a preset in a [`Catalog`]: what a lobby needs to offer it.
///
/// As JSON it has its `name`, `settings`, `defaults`, `bots` and `opponent`.
///
/// ```
/// # use battleship_core::{Catalog, Seat, classic::Classic};
/// # use serde_json::json;
/// # let catalog = Catalog::new().with::<Classic>();
/// let lobby = json!(catalog.rule_sets());
/// assert_eq!(lobby[0]["name"], "battleship/classic");
/// assert_eq!(lobby[0]["settings"][0]["key"], "size");
/// assert_eq!(lobby[0]["bots"][0], "random");
/// assert_eq!(lobby[1]["defaults"]["name_hits"], true);
/// ```
#[derive(Clone, Debug)]
pub struct RuleSet {
    name: String,
    game: &'static str,
    preset: Option<&'static Preset>,
    settings: Vec<Setting>,
    bots: Vec<&'static str>,
    opponent: Option<&'static str>,
    create: fn(Value, &[Setting], Seed) -> Result<Table, TableError>,
    load_text: fn(&str) -> Result<Loaded, TableError>,
    load_json: fn(&str) -> Result<Loaded, TableError>,
    #[cfg(feature = "schema")]
    schema: fn(crate::SchemaOf) -> Option<Value>,
}

impl RuleSet {
    fn of<G: Hosted>(preset: Option<&'static Preset>) -> Self {
        let name = preset.map_or(G::RULE_SET, |preset| preset.name);
        Self {
            name: format!("{}/{name}", G::GAME),
            game: G::GAME,
            preset,
            settings: G::settings(),
            bots: G::BOTS.iter().map(|&(name, _)| name).collect(),
            opponent: G::OPPONENT.or(G::BOTS.last().map(|&(name, _)| name)),
            create: |config, known, seed| {
                Ok(Engine::<G>::new(G::read_settings(config, known)?, seed).into())
            },
            load_text: |text| Ok(loaded::<G>(text.parse()?)),
            load_json: |text| Ok(loaded::<G>(from_json_text(text, &TableError::bad_json)?)),
            #[cfg(feature = "schema")]
            schema: G::schema,
        }
    }

    /// Its whole name, such as `risk/missions`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The game's name, such as `risk`.
    pub fn game(&self) -> &'static str {
        self.game
    }

    /// Its own name within the game, such as `missions`.
    pub fn short_name(&self) -> &str {
        &self.name[self.game.len() + 1..]
    }

    /// The value that each setting has if it is left out, as an object. A preset's own values stand
    /// in place of the rule set's.
    pub fn defaults(&self) -> Value {
        let preset = self.preset().unwrap_or_default();
        let default = |setting: &Setting| match preset.get(setting.key()) {
            Some(value) => value.clone(),
            None => setting.default().clone(),
        };
        self.settings
            .iter()
            .map(|it| (it.key(), default(it)))
            .collect()
    }

    /// The settings that it takes, with the rule set's defaults.
    pub fn settings(&self) -> &[Setting] {
        &self.settings
    }

    /// What a preset sets when nothing else is asked for. A plain rule set has none.
    pub fn preset(&self) -> Option<Value> {
        let asked = serde_json::Map::new();
        self.preset.map(|preset| (preset.settings)(&asked))
    }

    /// The names of its bots, from the weakest to the strongest.
    pub fn bots(&self) -> &[&'static str] {
        &self.bots
    }

    /// The bot that a person meets by default, unless the game has no bots.
    pub fn opponent(&self) -> Option<&'static str> {
        self.opponent
    }

    /// The JSON Schema of something that its tables take or send, unless the game gives none.
    #[cfg(feature = "schema")]
    pub fn schema(&self, of: crate::SchemaOf) -> Option<Value> {
        let mut schema = (self.schema)(of)?;
        if of == crate::SchemaOf::Config {
            super::schema::describe_settings(&mut schema, &self.settings, &self.defaults());
        }
        Some(schema)
    }
}

impl Serialize for RuleSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry = json!({
            "name": self.name,
            "settings": self.settings,
            "defaults": self.defaults(),
            "bots": self.bots,
            "opponent": self.opponent,
        });
        entry.serialize(serializer)
    }
}
