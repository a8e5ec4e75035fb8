//! A game that is chosen at run time, and spoken to in JSON or text.

mod catalog;
mod comments;
mod error;
mod hosted;
mod hosting;
mod plain_words;
mod players;
#[cfg(feature = "schema")]
mod schema;
mod settings;
mod undo;

use std::fmt;
use std::sync::Arc;

use serde_json::{Value, json};

pub use self::catalog::{Catalog, RuleSet};
use self::comments::Commented;
pub use self::error::TableError;
pub use self::hosted::Hosted;
pub(crate) use self::hosting::{AnyHosting, Hosting};
pub use self::players::Players;
#[cfg(feature = "schema")]
pub use self::schema::SchemaOf;
pub use self::settings::{Preset, Setting};
pub use self::undo::UndoError;
use crate::limits::Meter;
use crate::{Engine, Game, Limits, Seat, Seed, Status, Viewer};

/// One game of any rule set, with no type parameter. Get it from a [`Catalog`], or from an
/// [`Engine`] with `into`.
///
/// What takes a seat or a viewer gives only what that viewer may know, so it can be sent to them as
/// it is. The rest is for the host. A method that fails has changed nothing.
///
/// ```
/// use battleship_core::{Catalog, Seat, classic::Classic};
/// use serde_json::json;
///
/// let mut table = Catalog::new().with::<Classic>().create("battleship", json!({}), 42)?;
/// table.set_players("human,hunt")?;
/// while table.may_act(Seat::FIRST) {
///     let offered = table.choices(Seat::FIRST);
///     table.send(Seat::FIRST, offered["choices"][0]["command"].clone())?;
///     table.play_bots()?;
/// }
/// assert!(table.status().is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Table(pub(crate) Box<dyn AnyHosting>, Option<Arc<Commented>>);

impl<G: Hosted> From<Engine<G>> for Table {
    fn from(engine: Engine<G>) -> Self {
        Self(Box::new(Hosting::new(engine)), None)
    }
}

/// How the game stands.
impl Table {
    /// The game and the rule set, such as `risk/missions`.
    pub fn name(&self) -> String {
        self.0.name()
    }

    /// Whose turn it is, or the outcome.
    pub fn status(&self) -> Status {
        self.0.status()
    }

    /// The number of the turn, as [`Game::turn`] gives it.
    pub fn turn(&self) -> u32 {
        self.0.turn()
    }

    /// Whether `seat` may move now, as [`Game::may_act`] says.
    pub fn may_act(&self, seat: Seat) -> bool {
        self.0.may_act(seat)
    }

    /// The viewer's view.
    pub fn view(&self, viewer: impl Into<Viewer>) -> Value {
        self.0.view(viewer.into())
    }

    /// The viewer's view as an [SVG](crate::svg) document, if the game has pictures.
    #[cfg(feature = "svg")]
    pub fn picture(&self, viewer: impl Into<Viewer>) -> Option<String> {
        Some(self.0.picture(viewer.into())?.to_string())
    }

    /// A [page](crate::svg::replay_html) that steps through the game so far, as the viewer saw it.
    #[cfg(feature = "svg")]
    pub fn replay_html(&self, viewer: impl Into<Viewer>) -> String {
        self.0.replay_html(viewer.into())
    }

    /// An object of `choices`, a list of the viewer's [`Choice`](crate::Choice)s that each also have
    /// their command's `text`, and of the rule set's [`facts`](Hosted::facts).
    pub fn choices(&self, viewer: impl Into<Viewer>) -> Value {
        self.0.choices(viewer.into())
    }

    /// Those of the viewer's choices that start from `source`, as a list. It is whole even where
    /// [`choices`](Self::choices) would be too long to be, as [`Choose::choices_from`](crate::Choose::choices_from) says.
    ///
    /// # Errors
    ///
    /// If `source` is not a place's JSON.
    pub fn choices_from(
        &self,
        viewer: impl Into<Viewer>,
        source: Value,
    ) -> Result<Value, TableError> {
        self.0.choices_from(viewer.into(), source)
    }

    /// The events that the viewer may see, but for the first `since` of those.
    pub fn events(&self, viewer: impl Into<Viewer>, since: usize) -> Vec<Value> {
        self.0.events(viewer.into(), since)
    }

    /// All that a client needs to show the game, as one object. Pass the `cursor` of the last update
    /// that the client has, or `""` if it has none.
    ///
    /// | Key | Holds |
    /// |---|---|
    /// | `events`, `sentences` | the new events, and each in words |
    /// | `dice` | the latest roll among them and the viewer's own, as a list of `seat` and `faces` |
    /// | `first` | how many of the client's events to keep before those |
    /// | `view` | the view, with its `rules` only if the client starts afresh |
    /// | `choices`, `facts` | as from [`choices`](Self::choices) |
    /// | `cursor` | the text to pass next time |
    ///
    /// A cursor that does not fit, as after an [`undo`](Self::undo), starts the client afresh.
    ///
    /// ```
    /// # use battleship_core::{Catalog, Seat, classic::Classic};
    /// # use serde_json::json;
    /// # let catalog = Catalog::new().with::<Classic>();
    /// # let mut table = catalog.create("battleship", json!({}), 42)?;
    /// let first = table.update(Seat::SECOND, "");
    /// table.send(Seat::FIRST, json!("place_rest"))?;
    /// let next = table.update(Seat::SECOND, first["cursor"].as_str().unwrap());
    /// assert_eq!(next["events"], json!([{"fleet_deployed": {"seat": 1}}]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn update(&self, viewer: impl Into<Viewer>, cursor: &str) -> Value {
        let viewer = viewer.into();
        let cursor_at = |events| format!("{events}-{:x}", self.0.digest(viewer, events));
        let known = cursor.split('-').next().and_then(|it| it.parse().ok());
        let seen = self.0.event_count(viewer);
        let known = known.filter(|&events| events <= seen && cursor == cursor_at(events));
        let (first, mut view) = (known.unwrap_or(0), self.view(viewer));
        if let Some(view) = view.as_object_mut().filter(|_| known.is_some()) {
            view.remove("rules");
        }
        let mut update = self.choices(viewer);
        update["view"] = view;
        update["first"] = json!(first);
        update["events"] = self.events(viewer, first).into();
        update["sentences"] = self.0.sentences(viewer, first).into();
        let dice = self.0.dice(viewer, first).into_iter();
        update["dice"] = dice
            .map(|(seat, faces)| json!({"seat": seat, "faces": faces}))
            .collect();
        update["cursor"] = cursor_at(seen).into();
        update
    }
}

/// Moves.
impl Table {
    /// Carries out a command that is JSON.
    ///
    /// # Errors
    ///
    /// If it is not a command, or the rules refuse it.
    pub fn send(&mut self, seat: Seat, command: Value) -> Result<(), TableError> {
        self.0.send(seat, command)
    }

    /// Carries out a command in the strict notation of records.
    ///
    /// # Errors
    ///
    /// If it is not a command, or the rules refuse it.
    pub fn send_text(&mut self, seat: Seat, command: &str) -> Result<(), TableError> {
        self.0.send_text(seat, command)
    }

    /// Takes back the seat's last move, as if it had never been made. It takes the time of a replay.
    ///
    /// ```
    /// # use battleship_core::{Catalog, Seat, classic::Classic};
    /// # use serde_json::json;
    /// # let catalog = Catalog::new().with::<Classic>();
    /// # let mut table = catalog.create("battleship", json!({}), 42)?;
    /// table.send_text(Seat::FIRST, "place A1 across")?;
    /// table.undo(Seat::FIRST)?;
    /// assert_eq!(table.move_count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the move drew on chance or revealed something, the seat has seen another move since, or
    /// the game is over.
    pub fn undo(&mut self, seat: Seat) -> Result<(), TableError> {
        self.0.undo(seat)
    }
}

/// Players and bots.
impl Table {
    /// Who has each seat. A loaded table has the players that it was saved with, or else people.
    pub fn players(&self) -> &Players {
        self.0.players()
    }

    /// Seats the players of a list such as `human,planner,rush`, and keeps it in the record.
    ///
    /// # Errors
    ///
    /// Unless it has `human` or a bot's name for each seat.
    pub fn set_players(&mut self, list: &str) -> Result<(), TableError> {
        self.0.set_players(list)
    }

    /// Has the bot of this name send one command for the seat whose turn it is.
    ///
    /// # Errors
    ///
    /// If there is no such bot, the game is over, or the rules refuse the bot's command.
    pub fn play_bot(&mut self, name: &str) -> Result<(), TableError> {
        self.0.play_bot(name)
    }

    /// Sends one command if the game waits for a seated bot, or for one that stands in for a person,
    /// and says whether it did.
    ///
    /// # Errors
    ///
    /// If the rules refuse the bot's command.
    pub fn play_next(&mut self) -> Result<bool, TableError> {
        #[cfg(feature = "talk")]
        if self.0.talk_mut().play_stand_in()? {
            return Ok(true);
        }
        let seat = self.status().seat();
        let bot = seat.and_then(|seat| self.players().bot(seat));
        bot.map_or(Ok(false), |name| self.play_bot(name).map(|()| true))
    }

    /// Has the bots play until the game waits for a person, ends, or passes the default [`Limits`].
    ///
    /// # Errors
    ///
    /// If the rules refuse a bot's command. The commands before that one stand.
    pub fn play_bots(&mut self) -> Result<(), TableError> {
        let mut meter = Meter::new(Limits::default(), self.turn());
        while meter.admit(self.turn()) && self.play_next()? {}
        Ok(())
    }

    /// Asks the seated bots again for all their past moves, as [`Engine::resume`] does, so that a
    /// loaded game goes on exactly as the unbroken one would have. They play as well without it.
    pub fn resume_bots(&mut self) {
        self.0.resume_bots();
    }
}

/// What only the host may see.
impl Table {
    /// The record as text, for [`Catalog::load`]. It holds the seed, so it is secret until the game
    /// ends. The comments of a record that was loaded are kept.
    pub fn save(&self) -> String {
        match &self.1 {
            Some(commented) => commented.rewrite(&self.0.save()),
            None => self.0.save(),
        }
    }

    /// The record as JSON, which loads too.
    pub fn save_json(&self) -> Value {
        self.0.save_json()
    }

    /// How many moves the record has, secret ones too.
    pub fn move_count(&self) -> usize {
        self.0.move_count()
    }

    /// The seed, which gives every secret away.
    pub fn seed(&self) -> Seed {
        self.0.seed()
    }

    /// The value of one of the record's tags.
    pub fn tag(&self, key: &str) -> Option<&str> {
        self.0.tag(key)
    }

    /// Sets a tag: any text that you want kept with the game.
    pub fn set_tag(&mut self, key: &str, value: impl Into<String>) {
        self.0.set_tag(key, value.into());
    }

    /// The typed engine, if the table plays `G`.
    pub fn engine<G: Game>(&self) -> Option<&Engine<G>> {
        self.0.engine().downcast_ref()
    }
}

impl Clone for Table {
    fn clone(&self) -> Self {
        Self(self.0.boxed_clone(), self.1.clone())
    }
}

/// It shows no secret.
impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("name", &self.name())
            .field("status", &self.status())
            .finish_non_exhaustive()
    }
}
