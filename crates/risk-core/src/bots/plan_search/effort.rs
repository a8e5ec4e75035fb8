//! How much the planner searches.

/// How much `planner` searches, and so how strong and how slow it is.
///
/// ```
/// use risk_core::classic::bots::{self, Effort};
/// use risk_core::classic::{Classic, Config};
/// use risk_core::{Engine, Limits};
///
/// let mut bots = [Effort::Easy, Effort::Hard].map(bots::planner_with);
/// let mut engine = Engine::<Classic>::new(Config::default(), 1);
/// engine.play(&mut bots, Limits::default())?;
/// assert!(engine.status().is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// It looks a few captures ahead, with one stack at a time. On the roster it is `planner-easy`.
    Easy,
    /// It plans whole turns. On the roster it is `planner`.
    #[default]
    Normal,
    /// It weighs more plans, and plans afresh after every capture. On the roster it is
    /// `planner-hard`.
    Hard,
}

/// What an effort comes to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchLimits {
    /// The stacks from which routes start.
    pub(super) stacks: usize,
    /// The routes kept after each capture, and the most captures on a route.
    pub(super) width: usize,
    pub(super) depth: usize,
    /// The ways in which each campaign is traced.
    pub(super) styles: usize,
    /// How often part of the reserve is tried elsewhere.
    pub(super) splits: usize,
    /// Whether a plan that is going well is searched again after each capture.
    pub(super) rethinks: bool,
}

impl Effort {
    pub(crate) fn limits(self) -> SearchLimits {
        let (stacks, width, depth, styles, splits) = match self {
            Self::Easy => (3, 1, 3, 0, 0),
            Self::Normal => (6, 2, 12, 2, 1),
            Self::Hard => (12, 6, 16, 4, 3),
        };
        SearchLimits {
            stacks,
            width,
            depth,
            styles,
            splits,
            rethinks: self == Self::Hard,
        }
    }
}
