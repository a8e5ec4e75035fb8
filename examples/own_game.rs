//! A whole game of your own in one file, with secrets, records, a bot, a table and the checker:
//! `cargo run --example own_game [SEED]`.
//!
//! In Bluff each of two seats rolls a die in secret. They take turns to claim that the two dice add
//! up to at least some total, each claim higher than the last, until one calls. Then the dice are
//! shown: if the claim was true its maker wins, and if not the caller does.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tabletop_kit::laws::{Checker, Lawful};
use tabletop_kit::proptest::prelude::*;
use tabletop_kit::text::{Lines, Words};
use tabletop_kit::{
    Audience, Bot, Catalog, Chance, Choice, Choose, Game, GameView, Hosted, Notation, Outcome,
    ParseError, Roster, SampleError, SampleWorld, Seat, Seed, Show, Status, Viewer, chance,
};

const SIDES: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
struct Bluff {
    dice: [u8; 2],
    public: Public,
}

/// All that is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Public {
    /// The last claim. It starts at 1, below any total.
    claim: u8,
    turn: u32,
    status: Status,
}

/// Built up from what the viewer may know, so nothing else can leak through it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct View {
    viewer: Viewer,
    dice: [Option<u8>; 2],
    public: Public,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Claim(u8),
    Call,
    Resign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
enum Event {
    Rolled(Seat, u8),
    Claimed(Seat, u8),
    Ended { dice: [u8; 2], winner: Seat },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Error(&'static str);

impl Public {
    /// The rules of what may be sent. They need no secret, so the list of commands uses them too.
    fn check(self, seat: Seat, command: Command) -> Result<(), Error> {
        let reason = match command {
            _ if self.status.is_over() => "the game is over",
            _ if seat > Seat::SECOND => "there is no such seat",
            Command::Resign => return Ok(()),
            _ if self.status != Status::Turn(seat) => "it is not your turn",
            Command::Claim(total) if total <= self.claim => "claim more than the last claim",
            Command::Claim(total) if total > 2 * SIDES => "the dice cannot make so much",
            Command::Call if self.turn == 1 => "there is no claim to call",
            _ => return Ok(()),
        };
        Err(Error(reason))
    }
}

impl Bluff {
    fn end(&mut self, winner: Seat) -> Event {
        self.public.status = Status::Over(Outcome::Win(winner));
        let dice = self.dice;
        Event::Ended { dice, winner }
    }

    /// The game, if it is one that could be played.
    fn checked(self) -> Result<Self, &'static str> {
        let is_valid = self.dice.iter().all(|die| (1..=SIDES).contains(die))
            && self.public.claim <= 2 * SIDES
            && (1..=self.public.claim.into()).contains(&self.public.turn)
            && (self.public.status.seat()).is_none_or(|seat| seat <= Seat::SECOND);
        is_valid.then_some(self).ok_or("the position is impossible")
    }
}

fn roll(chance: &mut (impl Chance + ?Sized)) -> u8 {
    1 + chance.below(SIDES.into()) as u8
}

impl Game for Bluff {
    /// There are no settings, so a config is just an optional position to start from.
    type Config = Option<Self>;
    type Command = Command;
    type Event = Event;
    type Error = Error;
    type View<'a> = View;

    const RESIGN: Command = Command::Resign;

    fn start<C: Chance + ?Sized>(
        config: &Option<Self>,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Self {
        config.clone().unwrap_or_else(|| {
            let dice = [roll(chance), roll(chance)];
            events.extend(Seat::all(2).map(|seat| Event::Rolled(seat, dice[seat.index()])));
            let (claim, turn, status) = (1, 1, Status::Turn(Seat::FIRST));
            let public = Public {
                claim,
                turn,
                status,
            };
            Self { dice, public }
        })
    }

    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Command,
        _: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.public.check(seat, command)?;
        events.extend([match command {
            Command::Claim(total) => {
                self.public.claim = total;
                self.public.turn += 1;
                self.public.status = Status::Turn(seat.opponent());
                Event::Claimed(seat, total)
            }
            Command::Call if self.dice[0] + self.dice[1] < self.public.claim => self.end(seat),
            Command::Call | Command::Resign => self.end(seat.opponent()),
        }]);
        Ok(())
    }

    fn status(&self) -> Status {
        self.public.status
    }

    fn seat_count(&self) -> usize {
        2
    }

    fn turn(&self) -> u32 {
        self.public.turn
    }

    fn view(&self, viewer: Viewer) -> View {
        let is_known = |seat| self.status().is_over() || viewer == Viewer::Seat(seat);
        let dice =
            [Seat::FIRST, Seat::SECOND].map(|it| is_known(it).then_some(self.dice[it.index()]));
        let public = self.public;
        View {
            viewer,
            dice,
            public,
        }
    }

    fn owned_view(view: Self::View<'_>) -> View {
        view
    }

    fn legal_commands(view: &View, out: &mut Vec<Command>) {
        if let Some(seat) = view.seat_to_act() {
            let all = (2..=2 * SIDES).map(Command::Claim).chain([Command::Call]);
            out.extend(all.filter(|&command| view.public.check(seat, command).is_ok()));
        }
    }

    fn audience(event: &Event) -> Audience {
        match *event {
            Event::Rolled(seat, _) => Audience::Only(seat),
            _ => Audience::Everyone,
        }
    }
}

impl GameView for View {
    fn viewer(&self) -> Viewer {
        self.viewer
    }

    fn status(&self) -> Status {
        self.public.status
    }

    fn turn(&self) -> u32 {
        self.public.turn
    }
}

// Text, which gives records. The game has no names, so its rules are `()`.

impl Show<()> for Command {
    fn write(&self, (): &(), f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Claim(total) => write!(f, "claim {total}"),
            Self::Call => f.write_str("call"),
            Self::Resign => f.write_str("resign"),
        }
    }
}

impl Show<()> for Event {
    fn write(&self, (): &(), f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rolled(seat, die) => write!(f, "Seat {seat} rolled a {die}."),
            Self::Claimed(seat, total) => write!(f, "Seat {seat} claimed {total}."),
            Self::Ended { dice, winner } => write!(f, "With {dice:?}, seat {winner} wins."),
        }
    }
}

impl Show<()> for Error {
    fn write(&self, (): &(), f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for Error {}

impl Notation for Bluff {
    type Rules = ();

    const GAME: &'static str = "bluff";
    const RULE_SET: &'static str = "standard";
    const RULES_VERSION: u32 = 1;

    fn rules_of(_: &Option<Self>) -> &() {
        &()
    }

    fn read_command((): &(), words: &mut Words<'_>) -> Result<Command, ParseError> {
        if words.take("claim") {
            return words.value("a total").map(Command::Claim);
        }
        words.choice(&[("call", Command::Call), ("resign", Command::Resign)])
    }

    fn write_config(config: &Option<Self>, out: &mut dyn fmt::Write) -> fmt::Result {
        let Some(Self {
            dice: [a, b],
            public,
        }) = config
        else {
            return Ok(());
        };
        write!(out, "position {a} {b} {} {} ", public.claim, public.turn)?;
        match public.status {
            Status::Turn(seat) => writeln!(out, "to-play {seat}"),
            Status::Over(Outcome::Win(seat)) => writeln!(out, "won-by {seat}"),
            Status::Over(Outcome::Draw) => Err(fmt::Error),
        }
    }

    fn read_config(_: u32, lines: &mut Lines<'_>) -> Result<Option<Self>, ParseError> {
        lines.optional("position", |words| {
            let dice = [words.value("a die")?, words.value("a die")?];
            let (claim, turn) = (words.value("the claim")?, words.value("the turn")?);
            let status = match words.choice(&[("to-play", false), ("won-by", true)])? {
                false => Status::Turn(words.seat()?),
                true => Status::Over(Outcome::Win(words.seat()?)),
            };
            let public = Public {
                claim,
                turn,
                status,
            };
            Self { dice, public }.checked().map_err(ParseError::invalid)
        })
    }
}

// Guessing at secrets, and the hooks of the checker.

impl SampleWorld for Bluff {
    fn sample_world<C: Chance + ?Sized>(view: &View, chance: &mut C) -> Result<Self, SampleError> {
        let dice = view.dice.map(|die| die.unwrap_or_else(|| roll(chance)));
        let public = view.public;
        Ok(Self { dice, public })
    }
}

impl Lawful for Bluff {
    fn configs() -> BoxedStrategy<Option<Self>> {
        Just(None).boxed()
    }

    fn commands() -> BoxedStrategy<Command> {
        prop_oneof![any::<u8>().prop_map(Command::Claim), Just(Command::Call)].boxed()
    }

    fn as_config(&self) -> Result<Option<Self>, String> {
        Ok(Some(self.clone().checked()?))
    }

    fn depends_on_secret(event: &Event) -> bool {
        matches!(event, Event::Ended { .. })
    }

    /// Until the end, every die but the viewer's own.
    fn secret(&self, viewer: Viewer) -> Option<u64> {
        let others = Seat::all(2).filter(|&seat| viewer != seat.into());
        let dice = Vec::from_iter(others.map(|seat| self.dice[seat.index()]));
        (!self.status().is_over()).then(|| tabletop_kit::search::key_of(dice))
    }
}

// A bot, and what a table needs to serve the game.

#[derive(Clone, Debug)]
struct Random;

impl Bot<Bluff> for Random {
    fn choose(&mut self, view: &View, chance: &mut dyn Chance) -> Command {
        let choices = Bluff::choices(view);
        chance::pick(&choices, chance).map_or(Command::Resign, |choice| choice.command)
    }
}

impl Roster for Bluff {
    type Bot = Random;

    const BOTS: &'static [(&'static str, fn() -> Random)] = &[("random", || Random)];
}

impl Choose for Bluff {
    /// There is no board to point at.
    type Place = ();

    fn choices(view: &View) -> Vec<Choice<Command, ()>> {
        let mut commands = Vec::new();
        Self::legal_commands(view, &mut commands);
        let kind = |command| {
            if command == Command::Call {
                "call"
            } else {
                "claim"
            }
        };
        Vec::from_iter(commands.into_iter().map(|it| Choice::new(kind(it), it)))
    }
}

impl Hosted for Bluff {
    type Facts = ();

    fn view_json(view: &View) -> serde_json::Result<Value> {
        serde_json::to_value(view)
    }

    fn facts(_: &View) {}
}

/// A position as a client may send it.
#[derive(Deserialize)]
struct Unchecked {
    dice: [u8; 2],
    public: Public,
}

impl TryFrom<Unchecked> for Bluff {
    type Error = &'static str;

    fn try_from(Unchecked { dice, public }: Unchecked) -> Result<Self, &'static str> {
        Self { dice, public }.checked()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed: Seed = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let mut table = Catalog::new()
        .with::<Bluff>()
        .create("bluff", json!(null), seed)?;
    table.set_players("random,random")?;
    table.play_bots()?;
    println!("{:#}", table.update(Seat::FIRST, "")["sentences"]);
    println!("\n{}", table.save());

    let tried = Checker::<Bluff>::new().seed(seed).run()?;
    println!("The seven laws hold, over {} commands.", tried.commands());
    Ok(())
}
