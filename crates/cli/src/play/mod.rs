//! The verbs `play` and `resume`.

mod audience;
mod ending;
mod prompt;
mod session;

use animal_trail_core::AnimalTrail;
use anyhow::Result;
use tabletop_kit::talk::typed::plain;
use tabletop_kit::talk::{Cue, Page, Tone};
use tabletop_kit::{Header, Message, Players, RuleSet, Seat, Seed, Status, Table, msg};

use self::session::{MAX_TURNS_TAG, Options, Session};
use crate::args::{PlayArgs, ResumeArgs};
use crate::console::Console;
use crate::exit::bad_argument;
use crate::files::fault;
use crate::games::CATALOG;
use crate::save::SaveFile;
use crate::setup::Setup;
use crate::{language, screen, trail};

/// The lines that may gather while bots play on in a game with people.
const LONG_PAGE: usize = 200;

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
    // The trail has its names among its settings, where its records keep them.
    let is_trail = table.engine::<AnimalTrail>().is_some();
    if !is_trail {
        name_seats(&mut table, &args.game.names)?;
    }
    let file = args.save.as_deref();
    let file = file.map(|path| SaveFile::create(path, args.force));
    let file = file.transpose()?;

    let mut console = welcome(&mut table, |game| msg!("Welcome to {game}!", game))?;
    let people = table.players().people();
    if is_trail && !people.is_empty() {
        ask_names_and_trail(&args.game.names, &people, &mut setup, &mut console)?;
        table = setup.create(seed)?;
        table.set_players(&list)?;
        language::speak_at(&mut table);
        trail::keep_standard_names(&mut table, &setup.given("names"));
    }
    console.page.append(table.introduction());
    let game = rule_set.game();
    if rule_set.preset().is_none() && CATALOG.rule_set(&format!("{game}/boxed")).is_ok() {
        let boxed = msg!(
            "For the boxed game's rules: `tabletop play {game} --rules boxed`.",
            game
        );
        console.page.say(boxed);
    }
    let options = Options {
        max_turns: args.max_turns,
        every_roll: args.every_roll,
        prints_seed: args.seed.is_none(),
        saves_json: false,
    };
    Session::new(table, console, file, options).run()
}

/// Opens the console, with a greeting that is made from the game's title.
fn welcome(table: &mut Table, greeting: fn(String) -> Message) -> Result<Console> {
    let mut console = Console::open()?;
    language::speak_at(table);
    console.page.say(Tone::Strong.of(greeting(table.title())));
    Ok(console)
}

/// Gives the names to the people in the order of their seats, and any more to the bots.
fn name_seats(table: &mut Table, names: &[String]) -> Result<()> {
    let mut seats = Vec::from_iter(table.players().seats());
    seats.sort_by_key(|&seat| table.players().bot(seat).is_some());
    if names.len() > seats.len() {
        let reason = format!(
            "the game has {0} seats, so give --name at most {0} times",
            seats.len()
        );
        return Err(bad_argument(reason));
    }
    for (seat, name) in seats.into_iter().zip(names) {
        let named = table.set_name(seat, name);
        named.map_err(|cause| bad_argument(format!("--name: {cause}")))?;
    }
    Ok(())
}

/// Asks for the names and the trail, as far as nothing has given them.
fn ask_names_and_trail(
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
            Err(reason) => console.refuse(reason.to_string()),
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
    let load = |bytes: Vec<u8>| {
        let options = Options {
            max_turns: args.max_turns,
            every_roll: args.every_roll,
            prints_seed: true,
            saves_json: Header::from_bytes(&bytes).is_err(),
        };
        let table = CATALOG.load(bytes).map_err(|cause| fault(path, cause))?;
        Ok((options, table))
    };
    let (file, (mut options, mut table)) =
        SaveFile::open(path, load, |(options, table)| options.snapshot(table))?;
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
    // Whoever resumes a game is here to play it.
    table
        .players()
        .seats()
        .try_for_each(|seat| table.hand_back(seat))?;
    table.resume_bots();

    let console = welcome(&mut table, |game| msg!("Welcome back to {game}!", game))?;
    Session::new(table, console, Some(file), options).run()
}

/// The play loop, which is the same for every game.
impl Session {
    /// Plays until the game ends, reaches its cap or is left.
    fn run(mut self) -> Result<()> {
        match self.open().and_then(|()| self.play()) {
            Ok(()) => self.finish(),
            Err(cause) => self.leave(cause),
        }
    }

    /// Shows the opening position. If that would push the welcome off the screen, it waits first.
    fn open(&mut self) -> Result<()> {
        const ROOM_FOR_PROMPT: usize = 3;
        self.save();
        self.set_completions();
        let is_attended = self.has_people() && !self.table.status().is_over();
        let page = &mut self.console.page;
        if is_attended {
            page.say(msg!(
                "Type `help` for the commands, `hint` for advice, or `quit` to stop."
            ));
        }
        page.gap();
        let mut opening = Page::default();
        self.audience.open(&mut self.table, &mut opening);
        if is_attended && !screen::fits(&[page, &opening], ROOM_FOR_PROMPT) {
            let typed = self.console.wait(msg!("Press Enter to begin"))?;
            if !typed.is_empty() {
                self.console.put_back(typed);
            }
        }
        self.console.page.append(opening);
        Ok(())
    }

    fn play(&mut self) -> Result<()> {
        let is_watched = !self.has_people();
        while let Status::Turn(seat) = self.table.status()
            && let turn = self.table.turn()
            && turn <= self.options.last_turn()
        {
            if !self.play_next(seat)? {
                self.converse(seat)?;
                continue;
            }
            if self.table.turn() != turn {
                self.tell(Cue::Played);
            }
            let lines = self.console.page.lines().len();
            let prints = lines > if is_watched { 0 } else { LONG_PAGE };
            if (prints && self.owes_save) || self.file.as_ref().is_some_and(SaveFile::is_due) {
                self.save();
            }
            if prints {
                self.console.print()?;
            }
        }
        Ok(())
    }
}
