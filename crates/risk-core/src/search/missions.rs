//! What a search needs of the missions game: a command's outcomes, keys, and guesses at the missions.

use std::hash::Hash;

use tabletop_kit::search::{after_draws, key_of, merged};
use tabletop_kit::{
    Chance, Discard, Game, Keyed, Outcomes, SampleError, SampleWorld, Seat, Viewer, chance,
};

use super::{Listed, outcomes_of_round};
use crate::by_seat::BySeat;
use crate::missions::state::State;
use crate::missions::{Command, Mission, Missions, Phase, View};

/// A round of dice has an outcome for each pair of losses, and the coins at the start of a turn one
/// for each reserve that they can give. Both are counted, so there are never too many.
impl Outcomes for Missions {
    fn outcomes(&self, seat: Seat, command: Command) -> Listed<Self> {
        if let Command::Attack { to, squad, .. } = command {
            let sides = (squad, self.view(Viewer::Spectator).army(to));
            return outcomes_of_round(self, (seat, command), &self.rules().settings().units, sides);
        }
        // No other command draws anything but coins, of which only the number of heads counts.
        let (mut all_tails, mut coins) = (self.clone(), 0u32);
        let mut tails = chance::from_fn(|_| {
            coins += 1;
            0
        });
        all_tails.apply(seat, command, &mut tails, &mut Discard)?;
        let mut probability = (0..coins).fold(1.0, |probability, _| probability / 2.0);
        let mut outcomes = vec![(all_tails, probability)];
        for heads in 1..=coins {
            probability *= f64::from(coins - heads + 1) / f64::from(heads);
            let game = after_draws(self, seat, command, (0..heads).map(|_| 1))?;
            outcomes.push((game, probability));
        }
        Ok(merged(outcomes))
    }
}

impl Keyed for Missions {
    #[inline]
    fn key(&self) -> u64 {
        key_of((self.state.key_parts(), self.missions_key))
    }

    #[inline]
    fn view_key(view: &View<'_>) -> u64 {
        key_of((view.state.key_parts(), view.viewer(), &view.missions))
    }
}

impl State {
    /// All but the rules and the turn's number.
    #[inline]
    fn key_parts(&self) -> impl Hash {
        let board = self.board.key_parts();
        (board, &self.stacks, self.phase, &self.captures)
    }
}

/// Each unknown mission is drawn from the deck as it is in the deal, among those with which its seat
/// would not have won already. Nothing is inferred from how the seats have played. It never fails.
impl SampleWorld for Missions {
    fn sample_world<C: Chance + ?Sized>(
        view: &View<'_>,
        chance: &mut C,
    ) -> Result<Self, SampleError> {
        let rules = view.rules();
        let mut missions = BySeat::default();
        let seats = rules.base().seats();
        let mut dealt: Vec<_> = seats
            .clone()
            .filter_map(|seat| view.mission(seat))
            .collect();
        for seat in seats {
            let place = |seat| view.board().place_in_round(seat);
            let earlier =
                (view.board().seats_in_play()).filter(|&other| place(other) < place(seat));
            // Garrisons placed in setting up win only when their seat's first turn starts.
            let may_await_its_turn = view.turn() as usize <= earlier.count()
                && (view.status().seat() != Some(seat) || view.phase() == Phase::SetUp);
            // So does a fallback that another seat's turn has brought in.
            let may_await_its_next = |mission: Mission| {
                let destroyer = mission
                    .target()
                    .and_then(|target| view.board().destroyer(target));
                view.status().seat() != Some(seat) && destroyer.is_some_and(|by| by != seat)
            };
            let is_possible = |mission: Mission| {
                let awaits_a_turn = (may_await_its_turn && mission.garrison().is_some())
                    || may_await_its_next(mission);
                rules.is_left(mission, &dealt)
                    && (awaits_a_turn || !view.progress(seat, mission).is_fulfilled())
            };
            let known = view.mission(seat);
            missions[seat] = known.unwrap_or_else(|| rules.draw_mission(seat, is_possible, chance));
            dealt.push(missions[seat]);
        }
        Ok(Self::new(view.state.clone().into_owned(), missions))
    }
}
