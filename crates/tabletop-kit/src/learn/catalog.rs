//! Making an environment from the names of a rule set and of its opponents.

use serde_json::Value;

use super::any_environment::{AnyEnvironment, Typed};
use super::encode::Encode;
use super::environment::Environment;
use super::error::EnvironmentError;
use crate::{Catalog, Engine, Hosted, Limits, Players, Seat, Seed, Table, TableError};

type Made = Result<Box<dyn AnyEnvironment>, EnvironmentError>;

/// Makes an environment with a table's config and seed, if the table plays this maker's game.
type Maker = fn(&Table, &EnvironmentOptions) -> Option<Made>;

/// A [`Catalog`] whose rule sets can also be learnt, so that a program can choose one by name.
///
/// ```
/// use battleship_core::classic::Classic;
/// use battleship_core::learn::{EnvironmentCatalog, EnvironmentOptions};
/// use serde_json::json;
///
/// let catalog = EnvironmentCatalog::new().with::<Classic>();
/// let options = EnvironmentOptions {
///     games: 16,
///     opponents: vec!["hunt".into()],
///     ..Default::default()
/// };
/// let games = catalog.create("battleship/boxed", json!({"size": "8x8"}), 42, &options)?;
/// assert_eq!(games.action_count(), 3 * 64 + 2);
/// assert_eq!(games.action_text(0, 64).as_deref(), Some("place A1 across"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct EnvironmentCatalog {
    tables: Catalog,
    makers: Vec<Maker>,
}

/// How an [`EnvironmentCatalog`] is to set an environment up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EnvironmentOptions {
    /// How many games are stepped together. The default is 1.
    pub games: usize,
    /// The learner's seat, if it has opponents. The default is the first.
    pub seat: Seat,
    /// The names of the bots in the other seats, in order. A single name stands for them all. With
    /// none, the default, the learner plays every seat.
    pub opponents: Vec<String>,
    /// When a game is [capped](super::Episode::Capped).
    pub limits: Limits,
    /// Whether [a masked action resigns](super::EnvironmentBuilder::masked_resigns).
    pub masked_resigns: bool,
    /// Whether each game keeps the record that [`AnyEnvironment::table`] needs.
    pub recorded: bool,
}

impl Default for EnvironmentOptions {
    fn default() -> Self {
        Self {
            games: 1,
            seat: Seat::FIRST,
            opponents: Vec::new(),
            limits: Limits::default(),
            masked_resigns: false,
            recorded: false,
        }
    }
}

impl EnvironmentCatalog {
    /// A catalog with no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a rule set and its presets, as [`Catalog::with`] does.
    #[must_use]
    pub fn with<G: Hosted + Encode>(mut self) -> Self {
        self.tables = self.tables.with::<G>();
        self.makers
            .push(|table, options| Some(make(table.engine::<G>()?, options)));
        self
    }

    /// The same rule sets, to list them or to make tables.
    pub fn tables(&self) -> &Catalog {
        &self.tables
    }

    /// Starts an environment. The name and the settings are those of [`Catalog::create`].
    ///
    /// # Errors
    ///
    /// If a name is unknown, the settings do not make a game, or the options do not fit it.
    #[expect(
        clippy::missing_panics_doc,
        reason = "`with` adds a maker for each rule set"
    )]
    pub fn create(
        &self,
        name: &str,
        settings: Value,
        seed: impl Into<Seed>,
        options: &EnvironmentOptions,
    ) -> Result<Box<dyn AnyEnvironment>, EnvironmentError> {
        let table = self.tables.create(name, settings, seed)?;
        let made = self.makers.iter().find_map(|make| make(&table, options));
        made.expect("each rule set has a maker")
    }
}

fn make<G: Hosted + Encode>(sample: &Engine<G>, options: &EnvironmentOptions) -> Made {
    let (record, seats) = (sample.record(), sample.game().seat_count());
    let mut builder = Environment::<G>::builder(record.config().clone(), record.seed())
        .games(options.games)
        .limits(options.limits)
        .masked_resigns(options.masked_resigns)
        .recorded(options.recorded);
    let mut players = vec![Players::HUMAN; seats];
    for (seat, name) in options.seat_opponents(seats)? {
        builder = builder.opponent(seat, G::bot(name).map_err(TableError::from)?);
        players[seat.index()] = name;
    }
    let (games, players) = (builder.build()?, players.join(","));
    Ok(Box::new(Typed { games, players }))
}

impl EnvironmentOptions {
    /// Each opponent's seat and name.
    fn seat_opponents(&self, seats: usize) -> Result<Vec<(Seat, &str)>, EnvironmentError> {
        let (seat, opponents) = (self.seat, self.opponents.len());
        if seat.index() >= seats {
            return Err(EnvironmentError::NoSuchSeat { seat });
        }
        if opponents > 1 && opponents != seats - 1 {
            return Err(EnvironmentError::OpponentCount { seats, opponents });
        }
        let others = Seat::all(seats).filter(|&other| other != seat);
        Ok(others
            .zip(self.opponents.iter().map(String::as_str).cycle())
            .collect())
    }
}
