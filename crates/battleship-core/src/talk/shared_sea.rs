//! The shared sea by typed lines.

use tabletop_kit::talk::words::{all_of, counted, percent, sentence};
use tabletop_kit::talk::{
    Cue, Guide, Moment, News, Page, Prompt, Reading, Scene, Talk, TalkError, Text, Tone, Vocabulary,
};

use super::typed_line::{REST_FORM, TITLE, TypedLine, check_firing, forms, is_number, tell_of};
use crate::by_seat::SEATS;
use crate::shared_sea::public::check_on_board;
use crate::shared_sea::{
    Board, Command, Event, Mark, Rules, SHIPS, SIZE, SharedSea, ShotResult, Visibility,
};
use crate::{Cell, Phase, Seat};

const VERBS: [&str; 3] = ["fire", "place", "rest"];

pub(crate) struct SharedSeaTalk;

impl Talk<SharedSea> for SharedSeaTalk {
    fn guide(&self, rules: &Rules) -> Guide {
        Guide {
            title: TITLE,
            introduction: Page::of(|page| introduce(rules, page)),
            explanation: Page::of(explain),
            vocabulary: Vocabulary {
                forms: forms([
                    (
                        "3 4",
                        "place a ship on, or fire at, column x = 3 and row y = 4",
                    ),
                    REST_FORM,
                ]),
                verbs: VERBS.into(),
                names: Vec::new(),
            },
            empty_line: None,
        }
    }

    /// The news has the board in it, but for the ships that are shown at the end.
    fn moment(&self, scene: &Scene<'_, SharedSea>) -> Moment {
        let is_private = scene.rules.is_hidden();
        let shows_ships = is_private && scene.view.phase() == Phase::Over;
        let redraws = if shows_ships {
            Cue::ALL
        } else {
            &[Cue::NewViewer]
        };
        Moment {
            is_private,
            redraws,
            ..Moment::default()
        }
    }

    fn draw(&self, scene: &Scene<'_, SharedSea>, page: &mut Page) {
        draw_board(scene, &scene.view.board(), page);
    }

    fn standing(&self, scene: &Scene<'_, SharedSea>, page: &mut Page) {
        for seat in SEATS {
            let ships = counted(scene.view.ships_afloat(seat), "ship", "ships");
            page.say(sentence(format!(
                "{} has {ships} afloat",
                scene.label(seat)
            )));
        }
    }

    fn tell(&self, scene: &Scene<'_, SharedSea>, news: &News<'_, SharedSea>, page: &mut Page) {
        let mut board = news.before.board();
        for event in &news.events {
            board.update(event);
            match *event {
                Event::ShipDeployed { seat, cell: None } if scene.is_viewer(seat) => {}
                Event::ShipDeployed { seat, cell: None } => {
                    tell_of(scene, seat, "deployed a ship.", page);
                }
                Event::ShipDeployed {
                    seat,
                    cell: Some(cell),
                }
                | Event::ShipHidden { seat, cell } => {
                    tell_of(
                        scene,
                        seat,
                        format!("deployed a ship at {}.", cell.pair()),
                        page,
                    );
                }
                Event::FleetDeployed { .. } => draw_board(scene, &board, page),
                Event::ShotFired { seat, cell, result } => {
                    page.gap();
                    match answer(scene, seat, result) {
                        Some(answer) => {
                            tell_of(scene, seat, format!("fired at {}.", cell.pair()), page);
                            page.say(Tone::Strong.text(answer));
                        }
                        None => page.say(scene.show(event)),
                    }
                    draw_board(scene, &board, page);
                }
                Event::Resigned { seat } => tell_of(scene, seat, "resigned.", page),
                _ => {}
            }
        }
    }

    fn prompt(&self, scene: &Scene<'_, SharedSea>, seat: Seat) -> Prompt {
        let task = match scene.view.phase() {
            Phase::Deploying => {
                let ship = scene.view.ships_afloat(seat) + 1;
                format!("place ship {ship} of {SHIPS} at x y (or `rest`)")
            }
            _ => "fire at x y".into(),
        };
        Prompt {
            brief: Page::of(|page| brief(scene, seat, page)),
            question: scene.address(seat, &task),
            is_aside: false,
        }
    }

    fn read(
        &self,
        scene: &Scene<'_, SharedSea>,
        _: Seat,
        text: &str,
    ) -> Result<Reading<SharedSea>, TalkError> {
        let line = TypedLine::new(text);
        let cell = match line.tokens()[..] {
            _ if line.is_place_rest() => return Ok(Reading::Send(Command::PlaceRest)),
            [x] | ["x", x] if is_number(x) => {
                let is_on_board = read_coordinate(x)? < SIZE.width();
                return (is_on_board.then_some(Reading::Ask("And y, the row")))
                    .ok_or_else(off_the_board);
            }
            [x, y] | [x, "y", y] | ["x", x, y] | ["x", x, "y", y] | ["y", y, "x", x]
                if is_number(x) && is_number(y) =>
            {
                Cell::new(read_coordinate(x)?, read_coordinate(y)?)
            }
            _ => {
                let example = "a column and a row, such as `3 4`";
                return Err(TalkError::not_a_command(text, &VERBS, example));
            }
        };
        // Refused here and not by the rules, a y that was asked for alone is asked for again.
        check_on_board(cell).map_err(TalkError::unusable)?;
        Ok(Reading::Send(
            if line.is_placing(scene.view.phase() == Phase::Deploying) {
                Command::Place { cell }
            } else {
                Command::Fire { cell }
            },
        ))
    }

    fn odds(&self, scene: &Scene<'_, SharedSea>, seat: Seat, _: &str) -> Result<Page, TalkError> {
        let (view, enemy) = (&scene.view, seat.opponent());
        check_firing(view.phase())?;
        let mut page = Page::default();
        if view.ships(enemy).is_some() {
            page.say("Every ship is in view, so a shot at an enemy ship is sure to sink it.");
            return Ok(page);
        }
        let (ships, unknown) = (view.ships_afloat(enemy), view.could_hold(enemy).len());
        page.say(format!(
            "The enemy has {} among the {unknown} cells that are not yours and that nobody has \
             fired at: a chance of {} in each.",
            counted(ships, "ship", "ships"),
            percent(ships as f64 / unknown as f64),
        ));
        Ok(page)
    }
}

fn introduce(rules: &Rules, page: &mut Page) {
    page.say(format!(
        "Both fleets share one sea, with {SHIPS} ships each. Place yours, then take turns to \
         fire. A shot sinks any ship, yours too. Sink all the enemy's to win."
    ));
    page.say(match rules.settings().visibility {
        Visibility::Open => {
            "Both fleets are in view: the rules `hidden-sea` hide the enemy's ships."
        }
        Visibility::Hidden => "You see only your own ships.",
    });
    page.say("Marks: @ a ship, x your wreck, ! an enemy wreck, - your miss.");
}

fn explain(page: &mut Page) {
    page.say(
        "A cell is x, the column, and then y, the row. The first seat places its ships, and \
         chance places the second's on free cells. You may not fire twice at one cell, or at a \
         wreck. A seat whose last ship sinks loses, whoever sank it.",
    );
}

/// What a seat needs to know to choose.
fn brief(scene: &Scene<'_, SharedSea>, seat: Seat, page: &mut Page) {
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
    if scene.view.phase() == Phase::Firing && !scene.rules.is_hidden() {
        let ships = scene.view.ships(seat).unwrap_or_default();
        let cells = ships.iter().map(|cell| format!("({})", cell.pair()));
        page.say(format!("Yours are at {}.", all_of(cells)));
    }
}

fn read_coordinate(token: &str) -> Result<u8, TalkError> {
    token.parse().map_err(|_| off_the_board())
}

fn off_the_board() -> TalkError {
    let last = SIZE.width() - 1;
    TalkError::unusable(format!(
        "that is off the board: x and y each go from 0 to {last}"
    ))
}

/// The rules' own sentence for a shot, if it was the viewer's or the computer's.
fn answer(scene: &Scene<'_, SharedSea>, seat: Seat, result: ShotResult) -> Option<&'static str> {
    if scene.is_viewer(seat) {
        Some(result.when_person_fired())
    } else {
        let is_opponent = scene.is_the_computer(seat) && scene.is_viewer(seat.opponent());
        is_opponent.then(|| result.when_computer_fired())
    }
}

/// Draws the board's own text, with its marks in tones.
fn draw_board(scene: &Scene<'_, SharedSea>, board: &Board, page: &mut Page) {
    let text = match scene.viewer.seat() {
        Some(seat) if scene.players.sole_person().is_none() => {
            board.to_string_against(&format!("Seat {}", seat.opponent()))
        }
        _ => board.to_string(),
    };
    let mut rows = 0..;
    for line in text.lines() {
        let [left, cells, right] = line.split('|').collect::<Vec<_>>()[..] else {
            page.draw(line);
            continue;
        };
        let y = rows.next().unwrap_or_default();
        let marks = (0..).zip(cells.chars());
        let marks = marks.map(|(x, symbol)| tone(board.mark(Cell::new(x, y))).text(symbol));
        page.draw(Text::join(
            [left.into(), Text::from_iter(marks), right.into()],
            "|",
        ));
    }
}

fn tone(mark: Option<Mark>) -> Tone {
    match mark {
        Some(Mark::OwnShip) => Tone::Good,
        Some(Mark::EnemyShip) => Tone::Alarm,
        Some(Mark::OwnWreck) => Tone::Faint,
        Some(Mark::EnemyWreck) => Tone::Notice,
        Some(Mark::Miss) => Tone::Water,
        None => Tone::Plain,
    }
}
