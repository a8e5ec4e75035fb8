//! Classic Battleship by typed lines.

mod boards;
mod reading;

use tabletop_kit::talk::words::{all_of, counted, sentence};
use tabletop_kit::talk::{
    Guide, News, Page, Prompt, Reading, Scene, Talk, TalkError, Text, Tone, Vocabulary,
};

use self::boards::with_length;
use self::reading::{VERBS, next_ship};
use super::typed_line::{REST_FORM, TITLE, check_firing, forms, tell_of};
use crate::by_seat::SEATS;
use crate::classic::odds::FleetOdds;
use crate::classic::{Classic, Command, DeployRule, Event, FireRule, Rules, View};
use crate::{Answer, Cell, Contact, Direction, Phase, Seat};

pub(crate) struct ClassicTalk;

impl Talk<Classic> for ClassicTalk {
    fn guide(&self, rules: &Rules) -> Guide {
        Guide {
            title: TITLE,
            introduction: Page::of(|page| introduce(rules, page)),
            explanation: Page::of(|page| explain(rules, page)),
            vocabulary: Vocabulary {
                forms: typed_forms(rules),
                verbs: VERBS.into(),
                names: ["across", "down", "rest"].map(String::from).into(),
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
            page.say(format!("To place next: the {}.", with_length(ship)));
        }
        if view.phase() == Phase::Deploying {
            return;
        }
        for (seat, chart) in SEATS
            .into_iter()
            .filter_map(|seat| Some((seat, view.chart(seat)?)))
        {
            let afloat = (scene.rules.fleet().iter()).filter(|&(ship, _)| !chart.is_sunk(ship));
            let afloat = all_of(afloat.map(|(_, ship)| with_length(ship)));
            let afloat = if afloat.is_empty() {
                "nothing"
            } else {
                &afloat
            };
            page.say(sentence(format!(
                "{} has afloat: {afloat}",
                scene.label(seat)
            )));
        }
        if matches!(
            scene.rules.settings().fire,
            FireRule::Salvo | FireRule::Volley
        ) && view.shots_left() > 0
        {
            page.say(format!(
                "This turn has {} left.",
                counted(view.shots_left(), "shot", "shots")
            ));
        }
    }

    fn tell(&self, scene: &Scene<'_, Classic>, news: &News<'_, Classic>, page: &mut Page) {
        tell_events(scene, &news.events, page);
    }

    fn prompt(&self, scene: &Scene<'_, Classic>, seat: Seat) -> Prompt {
        let shots = counted(scene.view.shots_left(), "shot", "shots");
        let task = match (next_ship(&scene.view), scene.rules.settings().fire) {
            (Some(ship), _) => format!("place the {}, as `A1 down`, or `rest`", with_length(ship)),
            (None, FireRule::Salvo) => format!("fire at a cell ({shots} left)"),
            (None, FireRule::Volley) => {
                format!("call one cell or several, as `A1 B2` ({shots} left)")
            }
            (None, _) => "fire at a cell, such as A1".into(),
        };
        Prompt::new(scene.address(seat, &task))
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
        Ok(odds.heat_map())
    }
}

fn introduce(rules: &Rules, page: &mut Page) {
    let contact = match rules.settings().contact {
        Contact::Allowed => "Ships may touch.",
        Contact::Forbidden => "Ships may not touch, even at a corner.",
    };
    let shots = match rules.settings().fire {
        FireRule::One => "one shot",
        FireRule::Again => "one shot, and another after every hit",
        FireRule::Salvo => "a shot for each ship that you have afloat",
        FireRule::Volley => {
            "a shot for each ship that you have afloat, all called before any is answered"
        }
    };
    let names = if rules.settings().name_hits {
        " Every hit names its ship."
    } else {
        ""
    };
    page.say(format!(
        "Hide your fleet on your own board. {contact} Then take turns to fire at the other \
         board: a turn is {shots}.{names} Sink every enemy ship to win."
    ));
}

fn explain(rules: &Rules, page: &mut Page) {
    let ships = rules.fleet().ships().iter().map(with_length);
    page.say(format!(
        "Each fleet, with the ships' lengths: {}.",
        all_of(ships)
    ));
    let when = match rules.settings().fire {
        FireRule::Volley => "The shots are answered in the order of their calls",
        _ => "Each shot is answered at once",
    };
    let what = if rules.settings().name_hits {
        "a miss, or the name of the ship that was hit and whether it sank."
    } else {
        "a miss, a hit, or the name of the ship that it sank. A hit does not name the ship, \
         and a sinking does not show where the rest of it lies."
    };
    page.say(format!("{when}: {what}"));
    if rules.settings().deploy == DeployRule::Together {
        page.say(
            "Both seats place their ships at the same time, and neither learns how far the \
             other has got. Seat 1 fires first.",
        );
    }
}

fn typed_forms(rules: &Rules) -> Vec<(String, String)> {
    let fire = match rules.settings().fire {
        FireRule::Volley => (
            "B7, or B7 C2 J10",
            "call shots, at column B and row 7 and so on",
        ),
        _ => ("B7", "fire at column B, row 7"),
    };
    forms([
        (
            "B7 across, B7 down",
            "place your next ship, from its left or top end",
        ),
        REST_FORM,
        ("clear", "take your ships off the board, and start again"),
        fire,
    ])
}

/// What has happened, in words.
fn tell_events(scene: &Scene<'_, Classic>, events: &[Event], page: &mut Page) {
    let is_call = |event: &Event| matches!(event, Event::ShotCalled { .. });
    for run in events.chunk_by(|one, next| is_call(one) && is_call(next)) {
        let (seat, what): (_, Text) = match run[0] {
            Event::ShipPlaced { seat, ship, berth } => {
                let name = scene.rules.fleet().name(ship);
                (seat, format!("placed the {name} at {berth}.").into())
            }
            Event::BoardCleared { seat } => (seat, "cleared the board.".into()),
            Event::FleetDeployed { seat } => (seat, "deployed the whole fleet.".into()),
            // Once the last shot is called, the answers that follow tell the cells.
            Event::ShotCalled { seat, .. } if !run.iter().any(is_last_call) => {
                let cells = all_of(run.iter().filter_map(called_cell));
                (seat, format!("called {cells}.").into())
            }
            Event::ShotFired {
                seat, cell, answer, ..
            } => {
                let fired = Text::from(format!("fired at {cell} and "));
                (seat, fired + result(scene, seat, cell, answer))
            }
            Event::FirstChosen { seat } => (seat, "won the roll to go first.".into()),
            Event::Resigned { seat } => (seat, "resigned.".into()),
            _ => continue,
        };
        tell_of(scene, seat, what, page);
    }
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

fn result(scene: &Scene<'_, Classic>, seat: Seat, cell: Cell, answer: Answer) -> Text {
    let name = |ship| scene.rules.fleet().name(ship);
    let chart = scene.view.chart(seat.opponent());
    match (answer, chart.and_then(|chart| chart.ship_at(cell))) {
        (Answer::Miss, _) => "missed.".into(),
        (Answer::Hit, None) => Tone::Strong.text("hit a ship!"),
        (Answer::Hit, Some(ship)) => Tone::Strong.text(format!("hit the {}!", name(ship))),
        (Answer::Sunk(ship), _) => Tone::Strong.text(format!("sank the {}!", name(ship))),
    }
}
