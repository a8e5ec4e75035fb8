//! Law 4, and law 7 for configs and records.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::violation::{BrokenLaw, Checked, Law, require};
use crate::testing::lawful::Lawful;
use crate::testing::step::Effect;
use crate::text::Lines;
use crate::{Engine, Record, RecordError, RecordFault, Seed};

pub(super) fn config_survives_text<G: Lawful>(config: &G::Config) -> Checked {
    let text = text_of::<G>(config)?;
    let mut lines = Lines::new(&text);
    let read = match G::read_config(G::RULES_VERSION, &mut lines) {
        Err(error) => Some(format!("no config: {error}")),
        Ok(read) if read != *config => Some(format!("another:\n{}", text_of::<G>(&read)?)),
        Ok(_) => lines.next_line().map(|_| "fewer lines".to_owned()),
    };
    if let Some(read) = read {
        let reason = format!("this config:\n{text}is read back as {read}");
        return Err(BrokenLaw(Law::Text, reason));
    }
    require!(
        G::unshared(config) == *config,
        Replay,
        "the unshared config is another config"
    );
    Ok(())
}

fn text_of<G: Lawful>(config: &G::Config) -> Checked<String> {
    let mut text = String::new();
    require!(
        G::write_config(config, &mut text).is_ok(),
        Text,
        "the config cannot be written"
    );
    Ok(text)
}

/// Checks that the game's position is valid and starts the same game, or blames `law`. Gives the
/// position and its opening.
pub(super) fn position_restarts<G: Lawful>(game: &G, law: Law) -> Checked<(G::Config, Effect<G>)> {
    let whose = match law {
        Law::Sampling => "a sampled world's position",
        _ => "the position",
    };
    let blame = |fault: &str| Err(BrokenLaw(law, format!("{whose} {fault}")));
    let config = match game.as_config() {
        Ok(config) => config,
        Err(reason) => return blame(&format!("is not valid: {reason}")),
    };
    let opening = Effect::<G>::of_starting(&config, &mut Seed::from(0).chance());
    if !opening.draws.is_empty() {
        return blame("draws chance when it is started from");
    }
    if *opening.game != *game {
        return blame(&format!("starts another game:\n{}", text_of::<G>(&config)?));
    }
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    if law == Law::Replay && hasher.hash_one(&*opening.game) != hasher.hash_one(game) {
        return blame("starts an equal game with another hash");
    }
    Ok((config, opening))
}

pub(super) fn record_replays<G: Lawful>(engine: &Engine<G>) -> Checked {
    let record = engine.record();
    let moves = record.moves();
    for saved_at in [moves.len(), moves.len() / 2] {
        let mut again = Engine::replay(&save_and_load(&record.prefix(saved_at))?);
        for next in &moves[saved_at..] {
            require!(
                again.apply(next.seat(), next.command()).is_ok(),
                Replay,
                "loaded after move {saved_at}, the game refuses `{}` from seat {}",
                engine.show(&next.command()),
                next.seat()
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

fn save_and_load<G: Lawful>(record: &Record<G>) -> Checked<Record<G>> {
    let loaded: Record<G> = record.to_string().parse().map_err(|error: RecordError| {
        let law = match error.fault() {
            RecordFault::Parse(_) => Law::Text,
            _ => Law::Replay,
        };
        BrokenLaw(law, format!("the record does not load: {error}"))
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
