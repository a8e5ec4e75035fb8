//! The part of a game that everyone can see.

use tabletop_kit::Seat;

use super::layout::Layout;
use super::{Chart, FireRule, Rules};
use crate::Answer;
use crate::by_seat::BySeat;
use crate::progress::Progress;

/// All that is public in a game. Views borrow it, so nothing secret may be added here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct PublicState {
    pub(super) rules: Rules,
    pub(super) progress: Progress,
    /// The shots that remain in this turn, and 0 unless the seats are firing.
    pub(super) shots_left: u8,
    /// Whether each seat has placed all its ships.
    pub(super) deployed: BySeat<bool>,
    /// The shots at each seat's board.
    pub(super) charts: BySeat<Chart>,
    /// Both fleets, once the game is over.
    pub(super) revealed: Option<BySeat<Layout>>,
}

impl PublicState {
    #[inline]
    pub(super) fn new(rules: Rules) -> Self {
        let charts = BySeat([*rules.empty_chart(); 2]);
        Self {
            rules,
            progress: Progress::START,
            shots_left: 0,
            deployed: BySeat([false; 2]),
            charts,
            revealed: None,
        }
    }

    /// The number of the seat's ships that have not sunk.
    #[inline]
    pub(super) fn afloat(&self, seat: Seat) -> usize {
        self.rules.fleet().ships().len() - self.charts[seat].sunk_count()
    }

    /// The most shots that this seat can have left in a turn, as it has at the start.
    #[inline]
    pub(super) fn allowance(&self, seat: Seat) -> u8 {
        match self.rules.fire() {
            FireRule::One | FireRule::Again => 1,
            FireRule::Salvo => self.afloat(seat) as u8,
            FireRule::Volley => self.calls_left(seat),
        }
    }

    /// Counts a shot that did not end the game, and passes the turn after the last.
    /// Gives the shots that the seat has left.
    #[inline]
    pub(super) fn spend_shot(&mut self, seat: Seat, answer: Answer) -> u8 {
        let earns_another = self.rules.fire() == FireRule::Again && answer.is_hit();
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
        self.shots_left = self.allowance(seat.opponent());
    }

    /// The shots of both seats that have been answered.
    pub(super) fn shot_count(&self) -> usize {
        let fired = |chart: &Chart| (chart.size().cells() - chart.unanswered()).len();
        self.charts.0.iter().map(fired).sum()
    }

    pub(super) fn sunk_fleets(&self) -> BySeat<bool> {
        BySeat::from_fn(|seat| self.afloat(seat) == 0)
    }
}
