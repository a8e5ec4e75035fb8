//! Classic Battleship by typed lines.

mod boards;
mod reading;

use tabletop_kit::talk::{
    Guide, News, Page, Prompt, Reading, Scene, Talk, TalkError, Tone, Vocabulary,
};
use tabletop_kit::{Message, msg};

use self::boards::with_length;
use self::reading::{VERBS, next_ship};
use super::typed_line::{check_firing, rest_form};
use crate::by_seat::SEATS;
use crate::classic::odds::FleetOdds;
use crate::classic::{Classic, Command, DeployRule, Event, FireRule, Rules, View};
use crate::{Answer, Cell, Contact, Direction, Phase, Seat};

pub(crate) struct ClassicTalk;

impl Talk<Classic> for ClassicTalk {
    fn guide(&self, scene: &Scene<'_, Classic>) -> Guide {
        let rules = scene.rules;
        let words = [
            Direction::Across.into(),
            Direction::Down.into(),
            msg!("rest"),
        ];
        let ships = rules.fleet().ships().iter().map(Message::from);
        Guide {
            title: msg!("Battleship"),
            introduction: scene.page_of(|page| introduce(rules, page)),
            explanation: scene.page_of(|page| explain(rules, page)),
            vocabulary: Vocabulary {
                forms: typed_forms(rules),
                verbs: VERBS.into(),
                names: words.into_iter().chain(ships).collect(),
            },
            empty_line: None,
        }
    }

    fn draw(&self, scene: &Scene<'_, Classic>, page: &mut Page) {
        boards::draw(scene, page);
    }

    fn standing(&self, scene: &Scene<'_, Classic>, page: &mut Page) {
        let view = &scene.view;
        if let Some(ship) = next_ship(view) {
            page.say(msg!("To place next: the {ship}.", ship = with_length(ship)));
        }
        if view.phase() == Phase::Deploying {
            return;
        }
        for seat in SEATS {
            let who = scene.label(seat);
            let ships = Vec::from_iter(view.afloat(seat).map(|(_, ship)| with_length(ship)));
            page.say(match ships[..] {
                [] => msg!("{Who} has afloat: nothing.", who),
                _ => msg!(
                    "{Who} has afloat: {ships}.",
                    who,
                    ships = Message::all_of(ships)
                ),
            });
        }
        let (fire, n) = (scene.rules.settings().fire, view.shots_left());
        if matches!(fire, FireRule::Salvo | FireRule::Volley) && n > 0 {
            page.say(msg!(
                "This turn has {n} shot left." | "This turn has {n} shots left.",
                n
            ));
        }
    }

    fn tell(&self, scene: &Scene<'_, Classic>, news: &News<'_, Classic>, page: &mut Page) {
        let is_call = |event: &Event| matches!(event, Event::ShotCalled { .. });
        for run in news
            .events
            .chunk_by(|one, next| is_call(one) && is_call(next))
        {
            let sentence = run[0].sentence(scene.rules, |seat| scene.subject(seat));
            page.say(match run[0] {
                // Once the last shot is called, the answers that follow tell the cells.
                Event::ShotCalled { .. } if run.iter().any(is_last_call) => continue,
                Event::ShotCalled { seat, .. } => {
                    let cells = Message::all_of(run.iter().filter_map(called_cell));
                    msg!("{Who} called {cells}.", who = scene.subject(seat), cells)
                }
                Event::ShotFired {
                    seat, cell, answer, ..
                } if answer != Answer::Miss => {
                    let named = named_hit(scene, seat, cell).filter(|_| answer == Answer::Hit);
                    Tone::Strong.of(named.unwrap_or(sentence))
                }
                Event::HitNamed { .. } | Event::ShipRevealed { .. } | Event::GameOver { .. } => {
                    continue;
                }
                _ => sentence,
            });
        }
    }

    fn prompt(&self, scene: &Scene<'_, Classic>, seat: Seat) -> Prompt {
        let n = scene.view.shots_left();
        let task = match (next_ship(&scene.view), scene.rules.settings().fire) {
            (Some(ship), _) => msg!(
                "place the {ship}, as `A1 down`, or `rest`",
                ship = with_length(ship)
            ),
            (None, FireRule::Salvo) => msg!(
                "fire at a cell ({n} shot left)" | "fire at a cell ({n} shots left)",
                n
            ),
            (None, FireRule::Volley) => msg!(
                "call one cell or several, as `A1 B2` ({n} shot left)"
                    | "call one cell or several, as `A1 B2` ({n} shots left)",
                n
            ),
            (None, _) => msg!("fire at a cell, such as A1"),
        };
        Prompt::new(scene.address(seat, task))
    }

    fn read(
        &self,
        scene: &Scene<'_, Classic>,
        _: Seat,
        line: &str,
    ) -> Result<Reading<Classic>, TalkError> {
        reading::read(&scene.view, line)
    }

    /// A ship of one cell has no direction to speak of, and the rules call it across.
    fn tidy(&self, view: &View<'_>, command: Command) -> Command {
        match command {
            Command::Place { cell, .. } if next_ship(view).is_some_and(|it| it.length() == 1) => {
                let direction = Direction::Across;
                Command::Place { cell, direction }
            }
            _ => command,
        }
    }

    fn odds(&self, scene: &Scene<'_, Classic>, seat: Seat, _: &str) -> Result<Page, TalkError> {
        check_firing(scene.view.phase())?;
        let odds = FleetOdds::of(&scene.view, seat.opponent()).map_err(TalkError::unusable)?;
        Ok(odds.worded_heat_map(&scene.wording))
    }
}

fn introduce(rules: &Rules, page: &mut Page) {
    let mut sentences = vec![msg!("Hide your fleet on your own board.")];
    sentences.push(match rules.settings().contact {
        Contact::Allowed => msg!("Ships may touch."),
        Contact::Forbidden => msg!("Ships may not touch, even at a corner."),
    });
    sentences.push(msg!("Then take turns to fire at the other board."));
    sentences.push(match rules.settings().fire {
        FireRule::One => msg!("A turn is one shot."),
        FireRule::Again => msg!("A turn is one shot, and another after every hit."),
        FireRule::Salvo => msg!("A turn is a shot for each ship that you have afloat."),
        FireRule::Volley => msg!("A turn is a shot for each ship that you have afloat, all called before any is answered."),
    });
    if rules.settings().name_hits {
        sentences.push(msg!("Every hit names its ship."));
    }
    sentences.push(msg!("Sink every enemy ship to win."));
    page.say(Message::sentences(sentences));
}

fn explain(rules: &Rules, page: &mut Page) {
    let ships = Message::all_of(rules.fleet().ships().iter().map(with_length));
    page.say(msg!("Each fleet, with the ships' lengths: {ships}.", ships));
    let when = match rules.settings().fire {
        FireRule::Volley => msg!("The shots are answered in the order of their calls."),
        _ => msg!("Each shot is answered at once."),
    };
    let what = if rules.settings().name_hits {
        msg!("The answer is a miss, or the name of the ship that was hit and whether it sank.")
    } else {
        msg!(
            "The answer is a miss, a hit, or the name of the ship that it sank. A hit does not \
             name the ship, and a sinking does not show where the rest of it lies."
        )
    };
    page.say(Message::sentences([when, what]));
    if rules.settings().deploy == DeployRule::Together {
        page.say(msg!(
            "Both seats place their ships at the same time, and neither learns how far the \
             other has got."
        ));
    }
}

fn typed_forms(rules: &Rules) -> Vec<(Message, Message)> {
    let fire = match rules.settings().fire {
        FireRule::Volley => (
            msg!("B7, or B7 C2 J10"),
            msg!("call shots, at column B and row 7 and so on"),
        ),
        _ => ("B7".into(), msg!("fire at column B, row 7")),
    };
    vec![
        (
            msg!("B7 across, B7 down"),
            msg!("place your next ship, from its left or top end"),
        ),
        rest_form(),
        (
            msg!("clear"),
            msg!("take your ships off the board, and start again"),
        ),
        fire,
    ]
}

fn is_last_call(event: &Event) -> bool {
    matches!(event, Event::ShotCalled { shots_left: 0, .. })
}

fn called_cell(event: &Event) -> Option<Cell> {
    match *event {
        Event::ShotCalled { cell, .. } => Some(cell),
        _ => None,
    }
}

/// A hit and the name of its ship in one sentence, if the ship has been named.
fn named_hit(scene: &Scene<'_, Classic>, seat: Seat, cell: Cell) -> Option<Message> {
    let ship = scene.view.chart(seat.opponent())?.ship_at(cell)?;
    let (who, ship) = (scene.subject(seat), scene.rules.fleet().name(ship));
    Some(msg!(
        "{Who} fired at {cell} and hit the {ship}!",
        who,
        cell,
        ship
    ))
}
