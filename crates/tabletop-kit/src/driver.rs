use std::marker::PhantomData;

use crate::limits::Meter;
use crate::{Bot, Chance, Game, Limits, Played, Seat, Status, Viewer};

/// Has `bots`, one for each seat, play `game` on to its end, with no record: a search's playout.
///
/// The rules and the bots all draw from `chance`. For a game that can be replayed, use
/// [`Engine::play`](crate::Engine::play).
///
/// ```
/// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
/// # use battleship_core::*;
/// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// # engine.apply(Seat::FIRST, Command::PlaceRest)?;
/// # engine.apply(Seat::SECOND, Command::PlaceRest)?;
/// let (mut game, mut chance) = (engine.game().clone(), Seed::from(7).chance());
/// let mut bots = [bots::random(), bots::random()];
/// let played = play_out(&mut game, &mut bots, &mut chance, Limits::default())?;
/// assert_eq!(played.outcome(), game.status().outcome());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If there is not one bot for each seat, or a bot sends an illegal command. The game is left as it
/// was before that command.
#[inline]
pub fn play_out<G: Game, B: Bot<G>, C: Chance + ?Sized>(
    game: &mut G,
    bots: &mut [B],
    chance: &mut C,
    limits: Limits,
) -> Result<Played, DriverError<G>> {
    play_unrecorded(
        game,
        &mut Audiences::new(bots, |_: &G::Event| {}),
        &mut Shared(chance),
        limits,
    )
}

/// Plays a game of [`play_out`] or of a batch.
#[inline]
pub(crate) fn play_unrecorded<G: Game, B: Bot<G>>(
    game: &mut G,
    table: &mut Audiences<'_, G, B, impl FnMut(&G::Event)>,
    luck: &mut impl Luck,
    limits: Limits,
) -> Result<Played, DriverError<G>> {
    drive(
        game,
        |game| game,
        table.bots.len(),
        limits,
        #[inline(always)]
        |game, seat| {
            let bot = &mut table.bots[seat.index()];
            let command = bot.choose(&game.view(Viewer::Seat(seat)), luck.of_bot(seat));
            let applied = game.apply(seat, command, luck.of_rules(), table);
            blame(seat, command, applied)
        },
    )
}

/// The loop of every game among bots. `act` sends one command for a seat to the game in `holder`.
#[inline]
pub(crate) fn drive<G: Game, T>(
    holder: &mut T,
    game: impl Fn(&T) -> &G,
    bots: usize,
    limits: Limits,
    mut act: impl FnMut(&mut T, Seat) -> Result<(), DriverError<G>>,
) -> Result<Played, DriverError<G>> {
    let seats = game(holder).seat_count();
    if bots != seats {
        return Err(DriverError::WrongBotCount { seats, bots });
    }
    // Asking at the foot of the loop lets the compiler keep what `apply` just wrote in registers.
    let (mut status, mut turn) = (game(holder).status(), game(holder).turn());
    let mut meter = Meter::new(limits, turn);
    while let Status::Turn(seat) = status
        && meter.admit(turn)
    {
        // In a game of two, each seat gets a copy of `act` in which it is a constant. Looking things
        // up by seat then costs nothing, and does not have to wait for the command before.
        match seat {
            Seat::FIRST if G::ALWAYS_TWO_SEATS => act(holder, Seat::FIRST),
            _ if G::ALWAYS_TWO_SEATS => act(holder, Seat::SECOND),
            _ => act(holder, seat),
        }?;
        (status, turn) = (game(holder).status(), game(holder).turn());
    }
    Ok(meter.finish(turn, status.outcome()))
}

/// Puts a refusal down to the bot that sent the command.
#[inline]
pub(crate) fn blame<G: Game>(
    seat: Seat,
    command: G::Command,
    result: Result<(), G::Error>,
) -> Result<(), DriverError<G>> {
    result.map_err(|reason| DriverError::IllegalCommand {
        seat,
        command,
        reason,
    })
}

/// Which chance the rules draw from, and which each bot.
pub(crate) trait Luck {
    fn of_rules(&mut self) -> &mut impl Chance;
    fn of_bot(&mut self, seat: Seat) -> &mut impl Chance;
}

struct Shared<C>(C);

impl<C: Chance> Luck for Shared<C> {
    #[inline]
    fn of_rules(&mut self) -> &mut impl Chance {
        &mut self.0
    }

    #[inline]
    fn of_bot(&mut self, _: Seat) -> &mut impl Chance {
        &mut self.0
    }
}

/// A sink that shows each event to the bots that may see it, and every event to a referee.
/// When none of them looks, it compiles to nothing.
pub(crate) struct Audiences<'a, G, B, R> {
    bots: &'a mut [B],
    referee: R,
    game: PhantomData<G>,
}

impl<'a, G, B, R> Audiences<'a, G, B, R> {
    #[inline]
    pub(crate) fn new(bots: &'a mut [B], referee: R) -> Self {
        Self {
            bots,
            referee,
            game: PhantomData,
        }
    }
}

impl<G: Game, B: Bot<G>, R: FnMut(&G::Event)> Extend<G::Event> for Audiences<'_, G, B, R> {
    #[inline]
    fn extend<I: IntoIterator<Item = G::Event>>(&mut self, events: I) {
        // Unlike a `for` over a filter, this is one loop, which vanishes if nobody listens.
        events.into_iter().for_each(|event| {
            if let Some(event) = G::as_it_happened(&event) {
                (self.referee)(&event);
            }
            for (seat, bot) in Seat::all(self.bots.len()).zip(&mut *self.bots) {
                if let Some(event) = G::as_seen_by(&event, seat.into()) {
                    bot.observe(&event);
                }
            }
        });
    }
}

/// Why bots could not play a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(
    feature = "serde",
    serde(bound = "G::Command: serde::Serialize, G::Error: serde::Serialize")
)]
#[non_exhaustive]
pub enum DriverError<G: Game> {
    /// There is not one bot for each seat.
    #[error("the game has {seats} seats, so it needs {seats} bots and not {bots}")]
    WrongBotCount {
        /// How many seats the game has.
        seats: usize,
        /// How many bots were given.
        bots: usize,
    },
    /// A bot sent a command that the game refused.
    #[error("the bot in seat {seat} sent {command:?}, which was refused: {reason}")]
    IllegalCommand {
        /// The bot's seat.
        seat: Seat,
        /// What it sent.
        command: G::Command,
        /// Why that was refused.
        reason: G::Error,
    },
}
