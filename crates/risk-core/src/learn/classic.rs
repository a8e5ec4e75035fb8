//! Classic Risk as numbers.

use std::cmp::Reverse;

use tabletop_kit::learn::{Encode, Writer, clear_mask};

use super::actions::{
    Action, SHARES, Space, nearest_share, offers, share_count, shares_adding_up_to,
};
use super::observation::describe_classic;
use super::sets::{SETS, count_faces, kind_of, trade_of};
use crate::classic::{Card, Classic, Command, Fortifying, Phase, View};
use crate::unit_table::{MOST_ATTACKERS, MOST_DEFENDERS};
use crate::{RiskView, Territory};

// Where each group starts among the actions that have no place on the map.
const END_TURN: usize = 0;
const MOVE_IN: usize = END_TURN + 1;
const DEFEND: usize = MOVE_IN + SHARES;
const TRADE: usize = DEFEND + MOST_DEFENDERS as usize;
const FAR: usize = TRADE + SETS.len();

/// How many of its largest stacks a seat can fortify from along a chain.
const SOURCES: usize = 8;

/// An action offers four **shares** of the most that could go: one, a quarter, a half and all,
/// rounded up. Where two come to the same count, only the larger is allowed. Each border counts once
/// for each way that it can be crossed, in the order of the territories and their neighbours.
///
/// | Actions | Do |
/// |---:|---|
/// | 4 for each territory | place a share there. The last also claims it, or makes it the capital |
/// | 4 for each border | attack with a share of the dice or, into its team's land, fortify with a share |
/// | 1 | end the turn |
/// | 4 | move in with a share of the range, from the least |
/// | 2 | defend with one die, and with two |
/// | 14 | trade a set of these symbols (infantry, cavalry, artillery, wild): III, CCC, AAA, ICA, WII, WCC, WAA, WIC, WIA, WCA, WWI, WWC, WWA, WWW |
/// | 32 for each territory | only with [`Fortifying::Chain`]: for each of the seat's 8 largest stacks in turn, for each territory that it does not border, fortify that with a share |
///
/// So the classic map has 853 actions, or 2,197 with chains. A set's two extra armies go to the
/// largest stack on a front among those that its cards show.
///
/// [`actions`](Encode::actions) is exact but for the count of a move-in or a fortification, the
/// cards of a set, and a chain from a smaller stack. It then gives the nearest action, and
/// [says so](super::Actions::is_exact).
///
/// An observation has planes of one value for each territory, and then other values. The seats come
/// in the order of play, the viewer's first. A *count* `n` is written as `n / (|n| + 5)`. With `T`
/// territories and `S` seats, there are `(S + 10) × T + 9 × S + 43` values.
///
/// | Values | Hold |
/// |---:|---|
/// | `S + 1` planes | the territories of each seat, and of the neutral army |
/// | 1 plane | the count of armies |
/// | 2 planes | the regions that the viewer's mission names, and those that are held whole |
/// | 2 planes | the viewer's capital, and the others that it knows |
/// | 2 planes | the territories on its cards, and on the traded ones |
/// | 2 planes | where the move-in or the defence that is awaited comes from, and where it goes |
/// | 9 for each seat | whether it is in play, is to act, and is the viewer's target; its share of the territories; its armies, as `n / (n + T)`; the counts of its reserve, its region bonus and its cards; whether it opens each round |
/// | 21 | the viewer's mission or capitals: for each [`Measure`](crate::classic::Measure), the count needed and the share reached; the count of a garrison; whether there is another way to win; whether the mission is lost |
/// | 10 | which [`Phase`] it is, in that type's order, with none for a finished game or a turn that fog hides |
/// | 1 | the count that the phase names, if any |
/// | 4 | the counts of the viewer's infantry, cavalry, artillery and wild cards |
/// | 2 | the counts of the next set's value, and of the wild cards that are traded |
/// | 4 | whether the viewer must trade; whether this turn has had a capture, a card's bonus, and the first of two starting armies |
/// | 1 | the round, as a share of the last one |
/// | 1 more plane, and 5 for each seat | only with teams: the territories on the partners' cards; whether the seat is a partner, and if so the counts of its four kinds of card |
/// | 1 more plane | only with fog: the territories that are unseen. All else counts only what is seen |
impl Encode for Classic {
    #[inline]
    fn action_count(view: &View<'_>) -> usize {
        space(view).len()
    }

    fn observation_len(view: &View<'_>) -> usize {
        Writer::len_of(|out| describe_classic(view, out))
    }

    fn write_mask(view: &View<'_>, mask: &mut [bool]) {
        let space = space(view);
        clear_mask(mask, space.len());
        let Some(seat) = view.seat_to_act() else {
            return;
        };
        let on = |territory, share| on(view, territory, share).is_some();
        match view.phase() {
            Phase::Attack | Phase::Fortify => space.mask_borders(mask, view, |from| {
                [offers(spare(view, from)), offers(most_dice(view, from))]
            }),
            Phase::Draft => Space::mask_territories::<SHARES>(mask, view.unclaimed(), on),
            Phase::PlaceNeutral { .. } => {
                Space::mask_territories::<SHARES>(mask, view.neutral_territories(), on);
            }
            Phase::MoveIn { .. } | Phase::Defend { .. } => {}
            _ => view.sides_to_reinforce(seat).for_each(|side| {
                Space::mask_territories::<SHARES>(mask, view.board().territories(side), on);
            }),
        }
        let (near, far) = mask[space.first_other()..].split_at_mut(FAR);
        let (plain, trades) = near.split_at_mut(TRADE);
        for (which, allowed) in plain.iter_mut().enumerate() {
            *allowed = plain_command(view, which).is_some();
        }
        if let Some(hand) = view.hand().filter(|_| view.may_trade()) {
            let held = count_faces(hand.iter().map(Card::symbol));
            for (allowed, set) in trades.iter_mut().zip(SETS) {
                *allowed = (count_faces(set).iter().zip(held)).all(|(&need, have)| need <= have);
            }
        }
        let parts = far.chunks_mut(SHARES * view.map().territory_count());
        for (part, from) in parts.zip(sources(view)) {
            for to in far_targets(view, from) {
                part.as_chunks_mut().0[to.index()] = offers(spare(view, from));
            }
        }
    }

    fn write_observation(view: &View<'_>, observation: &mut [f32]) {
        Writer::fill(observation, |out| describe_classic(view, out));
    }

    fn command(view: &View<'_>, action: usize) -> Option<Command> {
        match space(view).action(action)? {
            Action::On(territory, share) => on(view, territory, share),
            Action::Across(from, to, share) => across(view, from, to, share),
            Action::Other(which @ ..TRADE) => plain_command(view, which),
            Action::Other(which @ ..FAR) => trade_of(view, which - TRADE),
            Action::Other(which) => far_command(view, which - FAR),
        }
    }

    fn nearest_actions(view: &View<'_>, command: Command) -> Vec<usize> {
        let space = space(view);
        let actions = match command {
            Command::Place { territory, armies } => {
                let shares = shares_adding_up_to(armies, most_to_place(view, territory));
                shares.map(|share| Action::On(territory, share)).collect()
            }
            _ => Vec::from_iter(nearest(view, command)),
        };
        Vec::from_iter(actions.into_iter().filter_map(|it| space.number(it)))
    }
}

#[inline]
fn space<'a>(view: &'a View<'_>) -> Space<'a> {
    let has_chains = view.rules().settings().fortifying == Fortifying::Chain;
    let far = usize::from(has_chains) * SOURCES * SHARES * view.map().territory_count();
    Space {
        map: view.map(),
        on_each_territory: SHARES,
        across_each_border: SHARES,
        others: FAR + far,
    }
}

#[inline]
fn is_free_to_move(view: &View<'_>) -> bool {
    view.seat_to_act().is_some() && matches!(view.phase(), Phase::Attack | Phase::Fortify)
}

#[inline]
fn most_to_place(view: &View<'_>, territory: Territory) -> u32 {
    let (seat, owner) = (view.seat_to_act(), view.owner(territory));
    match view.phase() {
        _ if seat.is_none() => 0,
        Phase::PlaceNeutral { armies } if owner == view.rules().neutral() => armies,
        _ if owner == seat => view.placeable(),
        Phase::Trade | Phase::Reinforce if is_friendly(view, territory) => view.placeable(),
        _ => 0,
    }
}

/// Whether a territory is the viewer's own or a partner's.
#[inline]
fn is_friendly(view: &View<'_>, territory: Territory) -> bool {
    (view.viewer().seat()).is_some_and(|seat| view.board().is_friendly(seat, territory))
}

#[inline(always)]
fn on(view: &View<'_>, territory: Territory, share: usize) -> Option<Command> {
    let (seat, owner) = (view.seat_to_act()?, view.owner(territory));
    let is_all = share == SHARES - 1;
    match view.phase() {
        Phase::Draft => (is_all && owner.is_none()).then_some(Command::Claim { territory }),
        Phase::ChooseCapital => {
            (is_all && owner == Some(seat)).then_some(Command::ChooseCapital { territory })
        }
        _ => share_count(share, most_to_place(view, territory))
            .map(|armies| Command::Place { territory, armies }),
    }
}

#[inline]
fn spare(view: &View<'_>, territory: Territory) -> u32 {
    view.armies(territory).saturating_sub(1)
}

#[inline]
fn across(view: &View<'_>, from: Territory, to: Territory, share: usize) -> Option<Command> {
    let seat = view.seat_to_act();
    if !is_free_to_move(view) || view.owner(from) != seat {
        return None;
    }
    if is_friendly(view, to) {
        return fortify(view, from, to, share);
    }
    share_count(share, most_dice(view, from)).map(|armies| Command::Attack { from, to, armies })
}

/// It is 0 once the attacks are over.
#[inline]
fn most_dice(view: &View<'_>, from: Territory) -> u32 {
    match view.phase() {
        Phase::Attack => spare(view, from).min(MOST_ATTACKERS),
        _ => 0,
    }
}

#[inline]
fn fortify(view: &View<'_>, from: Territory, to: Territory, share: usize) -> Option<Command> {
    share_count(share, spare(view, from)).map(|armies| Command::Fortify { from, to, armies })
}

/// The command of an action that comes before the trades.
#[inline(always)]
fn plain_command(view: &View<'_>, which: usize) -> Option<Command> {
    view.seat_to_act()?;
    match (which, view.phase()) {
        (END_TURN, _) => is_free_to_move(view).then_some(Command::EndTurn),
        (MOVE_IN..DEFEND, Phase::MoveIn { from, least, .. }) => {
            let step = share_count(which - MOVE_IN, view.armies(from) - least)?;
            let armies = least - 1 + step;
            Some(Command::MoveIn { armies })
        }
        (DEFEND..TRADE, Phase::Defend { .. }) => {
            let dice = (which - DEFEND) as u32 + 1;
            Some(Command::Defend { dice })
        }
        _ => None,
    }
}

/// The fortifying of an action that is so far past the trades.
fn far_command(view: &View<'_>, which: usize) -> Option<Command> {
    let (pair, territories) = (which / SHARES, view.map().territory_count());
    let from = sources(view).nth(pair / territories)?;
    let to = far_targets(view, from).find(|to| to.index() == pair % territories)?;
    fortify(view, from, to, which % SHARES)
}

/// The stacks that the viewer can fortify from along a chain, the largest first.
fn sources(view: &View<'_>) -> impl Iterator<Item = Territory> {
    let seat = view.seat_to_act().filter(|_| is_free_to_move(view));
    let own = (seat.into_iter()).flat_map(|seat| view.board().territories(seat));
    let ranks = own.map(|own| (Reverse(view.armies(own)), own));
    let ranks = ranks.filter(|&(Reverse(armies), _)| armies > 1);
    let mut last = None;
    std::iter::from_fn(move || {
        last = Some(ranks.clone().filter(|&rank| Some(rank) > last).min()?);
        last.map(|(_, territory)| territory)
    })
    .take(SOURCES)
}

fn far_targets(view: &View<'_>, from: Territory) -> impl Iterator<Item = Territory> {
    let targets = view.fortify_targets(from);
    targets.filter(move |&to| !view.map().has_border(from, to))
}

/// The action that comes nearest to a command that cannot be split.
fn nearest(view: &View<'_>, command: Command) -> Option<Action> {
    Some(match (command, view.phase()) {
        (Command::Claim { territory } | Command::ChooseCapital { territory }, _) => {
            Action::On(territory, SHARES - 1)
        }
        (Command::Attack { from, to, armies }, _) => {
            Action::Across(from, to, nearest_share(armies, most_dice(view, from))?)
        }
        (Command::Fortify { from, to, armies }, _) => nearest_fortifying(view, from, to, armies)?,
        (Command::EndTurn, _) => Action::Other(END_TURN),
        (Command::MoveIn { armies }, Phase::MoveIn { from, least, .. }) => {
            let step = armies.saturating_sub(least - 1);
            Action::Other(MOVE_IN + nearest_share(step, view.armies(from) - least)?)
        }
        (
            Command::Defend {
                dice: dice @ 1..=MOST_DEFENDERS,
            },
            _,
        ) => Action::Other(DEFEND + dice as usize - 1),
        (Command::Trade { cards }, _) => Action::Other(TRADE + kind_of(cards)?),
        _ => return None,
    })
}

/// A stack that is too small to be a source for a chain fortifies a neighbour instead.
fn nearest_fortifying(
    view: &View<'_>,
    from: Territory,
    to: Territory,
    armies: u32,
) -> Option<Action> {
    let (map, share) = (view.map(), nearest_share(armies, spare(view, from))?);
    if map.has_border(from, to) {
        return Some(Action::Across(from, to, share));
    }
    if let Some(rank) = sources(view).position(|source| source == from) {
        let pair = rank * map.territory_count() + to.index();
        return Some(Action::Other(FAR + pair * SHARES + share));
    }
    let next = map
        .neighbours(from)
        .iter()
        .find(|&&it| is_friendly(view, it))?;
    Some(Action::Across(from, *next, share))
}
