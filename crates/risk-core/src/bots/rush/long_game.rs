//! How the bots bring a long game to an end.

use crate::bots::situation::Situation;
use crate::{RiskView, Territory};

/// The turn from which a game counts as long. Few on the classic map get so far.
pub(super) const FIRST_TURN: u32 = 150;
/// The turn from which it counts as stalled. Planners then play as `rush` does, since each may be
/// waiting for another to weaken itself by attacking first.
pub(crate) const STALLED: u32 = 300;
/// The turn from which a seat that cannot conquer the world resigns.
const LAST_HOPE: u32 = 500;

/// A seat with fewer territories than this receives the least that the rules give, or little more.
const SMALL_SEAT: u32 = 12;
/// Of so many turns of a stalled game, such a seat saves up in all but the last few.
const CYCLE: u32 = 100;
const ATTACKING_TURNS: u32 = 24;

/// Gives each front what it lacks for its weakest target, the cheapest first. What is left stands in
/// the way of the largest hostile stack.
///
/// One stack takes only so much land in a turn, however large it is, so on a large or one-way map
/// two seats could otherwise trade land for ever.
#[cold]
pub(super) fn spread<const SMALL: bool>(
    situation: Situation<'_, impl RiskView, SMALL>,
) -> Option<(Territory, u32)> {
    let lack = |front| {
        let (weakest, _) = situation.weakest_target(front, |_| u64::MAX)?;
        let lack = (2 * weakest + 4).saturating_sub(situation.defence(front));
        (lack > 0).then_some((lack, front))
    };
    let reserve = situation.reserve();
    match situation.own().filter_map(lack).min() {
        Some((lack, front)) => Some((front, lack.min(reserve.into()) as u32)),
        None => Some((
            situation.own().max_by_key(|&own| situation.threat(own))?,
            reserve,
        )),
    }
}

/// Whether a seat in a stalled game makes no attack in this turn. Small seats that spent all they
/// got in every turn would pass the same few territories round for ever.
#[cold]
pub(super) fn is_saving_up<const SMALL: bool>(
    situation: Situation<'_, impl RiskView, SMALL>,
) -> bool {
    let board = situation.board();
    board.territory_count(situation.seat) < SMALL_SEAT
        && board.turn() % CYCLE < CYCLE - ATTACKING_TURNS
}

/// Whether the seat should resign: the game is very long, and one-way borders keep its team from ever
/// reaching a rival's land. It would otherwise pile up units faster than anybody could destroy them.
#[inline]
pub(crate) fn gives_up(view: &impl RiskView) -> bool {
    view.board().turn() >= LAST_HOPE && Situation::of(view).is_some_and(is_shut_in)
}

#[cold]
fn is_shut_in(situation: Situation<'_, impl RiskView>) -> bool {
    let (map, board) = (situation.map, situation.board());
    let mut is_reached = Vec::from_iter(map.territories().map(|it| situation.is_friendly(it)));
    let mut open = Vec::from_iter(map.territories().filter(|it| is_reached[it.index()]));
    while let Some(from) = open.pop() {
        for &to in map.neighbours(from) {
            if !std::mem::replace(&mut is_reached[to.index()], true) {
                open.push(to);
            }
        }
    }
    let is_a_players = |it| {
        !situation.view.is_seen(it) || board.owner(it).is_some_and(|seat| board.is_in_play(seat))
    };
    map.territories()
        .any(|it| !is_reached[it.index()] && is_a_players(it))
}
