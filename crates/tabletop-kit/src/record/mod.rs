mod error;
mod header;
#[cfg(feature = "serde")]
mod json;
mod text;

use std::collections::BTreeMap;

pub use error::{RecordError, RecordFault};
pub use header::Header;
#[cfg(feature = "json")]
pub(crate) use header::record_text;

use crate::text::fold;
use crate::{Discard, Game, Notation, Outcome, Seat, Seed, SeededChance, Show};

/// All that is needed to play a game again: its config, its seed and the accepted commands.
///
/// Get one from [`Engine::record`](crate::Engine::record), save it with `to_string`, and load it
/// with `parse` or [`from_bytes`](Self::from_bytes). Loading plays it through, so every record is
/// valid. It holds the seed, so **it is secret until the game ends**.
///
/// ```text
/// tabletop-record 1
/// game trail
/// rule-set standard
/// rules-version 1
/// tag "seats" "human,random"
///
/// # The config's lines stand here.
///
/// seed 42
/// 1 roll
/// 2 resign
/// outcome win 1
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<G: Game> {
    pub(crate) tags: BTreeMap<String, String>,
    pub(crate) config: G::Config,
    pub(crate) seed: Seed,
    pub(crate) moves: Vec<Move<G::Command>>,
    outcome: Option<Outcome>,
}

/// A command, and the seat that sent it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Move<C> {
    pub(crate) seat: Seat,
    pub(crate) command: C,
}

impl<C: Copy> Move<C> {
    /// The seat that sent the command.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What the seat asked to do.
    pub fn command(&self) -> C {
        self.command
    }
}

impl<G: Game> Record<G> {
    pub(crate) fn new(config: G::Config, seed: Seed, start: &G) -> Self {
        let outcome = start.status().outcome();
        Self {
            tags: BTreeMap::new(),
            config,
            seed,
            moves: Vec::new(),
            outcome,
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, accepted: Move<G::Command>, after: &G) {
        self.moves.push(accepted);
        if let Some(outcome) = after.status().outcome() {
            self.outcome = Some(outcome);
        }
    }

    /// The config that the game started from.
    pub fn config(&self) -> &G::Config {
        &self.config
    }

    /// The seed that decides all the game's luck, and so gives every secret away.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The accepted commands, in order.
    pub fn moves(&self) -> &[Move<G::Command>] {
        &self.moves
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The value of a tag. Letter case in the key does not matter.
    pub fn tag(&self, key: &str) -> Option<&str> {
        self.tags.get(&fold(key)).map(String::as_str)
    }

    /// Every tag's key, in lower case, and value, in the order of the keys.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// Sets a tag: any text that you want kept with the game, such as who sat where.
    pub fn set_tag(&mut self, key: &str, value: impl Into<String>) {
        self.tags.insert(fold(key), value.into());
    }

    /// The record as it stood after at most this many moves. Replay it to go back.
    #[must_use]
    pub fn prefix(&self, moves: usize) -> Self {
        let mut prefix = self.clone();
        if moves < self.moves.len() {
            prefix.moves.truncate(moves);
            prefix.outcome = None;
        }
        prefix
    }
}

/// A record being loaded, with the game that checks it.
struct Loading<G: Game> {
    record: Record<G>,
    game: G,
    chance: SeededChance,
    /// The version of the rules that it was saved under.
    version: u32,
}

impl<G: Notation> Loading<G> {
    fn start(header: Header, config: G::Config, seed: Seed) -> Self {
        let mut chance = seed.chance();
        let game = G::start(&config, &mut chance, &mut Discard);
        let version = header.rules_version;
        let record = Record {
            tags: header.tags,
            ..Record::new(config, seed, &game)
        };
        Self {
            record,
            game,
            chance,
            version,
        }
    }

    fn rules(&self) -> &G::Rules {
        G::rules_of(&self.record.config)
    }

    fn play(&mut self, seat: Seat, command: G::Command) -> Result<(), RecordFault> {
        let command = G::upgrade(self.version, command);
        if let Err(reason) = self
            .game
            .apply(seat, command, &mut self.chance, &mut Discard)
        {
            return Err(RecordFault::IllegalCommand {
                seat,
                command: command.show(self.rules()).to_string(),
                reason: reason.show(self.rules()).to_string(),
            });
        }
        self.record.push(Move { seat, command }, &self.game);
        Ok(())
    }

    fn confirm(&self, recorded: Outcome) -> Result<(), RecordFault> {
        match self.record.outcome {
            Some(actual) if actual == recorded => Ok(()),
            Some(actual) => Err(RecordFault::WrongOutcome { recorded, actual }),
            None => Err(RecordFault::NotOver { recorded }),
        }
    }
}
