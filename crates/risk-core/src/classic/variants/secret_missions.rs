//! Secret Mission: each seat is dealt a card, and wins by fulfilling it.

use tabletop_kit::{Chance, Seat};

use crate::arena::Arena;
use crate::by_seat::BySeat;
use crate::classic::state::State;
use crate::classic::{
    Classic, ConfigBuilder, Event, Goal, LostTarget, Measure, Mission, MissionCard, MissionDeck,
    Progress, Requirement, Rules,
};
use crate::{ConfigError, MIN_SEATS, Territory};

/// The mission cards that are in a game.
pub(crate) fn cards(given: &ConfigBuilder, arena: &Arena) -> Result<Box<[Mission]>, ConfigError> {
    let own = given
        .missions
        .as_ref()
        .map(|deck| deck.goals(arena))
        .transpose()?;
    let goals = match own {
        _ if given.goal != Goal::Missions => {
            return match given.lost_target {
                LostTarget::Fallback => Ok(Box::default()),
                LostTarget::Wins => Err(ConfigError::LostTargetWithoutMissions),
            };
        }
        _ if given.seats == MIN_SEATS => return Err(ConfigError::MissionsForTwo),
        Some(goals) => goals,
        None if given.map.is_classic() => MissionDeck::printed().goals(arena)?,
        None => return Err(ConfigError::NoMissions),
    };
    let mut cards = Vec::new();
    for goal in goals {
        match goal.mission() {
            Some(mission) => cards.push(mission),
            // A card that leaves its target open stands for one printed card against each seat.
            None => {
                let printed = arena
                    .seats()
                    .filter_map(|seat| MissionCard::destroy_seat(seat).mission());
                cards.extend(printed.map(|mission| mission.scaled(arena)));
            }
        }
    }
    let (missions, seats) = (cards.len(), given.seats);
    if missions < seats {
        return Err(ConfigError::TooFewMissions { missions, seats });
    }
    Ok(cards.into())
}

/// The places in the deck of the mission cards that have been dealt.
#[derive(Default)]
pub(crate) struct Dealt(BySeat<Option<usize>>);

impl Dealt {
    /// Deals a seat one of the other cards whose mission `admits` lets through. With none, its
    /// mission is the world.
    pub(crate) fn draw<C: Chance + ?Sized>(
        &mut self,
        rules: &Rules,
        seat: Seat,
        admits: impl Fn(Mission) -> bool,
        chance: &mut C,
    ) -> Mission {
        let dealt = self.0;
        let is_free = |place| !dealt.first(rules.seat_count()).contains(&Some(place));
        let cards = rules.missions_for(seat).enumerate();
        let mut cards = cards.filter(|&(place, mission)| is_free(place) && admits(mission));
        let drawn = match cards.clone().count() {
            0 => None,
            count => cards.nth(chance.below(count as u32) as usize),
        };
        self.0[seat] = drawn.map(|(place, _)| place);
        drawn.map_or(Mission::World, |(_, mission)| mission)
    }
}

impl Classic {
    /// Once every territory is held, deals each seat a mission that is still to be fulfilled.
    pub(crate) fn deal_missions(
        &mut self,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) {
        let mut dealt = Dealt::default();
        for seat in self.state.rules.arena().seats() {
            let is_open = |mission| self.state.is_open_at_the_deal(seat, mission);
            let mission = dealt.draw(&self.state.rules, seat, is_open, chance);
            self.change_secret(seat, |secret| secret.mission = Some(mission));
            events.extend([Event::MissionDealt { seat, mission }]);
        }
    }

    /// Placing several armies stops at the one that wins, as placing them one by one would.
    #[cold]
    pub(crate) fn armies_until_the_win(
        &self,
        seat: Seat,
        territory: Territory,
        armies: u32,
    ) -> u32 {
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
            let progress = Progress::survey(state.rules.arena(), &state.board, then, seat, mission);
            needed
                .checked_sub(present)
                .filter(|_| progress.is_fulfilled())
        });
        decisive.map_or(armies, |decisive| decisive.min(armies))
    }

    /// The seat that wins because its target has been destroyed, looking on from the seat at `index`.
    pub(crate) fn winner_by_lost_target(&self, index: usize) -> Option<Seat> {
        let has_won = |mission| self.state.wins_by_lost_target(mission);
        let mut seats = self.state.board.round_from(index);
        seats.find(|&seat| self.secret(seat).mission.is_some_and(has_won))
    }
}

impl State {
    /// How near a seat is to any mission.
    pub(crate) fn progress(&self, seat: Seat, mission: Mission) -> Progress {
        if self.wins_by_lost_target(mission) {
            return Progress::towards(Requirement::new(Measure::TargetsDestroyed, 1, 1), None);
        }
        let armies = |territory| self.armies(territory);
        Progress::survey(self.rules.arena(), &self.board, armies, seat, mission)
    }

    /// Whether a seat could have this mission, and not have won by it.
    pub(crate) fn could_have(&self, seat: Seat, mission: Mission) -> bool {
        if self.board.turn() == 0 {
            return self.is_open_at_the_deal(seat, mission);
        }
        // A fallback is the one way to come by a mission in another seat's turn.
        let awaits_its_turn = self.seat_in_turn() != Some(seat)
            && !self.wins_by_lost_target(mission)
            && mission
                .target()
                .is_some_and(|target| self.board.destroyer(target) != Some(seat));
        !self.board.is_in_play(seat)
            || awaits_its_turn
            || !self.progress(seat, mission).is_fulfilled()
    }

    fn wins_by_lost_target(&self, mission: Mission) -> bool {
        self.rules.settings().lost_target == LostTarget::Wins
            && mission
                .target()
                .is_some_and(|target| self.board.destroyer(target).is_some())
    }

    /// No mission is dealt that placing armies alone would fulfil, or whose target resigned from
    /// the draft with nothing to take.
    fn is_open_at_the_deal(&self, seat: Seat, mission: Mission) -> bool {
        let (arena, board) = (self.rules.arena(), &self.board);
        let all_garrisoned = board.holdings().counts(seat);
        mission
            .target()
            .is_none_or(|target| board.territory_count(target) > 0)
            && !Progress::new(arena, board, all_garrisoned, seat, mission).is_fulfilled()
    }
}
