//! The order of play: who starts, who comes next, and how the last round ends.

use std::ops::ControlFlow::{self, Break, Continue};

use tabletop_kit::{Outcome, Seat};

use super::Board;
use crate::base_rules::BaseRules;

impl Board {
    /// The seat that sets up and plays first. Every round begins at its place, even once it is out.
    #[inline]
    pub fn first(&self) -> Seat {
        self.first
    }

    pub(crate) fn start_with(&mut self, seat: Seat) {
        self.first = seat;
    }

    #[inline]
    pub(crate) fn round(&self) -> Option<u32> {
        self.round
    }

    /// How many seats come before this one in a round, those that are out included.
    pub(crate) fn place_in_round(&self, seat: Seat) -> usize {
        (seat.index() + self.seat_count - self.first.index()) % self.seat_count
    }

    /// The seats in play in the order of their turns, from the one at `index` round to the one before.
    #[inline]
    pub(crate) fn round_from(&self, index: usize) -> impl Iterator<Item = Seat> {
        (index..self.seat_count)
            .chain(0..index)
            .filter_map(Seat::from_index)
            .filter(|&seat| self.is_in_play(seat))
    }

    /// The seat in play that follows `seat`.
    #[inline]
    pub(crate) fn next_after(&self, seat: Seat) -> Seat {
        self.round_from(seat.index() + 1).next().unwrap_or(seat)
    }

    /// The seat in play that takes the first turn.
    pub(crate) fn opener(&self) -> Seat {
        let mut seats = self.round_from(self.first.index());
        seats.next().unwrap_or(self.first)
    }

    /// The next seat that has starting units to place, looking from the seat at `index`.
    #[inline]
    pub(crate) fn next_to_set_up(&self, index: usize) -> Option<Seat> {
        self.round_from(index).find(|&seat| self.reserves[seat] > 0)
    }

    /// Goes on to the seat whose turn follows that of `seat`, and counts the round if it is a new
    /// one. Breaks with the number of the round if that was the last.
    #[inline(always)]
    pub(crate) fn pass_turn(&mut self, base: &BaseRules, seat: Seat) -> ControlFlow<u32, Seat> {
        let next = self.next_after(seat);
        if let Some(round) = self.round
            && self.place_in_round(next) < self.place_in_round(seat)
        {
            if self.rounds_left(base) == Some(0) {
                return Break(round);
            }
            self.round = Some(round + 1);
        }
        Continue(next)
    }

    /// How many rounds follow this one, in a game that has a last.
    pub(crate) fn rounds_left(&self, base: &BaseRules) -> Option<u32> {
        Some(base.last_round? - self.round?)
    }

    /// Of the teams in play, the one with most territories wins, then the one with most units.
    #[cold]
    pub(crate) fn outcome_by_count(&self) -> Outcome {
        let total = |seat, count: fn(&Self, Seat) -> u32| -> u32 {
            self.team(seat).map(|seat| count(self, seat)).sum()
        };
        let count = |seat| {
            (
                total(seat, Self::territory_count),
                total(seat, Self::unit_count),
            )
        };
        let most = self.seats_in_play().map(count).max();
        let mut leaders = (self.seats_in_play()).filter(|&seat| Some(count(seat)) == most);
        match leaders.next() {
            Some(first) if leaders.all(|seat| self.are_partners(first, seat)) => {
                Outcome::Win(first)
            }
            _ => Outcome::Draw,
        }
    }

    /// Whether the game is over, just as the count after its last round would end it.
    pub(crate) fn is_decided_by_count(&self, base: &BaseRules) -> bool {
        self.rounds_left(base) == Some(0)
            && match (self.status.outcome(), self.outcome_by_count()) {
                (Some(Outcome::Win(named)), Outcome::Win(leader)) => self.team(leader).has(named),
                (outcome, by_count) => outcome == Some(by_count),
            }
    }
}
