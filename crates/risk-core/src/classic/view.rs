//! What one viewer knows.

use std::borrow::Cow;

use tabletop_kit::{Seat, Viewer};

use super::state::{Secret, State};
use super::{Card, Cards, Classic, Command, Mission, Phase, Progress, Rules};
use crate::by_seat::Seats;
use crate::view::{BoxedCow, Sealed, shared_getters};
use crate::{Army, Board, Error, Map, Region, RiskView, Territory, UnitTable};

/// What a seat or a spectator knows: everything but the deck, and the hands, missions and hidden
/// capitals of others. The missions are shown when the game ends. Partners see each other's hands.
///
/// Under fog it has only the territories that the viewer [sees](Self::is_seen), until the game ends.
///
/// A seat or a territory that is not in the game is answered with nothing.
///
/// ```
/// # use risk_core::classic::*;
/// # use risk_core::{Army, Engine, Limits, Seat};
/// let mut engine = Engine::<Classic>::new(Config::builder().seats(2).build()?, 42);
/// let view = engine.view(Seat::FIRST);
/// let own = view.board().territories(Seat::FIRST);
/// assert_eq!(own.map(|territory| view.armies(territory)).sum::<u32>(), 21);
/// assert_eq!((view.phase(), view.hand_size(Seat::SECOND)), (Phase::SetUp, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "ViewJson", into = "ViewJson"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct View<'a> {
    pub(crate) state: BoxedCow<'a, State>,
    viewer: Viewer,
    /// The viewer's own hand, if it has a seat, and then those of its partners in order.
    pub(crate) hands: Cow<'a, [Cards]>,
    /// All the secrets once the game is over; until then the viewer's own, if it has any.
    pub(crate) secrets: Cow<'a, [Secret]>,
}

/// The position has no hand but the viewer's own and its partners'. Under fog it has `null` for each
/// unseen territory, and for the reserves of other teams.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(super) struct ViewJson {
    pub(super) viewer: Viewer,
    pub(super) status: tabletop_kit::Status,
    pub(super) turn: u32,
    pub(super) position: super::Position,
    pub(super) hand_sizes: crate::ByIndex<Seat, u32>,
    pub(super) rules: Rules,
}

impl<'a> View<'a> {
    /// Borrows only what the viewer may know.
    #[inline(always)]
    pub(crate) fn new(game: &'a Classic, viewer: Viewer) -> Self {
        let state = &game.state;
        let seats = state.board.seat_count();
        let seat = viewer.seat().filter(|seat| seat.index() < seats);
        let secrets = match (&game.secrets, seat) {
            (Some(all), _) if state.board.status().is_over() => all.first(seats),
            (Some(all), Some(seat)) => std::slice::from_ref(&all[seat]),
            _ => &[],
        };
        let own_hand = seat.map_or(&[][..], |seat| std::slice::from_ref(&game.hands[seat]));
        // What is made out of line comes back in registers, so that the rest of the view stays in them.
        let (mut state, mut hands) = (BoxedCow::Borrowed(state), Cow::Borrowed(own_hand));
        if game.state.rules.has_teams_or_fog() {
            if let Some(seen) = under_fog(&game.state, viewer) {
                state = BoxedCow::Owned(seen);
            }
            if let Some(known) = seat.and_then(|seat| hands_of_team(game, seat)) {
                hands = Cow::Owned(known.into_vec());
            }
        }
        Self {
            state,
            viewer,
            hands,
            secrets: Cow::Borrowed(secrets),
        }
    }
}

/// A copy of the state with only what the viewer sees, if there is fog.
#[cold]
fn under_fog(state: &State, viewer: Viewer) -> Option<Box<State>> {
    state.is_fogged().then(|| Box::new(state.seen_by(viewer)))
}

/// The hands of a seat and then of its partners, if it has any.
#[cold]
fn hands_of_team(game: &Classic, seat: Seat) -> Option<Box<[Cards]>> {
    let partners = game.state.board.partners(seat);
    partners.clone().next()?;
    let team = std::iter::once(seat).chain(partners);
    Some(team.map(|seat| game.hands[seat].clone()).collect())
}

tabletop_kit::impl_game_view!(View<'_>);

impl View<'_> {
    shared_getters!();

    /// Whether the viewer sees a territory. One that fog hides has no owner and no armies in the view.
    #[inline]
    pub fn is_seen(&self, territory: Territory) -> bool {
        RiskView::is_seen(self, territory)
    }

    /// The armies on a territory.
    #[inline]
    pub fn armies(&self, territory: Territory) -> u32 {
        self.state.armies(territory)
    }

    /// The viewer's own cards. A spectator has none.
    #[inline]
    pub fn hand(&self) -> Option<&Cards> {
        self.hands.first()
    }

    /// A seat's cards, if they are the viewer's own or a partner's.
    pub fn hand_of(&self, seat: Seat) -> Option<&Cards> {
        self.known_hands()
            .find_map(|(it, hand)| (it == seat).then_some(hand))
    }

    /// The viewer's own cards and its partners', each with their seat.
    #[inline]
    pub(crate) fn known_hands(&self) -> impl Iterator<Item = (Seat, &Cards)> {
        let own = self.viewer.seat().unwrap_or(Seat::FIRST);
        let team = [own].into_iter().chain(self.board().partners(own));
        self.hands.iter().zip(team).map(|(hand, seat)| (seat, hand))
    }

    /// How many cards a seat has.
    #[inline]
    pub fn hand_size(&self, seat: Seat) -> usize {
        self.state.hand_sizes.get(seat) as usize
    }

    /// The traded cards that have not come back into the deck.
    #[inline]
    pub fn traded(&self) -> &Cards {
        &self.state.traded
    }

    /// How many sets have been traded, by all seats.
    #[inline]
    pub fn sets_traded(&self) -> u32 {
        self.state.sets_traded
    }

    /// The armies that the next set is worth, or the most that it can be where its cards decide.
    /// [`Sets::value`](super::Sets::value) tells that of any set.
    #[inline]
    pub fn next_set_value(&self) -> u32 {
        self.set_value([Card::Wild; 3])
    }

    /// The armies that these cards would bring as the next set.
    #[inline]
    pub(crate) fn set_value(&self, cards: [Card; 3]) -> u32 {
        self.rules()
            .settings()
            .sets
            .value(self.sets_traded(), cards)
    }

    /// Whether the viewer may trade now, if it has a set.
    #[inline]
    pub fn may_trade(&self) -> bool {
        self.seat_to_act()
            .is_some_and(|seat| self.state.may_trade(seat))
    }

    /// Whether the viewer can do nothing else now but trade.
    #[inline]
    pub fn must_trade(&self) -> bool {
        self.seat_to_act()
            .is_some_and(|seat| self.state.must_trade(seat))
    }

    /// Each different trade that the viewer's hand allows: every set, sorted, and then again for each
    /// other territory that could get the [two extra armies](Self::card_bonus_territory), with that
    /// card first. It does not ask whether the viewer [may trade](Self::may_trade) now.
    pub fn trades(&self) -> impl Iterator<Item = [Card; 3]> + Clone {
        let sets = self.hand().into_iter().flat_map(Cards::sets);
        sets.flat_map(|set| self.ways_to_trade(set))
    }

    /// The orders of a sorted set that put the extra armies on different territories.
    pub(crate) fn ways_to_trade(
        &self,
        [a, b, c]: [Card; 3],
    ) -> impl Iterator<Item = [Card; 3]> + Clone {
        let orders = [[a, b, c], [b, a, c], [c, a, b]];
        let bonuses = orders.map(|cards| self.card_bonus_territory(cards));
        let is_new = move |&place: &usize| !bonuses[..place].contains(&bonuses[place]);
        (0..orders.len())
            .filter(is_new)
            .map(move |place| orders[place])
    }

    /// Where the viewer would get two extra armies for trading these cards, in this order: on the
    /// first that shows a territory of its own, unless it has had them already in this turn.
    pub fn card_bonus_territory(&self, cards: [Card; 3]) -> Option<Territory> {
        let seat = self.viewer.seat()?;
        self.state.card_bonus_territory(seat, cards)
    }

    /// Whether a territory has been captured in this turn, which earns a card at its end.
    #[inline]
    pub fn has_captured(&self) -> bool {
        self.state.this_turn.captured
    }

    /// Whether a traded card has already put armies on its territory in this turn.
    #[inline]
    pub fn has_had_card_bonus(&self) -> bool {
        self.state.this_turn.card_bonus
    }

    /// The territories that the owner of `from` could fortify from there, in map order.
    pub fn fortify_targets(&self, from: Territory) -> impl Iterator<Item = Territory> + use<> {
        self.state.within_reach(from)
    }

    /// The seat whose turn it is. That is the seat to act, unless the game waits for a defender.
    pub fn seat_in_turn(&self) -> Option<Seat> {
        self.state.seat_in_turn()
    }

    /// Whether the seat to act has placed the first of its two starting armies, beside a neutral army.
    pub fn has_placed_one(&self) -> bool {
        self.state.this_turn.placed_one
    }

    /// A seat's mission, if the viewer knows it: its own, and all once the game is over.
    pub fn mission(&self, seat: Seat) -> Option<Mission> {
        self.secret(seat).mission
    }

    /// How near a seat is to fulfilling a mission: its own, or one that it might have.
    pub fn progress(&self, seat: Seat, mission: Mission) -> Progress {
        self.state.progress(seat, mission)
    }

    /// A seat's capital, if the viewer knows it: its own, and all once they are shown.
    pub fn capital(&self, seat: Seat) -> Option<Territory> {
        self.state.capitals.get(seat).or(self.secret(seat).capital)
    }

    /// How near a seat's team is to winning by capitals, once they are shown.
    pub fn capital_progress(&self, seat: Seat) -> Option<Progress> {
        self.state.capital_progress(seat)
    }

    /// What the viewer knows of a seat's secret.
    pub(crate) fn secret(&self, seat: Seat) -> Secret {
        let known = match self.phase() {
            Phase::Over => self.secrets.get(seat.index()),
            _ => self.secrets.first().filter(|_| self.viewer == seat.into()),
        };
        known.copied().unwrap_or_default()
    }

    /// The seats on whose territories a seat may place: its whole team, once the game is set up.
    #[inline]
    pub(crate) fn sides_to_reinforce(&self, seat: Seat) -> Seats {
        match self.phase() {
            Phase::SetUp => Seats::only(seat),
            _ => self.board().team(seat),
        }
    }

    pub(crate) fn unclaimed(&self) -> impl Iterator<Item = Territory> + Clone {
        self.map()
            .territories()
            .filter(|&territory| self.owner(territory).is_none())
    }

    pub(crate) fn neutral_territories(&self) -> impl Iterator<Item = Territory> + Clone {
        let neutral = self.rules().neutral().into_iter();
        neutral.flat_map(|side| self.board().territories(side))
    }

    /// The same view, borrowing nothing.
    pub fn into_owned(self) -> View<'static> {
        View {
            state: self.state.into_static(),
            viewer: self.viewer,
            hands: Cow::Owned(self.hands.into_owned()),
            secrets: Cow::Owned(self.secrets.into_owned()),
        }
    }
}

impl Sealed for View<'_> {
    #[inline]
    fn movable_soldiers(&self, territory: Territory) -> u32 {
        self.armies(territory)
    }
}

impl RiskView for View<'_> {
    type Command = Command;

    const MOVES_BEFORE_ATTACKS: bool = false;
    const HAS_KINDS_OF_UNIT: bool = false;
    const END_TURN: Command = Command::EndTurn;

    #[inline]
    fn map(&self) -> &Map {
        self.rules().map()
    }

    #[inline]
    fn board(&self) -> &Board {
        &self.state.board
    }

    #[inline]
    fn unit_table(&self) -> &UnitTable {
        &UnitTable::STANDARD
    }

    #[inline]
    fn region_bonus(&self, region: Region) -> i32 {
        self.rules().region_bonus(region)
    }

    #[inline]
    fn army(&self, territory: Territory) -> Army {
        Army::soldiers(self.armies(territory))
    }

    #[inline]
    fn able_to_cross(&self, territory: Territory, _borders: u32) -> Army {
        self.army(territory)
    }

    #[inline]
    fn mission(&self, seat: Seat) -> Option<Mission> {
        View::mission(self, seat)
    }

    fn progress(&self, seat: Seat, mission: Mission) -> Progress {
        self.state.progress(seat, mission)
    }

    #[inline]
    fn capital(&self, seat: Seat) -> Option<Territory> {
        View::capital(self, seat)
    }

    #[inline]
    fn has_empty_territories(&self) -> bool {
        false
    }

    #[inline]
    fn attacker(&self) -> Result<Seat, Error> {
        let seat = self.board().check_viewers_turn(self.viewer())?;
        self.state.check_free_to_attack(seat)?;
        Ok(seat)
    }

    #[inline]
    fn hand_size(&self, seat: Seat) -> usize {
        View::hand_size(self, seat)
    }

    #[inline]
    fn is_fogged(&self) -> bool {
        self.state.is_fogged()
    }

    fn open_battle(&self) -> Option<(Territory, Territory)> {
        match self.phase() {
            Phase::MoveIn { from, to, .. } | Phase::Defend { from, to, .. } => Some((from, to)),
            _ => None,
        }
    }

    #[inline]
    fn placeable(&self) -> u32 {
        match (self.seat_to_act(), self.phase()) {
            (Some(seat), Phase::SetUp) => self.state.armies_in_this_go(seat),
            (Some(seat), Phase::Trade | Phase::Reinforce) if !self.must_trade() => {
                self.board().reserve(seat)
            }
            _ => 0,
        }
    }

    #[inline]
    fn place(territory: Territory, units: Army) -> Command {
        let armies = units.total();
        Command::Place { territory, armies }
    }

    #[inline]
    fn attack(from: Territory, to: Territory, squad: Army) -> Command {
        let armies = squad.total();
        Command::Attack { from, to, armies }
    }

    #[inline]
    fn move_units(from: Territory, to: Territory, units: Army) -> Command {
        let armies = units.total();
        Command::Fortify { from, to, armies }
    }
}
