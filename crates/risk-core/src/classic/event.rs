//! What happens in a game.

use tabletop_kit::{Outcome, Seat};

use super::{Card, Mission};
use crate::{Round, Territory};

/// Something that happened. All are public but [`CardReceived`](Self::CardReceived),
/// [`MissionDealt`](Self::MissionDealt) and [`CapitalHidden`](Self::CapitalHidden), and those that
/// name a `viewer`. A neutral army is seat 3.
///
/// Under fog, an event about the board is reported only as [`Seen`](Self::Seen), once for each seat
/// that saw it. [`events_for`](crate::Engine::events_for) gives it to such a seat in its plain form.
///
/// ```
/// # use risk_core::classic::*;
/// # use risk_core::{Army, Engine, Limits, Seat};
/// let mut engine = Engine::<Classic>::new(Config::builder().seats(2).build()?, 42);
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
    /// A seat was dealt a territory, with one army on it.
    TerritoryDealt {
        /// Its owner.
        seat: Seat,
        /// What was dealt.
        territory: Territory,
    },
    /// A seat got the starting armies that it has to place, by claims or otherwise.
    Supplied {
        /// Whose they are.
        seat: Seat,
        /// Their number.
        reserve: u32,
    },
    /// A seat claimed a territory in the draft, and put one army on it.
    Claimed {
        /// Its owner.
        seat: Seat,
        /// What was claimed.
        territory: Territory,
    },
    /// A turn began.
    TurnStarted {
        /// The seat that plays it.
        seat: Seat,
        /// Its number, counted from 1.
        turn: u32,
    },
    /// A seat received the armies for what it holds.
    Reinforced {
        /// Who received them.
        seat: Seat,
        /// What its territories brought: at least 3.
        for_territories: u32,
        /// What its whole regions brought, which is negative if they took armies away.
        for_regions: i32,
        /// What it has to place: the sum, but at least 3, and no more than fits under the cap.
        reserve: u32,
    },
    /// A seat traded a set of cards.
    Traded {
        /// Who traded.
        seat: Seat,
        /// The set, sorted.
        cards: [Card; 3],
        /// The armies that this added to its reserve.
        armies: u32,
    },
    /// A traded card showed one of the seat's territories, which got armies of its own.
    CardBonusPlaced {
        /// Who traded.
        seat: Seat,
        /// The territory on the card.
        territory: Territory,
        /// Two, unless the cap was in the way.
        armies: u32,
    },
    /// A seat placed armies from its reserve. On a partner's territory they became the partner's.
    Placed {
        /// Whose armies they were.
        seat: Seat,
        /// Where they went.
        territory: Territory,
        /// How many.
        armies: u32,
    },
    /// Dice were rolled, and the armies that lost were taken off the board.
    Fought {
        /// The seat that attacked.
        seat: Seat,
        /// The seat that defended.
        defender: Seat,
        /// Where the attack came from.
        from: Territory,
        /// Where it went.
        to: Territory,
        /// The dice and the losses, with every army as a soldier.
        round: Round,
    },
    /// A territory changed hands. It has no army until its new owner moves in.
    Captured {
        /// Who took it.
        seat: Seat,
        /// What was taken.
        territory: Territory,
        /// Who lost it.
        loser: Seat,
    },
    /// A seat's last territory was taken.
    Eliminated {
        /// Who is out.
        seat: Seat,
        /// Who took it.
        by: Seat,
    },
    /// A seat took the cards of the seat that it eliminated.
    CardsTaken {
        /// Who took them.
        seat: Seat,
        /// Who had them.
        loser: Seat,
        /// How many: at least one.
        count: u32,
    },
    /// Armies occupied a captured territory.
    MovedIn {
        /// Whose armies.
        seat: Seat,
        /// Where they attacked from.
        from: Territory,
        /// The captured territory.
        to: Territory,
        /// How many.
        armies: u32,
    },
    /// A seat fortified. In a partner's territory the armies became the partner's.
    Fortified {
        /// Whose armies they were.
        seat: Seat,
        /// Where they left.
        from: Territory,
        /// Where they went.
        to: Territory,
        /// How many.
        armies: u32,
    },
    /// The deck was empty, so the traded cards came back into it.
    DeckRefilled {
        /// How many.
        count: u32,
    },
    /// A seat drew a card.
    CardDrawn {
        /// Who drew.
        seat: Seat,
    },
    /// Which card a seat drew, or one of those that it took. Only that seat sees this.
    CardReceived {
        /// Who has it now.
        seat: Seat,
        /// What was added to its hand.
        card: Card,
    },
    /// A seat ended its turn, by fortifying or without.
    TurnEnded {
        /// The seat that played it.
        seat: Seat,
    },
    /// A seat gave up.
    Resigned {
        /// Who is out.
        seat: Seat,
    },
    /// The game ended, and nothing follows.
    GameOver {
        /// Who won, if anybody.
        outcome: Outcome,
    },
    /// A seat named its dice, and the game waits for the defender to choose its own.
    AttackDeclared {
        /// The seat that attacks.
        seat: Seat,
        /// The seat that has to answer.
        defender: Seat,
        /// Where the attack comes from.
        from: Territory,
        /// Where it goes.
        to: Territory,
        /// How many dice the attacker rolls.
        armies: u32,
    },
    /// A seat was dealt its mission. Only that seat sees this.
    MissionDealt {
        /// Who got it.
        seat: Seat,
        /// What it must do to win.
        mission: Mission,
    },
    /// A mission became public, as all do when the game ends.
    MissionRevealed {
        /// Whose it was.
        seat: Seat,
        /// What the seat had to do to win.
        mission: Mission,
    },
    /// A seat chose its capital.
    CapitalChosen {
        /// Who chose.
        seat: Seat,
    },
    /// Which capital a seat chose. Only that seat sees this.
    CapitalHidden {
        /// Who chose.
        seat: Seat,
        /// Its capital.
        territory: Territory,
    },
    /// A capital became public, as all do once the last is chosen. Its cards left the deck.
    CapitalRevealed {
        /// Whose it is.
        seat: Seat,
        /// The territory that it chose.
        territory: Territory,
    },
    /// A seat fulfilled its mission or took the capitals, and the game ends.
    GoalMet {
        /// The winner.
        seat: Seat,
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
    /// One seat's copy of an event that not all may see: any about the board under fog, or a
    /// partner's card.
    Seen {
        /// The seat that sees this.
        viewer: Seat,
        /// What it saw.
        event: SeenEvent,
    },
    /// Under fog, a territory came into a seat's sight, or changed by a move that it did not see whole.
    Sighted {
        /// The seat that sees this.
        viewer: Seat,
        /// What came into its sight, or changed there.
        territory: Territory,
        /// Who holds it now.
        owner: Seat,
        /// The armies there now.
        armies: u32,
    },
    /// Under fog, a territory went out of a seat's sight.
    SightLost {
        /// The seat that sees this.
        viewer: Seat,
        /// What it can no longer see.
        territory: Territory,
    },
    /// Under fog, a seat's go at placing its starting armies ended, wherever it put them.
    GoEnded {
        /// Whose go it was.
        seat: Seat,
    },
    /// A territory was shown to everyone, as all are when a game under fog ends.
    TerritoryRevealed {
        /// What is shown.
        territory: Territory,
        /// Who holds it.
        owner: Seat,
        /// The armies there.
        armies: u32,
    },
}

/// Declares [`SeenEvent`] with these variants of [`Event`], each of which has a `seat`.
macro_rules! seen_events {
    ($($variant:ident { $($field:ident: $type:ty),+ })+) => {
        /// An event inside [`Event::Seen`]. It is the [`Event`] of the same name, and has the same
        /// JSON. An event is `Copy`, so it cannot hold another.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
        #[expect(missing_docs, reason = "`Event` describes each variant and field")]
        #[non_exhaustive]
        pub enum SeenEvent {
            $($variant { seat: Seat, $($field: $type),+ },)+
        }

        impl SeenEvent {
            /// The seat that did it, or that received something.
            pub(super) fn seat(self) -> Seat {
                match self {
                    $(Self::$variant { seat, .. })|+ => seat,
                }
            }
        }

        impl From<SeenEvent> for Event {
            #[inline(always)]
            fn from(event: SeenEvent) -> Self {
                match event {
                    $(SeenEvent::$variant { seat, $($field),+ } => Self::$variant { seat, $($field),+ },)+
                }
            }
        }
    };
}

seen_events! {
    TerritoryDealt { territory: Territory }
    Supplied { reserve: u32 }
    Reinforced { for_territories: u32, for_regions: i32, reserve: u32 }
    CardBonusPlaced { territory: Territory, armies: u32 }
    Placed { territory: Territory, armies: u32 }
    Fought { defender: Seat, from: Territory, to: Territory, round: Round }
    Captured { territory: Territory, loser: Seat }
    MovedIn { from: Territory, to: Territory, armies: u32 }
    Fortified { from: Territory, to: Territory, armies: u32 }
    CardReceived { card: Card }
}
