//! Who plays with whom. Without teams, no seat has a partner.

use tabletop_kit::Seat;

use super::Board;
use crate::Territory;
use crate::base_rules::BaseRules;
use crate::by_seat::{BySeat, Seats};

impl Board {
    /// The other seats of a seat's team, in order. One that was put out is still a partner. One that
    /// has resigned is nobody's partner, and has none.
    #[inline]
    pub fn partners(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.partners.get(seat)
    }

    /// Whether two seats are [partners](Self::partners).
    #[inline]
    pub fn are_partners(&self, a: Seat, b: Seat) -> bool {
        self.partners.get(a).has(b)
    }

    /// Whether any seat has a partner.
    #[inline]
    pub(crate) fn has_teams(&self) -> bool {
        self.partners != BySeat::default()
    }

    /// A seat and its partners.
    #[inline]
    pub(crate) fn team(&self, seat: Seat) -> Seats {
        self.partners.get(seat).and(Seats::only(seat))
    }

    /// Whether a territory is the seat's own or a partner's.
    #[inline]
    pub fn is_friendly(&self, seat: Seat, territory: Territory) -> bool {
        (self.owner(territory)).is_some_and(|owner| owner == seat || self.are_partners(seat, owner))
    }

    /// The sides that a seat may attack.
    #[inline]
    pub(crate) fn enemies(&self, seat: Seat) -> Seats {
        self.team(seat).others()
    }

    /// Whether the seat or any partner of its is in play, so that it may yet win.
    pub fn is_team_in_play(&self, seat: Seat) -> bool {
        self.team(seat).any(|seat| self.is_in_play(seat))
    }

    pub(crate) fn left_team(&self) -> Seats {
        self.left_team
    }

    pub(crate) fn leave_team(&mut self, base: &BaseRules, seat: Seat) {
        self.partners[seat] = Seats::default();
        for partner in base.partners[seat] {
            self.partners[partner] = self.partners[partner].without(seat);
            self.left_team = self.left_team.and(Seats::only(seat));
        }
    }

    /// Makes some of a seat's units its partner's, as many as fit under the cap, and says how many.
    #[cold]
    pub(crate) fn hand_over(&mut self, seat: Seat, partner: Seat, units: u32) -> u32 {
        let units = units.min(self.room(partner));
        self.units[seat] -= units;
        self.units[partner] += units;
        units
    }
}
