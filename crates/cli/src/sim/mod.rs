//! The verb `sim`.

mod progress;
mod report;
mod solo;

use std::ops::Range;

use anyhow::{Result, anyhow};
use battleship_core::classic::Classic;
use tabletop_kit::{Batch, Engine, Limits, Notation, Played, Players, Table, Tally};

use self::progress::Progress;
use crate::args::SimArgs;
use crate::exit::bad_argument;
use crate::games::{self, Offered, Task};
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
        Some(engine) if args.solo => {
            solo::run(args, bot.unwrap_or_default(), engine.rules(), games)
        }
        None if args.solo => Err(bad_argument(
            "--solo goes only with `battleship --rules classic`",
        )),
        _ => games::with_engine(&table, args),
    })
}

impl Task for SimArgs {
    type Output = Result<()>;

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
        let default = || vec![G::SPARRING_PARTNER; engine.game().seat_count()].join(",");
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
        report::print(self, players, &summary, G::IS_BATTLE.map(|_| battles))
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
