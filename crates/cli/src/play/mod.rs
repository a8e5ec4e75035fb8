//! The verbs `play` and `resume`.

mod audience;
mod ending;
mod prompt;
mod session;

use animal_trail_core::AnimalTrail;
use anyhow::Result;
use tabletop_kit::talk::Tone;
use tabletop_kit::talk::typed::plain;
use tabletop_kit::{Header, Players, RuleSet, Seat, Seed, Table};

use self::session::{MAX_TURNS_TAG, Options, Session};
use crate::args::{PlayArgs, ResumeArgs};
use crate::console::Console;
use crate::exit::bad_argument;
use crate::files::fault;
use crate::games::CATALOG;
use crate::save::SaveFile;
use crate::setup::Setup;
use crate::trail;

/// Plays a new game.
pub(crate) fn start(args: &PlayArgs) -> Result<()> {
    let rule_set = args.game.choice.rule_set()?;
    let mut setup = Setup::new(rule_set, &args.game, args.seats.as_deref())?;
    let number = args.number.unwrap_or(0);
    let seed = args.seed.map_or_else(Seed::random, Ok)?.game(number);
    let mut table = setup.create(seed)?;
    let mut list = args.seats.clone().unwrap_or_else(|| default_seats(&table));
    if args.rotate {
        list = rotated(&list, number);
    }
    table.set_players(&list).map_err(bad_argument)?;
    let file = args.save.as_deref();
    let file = file.map(|path| SaveFile::create(path, args.force));
    let file = file.transpose()?;

    let mut console = Console::open()?;
    let welcome = format!("Welcome to {}!", table.title());
    console.page.say(Tone::Strong.text(welcome));
    let people = table.players().people();
    if table.engine::<AnimalTrail>().is_some() && !people.is_empty() {
        ask_the_racers(&args.game.names, &people, &mut setup, &mut console)?;
        table = setup.create(seed)?;
        table.set_players(&list)?;
    }
    console.page.append(table.introduction());
    let options = Options {
        max_turns: args.max_turns,
        every_roll: args.every_roll,
        prints_seed: args.seed.is_none(),
        saves_json: false,
    };
    Session::new(table, console, file, options).run()
}

/// Asks for the names and the trail, as far as nothing has given them.
fn ask_the_racers(
    names: &[String],
    people: &[Seat],
    setup: &mut Setup,
    console: &mut Console,
) -> Result<()> {
    if !names.is_empty() || setup.given("names").is_null() {
        setup.set("names", trail::ask_names(names, people, console)?);
    }
    if !(setup.given("route").is_null() && setup.given("position").is_null()) {
        return Ok(());
    }
    loop {
        setup.set("route", trail::ask_route(console)?);
        // Whether a trail can be finished depends on the other settings.
        match setup.create(0) {
            Ok(_) => return Ok(()),
            Err(reason) => console.refuse(reason),
        }
    }
}

/// A person, and then the computer.
fn default_seats(table: &Table) -> String {
    let rule_set = CATALOG.rule_set(&table.name()).ok();
    let bot = rule_set.and_then(RuleSet::opponent);
    let mut names = vec![bot.unwrap_or(Players::HUMAN); table.players().seats().len()];
    names[0] = Players::HUMAN;
    names.join(",")
}

/// A list of players, moved round as a rotating batch has it in the game with this number.
fn rotated(list: &str, game: u64) -> String {
    let mut names: Vec<_> = list.split(',').collect();
    let shift = game % names.len() as u64;
    names.rotate_right(shift as usize);
    names.join(",")
}

/// Carries a saved game on.
pub(crate) fn resume(args: &ResumeArgs) -> Result<()> {
    let path = &args.file;
    let mut options = Options {
        max_turns: args.max_turns,
        every_roll: args.every_roll,
        prints_seed: true,
        saves_json: false,
    };
    let (file, mut table) = SaveFile::open(path, |bytes| {
        let table = CATALOG.load(bytes).map_err(|cause| fault(path, cause))?;
        options.saves_json = Header::from_bytes(bytes).is_err();
        Ok((options.record(&table), table))
    })?;
    match (&args.seats, table.tag(Players::TAG).map(plain)) {
        (Some(list), _) => table.set_players(list).map_err(bad_argument)?,
        (None, Some(list)) => table.set_players(&list).map_err(|cause| {
            let reason = format!("its seats are of no use ({cause}): give --seats");
            fault(path, reason)
        })?,
        (None, None) => table.set_players(&default_seats(&table))?,
    }
    if let (None, Some(turns)) = (args.max_turns, table.tag(MAX_TURNS_TAG)) {
        let unusable = |_| fault(path, "its cap on turns is not a number: give --max-turns");
        options.max_turns = Some(turns.trim().parse().map_err(unusable)?);
    }
    table.resume_bots();

    let mut console = Console::open()?;
    let welcome = format!("Welcome back to {}!", table.title());
    console.page.say(Tone::Strong.text(welcome));
    Session::new(table, console, Some(file), options).run()
}
