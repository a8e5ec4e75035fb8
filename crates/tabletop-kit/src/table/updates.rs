//! Keeping a client up to date.

use std::ops::Range;

use serde_json::{Value, json};

use super::error::{TableError, to_json};
use super::messages::Dice;
use super::screen::{Die, Highlight};
use super::seated::Table;
use crate::Viewer;
use crate::hash::key_of;
use crate::text::excerpt;

/// Updates.
impl Table {
    /// The events that the viewer may see, but for the first `since` of those.
    pub fn events(&self, viewer: impl Into<Viewer>, since: usize) -> Vec<Value> {
        let seen = self.game.seen(viewer.into()).skip(since);
        seen.map(|(index, _)| self.game.event(index)).collect()
    }

    /// All that a client needs to show the game, as one object. Pass the `cursor` of the last update
    /// that the client has, or `""` if it has none.
    ///
    /// | Key | Holds |
    /// |---|---|
    /// | `events`, `sentences` | the new events, and each in words |
    /// | `highlights` | for each of them, its [places and dice](crate::Highlight) |
    /// | `dice` | the latest roll among them and the viewer's own, as a list of `seat` and `faces` |
    /// | `first` | how many of the viewer's events come before those. The client keeps that many |
    /// | `earlier` | `null`, unless [`update_latest`](Self::update_latest) left events out |
    /// | `view` | the view, with its `rules` only if the client starts afresh |
    /// | `choices`, `kinds`, `hand`, `facts` | as from [`choices`](Self::choices) |
    /// | `prompt` | a sentence that says what the game waits for and from whom, or how it ended |
    /// | `waiting_for` | the seats that may move |
    /// | `names`, `standings` | as from [`names`](Self::names) and [`standings`](Self::standings) |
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
        self.update_latest(viewer, cursor, usize::MAX)
    }

    /// An [`update`](Self::update) with at most the `most` latest events, for a client that joins a
    /// long game. If it leaves any out, the client starts afresh, and the key `earlier` has the text
    /// with which [`earlier`](Self::earlier) pages back.
    ///
    /// ```
    /// # use battleship_core::{Catalog, Seat, classic::Classic};
    /// # use serde_json::json;
    /// # let catalog = Catalog::new().with::<Classic>();
    /// # let mut table = catalog.create("battleship", json!({}), 42)?;
    /// # table.set_players("hunt,hunt")?;
    /// # table.play_bots()?;
    /// let mut page = table.update_latest(Seat::FIRST, "", 20);
    /// while let Some(cursor) = page["earlier"].as_str() {
    ///     page = table.earlier(Seat::FIRST, cursor, 20)?;
    /// }
    /// assert_eq!(page["first"], 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn update_latest(&self, viewer: impl Into<Viewer>, cursor: &str, most: usize) -> Value {
        let viewer = viewer.into();
        let seen = Seen(self.game.seen(viewer).collect());
        let (all, known) = (seen.0.len(), seen.find(cursor));
        let known = known.filter(|known| all - known <= most);
        let first = known.unwrap_or(all.saturating_sub(most));

        // The large parts are moved in, where serialising a struct would copy them.
        let mut update = self.choices(viewer);
        let highlights = self.add_events(&mut update, viewer, &seen, first..all);
        update["view"] = self.view(viewer);
        if known.is_some() {
            update["earlier"] = Value::Null;
            update["view"]
                .as_object_mut()
                .map(|view| view.remove("rules"));
        }
        let (standings, seats) = (self.ranked(viewer), self.players().seats());
        let awaited = Vec::from_iter(seats.filter(|&seat| self.may_act(seat)));
        let asked = viewer.seat().filter(|seat| awaited.contains(seat));
        let prompt = match asked.or(self.status().seat()) {
            Some(seat) => Some(self.game.wanted(viewer, seat)),
            None => self.ending(viewer, &standings),
        };
        update["prompt"] = json!(prompt.map(|it| self.say(viewer, it)));
        update["waiting_for"] = json!(awaited);
        update["names"] = self.names(viewer).into();
        update["standings"] = to_json(standings);
        update["dice"] = latest_dice(viewer, &highlights);
        update["cursor"] = self.cursor_of(viewer, all, seen.hash(all)).into();
        update
    }

    /// At most `most` of the events before those that a client has, as an object of `events`,
    /// `sentences`, `highlights`, `first` and `earlier`. `cursor` is the last `earlier` that it was given.
    ///
    /// # Errors
    ///
    /// If the cursor is not of this viewer and this game, or an undo has outdated it.
    pub fn earlier(
        &self,
        viewer: impl Into<Viewer>,
        cursor: &str,
        most: usize,
    ) -> Result<Value, TableError> {
        let viewer = viewer.into();
        let (seen, mut page) = (Seen(self.game.seen(viewer).collect()), json!({}));
        let end = seen.find(cursor).ok_or_else(|| TableError::BadCursor {
            cursor: excerpt(cursor),
        })?;
        self.add_events(&mut page, viewer, &seen, end.saturating_sub(most)..end);
        Ok(page)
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
        let viewer = viewer.into();
        let last = (1..).zip(self.game.seen(viewer)).last();
        let (events, (_, hash)) = last.unwrap_or_default();
        self.cursor_of(viewer, events, hash)
    }

    /// Its last part changes with the people, since an update tells of them too.
    fn cursor_of(&self, viewer: Viewer, events: usize, hash: u64) -> String {
        let bots = Vec::from_iter(self.players().seats().map(|seat| self.bot_in(seat)));
        let people = key_of((self.names(viewer), bots));
        format!("{events}-{hash:x}-{:x}", people as u32)
    }

    /// Adds a range of the events that the viewer has seen to an object, and gives their highlights.
    fn add_events(
        &self,
        to: &mut Value,
        viewer: Viewer,
        seen: &Seen,
        range: Range<usize>,
    ) -> Vec<Highlight> {
        let (wording, first) = (self.wording(viewer), range.start);
        let indices = || seen.0[range.clone()].iter().map(|&(index, _)| index);
        let highlights = Vec::from_iter(indices().map(|it| self.game.highlight(it)));
        let sentences = indices().map(|it| wording.say(&self.game.sentence(it)));
        to["events"] = indices().map(|it| self.game.event(it)).collect();
        to["highlights"] = highlights.iter().map(|it| it.worded(&wording)).collect();
        to["sentences"] = sentences.collect();
        to["first"] = first.into();
        to["earlier"] = json!((first > 0).then(|| format!("{first}-{:x}", seen.hash(first))));
        highlights
    }
}

/// The latest roll among these events, after the viewer's own latest if that is another.
fn latest_dice(viewer: Viewer, events: &[Highlight]) -> Value {
    let mut rolls = events.iter().rev().map(|it| by_seat(&it.dice));
    let latest = rolls.find(|dice| !dice.is_empty()).unwrap_or_default();
    let is_own = |dice: &Dice| viewer == Viewer::Seat(dice.seat);
    let own = match latest.iter().any(is_own) {
        true => None,
        false => rolls.flatten().find(is_own),
    };
    own.into_iter().chain(latest).map(to_json).collect()
}

fn by_seat(dice: &[Die]) -> Vec<Dice> {
    let of_seat = |dice: &[Die]| Dice {
        seat: dice[0].seat,
        faces: dice.iter().map(|it| it.value).collect(),
    };
    Vec::from_iter(dice.chunk_by(|a, b| a.seat == b.seat).map(of_seat))
}

/// The index of each event that a viewer may see, with a hash of those up to it.
///
/// A cursor is a number of events with their hash, since after an undo as many may be others.
struct Seen(Vec<(usize, u64)>);

impl Seen {
    fn hash(&self, events: usize) -> u64 {
        self.0[..events].last().map_or(0, |&(_, hash)| hash)
    }

    /// How many events a client with this cursor has, if they are these.
    fn find(&self, cursor: &str) -> Option<usize> {
        let mut parts = cursor.split('-');
        let events = parts.next()?.parse().ok()?;
        let hash = u64::from_str_radix(parts.next()?, 16).ok()?;
        (events <= self.0.len() && self.hash(events) == hash).then_some(events)
    }
}
