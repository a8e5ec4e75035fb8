//! The shared sea by typed lines.

use tabletop_kit::talk::words::percent;
use tabletop_kit::talk::{
    Cue, Guide, Moment, News, Page, Prompt, Reading, Scene, Talk, TalkError, Text, Tone, Vocabulary,
};
use tabletop_kit::{Message, msg};

use super::typed_line::{TypedLine, check_firing, is_number, rest_form};
use crate::by_seat::SEATS;
use crate::shared_sea::board::COLUMNS;
use crate::shared_sea::public::check_on_board;
use crate::shared_sea::{
    Board, Command, Event, Mark, Rules, SHIPS, SIZE, SharedSea, ShotResult, Visibility,
};
use crate::{Cell, Phase, Seat};

const VERBS: [&str; 3] = ["fire", "place", "rest"];

pub(crate) struct SharedSeaTalk;

impl Talk<SharedSea> for SharedSeaTalk {
    fn guide(&self, scene: &Scene<'_, SharedSea>) -> Guide {
        Guide {
            title: msg!("Battleship"),
            introduction: scene.page_of(|page| introduce(scene.rules, page)),
            explanation: scene.page_of(explain),
            vocabulary: Vocabulary {
                forms: vec![
                    (
                        "3 4".into(),
                        msg!("place a ship on, or fire at, column x = 3 and row y = 4"),
                    ),
                    rest_form(),
                ],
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
            let (n, who) = (scene.view.ships_afloat(seat), scene.label(seat));
            page.say(msg!(
                "{Who} has {n} ship afloat." | "{Who} has {n} ships afloat.",
                n,
                who
            ));
        }
    }

    fn tell(&self, scene: &Scene<'_, SharedSea>, news: &News<'_, SharedSea>, page: &mut Page) {
        let mut board = news.before.board();
        let sentence = |event: &Event| event.sentence(|seat| scene.subject(seat));
        for event in &news.events {
            board.update(event);
            match *event {
                Event::ShipDeployed { seat, cell: None } if scene.is_viewer(seat) => {}
                Event::ShipDeployed { .. } | Event::Resigned { .. } => page.say(sentence(event)),
                Event::ShipHidden { seat, cell } => {
                    let cell = Some(cell);
                    page.say(sentence(&Event::ShipDeployed { seat, cell }));
                }
                Event::FleetDeployed { .. } => draw_board(scene, &board, page),
                Event::ShotFired { seat, cell, result } => {
                    page.gap();
                    match answer(scene, seat, result) {
                        Some(answer) => {
                            page.say(msg!(
                                "{Who} fired at {cell}.",
                                who = scene.subject(seat),
                                cell = cell.pair()
                            ));
                            page.say(Tone::Strong.of(Message::name("answer to a shot", answer)));
                        }
                        None => page.say(scene.message(event)),
                    }
                    draw_board(scene, &board, page);
                }
                _ => {}
            }
        }
    }

    fn prompt(&self, scene: &Scene<'_, SharedSea>, seat: Seat) -> Prompt {
        let task = match scene.view.phase() {
            Phase::Deploying => {
                let ship = scene.view.ships_afloat(seat) + 1;
                msg!(
                    "place ship {ship} of {ships} at x y (or `rest`)",
                    ship,
                    ships = SHIPS
                )
            }
            _ => msg!("fire at x y"),
        };
        Prompt {
            brief: scene.page_of(|page| brief(scene, seat, page)),
            question: scene.address(seat, task),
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
                return (is_on_board.then_some(Reading::Ask(msg!("And y, the row"))))
                    .ok_or_else(off_the_board);
            }
            [x, y] | [x, "y", y] | ["x", x, y] | ["x", x, "y", y] | ["y", y, "x", x]
                if is_number(x) && is_number(y) =>
            {
                Cell::new(read_coordinate(x)?, read_coordinate(y)?)
            }
            _ => {
                let example = msg!("a column and a row, such as `3 4`");
                return Err(TalkError::not_a_command(text, &VERBS, example));
            }
        };
        // Refused here and not by the rules, a y that was asked for alone is asked for again.
        check_on_board(cell).map_err(TalkError::unusable)?;
        Ok(
            match line.is_placing(scene.view.phase() == Phase::Deploying) {
                true => Reading::Send(Command::Place { cell }),
                false => Reading::Send(Command::Fire { cell }),
            },
        )
    }

    /// Translated word by word, the notation would get its numbers written out.
    fn hint(&self, _: &Scene<'_, SharedSea>, command: Command) -> Option<Message> {
        match command {
            Command::Fire { cell } => Some(msg!("fire {cell}", cell = cell.pair())),
            _ => None,
        }
    }

    fn odds(&self, scene: &Scene<'_, SharedSea>, seat: Seat, _: &str) -> Result<Page, TalkError> {
        let (view, enemy) = (&scene.view, seat.opponent());
        check_firing(view.phase())?;
        let mut page = scene.page();
        if view.ships(enemy).is_some() {
            page.say(msg!(
                "Every ship is in view, so a shot at an enemy ship is sure to sink it."
            ));
            return Ok(page);
        }
        let (ships, unknown) = (view.ships_afloat(enemy), view.could_hold(enemy).len());
        page.say(msg!(
            "The enemy has {ships} ship among the {unknown} cells that are not yours and that nobody has \
             fired at: a chance of {chance} in each."
            | "The enemy has {ships} ships among the {unknown} cells that are not yours and that nobody has \
             fired at: a chance of {chance} in each.",
            ships,
            unknown,
            chance = percent(ships as f64 / unknown as f64),
        ));
        Ok(page)
    }
}

fn introduce(rules: &Rules, page: &mut Page) {
    page.say(msg!(
        "Both fleets share one sea, with {ships} ships each. Place yours, then take turns to \
         fire. A shot sinks any ship, yours too. Sink all the enemy's to win.",
        ships = SHIPS
    ));
    page.say(match rules.settings().visibility {
        Visibility::Open => {
            msg!("Both fleets are in view: the rules `hidden-sea` hide the enemy's ships.")
        }
        Visibility::Hidden => msg!("You see only your own ships."),
    });
    page.say(msg!(
        "Marks: @ a ship, x your wreck, ! an enemy wreck, - your miss."
    ));
}

fn explain(page: &mut Page) {
    page.say(msg!(
        "A cell is x, the column, and then y, the row. The first seat places its ships, and \
         chance places the second's on free cells. You may not fire twice at one cell, or at a \
         wreck. A seat whose last ship sinks loses, whoever sank it."
    ));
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
        let cell = cell.pair();
        page.say(match result {
            ShotResult::EnemyShip => msg!("Your last shot, at {cell}, found an enemy ship.", cell),
            ShotResult::OwnShip => msg!("Your last shot, at {cell}, found your own ship.", cell),
            ShotResult::Miss => msg!("Your last shot, at {cell}, found only water.", cell),
        });
    }
    // Both fleets have one mark, so without colour only this tells them apart.
    if scene.view.phase() == Phase::Firing && !scene.rules.is_hidden() {
        let ships = scene.view.ships(seat).unwrap_or_default();
        let cells = ships.iter().map(|cell| format!("({})", cell.pair()));
        page.say(msg!(
            "Yours are at {cells}.",
            cells = Message::all_of(cells)
        ));
    }
}

fn read_coordinate(token: &str) -> Result<u8, TalkError> {
    token.parse().map_err(|_| off_the_board())
}

fn off_the_board() -> TalkError {
    let last = SIZE.width() - 1;
    TalkError::unusable(msg!(
        "that is off the board: x and y each go from 0 to {last}",
        last
    ))
}

/// The rules' own sentence for a shot, if it was the viewer's or that of a computer without a name.
fn answer(scene: &Scene<'_, SharedSea>, seat: Seat, result: ShotResult) -> Option<&'static str> {
    if scene.is_viewer(seat) {
        Some(result.when_person_fired())
    } else {
        let is_opponent = scene.is_the_computer(seat) && scene.is_viewer(seat.opponent());
        (is_opponent && scene.wording.name(seat).is_none()).then(|| result.when_computer_fired())
    }
}

/// Draws the board's own text, with its marks in tones.
fn draw_board(scene: &Scene<'_, SharedSea>, board: &Board, page: &mut Page) {
    page.draw(COLUMNS);
    for y in 0..SIZE.height() {
        let marks = (0..SIZE.width()).map(|x| toned(board.mark(Cell::new(x, y))));
        page.draw(Text::from(format!("{y} |")) + Text::from_iter(marks) + format!("| {y}"));
    }
    page.draw(COLUMNS);
    let counts = board.afloat().map(|(seat, n)| {
        scene.text(match scene.wording.name(seat) {
            None if scene.is_viewer(seat) => msg!("Your ships: {n}", n),
            None if scene.is_the_computer(seat) => msg!("Computer ships: {n}", n),
            None => msg!("{Seat} ships: {n}", seat, n),
            Some(name) => msg!("{name}'s ships: {n}", name, n),
        })
    });
    page.draw(Text::join(counts, " | "));
}

fn toned(mark: Option<Mark>) -> Text {
    let tone = match mark {
        Some(Mark::OwnShip) => Tone::Good,
        Some(Mark::EnemyShip) => Tone::Alarm,
        Some(Mark::OwnWreck) => Tone::Faint,
        Some(Mark::EnemyWreck) => Tone::Notice,
        Some(Mark::Miss) => Tone::Water,
        None => Tone::Plain,
    };
    tone.text(mark.map_or(' ', Mark::symbol))
}
