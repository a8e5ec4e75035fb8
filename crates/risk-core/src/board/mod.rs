//! What both rule sets keep in the same way: who holds what, who is in play, and whose turn it is.

mod checks;
mod holdings;
mod position;
mod rounds;
mod teams;

use std::hash::Hash;

use tabletop_kit::{Outcome, Seat, Status};

pub(crate) use checks::{check_count, check_one_stays, check_squad_size};
pub(crate) use holdings::{Counts, Holdings};
pub(crate) use position::Stage;
pub use position::{BoardPosition, Garrison};

use crate::base_rules::BaseRules;
use crate::by_seat::{BySeat, Seats};
use crate::{MAX_UNITS, Region, Territory};

/// Whether a seat is in play, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub enum Standing {
    /// It takes its turns.
    Playing,
    /// It resigned. Its units stay, and defend.
    Resigned,
    /// It lost its last territory, whether or not it had resigned before.
    Eliminated {
        /// The seat that took that territory.
        by: Seat,
    },
    /// It is the neutral army, which has no player and no turns, whatever it still holds.
    Neutral,
}

/// Who holds what, and who is still in play. It is the same in both rule sets.
///
/// Under fog of war, a view's board has only what its viewer sees: no owner for an unseen territory,
/// counts that leave such territories out, and no reserve for a seat of another team.
///
/// Every count is kept up to date, so reading one costs next to nothing. A seat or a territory that
/// is not in the game holds, and is held by, nothing.
///
/// ```
/// # use risk_core::classic::*;
/// # use risk_core::{Army, Engine, Limits, Seat};
/// let mut engine = Engine::<Classic>::new(Config::builder().seats(2).build()?, 42);
/// let view = engine.view(Seat::FIRST);
/// let board = view.board();
/// assert_eq!(board.territory_count(Seat::SECOND), 21);
/// assert_eq!(board.unit_count(Seat::SECOND) + board.reserve(Seat::SECOND), 40);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    holdings: Holdings,
    units: BySeat<u32>,
    reserves: BySeat<u32>,
    standings: BySeat<Option<Standing>>,
    partners: BySeat<Seats>,
    /// The seats that have resigned from a team. A standing forgets that once the seat is eliminated.
    left_team: Seats,
    seat_count: usize,
    status: Status,
    turn: u32,
    first: Seat,
    /// The number of the round, which is counted only if there is a last one.
    round: Option<u32>,
}

impl Board {
    /// The board before the deal, with every seat's starting units still to place.
    pub(crate) fn new(base: &BaseRules) -> Self {
        let mut board = Self {
            holdings: Holdings::empty(&base.map),
            units: BySeat::default(),
            reserves: BySeat::default(),
            standings: BySeat::default(),
            partners: base.partners,
            left_team: Seats::default(),
            seat_count: base.seat_count,
            status: Status::Turn(Seat::FIRST),
            turn: 0,
            first: Seat::FIRST,
            round: base.last_round.and(Some(1)),
        };
        for seat in base.sides() {
            board.standings[seat] = Some(match base.neutral == Some(seat) {
                true => Standing::Neutral,
                false => Standing::Playing,
            });
            board.reserves[seat] = base.starting_units;
        }
        board
    }

    /// How many seats the game has, those that are out included, and not a neutral army.
    #[inline]
    pub fn seat_count(&self) -> usize {
        self.seat_count
    }

    /// The seat that holds a territory, unless it is empty or not yet claimed.
    #[inline]
    pub fn owner(&self, territory: Territory) -> Option<Seat> {
        self.holdings.holder(territory)
    }

    /// A seat's territories, in map order.
    #[inline]
    pub fn territories(&self, seat: Seat) -> impl Iterator<Item = Territory> + Clone {
        self.holdings.territories(seat)
    }

    /// How many territories a seat holds.
    #[inline]
    pub fn territory_count(&self, seat: Seat) -> u32 {
        self.holdings.counts(seat).territories
    }

    /// How many whole regions a seat holds.
    #[inline]
    pub fn region_count(&self, seat: Seat) -> u32 {
        self.holdings.counts(seat).regions
    }

    /// What a seat's whole regions add to its reinforcements.
    #[inline]
    pub fn region_bonus(&self, seat: Seat) -> i32 {
        self.holdings.counts(seat).bonus
    }

    /// How many units a seat has on the board, each counting as one.
    #[inline]
    pub fn unit_count(&self, seat: Seat) -> u32 {
        self.units.get(seat)
    }

    /// What a seat has still to place: its starting units, or this turn's reinforcements.
    #[inline]
    pub fn reserve(&self, seat: Seat) -> u32 {
        self.reserves.get(seat)
    }

    /// For a key: all but the turn's number, and the counts that follow from the rest of a game.
    #[inline]
    pub(crate) fn key_parts(&self) -> impl Hash {
        let standings = self.standings.first(self.seat_count);
        let moment = (self.status, self.first, self.round, self.left_team);
        (&self.holdings, &self.reserves, standings, moment)
    }

    #[inline]
    pub(crate) fn holdings(&self) -> &Holdings {
        &self.holdings
    }

    #[inline]
    pub(crate) fn held_in(&self, base: &BaseRules, seat: Seat, region: Region) -> u32 {
        let region = base.region(region);
        region.map_or(0, |region| self.holdings.held_in(seat, region))
    }

    /// Adds to a seat's reserve, and returns how much: what is past the cap is lost.
    #[inline]
    pub(crate) fn grant(&mut self, seat: Seat, amount: u32) -> u32 {
        let granted = amount.min(self.room(seat));
        self.reserves[seat] += granted;
        granted
    }

    /// How many more units a seat can be given.
    #[inline]
    pub(crate) fn room(&self, seat: Seat) -> u32 {
        MAX_UNITS - self.units[seat] - self.reserves[seat]
    }

    /// Turns `cost` of a seat's reserve into `units` on the board.
    #[inline]
    pub(crate) fn spend(&mut self, seat: Seat, cost: u32, units: u32) {
        self.reserves[seat] -= cost;
        self.units[seat] += units;
    }

    #[inline]
    pub(crate) fn lose_units(&mut self, seat: Seat, units: u32) {
        self.units[seat] -= units;
    }

    /// Gives a seat a territory that nobody holds, with a first unit: one of its starting units if
    /// it has any left, and a free one if not.
    #[inline]
    pub(crate) fn claim(&mut self, base: &BaseRules, seat: Seat, territory: Territory) {
        self.holdings.set(base, territory, Some(seat));
        self.spend(seat, self.reserves[seat].min(1), 1);
    }

    /// Hands a territory to the seat that took it. Returns the seat that this puts out, if any.
    #[inline]
    pub(crate) fn capture(
        &mut self,
        base: &BaseRules,
        seat: Seat,
        territory: Territory,
    ) -> Option<Seat> {
        let loser = self.holdings.set(base, territory, Some(seat));
        let is_out =
            |&loser: &Seat| self.territory_count(loser) == 0 && base.neutral != Some(loser);
        let eliminated = loser.filter(is_out)?;
        self.standings[eliminated] = Some(Standing::Eliminated { by: seat });
        Some(eliminated)
    }

    /// Whether a seat is in play, or `None` if the game has no such seat.
    #[inline]
    pub fn standing(&self, seat: Seat) -> Option<Standing> {
        self.standings.get(seat)
    }

    /// Whether a seat has neither resigned nor been eliminated.
    #[inline]
    pub fn is_in_play(&self, seat: Seat) -> bool {
        self.standing(seat) == Some(Standing::Playing)
    }

    /// The seats in play, in order.
    #[inline]
    pub fn seats_in_play(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seat_count).filter(|&seat| self.is_in_play(seat))
    }

    /// The seats, and then the neutral army if there is one.
    #[cfg(any(feature = "svg", feature = "talk"))]
    pub(crate) fn sides(&self) -> impl Iterator<Item = Seat> {
        Seat::all(crate::MAX_SEATS).filter(|&side| self.standing(side).is_some())
    }

    pub(crate) fn is_neutral(&self, side: Seat) -> bool {
        self.standing(side) == Some(Standing::Neutral)
    }

    /// The seat that took another's last territory, if any has.
    #[inline]
    pub(crate) fn destroyer(&self, seat: Seat) -> Option<Seat> {
        match self.standing(seat) {
            Some(Standing::Eliminated { by }) => Some(by),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn status(&self) -> Status {
        self.status
    }

    #[inline]
    pub(crate) fn turn(&self) -> u32 {
        self.turn
    }

    /// The first seat in play, once no other is but its partners.
    #[inline]
    pub(crate) fn last_in_play(&self) -> Option<Seat> {
        let mut seats = self.seats_in_play();
        seats
            .next()
            .filter(|&first| seats.all(|seat| self.are_partners(first, seat)))
    }

    /// Lets a seat act without starting a turn, as in setting up.
    #[inline]
    pub(crate) fn hand_to(&mut self, seat: Seat) {
        self.status = Status::Turn(seat);
    }

    #[inline]
    pub(crate) fn start_turn(&mut self, seat: Seat) {
        self.hand_to(seat);
        self.turn = self.turn.saturating_add(1);
    }

    /// Takes a seat out of play. What it had still to place is lost.
    pub(crate) fn resign(&mut self, base: &BaseRules, seat: Seat) {
        self.standings[seat] = Some(Standing::Resigned);
        self.reserves[seat] = 0;
        self.leave_team(base, seat);
    }

    /// Takes a territory and its units off a view's board.
    pub(crate) fn hide_territory(&mut self, base: &BaseRules, territory: Territory, units: u32) {
        if let Some(owner) = self.holdings.set(base, territory, None) {
            self.lose_units(owner, units);
        }
    }

    pub(crate) fn hide_reserve(&mut self, seat: Seat) {
        self.reserves[seat] = 0;
    }

    pub(crate) fn finish(&mut self, outcome: Outcome) {
        self.status = Status::Over(outcome);
        self.reserves = BySeat::default();
    }
}
