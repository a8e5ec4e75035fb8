//! A view of either rule set.

use tabletop_kit::{GameView, Seat};

use crate::mission::{Mission, Progress};
use crate::{Army, Board, Error, Map, Region, Territory, UnitTable};

/// A view of either rule set, so that one bot or one renderer serves both.
///
/// Classic armies are soldiers that never tire. What only one rule set has, such as cards, is on
/// its own `View`. Only this crate implements the trait.
///
/// ```
/// use risk_core::classic::Classic;
/// use risk_core::missions::Missions;
/// use risk_core::{Engine, RiskView, Seat};
///
/// /// Puts one unit on the first territory that faces another seat.
/// fn guard_the_front<V: RiskView>(view: &V) -> Option<V::Command> {
///     let seat = view.seat_to_act().filter(|_| view.placeable() > 0)?;
///     let front = view.board().territories(seat).find(|&own| view.targets(own).count() > 0)?;
///     Some(V::place(front, risk_core::Army::soldiers(1)))
/// }
///
/// let mut classic = Engine::<Classic>::new(Default::default(), 1);
/// classic.apply(Seat::FIRST, guard_the_front(&classic.view(Seat::FIRST)).unwrap())?;
/// let mut missions = Engine::<Missions>::new(Default::default(), 1);
/// missions.apply(Seat::FIRST, guard_the_front(&missions.view(Seat::FIRST)).unwrap())?;
/// # Ok::<(), risk_core::Error>(())
/// ```
pub trait RiskView: GameView + Sealed {
    /// The rule set's command.
    type Command: Copy;

    /// Whether units can [move](Self::move_units) between a seat's territories and then attack.
    const MOVES_BEFORE_ATTACKS: bool;

    /// The command that ends a turn.
    const END_TURN: Self::Command;

    /// The map.
    fn map(&self) -> &Map;

    /// Who holds what, what each seat has still to place, and who is in play.
    fn board(&self) -> &Board;

    /// What each kind of unit costs and can do.
    fn unit_table(&self) -> &UnitTable;

    /// What holding a whole region adds to a seat's reinforcements.
    fn region_bonus(&self, region: Region) -> i32;

    /// The units on a territory.
    fn army(&self, territory: Territory) -> Army;

    /// The units on a territory that have the movement points to cross so many borders, and at
    /// least one. One unit must still stay behind.
    fn able_to_cross(&self, territory: Territory, borders: u32) -> Army;

    /// A seat's mission, if it has one and the viewer knows it.
    fn mission(&self, seat: Seat) -> Option<Mission>;

    /// How near a seat is to fulfilling a mission: its own, or one that it might have.
    fn progress(&self, seat: Seat, mission: Mission) -> Progress;

    /// A seat's capital, if it has one and the viewer knows it.
    fn capital(&self, seat: Seat) -> Option<Territory>;

    /// The most that the viewer can spend now in one command that [places](Self::place) units on
    /// a territory of its own. It is 0 whenever it cannot place.
    fn placeable(&self) -> u32;

    /// The command that places units.
    fn place(territory: Territory, units: Army) -> Self::Command;

    /// The command for one round of an attack.
    fn attack(from: Territory, to: Territory, squad: Army) -> Self::Command;

    /// The command that moves units to another territory of the seat's own, as fortifying does.
    fn move_units(from: Territory, to: Territory, units: Army) -> Self::Command;

    /// Whether the viewer is free to attack, and so also to move and to end its turn.
    #[inline]
    fn may_attack(&self) -> bool {
        self.attacker().is_ok()
    }

    /// The territories of other seats that a border leads to from this one, in map order.
    fn targets(&self, from: Territory) -> impl Iterator<Item = Territory> {
        let (board, neighbours) = (self.board(), self.map().neighbours(from).iter());
        let own = board.owner(from);
        neighbours
            .copied()
            .filter(move |&to| board.owner(to).is_some_and(|owner| Some(owner) != own))
    }

    /// The units that can leave a territory while `keep` stay, and at least one does. Those with
    /// the highest average roll go first.
    fn spare(&self, territory: Territory, keep: u32) -> Army {
        let most = self.army(territory).total().saturating_sub(keep.max(1));
        let order = self.unit_table().strongest_first();
        self.able_to_cross(territory, 1).take(most, order)
    }
}

/// Keeps [`RiskView`] to this crate, so that it can gain methods.
#[expect(unnameable_types, reason = "that is what seals it")]
pub trait Sealed {
    /// The viewer's seat if it is free to attack, or else why it is not.
    #[doc(hidden)]
    fn attacker(&self) -> Result<Seat, Error>;

    /// Whether a territory can stay empty once the game is set up.
    #[doc(hidden)]
    fn has_empty_territories(&self) -> bool;

    /// The soldiers on a territory that have a movement point left.
    #[doc(hidden)]
    fn movable_soldiers(&self, territory: Territory) -> u32;
}

/// Every game's view has its status and turn at the top of its JSON. Here the position has them too.
#[cfg(feature = "serde")]
pub(crate) fn check_heading<E: serde::de::Error>(
    view: &impl GameView,
    status: tabletop_kit::Status,
    turn: u32,
) -> Result<(), E> {
    if (view.status(), view.turn()) != (status, turn) {
        return Err(E::custom(
            "a view has the status and the turn of its position",
        ));
    }
    Ok(())
}
