//! A view of either rule set, and what the two views are made of.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use tabletop_kit::{GameView, Seat};

use crate::mission_cards::{Mission, Progress};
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

    /// Whether there are cavalry and cannons. If not, every unit is a soldier, and is called an army.
    const HAS_KINDS_OF_UNIT: bool;

    /// The command that ends a turn.
    const END_TURN: Self::Command;

    /// The territories, regions and borders that the game is played on.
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

    /// Whether a territory can stay empty once the game is set up.
    fn has_empty_territories(&self) -> bool;

    /// A seat's mission, if it has one and the viewer knows it.
    fn mission(&self, seat: Seat) -> Option<Mission>;

    /// How near a seat is to fulfilling a mission: its own, or one that it might have.
    fn progress(&self, seat: Seat, mission: Mission) -> Progress;

    /// A seat's capital, if it has one and the viewer knows it.
    #[inline]
    fn capital(&self, _seat: Seat) -> Option<Territory> {
        None
    }

    /// How many cards a seat has.
    #[inline]
    fn hand_size(&self, _seat: Seat) -> usize {
        0
    }

    /// Whether a seat is a [partner](Board::partners) of the viewer.
    fn is_partner(&self, seat: Seat) -> bool {
        let viewer = self.viewer().seat();
        viewer.is_some_and(|viewer| self.board().are_partners(viewer, seat))
    }

    /// Whether fog of war hides anything from the viewer now. It lifts when the game ends.
    #[inline]
    fn is_fogged(&self) -> bool {
        false
    }

    /// Whether the viewer sees a territory. One that fog hides has no owner and no units in the view.
    #[inline]
    fn is_seen(&self, territory: Territory) -> bool {
        // Fog goes only with a deal that leaves no territory empty.
        !self.is_fogged() || self.board().owner(territory).is_some()
    }

    /// Whether the [board](Self::board) has a seat's true totals and reserve. Under fog it has those
    /// of the viewer's own team, and of the others only what is in sight.
    fn knows_totals(&self, seat: Seat) -> bool {
        let (board, viewer) = (self.board(), self.viewer().seat());
        let shares_sight = viewer.is_some_and(|viewer| board.team(viewer).has(seat));
        !self.is_fogged()
            || board.destroyer(seat).is_some()
            || (shares_sight && board.is_in_play(seat))
    }

    /// Where a battle comes from and where it goes, while it waits for the defender's dice or for
    /// the attacker to move in.
    fn open_battle(&self) -> Option<(Territory, Territory)> {
        None
    }

    /// The viewer's seat, if it is free to attack.
    ///
    /// # Errors
    ///
    /// Why it is not: what the rules would answer to any attack.
    fn attacker(&self) -> Result<Seat, Error>;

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

    /// The territories of other teams that a border leads to from this one, in map order.
    fn targets(&self, from: Territory) -> impl Iterator<Item = Territory> {
        let (board, neighbours) = (self.board(), self.map().neighbours(from).iter());
        let own = board.owner(from);
        let team = own.map(|seat| board.team(seat)).unwrap_or_default();
        neighbours
            .copied()
            .filter(move |&to| board.owner(to).is_some_and(|owner| !team.has(owner)))
    }

    /// The units that can leave a territory while `keep` stay, and at least one does. Those with
    /// the highest average roll go first.
    fn spare(&self, territory: Territory, keep: u32) -> Army {
        let most = self.army(territory).total().saturating_sub(keep.max(1));
        let order = self.unit_table().strongest_first();
        self.able_to_cross(territory, 1).take(most, order)
    }
}

/// The units on a territory by the movement points that they have left, the most first.
#[cfg(any(feature = "json", feature = "svg"))]
pub(crate) fn by_points_left(view: &impl RiskView, territory: Territory) -> Vec<(u32, Army)> {
    let with_at_least = |points| match points {
        0 => view.army(territory),
        _ => view.able_to_cross(territory, points),
    };
    let group = |points| (points, with_at_least(points) - with_at_least(points + 1));
    let groups = (0..=UnitTable::MAX_MOVEMENT).rev().map(group);
    groups.filter(|(_, units)| !units.is_empty()).collect()
}

/// A side's territories and units, or as much of them as the viewer sees.
#[cfg(any(feature = "talk", feature = "svg"))]
pub(crate) fn holdings(view: &impl RiskView, side: Seat) -> crate::kit::Message {
    use crate::kit::{Message, msg};
    use crate::wording::{count_territories, count_units};

    let holdings = Message::list([
        count_territories(view.board().territory_count(side)),
        count_units(view.board().unit_count(side)),
    ]);
    match view.knows_totals(side) {
        true => holdings,
        false => msg!("{holdings} in sight", holdings),
    }
}

/// Keeps [`RiskView`] to this crate, so that it can gain methods. It also has what only the bots need.
#[expect(unnameable_types, reason = "that is what seals it")]
pub trait Sealed {
    /// The soldiers on a territory that have a movement point left.
    fn movable_soldiers(&self, territory: Territory) -> u32;
}

/// Gives a rule set's `View` the getters that both have, as methods of its own, so that users need
/// not import a trait. It has a `viewer`, and a `state` with `rules`, `board` and `phase`.
macro_rules! shared_getters {
    () => {
        /// The settings of the game.
        #[inline]
        pub fn rules(&self) -> &Rules {
            &self.state.rules
        }

        /// The map, which is also in the [rules](Self::rules).
        #[inline]
        pub fn map(&self) -> &crate::Map {
            self.rules().map()
        }

        /// Whose view this is.
        #[inline]
        pub fn viewer(&self) -> tabletop_kit::Viewer {
            self.viewer
        }

        /// Which seat is to act, or how the game ended.
        #[inline]
        pub fn status(&self) -> tabletop_kit::Status {
            self.board().status()
        }

        /// The number of the turn, from 1. All of setting up is turn 0.
        #[inline]
        pub fn turn(&self) -> u32 {
            self.board().turn()
        }

        /// The number of the round, from 1, in a game that has a last one.
        #[inline]
        pub fn round(&self) -> Option<u32> {
            self.board().round()
        }

        /// What the seat to act has to do.
        #[inline]
        pub fn phase(&self) -> Phase {
            self.state.phase
        }

        /// Who holds what, what each seat has still to place, and who is in play.
        #[inline]
        pub fn board(&self) -> &crate::Board {
            &self.state.board
        }

        /// The seat that holds a territory, if any does. The [board](Self::board) tells more.
        #[inline]
        pub fn owner(&self, territory: crate::Territory) -> Option<tabletop_kit::Seat> {
            self.board().owner(territory)
        }

        /// How many of a region's territories a seat holds.
        #[inline]
        pub fn held_in(&self, seat: tabletop_kit::Seat, region: crate::Region) -> u32 {
            self.board().held_in(self.rules().base(), seat, region)
        }

        /// Spares the crate's many callers an import.
        #[inline]
        pub(crate) fn seat_to_act(&self) -> Option<tabletop_kit::Seat> {
            tabletop_kit::GameView::seat_to_act(self)
        }
    };
}
pub(crate) use shared_getters;

/// Every game's view has its status and turn at the top of its JSON. Here the position has them too.
#[cfg(feature = "serde")]
pub(crate) fn check_heading(
    view: &impl GameView,
    status: tabletop_kit::Status,
    turn: u32,
) -> Result<(), String> {
    if (view.status(), view.turn()) != (status, turn) {
        return Err("a view has the status and the turn of its position".into());
    }
    Ok(())
}

/// What a view borrows from its game, or owns. It is as a `Cow`, but
/// an owned value is boxed. Either way it is one pointer, so reading through it takes no branch.
#[derive(Clone)]
pub(crate) enum BoxedCow<'a, T> {
    Borrowed(&'a T),
    Owned(Box<T>),
}

impl<T: Clone> BoxedCow<'_, T> {
    pub(crate) fn into_owned(self) -> T {
        match self {
            Self::Borrowed(value) => value.clone(),
            Self::Owned(value) => *value,
        }
    }

    /// The same value, borrowing nothing.
    pub(crate) fn into_static(self) -> BoxedCow<'static, T> {
        BoxedCow::Owned(Box::new(self.into_owned()))
    }
}

impl<T> Deref for BoxedCow<'_, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        match self {
            Self::Borrowed(value) => value,
            Self::Owned(value) => value,
        }
    }
}

impl<T: PartialEq> PartialEq for BoxedCow<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq> Eq for BoxedCow<'_, T> {}

impl<T: Hash> Hash for BoxedCow<'_, T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl<T: fmt::Debug> fmt::Debug for BoxedCow<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
