//! A user's own game for a table, with only what `Hosted` requires, and rules of two versions.
//!
//! Two seats take stones from a heap, and the last stone wins. Version 1 of the rules counted the
//! stones taken from 0. A seat may also make a secret note, whoever's turn it is.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tabletop_kit::text::{Lines, Words};
use tabletop_kit::{
    Amount, Audience, Bot, Chance, Choice, Choose, Game, GameView, Hosted, Notation, Outcome,
    ParseError, Preset, Roster, Seat, Setting, Show, Status, Viewer,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Rules {
    stones: u8,
    most: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            stones: 100,
            most: 3,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Config {
    rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Take(u8),
    Roll,
    Peek,
    Note,
    Resign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Took(u8),
    Peeked,
    Noted(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("take from 1 to {most}, in your turn")]
pub(crate) struct Refused {
    most: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Heap {
    rules: Rules,
    left: u8,
    turn: u32,
    status: Status,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View(Viewer, Heap);

impl Heap {
    fn most(&self) -> u8 {
        self.left.min(self.rules.most)
    }
}

impl GameView for View {
    fn viewer(&self) -> Viewer {
        self.0
    }

    fn status(&self) -> Status {
        self.1.status
    }

    fn turn(&self) -> u32 {
        self.1.turn
    }
}

impl Game for Heap {
    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Error = Refused;
    type View<'a> = View;

    const RESIGN: Command = Command::Resign;

    fn start<C: Chance + ?Sized>(config: &Config, _: &mut C, _: &mut impl Extend<Event>) -> Self {
        let (rules, status) = (config.rules, Status::Turn(Seat::FIRST));
        Self {
            rules,
            left: rules.stones,
            turn: 1,
            status,
        }
    }

    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Refused> {
        let (most, is_due) = (self.most(), self.may_act(seat));
        match command {
            _ if self.status.is_over() => return Err(Refused { most }),
            Command::Resign => self.status = Status::Over(Outcome::Win(seat.opponent())),
            Command::Note => events.extend([Event::Noted(seat)]),
            Command::Peek => events.extend([Event::Peeked]),
            Command::Roll if is_due => {
                let count = 1 + chance.below(most.into()) as u8;
                return self.apply(seat, Command::Take(count), chance, events);
            }
            Command::Take(count) if is_due && (1..=most).contains(&count) => {
                events.extend([Event::Took(count)]);
                (self.left, self.turn) = (self.left - count, self.turn + 1);
                self.status = match self.left {
                    0 => Status::Over(Outcome::Win(seat)),
                    _ => Status::Turn(seat.opponent()),
                };
            }
            _ => return Err(Refused { most }),
        }
        Ok(())
    }

    fn status(&self) -> Status {
        self.status
    }

    fn seat_count(&self) -> usize {
        2
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn view(&self, viewer: Viewer) -> View {
        View(viewer, *self)
    }

    fn owned_view(view: Self::View<'_>) -> View {
        view
    }

    fn legal_commands(view: &View, out: &mut Vec<Command>) {
        let counts = (1..=view.1.most()).filter(|_| view.seat_to_act().is_some());
        out.extend(counts.map(Command::Take));
    }

    fn audience(event: &Event) -> Audience {
        match *event {
            Event::Noted(seat) => Audience::Only(seat),
            _ => Audience::Everyone,
        }
    }
}

impl Show<Rules> for Command {
    fn write(&self, _: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(count) => write!(f, "take {count}"),
            other => f.write_str(&format!("{other:?}").to_lowercase()),
        }
    }
}

impl Show<Rules> for Event {
    fn write(&self, _: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl Show<Rules> for Refused {
    fn write(&self, _: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl Notation for Heap {
    type Rules = Rules;

    const GAME: &'static str = "heap";
    const RULE_SET: &'static str = "plain";
    const RULES_VERSION: u32 = 2;

    fn rules_of(config: &Config) -> &Rules {
        &config.rules
    }

    fn upgrade(version: u32, command: Command) -> Command {
        match command {
            Command::Take(count) if version == 1 => Command::Take(count + 1),
            _ => command,
        }
    }

    fn read_command(_: &Rules, words: &mut Words<'_>) -> Result<Command, ParseError> {
        use Command::{Note, Peek, Resign, Roll, Take};
        if words.take("take") {
            return words.value("a count").map(Take);
        }
        words.choice(&[
            ("roll", Roll),
            ("peek", Peek),
            ("note", Note),
            ("resign", Resign),
        ])
    }

    fn write_config(config: &Config, out: &mut dyn fmt::Write) -> fmt::Result {
        writeln!(
            out,
            "stones {}\nmost {}",
            config.rules.stones, config.rules.most
        )
    }

    fn read_config(_: u32, lines: &mut Lines<'_>) -> Result<Config, ParseError> {
        let stones = lines.required("stones", |words| words.value("a count"))?;
        let most = lines.required("most", |words| words.value("a count"))?;
        let rules = Rules { stones, most };
        Ok(Config { rules })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Random;

impl Bot<Heap> for Random {
    fn choose(&mut self, view: &View, chance: &mut dyn Chance) -> Command {
        Command::Take(1 + chance.below(view.1.most().into()) as u8)
    }
}

impl Roster for Heap {
    type Bot = Random;

    const BOTS: &'static [(&'static str, fn() -> Random)] = &[("random", || Random)];
}

impl Choose for Heap {
    type Place = ();

    fn choices(view: &View) -> Vec<Choice<Command, ()>> {
        let most = view.1.most().into();
        let take = Choice::new("take", Command::Take(1));
        let take = take.counting(1..=most, [Amount::new("stones", "/take", most)]);
        Vec::from_iter(view.seat_to_act().map(|_| take))
    }
}

impl Hosted for Heap {
    type Facts = ();

    const PRESETS: &'static [Preset] = &[Preset::new("small", |_| json!({"most": 2, "stones": 9}))];

    fn settings() -> Vec<Setting> {
        vec![
            Setting::new("stones", json!(100), "The size of the heap"),
            Setting::new("most", json!(3), "The most that a seat may take"),
        ]
    }

    fn view_json(view: &View) -> serde_json::Result<Value> {
        serde_json::to_value(view.1)
    }

    fn facts(_: &View) {}

    fn reveals(event: &Event) -> bool {
        *event == Event::Peeked
    }
}
