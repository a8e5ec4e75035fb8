//! `open-sea` and `hidden-sea`.

use anyhow::{Result, bail};
use battleship_core::shared_sea::{
    Board, Command, Event, Mark, Rules, SHIPS, SIZE, SharedSea, ShotResult, View, Visibility,
};
use battleship_core::{Cell, Phase};
use tabletop_kit::Seat;

use super::{Action, action_and_rest, is_number};
use crate::front::{Cue, Front, News, Order, Scene};
use crate::page::{ALARM, FAINT, GOOD, NOTICE, Page, STRONG, WATER, paint};
use crate::typed::not_understood;
use crate::words::{all_of, counted, percent};

impl Front for SharedSea {
    const TITLE: &str = "Battleship";
    const OPPONENT: &str = "random";
    const SPARRING_PARTNER: &str = "random";
    const HELP: &[(&str, &str)] = &[
        (
            "3 4",
            "place a ship on, or fire at, column x = 3 and row y = 4",
        ),
        ("rest", "have chance place the rest of your ships"),
    ];
    const VERBS: &[&str] = &["fire", "place", "rest"];

    fn introduce(rules: &Rules, page: &mut Page) {
        page.say(format!(
            "Both fleets share one sea, with {SHIPS} ships each. Place yours, then take turns to fire. \
             A shot sinks any ship, yours too. Sink all the enemy's to win."
        ));
        page.say(match rules.visibility() {
            Visibility::Open => {
                "Both fleets are in view: `--rules hidden-sea` hides the computer's ships."
            }
            _ => "You see only your own ships.",
        });
        page.say("Marks: @ a ship, x your wreck, ! an enemy wreck, - your miss.");
    }

    fn explain(_: &Rules, page: &mut Page) {
        page.say(
            "A cell is x, the column, and then y, the row. The first seat places its ships, and \
             chance places the second's on free cells. You may not fire twice at one cell, or at a \
             wreck. A seat whose last ship sinks loses, whoever sank it.",
        );
    }

    fn is_private(view: &View<'_>) -> bool {
        view.rules().visibility() != Visibility::Open
    }

    fn draw(scene: &Scene<'_, Self>, page: &mut Page) {
        draw_board(scene, &scene.view.board(), page);
    }

    fn redraws(scene: &Scene<'_, Self>, cue: Cue) -> bool {
        cue == Cue::NewViewer
            || (scene.view.phase() == Phase::Over && Self::is_private(&scene.view))
    }

    fn tell(scene: &Scene<'_, Self>, news: &News<'_, Self>, page: &mut Page) {
        let mut board = news.before.board();
        for event in &news.events {
            board.update(event);
            match *event {
                Event::ShipDeployed { seat, cell: None } if scene.is_viewer(seat) => {}
                Event::ShipDeployed { seat, cell: None } => {
                    page.say(format!("{} deployed a ship.", scene.subject(seat)));
                }
                Event::ShipDeployed {
                    seat,
                    cell: Some(cell),
                }
                | Event::ShipHidden { seat, cell } => {
                    page.say(format!(
                        "{} deployed a ship at {}.",
                        scene.subject(seat),
                        cell.pair()
                    ));
                }
                Event::FleetDeployed { .. } => draw_board(scene, &board, page),
                Event::ShotFired { seat, cell, result } => {
                    page.gap();
                    match answer(scene, seat, result) {
                        Some(answer) => {
                            page.say(format!("{} fired at {}.", scene.subject(seat), cell.pair()));
                            page.say(paint(STRONG, answer));
                        }
                        None => page.say(scene.show(event)),
                    }
                    draw_board(scene, &board, page);
                }
                Event::Resigned { seat } => page.say(format!("{} resigned.", scene.subject(seat))),
                _ => {}
            }
        }
    }

    fn brief(scene: &Scene<'_, Self>, seat: Seat, page: &mut Page) {
        // Two boards are taller than most screens, so the answer to this shot has scrolled away.
        let last_shot = scene.latest_events().find_map(|event| match event {
            Event::ShotFired {
                seat: firing,
                cell,
                result,
            } if firing == seat => Some((cell, result)),
            _ => None,
        });
        if let Some((cell, result)) = last_shot {
            let found = match result {
                ShotResult::EnemyShip => "an enemy ship",
                ShotResult::OwnShip => "your own ship",
                ShotResult::Miss => "only water",
            };
            page.say(format!(
                "Your last shot, at {}, found {found}.",
                cell.pair()
            ));
        }
        // Both fleets have one mark, so without colour only this tells them apart.
        if scene.view.phase() == Phase::Firing && !Self::is_private(&scene.view) {
            let ships = scene.view.ships(seat).unwrap_or_default();
            let cells = ships.iter().map(|cell| format!("({})", cell.pair()));
            page.say(format!("Yours are at {}.", all_of(cells)));
        }
    }

    fn question(scene: &Scene<'_, Self>, seat: Seat) -> String {
        let task = match scene.view.phase() {
            Phase::Deploying => {
                let ship = scene.view.ships_afloat(seat) + 1;
                format!("place ship {ship} of {SHIPS} at x y (or `rest`)")
            }
            _ => "fire at x y".into(),
        };
        scene.address(seat, &task)
    }

    fn read(scene: &Scene<'_, Self>, _: Seat, line: &str) -> Result<Order<Self>> {
        let (action, tokens) = action_and_rest(line);
        let is_placing = action.map_or(scene.view.phase() == Phase::Deploying, |action| {
            action == Action::Place
        });
        let tokens: Vec<_> = tokens.iter().map(String::as_str).collect();
        let cell = match tokens[..] {
            ["rest" | "random"] if action != Some(Action::Fire) => {
                return Ok(Order::Send(Command::PlaceRest));
            }
            [x] | ["x", x] if is_number(x) => return Ok(Order::Ask("And y, the row")),
            [x, y] | ["x", x, "y", y] | ["y", y, "x", x] if is_number(x) && is_number(y) => {
                match (x.parse(), y.parse()) {
                    (Ok(x), Ok(y)) => Cell::new(x, y),
                    _ => bail!(
                        "that is off the board: x and y each go from 0 to {}",
                        SIZE.width() - 1
                    ),
                }
            }
            _ => {
                return Err(not_understood(
                    line,
                    Self::VERBS,
                    "a column and a row, such as `3 4`",
                ));
            }
        };
        Ok(Order::Send(if is_placing {
            Command::Place { cell }
        } else {
            Command::Fire { cell }
        }))
    }

    fn odds(scene: &Scene<'_, Self>, seat: Seat, _: &str, page: &mut Page) -> Result<()> {
        let (view, enemy) = (&scene.view, seat.opponent());
        if view.phase() != Phase::Firing {
            bail!("there are no odds until the firing starts");
        }
        if view.ships(enemy).is_some() {
            page.say("Every ship is in view, so a shot at an enemy ship is sure to sink it.");
            return Ok(());
        }
        let tried = view.wrecks(seat) | view.wrecks(enemy) | view.misses(seat) | view.misses(enemy);
        let unknown = (SIZE.cells() - tried - view.ships(seat).unwrap_or_default()).len();
        let ships = view.ships_afloat(enemy);
        page.say(format!(
            "The enemy has {} among the {unknown} cells that are not yours and that nobody has \
             fired at: a chance of {} in each.",
            counted(ships, "ship", "ships"),
            percent(ships as f64 / unknown as f64),
        ));
        Ok(())
    }
}

/// The rules' own sentence for a shot, if it was the viewer's or the computer's.
fn answer(scene: &Scene<'_, SharedSea>, seat: Seat, result: ShotResult) -> Option<&'static str> {
    if scene.is_viewer(seat) {
        Some(result.when_person_fired())
    } else {
        scene
            .is_the_computer(seat)
            .then(|| result.when_computer_fired())
    }
}

/// Draws the library's text of the board, with its marks coloured.
fn draw_board(scene: &Scene<'_, SharedSea>, board: &Board, page: &mut Page) {
    let text = match scene.viewer.seat() {
        Some(seat) if scene.seats.people().len() > 1 => {
            board.to_string_against(&format!("Seat {}", seat.opponent()))
        }
        _ => board.to_string(),
    };
    let mut rows = 0..;
    for line in text.lines() {
        match line.split('|').collect::<Vec<_>>()[..] {
            [left, cells, right] => {
                let y = rows.next().unwrap_or_default();
                let painted =
                    (0..)
                        .zip(cells.chars())
                        .map(|(x, symbol)| match board.mark(Cell::new(x, y)) {
                            Some(mark) => paint(style(mark), symbol),
                            None => symbol.into(),
                        });
                page.draw(format!("{left}|{}|{right}", String::from_iter(painted)));
            }
            _ => page.draw(line),
        }
    }
}

fn style(mark: Mark) -> anstyle::Style {
    match mark {
        Mark::OwnShip => GOOD,
        Mark::EnemyShip => ALARM,
        Mark::EnemyWreck => NOTICE,
        Mark::Miss => WATER,
        _ => FAINT,
    }
}
