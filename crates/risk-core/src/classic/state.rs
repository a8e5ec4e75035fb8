//! What everybody can see of a game.

use tabletop_kit::Seat;

use super::figures::FULL_HAND;
use super::{Card, Cards, Fortifying, Rules};
use crate::board::Board;
use crate::by_seat::BySeat;
use crate::{Error, Map, Territory};

/// What the seat to act has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "serde",
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Phase {
    /// Claim a territory.
    Draft,
    /// Place one of its starting armies, or any number if they are placed at once.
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
    /// Place neutral armies, on neutral territories, while setting up.
    PlaceNeutral {
        /// How many it has still to place.
        armies: u32,
    },
    /// Choose its capital.
    ChooseCapital,
    /// Choose its dice against an attack. It is still the attacker's turn.
    Defend {
        /// Where the attack comes from.
        from: Territory,
        /// The seat's territory that is attacked.
        to: Territory,
        /// How many dice the attacker rolls.
        armies: u32,
    },
    /// Go on fortifying as often as it likes, then end the turn.
    Fortify,
}

/// The whole game but its secrets. A view borrows it, so nothing secret may be kept here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) rules: Rules,
    pub(super) armies: Box<[u32]>,
    pub(super) phase: Phase,
    pub(super) this_turn: ThisTurn,
    pub(super) sets_traded: u32,
    /// The traded cards that have not come back into the deck.
    pub(super) traded: Cards,
    pub(super) hand_sizes: BySeat<u32>,
    /// The capitals, once they are shown.
    pub(super) capitals: BySeat<Option<Territory>>,
    /// The number of the round, which is counted only if there is a last one.
    pub(super) round: Option<u32>,
    pub(super) board: Board,
}

/// What has happened that counts only once a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct ThisTurn {
    pub(super) captured: bool,
    pub(super) card_bonus: bool,
    /// Whether the first of two starting armies is placed, beside a neutral army.
    pub(super) placed_one: bool,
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
            traded: rules.cards().none_of(),
            capitals: BySeat::default(),
            round: rules.settings().last_round.and(Some(1)),
            hand_sizes: BySeat::default(),
            rules: rules.clone(),
        }
    }

    #[inline]
    pub(super) fn armies(&self, territory: Territory) -> u32 {
        self.armies.get(territory.index()).copied().unwrap_or(0)
    }

    /// How many territories are still to be claimed.
    pub(super) fn unclaimed(&self) -> u32 {
        let arena = self.rules.arena();
        let claimed = arena.sides().map(|seat| self.board.territory_count(seat));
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

    /// Once a turn, the first card named that shows a territory of the seat's own puts armies there.
    #[inline]
    pub(super) fn card_bonus_territory(&self, seat: Seat, named: [Card; 3]) -> Option<Territory> {
        let mut shown = named.into_iter().filter_map(Card::territory);
        let own = shown.find(|&territory| self.board.owner(territory) == Some(seat));
        own.filter(|_| !self.this_turn.card_bonus)
    }

    /// What a phase waits for, and a forced trade, come before anything else.
    #[inline]
    pub(super) fn check_nothing_is_due(&self, seat: Seat) -> Result<(), Error> {
        match self.phase {
            Phase::Draft => Err(Error::MustClaim),
            Phase::MoveIn { to, .. } => Err(Error::MustMoveIn { territory: to }),
            Phase::Defend { to, .. } => Err(Error::MustDefend { territory: to }),
            Phase::PlaceNeutral { armies } => Err(Error::MustPlaceNeutral { armies }),
            Phase::ChooseCapital => Err(Error::MustChooseCapital),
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

    #[inline]
    pub(super) fn check_free_to_attack(&self, seat: Seat) -> Result<(), Error> {
        if self.phase == Phase::Attack {
            return Ok(());
        }
        self.check_free_to_attack_in_another_phase(seat)
    }

    #[cold]
    fn check_free_to_attack_in_another_phase(&self, seat: Seat) -> Result<(), Error> {
        match self.phase {
            Phase::Fortify => Err(Error::AttacksOver),
            _ => self.check_free_to_act(seat),
        }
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
                    count += usize::from(self.rules.settings().fortifying == Fortifying::Chain);
                }
            }
        }
        reached
    }
}
