//! [`Table`]: one game, with those who are seated at it.

use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use super::any_game::{AnyGame, Sent, Typed};
use super::comments::Commented;
use super::error::{TableError, to_json};
use super::hosted::Hosted;
#[cfg(feature = "talk")]
use super::listeners::Listeners;
use super::messages::Dice;
use super::players::Players;
use crate::limits::Meter;
use crate::text::fold;
use crate::{Engine, Game, Limits, Seat, Seed, Status, Viewer};

/// One game of any rule set, with no type parameter. Get it from a [`Catalog`](crate::Catalog), or from an
/// [`Engine`] with `into`.
///
/// What takes a seat or a viewer gives only what that viewer may know, so it can be sent to them as
/// it is. The rest is for the host. A method that fails has not changed the game.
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
#[derive(Clone)]
pub struct Table {
    pub(super) game: Box<dyn AnyGame>,
    name: String,
    /// The names of the game's bots, from the weakest to the strongest.
    pub(super) bots: Vec<&'static str>,
    players: Players,
    /// The file that it was loaded from, if that has comments.
    pub(super) commented: Option<Arc<Commented>>,
    #[cfg(feature = "talk")]
    pub(super) listeners: Listeners,
}

impl<G: Hosted> From<Engine<G>> for Table {
    fn from(engine: Engine<G>) -> Self {
        let (seats, name) = (
            engine.game().seat_count(),
            format!("{}/{}", G::GAME, G::RULE_SET),
        );
        let bots = Vec::from_iter(G::BOTS.iter().map(|&(name, _)| name));
        let tagged = engine.record().tag(Players::TAG);
        let players = tagged.and_then(|list| Players::read(list, &bots, seats).ok());
        let players = players.unwrap_or_else(|| Players::people_only(seats));
        let game = Typed::boxed(engine);
        #[cfg(feature = "talk")]
        let now = game.scene(Viewer::Spectator, &players, 0).bookmark();
        Self {
            #[cfg(feature = "talk")]
            listeners: Listeners::new(seats, now, game.state().moves == 0),
            game,
            name,
            bots,
            players,
            commented: None,
        }
    }
}

/// How the game stands.
impl Table {
    /// The game and the rule set, such as `risk/missions`.
    pub fn name(&self) -> String {
        self.name.clone()
    }

    /// Whose turn it is, or the outcome.
    pub fn status(&self) -> Status {
        self.game.state().status
    }

    /// The number of the turn, as [`Game::turn`] gives it.
    pub fn turn(&self) -> u32 {
        self.game.state().turn
    }

    /// Whether `seat` may move now, as [`Game::may_act`] says.
    pub fn may_act(&self, seat: Seat) -> bool {
        self.game.may_act(seat)
    }

    /// The viewer's view.
    pub fn view(&self, viewer: impl Into<Viewer>) -> Value {
        self.game.view(viewer.into())
    }

    /// The viewer's view as an [SVG](crate::svg) document, if the game has pictures.
    #[cfg(feature = "svg")]
    pub fn picture(&self, viewer: impl Into<Viewer>) -> Option<String> {
        Some(self.game.picture(viewer.into())?.to_string())
    }

    /// The same picture, with `prefix` before each of its ids, so that several can stand in one page.
    #[cfg(feature = "svg")]
    pub fn picture_with_id_prefix(
        &self,
        viewer: impl Into<Viewer>,
        prefix: &str,
    ) -> Option<String> {
        Some(
            self.game
                .picture(viewer.into())?
                .with_id_prefix(prefix)
                .to_string(),
        )
    }

    /// A [page](crate::svg::replay_html) that steps through the game so far, as the viewer saw it.
    #[cfg(feature = "svg")]
    pub fn replay_html(&self, viewer: impl Into<Viewer>) -> String {
        self.game.replay_html(viewer.into())
    }

    /// An object of `choices`, a list of the viewer's [`Choice`](crate::Choice)s that each also have
    /// their command's `text`, and of the rule set's [`facts`](Hosted::facts).
    pub fn choices(&self, viewer: impl Into<Viewer>) -> Value {
        self.game.choices(viewer.into(), None).unwrap_or_default()
    }

    /// The same, with only the choices that start from `source`. It has them all, even where
    /// [`choices`](Self::choices) [leaves some out](crate::Choose::choices_from).
    ///
    /// # Errors
    ///
    /// If `source` is not a place's JSON.
    pub fn choices_from(
        &self,
        viewer: impl Into<Viewer>,
        source: Value,
    ) -> Result<Value, TableError> {
        self.game.choices(viewer.into(), Some(source))
    }

    /// The events that the viewer may see, but for the first `since` of those.
    pub fn events(&self, viewer: impl Into<Viewer>, since: usize) -> Vec<Value> {
        let seen = self.game.seen(viewer.into()).skip(since);
        seen.map(|(index, _)| self.game.event(index).json).collect()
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
        let known =
            Cursor::read(cursor).filter(|&it| self.cursors(viewer).nth(it.events) == Some(it));
        let (first, mut view) = (known.unwrap_or_default().events, self.view(viewer));
        if let Some(view) = view.as_object_mut().filter(|_| known.is_some()) {
            view.remove("rules");
        }
        let (mut events, mut sentences) = (Vec::new(), Vec::new());
        let (mut own, mut latest) = (None, Vec::new());
        let is_own = |(seat, _): &(Seat, _)| viewer == Viewer::Seat(*seat);
        for (index, _) in self.game.seen(viewer).skip(first) {
            let event = self.game.event(index);
            events.push(event.json);
            sentences.push(event.sentence);
            if !event.dice.is_empty() {
                own = std::mem::replace(&mut latest, event.dice)
                    .into_iter()
                    .rfind(is_own)
                    .or(own);
            }
        }
        let dice = own
            .filter(|_| !latest.iter().any(is_own))
            .into_iter()
            .chain(latest);
        // The large parts are moved in, where serialising a struct would copy them.
        let mut update = self.choices(viewer);
        update["view"] = view;
        update["first"] = first.into();
        update["events"] = events.into();
        update["sentences"] = sentences.into();
        update["dice"] = dice
            .map(|(seat, faces)| to_json(Dice { seat, faces }))
            .collect();
        update["cursor"] = self.cursor(viewer).into();
        update
    }

    /// The `cursor` that an [`update`](Self::update) would give now. If the client has that one
    /// already, nothing is new. It only hashes the events so far, so do it first for a client that polls.
    ///
    /// ```
    /// # use battleship_core::{Catalog, Seat, classic::Classic};
    /// # use serde_json::json;
    /// # let catalog = Catalog::new().with::<Classic>();
    /// # let mut table = catalog.create("battleship", json!({}), 42)?;
    /// let update = table.update(Seat::SECOND, "");
    /// assert_eq!(update["cursor"], table.cursor(Seat::SECOND));
    /// table.send(Seat::FIRST, json!("place_rest"))?;
    /// assert_ne!(update["cursor"], table.cursor(Seat::SECOND));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cursor(&self, viewer: impl Into<Viewer>) -> String {
        let Cursor { events, hash } = self.cursors(viewer.into()).last().unwrap_or_default();
        format!("{events}-{hash:x}")
    }

    /// The cursor before any event, and after each that the viewer may see.
    fn cursors(&self, viewer: Viewer) -> impl Iterator<Item = Cursor> {
        let seen = (1..).zip(self.game.seen(viewer));
        let later = seen.map(|(events, (_, hash))| Cursor { events, hash });
        [Cursor::default()].into_iter().chain(later)
    }
}

/// How many events a client has, with their hash. After an undo the same number may be other events.
#[derive(Clone, Copy, Default, PartialEq)]
struct Cursor {
    events: usize,
    hash: u64,
}

impl Cursor {
    fn read(text: &str) -> Option<Self> {
        let (events, hash) = text.split_once('-')?;
        let (events, hash) = (events.parse().ok()?, u64::from_str_radix(hash, 16).ok()?);
        Some(Self { events, hash })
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
        self.game.send(seat, Sent::Json(command))
    }

    /// Carries out a command in the strict notation of records.
    ///
    /// # Errors
    ///
    /// If it is not a command, or the rules refuse it.
    pub fn send_text(&mut self, seat: Seat, command: &str) -> Result<(), TableError> {
        self.game.send(seat, Sent::Text(command))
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
    /// If the move drew on chance or revealed something, the seat has seen another move since,
    /// the move let another seat move in secret, or the game is over.
    pub fn undo(&mut self, seat: Seat) -> Result<(), TableError> {
        let (undone, _events) = self.game.without_last_move(seat)?;
        let _old = std::mem::replace(&mut self.game, undone);
        #[cfg(feature = "talk")]
        self.note_undo(seat, &*_old, _events);
        Ok(())
    }
}

/// Players and bots.
impl Table {
    /// Who has each seat. A loaded table has the players that it was saved with, or else people.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// Seats the players of a list such as `human,planner,rush`, and keeps it in the record.
    ///
    /// # Errors
    ///
    /// Unless it has `human` or a bot's name for each seat.
    pub fn set_players(&mut self, list: &str) -> Result<(), TableError> {
        self.players = Players::read(list, &self.bots, self.players.seats().len())?;
        self.set_tag(Players::TAG, self.players.to_string());
        Ok(())
    }

    /// Has the bot of this name send one command for the seat whose turn it is.
    ///
    /// # Errors
    ///
    /// If there is no such bot, the game is over, or the rules refuse the bot's command.
    pub fn play_bot(&mut self, name: &str) -> Result<(), TableError> {
        self.play_bot_for(self.status().seat().ok_or(TableError::GameOver)?, name)
    }

    pub(super) fn play_bot_for(&mut self, seat: Seat, name: &str) -> Result<(), TableError> {
        let command = self.game.ask_bot(seat, name)?;
        self.send_text(seat, &command)
    }

    /// Sends one command if the game waits for a seated bot, or for one that stands in for a person,
    /// and says whether it did.
    ///
    /// # Errors
    ///
    /// If the rules refuse the bot's command.
    pub fn play_next(&mut self) -> Result<bool, TableError> {
        #[cfg(feature = "talk")]
        if self.play_for_a_person()? {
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
        let names = self.players.seats().map(|seat| self.players.bot(seat));
        self.game.resume_bots(&Vec::from_iter(names));
    }
}

/// What only the host may see.
impl Table {
    /// The record as text, for [`Catalog::load`](crate::Catalog::load). It holds the seed, so it is secret until the game
    /// ends. The comments of a record that was loaded are kept.
    pub fn save(&self) -> String {
        match &self.commented {
            Some(commented) => commented.rewrite(&self.game.record()),
            None => self.game.record(),
        }
    }

    /// The record as JSON, which loads too.
    pub fn save_json(&self) -> Value {
        self.game.record_json()
    }

    /// How many moves the record has, secret ones too.
    pub fn move_count(&self) -> usize {
        self.game.state().moves
    }

    /// The seed, which gives every secret away.
    pub fn seed(&self) -> Seed {
        self.game.state().seed
    }

    /// The value of one of the record's tags.
    pub fn tag(&self, key: &str) -> Option<&str> {
        self.game.state().tags.get(&fold(key)).map(String::as_str)
    }

    /// Sets a tag: any text that you want kept with the game.
    pub fn set_tag(&mut self, key: &str, value: impl Into<String>) {
        self.game.set_tag(key, value.into());
    }

    /// The typed engine, if the table plays `G`.
    pub fn engine<G: Game>(&self) -> Option<&Engine<G>> {
        self.game.engine().downcast_ref()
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
