//! The neutral army of a game for two. The seats set it up, and from then on it only defends.

use tabletop_kit::Seat;

use crate::board::{Board, check_count};
use crate::classic::{Classic, ConfigBuilder, Deal, Event, Phase, SetUp};
use crate::{ConfigError, Error, MIN_SEATS, Territory};

/// The seat that stands for the neutral side.
const NEUTRAL: Seat = Seat::THIRD;

/// The neutral side, if the game has one.
pub(crate) fn side(given: &ConfigBuilder) -> Result<Option<Seat>, ConfigError> {
    match given.seats {
        _ if !given.neutral => Ok(None),
        MIN_SEATS if given.deal == Deal::Draft => Err(ConfigError::NeutralDraft),
        MIN_SEATS if given.map.territory_count() == MIN_SEATS => Err(ConfigError::NeutralMap),
        MIN_SEATS => Ok(Some(NEUTRAL)),
        seats => Err(ConfigError::NeutralSeats { seats }),
    }
}

impl Classic {
    /// A seat places two of its own starting armies, or at once all of them, and then neutral ones.
    #[cold]
    pub(crate) fn go_on_beside_the_neutral(&mut self, seat: Seat, events: &mut impl Extend<Event>) {
        let state = &mut self.state;
        let in_turn = state.rules.settings().set_up == SetUp::InTurn;
        if state.board.reserve(seat) == 0 || state.this_turn.placed_one {
            state.this_turn.placed_one = false;
            self.turn_to_the_neutral(seat, events);
        } else {
            state.this_turn.placed_one = in_turn;
        }
    }

    /// Has a seat place one neutral army, or at once its half of them, if any are left.
    #[cold]
    pub(crate) fn turn_to_the_neutral(&mut self, seat: Seat, events: &mut impl Extend<Event>) {
        let reserve = self.state.board.reserve(NEUTRAL);
        let armies = match (self.state.rules.settings().set_up, seat) {
            (SetUp::AtOnce, Seat::FIRST) => reserve.div_ceil(2),
            (SetUp::AtOnce, _) => reserve,
            _ => reserve.min(1),
        };
        self.leave_to_place(seat, armies, events);
    }

    #[cold]
    pub(crate) fn place_neutral(
        &mut self,
        (seat, due): (Seat, u32),
        territory: Territory,
        armies: u32,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        Board::check_exists(self.state.rules.map(), territory)?;
        if self.state.board.owner(territory) != Some(NEUTRAL) {
            return Err(Error::MustPlaceNeutral { armies: due });
        }
        check_count(armies)?;
        let left = due
            .checked_sub(armies)
            .ok_or(Error::ReserveExceeded { reserve: due })?;

        self.put(NEUTRAL, territory, armies, events);
        self.leave_to_place(seat, left, events);
        Ok(())
    }

    fn leave_to_place(&mut self, seat: Seat, armies: u32, events: &mut impl Extend<Event>) {
        if armies > 0 {
            self.state.phase = Phase::PlaceNeutral { armies };
            self.state.board.hand_to(seat);
        } else {
            self.go_on_placing(self.state.board.next_after(seat), events);
        }
    }
}
