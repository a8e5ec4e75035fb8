//! From the flags and the files that they name to a table.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow};
use battleship_core::Contact;
use risk_core::CardFile;
use serde_json::{Map, Value, json};
use tabletop_kit::text::decode;
use tabletop_kit::{Message, RuleSet, Seed, Table, TableError};

use crate::args::{CardArgs, GameArgs};
use crate::exit::bad_argument;
use crate::games::{self, CATALOG};
use crate::{files, map, trail};

/// Room for the largest map, and a position on it.
const MAX_CONFIG_BYTES: usize = 64 << 20;

type Settings = Map<String, Value>;

/// A rule set, and its settings by where they come from.
pub(crate) struct Setup {
    rule_set: &'static RuleSet,
    flags: Settings,
    /// The flag that gave each of those, unless it was `--set`.
    named: Vec<(&'static str, &'static str)>,
    /// A later file wins over an earlier one, and the flags over all.
    files: Vec<(PathBuf, Settings)>,
    /// The one of those that was read only because the map names it.
    found_cards: Option<PathBuf>,
}

impl Setup {
    /// `seats` is the list of players, which sets their number where the rules let it vary.
    pub(crate) fn new(
        rule_set: &'static RuleSet,
        args: &GameArgs,
        seats: Option<&str>,
    ) -> Result<Self> {
        let mut setup = Self {
            rule_set,
            flags: args.set.iter().cloned().collect(),
            named: Vec::new(),
            files: Vec::new(),
            found_cards: None,
        };
        if let Some(list) = seats.filter(|_| has_setting(rule_set, "seats")) {
            setup.set_by("--seats", "seats", list.split(',').count().into())?;
        }
        for (flag, key, value) in shorthands(rule_set, args)? {
            if let Some(value) = value {
                setup.set_by(flag, key, value)?;
            }
        }
        if let Some(path) = &args.config {
            setup.files.push((path.clone(), read_config(path)?));
        }
        setup.read_map(args.map.as_deref(), &args.cards)?;
        Ok(setup)
    }

    /// Reads `--map`, and `--card-file` or else the card file that the map names.
    fn read_map(&mut self, path: Option<&Path>, cards: &CardArgs) -> Result<()> {
        if cards.card_file.is_some() {
            self.check_flag("--card-file", "missions")?;
        }
        if cards.no_card_file {
            self.check_flag("--no-card-file", "missions")?;
        }
        let mut reader = map::Reader::default();
        let map = match path {
            Some(path) => {
                self.check_flag("--map", "map")?;
                let file = reader.map(path)?;
                let map = json!(file.map());
                if self.flags.get("map").is_some_and(|other| *other != map) {
                    return Err(bad_argument("--map and `--set map` disagree"));
                }
                self.add_file(path, "map", map);
                file
            }
            None => {
                let map = serde_json::from_value(self.given("map"));
                map.unwrap_or_else(|_| risk_core::Map::classic()).into()
            }
        };
        let mut keys = vec!["deck", "missions"];
        keys.retain(|key| has_setting(self.rule_set, key));
        if let Some(path) = &cards.card_file {
            if !self.add_cards(path, &reader.cards(path, &map)?, &keys) {
                let reason = "it has no missions, and these rules have no other cards";
                return Err(files::fault(path, reason));
            }
            return Ok(());
        }
        // A file that nobody asked for gives only what nothing else has.
        keys.retain(|key| self.given(key).is_null());
        if let Some(path) = path.filter(|_| !cards.no_card_file && !keys.is_empty())
            && let Some(found) = reader.find_cards(path, &map)
        {
            let cards = reader.cards(&found, &map).map_err(with_way_out)?;
            self.add_cards(&found, &cards, &keys);
            self.found_cards = Some(found);
        }
        Ok(())
    }

    /// Takes these settings from a card file, and tells whether it has any of them.
    fn add_cards(&mut self, path: &Path, cards: &CardFile, keys: &[&str]) -> bool {
        let has_missions = !cards.missions().cards().is_empty();
        let before = self.files.len();
        if keys.contains(&"deck") {
            self.add_file(path, "deck", json!(cards.deck()));
        }
        if keys.contains(&"missions") && has_missions {
            self.add_file(path, "missions", json!(cards.missions()));
        }
        self.files.len() > before
    }

    /// Refuses a flag of another rule set.
    fn check_flag(&self, flag: &str, key: &str) -> Result<()> {
        if !has_setting(self.rule_set, key) {
            let homes = CATALOG.rule_sets().iter();
            let homes = name_all(homes.filter(|home| has_setting(home, key)));
            return Err(bad_argument(format!("{flag} goes only with {homes}")));
        }
        Ok(())
    }

    fn set_by(&mut self, flag: &'static str, key: &'static str, value: Value) -> Result<()> {
        self.check_flag(flag, key)?;
        self.named.push((flag, key));
        match self.flags.insert(key.into(), value.clone()) {
            Some(other) if other != value => {
                Err(bad_argument(format!("{flag} and `--set {key}` disagree")))
            }
            _ => Ok(()),
        }
    }

    fn add_file(&mut self, path: &Path, key: &str, value: Value) {
        let settings = Settings::from_iter([(key.into(), value)]);
        self.files.push((path.into(), settings));
    }

    /// The value that has been given for a setting, or `null`.
    pub(crate) fn given(&self, key: &str) -> Value {
        let all = self.settings(self.files.len());
        all.get(key).unwrap_or(&all["rules"][key]).clone()
    }

    /// Gives a setting, as a flag would.
    pub(crate) fn set(&mut self, key: &str, value: Value) {
        self.flags.insert(key.into(), value);
    }

    /// The settings of the flags and of the first so many files.
    fn settings(&self, files: usize) -> Value {
        let layers = self.files[..files].iter().map(|(_, settings)| settings);
        let layers = layers.chain([&self.flags]);
        Value::Object(layers.flat_map(Settings::clone).collect())
    }

    /// Starts a game, with a person in every seat.
    pub(crate) fn create(&self, seed: impl Into<Seed>) -> Result<Table> {
        let table = CATALOG.create(self.rule_set.name(), self.settings(self.files.len()), seed);
        table.map_err(|cause| self.blame(&cause))
    }

    /// Puts a fault down to the flags if they have it alone, and else to the file that brings it.
    fn blame(&self, cause: &TableError) -> Error {
        let fault = |rules: &RuleSet, settings| CATALOG.create(rules.name(), settings, 0).err();
        let has_it =
            |&files: &_| fault(self.rule_set, self.settings(files)).as_ref() == Some(cause);
        let files = (0..self.files.len()).find(has_it);
        if let Some(culprit) = files.unwrap_or(self.files.len()).checked_sub(1) {
            let path = &self.files[culprit].0;
            let fault = files::fault(path, cause);
            let was_found = self.found_cards.as_ref() == Some(path);
            return if was_found {
                with_way_out(fault)
            } else {
                fault
            };
        }
        let flag = self.named.iter().rfind(|&&(_, key)| {
            let others = self.flags.clone().into_iter().filter(|it| it.0 != key);
            fault(self.rule_set, others.collect()).is_none()
        });
        let cause = match (flag, cause) {
            (Some((flag, _)), TableError::BadSetting { reason, .. }) => format!("{flag}: {reason}"),
            _ => cause.to_string(),
        };
        let others = games::rule_sets(self.rule_set.game());
        let homes = name_all(others.filter(|other| fault(other, self.settings(0)).is_none()));
        if homes.is_empty() || self.rule_set.preset().is_some() {
            return bad_argument(cause);
        }
        bad_argument(format!("{cause}; that goes with {homes}"))
    }
}

/// A fault in the card file that a map names, with how to play all the same.
fn with_way_out(fault: Error) -> Error {
    anyhow!("{fault:#}; the map names this card file, and --no-card-file leaves it out")
}

fn has_setting(rule_set: &RuleSet, key: &str) -> bool {
    rule_set.settings().iter().any(|known| known.key() == key)
}

/// The arguments that choose each of these rule sets, presets apart.
fn name_all<'a>(rule_sets: impl Iterator<Item = &'a RuleSet>) -> String {
    let name = |it: &RuleSet| match games::rule_sets(it.game()).count() {
        1 => format!("`{}`", it.game()),
        _ => format!("`{} --rules {}`", it.game(), it.short_name()),
    };
    let plain = rule_sets.filter(|rule_set| rule_set.preset().is_none());
    Message::any_of(plain.map(name)).to_string()
}

/// The flags that stand for a setting: each with its key, and its value if it was given.
fn shorthands(
    rule_set: &RuleSet,
    args: &GameArgs,
) -> Result<[(&'static str, &'static str, Option<Value>); 7]> {
    let board = &args.board;
    let contact = board.no_contact.then_some(Contact::Forbidden);
    let word = |word: &String| json!(word.to_lowercase().replace('-', "_"));
    let route = args.trail.as_deref().map(trail::route_flag).transpose()?;
    // Only the trail has names among its settings. The other games' are given to the table.
    let names = if has_setting(rule_set, "names") {
        &args.names[..]
    } else {
        &[]
    };
    Ok([
        ("--size", "size", board.size.map(|size| json!(size))),
        ("--fleet", "fleet", board.fleet.as_ref().map(|it| json!(it))),
        ("--no-contact", "contact", contact.map(|it| json!(it))),
        ("--fire", "fire", args.fire.as_ref().map(word)),
        ("--deal", "deal", args.deal.as_ref().map(word)),
        ("--trail", "route", route.map(|route| json!(route))),
        ("--name", "names", trail::names_flag(names)?),
    ])
}

fn read_config(path: &Path) -> Result<Settings> {
    let bytes = files::read(path, "a file of settings", MAX_CONFIG_BYTES)?;
    let text = decode(&bytes).map_err(|cause| files::fault(path, cause))?;
    match serde_json::from_str(&text) {
        Ok(Value::Object(settings)) => Ok(settings),
        Ok(_) => Err(files::fault(path, "settings are a JSON object, in braces")),
        Err(cause) => Err(files::fault(path, format!("it is not JSON: {cause}"))),
    }
}
