//! The verb `sim`: batches of games between bots, and their totals.

use std::ops::Range;

use anyhow::{Result, anyhow};
use battleship_core::classic::bots::{self, Shots};
use battleship_core::classic::{Classic, Rules};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;
use tabletop_kit::talk::Page;
use tabletop_kit::talk::words::{counted, grouped};
use tabletop_kit::{
    Batch, Engine, Limits, Notation, Played, Players, Roster, Summary, Table, TableError, Tally,
};

use crate::args::SimArgs;
use crate::exit::bad_argument;
use crate::games::{self, Offered, Task};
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
    fn run<G: Offered>(&self, engine: &Engine<G>) -> Result<()> {
        let players = self.players(engine)?;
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

    fn players<G: Offered>(&self, engine: &Engine<G>) -> Result<Players> {
        let default = || vec![G::QUICK_BOT; engine.game().seat_count()].join(",");
        let list = self.seats.clone().unwrap_or_else(default);
        let mut table = Table::from(engine.clone());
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
        heading(args, args.games, shots.to_page(&Default::default(), name))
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
    let place = if args.rotate || args.paired {
        "Bot"
    } else {
        "Seat"
    };
    let name = |seat| format!("{place} {seat}, {}", players.bot(seat).unwrap_or_default());
    let intervals = (0..summary.wins().len()).map(|bot| summary.win_interval(bot));
    let totals = Totals {
        summary,
        battles,
        win_intervals: args.paired.then(|| intervals.collect()),
    };
    screen::print_either(args.json, &totals, || {
        let mut page = summary.to_page(
            &Default::default(),
            &Vec::from_iter(players.seats().map(name).map(Into::into)),
        );
        if let Some(mean) = battles.map(|battles| battles as f64 / summary.games() as f64) {
            page.gap();
            page.say(format!("On average {mean:.1} commands are dice rounds."));
        }
        heading(args, summary.games(), page)
    })
}

/// A page, after a line that says which games were played.
fn heading(args: &SimArgs, games: u64, body: Page) -> Page {
    let games = counted(grouped(games), "game", "games");
    let (seed, first, mut page) = (args.seed, args.first, Page::default());
    let rotated = match (args.paired, args.rotate) {
        (true, _) => ", with each deal played in every rotation",
        (_, true) => ", with the seats rotated",
        _ => "",
    };
    page.say(format!(
        "{games} of seed {seed}, from number {first}{rotated}."
    ));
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
        const TEMPLATE: &str = "{wide_bar} {human_pos} of {human_len} games, {eta} left";
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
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
