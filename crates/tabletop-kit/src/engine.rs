use std::fmt;

use crate::driver::{blame, drive};
use crate::{
    Bot, DriverError, Game, Limits, Move, Notation, ParseError, Played, Record, Seat, Seed,
    SeededChance, ShortList, Show, Status, Viewer,
};

/// Room for the events and moves of a short game, which saves growing the lists step by step.
const ROOM: usize = 256;

/// A game with its seed, its events and its record: what most programs use.
///
/// The same config, seed and commands always give the same game, whether bots or people send them.
/// An engine is the referee and knows every secret. Give players only their own
/// [`view`](Self::view) and [`events_for`](Self::events_for).
///
/// ```
/// use battleship_core::classic::{Classic, Command, Config, bots};
/// use battleship_core::{Engine, Limits, Seat};
///
/// let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// engine.apply(Seat::FIRST, Command::PlaceRest)?;
/// engine.play(&mut [bots::hunt(), bots::density()], Limits::default())?;
/// assert!(engine.status().is_over());
/// println!("{}", engine.record());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Engine<G: Game> {
    game: G,
    chance: SeededChance,
    events: Vec<G::Event>,
    record: Record<G>,
    bots: Vec<BotSeat>,
}

/// What the engine keeps for whichever bot is asked to play a seat.
#[derive(Clone, Debug)]
struct BotSeat {
    chance: SeededChance,
    events_passed: usize,
}

impl<G: Game> Engine<G> {
    /// Starts a game. Its opening events are in [`events`](Self::events).
    pub fn new(config: G::Config, seed: impl Into<Seed>) -> Self {
        let seed = seed.into();
        let (mut chance, mut events) = (seed.chance(), Vec::with_capacity(ROOM));
        let game = G::start(&config, &mut chance, &mut events);
        let bots = Seat::all(game.seat_count())
            .map(|seat| BotSeat {
                chance: seed.bot_chance(seat),
                events_passed: 0,
            })
            .collect();
        let mut record = Record::new(config, seed, &game);
        record.moves.reserve(ROOM);
        Self {
            game,
            chance,
            events,
            record,
            bots,
        }
    }

    /// Plays a record again. The game can then go on, with the dice that it would have had.
    ///
    /// Bots go on with luck that depends on the number of moves, so a server may load the game for
    /// every request. To have them make the very moves of an unbroken game, use
    /// [`resume`](Self::resume).
    ///
    /// ```
    /// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
    /// # use battleship_core::*;
    /// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
    /// # engine.play(&mut [bots::hunt(), bots::hunt()], Limits::default())?;
    /// let saved = engine.record().to_string();
    /// let loaded = Engine::<Classic>::replay(&saved.parse()?);
    /// assert_eq!(loaded.game(), engine.game());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(record: &Record<G>) -> Self {
        Self::from_record(record.clone())
    }

    /// As [`replay`](Self::replay), without a second copy of the moves.
    pub(crate) fn from_record(record: Record<G>) -> Self {
        let mut engine = Self::before_moves_of(record);
        engine.play_record(|_, _| {});
        engine.renew_luck(|_| true);
        engine
    }

    /// As [`replay`](Self::replay), but also brings fresh `bots` to where they were: each is asked
    /// again at its turns, and the recorded command is kept whatever it answers. So the game goes
    /// on just as it would have. `bots` is in seat order, with `None` for a person.
    ///
    /// ```
    /// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
    /// # use battleship_core::*;
    /// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
    /// # engine.play(&mut [bots::hunt(), bots::hunt()], Limits::default())?;
    /// let mut bots = [Some(bots::hunt()), Some(bots::hunt())];
    /// let mut resumed = Engine::resume(&engine.record().prefix(20), &mut bots);
    /// resumed.play(&mut bots.map(Option::unwrap), Limits::default())?;
    /// assert_eq!(resumed.record(), engine.record());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resume<B: Bot<G>>(record: &Record<G>, bots: &mut [Option<B>]) -> Self {
        let mut engine = Self::before_moves_of(record.clone());
        engine.play_record_with(bots);
        engine
    }

    /// As [`resume`](Self::resume) of its own record, in the memory that it has already.
    #[cfg(feature = "json")]
    pub(crate) fn resume_bots<B: Bot<G>>(&mut self, bots: &mut [Option<B>]) {
        let start = Self::new(self.record.config.clone(), self.record.seed);
        self.events.truncate(start.events.len());
        (self.game, self.chance, self.bots) = (start.game, start.chance, start.bots);
        self.play_record_with(bots);
    }

    /// The start of a record's game, with moves in its record that are still to be played.
    fn before_moves_of(record: Record<G>) -> Self {
        let start = Self::new(record.config.clone(), record.seed);
        Self { record, ..start }
    }

    fn play_record(&mut self, mut before_move: impl FnMut(&mut Self, Seat)) {
        for played in 0..self.record.moves.len() {
            let Move { seat, command } = self.record.moves[played];
            before_move(self, seat);
            let applied = (self.game).apply(seat, command, &mut self.chance, &mut self.events);
            // Every record is valid, so only a game that is not deterministic can refuse.
            if applied.is_err() {
                self.record = self.record.prefix(played);
                break;
            }
        }
    }

    fn play_record_with<B: Bot<G>>(&mut self, bots: &mut [Option<B>]) {
        self.play_record(|engine, seat| {
            if engine.status() == Status::Turn(seat)
                && let Some(Some(bot)) = bots.get_mut(seat.index())
            {
                engine.ask_seat(seat, bot);
            }
        });
        self.renew_luck(|seat| !matches!(bots.get(seat.index()), Some(Some(_))));
    }

    /// Gives these seats the luck of bots that take over now.
    fn renew_luck(&mut self, is_new: impl Fn(Seat) -> bool) {
        let (seed, moves) = (self.record.seed, self.record.moves.len());
        for seat in Seat::all(self.bots.len()).filter(|&seat| is_new(seat)) {
            self.bots[seat.index()].chance = seed.bot_chance_after(seat, moves);
        }
    }

    /// Readies a seat for a fresh bot. Its luck must not depend on the number of moves, since a hint
    /// would then give away how many hidden ones another seat has made.
    #[cfg(feature = "json")]
    pub(crate) fn renew_seat(&mut self, seat: Seat) {
        let seen = self.events_for(seat).count();
        self.bots[seat.index()] = BotSeat {
            chance: self.record.seed.bot_chance_after(seat, seen),
            events_passed: 0,
        };
    }

    /// Carries out a seat's command, records it, and gives its events, secret ones too. Before
    /// passing one on, ask [`Game::audience`].
    ///
    /// ```
    /// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
    /// # use battleship_core::*;
    /// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
    /// # engine.apply(Seat::FIRST, Command::PlaceRest)?;
    /// # engine.apply(Seat::SECOND, Command::PlaceRest)?;
    /// let shot = Command::Fire { cell: "B7".parse()? };
    /// assert!(engine.apply(Seat::SECOND, shot).is_err());
    /// let events = engine.apply(Seat::FIRST, shot)?;
    /// assert!(matches!(events[0], Event::ShotFired { .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rules do not allow the command. Nothing has then changed, not even the dice to come.
    #[inline]
    pub fn apply(
        &mut self,
        seat: Seat,
        command: G::Command,
    ) -> Result<ShortList<G::Event>, G::Error> {
        let earlier = self.events.len();
        self.carry_out(seat, command)?;
        Ok(self.events[earlier..].iter().copied().collect())
    }

    #[inline(always)]
    fn carry_out(&mut self, seat: Seat, command: G::Command) -> Result<(), G::Error> {
        self.game
            .apply(seat, command, &mut self.chance, &mut self.events)?;
        self.record.push(Move { seat, command }, &self.game);
        Ok(())
    }

    /// Asks `bot` what the seat whose turn it is should do, and applies nothing. Gives that seat
    /// and the command, or `None` if the game is over.
    ///
    /// The bot is first shown the seat's events since the seat was last asked, and it draws from
    /// the seat's own stream, never from the game's dice. For a hint that leaves that stream alone,
    /// call [`Bot::choose`] yourself.
    ///
    /// ```
    /// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
    /// # use battleship_core::*;
    /// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
    /// let mut bots = [bots::hunt(), bots::density()];
    /// while let Some(seat) = engine.status().seat()
    ///     && let Some((_, command)) = engine.ask(&mut bots[seat.index()])
    /// {
    ///     engine.apply(seat, command)?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn ask<B: Bot<G> + ?Sized>(&mut self, bot: &mut B) -> Option<(Seat, G::Command)> {
        let seat = self.status().seat()?;
        Some((seat, self.ask_seat(seat, bot)))
    }

    #[inline(always)]
    pub(crate) fn ask_seat<B: Bot<G> + ?Sized>(&mut self, seat: Seat, bot: &mut B) -> G::Command {
        self.tell(seat, bot);
        let chance = &mut self.bots[seat.index()].chance;
        bot.choose(&self.game.view(Viewer::Seat(seat)), chance)
    }

    /// Shows `bot` the events that `seat` may see and has not yet been shown.
    ///
    /// [`ask`](Self::ask) and [`play`](Self::play) do this themselves. In a loop of your own, call
    /// it at the end for a bot that wants to see how the game closed.
    #[inline]
    pub fn tell<B: Bot<G> + ?Sized>(&mut self, seat: Seat, bot: &mut B) {
        let Some(place) = self.bots.get_mut(seat.index()) else {
            return;
        };
        for event in self.events.get(place.events_passed..).unwrap_or_default() {
            if let Some(event) = G::as_seen_by(event, seat.into()) {
                bot.observe(&event);
            }
        }
        place.events_passed = self.events.len();
    }

    /// Has `bots`, one for each seat, play on to the end or to `limits`.
    ///
    /// ```
    /// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
    /// # use battleship_core::*;
    /// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
    /// let limits = Limits::default().with_turns(10);
    /// let played = engine.play(&mut [bots::hunt(), bots::hunt()], limits)?;
    /// assert_eq!((played.turns(), played.outcome()), (10, None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is not one bot for each seat, or a bot sends an illegal command. The commands
    /// before that one stand.
    pub fn play<B: Bot<G>>(
        &mut self,
        bots: &mut [B],
        limits: Limits,
    ) -> Result<Played, DriverError<G>> {
        let played = drive(
            self,
            Self::game,
            bots.len(),
            limits,
            #[inline(always)]
            |engine, seat| {
                let command = engine.ask_seat(seat, &mut bots[seat.index()]);
                blame(seat, command, engine.carry_out(seat, command))
            },
        )?;
        for (seat, bot) in Seat::all(bots.len()).zip(bots) {
            self.tell(seat, bot);
        }
        Ok(played)
    }

    /// Whose turn it is, or the outcome.
    #[inline]
    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// What a seat or a spectator may know.
    ///
    /// ```
    /// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
    /// # use battleship_core::*;
    /// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
    /// # engine.apply(Seat::FIRST, Command::PlaceRest)?;
    /// # engine.apply(Seat::SECOND, Command::PlaceRest)?;
    /// let view = engine.view(Seat::FIRST);
    /// assert!(view.fleet(Seat::FIRST).is_some());
    /// assert!(view.fleet(Seat::SECOND).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn view(&self, viewer: impl Into<Viewer>) -> G::View<'_> {
        self.game.view(viewer.into())
    }

    /// The commands that `seat` may send now, bulk forms and resigning apart.
    ///
    /// ```
    /// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
    /// # use battleship_core::*;
    /// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
    /// # engine.apply(Seat::FIRST, Command::PlaceRest)?;
    /// # engine.apply(Seat::SECOND, Command::PlaceRest)?;
    /// assert_eq!(engine.legal_commands(Seat::FIRST).len(), 100);
    /// assert!(engine.legal_commands(Seat::SECOND).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_commands(&self, seat: Seat) -> Vec<G::Command> {
        let mut commands = Vec::new();
        G::legal_commands(&self.view(seat), &mut commands);
        commands
    }

    /// Every event so far, each seat's secret ones too.
    #[inline]
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    /// Every event so far that `viewer` may see. For a client that already has `n`, `skip(n)`.
    ///
    /// ```
    /// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
    /// # use battleship_core::*;
    /// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
    /// # engine.apply(Seat::FIRST, Command::PlaceRest)?;
    /// # engine.apply(Seat::SECOND, Command::PlaceRest)?;
    /// let is_a_berth = |event| matches!(event, Event::ShipPlaced { .. });
    /// assert!(engine.events_for(Seat::FIRST).any(is_a_berth));
    /// assert!(!engine.events_for(Viewer::Spectator).any(is_a_berth));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn events_for<V: Into<Viewer>>(&self, viewer: V) -> impl Iterator<Item = G::Event> {
        let viewer = viewer.into();
        (self.events.iter()).filter_map(move |event| G::as_seen_by(event, viewer))
    }

    /// The whole state, secrets included.
    #[inline]
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The record so far. It holds the seed, so it is secret until the game ends.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Sets a tag of the record, as [`Record::set_tag`] does.
    pub fn set_tag(&mut self, key: &str, value: impl Into<String>) {
        self.record.set_tag(key, value);
    }

    #[cfg(feature = "json")]
    pub(crate) fn remove_tag(&mut self, key: &str) {
        self.record.tags.remove(key);
    }
}

impl<G: Notation> Engine<G> {
    /// The public rules.
    pub fn rules(&self) -> &G::Rules {
        G::rules_of(&self.record.config)
    }

    /// An event or an error as a sentence, or a command in its notation.
    pub fn show<'a>(&'a self, item: &'a impl Show<G::Rules>) -> impl fmt::Display + 'a {
        item.show(self.rules())
    }

    /// Reads a command in the game's notation.
    ///
    /// ```
    /// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
    /// # use battleship_core::*;
    /// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
    /// # engine.apply(Seat::FIRST, Command::PlaceRest)?;
    /// # engine.apply(Seat::SECOND, Command::PlaceRest)?;
    /// let shot = engine.parse("fire B7")?;
    /// assert_eq!(shot, Command::Fire { cell: Cell::new(1, 6) });
    /// assert_eq!(engine.show(&shot).to_string(), "fire B7");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not one command. Whether it is legal is not asked.
    pub fn parse(&self, text: &str) -> Result<G::Command, ParseError> {
        G::parse_command(self.rules(), text)
    }
}
