//! The parts of an observation that both rule sets have.

use tabletop_kit::learn::{Writer, seats_from};
use tabletop_kit::{Seat, Status};

use crate::base_rules::BaseRules;
use crate::mission_cards::{Measure, Mission, Progress};
use crate::{Region, RiskView, Territory};

/// The units on a territory or in a reserve that are written as a half.
pub(super) const HALF_STACK: u32 = 5;

const MEASURES: usize = Measure::OtherCapitals as usize + 1;

/// The seats in the order of play, the viewer's first.
#[inline]
pub(super) fn seats(view: &impl RiskView) -> impl Iterator<Item = Seat> + Clone {
    seats_from(view.viewer(), view.board().seat_count())
}

/// A value for each territory in map order, which is 1 for these.
#[inline]
pub(super) fn write_plane(
    view: &impl RiskView,
    territories: impl IntoIterator<Item = Territory>,
    out: &mut Writer<'_>,
) {
    let places = territories.into_iter().map(Territory::index);
    out.marks(view.map().territory_count(), places);
}

/// A plane for each seat, with its territories.
#[inline]
pub(super) fn write_owners(view: &impl RiskView, out: &mut Writer<'_>) {
    for seat in seats(view) {
        write_plane(view, view.board().territories(seat), out);
    }
}

/// Two planes: the territories in the regions that the viewer's mission names, and those in any
/// region that one side holds whole.
pub(super) fn write_regions(view: &impl RiskView, base: &BaseRules, out: &mut Writer<'_>) {
    let (map, board) = (view.map(), view.board());
    let named = match &own_mission(view) {
        Some(
            Mission::NamedRegions { regions, .. } | Mission::NamedRegionsOrHold { regions, .. },
        ) => Some(*regions),
        _ => None,
    };
    let named = named.iter().flat_map(|regions| regions.as_slice());
    let named = named.flat_map(|&region| map.territories_in(region));
    write_plane(view, named.copied(), out);

    let is_whole = |&region: &Region| {
        let holder = board.owner(map.territories_in(region)[0]);
        (holder.zip(base.region(region))).is_some_and(|(seat, it)| board.holdings().holds(seat, it))
    };
    let whole = map.regions().filter(is_whole);
    write_plane(
        view,
        whole.flat_map(|it| map.territories_in(it)).copied(),
        out,
    );
}

/// Seven values for a seat.
#[inline]
pub(super) fn write_seat(view: &impl RiskView, seat: Seat, out: &mut Writer<'_>) {
    let (board, territories) = (view.board(), view.map().territory_count() as u32);
    out.flag(board.is_in_play(seat));
    out.flag(view.status() == Status::Turn(seat));
    out.flag(own_mission(view).and_then(Mission::target) == Some(seat));
    out.share(board.territory_count(seat), territories);
    out.count(board.unit_count(seat), territories);
    out.count(board.reserve(seat), HALF_STACK);
    out.count(board.region_bonus(seat), HALF_STACK);
}

/// Twenty-one values for what the viewer must do to win, all 0 if that is just to outlast the others.
pub(super) fn write_goal(view: &impl RiskView, progress: Option<Progress>, out: &mut Writer<'_>) {
    let Some(progress) = progress else {
        return out.marks(2 * MEASURES + 3, None);
    };
    let (mut asked, alternative) = ([None; MEASURES], progress.alternative());
    for requirement in progress.requirements().chain(alternative) {
        asked[requirement.measure() as usize] = Some(requirement);
    }
    for requirement in &asked {
        let Some(requirement) = requirement else {
            out.marks(2, None);
            continue;
        };
        out.count(requirement.need(), HALF_STACK);
        out.share(requirement.have(), requirement.need());
    }
    let garrison = own_mission(view).and_then(Mission::garrison);
    out.count(garrison.unwrap_or(0), HALF_STACK);
    out.flag(alternative.is_some());
    out.flag(progress.is_lost());
}

/// How near the viewer is to its mission, if it has one.
pub(super) fn mission_progress(view: &impl RiskView) -> Option<Progress> {
    Some(view.progress(view.viewer().seat()?, own_mission(view)?))
}

fn own_mission(view: &impl RiskView) -> Option<Mission> {
    view.mission(view.viewer().seat()?)
}
