//! The verb `sim`.

mod progress;
mod report;
mod solo;

use std::ops::Range;

use animal_trail_core::AnimalTrail;
use anyhow::{Result, anyhow};
use battleship_core::shared_sea::SharedSea;
use risk_core::missions::Missions;
use tabletop_kit::{Batch, Limits, Played, Tally};

use self::progress::{Counter, Progress};
use crate::args::{GameName, RuleSet, SimArgs};
use crate::exit::bad_argument;
use crate::front::Front;
use crate::seats::Seats;
use crate::setup::Setup;

/// Plays a batch and sums it up.
pub(crate) fn run(args: &SimArgs) -> Result<()> {
    let end = args.first.checked_add(args.games);
    let games = args.first..end.ok_or_else(|| {
        bad_argument("--first and --games go past the last game that a batch has")
    })?;
    let is_solo_battleship = args.solo && args.game.game == GameName::Battleship;
    let rules = args
        .game
        .rules
        .or(is_solo_battleship.then_some(RuleSet::Classic));
    let setup = Setup::new(&args.game, rules, args.seats.as_deref())?;
    let threads = args.threads.map_or(0, usize::from);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()?;
    pool.install(|| match setup {
        Setup::ClassicBattleship(config) if args.solo => solo::run(args, config.rules(), games),
        _ if args.solo => Err(bad_argument(
            "--solo goes only with `battleship --rules classic`",
        )),
        Setup::SharedSea(config) => batch::<SharedSea, [_; 2]>(args, config, 2, games),
        Setup::ClassicBattleship(config) => {
            batch::<battleship_core::classic::Classic, [_; 2]>(args, config, 2, games)
        }
        Setup::Trail(choices) => batch::<AnimalTrail, [_; 2]>(args, choices.unasked()?, 2, games),
        Setup::Missions(config) => {
            let seats = config.rules().seat_count();
            batch::<Missions, Vec<_>>(args, config, seats, games)
        }
        Setup::ClassicRisk(config) => {
            let seats = config.rules().seat_count();
            batch::<risk_core::classic::Classic, Vec<_>>(args, config, seats, games)
        }
    })
}

/// The seats that `--seats` names, or `default` in each, with a fresh bot for each.
fn seat_bots<G: Front>(
    args: &SimArgs,
    count: usize,
    default: &str,
) -> Result<(Seats, Vec<G::Bot>)> {
    let list = args.seats.clone();
    let list = list.unwrap_or_else(|| vec![default; count].join(","));
    let seats = Seats::read::<G>(&list, count).map_err(bad_argument)?;
    let bots = seats.bots::<G>().into_iter().collect::<Option<_>>();
    let bots =
        bots.ok_or_else(|| bad_argument("only bots play a batch: for a human, use `play`"))?;
    Ok((seats, bots))
}

/// `Bots` holds a game's bots. It is an array where their number is fixed, since the shortest games
/// cost little more than an allocation.
fn batch<G: Front, Bots>(
    args: &SimArgs,
    config: G::Config,
    seat_count: usize,
    games: Range<u64>,
) -> Result<()>
where
    Bots: TryFrom<Vec<G::Bot>> + AsMut<[G::Bot]> + Clone + Sync,
{
    let (seats, bots) = seat_bots::<G>(args, seat_count, G::SPARRING_PARTNER)?;
    let bots = Bots::try_from(bots).map_err(|_| anyhow!("the game has another number of seats"))?;
    let limits = Limits::default();
    let batch = Batch::<G>::new(config, args.seed)
        .limits(
            args.max_turns
                .map_or(limits, |turns| limits.with_turns(turns)),
        )
        .rotate(args.rotate)
        .parallel(true);
    let progress = Progress::new(args.games);
    let watcher = || Watcher {
        battles: 0,
        counter: progress.counter(),
    };
    let (summary, Watcher { battles, .. }) = batch.run_with(games, || bots.clone(), watcher)?;
    progress.finish();
    report::print(args, &seats, &summary, G::IS_BATTLE.map(|_| battles))
}

/// What one thread counts beside the summary.
struct Watcher<'a> {
    battles: u64,
    counter: Counter<'a>,
}

impl<G: Front> Tally<G> for Watcher<'_> {
    #[inline]
    fn event(&mut self, event: &G::Event) {
        self.battles += u64::from(G::IS_BATTLE.is_some_and(|is_battle| is_battle(event)));
    }

    #[inline]
    fn game(&mut self, _: &G, _: &Played) {
        self.counter.count();
    }

    fn merge(&mut self, other: Self) {
        self.battles += other.battles;
    }
}
