//! The progress bar of a batch.

use indicatif::{ProgressBar, ProgressStyle};

const TEMPLATE: &str = "{wide_bar} {human_pos} of {human_len} games, {eta} left";

/// A bar on standard error, if that is a terminal.
pub(super) struct Progress {
    bar: ProgressBar,
    /// How many games a thread plays between reports. A report costs more than a short game.
    lump: u64,
}

impl Progress {
    pub(super) fn new(games: u64) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
        Self {
            bar: ProgressBar::new(games).with_style(style),
            lump: (games / 2048).clamp(1, 4096),
        }
    }

    /// A counter for one thread.
    pub(super) fn counter(&self) -> Counter<'_> {
        Counter {
            progress: self,
            left: self.lump,
        }
    }

    /// Takes the bar off the screen.
    pub(super) fn finish(&self) {
        self.bar.finish_and_clear();
    }
}

pub(super) struct Counter<'a> {
    progress: &'a Progress,
    /// The games until the next report.
    left: u64,
}

impl Counter<'_> {
    /// Counts one game.
    #[inline]
    pub(super) fn count(&mut self) {
        self.left -= 1;
        if self.left == 0 {
            self.report();
        }
    }

    #[cold]
    fn report(&mut self) {
        self.left = self.progress.lump;
        self.progress.bar.inc(self.left);
    }
}
