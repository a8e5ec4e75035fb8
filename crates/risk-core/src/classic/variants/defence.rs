//! A defender that chooses its dice, within the attacker's turn.

use tabletop_kit::{Chance, Seat};

use crate::classic::play::Attack;
use crate::classic::state::State;
use crate::classic::{Classic, Defence, Event, Phase};
use crate::unit_table::MOST_DEFENDERS;
use crate::{Error, Territory};

impl Classic {
    /// Names the attacker's dice, and waits for the defender's.
    #[cold]
    pub(crate) fn declare(&mut self, attack: Attack, events: &mut impl Extend<Event>) {
        let Attack {
            seat,
            defender,
            from,
            to,
            armies,
        } = attack;
        self.state.phase = Phase::Defend { from, to, armies };
        self.state.board.hand_to(defender);
        events.extend([Event::AttackDeclared {
            seat,
            defender,
            from,
            to,
            armies,
        }]);
    }

    /// Fights the round that was declared. The attacker then goes on with its turn.
    #[cold]
    pub(crate) fn defend(
        &mut self,
        defender: Seat,
        dice: u32,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let state = &mut self.state;
        let (Phase::Defend { from, to, armies }, Some(seat)) = (state.phase, state.seat_in_turn())
        else {
            return Err(Error::NothingToDefend);
        };
        if !(1..=MOST_DEFENDERS).contains(&dice) {
            return Err(Error::DefenceDice { dice });
        }

        state.phase = Phase::Attack;
        state.board.hand_to(seat);
        self.fight(
            Attack {
                seat,
                defender,
                from,
                to,
                armies,
            },
            dice,
            chance,
            events,
        );
        Ok(())
    }
}

impl State {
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
