//! One place in an environment, where one game follows another.

use std::mem;

use super::encode::Encode;
use super::error::EnvironmentError;
use crate::driver::{Audiences, blame};
use crate::limits::Meter;
use crate::{
    Bot, DriverError, Game, Limits, Move, Outcome, Record, Roster, Seat, Seed, SeededChance,
    Status, Viewer,
};

/// How many games in a row may end before the learner has a move.
const PATIENCE: u32 = 1000;

/// What a step did to a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Episode {
    /// It goes on.
    #[default]
    Running,
    /// It ended by the rules, or every seat of the learner's has lost. A new one has started.
    Finished,
    /// It reached its [`Limits`] unfinished, and a new one has started.
    Capped,
}

/// What all the lanes of an environment have in common.
#[derive(Clone, Debug)]
pub(super) struct Options<G: Roster> {
    pub(super) config: G::Config,
    pub(super) seed: Seed,
    pub(super) games: usize,
    pub(super) limits: Limits,
    pub(super) opponents: Vec<(Seat, G::Bot)>,
    pub(super) masked_resigns: bool,
    pub(super) recorded: bool,
    #[cfg(feature = "parallel")]
    pub(super) parallel: bool,
}

/// A game's record, if the environment keeps them.
pub(super) type Kept<G> = Option<Box<Record<G>>>;

pub(super) struct Lane<G: Roster> {
    /// The game's number, for [`Seed::game`].
    number: u64,
    pub(super) game: G,
    pub(super) record: Kept<G>,
    /// The game before this one, as it ended.
    pub(super) last: Option<(G, Kept<G>)>,
    /// The learner's seat that is to act.
    pub(super) seat: Seat,
    /// What the coming step is to send.
    pub(super) command: G::Command,
    /// Whether the last step sent a resignation.
    pub(super) has_resigned: bool,
    chance: SeededChance,
    players: Vec<Player<G>>,
    meter: Meter,
    /// The reward for losing. It is settled at the start, since some seats get it before the end.
    loss: f32,
}

struct Player<G: Roster> {
    /// A bot with its chance, or `None` for the learner.
    bot: Option<(G::Bot, SeededChance)>,
    /// Whether the seat has had its reward for losing this game.
    has_had_loss: bool,
}

/// The learner hears no events, and is never asked here.
impl<G: Roster> Bot<G> for Player<G> {
    fn choose(&mut self, view: &G::View<'_>, _: &mut dyn crate::Chance) -> G::Command {
        let bot = self.bot.as_mut();
        bot.map_or(G::RESIGN, |(bot, chance)| bot.choose(view, chance))
    }

    #[inline]
    fn observe(&mut self, event: &G::Event) {
        if let Some((bot, _)) = &mut self.bot {
            bot.observe(event);
        }
    }
}

impl<G: Encode + Roster> Lane<G> {
    /// The lane whose first game has this number, at the learner's first move.
    pub(super) fn new(
        options: &Options<G>,
        number: u64,
        seats: usize,
    ) -> Result<Self, EnvironmentError> {
        let learner = |_| Player {
            bot: None,
            has_had_loss: false,
        };
        let mut players = Vec::from_iter((0..seats).map(learner));
        let (game, record, chance) = deal(options, number, &mut players);
        let is_rival = |&seat: &Seat| seat != Seat::FIRST && !game.are_partners(seat, Seat::FIRST);
        let mut lane = Self {
            number,
            loss: -1.0 / Seat::all(seats).filter(is_rival).count().max(1) as f32,
            meter: Meter::new(options.limits, game.turn()),
            game,
            record,
            last: None,
            seat: Seat::FIRST,
            command: G::RESIGN,
            has_resigned: false,
            chance,
            players,
        };
        if lane.let_opponents_play()? != Episode::Running {
            lane.restart(options)?;
            lane.last = None;
        }
        Ok(lane)
    }

    /// Sends the chosen command, and plays on to the learner's next move, in a new game if need be.
    #[inline]
    pub(super) fn step(
        &mut self,
        options: &Options<G>,
        rewards: &mut [f32],
    ) -> Result<Episode, EnvironmentError> {
        self.has_resigned = self.command == G::RESIGN;
        self.send(self.seat, self.command)?;
        let episode = self.let_opponents_play()?;
        self.write_rewards(rewards);
        if episode != Episode::Running {
            self.restart(options)?;
        }
        Ok(episode)
    }

    #[inline]
    fn write_rewards(&mut self, rewards: &mut [f32]) {
        let game = &self.game;
        let winner = game.status().outcome().and_then(Outcome::winner);
        let is_with = |seat, other| seat == other || game.are_partners(seat, other);
        let seats = Seat::all(rewards.len()).zip(&mut self.players);
        for ((seat, player), reward) in seats.zip(rewards) {
            *reward = if winner.is_some_and(|winner| is_with(seat, winner)) {
                1.0
            } else if !player.has_had_loss && (winner.is_some() || game.has_lost(seat)) {
                player.has_had_loss = true;
                self.loss
            } else {
                0.0
            };
        }
    }

    #[inline]
    fn has_learner_lost(&self) -> bool {
        let mut seats = Seat::all(self.players.len()).zip(&self.players);
        seats.all(|(seat, player)| player.bot.is_some() || self.game.has_lost(seat))
    }

    #[inline]
    fn send(&mut self, seat: Seat, command: G::Command) -> Result<(), DriverError<G>> {
        let mut events = Audiences::new(&mut self.players, |_: &G::Event| {});
        let applied = (self.game).apply(seat, command, &mut self.chance, &mut events);
        blame(seat, command, applied)?;
        if let Some(record) = &mut self.record {
            record.push(Move { seat, command }, &self.game);
        }
        Ok(())
    }

    #[inline]
    fn let_opponents_play(&mut self) -> Result<Episode, DriverError<G>> {
        while let Status::Turn(seat) = self.game.status() {
            // A seat that is to act has not lost.
            if self.players[seat.index()].bot.is_some() && self.has_learner_lost() {
                break;
            }
            if !self.meter.admit(self.game.turn()) {
                return Ok(Episode::Capped);
            }
            let Some((bot, chance)) = &mut self.players[seat.index()].bot else {
                self.seat = seat;
                return Ok(Episode::Running);
            };
            let command = bot.choose(&self.game.view(Viewer::Seat(seat)), chance);
            self.send(seat, command)?;
        }
        Ok(Episode::Finished)
    }

    /// Starts the lane's next game in which the learner has a move.
    fn restart(&mut self, options: &Options<G>) -> Result<(), EnvironmentError> {
        self.last = None;
        for _ in 0..PATIENCE {
            self.number = self.number.wrapping_add(options.games as u64);
            let (game, record, chance) = deal(options, self.number, &mut self.players);
            (self.meter, self.chance) = (Meter::new(options.limits, game.turn()), chance);
            let ended = mem::replace(&mut self.game, game);
            let record = mem::replace(&mut self.record, record);
            self.last.get_or_insert((ended, record));
            if self.let_opponents_play()? == Episode::Running {
                return Ok(());
            }
        }
        Err(EnvironmentError::NothingToPlay)
    }
}

/// Seats fresh bots, and starts the game of this number.
fn deal<G: Encode + Roster>(
    options: &Options<G>,
    number: u64,
    players: &mut [Player<G>],
) -> (G, Kept<G>, SeededChance) {
    let seed = options.seed.game(number);
    for (seat, bot) in &options.opponents {
        players[seat.index()].bot = Some((bot.clone(), seed.bot_chance(*seat)));
    }
    for player in &mut *players {
        player.has_had_loss = false;
    }
    let mut chance = seed.chance();
    let mut events = Audiences::new(players, |_: &<G as Game>::Event| {});
    let game = G::start(&options.config, &mut chance, &mut events);
    let start_record = || Box::new(Record::new(options.config.clone(), seed, &game));
    let record = options.recorded.then(start_record);
    (game, record, chance)
}
