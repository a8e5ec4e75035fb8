//! Guessing at what fog hides, so that a view can become a whole game.

use tabletop_kit::{Chance, SampleError, Seat, Viewer, chance};

use super::state::{FULL_HAND, State};
use super::{Classic, Phase, Position, Rules, View};
use crate::by_seat::BySeat;
use crate::{Board, ByIndex, MAX_UNITS, PositionError, RiskView, Territory};

/// A guess is made again if it gives the seat in turn the capitals with which it would have won.
const TRIES: usize = 64;

impl View<'_> {
    /// The game as the viewer knows it, with no reserve for a seat whose own is hidden.
    pub(super) fn position(&self) -> Position {
        let hand = |seat| self.hand_of(seat);
        let mut position = Position::of(&self.state, |seat| self.secret(seat), hand);
        let seats = self.rules().base().seats();
        for seat in seats.filter(|&seat| !self.knows_totals(seat)) {
            position.board.reserves.remove(seat);
        }
        position
    }

    pub(super) fn hand_sizes(&self) -> ByIndex<Seat, u32> {
        ByIndex::from_fn(self.rules().seat_count(), |seat| {
            Some(self.state.hand_sizes[seat])
        })
    }

    /// The state of a game that gives this view. Without fog that is the view's own.
    pub(crate) fn guess_state(
        &self,
        chance: &mut (impl Chance + ?Sized),
    ) -> Result<State, SampleError> {
        if !self.state.is_fogged() {
            return Ok(State::clone(&self.state));
        }
        let (position, hand_sizes) = (self.position(), self.hand_sizes());
        let game = position.guess_unseen(self.rules(), self.viewer(), &hand_sizes, chance);
        game.map(|game| game.state)
            .map_err(|_| SampleError::OutOfBudget)
    }
}

impl Position {
    /// A game that agrees with this position, which has only what `viewer` sees through fog. Its
    /// unknown hands are left in the deck, as [`check_partly_known`](Self::check_partly_known) does.
    pub(super) fn guess_unseen(
        &self,
        rules: &Rules,
        viewer: Viewer,
        hand_sizes: &ByIndex<Seat, u32>,
        chance: &mut (impl Chance + ?Sized),
    ) -> Result<Classic, PositionError> {
        let mut seen = self
            .board
            .lay_out(rules.base(), self.round, |armies| armies)?;
        self.leave_teams(rules, &mut seen)?;
        let mut attempt = || {
            let mut guess = Guess::new(self, rules, &seen, viewer);
            guess.phase(rules, hand_sizes, chance);
            guess.territories(chance);
            (guess.position).check_partly_known(rules, hand_sizes, |seat| viewer == seat.into())
        };
        (1..TRIES).fold(attempt(), |game, _| game.or_else(|_| attempt()))
    }
}

/// A position on its way from what is seen to a whole one.
struct Guess<'a> {
    position: Position,
    seen: &'a Board,
    /// The territories that have no owner yet.
    unseen: Vec<Territory>,
    /// The seats that may hold those: any that is not eliminated and gives the viewer no sight.
    rivals: Vec<Seat>,
    /// How many more armies each seat can have.
    room: BySeat<u32>,
    /// The mean of the armies on a territory, as far as it can be told.
    mean: u32,
}

impl<'a> Guess<'a> {
    fn new(position: &Position, rules: &Rules, seen: &'a Board, viewer: Viewer) -> Self {
        let (base, map) = (rules.base(), rules.map());
        let team = viewer
            .seat()
            .map(|seat| seen.team(seat))
            .unwrap_or_default();
        let gives_sight = |seat| team.has(seat) && seen.is_in_play(seat);
        let is_rival = |&seat: &Seat| seen.destroyer(seat).is_none() && !gives_sight(seat);
        let unseen = Vec::from_iter(map.territories().filter(|&it| seen.owner(it).is_none()));
        let (mut room, mut armies) = (BySeat::default(), 0);
        for seat in base.seats() {
            room[seat] = MAX_UNITS.saturating_sub(seen.unit_count(seat));
            armies += MAX_UNITS - room[seat];
        }
        let at_the_start =
            rules.starting_units() * rules.seat_count() as u32 / base.territory_count();
        let in_sight = base.territory_count() - unseen.len() as u32;
        Self {
            position: position.clone(),
            seen,
            unseen,
            rivals: base.seats().filter(is_rival).collect(),
            room,
            mean: armies.checked_div(in_sight).unwrap_or(at_the_start).max(1),
        }
    }

    /// Gives the rivals something to set up with, or a hidden turn its phase.
    fn phase(
        &mut self,
        rules: &Rules,
        hand_sizes: &ByIndex<Seat, u32>,
        chance: &mut (impl Chance + ?Sized),
    ) {
        match (self.position.phase, self.seen.status().seat()) {
            (Phase::SetUp, Some(to_act)) => {
                for seat in self
                    .rivals
                    .clone()
                    .into_iter()
                    .filter(|&it| self.seen.is_in_play(it))
                {
                    let wanted = 1 + chance.below(rules.starting_units().div_ceil(2));
                    let reserve = self.take(seat, wanted, (seat == to_act).into());
                    self.position.board.reserves.insert(seat, reserve);
                }
            }
            (Phase::Hidden, Some(seat)) if self.rivals.contains(&seat) => {
                self.position.has_captured = chance.below(2) == 0;
                self.position.phase = match self.move_in(rules, seat, chance) {
                    Some(phase) => phase,
                    None if hand_sizes.get(seat) > Some(&FULL_HAND) => Phase::Reinforce,
                    None => Phase::Attack,
                };
            }
            _ => {}
        }
    }

    /// A territory that is seen with no army has just been taken, from one that is not seen.
    fn move_in(
        &mut self,
        rules: &Rules,
        seat: Seat,
        chance: &mut (impl Chance + ?Sized),
    ) -> Option<Phase> {
        let held = &self.position.board.territories;
        let (to, _) = held.iter().find(|(_, garrison)| garrison.units == 0)?;
        let mut sources = rules.map().approaches(to).to_vec();
        sources.retain(|&from| self.seen.owner(from).is_none());
        let &from = chance::pick(&sources, chance)?;
        self.unseen.retain(|&territory| territory != from);
        self.hold(seat, from, 2, chance);
        Some(Phase::MoveIn { from, to, least: 1 })
    }

    /// Each rival that is nowhere in sight gets a territory, those in play first. The rest go to any.
    fn territories(&mut self, chance: &mut (impl Chance + ?Sized)) {
        let mut landless = self.rivals.clone();
        landless.retain(|&seat| self.seen.territory_count(seat) == 0);
        landless.sort_by_key(|&seat| self.seen.is_in_play(seat));
        while !self.unseen.is_empty() {
            let territory = self
                .unseen
                .swap_remove(chance.below(self.unseen.len() as u32) as usize);
            self.rivals.retain(|&seat| self.room[seat] > 0);
            if let Some(seat) = landless
                .pop()
                .or_else(|| chance::pick(&self.rivals, chance).copied())
            {
                self.hold(seat, territory, 1, chance);
            }
        }
    }

    fn hold(
        &mut self,
        seat: Seat,
        territory: Territory,
        least: u32,
        chance: &mut (impl Chance + ?Sized),
    ) {
        let wanted = 1 + chance.below(2 * self.mean - 1);
        let armies = self.take(seat, wanted, least);
        self.position.board.hold(seat, [territory], armies);
    }

    /// Takes armies out of a seat's room, but leaves one for each territory that it may yet get.
    fn take(&mut self, seat: Seat, wanted: u32, least: u32) -> u32 {
        let spare = self.room[seat].saturating_sub(self.unseen.len() as u32);
        let armies = wanted.min(spare).max(least);
        self.room[seat] = self.room[seat].saturating_sub(armies);
        armies
    }
}
