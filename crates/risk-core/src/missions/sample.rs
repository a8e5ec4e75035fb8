//! Guessing at the missions of others.

use tabletop_kit::{Chance, SampleError, SampleWorld};

use super::{Mission, Missions, Phase, View};
use crate::by_seat::BySeat;

/// Each unknown mission is drawn from the deck as it is in the deal, among those with which its seat
/// would not have won already. Nothing is inferred from how the seats have played. It never fails.
impl SampleWorld for Missions {
    fn sample_world<C: Chance + ?Sized>(
        view: &View<'_>,
        chance: &mut C,
    ) -> Result<Self, SampleError> {
        let rules = view.rules();
        let mut missions = BySeat::default();
        let seats = rules.arena().seats();
        let mut dealt: Vec<_> = seats
            .clone()
            .filter_map(|seat| view.mission(seat))
            .collect();
        for seat in seats {
            let earlier = view.board().seats_in_play().filter(|&other| other < seat);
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
