//! Numbers for people: a histogram, and the totals of a batch.

use super::words::{grouped, percent};
use super::{Page, Text, Tone};
use crate::{Message, Summary, Wording, msg};

/// The most rows of equal width. Each tail may add one.
const ROWS: u32 = 11;
const LONGEST_BAR: f64 = 48.0;
/// The share at each end that is folded into one row, so that rare values do not squeeze all the
/// others together.
const TAIL: f64 = 0.002;

impl Page {
    /// Draws values as bars, by their shares of the weight. Weights of one value are added up.
    pub fn histogram(&mut self, weights: impl IntoIterator<Item = (u32, f64)>) {
        let mut weights = Vec::from_iter(weights);
        weights.sort_by_key(|&(value, _)| value);
        let total: f64 = weights.iter().map(|&(_, weight)| weight).sum();
        let row = |(from, to): (u32, u32)| {
            let within = weights
                .iter()
                .filter(|(value, _)| (from..=to).contains(value));
            let share = within.fold(0.0, |sum, (_, weight)| sum + weight) / total;
            let label = if from == to {
                from.to_string()
            } else {
                format!("{from}-{to}")
            };
            (label, share)
        };
        let rows: Vec<_> = ranges(&weights, total).into_iter().map(row).collect();
        let widest = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        let peak = rows.iter().map(|&(_, share)| share).fold(0.0, f64::max);
        for (label, share) in rows {
            let bar = "█".repeat((share / peak * LONGEST_BAR).round() as usize);
            let figures = format!("  {label:>widest$} {:>6} ", percent(share));
            self.draw(Text::from(figures) + Tone::Water.text(bar));
        }
    }
}

/// The first and last value of each row.
fn ranges(weights: &[(u32, f64)], total: f64) -> Vec<(u32, u32)> {
    let (Some(&(least, _)), Some(&(most, _))) = (weights.first(), weights.last()) else {
        return Vec::new();
    };
    let (low, high) = if most - least < ROWS {
        (least, most)
    } else {
        (
            past_tail(weights.iter(), total),
            past_tail(weights.iter().rev(), total),
        )
    };
    let step = (high - low) / ROWS + 1;
    let mut ranges = Vec::from_iter((least < low).then(|| (least, low - 1)));
    let mut end = low;
    for start in (low..=high).step_by(step as usize) {
        end = start.saturating_add(step - 1).min(most);
        ranges.push((start, end));
    }
    ranges.extend((end < most).then(|| (end + 1, most)));
    ranges
}

/// The first value with which the weight so far is more than a tail's.
fn past_tail<'a>(weights: impl Iterator<Item = &'a (u32, f64)>, total: f64) -> u32 {
    let mut passed = 0.0;
    let mut past = weights.skip_while(|(_, weight)| {
        passed += weight;
        passed <= total * TAIL
    });
    past.next().map_or(0, |&(value, _)| value)
}

impl Summary {
    /// Each result's share with its 95% confidence interval, and the lengths of the games. `bots`
    /// says what to call each bot, in the order of [`wins`](Self::wins).
    pub fn to_page(&self, wording: &Wording, bots: &[Message]) -> Page {
        let (mut page, all) = (Page::new(wording), self.games());
        let wins = bots.iter().zip(self.wins()).enumerate();
        let wins =
            wins.map(|(at, (bot, &wins))| (msg!("{Bot}, wins", bot), wins, self.win_interval(at)));
        let others = [
            (msg!("Draws"), self.draws()),
            (msg!("Unfinished"), self.unfinished()),
        ];
        let others = others.into_iter().filter(|&(_, games)| games > 0);
        let others = others.map(|(result, games)| (result, games, self.interval(games)));
        let digits = grouped(all).len().max(wording.text(msg!("Games")).width());
        let row = |[result, games, share, interval]: [Message; 4]| {
            let [result, games, share, interval] =
                [result, games, share, interval].map(|it| wording.text(it));
            result.padded(22)
                + " "
                + games.right_aligned(digits)
                + share.right_aligned(9)
                + "   "
                + interval
        };
        page.draw(Tone::Strong.text(row([
            msg!("Result"),
            msg!("Games"),
            msg!("Share"),
            msg!("95% confidence"),
        ])));
        let mean = |total: u64| total as f64 / all.max(1) as f64;
        let exact = |share: f64| format!("{:.2}%", 100.0 * share);
        for (result, games, [low, high]) in wins.chain(others) {
            let interval = msg!("{low} to {high}", low = exact(low), high = exact(high));
            page.draw(row([
                result,
                grouped(games).into(),
                exact(mean(games)).into(),
                interval,
            ]));
        }
        page.gap();
        let [turns, commands] =
            [self.turns(), self.commands()].map(|it| format!("{:.1}", mean(it)));
        page.say(msg!(
            "On average a game has {turns} turns and {commands} commands.",
            turns,
            commands
        ));
        page.gap();
        page.say(Tone::Strong.of(msg!("Turns in a game")));
        page.histogram(self.lengths().map(|(turns, games)| (turns, games as f64)));
        page
    }
}
