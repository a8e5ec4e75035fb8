//! A table's record and its tags.

use std::fmt;

use serde_json::Value;

use super::made_by::MadeBy;
use super::memory::Memory;
use super::players::Players;
use super::seated::Table;
use crate::text::{Quoted, fold};
use crate::{Engine, Game, Seed};

/// What only the host may see.
impl Table {
    /// The whole table as text, for [`Catalog::load`](crate::Catalog::load). It is the game's
    /// [`record`](Self::record) with one more tag, which keeps what each viewer has been told and
    /// which bots stand in. It holds the seed, so it is secret until the game ends.
    pub fn save(&self) -> String {
        let mut record = self.game.record().to_string();
        if let Some(memory) = self.memory.write(self.move_count()) {
            let line = format!("\ntag {} {}", Quoted(Memory::TAG), Quoted(&memory));
            // The first empty line ends the header.
            record.insert_str(record.find("\n\n").unwrap_or_default(), &line);
        }
        self.with_comments(record)
    }

    /// The whole table as JSON, which loads too.
    pub fn save_json(&self) -> Value {
        let mut record = self.record_json();
        if let Some(memory) = self.memory.write(self.move_count()) {
            record["tags"][Memory::TAG] = memory.into();
        }
        record
    }

    /// The game's record alone, to keep or to publish once it is over. It loads too. Here and in
    /// [`save`](Self::save), the comments of a record that was loaded are kept.
    pub fn record(&self) -> String {
        self.with_comments(self.game.record().to_string())
    }

    /// The same text, to `write!` to a file without holding all of it in memory. Only a record with
    /// comments is made whole first.
    pub fn display_record(&self) -> Box<dyn fmt::Display + '_> {
        match self.commented {
            Some(_) => Box::new(self.record()),
            None => Box::new(self.game.record()),
        }
    }

    /// The game's record alone, as JSON.
    pub fn record_json(&self) -> Value {
        self.game.record_json()
    }

    fn with_comments(&self, record: String) -> String {
        match &self.commented {
            Some(commented) => commented.rewrite(&record),
            None => record,
        }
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

    /// Sets a tag: any text that you want kept with the game. The table's own are `seats`, `made-by`,
    /// `table-memory`, and `name-1` and so on.
    pub fn set_tag(&mut self, key: &str, value: impl Into<String>) {
        self.game.set_tag(key, Some(value.into()));
        self.read_tags();
    }

    /// Takes what the table's own tags say, as far as that makes sense.
    pub(super) fn read_tags(&mut self) {
        let (seats, moves) = (self.players.seats().len(), self.move_count());
        let read = |list| Players::read(list, &self.bots, seats).ok();
        let players = self.tag(Players::TAG).and_then(read);
        self.players = players.unwrap_or_else(|| Players::people_only(seats));
        self.english = self.read_names();

        self.made_by = MadeBy::read(self.tag(MadeBy::TAG).unwrap_or_default());
        // Somebody may have cut the record short, and the moves to come are the person's own.
        if self.made_by.cut_at(moves) {
            self.keep_made_by();
        }

        // `save` writes this tag afresh, and a record that had it twice would not load.
        let read = |text| Memory::read(text, seats, moves);
        if let Some(memory) = self.tag(Memory::TAG).and_then(read) {
            self.memory = memory;
        }
        self.game.set_tag(Memory::TAG, None);
    }

    pub(super) fn keep_made_by(&mut self) {
        let runs = Some(self.made_by.to_string()).filter(|it| !it.is_empty());
        self.game.set_tag(MadeBy::TAG, runs);
    }

    /// The typed engine, if the table plays `G`.
    pub fn engine<G: Game>(&self) -> Option<&Engine<G>> {
        self.game.engine().downcast_ref()
    }
}
