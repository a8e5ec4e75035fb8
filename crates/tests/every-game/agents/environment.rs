use battleship_core::classic::bots;
use risk_core::learn::{
    Environment, EnvironmentBuilder, EnvironmentCatalog, EnvironmentError, EnvironmentOptions,
    Episode, GameAt,
};
use risk_core::{Bot, Encode, Engine, Game, Limits, Roster, Seat, Seed, SeededChance, chance};
use serde_json::json;

use crate::{AnimalTrail, Battleship, Missions, Risk, SharedSea, for_all_five};

for_all_five!(
    threads_change_nothing,
    a_reset_gives_the_games_of_a_new_environment,
    a_record_replays_to_its_game,
    a_step_allocates_only_to_deal_a_game_of_risk
);

/// An environment with its buffers, and a learner that picks any allowed action.
struct Rig<G: Encode + Roster> {
    games: Environment<G>,
    buffers: Buffers,
    chance: SeededChance,
}

#[derive(Clone, Debug, PartialEq)]
struct Buffers {
    observations: Vec<f32>,
    masks: Vec<bool>,
    actions: Vec<usize>,
    rewards: Vec<f32>,
    episodes: Vec<Episode>,
}

impl<G: Encode + Roster> Rig<G> {
    fn new(builder: EnvironmentBuilder<G>) -> Self {
        let games = builder.build().unwrap();
        let count = games.game_count();
        let buffers = Buffers {
            observations: vec![0.0; count * games.observation_len()],
            masks: vec![false; count * games.action_count()],
            actions: vec![0; count],
            rewards: vec![f32::NAN; count * games.seat_count()],
            episodes: vec![Episode::Capped; count],
        };
        let chance = Seed::from(7).chance();
        Self {
            games,
            buffers,
            chance,
        }
    }

    fn choose(&mut self) {
        let it = &mut self.buffers;
        (self.games.observe(&mut it.observations, &mut it.masks)).unwrap();
        let masks = it.masks.chunks(self.games.action_count());
        for (action, mask) in it.actions.iter_mut().zip(masks) {
            let mut allowed = (0..mask.len()).filter(|&action| mask[action]);
            let count = allowed.clone().count() as u32;
            let place = chance::Chance::below(&mut self.chance, count);
            *action = allowed.nth(place as usize).unwrap();
        }
    }

    fn send(&mut self) -> Result<(), EnvironmentError> {
        let it = &mut self.buffers;
        (self.games).step(&it.actions, &mut it.rewards, &mut it.episodes)
    }

    fn step(&mut self) -> &Buffers {
        self.choose();
        self.send().unwrap();
        &self.buffers
    }
}

fn usual<G: Encode<Config: Default> + Roster>() -> EnvironmentBuilder<G> {
    Environment::builder(G::Config::default(), 1)
}

fn threads_change_nothing<G: Encode<Config: Default> + Roster>() {
    let builder = usual::<G>()
        .games(7)
        .limits(Limits::default().with_turns(8));
    let builder = builder.opponent(Seat::FIRST, G::bot(G::BOTS[0].0).unwrap());
    let (mut alone, mut shared) = (Rig::new(builder.clone()), Rig::new(builder.parallel(true)));
    for _ in 0..400 {
        assert_eq!(alone.step(), shared.step());
        assert!(alone.games.seats().all(|seat| seat == Seat::SECOND));
    }
    assert!(alone.games.games().eq(shared.games.games()));
    assert!(alone.games.last_game(0).is_some());
}

fn a_reset_gives_the_games_of_a_new_environment<G: Encode<Config: Default> + Roster>() {
    let [mut fresh, mut used] = [1, 2].map(|seed| {
        let builder = Environment::<G>::builder(G::Config::default(), seed).games(3);
        let builder = builder.opponent(Seat::SECOND, G::bot(G::BOTS[0].0).unwrap());
        Rig::new(builder.limits(Limits::default().with_turns(4)))
    });
    while used.games.last_game(0).is_none() {
        used.step();
    }
    used.games.reset(1).unwrap();
    used.chance = fresh.chance.clone();
    assert!(used.games.last_game(0).is_none());
    for _ in 0..200 {
        assert_eq!(fresh.step(), used.step());
    }
}

fn a_record_replays_to_its_game<G: Encode<Config: Default> + Roster>() {
    let builder = usual::<G>().limits(Limits::default().with_turns(4));
    let builder = builder.opponent(Seat::FIRST, G::bot(G::BOTS[0].0).unwrap());
    assert!(
        builder
            .clone()
            .build()
            .unwrap()
            .record(GameAt::Current(0))
            .is_none()
    );
    let mut rig = Rig::new(builder.recorded(true));
    while rig.step().episodes[0] == Episode::Running {}
    rig.step();
    let replayed = |game| Engine::replay(rig.games.record(game).unwrap());
    assert_eq!(
        Some(replayed(GameAt::Current(0)).game()),
        rig.games.games().next()
    );
    assert_eq!(
        Some(replayed(GameAt::Last(0)).game()),
        rig.games.last_game(0)
    );
}

fn a_step_allocates_only_to_deal_a_game_of_risk<G: Encode<Config: Default> + Roster>() {
    let mut rig = Rig::new(usual::<G>().limits(Limits::default().with_turns(6)));
    let (is_risk, mut restarts) = (std::any::type_name::<G>().contains("risk"), 0);
    for _ in 0..2000 {
        let allocations = allocation_counter::measure(|| _ = rig.step()).count_total;
        let has_restarted = rig.buffers.episodes[0] != Episode::Running;
        assert!(allocations == 0 || is_risk && has_restarted);
        restarts += u32::from(has_restarted);
    }
    assert!(restarts > 0);
}

#[test]
fn each_game_is_the_one_that_an_engine_plays_with_its_seed() {
    let builder = usual::<Battleship>().games(3);
    let mut rig = Rig::new(builder.opponent(Seat::SECOND, bots::hunt()));
    for number in [1, 4, 7] {
        let seed = Seed::from(1).game(number);
        let mut engine = Engine::<Battleship>::new(Default::default(), seed);
        let (mut hunt, mut luck) = (bots::hunt(), seed.bot_chance(Seat::SECOND));
        let mut rewards = [0.0; 2];
        while let Some(seat) = engine.status().seat() {
            let command = if seat == Seat::SECOND {
                hunt.choose(&engine.view(seat), &mut luck)
            } else {
                assert_eq!(rewards, [0.0; 2]);
                assert_eq!(rig.games.games().nth(1), Some(engine.game()));
                let buffers = rig.step();
                rewards.copy_from_slice(&buffers.rewards[2..4]);
                Battleship::command(&engine.view(seat), buffers.actions[1]).unwrap()
            };
            engine.apply(seat, command).unwrap();
        }
        assert_eq!(rig.buffers.episodes[1], Episode::Finished);
        assert_eq!(rig.games.last_game(1), Some(engine.game()));
        assert_eq!(rewards, [-1.0, 1.0]);
    }
}

/// Three seats of Risk, with `rush` in these.
fn against_rush(opponents: &[Seat]) -> Rig<Risk> {
    let config = risk_core::classic::Config::builder().seats(3).build();
    let mut builder = Environment::<Risk>::builder(config.unwrap(), 1);
    for &seat in opponents {
        builder = builder.opponent(seat, risk_core::classic::bots::rush());
    }
    Rig::new(builder)
}

#[test]
fn an_episode_ends_with_the_loss_when_the_learner_is_put_out() {
    let mut rig = against_rush(&[Seat::FIRST, Seat::THIRD]);
    let mut unfinished = 0;
    for _ in 0..5 {
        while rig.step().episodes[0] == Episode::Running {
            assert_eq!(rig.buffers.rewards[1], 0.0);
        }
        let game = rig.games.last_game(0).unwrap();
        assert_eq!(rig.buffers.episodes[0], Episode::Finished);
        assert_eq!(rig.buffers.rewards[1], -0.5);
        if !game.status().is_over() {
            assert!(game.has_lost(Seat::SECOND));
            assert_eq!(rig.buffers.rewards, [0.0, -0.5, 0.0]);
            unfinished += 1;
        }
    }
    assert!(unfinished > 0);
}

#[test]
fn the_losers_share_the_loss_and_each_gets_it_once_when_it_is_put_out() {
    let mut rig = against_rush(&[Seat::FIRST]);
    let mut early_losses = 0;
    for _ in 0..5 {
        let mut totals = [0.0; 3];
        loop {
            let rewards = &rig.step().rewards;
            totals = std::array::from_fn(|seat| totals[seat] + rewards[seat]);
            if rig.buffers.episodes[0] != Episode::Running {
                break;
            }
            let game = rig.games.games().next().unwrap();
            for seat in Seat::all(3) {
                let due = if game.has_lost(seat) { -0.5 } else { 0.0 };
                assert_eq!(totals[seat.index()], due);
            }
            early_losses += u32::from(rig.buffers.rewards.contains(&-0.5));
        }
        let outcome = rig.games.last_game(0).unwrap().status().outcome();
        let mut expected = [-0.5; 3];
        expected[outcome.unwrap().winner().unwrap().index()] = 1.0;
        assert_eq!(totals, expected);
    }
    assert!(early_losses > 0);
}

#[test]
fn a_cap_and_a_draw_are_told_apart_and_earn_nothing() {
    let mut rig = Rig::new(usual::<AnimalTrail>().limits(Limits::default().with_turns(2)));
    let episodes = [(); 4].map(|()| rig.step().episodes[0]);
    assert_eq!(
        episodes,
        [[Episode::Running, Episode::Capped]; 2].concat()[..]
    );
    assert_eq!(rig.buffers.rewards, [0.0; 2]);
    assert!(!rig.games.last_game(0).unwrap().status().is_over());

    let mut rig = Rig::new(usual::<AnimalTrail>());
    let is_drawn = |it: &Buffers| it.episodes[0] == Episode::Finished && it.rewards == [0.0; 2];
    assert!((0..5000).any(|_| is_drawn(rig.step())));
    let outcome = rig.games.last_game(0).unwrap().status().outcome();
    assert_eq!(outcome, Some(risk_core::Outcome::Draw));
}

#[test]
fn a_masked_action_or_a_wrong_length_changes_no_game() {
    let [mut rig, mut twin] = [(); 2].map(|()| Rig::new(usual::<SharedSea>().games(3)));
    rig.choose();
    let allowed = rig.buffers.clone();
    for action in [0, 201, usize::MAX] {
        rig.buffers.actions[2] = action;
        let masked = EnvironmentError::Masked { game: 2, action };
        assert_eq!(rig.send(), Err(masked));
    }
    rig.buffers = allowed.clone();
    rig.buffers.rewards.pop();
    let message = rig.send().unwrap_err().to_string();
    assert_eq!(message, "`rewards` has 5 places, but needs 6");
    let short = rig.games.observe(&mut [], &mut rig.buffers.masks);
    assert!(short.unwrap_err().to_string().contains("`observations`"));

    rig.buffers = allowed;
    rig.send().unwrap();
    twin.step();
    assert!(rig.games.games().eq(twin.games.games()));
}

#[test]
fn a_masked_action_resigns_if_that_is_asked_for() {
    let mut rig = Rig::new(usual::<SharedSea>().games(2).masked_resigns(true));
    rig.choose();
    rig.buffers.actions[1] = 201;
    assert!(matches!(rig.send(), Err(EnvironmentError::Masked { .. })));
    rig.buffers.actions[1] = 0;
    rig.send().unwrap();
    assert_eq!(rig.buffers.rewards, [0.0, 0.0, -1.0, 1.0]);
    assert_eq!(rig.buffers.episodes, [Episode::Running, Episode::Finished]);
    assert!(rig.games.resignations().eq([false, true]));
}

#[test]
fn any_seat_of_a_game_can_be_observed() {
    let mut rig = Rig::new(usual::<AnimalTrail>());
    let (mut observation, mut mask) = ([0.0; 46], [false]);
    let mut observe = |rig: &Rig<_>, game, seat| {
        let observed = (rig.games).observe_seat(game, seat, &mut observation, &mut mask);
        observed.map(|()| mask[0])
    };
    assert_eq!(observe(&rig, GameAt::Current(0), Seat::FIRST), Ok(true));
    assert_eq!(observe(&rig, GameAt::Current(0), Seat::SECOND), Ok(false));
    assert!(observe(&rig, GameAt::Current(0), Seat::THIRD).is_err());
    assert!(observe(&rig, GameAt::Current(1), Seat::FIRST).is_err());
    assert!(observe(&rig, GameAt::Last(0), Seat::FIRST).is_err());
    while rig.step().episodes[0] == Episode::Running {}
    assert_eq!(observe(&rig, GameAt::Last(0), Seat::FIRST), Ok(false));
}

#[test]
fn an_environment_that_is_chosen_by_name_plays_as_the_typed_one_does() {
    let catalog = EnvironmentCatalog::new().with::<SharedSea>().with::<Risk>();
    let create = |seat, opponents: &[&str]| {
        let options = EnvironmentOptions {
            seat,
            opponents: opponents.iter().map(|&name| name.into()).collect(),
            recorded: true,
            ..Default::default()
        };
        catalog.create("risk/classic", json!({"seats": 3}), 1, &options)
    };
    let mut named = create(Seat::SECOND, &["Rush"]).unwrap();
    let mut rig = against_rush(&[Seat::FIRST, Seat::THIRD]);
    let mut own = rig.buffers.clone();
    for _ in 0..300 {
        let typed = rig.step();
        own.actions.clone_from(&typed.actions);
        named
            .observe(&mut own.observations, &mut own.masks)
            .unwrap();
        (named.step(&own.actions, &mut own.rewards, &mut own.episodes)).unwrap();
        assert_eq!(&own, typed);
    }
    let table = named.table(GameAt::Current(0)).unwrap();
    assert_eq!(table.players().to_string(), "rush,human,rush");
    assert_eq!(table.engine().map(Engine::game), rig.games.games().next());

    let refusal = |seat, opponents| create(seat, opponents).unwrap_err().to_string();
    assert!(refusal(Seat::FOURTH, &["rush"]).contains("no seat 4"));
    assert!(refusal(Seat::FIRST, &["rush"; 3]).contains("the game has 3 seats"));
    assert!(refusal(Seat::FIRST, &["human"]).contains("no bot called"));
}

#[test]
fn settings_that_leave_nothing_to_learn_are_refused() {
    let refusal = |builder: EnvironmentBuilder<Missions>| builder.build().unwrap_err().to_string();
    let rush = risk_core::missions::bots::rush;
    assert!(refusal(usual().games(0)).contains("from 1 to 1048576 games"));
    assert!(refusal(usual().games(usize::MAX)).contains("from 1 to"));
    assert!(refusal(usual().opponent(Seat::SIXTH, rush())).contains("no seat 6"));
    let bots_only = (usual().opponent(Seat::FIRST, rush())).opponent(Seat::SECOND, rush());
    assert!(refusal(bots_only).contains("leave it a seat"));
    let no_commands = Limits::default().with_commands_per_turn(0);
    assert!(refusal(usual().limits(no_commands)).contains("the limits"));
}
