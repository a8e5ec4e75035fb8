//! Why a config is refused.

use tabletop_kit::Seat;

use crate::{MAX_SEATS, MAX_UNITS, MIN_SEATS, Territory};

// The errors name these limits, and the decks make them public.
pub(crate) const MAX_MISSION_CARDS: usize = 256;
pub(crate) const MAX_CARDS: usize = 4_096;
pub(crate) const MAX_COPIES: usize = 100;

/// Why a config, of either rule set, was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub enum ConfigError {
    /// The number of seats is not 2 to 6.
    #[error("Risk is for {MIN_SEATS} to {MAX_SEATS} seats, not {seats}")]
    SeatCount {
        /// The number given.
        seats: usize,
    },
    /// The map does not have a territory for each seat.
    #[error("{seats} seats need a territory each, and the map has only {territories}")]
    TooFewTerritories {
        /// How many it has.
        territories: usize,
        /// The number of seats.
        seats: usize,
    },
    /// The map has no territory from which every other can be reached.
    #[error("the map has no territory from which every other can be reached")]
    Disconnected,
    /// With one territory each, every seat must start where it can reach all the others.
    #[error(
        "{seats} seats must each start where they can reach the whole map, which has only {origins} such territories: deal them all instead"
    )]
    TooFewOrigins {
        /// How many such territories the map has.
        origins: usize,
        /// The number of seats.
        seats: usize,
    },
    /// The mission deck is too large.
    #[error("a mission deck has at most {MAX_MISSION_CARDS} cards, not {cards}")]
    TooManyMissions {
        /// How many cards it has.
        cards: usize,
    },
    /// A mission card is for no number of seats, or for one that no game has.
    #[error("mission card {card} must be for a range of seats within {MIN_SEATS} to {MAX_SEATS}")]
    MissionSeats {
        /// Its place in the deck, from 1.
        card: usize,
    },
    /// A mission card asks for nothing, or for more units than a seat can have.
    #[error(
        "mission card {card} must ask for at least one territory or region, with 1 to {MAX_UNITS} units on each"
    )]
    MalformedMission {
        /// Its place in the deck, from 1.
        card: usize,
    },
    /// Missions are not to be dealt twice, and the deck has too few that suit the game.
    #[error(
        "{seats} seats need a mission each, and `missions` has only {missions} that suit this game"
    )]
    TooFewMissions {
        /// How many it has.
        missions: usize,
        /// The number of seats.
        seats: usize,
    },
    /// The goal is missions, on a map for which none were given.
    #[error(
        "the printed missions are for the classic map: give this one `missions` of its own, such as its card file's"
    )]
    NoMissions,
    /// The goal is missions, with two seats.
    #[error("the `goal` of secret missions is for 3 to {MAX_SEATS} seats, not 2")]
    MissionsForTwo,
    /// What becomes of a lost target is set, but the goal is not missions.
    #[error("`lost_target` needs the `goal` of missions")]
    LostTargetWithoutMissions,
    /// The capitals to take are set, but the goal is not capitals.
    #[error("`capitals_to_take` needs the `goal` of capitals")]
    CapitalsWithoutGoal,
    /// The capitals to take are none, or more than the seats of other teams have.
    #[error("`capitals_to_take` must be 1 to {most}, the number of rival seats, not {capitals}")]
    CapitalsToTake {
        /// The number given.
        capitals: u32,
        /// How many rivals a seat has.
        most: u32,
    },
    /// There is a neutral army, and there are more than two seats.
    #[error("the `neutral` army is for two seats, not {seats}")]
    NeutralSeats {
        /// The number of seats.
        seats: usize,
    },
    /// There is a neutral army, and a draft.
    #[error("the `neutral` army is dealt its territories, so the `deal` cannot be a draft")]
    NeutralDraft,
    /// There is a neutral army, and no territory for it.
    #[error("the `neutral` army needs a map of at least 3 territories")]
    NeutralMap,
    /// The starting armies are too few to hold a share of the map, or more than a seat can have.
    #[error(
        "`starting_armies` must be {least} to {MAX_UNITS}, with one for each territory of a share, not {armies}"
    )]
    StartingArmies {
        /// The number given.
        armies: u32,
        /// The territories of the largest share.
        least: u32,
    },
    /// The last round is 0.
    #[error("`last_round` must be 1 or more")]
    NoRounds,
    /// The deck of cards is too large.
    #[error("a `deck` has at most {MAX_CARDS} cards, the wild ones included")]
    TooManyCards,
    /// The deck has one card too often.
    #[error("a `deck` has at most {MAX_COPIES} like cards, and this has more of territory {}", .territory.index())]
    TooManyCopies {
        /// The territory on them.
        territory: Territory,
    },
    /// A card shows a territory that the map does not have.
    #[error("the `deck` has a card of territory {}, which the map lacks", .territory.index())]
    CardOffMap {
        /// The territory on the card.
        territory: Territory,
    },
    /// There are fewer than two teams, or they differ in size.
    #[error("`teams` must list two or more teams of equal size, such as [[1,3],[2,4]]")]
    TeamSizes,
    /// A team has a seat that the game does not.
    #[error("`teams` has seat {seat}, but the game has only {seats} `seats`")]
    TeamSeat {
        /// The one that the game lacks.
        seat: Seat,
        /// The number of seats.
        seats: usize,
    },
    /// A seat is in no team, or is listed twice.
    #[error("`teams` must have each seat just once, and has seat {seat} {times} times")]
    NotInOneTeam {
        /// The first that is not listed just once.
        seat: Seat,
        /// How often it is listed.
        times: usize,
    },
    /// There are teams, and a neutral army.
    #[error("the `neutral` army is for two lone seats, so there cannot be `teams`")]
    TeamsWithNeutral,
    /// There are teams, and the goal is missions.
    #[error("a mission is one seat's own, so there cannot be `teams` with the `goal` of missions")]
    TeamsWithMissions,
    /// There is fog, and a draft.
    #[error("a draft shows who holds every territory, so with `fog` the `deal` must be `all`")]
    FogWithDraft,
    /// There is fog, and a neutral army.
    #[error("the seats must see the `neutral` army to place it, so there cannot be `fog`")]
    FogWithNeutral,
    /// There is fog, and a defender chooses its dice.
    #[error(
        "waiting for a defender would show everyone who is attacked, so with `fog` the `defence` must be `most`"
    )]
    FogWithChosenDefence,
}
