//! Who is ahead, and the figures that sum a game up.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::error::to_json;
use super::messages::Standing;
use super::seated::Table;
use crate::{Message, Outcome, Seat, Viewer, msg};

/// Standings. They can be asked for at any time.
impl Table {
    /// A list with an object for each seat, in seat order.
    ///
    /// | Key | Holds |
    /// |---|---|
    /// | `seat`, `name` | who it is |
    /// | `rank` | its place, from 1. Partners and equals share one, and the next is then skipped |
    /// | `has_won` | whether it has won, alone or with its team |
    /// | `partners` | the other seats of its team |
    /// | `out` | `null`, or `how` it went out (`resigned`, or `eliminated` `by` a seat) and in which `turn` |
    /// | `bot` | the name of the bot that has the seat or stands in, or `null` |
    ///
    /// ```
    /// # use battleship_core::{Catalog, Seat, classic::Classic};
    /// # use serde_json::json;
    /// # let catalog = Catalog::new().with::<Classic>();
    /// # let mut table = catalog.create("battleship", json!({}), 42)?;
    /// table.send_text(Seat::FIRST, "resign")?;
    /// let first = &table.standings(Seat::SECOND)[0];
    /// assert_eq!((&first["rank"], &first["out"]), (&json!(2), &json!({"how": "resigned", "turn": 0})));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn standings(&self, viewer: impl Into<Viewer>) -> Value {
        to_json(self.ranked(viewer.into()))
    }

    /// The figures of the game so far that the viewer may know, such as shots and hits. It is a
    /// list of objects, each with a `key` for programs, a `label` for people, and `values` in seat
    /// order. A value is a number, a list with a number for each round, or `null` if it is secret.
    pub fn summary(&self, viewer: impl Into<Viewer>) -> Value {
        let viewer = viewer.into();
        let (wording, figures) = (self.wording(viewer), self.game.figures(viewer).into_iter());
        figures
            .map(|it| json!({"key": it.key, "label": wording.say(&it.label), "values": it.values}))
            .collect()
    }

    /// Winners come first, then those in play by their scores, then the others by how long they lasted.
    pub(super) fn ranked(&self, viewer: Viewer) -> Vec<Standing> {
        let (seats, exits) = (self.players().seats(), self.game.exits(viewer));
        let scores = self.game.scores(viewer);
        let winner = self.status().outcome().and_then(Outcome::winner);
        let team = |seat| {
            (seats.clone()).filter(move |&it| it == seat || self.game.are_partners(seat, it))
        };
        let exit = |seat| exits.iter().position(|&(out, _)| out == seat);
        let merit = |seat| {
            let lasted = team(seat).map(|it| exit(it).unwrap_or(usize::MAX)).max();
            let in_play = team(seat).filter(|&it| exit(it).is_none());
            let score: i64 = in_play.map(|it| scores[it.index()]).sum();
            (team(seat).any(|it| Some(it) == winner), lasted, score)
        };
        let merits = Vec::from_iter(seats.clone().map(|seat| Reverse(merit(seat))));
        let standing = |((seat, name), merit): ((Seat, _), &Reverse<(bool, _, _)>)| Standing {
            seat,
            name,
            rank: 1 + merits.iter().filter(|&other| other < merit).count(),
            has_won: merit.0.0,
            partners: team(seat).filter(|&it| it != seat).collect(),
            out: exit(seat).map(|place| exits[place].1),
            bot: self.bot_in(seat),
        };
        let named = seats.clone().zip(self.names(viewer));
        named.zip(&merits).map(standing).collect()
    }

    /// How the game ended, if it has, where `standings` are the viewer's.
    pub(super) fn ending(&self, viewer: Viewer, standings: &[Standing]) -> Option<Message> {
        let Outcome::Win(seat) = self.status().outcome()? else {
            return Some(msg!("It is a draw."));
        };
        let of = |seat: Seat| standings.get(seat.index());
        let has_won = viewer.seat().and_then(of).is_some_and(|it| it.has_won);
        let is_team = of(seat).is_some_and(|it| !it.partners.is_empty());
        Some(match (has_won, is_team) {
            (true, true) => msg!("Your team wins!"),
            (true, false) => msg!("You win!"),
            (false, true) => msg!("{Seat}'s team wins.", seat),
            (false, false) => msg!("{Seat} wins.", seat),
        })
    }
}
