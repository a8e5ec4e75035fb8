//! What the seats are called.

use super::error::TableError;
use super::seated::Table;
use crate::text::{fold, is_control};
use crate::{Language, Message, Seat, Viewer, Wording, msg};

/// Names. Sentences, boards, pictures and verdicts use them, and they change no event and no draw.
impl Table {
    /// Names a seat, and keeps the name in the record. Spaces at either end are dropped.
    ///
    /// ```
    /// # use battleship_core::{Catalog, Seat, classic::Classic};
    /// # use serde_json::json;
    /// # let catalog = Catalog::new().with::<Classic>();
    /// # let mut table = catalog.create("battleship", json!({}), 42)?;
    /// table.set_name(Seat::FIRST, "Ada")?;
    /// table.send(Seat::FIRST, json!("place_rest"))?;
    /// let update = table.update(Seat::SECOND, "");
    /// assert!(update["sentences"][0].as_str().unwrap().starts_with("Ada "));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game has no such seat, or the name is empty, has a control character, is another
    /// seat's, or is longer than the game allows: 20 characters, and 10 in Animal Trail.
    pub fn set_name(&mut self, seat: Seat, name: &str) -> Result<(), TableError> {
        self.check_seat(seat)?;
        let (name, names) = (name.trim(), self.names(Viewer::Spectator));
        let mut others = Seat::all(names.len()).zip(&names);
        let is_taken = others.any(|(other, it)| other != seat && as_read(it) == as_read(name));
        let taken = is_taken.then(|| msg!("another seat has that name, so choose another"));
        if let Some(fault) = self.fault_in_name(name).or(taken) {
            let reason = self.wording(seat).say(&fault);
            return Err(TableError::BadName { reason });
        }
        self.set_tag(&tag(seat), name);
        Ok(())
    }

    /// What the viewer calls each seat, in order: its name, or else such as `Seat 2`. A side that
    /// nobody plays, such as Risk's neutral army, comes last.
    pub fn names(&self, viewer: impl Into<Viewer>) -> Vec<String> {
        let (wording, seats) = (self.wording(viewer), self.players().seats().len());
        let sides =
            Seat::all(seats + 1).filter(|&it| it.index() < seats || wording.name(it).is_some());
        sides
            .map(|seat| wording.say(&Message::from(seat).capitalised()))
            .collect()
    }

    /// How to put messages into words for a viewer: in its language, and with the seats' names.
    pub fn wording(&self, viewer: impl Into<Viewer>) -> Wording {
        self.english.in_language(self.language(viewer))
    }

    /// English, with the names that the record's tags give, or else the game's own.
    pub(super) fn read_names(&self) -> Wording {
        let seats = self.players().seats().len();
        let name = |seat: Seat| {
            let given = self.tag(&tag(seat)).filter(|_| seat.index() < seats);
            let given = given.filter(|name| self.fault_in_name(name).is_none());
            (given.map(Message::text)).or_else(|| self.game.seat_name(self.players(), seat))
        };
        let names = Seat::all(seats + 1).map(name);
        Wording::new(Language::default(), names.collect())
    }

    fn fault_in_name(&self, name: &str) -> Option<Message> {
        let (chars, most) = (name.chars().count(), self.game.longest_name());
        if as_read(name).is_empty() {
            Some(msg!("a name needs at least one character"))
        } else if name.contains(is_control) {
            Some(msg!("a name cannot hold a control character"))
        } else {
            (chars > most).then(|| {
                msg!(
                    "a name has at most {most} characters, and this has {chars}",
                    most,
                    chars
                )
            })
        }
    }
}

/// What a reader can make out of a name: no letter case, no spaces and nothing that is invisible.
fn as_read(name: &str) -> String {
    let is_invisible = |c: char| {
        let is_a_format = matches!(c, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}');
        is_a_format || c.is_whitespace() || matches!(c, '\u{3164}' | '\u{fe00}'..='\u{fe0f}')
    };
    fold(name).replace(is_invisible, "")
}

fn tag(seat: Seat) -> String {
    format!("name-{seat}")
}
