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
            self.board().held_in(self.rules().setting(), seat, region)
        }

        /// The viewer's seat, if it is that seat's turn.
        #[inline]
        pub fn seat_to_act(&self) -> Option<Seat> {
            self.viewer
                .seat()
                .filter(|&seat| self.status().seat() == Some(seat))
        }
    };
}
pub(crate) use view_getters;
