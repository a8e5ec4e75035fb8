//! One bot against a fleet that does not fire back.

use tabletop_kit::{Bot, Game, Seat, Seed, Viewer};
use thiserror::Error;

use crate::classic::{Classic, Command, Error, Event, Rules};
use crate::progress::Progress;

/// Has a bot sink a uniformly drawn fleet, and returns the number of shots that it needed.
///
/// The bot has the first seat of a game in which chance has placed both fleets, and it is always
/// its first turn. The fleet depends on the seed alone, so bots can be compared on the same
/// fleets. Every shot of the last volley counts. For a batch, give [`Seed::game`] and a fresh bot for each fleet.
///
/// ```
/// use battleship_core::classic::{Rules, bots};
///
/// let shots = bots::solo(&Rules::default(), &mut bots::density(), 42)?;
/// assert!((17..=100).contains(&shots));
/// # Ok::<(), bots::SoloError>(())
/// ```
///
/// # Errors
///
/// A [`SoloError`] if the bot resigns or sends a command that the game refuses. No built-in bot does.
pub fn solo<B: Bot<Classic> + ?Sized>(
    rules: &Rules,
    bot: &mut B,
    seed: impl Into<Seed>,
) -> Result<u32, SoloError> {
    let seed = seed.into();
    let (mut chance, mut bot_chance) = (seed.chance(), seed.bot_chance(Seat::FIRST));
    let mut game = Classic::new(rules.clone());
    let mut send = |game: &mut Classic, bot: &mut B, seat, command| {
        let sent = game.apply(seat, command, &mut chance, &mut Watcher(bot));
        sent.map_err(|reason| SoloError::IllegalCommand { command, reason })
    };
    send(&mut game, bot, Seat::FIRST, Command::PlaceRest)?;
    send(&mut game, bot, Seat::SECOND, Command::PlaceRest)?;
    let mut shots = 0;
    while game.public.afloat(Seat::SECOND) > 0 {
        game.public.progress = Progress::FIRST_SHOT;
        game.public.shots_left = game.public.allowance(Seat::FIRST);
        match bot.choose(&game.view(Viewer::Seat(Seat::FIRST)), &mut bot_chance) {
            Command::Resign => return Err(SoloError::Resigned),
            command => send(&mut game, bot, Seat::FIRST, command)?,
        }
        shots += 1;
    }
    Ok(shots)
}

/// Shows a bot the events that the first seat may see.
struct Watcher<'a, B: ?Sized>(&'a mut B);

impl<B: Bot<Classic> + ?Sized> Extend<Event> for Watcher<'_, B> {
    fn extend<I: IntoIterator<Item = Event>>(&mut self, events: I) {
        let seen = events
            .into_iter()
            .filter(|event| Classic::audience(event).includes(Seat::FIRST));
        seen.for_each(|event| self.0.observe(&event));
    }
}

/// Why a bot did not sink the fleet in [`solo`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum SoloError {
    /// The bot sent a command that the game refused.
    #[error("the bot sent {command:?}, which was refused: {reason}")]
    IllegalCommand {
        /// What it sent.
        command: Command,
        /// Why that was refused.
        reason: Error,
    },
    /// The bot gave up.
    #[error("the bot resigned before it had sunk the fleet")]
    Resigned,
}
