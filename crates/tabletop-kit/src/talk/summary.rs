//! The totals of a batch, for people.

use super::words::grouped;
use super::{Page, Tone};
use crate::Summary;

impl Summary {
    /// Each result's share with its 95% confidence interval, and the lengths of the games. `bots`
    /// says what to call each bot, in the order of [`wins`](Self::wins).
    pub fn to_page(&self, bots: &[String]) -> Page {
        let (mut page, all) = (Page::default(), self.games());
        let wins = bots.iter().zip(self.wins()).enumerate();
        let wins =
            wins.map(|(at, (bot, &wins))| (format!("{bot}, wins"), wins, self.win_interval(at)));
        let others = [("Draws", self.draws()), ("Unfinished", self.unfinished())];
        let others = others.into_iter().filter(|&(_, games)| games > 0);
        let others = others.map(|(result, games)| (result.into(), games, self.interval(games)));
        let digits = grouped(all).len().max("Games".len());
        let head = format!(
            "{:22} {:>digits$}    Share   95% confidence",
            "Result", "Games"
        );
        page.draw(Tone::Strong.text(head));
        let mean = |total: u64| total as f64 / all.max(1) as f64;
        for (result, games, interval) in wins.chain(others) {
            let [low, high] = interval.map(|bound| 100.0 * bound);
            let (share, games) = (100.0 * mean(games), grouped(games));
            page.draw(format!(
                "{result:22} {games:>digits$}  {share:6.2}%   {low:.2}% to {high:.2}%"
            ));
        }
        page.gap();
        let (turns, commands) = (mean(self.turns()), mean(self.commands()));
        page.say(format!(
            "On average a game has {turns:.1} turns and {commands:.1} commands."
        ));
        page.gap();
        page.say(Tone::Strong.text("Turns in a game"));
        page.histogram(self.lengths().map(|(turns, games)| (turns, games as f64)));
        page
    }
}
