//! The walk along one game, with its stops to check the laws.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::violation::{Breach, Verdict};
use super::{Coverage, Law, Lawful, Violation, records};
use crate::walk::{Style, Walk, Walker, spare_chance};
use crate::{Chance, Engine, Seat, SeededChance, Viewer, chance};

/// After this many commands, the chance of a stop falls so that long games stay quick.
const ALWAYS_STOP_FOR: u32 = 12;
/// How many commands of each sort are tried at a stop.
pub(super) const TRIES: usize = 12;

pub(super) type Sent<G> = (Seat, <G as crate::Game>::Command);

pub(super) fn inspect<G: Lawful>(
    walk: &Walk<G>,
    junk: &[Sent<G>],
    coverage: &mut Coverage,
) -> Result<(), Violation> {
    let mut leg =
        |config, seed, length| inspect_leg::<G>(config, seed, length, walk.style, junk, coverage);
    let mut config = walk.config.clone();
    if walk.head_start > 0 {
        config = leg(config, !walk.seed, walk.head_start)?.0;
    }
    let (_, finished) = leg(config, walk.seed, walk.length)?;
    coverage.games += 1;
    coverage.set_up += u64::from(walk.head_start > 0);
    coverage.finished += u64::from(finished);
    Ok(())
}

/// Checks one stretch of play. Gives the position where it ends, and whether the game is over.
fn inspect_leg<G: Lawful>(
    config: G::Config,
    seed: u64,
    length: usize,
    style: Style,
    junk: &[Sent<G>],
    coverage: &mut Coverage,
) -> Result<(G::Config, bool), Violation> {
    let mut engine = None;
    let mut probe = Probe {
        chance: spare_chance(seed.into(), 2),
        junk,
        coverage,
        trying: None,
    };
    let verdict = catch_unwind(AssertUnwindSafe(|| {
        probe.walk(
            engine.insert(Engine::<G>::new(config.clone(), seed)),
            length,
            style,
        )
    }));
    let panicked = |payload| Breach(Law::Refusal, describe_panic::<G>(payload, probe.trying));
    verdict
        .unwrap_or_else(|payload| Err(panicked(payload)))
        .map_err(|Breach(law, reason)| {
            let print = || engine.as_ref().map(|engine| engine.record().to_string());
            let record = catch_unwind(AssertUnwindSafe(print)).ok().flatten();
            let record = record.unwrap_or_else(|| format!("{config:?}\nseed {seed}\n"));
            Violation {
                law,
                reason,
                record,
            }
        })
}

fn describe_panic<G: Lawful>(payload: Box<dyn Any + Send>, trying: Option<Sent<G>>) -> String {
    let message = payload.downcast_ref::<String>().map(String::as_str);
    let message = message
        .or(payload.downcast_ref::<&str>().copied())
        .unwrap_or("no message");
    match trying {
        Some((seat, command)) => format!("{command:?} from seat {seat} panicked: {message}"),
        None => format!("the game panicked: {message}"),
    }
}

/// What the checks share along one walk.
pub(super) struct Probe<'a, G: Lawful> {
    pub(super) chance: SeededChance,
    junk: &'a [Sent<G>],
    pub(super) coverage: &'a mut Coverage,
    /// The command in hand, to name if it panics.
    pub(super) trying: Option<Sent<G>>,
}

impl<G: Lawful> Probe<'_, G> {
    fn walk(
        &mut self,
        engine: &mut Engine<G>,
        length: usize,
        style: Style,
    ) -> Verdict<(G::Config, bool)> {
        records::config_survives_text::<G>(engine.record().config())?;
        let mut walker = Walker::new(engine, style);
        for step in (1..=u32::MAX).take(length) {
            if self.chance.below(step) < ALWAYS_STOP_FOR {
                let viewers: Vec<_> = Viewer::all(engine.game().seat_count()).collect();
                let viewer = chance::pick(&viewers, &mut self.chance).copied();
                self.stop(engine, viewer)?;
            }
            let Some((seat, command)) = walker.next(engine) else {
                break;
            };
            self.check_command(engine.game(), engine.rules(), (seat, command), true)?;
            if let Err(error) = engine.apply(seat, command) {
                return Err(Breach(
                    Law::Listing,
                    format!("{command:?} was refused: {error}"),
                ));
            }
            self.coverage.commands += 1;
        }
        let position = self.stop(engine, Viewer::all(engine.game().seat_count()))?;
        records::config_survives_text::<G>(&position)?;
        records::record_replays(engine)?;
        Ok((position, engine.status().is_over()))
    }

    /// Checks one state, with worlds sampled for `viewers`, and gives its position.
    fn stop(
        &mut self,
        engine: &Engine<G>,
        viewers: impl IntoIterator<Item = Viewer>,
    ) -> Verdict<G::Config> {
        let strays = self.strays(engine);
        self.check_commands(engine.game(), engine.rules(), &strays)?;
        let position = records::position_restarts(engine.game(), Law::Replay)?;
        for viewer in viewers {
            self.check_world(engine.game(), viewer, &strays)?;
        }
        Ok(position)
    }

    /// Commands that are probably illegal: arbitrary ones, and near misses that were legal earlier.
    fn strays(&mut self, engine: &Engine<G>) -> Vec<Sent<G>> {
        let turn = engine.status().seat();
        let mut strays: Vec<_> = Seat::all(engine.game().seat_count() + 1)
            .map(|seat| (seat, G::RESIGN))
            .collect();
        for _ in 0..TRIES {
            let arbitrary = chance::pick(self.junk, &mut self.chance).copied();
            let earlier = chance::pick(engine.record().moves(), &mut self.chance);
            let earlier = earlier.map(|earlier| (earlier.seat(), earlier.command()));
            for (seat, command) in arbitrary.into_iter().chain(earlier) {
                let in_turn = turn.filter(|_| self.chance.below(4) > 0);
                strays.push((in_turn.unwrap_or(seat), command));
            }
        }
        strays
    }
}
