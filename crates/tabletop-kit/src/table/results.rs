//! The standings and the summary as text.

use serde_json::Value;

use super::explain::Exit;
use super::messages::Standing;
use super::seated::Table;
use crate::talk::{Page, Text, Tone};
use crate::{Viewer, msg};

/// The most rounds that a row shows. Of a longer game it shows that many, evenly spaced.
const MOST_ROUNDS: usize = 12;

impl Table {
    /// The [standings](Self::standings) and the [summary](Self::summary), for people to read.
    pub fn results(&self, viewer: impl Into<Viewer>) -> Page {
        let viewer = viewer.into();
        let (wording, mut page) = (self.wording(viewer), Page::default());
        let mut standings = self.ranked(viewer);
        standings.sort_by_key(|it| it.rank);
        let name = |&Standing { seat, .. }: &Standing| match self.players().bot(seat) {
            Some(bot) => msg!("{seat} ({bot})", seat, bot),
            None => seat.into(),
        };
        let names = standings
            .iter()
            .map(|it| Tone::Seat(it.seat).of(name(it).capitalised()));
        let names = Vec::from_iter(names.map(|name| wording.text(name)));
        let widest = names.iter().map(Text::width).max().unwrap_or(0);
        let (mut rows, mut series) = (
            Vec::from_iter(names.iter().map(|_| Vec::new())),
            Page::default(),
        );
        for figure in self.game.figures(viewer) {
            let label = wording.say(&figure.label);
            let is_series = figure.values.iter().any(Value::is_array);
            if is_series {
                series.say(label.as_str());
            }
            for ((standing, name), row) in standings.iter().zip(&names).zip(&mut rows) {
                match figure.values.get(standing.seat.index()) {
                    Some(Value::Array(rounds)) => {
                        series.hang(
                            Text::from("  ") + name.clone().padded(widest + 1),
                            spaced(rounds),
                        );
                    }
                    Some(Value::Number(number)) => {
                        row.push(wording.say(&msg!(
                            "{label}: {value}",
                            label = label.as_str(),
                            value = number.to_string()
                        )));
                    }
                    _ => {}
                }
            }
        }
        for ((standing, name), mut row) in standings.iter().zip(names).zip(rows) {
            let exit = standing.out.map(|exit| match exit {
                Exit::Resigned { turn: 0 } => msg!("Resigned"),
                Exit::Resigned { turn } => msg!("Resigned in turn {turn}", turn),
                Exit::Eliminated { turn: 0, by } => msg!("Put out by {by}", by),
                Exit::Eliminated { turn, by } => msg!("Put out by {by} in turn {turn}", by, turn),
            });
            row.extend(exit.map(|exit| wording.say(&exit)));
            let rank = Tone::Strong.text(format!("{}. ", standing.rank));
            page.hang(rank + name.padded(widest + 2), Text::join(row, " | "));
        }
        page.append(series);
        page
    }
}

/// The numbers in columns, with the first and the last among them.
fn spaced(rounds: &[Value]) -> String {
    let (shown, last) = (
        rounds.len().min(MOST_ROUNDS),
        rounds.len().saturating_sub(1),
    );
    let picked = (0..shown).map(|place| &rounds[place * last / (shown - 1).max(1)]);
    picked.map(|it| format!(" {:>3}", it.to_string())).collect()
}
