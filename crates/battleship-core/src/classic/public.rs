//! The part of a game that everyone can see.

use tabletop_kit::Seat;

use super::layout::Layout;
use super::{Chart, DeployRule, FireRule, Rules};
use crate::by_seat::BySeat;
use crate::progress::{Progress, TurnError};
use crate::{Answer, Phase};

/// All that is public in a game. Views borrow it, so nothing secret may be added here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PublicState {
    pub(super) rules: Rules,
    pub(crate) progress: Progress,
    /// The seat that deploys and fires first.
    pub(crate) first: Seat,
    /// The shots that remain in this turn, and 0 unless the seats are firing.
    pub(crate) shots_left: u8,
    /// Whether each seat has placed all its ships.
    pub(crate) deployed: BySeat<bool>,
    /// The shots at each seat's board.
    pub(crate) charts: BySeat<Chart>,
    /// Both fleets, once the game is over.
    pub(super) revealed: Option<BySeat<Layout>>,
}

impl PublicState {
    #[inline]
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            charts: BySeat([*rules.empty_chart(), *rules.empty_chart()]),
            rules,
            progress: Progress::START,
            first: Seat::FIRST,
            shots_left: 0,
            deployed: BySeat([false; 2]),
            revealed: None,
        }
    }

    pub(super) fn start_with(&mut self, seat: Seat) {
        (self.first, self.progress) = (seat, Progress::deploying(seat));
    }

    /// The first seat that has not placed all its ships, which the status names.
    #[inline]
    pub(super) fn first_to_deploy(&self) -> Option<Seat> {
        [self.first, self.first.opponent()]
            .into_iter()
            .find(|&seat| !self.deployed[seat])
    }

    /// The seat that starts fires first, whichever fleet was complete sooner.
    #[inline]
    pub(super) fn finish_deploying(&mut self, seat: Seat) {
        self.deployed[seat] = true;
        match self.first_to_deploy() {
            Some(other) => self.progress = Progress::deploying(other),
            None => {
                self.progress = Progress::firing(self.first, 1);
                self.shots_left = self.shots_allowed(self.first);
            }
        }
    }

    /// Whether the seat may now give a command of this phase. Where the seats deploy together,
    /// neither waits for its turn to do so.
    #[inline]
    pub(super) fn check_turn(&self, seat: Seat, phase: Phase) -> Result<(), TurnError> {
        match self.progress.check_turn(seat, phase) {
            Err(wait @ TurnError::NotYourTurn { .. }) if phase == Phase::Deploying => {
                match self.rules.settings().deploy {
                    _ if self.deployed[seat] => Err(TurnError::AlreadyDeployed),
                    DeployRule::Together => Ok(()),
                    DeployRule::InTurn => Err(wait),
                }
            }
            in_turn => in_turn,
        }
    }

    #[inline]
    pub(super) fn may_act(&self, seat: Seat) -> bool {
        self.check_turn(seat, self.progress.phase()).is_ok() && !self.progress.status().is_over()
    }

    /// The number of the seat's ships that have not sunk.
    #[inline]
    pub(crate) fn afloat(&self, seat: Seat) -> usize {
        self.rules.fleet().ships().len() - self.charts[seat].sunk_count()
    }

    /// The most shots that this seat can have left in a turn, as it has at the start.
    #[inline]
    pub(crate) fn shots_allowed(&self, seat: Seat) -> u8 {
        match self.rules.settings().fire {
            FireRule::One | FireRule::Again => 1,
            FireRule::Salvo => self.afloat(seat) as u8,
            FireRule::Volley => self.calls_left(seat),
        }
    }

    /// Counts a shot that did not end the game, and passes the turn after the last.
    /// Gives the shots that the seat has left.
    #[inline]
    pub(super) fn spend_shot(&mut self, seat: Seat, answer: Answer) -> u8 {
        let earns_another = self.rules.settings().fire == FireRule::Again && answer.is_hit();
        self.shots_left -= u8::from(!earns_another);
        let left_in_this_turn = self.shots_left;
        if left_in_this_turn == 0 {
            self.pass_turn(seat);
        }
        left_in_this_turn
    }

    #[inline]
    pub(super) fn pass_turn(&mut self, seat: Seat) {
        self.progress.pass_turn(seat);
        self.shots_left = self.shots_allowed(seat.opponent());
    }

    /// The most shots that this seat can still call: one for each of its ships afloat, less those
    /// that it has called, and no more than there are cells to call.
    pub(super) fn calls_left(&self, seat: Seat) -> u8 {
        let chart = self.charts.of_opponent(seat);
        let ships = self.afloat(seat).saturating_sub(chart.called_cells().len());
        ships.min(chart.untried_count().into()) as u8
    }

    /// The seat that is calling a volley, if one is.
    pub(super) fn calling(&self) -> Option<Seat> {
        let is_volley = self.rules.settings().fire == FireRule::Volley;
        let seat = self.progress.status().seat();
        seat.filter(|_| is_volley && self.progress.phase() == Phase::Firing)
    }

    /// The calls of a volley that a resignation cuts short are never answered.
    pub(super) fn withdraw_calls(&mut self) {
        if let Some(seat) = self.calling() {
            let _unanswered = self.charts.of_opponent_mut(seat).take_calls();
        }
    }

    /// The shots of both seats that have been answered.
    pub(super) fn shot_count(&self) -> usize {
        let fired = |chart: &Chart| chart.answered().len();
        self.charts.0.iter().map(fired).sum()
    }

    pub(super) fn sunk_fleets(&self) -> BySeat<bool> {
        BySeat::from_fn(|seat| self.afloat(seat) == 0)
    }
}
