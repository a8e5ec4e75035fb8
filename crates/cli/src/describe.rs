//! The verbs `settings` and `schema`.

use anyhow::{Context, Result};
use serde_json::{Map, json};
use tabletop_kit::msg;
use tabletop_kit::talk::{Text, Tone};

use crate::args::{SchemaArgs, SettingsArgs};
use crate::{language, screen};

/// Lists a rule set's settings. A preset's own values stand in place of the defaults.
pub(crate) fn settings(args: &SettingsArgs) -> Result<()> {
    let rule_set = args.game.rule_set()?;
    let defaults = rule_set.defaults();
    let (mut page, mut listed) = (language::page(), Map::new());
    page.say(msg!(
        "The settings of {rules} with their defaults, for `--set KEY=VALUE` and `--config FILE`:",
        rules = rule_set.name()
    ));
    for setting in rule_set.settings() {
        let (key, meaning) = (setting.key(), setting.meaning());
        let default = &defaults[key];
        page.gap();
        page.draw(Tone::Strong.text(key) + Text::from(format!(" = {default}")));
        page.hang("    ", meaning);
        listed.insert(key.into(), json!({"default": default, "meaning": meaning}));
    }
    screen::print_either(args.json, &listed, || page)
}

/// Prints the JSON Schema of one of a rule set's types.
pub(crate) fn schema(args: &SchemaArgs) -> Result<()> {
    let schema = args.game.rule_set()?.schema(args.of);
    let schema = schema.context("these rules have no such schema")?;
    screen::write(&format!("{schema:#}\n"))
}
