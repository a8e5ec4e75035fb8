//! What everybody can see of a game.

use tabletop_kit::Seat;

use super::{Cards, Fortifying, Rules};
use crate::common::board::Board;
use crate::common::mission::{Mission, Progress};
use crate::nouns::by_seat::BySeat;
use crate::{Error, Map, Territory};

/// With so many cards a seat must trade before it places.
pub(crate) const FULL_HAND: u32 = 5;

/// What the seat whose turn it is has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Phase {
    /// Claim a territory.
    Draft,
    /// Place one of its starting armies.
    SetUp,
    /// Start its turn: trade sets if it likes, and with five cards or more it must, or begin to place.
    Trade,
    /// Place the rest of its reserve. If it has just taken a seat's cards, it first trades until it
    /// has four or fewer.
    Reinforce,
    /// Attack as often as it likes, then fortify or end the turn.
    Attack,
    /// Occupy the territory that it has just captured.
    MoveIn {
        /// Where it attacked from.
        from: Territory,
        /// The captured territory, which has no army yet.
        to: Territory,
        /// The fewest armies that may go: as many as rolled.
        least: u32,
    },
    /// Nothing, for the game is over.
    Over,
}

/// The whole game but the hands and the deck. A view borrows it, so nothing secret may be kept here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) rules: Rules,
    pub(super) armies: Box<[u32]>,
    pub(super) phase: Phase,
    pub(super) this_turn: ThisTurn,
    pub(super) sets_traded: u32,
    /// The traded cards that have not come back into the deck.
    pub(super) traded: Cards,
    pub(super) hand_sizes: BySeat<u32>,
    pub(crate) board: Board,
}

/// What has happened that counts only once a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct ThisTurn {
    pub(super) captured: bool,
    pub(super) card_bonus: bool,
}

impl State {
    /// The state before the deal or the draft.
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            board: Board::new(rules.arena()),
            armies: vec![0; rules.map().territory_count()].into(),
            phase: Phase::Draft,
            this_turn: ThisTurn::default(),
            sets_traded: 0,
            traded: Cards::none(rules.map()),
            hand_sizes: BySeat::default(),
            rules: rules.clone(),
        }
    }

    #[inline]
    pub(crate) fn armies(&self, territory: Territory) -> u32 {
        self.armies.get(territory.index()).copied().unwrap_or(0)
    }

    pub(super) fn progress(&self, seat: Seat, mission: Mission) -> Progress {
        let armies = |territory| self.armies(territory);
        Progress::survey(self.rules.arena(), &self.board, armies, seat, mission)
    }

    /// How many territories are still to be claimed.
    pub(super) fn unclaimed(&self) -> u32 {
        let arena = self.rules.arena();
        let claimed = arena.seats().map(|seat| self.board.territory_count(seat));
        arena.territory_count() - claimed.sum::<u32>()
    }

    #[inline]
    pub(super) fn must_trade(&self, seat: Seat) -> bool {
        matches!(self.phase, Phase::Trade | Phase::Reinforce) && self.hand_sizes[seat] >= FULL_HAND
    }

    #[inline]
    pub(super) fn may_trade(&self, seat: Seat) -> bool {
        self.phase == Phase::Trade || self.must_trade(seat)
    }

    /// A claim, a forced trade or moving in comes before anything else.
    #[inline]
    pub(super) fn check_nothing_is_due(&self, seat: Seat) -> Result<(), Error> {
        match self.phase {
            Phase::Draft => Err(Error::MustClaim),
            Phase::MoveIn { to, .. } => Err(Error::MustMoveIn { territory: to }),
            _ if self.must_trade(seat) => Err(Error::MustTrade {
                cards: self.hand_sizes[seat],
            }),
            _ => Ok(()),
        }
    }

    /// Attacking, fortifying and ending the turn wait until all else is done.
    #[inline]
    pub(super) fn check_free_to_act(&self, seat: Seat) -> Result<(), Error> {
        if self.phase != Phase::Attack {
            self.check_nothing_is_due(seat)?;
            self.board.check_reserve_spent(seat)?;
        }
        Ok(())
    }

    /// For each territory, whether the owner of `from` could fortify it from there.
    pub(super) fn within_reach(&self, from: Territory) -> [bool; Map::MAX_TERRITORIES] {
        let (map, owner) = (self.rules.map(), self.board.owner(from));
        // On the stack, because applying a command never allocates.
        let mut reached = [false; Map::MAX_TERRITORIES];
        let mut pending = [from; Map::MAX_TERRITORIES];
        let mut count = usize::from(owner.is_some());
        while let Some(last) = count.checked_sub(1) {
            count = last;
            for &next in map.neighbours(pending[last]) {
                if next != from && !reached[next.index()] && self.board.owner(next) == owner {
                    reached[next.index()] = true;
                    pending[count] = next;
                    count += usize::from(self.rules.fortifying() == Fortifying::Chain);
                }
            }
        }
        reached
    }
}
