use std::collections::HashSet;

use tabletop_kit::{Batch, Bot, Limits, Played, Seed, Summary, Tally};

use crate::engine::played;
use crate::toy::{Command, Config, Dabbler, Event, Sound, Stubborn};

fn batch(seed: u64) -> Batch<Sound> {
    Batch::new(Config::default(), seed)
}

fn dabblers() -> [Dabbler; 2] {
    Default::default()
}

/// Every game's events, in the order of play.
#[derive(Default)]
struct Log {
    games: Vec<Vec<Event>>,
    present: Vec<Event>,
}

impl Tally<Sound> for Log {
    fn event(&mut self, event: &Event) {
        self.present.push(*event);
    }

    fn game(&mut self, _: &Sound, _: &Played) {
        self.games.push(std::mem::take(&mut self.present));
    }

    fn merge(&mut self, other: Self) {
        self.games.extend(other.games);
    }
}

#[test]
fn each_game_of_a_batch_differs_and_can_be_played_again_alone() {
    let (summary, log) = batch(1).run_with(5..55, dabblers, Log::default).unwrap();
    let alone: Vec<_> = (5..55)
        .map(|number| played(Seed::from(1).game(number)))
        .collect();
    assert!(
        log.games
            .iter()
            .eq(alone.iter().map(|engine| engine.events()))
    );
    assert_eq!(log.games.iter().collect::<HashSet<_>>().len(), 50);
    let commands = alone
        .iter()
        .map(|engine| engine.record().moves().len() as u64)
        .sum();
    assert_eq!((summary.games(), summary.commands()), (50, commands));
    assert_eq!(summary.lengths().map(|(_, games)| games).sum::<u64>(), 50);
}

#[test]
fn batches_with_neighbouring_seeds_share_no_game() {
    let seeds = (0..3).flat_map(|batch| (0..100).map(move |game| Seed::from(batch).game(game)));
    assert_eq!(seeds.collect::<HashSet<_>>().len(), 300);
}

#[test]
fn a_batch_repeats_at_any_number_of_threads_and_its_shards_add_up() {
    let batch = batch(2).rotate(true);
    let whole = batch.run(0..3000, dabblers).unwrap();
    for threads in [1, 2, 5] {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let parallel = batch.clone().parallel(true);
        let (summary, log) = pool
            .install(|| parallel.run_with(0..3000, dabblers, Log::default))
            .unwrap();
        assert_eq!((&summary, log.games.len()), (&whole, 3000));
    }
    let mut sum = Summary::default();
    for shard in [0..1, 1..1, 1..777, 777..3000] {
        sum.merge(&batch.run(shard, dabblers).unwrap());
    }
    assert_eq!(sum, whole);
    assert_eq!(
        batch.run(u64::MAX - 2..u64::MAX, dabblers).unwrap().games(),
        2
    );
}

#[test]
fn wins_follow_the_bot_round_the_table() {
    let bots = || -> [Box<dyn Bot<Sound>>; 2] {
        [
            Box::new(Stubborn(Command::Pass)),
            Box::new(Stubborn(Command::Resign)),
        ]
    };
    let fixed = batch(1).run(0..10, bots).unwrap();
    let rotated = batch(1).rotate(true).run(0..10, bots).unwrap();
    assert_eq!((fixed.wins(), rotated.wins()), (&[10, 0][..], &[10, 0][..]));
    assert!(fixed.lengths().eq([(2, 10)]));
    assert!(rotated.lengths().eq([(1, 5), (2, 5)]));
}

#[test]
fn capped_games_are_unfinished_and_not_drawn() {
    let capped = batch(1).limits(Limits::default().with_turns(9));
    let summary = capped.run(0..4, || [Stubborn(Command::Pass); 2]).unwrap();
    assert_eq!(
        (summary.unfinished(), summary.draws(), summary.wins()),
        (4, 0, &[0, 0][..])
    );
}

#[test]
fn the_first_failing_game_is_reported_at_any_number_of_threads() {
    for parallel in [false, true] {
        let bots = || [Stubborn(Command::Leap); 2];
        assert_eq!(
            batch(1)
                .parallel(parallel)
                .run(7..u64::MAX, bots)
                .unwrap_err()
                .game(),
            7
        );
    }
    let error = batch(1).run(0..1, Vec::<Dabbler>::new).unwrap_err();
    assert_eq!(
        error.to_string(),
        "in game 0 of the batch, the game has 2 seats, so it needs 2 bots and not 0"
    );
}

#[test]
fn the_batches_of_a_family_share_no_game_however_they_nest() {
    let root = Seed::from(1);
    let children = (0..8).flat_map(|k| [root.batch(k), root.game(k + 1).batch(0)]);
    let grandchildren = (0..16).map(|k| root.batch(k / 4).batch(k % 4));
    let batches = children.chain(grandchildren).chain([root]);
    let games = batches.flat_map(|batch| (0..64).map(move |game| batch.game(game)));
    assert_eq!(games.collect::<HashSet<_>>().len(), 33 * 64);
}

#[test]
fn a_paired_batch_plays_each_deal_in_every_rotation() {
    let paired = batch(3).paired(true);
    let (whole, log) = paired.run_with(0..40, dabblers, Log::default).unwrap();
    let (_, deals) = batch(3).run_with(0..40, dabblers, Log::default).unwrap();
    let twice = deals.games.iter().flat_map(|game| [game, game]);
    assert!(log.games.iter().eq(twice));
    assert_eq!(whole.games(), 80);
    assert_eq!(
        whole.wins()[0],
        whole.wins()[1],
        "like bots share each deal"
    );

    let mut parts = paired.run(0..13, dabblers).unwrap();
    parts.merge(&paired.parallel(true).run(13..40, dabblers).unwrap());
    assert_eq!(parts, whole);
}
