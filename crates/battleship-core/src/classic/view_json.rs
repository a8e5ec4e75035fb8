//! A view as JSON, and the checks on one that is read back.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tabletop_kit::{Seat, Status, Viewer};

use super::hidden::HiddenBoard;
use super::layout::Layout;
use super::public::PublicState;
use super::{Chart, Classic, DeployRule, Rules, View};
use crate::by_seat::{BySeat, SEATS};
use crate::json::through;
use crate::progress::Moment;
use crate::{Berth, Phase};

/// The game as a viewer sees it. Pairs are in seat order.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "View", deny_unknown_fields)]
struct ViewJson {
    rules: Rules,
    viewer: Viewer,
    status: Status,
    phase: Phase,
    turn: u32,
    shots_left: u8,
    charts: BySeat<Chart>,
    fleets: BySeat<Option<Vec<Berth>>>,
    /// Who has placed all its ships. It is there only if the seats deploy together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deployed: Option<BySeat<bool>>,
}

through!(View<'_>, ViewJson, ViewJson::of, ViewJson::into_view);

type Fault = Box<dyn std::error::Error>;

impl ViewJson {
    fn of(view: &View<'_>) -> Self {
        Self {
            rules: view.rules().clone(),
            viewer: view.viewer(),
            status: view.status(),
            phase: view.phase(),
            turn: view.turn(),
            shots_left: view.shots_left(),
            charts: view.public.charts,
            fleets: BySeat::from_fn(|seat| view.fleet(seat).map(<[Berth]>::to_vec)),
            deployed: is_together(view.rules()).then_some(view.public.deployed),
        }
    }

    /// Whether a hidden fleet could give its chart's answers is not checked: that takes a search,
    /// which `sample_world` makes.
    fn into_view(self) -> Result<View<'static>, Fault> {
        let mut public = self.public()?;
        let mut fleets = BySeat([Layout::EMPTY; 2]);
        for seat in SEATS {
            if self.fleets[seat].is_some() != public.progress.reveals(seat, self.viewer) {
                return Err(
                    "the view does not have just the fleets that its viewer can see".into(),
                );
            }
            if let Some(berths) = &self.fleets[seat] {
                fleets[seat] = layout(&public, seat, berths)?;
            }
        }
        public.revealed = self.status.is_over().then_some(fleets);
        let own = self
            .viewer
            .seat()
            .and_then(|seat| fleets.get(seat))
            .copied()
            .map(Cow::Owned);
        let view = View {
            public: Cow::Owned(public),
            viewer: self.viewer,
            own,
        };
        if self.status.is_over()
            && let Some(game) =
                Classic::from_view(&view, [&fleets[Seat::FIRST], &fleets[Seat::SECOND]])
        {
            game.position().set_up(self.rules)?;
        }
        Ok(view)
    }

    /// Where the seats deploy in turn, this follows from the rest.
    fn deployed(&self) -> Result<BySeat<bool>, Fault> {
        if self.deployed.is_some() != is_together(&self.rules) {
            return Err("a view has `deployed` just when the seats deploy together".into());
        }
        let ships = self.rules.fleet().ships().len();
        let in_turn = |seat| match (self.turn, self.status) {
            (1.., _) => true,
            (0, Status::Turn(deploying)) => seat < deploying,
            (0, Status::Over(_)) => self.fleets[seat].as_ref().map(Vec::len) == Some(ships),
        };
        Ok(self.deployed.unwrap_or_else(|| BySeat::from_fn(in_turn)))
    }

    fn public(&self) -> Result<PublicState, Fault> {
        if !self
            .charts
            .0
            .iter()
            .all(|chart| is_plausible(chart, &self.rules, self.turn))
        {
            return Err("a chart does not go with the rules or the turn".into());
        }
        let mut public = PublicState {
            charts: self.charts,
            deployed: self.deployed()?,
            ..PublicState::new(self.rules.clone())
        };
        let moment = Moment::of(self.status, self.turn, public.sunk_fleets());
        let deploying = public.first_to_deploy();
        public.progress = moment.progress(deploying, public.sunk_fleets(), public.shot_count())?;
        let is_stray = |seat: Seat| {
            public.calling() != Some(seat) && !public.charts.facing(seat).called_cells().is_empty()
        };
        if SEATS.into_iter().any(is_stray) {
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
    rules.deploy() == DeployRule::Together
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
    let named = if rules.name_hits() {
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

fn layout(public: &PublicState, seat: Seat, berths: &[Berth]) -> Result<Layout, Fault> {
    let layout =
        Layout::checked(&public.rules, berths).ok_or("a fleet breaks the rules of placing")?;
    let is_early = !is_together(&public.rules)
        && public.progress.status() == Status::Turn(Seat::FIRST)
        && !public.deployed[Seat::FIRST]
        && seat == Seat::SECOND;
    if layout.is_complete(&public.rules) != public.deployed[seat]
        || (is_early && !layout.is_empty())
    {
        return Err("a fleet has too many or too few ships for the phase".into());
    }
    HiddenBoard::behind(&public.rules, &public.charts[seat], &layout)
        .ok_or("a fleet does not give its chart's answers")?;
    Ok(layout)
}
