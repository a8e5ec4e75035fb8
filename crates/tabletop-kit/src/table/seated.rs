//! [`Table`]: one game, with those who are seated at it.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use super::any_game::{AnyGame, Sent, Typed};
use super::comments::Commented;
use super::error::TableError;
use super::hosted::Hosted;
use super::made_by::MadeBy;
use super::memory::Memory;
use super::players::Players;
use super::undo::UndoError;
use crate::limits::Meter;
use crate::{Engine, Language, Limits, Seat, Status, Viewer, Wording};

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
    pub(super) players: Players,
    /// English, with the seats' names.
    pub(super) english: Wording,
    /// What each viewer reads, if not English. It belongs to their screens, so it is never saved.
    pub(super) languages: HashMap<Viewer, Language>,
    #[cfg(feature = "talk")]
    pub(super) translations: &'static crate::Translations,
    /// The file that it was loaded from, if that has comments.
    pub(super) commented: Option<Arc<Commented>>,
    pub(super) made_by: MadeBy,
    pub(super) memory: Memory,
}

impl<G: Hosted> From<Engine<G>> for Table {
    fn from(engine: Engine<G>) -> Self {
        let (seats, moves) = (engine.game().seat_count(), engine.record().moves().len());
        let mut table = Self {
            game: Typed::boxed(engine),
            name: format!("{}/{}", G::GAME, G::RULE_SET),
            bots: G::BOTS.iter().map(|&(name, _)| name).collect(),
            players: Players::people_only(seats),
            english: Wording::default(),
            languages: HashMap::new(),
            #[cfg(feature = "talk")]
            translations: G::translations(),
            commented: None,
            made_by: MadeBy::default(),
            memory: Memory::new(seats, moves),
        };
        table.read_tags();
        table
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

    /// The number of the turn, as [`Game::turn`](crate::Game::turn) gives it.
    pub fn turn(&self) -> u32 {
        self.game.state().turn
    }

    /// Whether `seat` may move now, as [`Game::may_act`](crate::Game::may_act) says.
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
        let viewer = viewer.into();
        Some(self.game.picture(viewer)?.to_xml(&self.wording(viewer)))
    }

    /// The same picture, with `prefix` before each of its ids, so that several can stand in one page.
    #[cfg(feature = "svg")]
    pub fn picture_with_id_prefix(
        &self,
        viewer: impl Into<Viewer>,
        prefix: &str,
    ) -> Option<String> {
        let viewer = viewer.into();
        let picture = self.game.picture(viewer)?.with_id_prefix(prefix);
        Some(picture.to_xml(&self.wording(viewer)))
    }

    /// A [page](crate::svg::replay_html) that steps through the game so far, as the viewer saw it.
    #[cfg(feature = "svg")]
    pub fn replay_html(&self, viewer: impl Into<Viewer>) -> String {
        let viewer = viewer.into();
        self.game.replay_html(viewer, &self.wording(viewer))
    }

    /// An object of `choices`, a list of the viewer's [`Choice`](crate::Choice)s that each also have
    /// their command's `text`, a `label` and a `note` for people, their `cards` and whether it
    /// `ends_turn`. Beside them are their [`kinds`](crate::MoveKind), the viewer's `hand`, and the
    /// rule set's [`facts`](Hosted::facts).
    pub fn choices(&self, viewer: impl Into<Viewer>) -> Value {
        let viewer = viewer.into();
        let choices = self.game.choices(viewer, None, &self.wording(viewer));
        choices.unwrap_or_default()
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
        let viewer = viewer.into();
        self.game
            .choices(viewer, Some(source), &self.wording(viewer))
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
        self.carry_out(seat, Sent::Json(command))
    }

    /// Carries out a command in the strict notation of records.
    ///
    /// # Errors
    ///
    /// If it is not a command, or the rules refuse it.
    pub fn send_text(&mut self, seat: Seat, command: &str) -> Result<(), TableError> {
        self.carry_out(seat, Sent::Text(command))
    }

    pub(super) fn carry_out(&mut self, seat: Seat, command: Sent<'_>) -> Result<(), TableError> {
        self.game.send(seat, command)?.map_err(|(error, reason)| {
            let reason = self.wording(seat).say(&reason);
            TableError::Refused { error, reason }
        })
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
    /// the move let another seat move in secret or was made in the seat's absence, or the game is over.
    pub fn undo(&mut self, seat: Seat) -> Result<(), TableError> {
        self.check_seat(seat)?;
        let (undone, events) = self.game.without_last_move(seat)?;
        let number = self.last_move(seat).ok_or(UndoError::NoMove)?;
        if self.made_by(number).is_some_and(|by| by != MadeBy::AUTO) {
            return Err(UndoError::MadeInAbsence.into());
        }
        let old = std::mem::replace(&mut self.game, undone);
        for viewer in Viewer::all(self.players.seats().len()) {
            let listener = self.memory.of_mut(viewer);
            listener.repeating = None;
            if let Some(told) = listener.told.as_mut().filter(|told| **told >= number) {
                *told -= 1;
                let has_seen = old.seen(viewer).any(|(index, _)| events.contains(&index));
                listener.undone.extend(has_seen.then_some(seat));
                #[cfg(feature = "talk")]
                listener.bookmark.take();
            }
        }
        self.made_by.remove(number);
        self.keep_made_by();
        Ok(())
    }

    /// The number of the seat's last move, from 1.
    pub(super) fn last_move(&self, seat: Seat) -> Option<usize> {
        (1..=self.move_count()).rfind(|&number| self.game.mover(number) == Some(seat))
    }

    pub(super) fn check_seat(&self, seat: Seat) -> Result<(), TableError> {
        match self.players.seats().len() {
            seats if seat.index() < seats => Ok(()),
            seats => Err(TableError::NoSuchSeat { seat, seats }),
        }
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
        let players = Players::read(list, &self.bots, self.players.seats().len())?;
        self.set_tag(Players::TAG, players.to_string());
        Ok(())
    }

    /// Has the bot of this name send one command for the seat whose turn it is.
    ///
    /// # Errors
    ///
    /// If there is no such bot, the game is over, or the rules refuse the bot's command.
    pub fn play_bot(&mut self, name: &str) -> Result<(), TableError> {
        let seat = self.status().seat().ok_or(TableError::GameOver)?;
        self.play_for(seat, self.game.find_bot(name)?)
    }

    /// Sends one command if the game waits for a seated bot, or for one that stands in for a person,
    /// and says whether it did.
    ///
    /// # Errors
    ///
    /// If the rules refuse the bot's command.
    pub fn play_next(&mut self) -> Result<bool, TableError> {
        #[cfg(feature = "talk")]
        if self.players.seats().any(|seat| self.play_routine(seat)) {
            return Ok(true);
        }
        if self.play_stand_in()? {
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

/// It shows no secret.
impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("name", &self.name())
            .field("status", &self.status())
            .finish_non_exhaustive()
    }
}
