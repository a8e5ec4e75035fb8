//! How safe a capital is. The fitted features see only the stacks beside it, but a stack can come a
//! long way in one turn.

use std::collections::VecDeque;

use super::curves::{DEFENDER_COST, conquest, most};
use crate::bots::aim::Aim;
use crate::bots::planned_board::PlannedBoard;
use crate::{MAX_SEATS, Seat, Territory};

/// The share of the other stacks beside a territory that counts, as they wear its defence down.
const SUPPORT: f32 = 0.7;

/// The strongest attack that `rival` could make on each territory in one turn, if it had `new` units
/// to place first.
pub(super) fn attacks(planned: &PlannedBoard<'_>, rival: Seat, new: f32) -> Vec<f32> {
    let is_rivals = |it: Territory| planned.at(it).owner == rival.index();
    let spare = |it: Territory| planned.at(it).strength - 1.0;
    let mut attacks = vec![0.0; planned.territories.len()];
    let stacks = planned.map.territories().filter(|&it| is_rivals(it));
    let mut open = VecDeque::from_iter(stacks.map(|it| (it, spare(it) + new)));
    while let Some((from, stack)) = open.pop_front() {
        // A stack cannot pass through its team's land and still attack.
        for &to in planned
            .map
            .neighbours(from)
            .iter()
            .filter(|&&to| !planned.same_team(planned.at(to).owner, rival.index()))
        {
            if stack > attacks[to.index()] {
                attacks[to.index()] = stack;
                open.push_back((to, stack - DEFENDER_COST * planned.at(to).strength - 1.0));
            }
        }
    }
    for (to, attack) in planned.map.territories().zip(&mut attacks) {
        let beside = planned
            .map
            .approaches(to)
            .iter()
            .filter(|&&it| is_rivals(it));
        let beside = beside.map(|&it| spare(it));
        *attack += SUPPORT * (beside.clone().sum::<f32>() - beside.fold(0.0, most));
    }
    attacks
}

/// The chance that `rival` wins in its next turn by taking one capital from the planning seat's team.
pub(super) fn chance_of_defeat(
    planned: &PlannedBoard<'_>,
    rival: Seat,
    aim: &Aim,
    new: f32,
) -> f32 {
    let Some((capitals, needed)) = aim.capitals else {
        return 0.0;
    };
    let all = Seat::all(MAX_SEATS).filter_map(|seat| capitals[seat]);
    let is_rivals = |&it: &Territory| planned.same_team(planned.at(it).owner, rival.index());
    // With one fewer than it needs, it is a capture away.
    if all.clone().filter(is_rivals).count() + 1 < needed as usize {
        return 0.0;
    }
    let lacks_its_own =
        (planned.board.team(rival).filter_map(|seat| capitals[seat])).find(|it| !is_rivals(it));
    let decisive =
        all.filter(|&it| planned.is_friendly(it) && lacks_its_own.is_none_or(|own| own == it));
    let attacks = attacks(planned, rival, new);
    let chances = decisive.map(|it| conquest(attacks[it.index()], planned.at(it).strength));
    chances.fold(0.0, most)
}
