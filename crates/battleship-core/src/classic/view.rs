//! What one seat, or a spectator, may know.

use std::borrow::Cow;

use tabletop_kit::{GameView, Seat, Status, Viewer};

use super::layout::Layout;
use super::public::PublicState;
use super::{Chart, Rules};
use crate::berth::Berths;
use crate::by_seat::is_seated;
use crate::{Berth, Phase, ShipId};

/// What one seat, or a spectator, may know: every shot, and the fleets that it can see.
///
/// ```
/// # use battleship_core::classic::*;
/// # use battleship_core::{Answer, Cell, Engine, Limits, Seat};
/// let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// engine.apply(Seat::FIRST, Command::PlaceRest)?;
/// engine.apply(Seat::SECOND, Command::PlaceRest)?;
/// let view = engine.view(Seat::FIRST);
/// assert_eq!(view.target().map(|chart| chart.untried().len()), Some(100));
/// assert_eq!((view.ships_afloat(Seat::SECOND), view.fleet(Seat::SECOND)), (5, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "json::View", into = "json::View"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct View<'a> {
    pub(crate) public: Cow<'a, PublicState>,
    pub(super) viewer: Viewer,
    /// The viewer's own ships, if it has a seat.
    pub(super) own: Option<Cow<'a, Layout>>,
}

impl GameView for View<'_> {
    #[inline]
    fn viewer(&self) -> Viewer {
        self.viewer
    }

    #[inline]
    fn status(&self) -> Status {
        Self::status(self)
    }

    #[inline]
    fn turn(&self) -> u32 {
        Self::turn(self)
    }

    #[inline]
    fn seat_to_act(&self) -> Option<Seat> {
        (self.viewer.seat()).filter(|&seat| self.public.may_act(seat))
    }
}

impl View<'_> {
    /// The public rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.public.rules
    }

    /// Whose view this is.
    #[inline]
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// Whose turn it is, or the outcome. While both seats deploy together, it names the first.
    #[inline]
    pub fn status(&self) -> Status {
        self.public.progress.status()
    }

    /// The number of the turn: 0 while deploying, and 1 at the first shot.
    #[inline]
    pub fn turn(&self) -> u32 {
        self.public.progress.turn()
    }

    /// The seat that deploys and fires first.
    #[inline]
    pub fn first(&self) -> Seat {
        self.public.first
    }

    /// The part of the game that has been reached.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.public.progress.phase()
    }

    /// The shots that remain in this turn, not counting any that hits may earn. It is 0 unless
    /// the seats are firing.
    #[inline]
    pub fn shots_left(&self) -> u8 {
        self.public.shots_left
    }

    /// The shots fired **at** this seat's board. `None` if there is no such seat.
    #[inline]
    pub fn chart(&self, seat: Seat) -> Option<&Chart> {
        self.public.charts.get(seat)
    }

    /// The berths of the ships that this seat has placed, in the fleet's order, if the viewer may
    /// see them: its own always, and both fleets once the game is over.
    #[inline]
    pub fn fleet(&self, seat: Seat) -> Option<&[Berth]> {
        self.layout(seat).map(|layout| &**layout)
    }

    /// The number of this seat's ships that have not sunk, placed or not. It is 0 if there is no
    /// such seat.
    #[inline]
    pub fn ships_afloat(&self, seat: Seat) -> usize {
        if is_seated(seat) {
            self.public.afloat(seat)
        } else {
            0
        }
    }

    /// The ships that have not sunk, of a seat that the game has.
    #[cfg(feature = "json")]
    pub(crate) fn afloat(&self, seat: Seat) -> impl Iterator<Item = (ShipId, &crate::Ship)> {
        let chart = &self.public.charts[seat];
        (self.rules().fleet().iter()).filter(|&(ship, _)| !chart.is_sunk(ship))
    }

    /// Whether this seat has placed all its ships. How far it has got before that is its secret.
    #[inline]
    pub fn has_deployed(&self, seat: Seat) -> bool {
        self.public.deployed.or_default(seat)
    }

    /// The ship to place, if the viewer may place one now.
    #[inline(always)]
    pub fn next_ship(&self) -> Option<ShipId> {
        self.deploying()?.next_ship(self.rules().settings())
    }

    /// Where that ship may lie.
    pub(crate) fn free_berths(&self) -> Option<Berths> {
        let (layout, settings) = (self.deploying()?, self.rules().settings());
        let ship = settings.fleet.ship(layout.next_ship(settings)?)?;
        Some(layout.free_berths(settings, ship.length()))
    }

    /// Whether the viewer may send [`Command::PlaceRest`] now.
    #[inline(always)]
    pub(crate) fn can_place_rest(&self) -> bool {
        (self.deploying()).is_some_and(|layout| self.rules().placer().can_draw_rest(layout))
    }

    /// The chart of the opponent's board, if it is the viewer's turn to fire.
    #[inline]
    pub fn target(&self) -> Option<&Chart> {
        let seat = self.public.progress.awaited(self.viewer, Phase::Firing)?;
        Some(self.public.charts.of_opponent(seat))
    }

    /// The same view, no longer borrowing the game.
    pub(super) fn into_owned(self) -> View<'static> {
        let own = self.own.map(|layout| Cow::Owned(*layout));
        View {
            public: Cow::Owned(self.public.into_owned()),
            viewer: self.viewer,
            own,
        }
    }

    #[inline]
    pub(crate) fn layout(&self, seat: Seat) -> Option<&Layout> {
        match &self.public.revealed {
            Some(fleets) => fleets.get(seat),
            None => self
                .own
                .as_deref()
                .filter(|_| self.viewer == Viewer::Seat(seat)),
        }
    }

    /// The viewer's ships so far, if it may place one now.
    #[inline(always)]
    fn deploying(&self) -> Option<&Layout> {
        let seat = self.viewer.seat()?;
        self.public.check_turn(seat, Phase::Deploying).ok()?;
        self.own.as_deref()
    }
}

/// A view as JSON, and the checks on one that is read back.
#[cfg(feature = "serde")]
mod json {
    use std::borrow::Cow;

    use serde::{Deserialize, Serialize};
    use tabletop_kit::config::FromPosition;
    use tabletop_kit::{Seat, Status, Viewer};

    use crate::by_seat::{BySeat, SEATS};
    use crate::classic::hidden::HiddenBoard;
    use crate::classic::layout::Layout;
    use crate::classic::public::PublicState;
    use crate::classic::{Chart, Classic, DeployRule, Rules};
    use crate::position::{GivenTurn, seated};
    use crate::{Berth, Phase};

    /// Why JSON that has the right shape is refused all the same.
    type Invalid = Box<dyn std::error::Error>;

    /// The game as a viewer sees it. Pairs are in seat order.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
    #[serde(deny_unknown_fields)]
    pub(super) struct View {
        rules: Rules,
        viewer: Viewer,
        status: Status,
        phase: Phase,
        turn: u32,
        shots_left: u8,
        charts: BySeat<Chart>,
        fleets: BySeat<Option<Vec<Berth>>>,
        /// Who has placed all its ships.
        deployed: Option<BySeat<bool>>,
        /// The seat that deploys and fires first.
        first: Option<Seat>,
    }

    impl From<super::View<'_>> for View {
        fn from(view: super::View<'_>) -> Self {
            Self {
                rules: view.rules().clone(),
                viewer: view.viewer(),
                status: view.status(),
                phase: view.phase(),
                turn: view.turn(),
                shots_left: view.shots_left(),
                charts: view.public.charts,
                fleets: BySeat::from_fn(|seat| view.fleet(seat).map(<[Berth]>::to_vec)),
                deployed: Some(view.public.deployed),
                first: Some(view.first()),
            }
        }
    }

    /// Whether a hidden fleet could give its chart's answers is not checked: that takes a search, which
    /// `sample_world` makes.
    impl TryFrom<View> for super::View<'_> {
        type Error = Invalid;

        fn try_from(json: View) -> Result<Self, Invalid> {
            let mut public = json.public()?;
            let mut fleets = BySeat([Layout::EMPTY; 2]);
            for seat in SEATS {
                if json.fleets[seat].is_some() != public.progress.reveals(seat, json.viewer) {
                    return Err(
                        "the view does not have just the fleets that its viewer can see".into(),
                    );
                }
                if let Some(berths) = &json.fleets[seat] {
                    fleets[seat] = layout(&public, seat, berths)?;
                }
            }
            public.revealed = json.status.is_over().then_some(fleets);
            // A finished game has no secrets, so all of it can be checked.
            if json.status.is_over()
                && let Some(game) = Classic::with_fleets(&public, &fleets)
            {
                Classic::from_position(&json.rules, &game.position())?;
            }
            let own = json.viewer.seat().and_then(|seat| fleets.get(seat));
            Ok(Self {
                public: Cow::Owned(public),
                viewer: json.viewer,
                own: own.copied().map(Cow::Owned),
            })
        }
    }

    impl View {
        /// Where the seats deploy in turn, this follows from the rest, and may be left out.
        fn deployed(&self, first: Seat) -> Result<BySeat<bool>, Invalid> {
            if is_together(&self.rules) {
                return Ok(self
                    .deployed
                    .ok_or("the view does not say who has `deployed`")?);
            }
            let ships = self.rules.fleet().ships().len();
            let in_turn = BySeat::from_fn(|seat| match (self.turn, self.status) {
                (1.., _) => true,
                (0, Status::Turn(deploying)) => seat == first && deploying != first,
                (0, Status::Over(_)) => self.fleets[seat].as_ref().map(Vec::len) == Some(ships),
            });
            match self.deployed {
                Some(given) if given != in_turn => {
                    Err("`deployed` does not go with the turn".into())
                }
                _ => Ok(in_turn),
            }
        }

        fn public(&self) -> Result<PublicState, Invalid> {
            if !self
                .charts
                .0
                .iter()
                .all(|chart| is_plausible(chart, &self.rules, self.turn))
            {
                return Err("a chart does not go with the rules or the turn".into());
            }
            let first = seated(self.first.unwrap_or(Seat::FIRST))?;
            let mut public = PublicState {
                first,
                charts: self.charts,
                deployed: self.deployed(first)?,
                ..PublicState::new(self.rules.clone())
            };
            let given = GivenTurn::of(self.status, self.turn, public.sunk_fleets());
            let deploying = public.first_to_deploy();
            public.progress =
                given.progress(first, deploying, public.sunk_fleets(), public.shot_count())?;
            let has_idle_calls = |seat: Seat| {
                public.calling() != Some(seat)
                    && !public.charts.of_opponent(seat).called_cells().is_empty()
            };
            if SEATS.into_iter().any(has_idle_calls) {
                return Err("a chart has called shots outside its volley".into());
            }
            public.set_shots_left(Some(self.shots_left))?;
            if (public.progress.phase(), public.progress.status()) != (self.phase, self.status) {
                return Err("the phase, the status and the turn do not go together".into());
            }
            Ok(public)
        }
    }

    fn is_together(rules: &Rules) -> bool {
        rules.settings().deploy == DeployRule::Together
    }

    /// What counting shows of a chart. It is enough to promise a legal shot while a ship is afloat.
    fn is_plausible(chart: &Chart, rules: &Rules, turn: u32) -> bool {
        let fleet = rules.fleet();
        let cells = |sunk| {
            let ships = fleet.iter().filter(|&(id, _)| chart.is_sunk(id) == sunk);
            ships
                .map(|(_, ship)| usize::from(ship.length()))
                .sum::<usize>()
        };
        let (sunk, afloat, hits) = (cells(true), cells(false), chart.hits().len());
        if chart.size() != rules.size() || chart.ship_outside(fleet).is_some() {
            return false;
        }
        let named = if rules.settings().name_hits {
            hits - chart.sunk_count()
        } else {
            0
        };
        let most_hits = sunk + afloat - (fleet.ships().len() - chart.sunk_count());
        (sunk..=most_hits).contains(&hits)
            && chart.named_hits().len() == named
            && hits + chart.unanswered().len() >= sunk + afloat
            && (turn > 0 || chart == rules.empty_chart())
    }

    fn layout(public: &PublicState, seat: Seat, berths: &[Berth]) -> Result<Layout, Invalid> {
        let layout = Layout::checked(public.rules.settings(), berths)
            .ok_or("a fleet breaks the rules of placing")?;
        let is_early = !is_together(&public.rules)
            && public.progress.status() == Status::Turn(public.first)
            && !public.deployed[public.first]
            && seat != public.first;
        if layout.is_complete(public.rules.settings()) != public.deployed[seat]
            || (is_early && !layout.is_empty())
        {
            return Err("a fleet has too many or too few ships for the phase".into());
        }
        HiddenBoard::after_shots(&public.rules, &public.charts[seat], &layout)
            .ok_or("a fleet does not give its chart's answers")?;
        Ok(layout)
    }
}
