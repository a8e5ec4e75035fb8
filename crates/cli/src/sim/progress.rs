//! The progress bar of a batch.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const TEMPLATE: &str = "{wide_bar} {human_pos} of {human_len} games, {eta} left";

/// A bar on standard error, if that is a terminal. Each thread counts on a clone, and the bar goes
/// with the last of them.
#[derive(Clone)]
pub(super) struct Progress {
    bar: ProgressBar,
    /// How many games a thread plays between reports. A report costs more than a short game.
    lump: u64,
    /// The games until the next report.
    left: u64,
}

impl Progress {
    pub(super) fn new(games: u64) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
        let bar = ProgressBar::new(games).with_style(style);
        let lump = (games / 2048).clamp(1, 4096);
        Self {
            bar: bar.with_finish(ProgressFinish::AndClear),
            lump,
            left: lump,
        }
    }

    /// Counts one game.
    #[inline]
    pub(super) fn count(&mut self) {
        self.left -= 1;
        if self.left == 0 {
            self.left = self.lump;
            self.bar.inc(self.lump);
        }
    }
}
