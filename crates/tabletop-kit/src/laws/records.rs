//! Law 4, and law 7 for configs and records.

use super::violation::{Breach, Verdict, require};
use super::{Law, Lawful};
use crate::text::Lines;
use crate::{Discard, Engine, Record, RecordFault, Script};

pub(super) fn config_survives_text<G: Lawful>(config: &G::Config) -> Verdict {
    let mut text = String::new();
    require!(
        G::write_config(config, &mut text).is_ok(),
        Text,
        "the config cannot be written"
    );
    let mut lines = Lines::new(&text);
    let read = G::read_config(G::rules_version(config), &mut lines);
    let same = read.as_ref() == Ok(config) && lines.next_line().is_none();
    require!(same, Text, "this config:\n{text}is read back as {read:?}");
    require!(
        G::unshared(config) == *config,
        Replay,
        "the unshared config is another config"
    );
    Ok(())
}

/// Checks that the game's position is valid and starts the same game, or blames `law`.
pub(super) fn position_restarts<G: Lawful>(game: &G, law: Law) -> Verdict<G::Config> {
    let invalid = |reason| Breach(law, format!("the position is not valid: {reason}"));
    let config = game.as_config().map_err(invalid)?;
    let mut no_luck = Script::new([]);
    let restarted = G::start(&config, &mut no_luck, &mut Discard);
    if no_luck.finish().is_err() {
        return Err(Breach(
            law,
            "starting from the position draws chance".to_owned(),
        ));
    }
    if restarted != *game {
        return Err(Breach(
            law,
            format!("the position of\n{game:?}\nstarts\n{restarted:?}"),
        ));
    }
    Ok(config)
}

pub(super) fn record_replays<G: Lawful>(engine: &Engine<G>) -> Verdict {
    let record = engine.record();
    let moves = record.moves();
    for saved_at in [moves.len(), moves.len() / 2] {
        let mut again = Engine::replay(&save_and_load(&record.prefix(saved_at))?);
        for next in &moves[saved_at..] {
            let accepted = again.apply(next.seat(), next.command()).is_ok();
            require!(
                accepted,
                Replay,
                "loaded after move {saved_at}, the game refuses {next:?}"
            );
        }
        let same = again.game() == engine.game() && again.events() == engine.events();
        require!(
            same,
            Replay,
            "loaded after move {saved_at}, the game goes another way"
        );
    }
    Ok(())
}

fn save_and_load<G: Lawful>(record: &Record<G>) -> Verdict<Record<G>> {
    let loaded: Record<G> = record
        .to_string()
        .parse()
        .map_err(|error: crate::RecordError| {
            let law = if matches!(error.fault(), RecordFault::Parse(_)) {
                Law::Text
            } else {
                Law::Replay
            };
            Breach(law, format!("the record does not load: {error}"))
        })?;
    require!(
        loaded.outcome() == record.outcome(),
        Replay,
        "the loaded game has another outcome"
    );
    require!(
        loaded == *record,
        Text,
        "the record is read back as:\n{loaded}"
    );
    Ok(loaded)
}
