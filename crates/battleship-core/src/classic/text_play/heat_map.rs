//! The odds of a board, drawn.

use super::boards::column_letters;
use crate::classic::odds::FleetOdds;
use crate::talk::words::{counted, grouped, percent};
use crate::talk::{Page, Text, Tone};
use crate::{Answer, Cell};

/// From the coldest cell to the hottest.
const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];

impl FleetOdds {
    /// Each cell's chance of holding a ship, with the number of layouts and the likeliest cell.
    ///
    /// ```
    /// use battleship_core::classic::odds::FleetOdds;
    /// use battleship_core::classic::{Chart, Rules};
    ///
    /// let rules = Rules::default();
    /// let chart = Chart::from_shots(&rules, "B2 hit, B3 hit")?;
    /// let page = FleetOdds::new(&rules, &chart)?.heat_map();
    /// assert!(page.to_string().contains("The likeliest cell is B4"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn heat_map(&self) -> Page {
        let (size, best, mut page) = (self.size(), self.likeliest(), Page::default());
        let hottest = best.map_or(1.0, |cell| self.probability(cell));
        let entry = |cell| match (self.chart.answer(cell), self.probability(cell)) {
            (Some(Answer::Miss), _) => Tone::Water.text("  - "),
            (Some(_), _) => Tone::Alarm.text("  X "),
            (None, _) if !self.chart.is_untried(cell) => Tone::Notice.text("  ? "),
            (None, 0.0) => Tone::Faint.text("  . "),
            (None, chance) => {
                let heat = ((chance / hottest * 4.5) as u8).min(4);
                let shade = SHADES[usize::from(heat)];
                Tone::Heat(heat).text(format!("{:>3.0}{shade}", chance * 100.0))
            }
        };
        page.draw(format!(" {}", column_letters(size, 4)));
        for y in 0..size.height() {
            let row = (0..size.width()).map(|x| entry(Cell::new(x, y)));
            page.draw(Text::from(format!("{:>2}", y + 1)) + Text::from_iter(row));
        }
        page.say(
            Tone::Faint
                .text("The chance of a ship, in percent.  X hit  - miss  . no ship can be there"),
        );
        let layouts = counted(grouped(self.layouts()), "layout is", "layouts are");
        page.say(match best {
            Some(cell) => format!(
                "{layouts} possible. The likeliest cell is {cell}, at {}.",
                percent(hottest)
            ),
            None if self.chart.called().next().is_some() => {
                format!("{layouts} possible. Every cell that can hold a ship has been called.")
            }
            None => format!("{layouts} possible. Every ship has sunk."),
        });
        page
    }
}
