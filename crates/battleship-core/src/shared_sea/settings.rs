//! The settings, each with its line in a record.

use tabletop_kit::config::{keyword, keywords, settings};

settings! {
    /// The settings of a [`Config`](super::Config).
    ///
    /// ```
    /// use battleship_core::shared_sea::{Config, Visibility};
    ///
    /// assert_eq!(Config::builder().visibility(Visibility::Hidden).build(), Config::hidden_sea());
    /// ```
    #[derive(Hash)]
    pub struct ConfigBuilder {
        /// Who sees a fleet: everyone if it is `open`, and only its seat if `hidden`.
        visibility: Visibility => keyword("sea").always();
    }
}

keywords! {
    /// Who can see the ships afloat.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Visibility {
        /// Everyone sees both fleets.
        #[default]
        Open = "open",
        /// A seat sees only its own fleet, and a spectator neither, until the game is over.
        Hidden = "hidden",
    }
}
