//! The rule sets on offer. Nothing else lists them, and their presets come with them.

use std::sync::LazyLock;

use animal_trail_core::AnimalTrail;
use anyhow::Result;
use battleship_core::shared_sea::SharedSea;
use risk_core::Atlas;
use risk_core::missions::{self, Missions};
use tabletop_kit::svg::Element;
use tabletop_kit::{Catalog, Engine, Hosted, RuleSet, Table};

type ClassicBattleship = battleship_core::classic::Classic;
type ClassicRisk = risk_core::classic::Classic;

/// The first of each game is its default.
fn visit_all(visitor: &mut impl Visitor) {
    visitor.visit::<SharedSea>();
    visitor.visit::<ClassicBattleship>();
    visitor.visit::<AnimalTrail>();
    visitor.visit::<Missions>();
    visitor.visit::<ClassicRisk>();
}

/// What the command line chooses for a rule set.
pub(crate) trait Offered: Hosted {
    /// The quick bot that plays a batch by default.
    const QUICK_BOT: &str = "random";
    /// Which events a batch counts as battles, if the game has any.
    const IS_BATTLE: Option<fn(&Self::Event) -> bool> = None;

    /// The view's picture, if its game is played on the atlas's map.
    fn picture_on(_: &Atlas, _: &Self::View<'_>) -> Option<Element> {
        None
    }
}

impl Offered for SharedSea {}
impl Offered for ClassicBattleship {}
impl Offered for AnimalTrail {}

impl Offered for Missions {
    const QUICK_BOT: &str = "rush";
    const IS_BATTLE: Option<fn(&Self::Event) -> bool> =
        Some(|event| matches!(event, missions::Event::Fought { .. }));

    fn picture_on(atlas: &Atlas, view: &Self::View<'_>) -> Option<Element> {
        atlas.picture(view)
    }
}

impl Offered for ClassicRisk {
    const QUICK_BOT: &str = "rush";
    const IS_BATTLE: Option<fn(&Self::Event) -> bool> =
        Some(|event| matches!(event, risk_core::classic::Event::Fought { .. }));

    fn picture_on(atlas: &Atlas, view: &Self::View<'_>) -> Option<Element> {
        atlas.picture(view)
    }
}

trait Visitor {
    fn visit<G: Offered>(&mut self);
}

impl Visitor for Catalog {
    fn visit<G: Offered>(&mut self) {
        *self = std::mem::take(self).with::<G>();
    }
}

pub(crate) static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let mut catalog = Catalog::new();
    visit_all(&mut catalog);
    catalog
});

/// A game's rule sets, each followed by its presets.
pub(crate) fn rule_sets(game: &str) -> impl Iterator<Item = &'static RuleSet> {
    let all = CATALOG.rule_sets().iter();
    all.filter(move |rule_set| rule_set.game() == game)
}

/// Work that needs a game's own types, as a batch does to be fast.
pub(crate) trait Task {
    fn run<G: Offered>(&self, table: &Table, engine: &Engine<G>) -> Result<()>;
}

/// Does a task with the engine behind a table of the catalog's.
pub(crate) fn with_engine<T: Task>(table: &Table, task: &T) -> Result<()> {
    struct Search<'a, T> {
        table: &'a Table,
        task: &'a T,
        done: Option<Result<()>>,
    }

    impl<T: Task> Visitor for Search<'_, T> {
        fn visit<G: Offered>(&mut self) {
            if let Some(engine) = self.table.engine::<G>() {
                self.done = Some(self.task.run(self.table, engine));
            }
        }
    }

    let mut search = Search {
        table,
        task,
        done: None,
    };
    visit_all(&mut search);
    search.done.expect("the catalog has only these rule sets")
}
