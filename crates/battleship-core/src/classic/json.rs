//! A chart and a view as JSON, and the checks on those that are read back.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tabletop_kit::config::FromPosition;
use tabletop_kit::{Seat, Status, Viewer};

use super::hidden::HiddenBoard;
use super::layout::Layout;
use super::public::PublicState;
use super::{Classic, DeployRule, Rules};
use crate::by_seat::{BySeat, SEATS};
use crate::json::Invalid;
use crate::position::{GivenTurn, seated};
use crate::{Answer, Berth, Cell, Fleet, Phase, ShipId, Size};

/// The shots at one board: the misses, then the hits, each before or after a sinking as it was in
/// the game.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(super) struct Chart {
    size: Size,
    shots: Vec<Shot>,
    /// The calls of a volley that are not answered yet.
    #[serde(default)]
    called: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Shot {
    cell: Cell,
    answer: Answer,
    /// The ship that a `hit` named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ship: Option<ShipId>,
}

impl From<super::Chart> for Chart {
    fn from(chart: super::Chart) -> Self {
        let shot = |(cell, answer)| Shot {
            cell,
            answer,
            ship: chart.ship_at(cell).filter(|_| answer == Answer::Hit),
        };
        Self {
            size: chart.size(),
            shots: chart.shots().into_iter().map(shot).collect(),
            called: chart.called().collect(),
        }
    }
}

impl TryFrom<Chart> for super::Chart {
    type Error = Invalid;

    fn try_from(json: Chart) -> Result<Self, Invalid> {
        let mut chart = Self::new(json.size);
        for Shot { cell, answer, ship } in json.shots {
            match (answer, ship) {
                (_, None) => chart.record(cell, answer)?,
                (Answer::Hit, Some(ship)) => chart.record_hit_on(cell, ship)?,
                _ => return Err("only a `hit` has a `ship`".into()),
            }
        }
        if json.called.len() >= Fleet::MAX_SHIPS {
            return Err("more shots are called than a volley can have waiting".into());
        }
        for cell in json.called {
            chart.call(cell)?;
        }
        Ok(chart)
    }
}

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
    charts: BySeat<super::Chart>,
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
            Some(given) if given != in_turn => Err("`deployed` does not go with the turn".into()),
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
fn is_plausible(chart: &super::Chart, rules: &Rules, turn: u32) -> bool {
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
