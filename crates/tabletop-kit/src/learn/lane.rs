//! One place in an environment, where one game follows another.

use super::{Encode, EnvironmentBuilder, EnvironmentError, Episode};
use crate::driver::{Audiences, blame};
use crate::limits::Meter;
use crate::{Bot, DriverError, Game, Outcome, Roster, Seat, SeededChance, Status, Viewer};

/// How many games in a row may end before the learner has a move.
const PATIENCE: u32 = 1000;

pub(super) struct Lane<G: Roster> {
    /// The game's number, for [`Seed::game`](crate::Seed::game).
    pub(super) number: u64,
    pub(super) game: G,
    /// The game before this one, as it ended.
    pub(super) last: Option<G>,
    /// The learner's seat that is to act.
    pub(super) seat: Seat,
    /// What the coming step is to send.
    pub(super) command: G::Command,
    chance: SeededChance,
    players: Vec<Player<G>>,
    meter: Meter,
}

/// A bot with its chance, or `None` for the learner.
struct Player<G: Roster>(Option<(G::Bot, SeededChance)>);

/// The learner hears no events, and is never asked here.
impl<G: Roster> Bot<G> for Player<G> {
    fn choose(&mut self, view: &G::View<'_>, _: &mut dyn crate::Chance) -> G::Command {
        let bot = self.0.as_mut();
        bot.map_or(G::RESIGN, |(bot, chance)| bot.choose(view, chance))
    }

    #[inline]
    fn observe(&mut self, event: &G::Event) {
        if let Some((bot, _)) = &mut self.0 {
            bot.observe(event);
        }
    }
}

impl<G: Encode + Roster> Lane<G> {
    /// The lane whose first game has this number, at the learner's first move.
    pub(super) fn new(
        plan: &EnvironmentBuilder<G>,
        number: u64,
        seats: usize,
    ) -> Result<Self, EnvironmentError<G>> {
        let mut players = Vec::from_iter((0..seats).map(|_| Player(None)));
        let (game, chance) = deal(plan, number, &mut players);
        let mut lane = Self {
            number,
            meter: Meter::new(plan.limits, game.turn()),
            game,
            last: None,
            seat: Seat::FIRST,
            command: G::RESIGN,
            chance,
            players,
        };
        if lane.let_opponents_play()? != Episode::Running {
            lane.restart(plan)?;
            lane.last = None;
        }
        Ok(lane)
    }

    /// Sends the chosen command, and plays on to the learner's next move, in a new game if need be.
    #[inline]
    pub(super) fn step(
        &mut self,
        plan: &EnvironmentBuilder<G>,
        rewards: &mut [f32],
    ) -> Result<Episode, EnvironmentError<G>> {
        self.send(self.seat, self.command)?;
        let episode = self.let_opponents_play()?;
        match self.game.status() {
            Status::Over(Outcome::Win(winner)) => {
                rewards.fill(-1.0 / (rewards.len() - 1).max(1) as f32);
                rewards[winner.index()] = 1.0;
            }
            _ => rewards.fill(0.0),
        }
        if episode != Episode::Running {
            self.restart(plan)?;
        }
        Ok(episode)
    }

    #[inline]
    fn send(&mut self, seat: Seat, command: G::Command) -> Result<(), DriverError<G>> {
        let mut events = Audiences::new(&mut self.players, |_: &G::Event| {});
        let applied = (self.game).apply(seat, command, &mut self.chance, &mut events);
        blame(seat, command, applied)
    }

    #[inline]
    fn let_opponents_play(&mut self) -> Result<Episode, DriverError<G>> {
        while let Status::Turn(seat) = self.game.status() {
            if !self.meter.admit(self.game.turn()) {
                return Ok(Episode::Capped);
            }
            let Player(Some((bot, chance))) = &mut self.players[seat.index()] else {
                self.seat = seat;
                return Ok(Episode::Running);
            };
            let command = bot.choose(&self.game.view(Viewer::Seat(seat)), chance);
            self.send(seat, command)?;
        }
        Ok(Episode::Finished)
    }

    /// Starts the lane's next game in which the learner has a move.
    fn restart(&mut self, plan: &EnvironmentBuilder<G>) -> Result<(), EnvironmentError<G>> {
        self.last = None;
        for _ in 0..PATIENCE {
            self.number = self.number.wrapping_add(plan.games as u64);
            let (game, chance) = deal(plan, self.number, &mut self.players);
            (self.meter, self.chance) = (Meter::new(plan.limits, game.turn()), chance);
            let ended = std::mem::replace(&mut self.game, game);
            self.last.get_or_insert(ended);
            if self.let_opponents_play()? == Episode::Running {
                return Ok(());
            }
        }
        Err(EnvironmentError::NothingToPlay)
    }
}

/// Seats fresh bots, and starts the game of this number.
fn deal<G: Encode + Roster>(
    plan: &EnvironmentBuilder<G>,
    number: u64,
    players: &mut [Player<G>],
) -> (G, SeededChance) {
    let seed = plan.seed.game(number);
    for (seat, bot) in &plan.opponents {
        players[seat.index()] = Player(Some((bot.clone(), seed.bot_chance(*seat))));
    }
    let mut chance = seed.chance();
    let mut events = Audiences::new(players, |_: &<G as Game>::Event| {});
    (G::start(&plan.config, &mut chance, &mut events), chance)
}
