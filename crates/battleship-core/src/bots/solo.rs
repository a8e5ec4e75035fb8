//! One bot against a fleet that does not fire back, and what many such runs come to.

use std::collections::BTreeMap;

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
        game.public.shots_left = game.public.shots_allowed(Seat::FIRST);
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
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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

/// How many shots a bot took for each of many fleets. Collect it from the results of
/// [`solo`].
///
/// Its JSON has `games`, `mean_shots`, `standard_error` and the total of `shots`.
///
/// ```
/// use battleship_core::classic::bots::Shots;
///
/// let shots: Shots = [40, 44].into_iter().collect();
/// assert_eq!((shots.fleets(), shots.mean(), shots.standard_error()), (2, 42.0, 2.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shots(BTreeMap<u32, u64>);

impl FromIterator<u32> for Shots {
    fn from_iter<I: IntoIterator<Item = u32>>(results: I) -> Self {
        let mut fleets = BTreeMap::new();
        for shots in results {
            *fleets.entry(shots).or_default() += 1;
        }
        Self(fleets)
    }
}

impl Shots {
    /// Adds what another thread counted.
    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        for (shots, fleets) in other.0 {
            *self.0.entry(shots).or_default() += fleets;
        }
        self
    }

    /// How many fleets were sunk.
    pub fn fleets(&self) -> u64 {
        self.0.values().sum()
    }

    /// The mean number of shots for a fleet, or 0 if there are none.
    pub fn mean(&self) -> f64 {
        self.total() as f64 / self.fleets().max(1) as f64
    }

    /// The standard error of that mean.
    pub fn standard_error(&self) -> f64 {
        let (mean, fleets) = (self.mean(), self.fleets().max(2) as f64);
        let spread = |(&shots, &count)| (f64::from(shots) - mean).powi(2) * count as f64;
        (self.0.iter().map(spread).sum::<f64>() / (fleets - 1.0) / fleets).sqrt()
    }

    fn total(&self) -> u64 {
        self.0
            .iter()
            .map(|(&shots, count)| u64::from(shots) * count)
            .sum()
    }

    /// The mean of the `bot` so called, with its 95% confidence interval and a histogram.
    #[cfg(feature = "talk")]
    pub fn to_page(&self, wording: &tabletop_kit::Wording, bot: &str) -> crate::talk::Page {
        use tabletop_kit::msg;

        const Z_95: f64 = 1.96;
        let (mean, error) = (self.mean(), self.standard_error());
        let mut page = crate::talk::Page::new(wording);
        page.say(msg!(
            "On average {bot} sinks a fleet in {shots} shots.",
            bot,
            shots = format!("{mean:.3}")
        ));
        if self.fleets() > 1 {
            let [low, high] = [-Z_95, Z_95].map(|z| format!("{:.2}", mean + z * error));
            page.say(msg!(
                "The standard error is {error}; with 95% confidence, {low} to {high}.",
                error = format!("{error:.3}"),
                low,
                high
            ));
        }
        page.gap();
        page.say(crate::talk::Tone::Strong.of(msg!("Shots for a fleet")));
        page.histogram(self.0.iter().map(|(&shots, &count)| (shots, count as f64)));
        page
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Shots {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut json = serializer.serialize_struct("Shots", 4)?;
        json.serialize_field("games", &self.fleets())?;
        json.serialize_field("mean_shots", &self.mean())?;
        json.serialize_field("standard_error", &self.standard_error())?;
        json.serialize_field("shots", &self.total())?;
        json.end()
    }
}
