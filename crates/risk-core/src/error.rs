//! Why a command is refused.

use std::fmt;

use tabletop_kit::{Message, Seat, Show, msg};

use crate::card::Card;
use crate::wording::{card_name, count_units, territory_name};
use crate::{Army, Map, Territory};

/// Why a command was refused. It then changed nothing and drew nothing.
///
/// Both rule sets use this type. Printed alone it gives territories by index; with
/// [`Show`](crate::Show) it gives their names.
///
/// ```
/// # use risk_core::classic::*;
/// # use risk_core::{Army, Engine, Limits, Seat};
/// let mut engine = Engine::<Classic>::new(Config::builder().seats(2).build()?, 42);
/// let refused = engine.apply(Seat::SECOND, Command::EndTurn).unwrap_err();
/// assert_eq!(refused, Error::NotYourTurn { turn: Seat::FIRST });
/// println!("{}", engine.show(&refused));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub enum Error {
    /// The game is over.
    GameOver,
    /// The game has no such seat.
    NoSuchSeat {
        /// The seat given.
        seat: Seat,
    },
    /// It is another seat's turn.
    NotYourTurn {
        /// Whose turn it is.
        turn: Seat,
    },
    /// The seat has resigned or been eliminated.
    SeatOut {
        /// The seat that is out.
        seat: Seat,
    },
    /// The map has no such territory.
    NoSuchTerritory {
        /// The territory given.
        territory: Territory,
    },
    /// The territory is not the seat's own.
    NotYours {
        /// The territory that the command named.
        territory: Territory,
    },
    /// The seat attacked a territory of its own.
    OwnTerritory {
        /// Its own territory.
        territory: Territory,
    },
    /// The seat attacked an empty territory, which is taken by moving in.
    EmptyTerritory {
        /// The empty territory.
        territory: Territory,
    },
    /// No border leads from the one territory to the other.
    NoBorder {
        /// Where the units stand.
        from: Territory,
        /// Where they were to go.
        to: Territory,
    },
    /// No chain of the seat's own territories leads from the one to the other.
    NoChain {
        /// Where the units stand.
        from: Territory,
        /// Where they were to go.
        to: Territory,
    },
    /// The count of units was 0.
    NoUnits,
    /// An attack was not of 1 to 3 units.
    SquadSize {
        /// How many it sent.
        size: u32,
    },
    /// The territory has fewer units of some kind than were named.
    NotEnoughUnits {
        /// Where the units were to come from.
        territory: Territory,
        /// What it has.
        present: Army,
    },
    /// No unit would stay behind.
    NoneLeftBehind {
        /// The territory that would be emptied.
        territory: Territory,
        /// How many units it has.
        present: u32,
    },
    /// Some of the units named have no movement point.
    NoMovementLeft {
        /// Where they stand.
        territory: Territory,
        /// The units there that have one.
        movable: Army,
    },
    /// The seat must first place all that it has.
    ReserveUnspent {
        /// What it has still to place.
        reserve: u32,
    },
    /// The units cost more than the seat has.
    ReserveExceeded {
        /// What it can spend.
        reserve: u32,
    },
    /// The seat has nothing to place.
    NothingToPlace,
    /// Only soldiers are placed while setting up.
    SoldiersOnly,
    /// Armies are placed one at a time while setting up.
    OneAtATime,
    /// The draft is on, so the seat must claim a territory.
    MustClaim,
    /// The territory has an owner already.
    AlreadyClaimed {
        /// The territory that was claimed.
        territory: Territory,
    },
    /// The seat has five cards or more, and must trade first.
    MustTrade {
        /// How many it has.
        cards: u32,
    },
    /// Sets are traded at the start of a turn, before placing.
    CannotTradeNow,
    /// The seat does not have this card, or not as often as it was named.
    NotInHand {
        /// The card that the command named.
        card: Card,
    },
    /// The three cards are not a set.
    NotASet,
    /// The seat must first occupy the territory that it captured.
    MustMoveIn {
        /// The captured territory.
        territory: Territory,
    },
    /// No captured territory is waiting to be occupied.
    NothingCaptured,
    /// Too few or too many armies were to move in.
    MoveInCount {
        /// The fewest that may.
        least: u32,
        /// The most that may.
        most: u32,
    },
    /// A [`Blitz`](crate::Blitz) has no unit to send but those that it keeps.
    AtFloor {
        /// Where it attacks from.
        territory: Territory,
        /// How many units it keeps there.
        floor: u32,
    },
    /// The seat must choose its dice against an attack.
    MustDefend {
        /// The territory that is attacked.
        territory: Territory,
    },
    /// No attack is waiting for the seat's dice.
    NothingToDefend,
    /// A defence was not of one die or two.
    DefenceDice {
        /// How many it named.
        dice: u32,
    },
    /// The seat must place neutral armies, on a neutral territory.
    MustPlaceNeutral {
        /// How many it has still to place.
        armies: u32,
    },
    /// The seat must choose its capital.
    MustChooseCapital,
    /// Capitals are not being chosen.
    NoCapitalToChoose,
    /// The seat has begun to fortify, which ends its attacks.
    AttacksOver,
    /// The seat attacked a territory of a partner's.
    PartnersTerritory {
        /// The partner's territory.
        territory: Territory,
    },
}

/// Refusals are rare, and saying so has the compiler lay the rules out for commands that are legal.
#[cold]
#[inline]
pub(crate) fn refuse<T>(error: Error) -> Result<T, Error> {
    Err(error)
}

impl Error {
    /// Words the error, with the names of `map` if there is one.
    #[expect(clippy::too_many_lines, reason = "one short arm for each error")]
    fn describe(self, map: Option<&Map>) -> Message {
        let name = |territory| territory_name(map, territory);
        match self {
            Self::GameOver => msg!("the game is over"),
            Self::NoSuchSeat { seat } => msg!("this game has no seat {n}", n = seat.number()),
            Self::NotYourTurn { turn } => msg!("it is {seat}'s turn", seat = turn),
            Self::SeatOut { seat } => msg!("{seat} is out of the game", seat),
            Self::NoSuchTerritory { territory } => {
                msg!("the map has no {land}", land = name(territory))
            }
            Self::NotYours { territory } => msg!("{land} is not yours", land = name(territory)),
            Self::OwnTerritory { territory } => {
                msg!(
                    "{land} is yours: attack another seat",
                    land = name(territory)
                )
            }
            Self::PartnersTerritory { territory } => {
                msg!(
                    "{land} is your partner's: attack another team",
                    land = name(territory)
                )
            }
            Self::EmptyTerritory { territory } => {
                msg!(
                    "{land} is empty: move in to take it",
                    land = name(territory)
                )
            }
            Self::NoBorder { from, to } => {
                let (from, to) = (name(from), name(to));
                msg!("no border leads from {from} to {to}", from, to)
            }
            Self::NoChain { from, to } => {
                let (from, to) = (name(from), name(to));
                msg!("you hold no chain from {from} to {to}", from, to)
            }
            Self::NoUnits => msg!("name at least one unit"),
            Self::SquadSize { size } => msg!("attack with 1 to 3 units, not {size}", size),
            Self::NotEnoughUnits { territory, present } => {
                msg!("{land} has only {present}", land = name(territory), present)
            }
            Self::NoneLeftBehind { territory, present } => {
                let (land, units) = (name(territory), count_units(present));
                msg!("{land} has {units}, and one must stay behind", land, units)
            }
            Self::NoMovementLeft { territory, movable } => match name(territory) {
                land if movable.is_empty() => {
                    msg!("no unit in {land} has a movement point left", land)
                }
                land => msg!("in {land} only {movable} can still move", land, movable),
            },
            Self::ReserveUnspent { reserve } => {
                msg!("first place the {reserve} that you have left", reserve)
            }
            Self::ReserveExceeded { reserve } => {
                msg!("you have only {reserve} left to place", reserve)
            }
            Self::NothingToPlace => msg!("you have nothing left to place"),
            Self::SoldiersOnly => msg!("place only soldiers while setting up"),
            Self::OneAtATime => msg!("place one army at a time while setting up"),
            Self::MustClaim => msg!("first claim a free territory"),
            Self::AlreadyClaimed { territory } => {
                msg!("{land} is already taken", land = name(territory))
            }
            Self::MustTrade { cards } => {
                msg!("with {cards} cards you must first trade a set", cards)
            }
            Self::CannotTradeNow => msg!("trade at the start of your turn, before you place"),
            Self::NotInHand { card } => msg!("your hand lacks {card}", card = card_name(map, card)),
            Self::NotASet => msg!("a set is three alike, one of each, or any two with a wild card"),
            Self::MustMoveIn { territory } => {
                msg!("first move armies into {land}", land = name(territory))
            }
            Self::NothingCaptured => msg!("you have no captured territory to move into"),
            Self::MoveInCount { least, most } => {
                msg!("move in at least {least} and at most {most}", least, most)
            }
            Self::AtFloor { territory, floor } => {
                let land = name(territory);
                msg!(
                    "{land} has no more than the {floor} that are to stay",
                    land,
                    floor
                )
            }
            Self::MustDefend { territory } => {
                msg!(
                    "first choose your dice to defend {land}",
                    land = name(territory)
                )
            }
            Self::NothingToDefend => msg!("no attack is waiting for your dice"),
            Self::DefenceDice { dice } => msg!("defend with 1 or 2 dice, not {dice}", dice),
            Self::MustPlaceNeutral { armies } => msg!(
                "first place {n} army for the neutral army, on its land"
                    | "first place {n} armies for the neutral army, on its land",
                n = armies
            ),
            Self::MustChooseCapital => msg!("first choose your capital"),
            Self::NoCapitalToChoose => msg!("capitals are not being chosen now"),
            Self::AttacksOver => msg!("you have begun to fortify, so your attacks are over"),
        }
    }
}

/// With the names of the map. `R` is the `Rules` of either rule set.
impl<R: AsRef<Map>> Show<R> for Error {
    fn write(&self, rules: &R, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message(rules))
    }

    fn message(&self, rules: &R) -> Message {
        self.describe(Some(rules.as_ref()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe(None).fmt(f)
    }
}

impl std::error::Error for Error {}
