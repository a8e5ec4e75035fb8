//! What happens in a game.

use tabletop_kit::{Outcome, Seat};

use super::Mission;
use crate::{Army, Round, Territory};

/// Something that happened. All are public but [`MissionDealt`](Self::MissionDealt).
///
/// ```
/// # use risk_core::missions::*;
/// # use risk_core::{Army, Engine, Limits, Seat};
/// let mut engine = Engine::<Missions>::new(Config::builder().seats(2).build()?, 42);
/// engine.play(&mut [bots::rush(), bots::rush()], Limits::default())?;
/// for event in engine.events_for(Seat::FIRST) {
///     if let Event::Captured { seat, territory, .. } = event {
///         println!("{seat} took {}", engine.rules().map().name(territory));
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub enum Event {
    /// A seat was dealt a territory, with one soldier on it.
    TerritoryDealt {
        /// Who got it.
        seat: Seat,
        /// What it was dealt.
        territory: Territory,
    },
    /// A seat was dealt its mission. Only that seat sees this.
    MissionDealt {
        /// Who got it.
        seat: Seat,
        /// What it must do to win.
        mission: Mission,
    },
    /// A seat got the starting soldiers that it has to place.
    Supplied {
        /// Who got them.
        seat: Seat,
        /// How many.
        reserve: u32,
    },
    /// A turn began, and the seat's units have all their movement points.
    TurnStarted {
        /// Whose turn it is.
        seat: Seat,
        /// Its number, from 1.
        turn: u32,
    },
    /// A seat received its reinforcements.
    Reinforced {
        /// Who received them.
        seat: Seat,
        /// What its territories brought.
        for_territories: u32,
        /// What its whole regions brought.
        for_regions: u32,
        /// What the captures of its previous turn brought.
        for_captures: u32,
        /// What it has to spend: the sum, but at least 2, and no more than fits under the cap.
        reserve: u32,
    },
    /// A seat placed units.
    Placed {
        /// Who placed them.
        seat: Seat,
        /// Where.
        territory: Territory,
        /// How many of each kind.
        units: Army,
    },
    /// Units crossed a border, by a move or into a captured territory, and each spent a point.
    Moved {
        /// Whose units.
        seat: Seat,
        /// Where they left.
        from: Territory,
        /// Where they went.
        to: Territory,
        /// How many of each kind.
        units: Army,
    },
    /// A round of dice was fought, and its losses were taken off the board.
    Fought {
        /// The attacker.
        seat: Seat,
        /// The seat attacked.
        defender: Seat,
        /// Where the attackers stood.
        from: Territory,
        /// What was attacked.
        to: Territory,
        /// The rolls and the losses.
        round: Round,
    },
    /// A territory changed hands. The [`Moved`](Self::Moved) that occupies it follows.
    Captured {
        /// Its new owner.
        seat: Seat,
        /// What was captured.
        territory: Territory,
        /// Its old owner, unless it was empty.
        loser: Option<Seat>,
    },
    /// A seat lost its last territory.
    Eliminated {
        /// The seat that is out.
        seat: Seat,
        /// The seat that took the territory.
        by: Seat,
    },
    /// A seat ended its turn.
    TurnEnded {
        /// Whose turn it was.
        seat: Seat,
    },
    /// A seat resigned.
    Resigned {
        /// The seat that is out.
        seat: Seat,
    },
    /// A mission became public, as all do when the game ends.
    MissionRevealed {
        /// Whose it was.
        seat: Seat,
        /// What the seat had to do to win.
        mission: Mission,
    },
    /// The game ended. This is its last event.
    GameOver {
        /// Who won, if anybody.
        outcome: Outcome,
    },
    /// The last round ended, and so does the game.
    LastRoundEnded {
        /// Its number, counted from 1.
        round: u32,
    },
    /// Chance picked the seat that sets up and plays first.
    FirstChosen {
        /// The seat that starts.
        seat: Seat,
    },
}
