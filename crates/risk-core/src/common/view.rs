//! The part of a view that is the same in both rule sets.

/// The methods of a `View` that has a `viewer`, and a `state` with `rules`, a `board` and a `phase`.
macro_rules! view_getters {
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
        pub fn viewer(&self) -> Viewer {
            self.viewer
        }

        /// Whose turn it is, or how the game ended.
        #[inline]
        pub fn status(&self) -> tabletop_kit::Status {
            self.board().status()
        }

        /// The number of the turn, from 1. All of setting up is turn 0.
        #[inline]
        pub fn turn(&self) -> u32 {
            self.board().turn()
        }

        /// What the seat whose turn it is has to do.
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
        pub fn owner(&self, territory: Territory) -> Option<Seat> {
            self.board().owner(territory)
        }

        /// How many of a region's territories a seat holds.
        #[inline]
        pub fn held_in(&self, seat: Seat, region: crate::Region) -> u32 {
            self.board().held_in(self.rules().arena(), seat, region)
        }

        /// Spares the crate's many callers an import.
        #[inline]
        pub(crate) fn seat_to_act(&self) -> Option<Seat> {
            tabletop_kit::GameView::seat_to_act(self)
        }
    };
}
pub(crate) use view_getters;

/// Every game's view has its status and turn at the top of its JSON. Here the position has them too.
#[cfg(feature = "serde")]
pub(crate) fn check_heading<E: serde::de::Error>(
    view: &impl tabletop_kit::GameView,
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
