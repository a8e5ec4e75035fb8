//! The heat map of a classic board.

use anstyle::{AnsiColor, Style};
use anyhow::{Result, anyhow};
use battleship_core::classic::Chart;
use battleship_core::classic::odds::FleetOdds;
use battleship_core::{Answer, Cell, ShipId};
use serde::Serialize;

use super::boards::column_letters;
use super::classic::read_cell;
use crate::args::BattleshipOdds;
use crate::exit::bad_argument;
use crate::page::{self, ALARM, FAINT, Page, WATER, paint};
use crate::setup;
use crate::typed::{plain, quoted, tokens};
use crate::words::{counted, grouped, percent};

/// From the coldest cell to the hottest.
const HEAT: [(char, Style); 5] = [
    (' ', FAINT),
    ('░', AnsiColor::Cyan.on_default()),
    ('▒', AnsiColor::Green.on_default()),
    ('▓', AnsiColor::Yellow.on_default()),
    ('█', AnsiColor::Red.on_default()),
];

#[derive(Serialize)]
struct HeatMap {
    layouts: u128,
    cells: Vec<Vec<f64>>,
}

/// The verb `odds battleship`.
pub(crate) fn run(args: &BattleshipOdds) -> Result<()> {
    let config = setup::classic_battleship(&args.board, None)?;
    let size = config.rules().size();
    let mut chart = Chart::new(size);
    let shots = plain(args.shots.as_deref().unwrap_or_default());
    for shot in shots
        .split([',', ';'])
        .map(str::trim)
        .filter(|shot| !shot.is_empty())
    {
        let recorded = read_shot(shot).and_then(|(cell, answer)| Ok(chart.record(cell, answer)?));
        recorded.map_err(|cause| bad_argument(format!("--shots: {}: {cause}", quoted(shot))))?;
    }
    let odds = FleetOdds::new(config.rules(), &chart).map_err(bad_argument)?;
    if args.json {
        let row = |y| {
            (0..size.width())
                .map(|x| odds.probability(Cell::new(x, y)))
                .collect()
        };
        return page::print_json(&HeatMap {
            layouts: odds.layouts(),
            cells: (0..size.height()).map(row).collect(),
        });
    }
    let mut page = Page::default();
    draw(&odds, &chart, &mut page);
    page.print()
}

fn read_shot(text: &str) -> Result<(Cell, Answer)> {
    let misread =
        || anyhow!("a shot is a cell and its answer, as in `D4 miss`, `B2 hit` or `B3 sunk 5`");
    let tokens = tokens(text);
    let tokens: Vec<_> = tokens.iter().map(String::as_str).collect();
    let answer = match tokens[..] {
        [_, _, "miss"] => Answer::Miss,
        [_, _, "hit"] => Answer::Hit,
        [_, _, "sunk", number] => {
            let ship = number.parse().ok().and_then(ShipId::new);
            Answer::Sunk(ship.ok_or_else(|| anyhow!("the fleet has no ship of that number"))?)
        }
        _ => return Err(misread()),
    };
    Ok((
        read_cell(tokens[0], tokens[1]).ok_or_else(misread)??,
        answer,
    ))
}

/// Draws each cell's chance of holding a ship.
pub(super) fn draw(odds: &FleetOdds, chart: &Chart, page: &mut Page) {
    let (size, best) = (odds.size(), odds.likeliest());
    let hottest = best.map_or(1.0, |cell| odds.probability(cell));
    let entry = |cell| match (chart.answer(cell), odds.probability(cell)) {
        (Some(Answer::Miss), _) => paint(WATER, "  - "),
        (Some(_), _) => paint(ALARM, "  X "),
        (None, 0.0) => paint(FAINT, "  . "),
        (None, chance) => {
            let (shade, style) = HEAT[((chance / hottest * 4.5) as usize).min(HEAT.len() - 1)];
            paint(style, format!("{:>3.0}{shade}", chance * 100.0))
        }
    };
    page.draw(format!(" {}", column_letters(size, 4)));
    for y in 0..size.height() {
        let row = (0..size.width()).map(|x| entry(Cell::new(x, y)));
        page.draw(format!("{:>2}{}", y + 1, String::from_iter(row)));
    }
    page.say(paint(
        FAINT,
        "The chance of a ship, in percent.  X hit  - miss  . no ship can be there",
    ));
    let layouts = counted(grouped(odds.layouts()), "layout is", "layouts are");
    page.say(match best {
        Some(cell) => format!(
            "{layouts} possible. The likeliest cell is {cell}, at {}.",
            percent(hottest)
        ),
        None => format!("{layouts} possible. Every ship has sunk."),
    });
}
