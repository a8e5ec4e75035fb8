//! Placing, attacking and defending, moving in and fortifying.

use tabletop_kit::{Chance, Outcome, Seat};

use super::fog::Log;
use super::state::FULL_HAND;
use super::{Classic, Event, Fortifying, Phase, Progress, SeenEvent, SetUp};
use crate::board::{check_count, check_one_stays, check_squad_size};
use crate::error::refuse;
use crate::unit_table::MOST_DEFENDERS;
use crate::{Army, Error, Round, Territory, UnitTable};

/// An attack that the rules allow.
#[derive(Clone, Copy)]
struct Attack {
    seat: Seat,
    defender: Seat,
    from: Territory,
    to: Territory,
    armies: u32,
}

impl Classic {
    #[inline]
    pub(super) fn place(
        &mut self,
        seat: Seat,
        territory: Territory,
        mut armies: u32,
        events: &mut impl Log,
    ) -> Result<(), Error> {
        let state = &self.state;
        if let Phase::PlaceNeutral { armies: due } = state.phase {
            return self.place_neutral((seat, due), territory, armies, events);
        }
        let setting_up = state.phase == Phase::SetUp;
        state.check_nothing_is_due(seat)?;
        let owner = state
            .board
            .check_friendly(state.rules.map(), seat, territory)?;
        if setting_up && owner != seat {
            return refuse(Error::NotYours { territory });
        }
        check_count(armies)?;
        if setting_up && armies > 1 && state.rules.settings().set_up == SetUp::InTurn {
            match (state.rules.neutral(), state.armies_in_this_go(seat)) {
                (None, _) => return refuse(Error::OneAtATime),
                (_, reserve) if armies > reserve => {
                    return refuse(Error::ReserveExceeded { reserve });
                }
                _ => {}
            }
        }
        state.board.check_reserve_covers(seat, armies.into())?;

        if setting_up {
            self.put(seat, territory, armies, events);
            self.go_on_after_placing(seat, armies, events);
            return Ok(());
        }
        if self.secrets.is_some() {
            armies = self.armies_until_the_win(seat, territory, armies);
        }
        if owner == seat {
            self.put(seat, territory, armies, events);
        } else {
            self.put_on_partners(seat, owner, territory, armies, events);
        }
        self.state.phase = Phase::Reinforce;
        self.attack_once_all_is_placed(seat);
        self.finish_if_goal_is_met(seat, events);
        Ok(())
    }

    /// Placing several armies stops at the one that wins, as placing them one by one would.
    #[cold]
    fn armies_until_the_win(&self, seat: Seat, territory: Territory, armies: u32) -> u32 {
        let (state, present) = (&self.state, self.state.armies(territory));
        let decisive = self.secret(seat).mission.and_then(|mission| {
            let needed = mission.garrison()?;
            let then = |other| {
                if other == territory {
                    needed
                } else {
                    state.armies(other)
                }
            };
            let progress = Progress::survey(state.rules.base(), &state.board, then, seat, mission);
            needed
                .checked_sub(present)
                .filter(|_| progress.is_fulfilled())
        });
        decisive.map_or(armies, |decisive| decisive.min(armies))
    }

    /// Takes armies from a side's reserve to one of its territories.
    #[inline]
    pub(super) fn put(
        &mut self,
        seat: Seat,
        territory: Territory,
        armies: u32,
        events: &mut impl Log,
    ) {
        self.state.board.spend(seat, armies, armies);
        self.state.armies[territory.index()] += armies;
        self.state.report(
            SeenEvent::Placed {
                seat,
                territory,
                armies,
            },
            events,
        );
    }

    /// The armies become the partner's. Like any reinforcements, those past its cap are lost.
    #[cold]
    fn put_on_partners(
        &mut self,
        seat: Seat,
        partner: Seat,
        territory: Territory,
        spent: u32,
        events: &mut impl Log,
    ) {
        let board = &mut self.state.board;
        let armies = spent.min(board.room(partner));
        board.spend(seat, spent - armies, 0);
        self.put(seat, territory, armies, events);
        self.state.board.hand_over(seat, partner, armies);
    }

    #[inline]
    pub(super) fn attack(
        &mut self,
        seat: Seat,
        (from, to): (Territory, Territory),
        armies: u32,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Log,
    ) -> Result<(), Error> {
        let state = &self.state;
        state.check_free_to_attack(seat)?;
        let defender = state
            .board
            .check_target(state.rules.map(), seat, from, to)?;
        check_squad_size(armies)?;
        check_one_stays(from, state.armies(from), armies)?;

        let attack = Attack {
            seat,
            defender,
            from,
            to,
            armies,
        };
        if state.chooses_dice(defender, to) {
            self.declare(attack, events);
        } else {
            self.fight(attack, state.armies(to), chance, events);
        }
        Ok(())
    }

    /// Names the attacker's dice, and waits for the defender's.
    #[cold]
    fn declare(&mut self, attack: Attack, events: &mut impl Log) {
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
    pub(super) fn defend(
        &mut self,
        defender: Seat,
        dice: u32,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Log,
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

    /// One round of dice against so many defenders, of whom two at most roll.
    #[inline(always)]
    fn fight(
        &mut self,
        attack: Attack,
        defenders: u32,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Log,
    ) {
        let Attack {
            seat,
            defender,
            from,
            to,
            armies,
        } = attack;
        let state = &mut self.state;
        let (squad, garrison) = (Army::soldiers(armies), Army::soldiers(defenders));
        let (round, lost, destroyed) = Round::battle(&UnitTable::STANDARD, squad, garrison, chance);
        let (lost, destroyed) = (lost.total(), destroyed.total());
        state.armies[from.index()] -= lost;
        state.armies[to.index()] -= destroyed;
        state.board.lose_units(seat, lost);
        state.board.lose_units(defender, destroyed);
        state.report(
            SeenEvent::Fought {
                seat,
                defender,
                from,
                to,
                round,
            },
            events,
        );
        if state.armies(to) == 0 {
            let least = armies;
            state.phase = Phase::MoveIn { from, to, least };
            self.capture(seat, to, defender, events);
        }
    }

    #[inline]
    fn capture(&mut self, seat: Seat, territory: Territory, loser: Seat, events: &mut impl Log) {
        let state = &mut self.state;
        state.this_turn.captured = true;
        // It is reported first, to those who see the territory before it changes hands.
        state.report(
            SeenEvent::Captured {
                seat,
                territory,
                loser,
            },
            events,
        );
        let eliminated = state.changing_sight(events, |state| {
            state.board.capture(state.rules.base(), seat, territory)
        });
        if eliminated.is_some() {
            self.eliminate(seat, loser, events);
        } else {
            self.finish_if_goal_is_met(seat, events);
        }
    }

    /// The attacker's own win comes before that of a seat whose target this was.
    #[cold]
    fn eliminate(&mut self, seat: Seat, loser: Seat, events: &mut impl Log) {
        events.extend([Event::Eliminated {
            seat: loser,
            by: seat,
        }]);
        self.take_cards(seat, loser, events);
        if self.state.board.last_in_play().is_some() {
            self.finish(Outcome::Win(seat), events);
        } else if !self.finish_if_goal_is_met(seat, events)
            && let Some(winner) = self.winner_by_lost_target(seat.index())
        {
            self.win_by_goal(winner, events);
        }
    }

    #[inline]
    pub(super) fn move_in(
        &mut self,
        seat: Seat,
        armies: u32,
        events: &mut impl Log,
    ) -> Result<(), Error> {
        let Phase::MoveIn { from, to, least } = self.state.phase else {
            return refuse(Error::NothingCaptured);
        };
        let most = self.state.armies(from) - 1;
        if !(least..=most).contains(&armies) {
            return refuse(Error::MoveInCount { least, most });
        }
        self.occupy(seat, from, to, armies, events);
        self.finish_if_goal_is_met(seat, events);
        Ok(())
    }

    /// No territory is left empty when its captor has no more say.
    pub(super) fn move_in_the_least(&mut self, events: &mut impl Log) {
        if let Phase::MoveIn { from, to, least } = self.state.phase
            && let Some(seat) = self.state.board.owner(from)
        {
            self.occupy(seat, from, to, least, events);
        }
    }

    #[inline]
    fn occupy(
        &mut self,
        seat: Seat,
        from: Territory,
        to: Territory,
        armies: u32,
        events: &mut impl Log,
    ) {
        self.transfer(from, to, armies);
        // Only the cards of an eliminated seat can take a hand past a full one here.
        self.state.phase = if self.state.hand_sizes[seat] > FULL_HAND {
            Phase::Reinforce
        } else {
            Phase::Attack
        };
        self.state.report(
            SeenEvent::MovedIn {
                seat,
                from,
                to,
                armies,
            },
            events,
        );
    }

    #[inline]
    pub(super) fn fortify(
        &mut self,
        seat: Seat,
        (from, to): (Territory, Territory),
        mut armies: u32,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Log,
    ) -> Result<(), Error> {
        let (state, map) = (&self.state, self.state.rules.map());
        state.check_free_to_act(seat)?;
        state.board.check_own(map, seat, from)?;
        let owner = state.board.check_friendly(map, seat, to)?;
        match state.rules.settings().fortifying {
            _ if map.has_border(from, to) => {}
            Fortifying::Chain if state.within_reach(from).any(|it| it == to) => {}
            Fortifying::Chain => return refuse(Error::NoChain { from, to }),
            Fortifying::Adjacent | Fortifying::Free => return refuse(Error::NoBorder { from, to }),
        }
        check_count(armies)?;
        check_one_stays(from, state.armies(from), armies)?;

        if owner != seat {
            armies = self.state.board.hand_over(seat, owner, armies);
        }
        self.transfer(from, to, armies);
        self.state.report(
            SeenEvent::Fortified {
                seat,
                from,
                to,
                armies,
            },
            events,
        );
        let fortifying = self.state.rules.settings().fortifying;
        match fortifying {
            _ if self.finish_if_goal_is_met(seat, events) => {}
            Fortifying::Free => self.state.phase = Phase::Fortify,
            Fortifying::Adjacent | Fortifying::Chain => self.end_turn(seat, chance, events)?,
        }
        Ok(())
    }

    #[inline]
    fn transfer(&mut self, from: Territory, to: Territory, armies: u32) {
        self.state.armies[from.index()] -= armies;
        self.state.armies[to.index()] += armies;
    }
}
