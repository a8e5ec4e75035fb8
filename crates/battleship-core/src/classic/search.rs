//! The outcomes of a command, and a key for a position.

use std::hash::Hash;

use tabletop_kit::search::{MAX_WAYS, after_draws, every_draw, key_of};
use tabletop_kit::{Discard, Game, Keyed, Outcomes, OutcomesError, Seat, Seed};

use super::draw::Method;
use super::public::PublicState;
use super::{Classic, Command, Error, View};
use crate::by_seat::SEATS;

/// Only [`Command::PlaceRest`] draws. Its layouts are listed if the numbers of
/// [berths](super::Rules::berths) of the ships left multiply to at most [`MAX_WAYS`]. With the usual
/// board and fleet, that is the last ship alone.
///
/// A shot has one outcome, since the game knows where the ships are. For what a player expects of
/// it, see [`odds`](super::odds).
impl Outcomes for Classic {
    fn outcomes(
        &self,
        seat: Seat,
        command: Command,
    ) -> Result<Vec<(Self, f64)>, OutcomesError<Error>> {
        if command != Command::PlaceRest {
            return every_draw(self, seat, command);
        }
        (self.clone()).apply(seat, command, &mut Seed::from(0).chance(), &mut Discard)?;
        let (rules, kept) = (self.rules(), self.hidden[seat].layout());
        let left = rules.fleet().iter().skip(kept.len());
        let left = Vec::from_iter(left.map(|(ship, _)| rules.berths(ship)));
        let ways = (left.iter()).fold(1, |ways, berths| berths.len().saturating_mul(ways));
        if ways > MAX_WAYS as usize || !matches!(rules.find_method(kept), Some(Method::Uniform)) {
            return Err(OutcomesError::TooMany);
        }

        let mut games = vec![self.clone()];
        for berths in left {
            let commands = berths.iter().map(|berth| Command::Place {
                cell: berth.cell(),
                direction: berth.direction(),
            });
            let sent = (games.iter()).flat_map(|game| commands.clone().map(move |it| (game, it)));
            let accepted = sent.flat_map(|(game, command)| after_draws(game, seat, command, []));
            games = accepted.collect();
        }
        let probability = 1.0 / games.len() as f64;
        Ok(games.into_iter().map(|game| (game, probability)).collect())
    }
}

impl Keyed for Classic {
    #[inline]
    fn key(&self) -> u64 {
        let fleets = SEATS.map(|seat| self.hidden[seat].layout());
        key_of((self.public.standing(), fleets))
    }

    #[inline]
    fn view_key(view: &View<'_>) -> u64 {
        let fleets = SEATS.map(|seat| view.layout(seat));
        key_of((view.public.standing(), view.viewer(), fleets))
    }
}

impl PublicState {
    /// All but the rules, the turn's number and the fleets.
    #[inline]
    fn standing(&self) -> impl Hash {
        let moment = (self.progress.status(), self.shots_left, self.deployed);
        (moment, &self.charts)
    }
}
