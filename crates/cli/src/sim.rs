//! The verb `sim`: batches of games between bots, and their totals.

use std::ops::Range;

use anyhow::{Result, anyhow};
use battleship_core::classic::bots::{self, Shots};
use battleship_core::classic::{Classic, Rules};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;
use tabletop_kit::talk::Page;
use tabletop_kit::talk::words::grouped;
use tabletop_kit::{
    Batch, Engine, Limits, Notation, Played, Players, Roster, Seat, Summary, Table, TableError,
    Tally, msg,
};

use crate::args::SimArgs;
use crate::exit::bad_argument;
use crate::games::{self, Offered, Task};
use crate::language::{self, say, wording, wording_of};
use crate::screen;
use crate::setup::Setup;

/// Plays a batch and sums it up.
pub(crate) fn run(args: &SimArgs) -> Result<()> {
    let games = args.deals(1)?;
    let rule_set = match &args.game.choice {
        choice if args.solo => choice.rule_set_or(Classic::RULE_SET)?,
        choice => choice.rule_set()?,
    };
    let list = args.seats.as_deref().filter(|_| !args.solo);
    let table = Setup::new(rule_set, &args.game, list)?.create(0)?;
    let bot = args.seats.as_deref().or(rule_set.opponent());
    let threads = args.threads.map_or(0, usize::from);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    pool.build()?.install(|| match table.engine::<Classic>() {
        Some(engine) if args.solo => run_solo(args, bot.unwrap_or_default(), engine.rules(), games),
        None if args.solo => Err(bad_argument(
            "--solo goes only with `battleship --rules classic`",
        )),
        _ => games::with_engine(&table, args),
    })
}

impl Task for SimArgs {
    fn run<G: Offered>(&self, table: &Table, engine: &Engine<G>) -> Result<()> {
        let players = self.players(table.clone(), G::QUICK_BOT)?;
        let bots = players.seats().filter_map(|seat| players.bot(seat));
        let bots = bots.map(G::bot).collect::<Result<Vec<_>, _>>()?;
        // The shortest games cost little more than the allocation that an array saves.
        if G::ALWAYS_TWO_SEATS {
            let pair = <[_; 2]>::try_from(bots).map_err(|_| anyhow!("the game has two seats"))?;
            self.play(engine, &players, &pair)
        } else {
            self.play(engine, &players, &bots)
        }
    }
}

impl SimArgs {
    /// The numbers of the deals, each of which is played so many times.
    fn deals(&self, times: u64) -> Result<Range<u64>> {
        let reason = match self.first.checked_add(self.games) {
            None => "--first and --games go past the last game that a batch has".into(),
            Some(end) if self.first.is_multiple_of(times) => {
                return Ok(self.first / times..end.div_ceil(times));
            }
            Some(_) => format!("with --paired, --first is a multiple of the {times} seats"),
        };
        Err(bad_argument(reason))
    }

    fn players(&self, mut table: Table, quick_bot: &str) -> Result<Players> {
        let default = || vec![quick_bot; table.players().seats().len()].join(",");
        let list = self.seats.clone().unwrap_or_else(default);
        table.set_players(&list).map_err(bad_argument)?;
        let players = Some(table.players().clone()).filter(|it| it.people().is_empty());
        players.ok_or_else(|| bad_argument("only bots play a batch: for a human, use `play`"))
    }

    fn play<G: Offered>(
        &self,
        engine: &Engine<G>,
        players: &Players,
        bots: &(impl AsMut<[G::Bot]> + Clone + Sync),
    ) -> Result<()> {
        let limits = Limits::default();
        let batch = Batch::<G>::new(engine.record().config().clone(), self.seed)
            .limits(limits.with_turns(self.max_turns.unwrap_or(limits.turns())))
            .rotate(self.rotate)
            .paired(self.paired)
            .parallel(true);
        let seats = players.seats().len() as u64;
        let deals = self.deals(if self.paired { seats } else { 1 })?;
        let progress = Progress::new(self.games);
        let watcher = move || Watcher {
            battles: 0,
            progress: progress.clone(),
        };
        let (summary, Watcher { battles, .. }) = batch.run_with(deals, || bots.clone(), watcher)?;
        report(self, players, &summary, G::IS_BATTLE.map(|_| battles))
    }
}

/// What one thread counts beside the summary.
struct Watcher {
    battles: u64,
    progress: Progress,
}

impl<G: Offered> Tally<G> for Watcher {
    #[inline]
    fn event(&mut self, event: &G::Event) {
        self.battles += u64::from(G::IS_BATTLE.is_some_and(|is_battle| is_battle(event)));
    }

    #[inline]
    fn game(&mut self, _: &G, _: &Played) {
        self.progress.count();
    }

    fn merge(&mut self, other: Self) {
        self.battles += other.battles;
    }
}

/// Counts the shots that one bot needs to sink a fleet.
fn run_solo(args: &SimArgs, name: &str, rules: &Rules, games: Range<u64>) -> Result<()> {
    if let players @ 2.. = name.split(',').count() {
        return Err(bad_argument(TableError::PlayerCount { seats: 1, players }));
    }
    let fresh = Classic::bot(name).map_err(bad_argument)?;
    let (progress, threads) = (Progress::new(args.games), rayon::current_num_threads());
    // Each thread takes every n-th game, which shares the work evenly without any talk among them.
    let share = move |thread: usize| {
        let mut progress = progress.clone();
        let games = games.clone().skip(thread).step_by(threads);
        let shots = games.map(|game| bots::solo(rules, &mut fresh.clone(), args.seed.game(game)));
        shots
            .inspect(|_| progress.count())
            .collect::<Result<Shots, _>>()
    };
    let shares: Result<Vec<_>, _> = (0..threads).into_par_iter().map(share).collect();
    let shots = shares?.into_iter().fold(Shots::default(), Shots::merged);
    screen::print_either(args.json, &shots, || {
        let page = shots.to_page(&wording_of::<Classic>(), name);
        heading(args, args.games, page)
    })
}

#[derive(Serialize)]
struct Totals<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    battles: Option<u64>,
    /// The counts of a paired batch are not enough to work these out from.
    #[serde(skip_serializing_if = "Option::is_none")]
    win_intervals: Option<Vec<[f64; 2]>>,
}

fn report(
    args: &SimArgs,
    players: &Players,
    summary: &Summary,
    battles: Option<u64>,
) -> Result<()> {
    let name = |seat: Seat| {
        let (n, bot) = (seat.number(), players.bot(seat).unwrap_or_default());
        match args.rotate || args.paired {
            true => msg!("Bot {n}, {bot}", n, bot),
            false => msg!("Seat {n}, {bot}", n, bot),
        }
    };
    let intervals = (0..summary.wins().len()).map(|bot| summary.win_interval(bot));
    let totals = Totals {
        summary,
        battles,
        win_intervals: args.paired.then(|| intervals.collect()),
    };
    screen::print_either(args.json, &totals, || {
        let mut page = summary.to_page(&wording(), &Vec::from_iter(players.seats().map(name)));
        if let Some(mean) = battles.map(|battles| battles as f64 / summary.games() as f64) {
            page.gap();
            page.say(msg!(
                "On average {mean} commands are dice rounds.",
                mean = format!("{mean:.1}")
            ));
        }
        heading(args, summary.games(), page)
    })
}

/// A page, after a line that says which games were played.
fn heading(args: &SimArgs, games: u64, body: Page) -> Page {
    let games = msg!(
        "{count} game" | "{count} games",
        games,
        count = grouped(games)
    );
    let (seed, first, mut page) = (args.seed.to_string(), args.first, language::page());
    page.say(match (args.paired, args.rotate) {
        (true, _) => msg!(
            "{games} of seed {seed}, from number {first}, with each deal played in every rotation.",
            games,
            seed,
            first
        ),
        (_, true) => msg!(
            "{games} of seed {seed}, from number {first}, with the seats rotated.",
            games,
            seed,
            first
        ),
        _ => msg!(
            "{games} of seed {seed}, from number {first}.",
            games,
            seed,
            first
        ),
    });
    page.gap();
    page.append(body);
    page
}

/// A bar on standard error, if that is a terminal. Each thread counts on a clone, and the bar goes
/// with the last of them.
#[derive(Clone)]
struct Progress {
    bar: ProgressBar,
    /// How many games a thread plays between reports. A report costs more than a short game.
    lump: u64,
    /// The games until the next report.
    left: u64,
}

impl Progress {
    fn new(games: u64) -> Self {
        let (done, all, time) = ("{human_pos}", "{human_len}", "{eta}");
        let figures = say(msg!("{done} of {all} games, {time} left", done, all, time));
        let style = ProgressStyle::with_template(&format!("{{wide_bar}} {figures}"));
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(games).with_style(style);
        let lump = (games / 2048).clamp(1, 4096);
        Self {
            bar: bar.with_finish(ProgressFinish::AndClear),
            lump,
            left: lump,
        }
    }

    /// Counts one game.
    #[inline]
    fn count(&mut self) {
        self.left -= 1;
        if self.left == 0 {
            self.left = self.lump;
            self.bar.inc(self.lump);
        }
    }
}
