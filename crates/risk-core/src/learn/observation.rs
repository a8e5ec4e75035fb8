//! Observations. Each rule set's `Encode` says what its values are.

use tabletop_kit::learn::{Writer, seats_from};
use tabletop_kit::{Seat, Status, Viewer};

use super::sets::count_faces;
use crate::base_rules::BaseRules;
use crate::classic::{self, Card, Cards};
use crate::mission_cards::{Measure, Mission, Progress};
use crate::{Region, RiskView, Territory, missions};

/// The units on a territory or in a reserve that are written as a half.
const HALF_STACK: u32 = 5;

const MEASURES: usize = Measure::OtherCapitals as usize + 1;

pub(super) fn describe_missions(view: &missions::View<'_>, out: &mut Writer<'_>) {
    use missions::Phase;
    write_owners(view, out);
    out.counts(view.state.stacks.by_points(), HALF_STACK);
    write_regions(view, view.rules().base(), out);
    for seat in seats(view) {
        write_seat(view, seat, out);
        out.count(view.captures(seat), HALF_STACK);
    }
    write_goal(view, mission_progress(view), out);
    for phase in [Phase::SetUp, Phase::Reinforce, Phase::Attack] {
        out.flag(view.phase() == phase);
    }
    if let Some((round, last)) = view.round().zip(view.rules().settings().last_round) {
        seats(view).for_each(|seat| out.flag(seat == view.board().first()));
        out.share(round, last);
    }
}

pub(super) fn describe_classic(view: &classic::View<'_>, out: &mut Writer<'_>) {
    use classic::Phase;
    const PHASES: usize = 10;
    let own = view.viewer().seat();
    let (phase, named, crossing) = match view.phase() {
        Phase::Draft => (Some(0), 0, None),
        Phase::SetUp => (Some(1), 0, None),
        Phase::Trade => (Some(2), 0, None),
        Phase::Reinforce => (Some(3), 0, None),
        Phase::Attack => (Some(4), 0, None),
        Phase::MoveIn { from, to, least } => (Some(5), least, Some((from, to))),
        Phase::Over | Phase::Hidden => (None, 0, None),
        Phase::PlaceNeutral { armies } => (Some(6), armies, None),
        Phase::ChooseCapital => (Some(7), 0, None),
        Phase::Defend { from, to, armies } => (Some(8), armies, Some((from, to))),
        Phase::Fortify => (Some(9), 0, None),
    };
    let hand = || view.hand().into_iter().flat_map(Cards::iter);

    write_owners(view, out);
    write_plane(view, view.neutral_territories(), out);
    out.counts(view.state.armies.iter().map(|&armies| [armies]), HALF_STACK);
    write_regions(view, view.rules().base(), out);
    let others = seats(view).filter(|&seat| Some(seat) != own);
    write_plane(view, own.and_then(|seat| view.capital(seat)), out);
    write_plane(view, others.filter_map(|seat| view.capital(seat)), out);
    write_plane(view, hand().filter_map(Card::territory), out);
    write_plane(view, view.traded().iter().filter_map(Card::territory), out);
    write_plane(view, crossing.map(|(from, _)| from), out);
    write_plane(view, crossing.map(|(_, to)| to), out);

    for seat in seats(view) {
        write_seat(view, seat, out);
        out.count(view.hand_size(seat) as u32, HALF_STACK);
        out.flag(seat == view.board().first());
    }
    let capitals = || view.capital_progress(own?);
    write_goal(view, mission_progress(view).or_else(capitals), out);
    out.marks(PHASES, phase);
    out.count(named, HALF_STACK);
    write_faces(hand(), out);
    out.count(view.next_set_value(), HALF_STACK);
    out.count(view.traded().count(Card::Wild) as u32, HALF_STACK);
    out.flag(view.must_trade());
    out.flag(view.has_captured());
    out.flag(view.has_had_card_bonus());
    out.flag(view.has_placed_one());
    let (round, last) = (view.round(), view.rules().settings().last_round);
    out.share(round.unwrap_or(0), last.unwrap_or(0));
    if view.rules().settings().teams.is_some() {
        write_partners(view, out);
    }
    if view.rules().settings().fog {
        let unseen = view.map().territories().filter(|&it| !view.is_seen(it));
        write_plane(view, unseen, out);
    }
}

fn write_faces(cards: impl Iterator<Item = Card>, out: &mut Writer<'_>) {
    for count in count_faces(cards.map(Card::symbol)) {
        out.count(count, HALF_STACK);
    }
}

fn write_partners(view: &classic::View<'_>, out: &mut Writer<'_>) {
    let hand = |seat| {
        view.hand_of(seat)
            .filter(|_| view.viewer() != Viewer::Seat(seat))
    };
    let cards = |seat| hand(seat).into_iter().flat_map(Cards::iter);
    write_plane(
        view,
        seats(view).flat_map(cards).filter_map(Card::territory),
        out,
    );
    for seat in seats(view) {
        out.flag(hand(seat).is_some());
        write_faces(cards(seat), out);
    }
}

/// The seats in the order of play, the viewer's first.
#[inline]
fn seats(view: &impl RiskView) -> impl Iterator<Item = Seat> + Clone {
    seats_from(view.viewer(), view.board().seat_count())
}

/// A value for each territory in map order, which is 1 for these.
#[inline]
fn write_plane(
    view: &impl RiskView,
    territories: impl IntoIterator<Item = Territory>,
    out: &mut Writer<'_>,
) {
    let places = territories.into_iter().map(Territory::index);
    out.marks(view.map().territory_count(), places);
}

/// A plane for each seat, with its territories.
#[inline]
fn write_owners(view: &impl RiskView, out: &mut Writer<'_>) {
    for seat in seats(view) {
        write_plane(view, view.board().territories(seat), out);
    }
}

/// Two planes: the territories in the regions that the viewer's mission names, and those in any
/// region that one side holds whole.
fn write_regions(view: &impl RiskView, base: &BaseRules, out: &mut Writer<'_>) {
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
fn write_seat(view: &impl RiskView, seat: Seat, out: &mut Writer<'_>) {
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
fn write_goal(view: &impl RiskView, progress: Option<Progress>, out: &mut Writer<'_>) {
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
fn mission_progress(view: &impl RiskView) -> Option<Progress> {
    Some(view.progress(view.viewer().seat()?, own_mission(view)?))
}

fn own_mission(view: &impl RiskView) -> Option<Mission> {
    view.mission(view.viewer().seat()?)
}
