//! The state of a game: what everybody can see, and the secrets.

use tabletop_kit::Seat;

use super::{Card, Cards, Defence, Fortifying, Goal, Mission, Rules, SetUp};
use crate::board::Board;
use crate::by_seat::BySeat;
use crate::map::territory_set::TerritoryBits;
use crate::unit_table::MOST_DEFENDERS;
use crate::{Error, Territory};

/// A seat receives an army for so many territories.
pub(crate) const TERRITORIES_PER_ARMY: u32 = 3;
/// The fewest armies that a seat receives for its territories.
pub(crate) const LEAST_ARMIES: u32 = 3;
/// With so many cards a seat must trade before it places.
pub(crate) const FULL_HAND: u32 = 5;
/// The armies for a traded card that shows a territory of the seat's own.
pub(crate) const CARD_BONUS: u32 = 2;

/// What the seat to act has to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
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
    #[default]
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
    /// Play its turn, of which fog hides the progress from the viewer. Only a view has this phase.
    Hidden,
}

/// The whole game but its secrets. A view borrows it, so nothing secret may be kept here. Under fog
/// a view has a copy with only what its viewer sees.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) rules: Rules,
    pub(crate) armies: Box<[u32]>,
    pub(crate) phase: Phase,
    pub(crate) this_turn: ThisTurn,
    pub(crate) sets_traded: u32,
    /// The traded cards that have not come back into the deck.
    pub(crate) traded: Cards,
    pub(crate) hand_sizes: BySeat<u32>,
    /// The capitals, once they are shown.
    pub(crate) capitals: BySeat<Option<Territory>>,
    pub(crate) board: Board,
}

/// What has happened that counts only once a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ThisTurn {
    pub(crate) captured: bool,
    pub(crate) card_bonus: bool,
    /// Whether the first of two starting armies is placed, beside a neutral army.
    pub(crate) placed_one: bool,
}

impl State {
    /// The state before the deal or the draft.
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            board: Board::new(rules.base()),
            armies: vec![0; rules.map().territory_count()].into(),
            phase: Phase::Draft,
            this_turn: ThisTurn::default(),
            sets_traded: 0,
            traded: rules.cards().none_of(),
            capitals: BySeat::default(),
            hand_sizes: BySeat::default(),
            rules: rules.clone(),
        }
    }

    #[inline]
    pub(crate) fn armies(&self, territory: Territory) -> u32 {
        self.armies.get(territory.index()).copied().unwrap_or(0)
    }

    /// How many territories are still to be claimed.
    pub(crate) fn unclaimed(&self) -> u32 {
        let base = self.rules.base();
        let claimed = base.sides().map(|seat| self.board.territory_count(seat));
        base.territory_count() - claimed.sum::<u32>()
    }

    #[inline]
    pub(crate) fn must_trade(&self, seat: Seat) -> bool {
        matches!(self.phase, Phase::Trade | Phase::Reinforce) && self.hand_sizes[seat] >= FULL_HAND
    }

    #[inline]
    pub(crate) fn may_trade(&self, seat: Seat) -> bool {
        self.phase == Phase::Trade || self.must_trade(seat)
    }

    /// How many starting armies the seat to act may still place in its go. Beside a neutral army a
    /// go in turn has two.
    #[inline]
    pub(crate) fn armies_in_this_go(&self, seat: Seat) -> u32 {
        let reserve = self.board.reserve(seat);
        match (self.rules.settings().set_up, self.rules.neutral()) {
            (SetUp::AtOnce, _) => reserve,
            (_, Some(_)) if !self.this_turn.placed_one => reserve.min(2),
            _ => 1,
        }
    }

    /// Once a turn, the first card named that shows a territory of the seat's own puts armies there.
    #[inline]
    pub(crate) fn card_bonus_territory(&self, seat: Seat, named: [Card; 3]) -> Option<Territory> {
        let mut shown = named.into_iter().filter_map(Card::territory);
        let own = shown.find(|&territory| self.board.owner(territory) == Some(seat));
        own.filter(|_| !self.this_turn.card_bonus)
    }

    /// What a phase waits for, and a forced trade, come before anything else.
    #[inline]
    pub(crate) fn check_nothing_is_due(&self, seat: Seat) -> Result<(), Error> {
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
    pub(crate) fn check_free_to_act(&self, seat: Seat) -> Result<(), Error> {
        if self.phase != Phase::Attack {
            self.check_nothing_is_due(seat)?;
            self.board.check_reserve_spent(seat)?;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn check_free_to_attack(&self, seat: Seat) -> Result<(), Error> {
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

    /// The territories that the owner of `from` could fortify from there, in map order. It costs no
    /// more than what it finds, however large the map.
    pub(crate) fn within_reach(&self, from: Territory) -> impl Iterator<Item = Territory> + use<> {
        let (map, owner) = (self.rules.map(), self.board.owner(from));
        let follows_chains = self.rules.settings().fortifying == Fortifying::Chain;
        // On the stack, because applying a command never allocates.
        let (mut reached, mut pending) = (TerritoryBits::default(), TerritoryBits::default());
        let team = owner.map(|seat| self.board.team(seat)).unwrap_or_default();
        let mut next = owner.and(Some(from));
        while let Some(at) = next {
            for &to in map.neighbours(at) {
                if to != from && team.has_owner(self.board.owner(to)) && reached.insert(to) {
                    pending.insert(to);
                }
            }
            next = if follows_chains { pending.next() } else { None };
        }
        reached
    }

    /// A lone army has no choice, and a neutral or resigned side has nobody to make one.
    #[inline]
    pub(crate) fn chooses_dice(&self, defender: Seat, territory: Territory) -> bool {
        self.rules.settings().defence == Defence::Choose
            && self.armies(territory) >= MOST_DEFENDERS
            && self.board.is_in_play(defender)
    }

    /// The seat whose turn it is. That is the seat to act, unless the game waits for a defender.
    pub(crate) fn seat_in_turn(&self) -> Option<Seat> {
        match self.phase {
            Phase::Defend { from, .. } => self.board.owner(from),
            _ => self.board.status().seat(),
        }
    }
}

/// What a seat hides besides its cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Secret {
    pub(crate) mission: Option<Mission>,
    /// Its capital, until all are shown.
    pub(crate) capital: Option<Territory>,
}

/// A game of classic Risk: armies, cards and world domination.
///
/// ```
/// use risk_core::classic::{Classic, Config, bots};
/// use risk_core::{Engine, Limits};
///
/// let mut engine = Engine::<Classic>::new(Config::builder().seats(3).build()?, 42);
/// engine.play(&mut [bots::rush(), bots::rush(), bots::rush()], Limits::default())?;
/// assert!(engine.status().is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Classic {
    pub(crate) hands: BySeat<Cards>,
    /// The deck has no order: a card is chosen when it is drawn.
    pub(crate) deck: Cards,
    /// The missions or the hidden capitals. A game for the world has none, and pays for none.
    pub(crate) secrets: Option<Box<BySeat<Secret>>>,
    // Last, here and within it, so that `clone` builds the bulk in place.
    pub(crate) state: State,
}

impl Classic {
    /// A game with no secret yet, and every card in the deck but those of the capitals.
    pub(crate) fn new(state: State) -> Self {
        let mut deck = state.rules.cards().clone();
        for &capital in state
            .capitals
            .first(state.rules.seat_count())
            .iter()
            .flatten()
        {
            deck.remove_all_of(capital);
        }
        Self {
            hands: BySeat::from_fn(|| deck.none_of()),
            deck,
            secrets: (state.rules.settings().goal != Goal::World).then(Box::default),
            state,
        }
    }

    /// The settings of the game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.state.rules
    }

    pub(crate) fn secret(&self, seat: Seat) -> Secret {
        let secrets = self.secrets.as_ref();
        secrets.map(|secrets| secrets[seat]).unwrap_or_default()
    }

    /// Only a game whose goal is the world has no secrets to change.
    pub(crate) fn change_secret(&mut self, seat: Seat, change: impl FnOnce(&mut Secret)) {
        if let Some(secrets) = &mut self.secrets {
            change(&mut secrets[seat]);
        }
    }
}
