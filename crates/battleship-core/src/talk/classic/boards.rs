//! The two boards, side by side, and the odds of a board.

use tabletop_kit::talk::words::{grouped, percent};
use tabletop_kit::talk::{Page, Scene, Text, Tone};
use tabletop_kit::{Message, Wording, msg};

use crate::by_seat::sides;
use crate::classic::odds::FleetOdds;
use crate::classic::{Classic, Event, FireRule, Rules};
use crate::{Answer, Cell, CellSet, Seat, Ship, ShipId, Size};

/// The columns of the left board and the gap after it, where there is room for so many.
const HALF: usize = 40;

/// Draws the viewer's board on the left and the opponent's on the right, or below if the screen is
/// too narrow.
pub(super) fn draw(scene: &Scene<'_, Classic>, page: &mut Page) {
    let [left, right] = sides(scene.viewer).map(|seat| board(scene, seat));
    let width = |lines: &[Text]| lines.iter().map(Text::width).max().unwrap_or(0);
    let half = (HALF.min(scene.columns / 2)).max(width(&left) + 2);
    if half + width(&right) <= scene.columns {
        for (left, right) in left.into_iter().zip(right) {
            page.draw(left.padded(half) + right);
        }
    } else {
        let lines = left.into_iter().chain([Text::default()]).chain(right);
        lines.for_each(|line| page.draw(line));
    }
    legend(scene.rules, page);
}

fn legend(rules: &Rules, page: &mut Page) {
    let mut marks = vec![msg!("# ship")];
    marks.extend((!rules.settings().name_hits).then(|| msg!("X hit")));
    marks.extend([msg!("* the shot that sank a ship"), msg!("- miss")]);
    marks.push(match rules.settings().fire {
        FireRule::Volley => msg!("? called"),
        _ => msg!("[ ] the last shot"),
    });
    let marks = marks.into_iter().map(|mark| page.text(mark));
    page.say(Tone::Faint.text(Text::join(marks, "  ")));
    if rules.settings().name_hits {
        let ships = rules.fleet().iter();
        let ships = ships
            .map(|(id, ship)| msg!("{mark} {ship}", mark = digit(id), ship = with_length(ship)));
        page.say(Tone::Faint.of(msg!("Hits: {ships}", ships = Message::list(ships))));
    }
}

pub(super) fn with_length(ship: &Ship) -> Message {
    msg!("{ship} ({length})", ship, length = ship.length())
}

/// A ship's number in one character: past 9 it is a letter.
fn digit(ship: ShipId) -> char {
    char::from_digit(ship.number().into(), 16).unwrap_or('X')
}

/// The letters of a board's columns, each at the right of so many places.
fn column_letters(size: Size, places: usize) -> String {
    let letters = ('A'..='Z').take(size.width().into());
    letters.map(|letter| format!("{letter:>places$}")).collect()
}

/// The lines of one seat's board.
fn board(scene: &Scene<'_, Classic>, seat: Seat) -> Vec<Text> {
    let chart = &scene.view.public.charts[seat];
    let size = chart.size();
    let berths = scene.view.fleet(seat).unwrap_or_default();
    let ships: CellSet = berths.iter().flat_map(|berth| berth.cells()).collect();
    let mark = |cell| match chart.answer(cell) {
        Some(Answer::Miss) => Tone::Water.text('-'),
        Some(Answer::Hit) => Tone::Alarm.text(chart.ship_at(cell).map_or('X', digit)),
        Some(Answer::Sunk(_)) => Tone::Alarm.text('*'),
        None if !chart.is_untried(cell) => Tone::Notice.text('?'),
        None if ships.contains(cell) => Tone::Good.text('#'),
        None => Tone::Faint.text('.'),
    };
    let last_shot = scene.latest_events().find_map(|event| match event {
        Event::ShotFired {
            seat: firing, cell, ..
        } if firing != seat => Some(cell),
        _ => None,
    });
    // The shots of a volley land together, so none of them is the last.
    let last_shot = last_shot.filter(|_| scene.rules.settings().fire != FireRule::Volley);
    let row = |y: u8| {
        let before = |x: u8| match last_shot {
            Some(shot) if shot == Cell::new(x, y) => '[',
            Some(shot) if (shot.x() + 1, shot.y()) == (x, y) => ']',
            _ => ' ',
        };
        let cells = (0..size.width()).map(|x| Text::from(before(x)) + mark(Cell::new(x, y)));
        Text::from(format!("{:>2}", y + 1)) + Text::from_iter(cells) + before(size.width())
    };
    let mut lines = vec![
        scene.text(Tone::Strong.of(title(scene, seat))),
        format!("  {}", column_letters(size, 2)).into(),
    ];
    lines.extend((0..size.height()).map(row));
    let afloat = scene.view.afloat(seat);
    let lengths: Vec<_> = afloat.map(|(_, ship)| ship.length().to_string()).collect();
    lines.push(scene.text(match lengths[..] {
        [] => msg!("All sunk"),
        _ => msg!("Afloat: {lengths}", lengths = lengths.join(" ")),
    }));
    lines
}

fn title(scene: &Scene<'_, Classic>, seat: Seat) -> Message {
    if scene.is_you(seat) {
        msg!("Your board")
    } else if scene.is_viewer(seat) || scene.is_the_computer(seat) {
        msg!("{Who}'s board", who = scene.subject(seat))
    } else {
        scene.label(seat).capitalised()
    }
}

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
        self.worded_heat_map(&Wording::default())
    }

    /// The [`heat_map`](Self::heat_map) in one viewer's language.
    pub fn worded_heat_map(&self, wording: &Wording) -> Page {
        let (size, best, mut page) = (self.size(), self.likeliest(), Page::new(wording));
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
        page.say(Tone::Faint.of(msg!(
            "The chance of a ship, in percent.  X hit  - miss  . no ship can be there"
        )));
        let (n, count) = (self.layouts(), grouped(self.layouts()));
        let layouts = msg!(
            "{count} layout is possible." | "{count} layouts are possible.",
            n,
            count
        );
        let advice = match best {
            Some(cell) => msg!(
                "The likeliest cell is {cell}, at {chance}.",
                cell,
                chance = percent(hottest)
            ),
            None if self.chart.called().next().is_some() => {
                msg!("Every cell that can hold a ship has been called.")
            }
            None => msg!("Every ship has sunk."),
        };
        page.say(Message::sentences([layouts, advice]));
        page
    }
}
