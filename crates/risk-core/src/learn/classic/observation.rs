//! What a seat sees of classic Risk. The implementation of `Encode` gives the layout.

use tabletop_kit::Seat;
use tabletop_kit::learn::Writer;

use crate::classic::{Card, Cards, Phase, Symbol, View};
use crate::learn::board::{self, HALF_STACK, write_plane};

const PHASES: usize = 10;

pub(super) fn describe(view: &View<'_>, out: &mut Writer<'_>) {
    let own = view.viewer().seat();
    let (phase, named, crossing) = match view.phase() {
        Phase::Draft => (Some(0), 0, None),
        Phase::SetUp => (Some(1), 0, None),
        Phase::Trade => (Some(2), 0, None),
        Phase::Reinforce => (Some(3), 0, None),
        Phase::Attack => (Some(4), 0, None),
        Phase::MoveIn { from, to, least } => (Some(5), least, Some((from, to))),
        Phase::Over => (None, 0, None),
        Phase::PlaceNeutral { armies } => (Some(6), armies, None),
        Phase::ChooseCapital => (Some(7), 0, None),
        Phase::Defend { from, to, armies } => (Some(8), armies, Some((from, to))),
        Phase::Fortify => (Some(9), 0, None),
    };
    let hand = || view.hand().into_iter().flat_map(Cards::iter);

    for seat in board::seats(view) {
        write_plane(view, view.board().territories(seat), out);
    }
    write_plane(view, view.neutral_territories(), out);
    for territory in view.map().territories() {
        out.count(view.armies(territory), HALF_STACK);
    }
    board::write_regions(view, out);
    let others = board::seats(view).filter(|&seat| Some(seat) != own);
    write_plane(view, own.and_then(|seat| view.capital(seat)), out);
    write_plane(view, others.filter_map(|seat| view.capital(seat)), out);
    write_plane(view, hand().filter_map(Card::territory), out);
    write_plane(view, view.traded().iter().filter_map(Card::territory), out);
    write_plane(view, crossing.map(|(from, _)| from), out);
    write_plane(view, crossing.map(|(_, to)| to), out);

    for seat in board::seats(view) {
        board::write_seat(view, seat, out);
        out.count(view.hand_size(seat) as u32, HALF_STACK);
        out.flag(seat == Seat::FIRST);
    }
    let capitals = || view.capital_progress(own?);
    board::write_goal(view, board::mission_progress(view).or_else(capitals), out);
    out.marks(PHASES, phase);
    out.count(named, HALF_STACK);
    for face in Symbol::ALL.map(Some).into_iter().chain([None]) {
        let cards = hand().filter(|card| card.symbol() == face);
        out.count(cards.count() as u32, HALF_STACK);
    }
    out.count(view.next_set_value(), HALF_STACK);
    out.count(view.traded().count(Card::Wild) as u32, HALF_STACK);
    out.flag(view.must_trade());
    out.flag(view.has_captured());
    out.flag(view.has_had_card_bonus());
    out.flag(view.has_placed_one());
    let (round, last) = (view.round(), view.rules().last_round());
    out.share(round.unwrap_or(0), last.unwrap_or(0));
}
