//! The verbs `play` and `resume`.

mod ending;
mod narrator;
mod prompt;
mod session;
mod stand_in;

use animal_trail_core::AnimalTrail;
use anyhow::Result;
use battleship_core::shared_sea::SharedSea;
use risk_core::missions::Missions;
use tabletop_kit::{Engine, Record, Seed};

pub(crate) use self::prompt::VERBS;
use self::session::{Options, Session};
use crate::args::{PlayArgs, ResumeArgs};
use crate::console::Console;
use crate::exit::bad_argument;
use crate::files::fault;
use crate::front::Front;
use crate::page::{STRONG, paint};
use crate::records::{self, Reader};
use crate::save::SaveFile;
use crate::seats::{HUMAN, Seats};
use crate::setup::Setup;

/// The tags in which a record keeps what `resume` needs beside the game.
const SEATS_TAG: &str = "seats";
const MAX_TURNS_TAG: &str = "max-turns";

/// Plays a new game.
pub(crate) fn start(args: &PlayArgs) -> Result<()> {
    match Setup::new(&args.game, args.game.rules, args.seats.as_deref())? {
        Setup::SharedSea(config) => start_game::<SharedSea>(args, 2, |_, _| Ok(config)),
        Setup::ClassicBattleship(config) => {
            start_game::<battleship_core::classic::Classic>(args, 2, |_, _| Ok(config))
        }
        Setup::Trail(choices) => {
            start_game::<AnimalTrail>(args, 2, |seats, console| choices.ask(seats, console))
        }
        Setup::Missions(config) => {
            start_game::<Missions>(args, config.rules().seat_count(), |_, _| Ok(config))
        }
        Setup::ClassicRisk(config) => {
            let seat_count = config.rules().seat_count();
            start_game::<risk_core::classic::Classic>(args, seat_count, |_, _| Ok(config))
        }
    }
}

/// `config` is called after the welcome, so that it can ask questions.
fn start_game<G: Front>(
    args: &PlayArgs,
    seat_count: usize,
    config: impl FnOnce(&Seats, &mut Console) -> Result<G::Config>,
) -> Result<()> {
    let list = args.seats.clone();
    let list = list.unwrap_or_else(|| default_seats::<G>(seat_count));
    let mut seats = Seats::read::<G>(&list, seat_count).map_err(bad_argument)?;
    let number = args.number.unwrap_or(0);
    if args.rotate {
        seats.rotate(number);
    }
    let file = args.save.as_deref();
    let file = file
        .map(|path| SaveFile::create(path, args.force))
        .transpose()?;
    let seed = args.seed.map_or_else(Seed::random, Ok)?;

    let mut console = Console::open()?;
    console
        .page
        .say(paint(STRONG, format!("Welcome to {}!", G::TITLE)));
    let engine = Engine::<G>::new(config(&seats, &mut console)?, seed.game(number));
    G::introduce(engine.rules(), &mut console.page);
    let options = Options {
        max_turns: args.max_turns,
        every_roll: args.every_roll,
        prints_seed: args.seed.is_none(),
    };
    let bots = seats.bots::<G>();
    Session::new(engine, seats, bots, console, file, options).run()
}

/// A person, and then the computer.
fn default_seats<G: Front>(count: usize) -> String {
    format!("{HUMAN}{}", format!(",{}", G::OPPONENT).repeat(count - 1))
}

/// Carries a saved game on.
pub(crate) fn resume(args: &ResumeArgs) -> Result<()> {
    let (file, run) = SaveFile::open(&args.file, |bytes| records::load(&args.file, bytes, args))?;
    run(file)
}

impl Reader for ResumeArgs {
    type Output = (Box<dyn FnOnce(SaveFile) -> Result<()>>, String);

    fn read<G: Front>(&self, record: &Record<G>) -> Result<Self::Output> {
        let count = Engine::<G>::new(record.config().clone(), 0)
            .game()
            .seat_count();
        let seats = match (&self.seats, record.tag(SEATS_TAG)) {
            (Some(list), _) => Seats::read::<G>(list, count).map_err(bad_argument)?,
            (None, Some(list)) => Seats::read::<G>(list, count).map_err(|cause| {
                fault(
                    &self.file,
                    format!("its seats are of no use ({cause}): give --seats"),
                )
            })?,
            (None, None) => Seats::read::<G>(&default_seats::<G>(count), count)?,
        };
        let max_turns = match (self.max_turns, record.tag(MAX_TURNS_TAG)) {
            (None, Some(turns)) => Some(turns.trim().parse().map_err(|_| {
                fault(
                    &self.file,
                    "its cap on turns is not a number: give --max-turns",
                )
            })?),
            (turns, _) => turns,
        };
        let mut bots = seats.bots::<G>();
        let engine = Engine::resume(record, &mut bots);

        let mut console = Console::open()?;
        console
            .page
            .say(paint(STRONG, format!("Welcome back to {}!", G::TITLE)));
        let options = Options {
            max_turns,
            every_roll: self.every_roll,
            prints_seed: true,
        };
        let run = |file| Session::new(engine, seats, bots, console, Some(file), options).run();
        Ok((Box::new(run), record.to_string()))
    }
}
